//! Five plates from peg 0 to peg 2. The trait solver works out the moves; the program prints them.

mod output;

use std::io::{self, Write};

use type_hanoi::prelude::*;

type Five = MoveTower<U5, U0, U2, U1>;

fn main() -> io::Result<()> {
    output::print(|out| {
        for step in Five::STEPS {
            writeln!(out, "{step}")?;
        }
        Ok(())
    })
}
