//! The moves of `lettered_moves`, each followed by the board as a frame of numbers.
//!
//! It prints Korean: "1번 원반을 A에서 B로 이동" is "move plate 1 from A to B".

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
