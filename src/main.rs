//! Five plates from peg 0 to peg 2. The trait solver works out the moves; the program prints them.

use std::io::{self, ErrorKind, Write};

use type_hanoi::prelude::*;

type TowerHeight = U5;
type Moves = MoveTower<TowerHeight, U0, U2, U1>;

fn main() -> io::Result<()> {
    match write!(io::stdout(), "{}", Moves::STEPS) {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
