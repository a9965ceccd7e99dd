//! What is measured in bytes.

use std::{fs, process::Command};

use type_hanoi::Board;

use crate::Result;
use crate::build::{Builder, Program};
use crate::measure::output_of;
use crate::rows::{GENERIC, SHOWN, program};

const FOR_LOOP: Program = Program {
    flags: &["-Copt-level=z", "--crate-type=lib", "--emit=obj"],
    ..program("code of a `for` loop over any `Steps`, at opt-level z", "size/for_loop.rs")
};

pub fn print(builder: &Builder) -> Result<()> {
    println!("\n| what | plates | size |\n| --- | --: | --: |");
    for (program, plates) in [(GENERIC, 10), (GENERIC, 12), (SHOWN, 10), (SHOWN, 12)] {
        let (mut compile, binary) = builder.prepare(&program, plates, false)?;
        output_of(&mut compile)?;
        let megabytes = fs::metadata(binary)?.len() as f64 / 1e6;
        println!("| binary: {} | {plates} | {megabytes:.0} MB |", program.label);
    }

    let (mut compile, object) = builder.prepare(&FOR_LOOP, 26, true)?;
    output_of(&mut compile)?;
    let sections = String::from_utf8(Command::new("size").arg("-A").arg(object).output()?.stdout)?;
    let code = sections.lines().filter(|section| section.starts_with(".text"));
    let bytes: usize =
        code.filter_map(|line| line.split_whitespace().nth(1)?.parse::<usize>().ok()).sum();
    println!("| {} | | {bytes} bytes |", FOR_LOOP.label);

    let route = Board::new(1, 0)?.route_to(&Board::new(1, 2)?)?;
    println!("| `route_to`'s iterator | | {} bytes |", size_of_val(&route));
    Ok(())
}
