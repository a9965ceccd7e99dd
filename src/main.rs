//! Five plates from peg 0 to peg 2. The trait solver works out the moves; the program prints them.

use std::io::{self, ErrorKind, Write};
use std::{env, process};

use type_hanoi::prelude::*;

type TowerHeight = U5;
type Moves = MoveTower<TowerHeight, U0, U2, U1>;

const NO_ARGUMENTS: &str = "this program takes no arguments, as its height is a type. \
    For another height, run `cargo run --example runtime -- 3`";

fn main() -> io::Result<()> {
    if env::args_os().len() > 1 {
        eprintln!("error: {NO_ARGUMENTS}");
        process::exit(2);
    }
    match write!(io::stdout(), "{}", Moves::STEPS) {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
