//! How many moves 3, 5 and 12 plates take. `MoveCount` builds no list to find out.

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
