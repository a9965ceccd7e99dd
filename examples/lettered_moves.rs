//! Four plates from peg A to peg C. A `Step` is plain data, so you can word it your own way.
//!
//! It prints Korean: "1번 원반을 A에서 B로 이동" is "move plate 1 from A to B".

mod korean;
mod output;

use std::io::{self, Write};

use type_hanoi::prelude::*;

type Plates = U4;

fn main() -> io::Result<()> {
    let steps = MoveTower::<Plates>::STEPS;
    output::print(|out| {
        steps.iter().try_for_each(|step| writeln!(out, "{}", korean::lettered(step)))?;
        writeln!(out, "{}", korean::count(Plates::U8, steps.len()))
    })
}
