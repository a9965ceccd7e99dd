mod pairs;

use std::hint::black_box;

use type_hanoi::prelude::*;

type Plates = U5;

/// Whether the moves solve the puzzle, or `None` at an illegal one.
fn replay(plates: u8, moves: &[(pairs::Peg, pairs::Peg)]) -> Option<bool> {
    let mut pegs = [(1..=plates).rev().collect(), Vec::new(), Vec::new()];
    for &(from, to) in moves {
        let plate = pegs.get_mut(usize::from(from))?.pop()?;
        let onto = pegs.get_mut(usize::from(to))?;
        if from == to || onto.last().is_some_and(|&top| top < plate) {
            return None;
        }
        onto.push(plate);
    }
    Some(pegs[2].len() == plates.into())
}

fn main() {
    let answer = pairs::answer(Plates::U8);
    for _ in 0..pairs::rounds(Plates::U8) {
        let solved = replay(black_box(Plates::U8), black_box(&answer));
        println!("{} {}", solved == Some(true), answer.len());
    }
}
