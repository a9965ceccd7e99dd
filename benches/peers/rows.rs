//! What is measured beside what.

use crate::build::Program;

#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    /// Compile and link a debug build.
    Compile,
    /// The same, beside a program that words the moves another way.
    CompileAnotherText,
    /// Run an optimised build.
    Run,
    /// Run an optimised build, beside one that prints as many bytes of filler.
    RunBesideFiller,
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

pub const fn program(label: &'static str, file: &'static str) -> Program {
    Program { label, file, flags: &[] }
}

const LIST: Program = program("compile `MoveTower`", "compile/list.rs");
const MAPPED: Program = program("compile `Mapped`", "compile/mapped.rs");
const REVERSED: Program = program("compile `Reversed`", "compile/reversed.rs");
const JOINED_ALL: Program =
    program("compile `JoinedAll` of 512 one-move lists", "compile/joined_all.rs");
const RECURSION: Program = program("compile a recursion with `JoinedAll`", "compile/recursion.rs");
const MOVE_AT: Program = program("compile a `Tower` with one `MoveAt`", "compile/move_at.rs");
pub const GENERIC: Program =
    program("compile a function generic over `MoveTower`", "compile/generic.rs");
pub const SHOWN: Program = program("compile `show` of `MoveTower`", "compile/shown.rs");
const WRITE: Program = program("`write_to` into a pipe", "run/write.rs");
const JUDGE: Program = program("`judge` of `u8` pairs", "run/judge.rs");
const THREE_VECS: Program = program("a hand-written replay on three `Vec`s", "run/three_vecs.rs");
const RECURSIVE: Program = program("the plain recursive function in Rust", "run/recursive.rs");

const PACK: Program = program("C++ type pack, recursive printer", "compile/pack.cpp");
const RIGHT_FOLD: Program =
    Program { label: "C++ type pack, right fold expression", flags: &["-DRIGHT_FOLD"], ..PACK };
const LEFT_FOLD: Program =
    Program { label: "C++ type pack, left fold expression", flags: &["-DLEFT_FOLD"], ..PACK };
const ARRAY: Program =
    Program { label: "C++ type pack, printed from an array", flags: &["-DARRAY"], ..PACK };
const MP11: Program = program("Boost.Mp11, printed from an array", "compile/mp11.cpp");
const MP_REVERSE: Program =
    Program { label: "Boost.Mp11's `mp_reverse`", flags: &["-DREVERSE"], ..MP11 };
const MP_TRANSFORM: Program =
    Program { label: "Boost.Mp11's `mp_transform`", flags: &["-DTRANSFORM"], ..MP11 };
const MP_APPEND: Program =
    Program { label: "Boost.Mp11's `mp_append`", flags: &["-DAPPEND"], ..MP11 };
const MP_AT: Program = Program { label: "Boost.Mp11's `mp_at_c`", flags: &["-DAT"], ..MP11 };
const CPP_MOVE_AT: Program = program("unexpanded C++ tower, `<cstdio>`", "compile/move_at.cpp");
const CPP_MOVE_AT_IOSTREAM: Program =
    Program { label: "unexpanded C++ tower, `<iostream>`", flags: &["-DIOSTREAM"], ..CPP_MOVE_AT };
const CPP_TABLE: Program = Program {
    flags: &["-std=c++20", "-fconstexpr-ops-limit=4000000000"],
    ..program("C++20 `constexpr` array", "compile/table.cpp")
};

const fn compile(ours: Program, peer: Program, heights: &'static [u8]) -> Row {
    Row::new(Work::Compile, ours, peer, heights)
}

const fn run(ours: Program, peer: Program, heights: &'static [u8]) -> Row {
    Row::new(Work::Run, ours, peer, heights)
}

pub const ROWS: &[Row] = &[
    compile(
        program("compile an empty Rust program", "compile/empty.rs"),
        program("an empty C++ program", "compile/empty.cpp"),
        &[0],
    ),
    compile(LIST, PACK, &[3, 5, 7, 8, 9]).plotted(),
    compile(LIST, RIGHT_FOLD, &[9, 11]),
    compile(LIST, LEFT_FOLD, &[3, 5, 9, 10, 11, 12]).plotted(),
    compile(LIST, ARRAY, &[3, 5, 9, 10, 11, 12]).plotted(),
    compile(LIST, MP11, &[9, 12]),
    compile(MAPPED, MP_TRANSFORM, &[12]),
    compile(REVERSED, MP_REVERSE, &[12]),
    compile(JOINED_ALL, MP_APPEND, &[8]),
    compile(program("compile `ItemAt` of the last move", "compile/item_at.rs"), MP_AT, &[12]),
    compile(MOVE_AT, CPP_MOVE_AT, &[8, 32, 64]),
    compile(MOVE_AT, CPP_MOVE_AT_IOSTREAM, &[64]),
    compile(program("compile a `Table`", "compile/table.rs"), CPP_TABLE, &[3, 10, 12, 14, 16, 18])
        .plotted(),
    compile(MAPPED, LIST, &[12]),
    compile(REVERSED, LIST, &[12]),
    compile(program("compile `Filtered`", "compile/filtered.rs"), LIST, &[12]),
    Row::new(
        Work::CompileAnotherText,
        program("compile `Folded`, keeping the last move", "compile/folded.rs"),
        LIST,
        &[12],
    ),
    compile(
        RECURSION,
        Program {
            label: "compile that recursion with `Joined`",
            flags: &["--cfg=pairs"],
            ..RECURSION
        },
        &[9, 12],
    ),
    compile(
        program("compile `MoveTower` with `assert_solves!`", "compile/checked_list.rs"),
        LIST,
        &[12],
    ),
    compile(program("compile a `Route`", "compile/route.rs"), LIST, &[6, 8, 10]),
    compile(GENERIC, LIST, &[10, 12]),
    Row::new(Work::CompileAnotherText, SHOWN, LIST, &[10, 12]),
    Row::new(
        Work::CompileAnotherText,
        Program {
            label: "compile `show` of `JoinedAll` of 512 one-move lists",
            flags: &["--cfg=shown"],
            ..JOINED_ALL
        },
        Program { label: "compile `show` of those lists", flags: &["--cfg=input"], ..JOINED_ALL },
        &[8],
    ),
    run(program("`for` over a tower", "run/for_tower.rs"), RECURSIVE, &[26]),
    run(program("`for` over a route", "run/for_route.rs"), RECURSIVE, &[26]),
    run(
        program("`fold` over a tower", "run/fold.rs"),
        program("tuned C++", "run/fold.cpp"),
        &[22, 26],
    ),
    run(JUDGE, THREE_VECS, &[16, 22]),
    run(
        Program { label: "`judge` of `usize` pairs", flags: &["--cfg=wide"], ..JUDGE },
        Program { flags: &["--cfg=wide"], ..THREE_VECS },
        &[16, 22],
    ),
    run(program("`print!` into a pipe", "run/print.rs"), WRITE, &[20]),
    Row::new(
        Work::RunBesideFiller,
        WRITE,
        program("writing a constant buffer", "run/floor.cpp"),
        &[18, 22],
    ),
];
