//! How many moves 3, 5 and 12 plates take. `MoveCount` builds no list to find out.
//!
//! It prints Korean: "원반 3개 하노이탑 운반 횟수 : 7" is
//! "moves to carry a tower of 3 plates: 7".

mod korean;
mod output;

use std::io::{self, Write};

use type_hanoi::prelude::*;

fn line<N: Height>() -> String {
    korean::count(N::U8, MoveCount::<N>::U128)
}

fn main() -> io::Result<()> {
    let lines = [line::<U3>(), line::<U5>(), line::<U12>()];
    output::print(|out| writeln!(out, "{}", lines.join("\n")))
}
