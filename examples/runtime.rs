//! The same moves for a height known only at run time: `cargo run --example runtime -- 8`.
//! With no argument, it is 5.

mod output;

use std::{env, error::Error, process::ExitCode};

use type_hanoi::prelude::*;

const USAGE: &str = "give one argument: the number of plates, from 0 to 128";

fn run() -> Result<(), Box<dyn Error>> {
    let plates = match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => 5,
        [height] => height.to_string_lossy().parse().map_err(|_| USAGE)?,
        _ => return Err(USAGE.into()),
    };
    let steps = solve(plates, 0, 2, 1)?;
    Ok(output::print(|out| steps.write_to(out))?)
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
