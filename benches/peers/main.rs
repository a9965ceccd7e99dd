//! Measures this crate beside its peers: `cargo bench`, or `cargo bench -- Mp11` for matching rows.
//!
//! The programs are in `benches/programs/`. `docs/performance.md` gives the method and the figures.

mod build;
mod measure;
mod plot;
mod rows;
mod sizes;

use std::{env, process::Command};

use build::{Builder, Program};
use measure::{Cost, interleave, output_of};
use plot::Curves;
use rows::{ROWS, Row, Work};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, but without the flag.
    if !env::args().any(|arg| arg == "--bench") {
        return Ok(());
    }
    let filter = env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let wanted = |row: &&Row| {
        filter
            .as_ref()
            .is_none_or(|words| format!("{} {}", row.ours.label, row.peer.label).contains(words))
    };
    let rows: Vec<&Row> = ROWS.iter().filter(wanted).collect();
    if rows.is_empty() {
        return Err("no row's labels hold those words: see benches/peers/rows.rs".into());
    }

    let builder = Builder::new()?;
    let mut curves = Curves::default();
    println!(
        "| work | beside | plates | CPU ratio | our CPU | our memory | its CPU | its memory |"
    );
    println!("| --- | --- | --: | --: | --: | --: | --: | --: |");
    for row in rows {
        let mut programs = vec![&row.ours];
        programs.extend(builder.can_build(&row.peer).then_some(&row.peer));
        for &plates in row.heights {
            let costs = compare(&builder, row.work, &programs, plates)?;
            let figures = match costs[..] {
                [ours, peer] => format!("{:.2} | {ours} | {peer}", ours.seconds / peer.seconds),
                _ => format!("needs g++ and Boost | {} | |", costs[0]),
            };
            println!("| {} | {} | {plates} | {figures} |", row.ours.label, row.peer.label);
            if row.plotted {
                programs
                    .iter()
                    .zip(costs)
                    .for_each(|(program, cost)| curves.add(program.label, plates, cost.seconds));
            }
        }
    }
    if filter.is_none() {
        println!("| build this crate alone, debug | | | | {} | | |", builder.library_cost()?);
        sizes::print(&builder)?;
        curves.draw(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/compile-time.svg"))?;
    }
    Ok(())
}

/// Each program's cost, once they are known to print the same thing.
fn compare(builder: &Builder, work: Work, programs: &[&Program], plates: u8) -> Result<Vec<Cost>> {
    let (mut compiles, mut runs, mut outputs) = (Vec::new(), Vec::new(), Vec::new());
    let is_run = matches!(work, Work::Run | Work::RunBesideFiller);
    for program in programs {
        let (mut compile, binary) = builder.prepare(program, plates, is_run)?;
        output_of(&mut compile)?;
        let mut run = Command::new(binary);
        let (length, hash) = output_of(&mut run)?;
        outputs.push(match work {
            Work::Compile | Work::Run => (Some(length), Some(hash)),
            Work::RunBesideFiller => (Some(length), None),
            Work::CompileAnotherText => (None, None),
        });
        compiles.push(compile);
        runs.push(run);
    }
    if outputs.iter().any(|output| *output != outputs[0]) {
        return Err(format!(
            "{} and its peer print different bytes for {plates} plates",
            programs[0].file
        )
        .into());
    }
    if is_run { interleave(&mut runs, 51) } else { interleave(&mut compiles, 7) }
}
