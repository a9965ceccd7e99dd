//! The moves of `lettered_moves`, each followed by the board as a frame of numbers.

mod korean;
mod output;

use std::io::{self, Write};

use type_hanoi::prelude::*;

type Plates = U4;

fn main() -> io::Result<()> {
    let mut board = Start::<Plates>::BOARD;
    output::print(|out| {
        for step in MoveTower::<Plates>::STEPS {
            board.apply(step).expect("a solution's moves are legal");
            write!(out, "{}\n{board}", korean::lettered(step))?;
        }
        writeln!(out, "{}", korean::count(Plates::U8, MoveTower::<Plates>::LEN))
    })
}
