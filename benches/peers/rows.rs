//! What is measured beside what.

use crate::build::Program;

#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    /// Compile and link a debug build.
    Compile,
    /// Run an optimised build that fills a pipe.
    Write,
    /// Run an optimised build that prints one number.
    Compute,
}

pub struct Row {
    pub work: Work,
    pub ours: Program,
    pub peer: Program,
    pub heights: &'static [u8],
    pub plotted: bool,
}

impl Row {
    const fn new(work: Work, ours: Program, peer: Program, heights: &'static [u8]) -> Self {
        Self { work, ours, peer, heights, plotted: false }
    }

    const fn plotted(self) -> Self {
        Self { plotted: true, ..self }
    }
}

const fn program(label: &'static str, file: &'static str) -> Program {
    Program { label, file, flags: &[] }
}

const LIST: Program = program("compile `MoveTower`", "list.rs");
const MOVE_AT: Program = program("compile a `Tower` with one `MoveAt`", "move_at.rs");
const PACK: Program = program("C++ type pack, recursive printer", "pack.cpp");
const MP11: Program = program("Boost.Mp11, printed from an array", "mp11.cpp");
const CPP_MOVE_AT: Program = program("unexpanded C++ tower, `<cstdio>`", "move_at.cpp");
const CPP_MOVE_AT_IOSTREAM: Program =
    Program { label: "unexpanded C++ tower, `<iostream>`", flags: &["-DIOSTREAM"], ..CPP_MOVE_AT };
const CPP_TABLE: Program = Program {
    flags: &["-std=c++20", "-fconstexpr-ops-limit=4000000000"],
    ..program("C++20 `constexpr` array", "table.cpp")
};

pub const ROWS: &[Row] = &[
    Row::new(
        Work::Compile,
        program("compile an empty Rust program", "empty.rs"),
        program("an empty C++ program", "empty.cpp"),
        &[0],
    ),
    Row::new(Work::Compile, LIST, PACK, &[3, 5, 7, 8, 9]).plotted(),
    Row::new(Work::Compile, LIST, MP11, &[3, 6, 9, 10, 11, 12]).plotted(),
    Row::new(Work::Compile, MOVE_AT, CPP_MOVE_AT, &[8, 32, 64]),
    Row::new(Work::Compile, MOVE_AT, CPP_MOVE_AT_IOSTREAM, &[64]),
    Row::new(
        Work::Compile,
        program("compile a `Table`", "table.rs"),
        CPP_TABLE,
        &[3, 10, 12, 14, 16, 18],
    )
    .plotted(),
    Row::new(
        Work::Compile,
        program("compile `MoveTower` with `assert_solves!`", "checked_list.rs"),
        LIST,
        &[12],
    ),
    Row::new(Work::Compile, program("compile a `Route`", "route.rs"), LIST, &[6, 8, 10]),
    Row::new(
        Work::Write,
        program("`write_to` into a pipe", "write.rs"),
        program("writing a constant buffer", "floor.cpp"),
        &[18, 20, 22],
    ),
    Row::new(
        Work::Compute,
        program("fold into a checksum", "fold.rs"),
        program("tuned C++", "fold.cpp"),
        &[22, 24, 26],
    ),
];
