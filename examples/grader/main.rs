//! Nine hand-ins, each judged in a few lines: four types while this compiles, and five answers when
//! it runs. Try spoiling one. The last two have a mistake already.
//!
//! These hand-ins run inside the grader, so one that crashes, exits or hangs takes the grader with
//! it. That is for code that you trust. Judge any other as `examples/judge_program/` does.

mod hand_ins;
#[path = "../output/mod.rs"]
mod output;
mod types;
mod values;

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let grades = [
        ("letters", values::letters()),
        ("sides", values::sides()),
        ("vector", values::vector()),
        ("restless", values::restless()),
        ("printed", values::printed()),
    ];
    output::print(|out| {
        for (name, moves) in types::PASSED {
            writeln!(out, "{name}: solved in {moves} moves")?;
        }
        grades.iter().try_for_each(|(name, grade)| match grade {
            Ok(verdict) => writeln!(out, "{name}: {verdict}"),
            Err(why) => writeln!(out, "{name}: {why}"),
        })
    })
}
