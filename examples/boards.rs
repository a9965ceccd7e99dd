//! A tower of three, drawn after each move.

mod output;

use std::io::{self, Write};

use type_hanoi::prelude::*;

fn main() -> io::Result<()> {
    output::print(|out| {
        let mut board = Start::<U3>::BOARD;
        write!(out, "{}", board.picture())?;
        for step in MoveTower::<U3>::STEPS {
            board.apply(step).expect("a solution's moves are legal");
            write!(out, "\n{step}\n{}", board.picture())?;
        }
        Ok(())
    })
}
