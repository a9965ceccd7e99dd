//! Prints an animated SVG of four plates, from the type's `STEPS` and a `Board`:
//! `cargo run --example animation > docs/animation.svg`.
//!
//! CSS moves the plates, so it needs no script. It has no background, and only colours of middling
//! brightness, so it reads on light and dark pages.

mod output;

use std::io::{self, Write};

use type_hanoi::prelude::*;

type Plates = U4;

const STEPS: Steps = MoveTower::<Plates>::STEPS;
const START: Board = Start::<Plates>::BOARD;
const COLOURS: [&str; Plates::USIZE] = ["#d9822b", "#1f9e77", "#3d8bd9", "#c76aa5"];
const GREY: &str = "#808890";

// Lengths are in pixels, from the top left.
const PEG_GAP: usize = 150;
const THICKNESS: usize = 18;
const LIFTED: usize = 4;
const PEG_TOP: usize = 30;
const FLOOR: usize = 120;

// Time is in ticks. A move takes one each to rise, cross, fall and rest.
const MOVE_TICKS: usize = 4;
const PAUSE_TICKS: usize = 6;
const TICKS: usize = STEPS.len() as usize * MOVE_TICKS + 2 * PAUSE_TICKS;
const TICK_MILLISECONDS: usize = 250;

fn first_tick(move_index: usize) -> usize {
    PAUSE_TICKS + move_index * MOVE_TICKS
}

/// Rounded down, so that one caption is gone before the next comes.
fn percent(tick: usize) -> String {
    format!("{}%", (10_000 * tick / TICKS) as f64 / 100.0)
}

fn middle_of(peg: u8) -> usize {
    PEG_GAP / 2 + PEG_GAP * usize::from(peg)
}

/// Where the middle of a plate's top edge is.
fn place(board: &Board, plate: u8) -> (usize, usize) {
    let peg = board.peg_of(plate).expect("the board has every plate");
    let below = board.plates_on(peg).filter(|&other| other > plate).count();
    (middle_of(peg), FLOOR - THICKNESS * (below + 1))
}

/// Each tick at which a plate starts, turns or stops, and where it is then.
fn path_of(plate: u8) -> Vec<(usize, (usize, usize))> {
    let (mut board, mut path) = (START, Vec::new());
    for (index, step) in STEPS.iter().enumerate() {
        let before = place(&board, plate);
        board.apply(step).expect("a solution's moves are legal");
        let after = place(&board, plate);
        if step.plate == plate {
            let corners = [before, (before.0, LIFTED), (after.0, LIFTED), after];
            path.extend((first_tick(index)..).zip(corners));
        }
    }
    path.push((TICKS, place(&board, plate)));
    path
}

fn write_style(out: &mut impl Write) -> io::Result<()> {
    let milliseconds = TICKS * TICK_MILLISECONDS;
    writeln!(out, "<style>")?;
    for plate in 1..=START.plates() {
        writeln!(out, "@keyframes plate-{plate} {{")?;
        for (tick, (x, y)) in path_of(plate) {
            writeln!(out, "  {} {{ transform: translate({x}px, {y}px) }}", percent(tick))?;
        }
        writeln!(out, "}}")?;
        writeln!(
            out,
            ".plate-{plate} {{ animation: plate-{plate} {milliseconds}ms ease-in-out infinite }}"
        )?;
    }
    writeln!(
        out,
        "@keyframes caption {{ 0% {{ opacity: 1 }} {} {{ opacity: 0 }} }}",
        percent(MOVE_TICKS)
    )?;
    writeln!(
        out,
        ".caption {{ opacity: 0; animation: caption {milliseconds}ms step-end infinite }}"
    )?;
    writeln!(out, "</style>")
}

fn write_svg(out: &mut impl Write) -> io::Result<()> {
    let (width, height) = (PEG_GAP * usize::from(START.pegs()), FLOOR + 52);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" role="img" fill="{GREY}" font-family="monospace" font-size="14" text-anchor="middle">"#
    )?;
    writeln!(
        out,
        "<title>{} plates go from peg 0 to peg 2 in {} moves</title>",
        START.plates(),
        STEPS.len()
    )?;
    write_style(out)?;

    writeln!(
        out,
        r#"<path d="M4 {}H{}" stroke="{GREY}" stroke-width="4"/>"#,
        FLOOR + 2,
        width - 4
    )?;
    for peg in 0..START.pegs() {
        let x = middle_of(peg);
        writeln!(out, r#"<path d="M{x} {PEG_TOP}V{FLOOR}" stroke="{GREY}" stroke-width="4"/>"#)?;
        writeln!(out, r#"<text x="{x}" y="{}">{peg}</text>"#, FLOOR + 20)?;
    }
    for (plate, colour) in (1..).zip(COLOURS) {
        let ((x, y), radius) = (place(&START, plate), 10 + 14 * plate);
        writeln!(
            out,
            r#"<rect class="plate-{plate}" transform="translate({x} {y})" x="-{radius}" width="{}" height="{}" rx="8" fill="{colour}"/>"#,
            2 * radius,
            THICKNESS - 1,
        )?;
    }
    for (index, step) in STEPS.iter().enumerate() {
        let (delay, x, y) = (first_tick(index) * TICK_MILLISECONDS, width / 2, FLOOR + 44);
        writeln!(
            out,
            r#"<text class="caption" style="animation-delay: {delay}ms" x="{x}" y="{y}">{step}</text>"#
        )?;
    }
    writeln!(out, "</svg>")
}

fn main() -> io::Result<()> {
    output::print(|out| write_svg(out))
}
