//! A solver's answer as `(from, to)` pairs, for the two judges.

/// Each judge goes over the answer this often, so that writing it is a small part of the time.
pub const ROUNDS: usize = 10;

pub fn answer(plates: u8) -> Vec<(u8, u8)> {
    let tower = type_hanoi::solve(plates, 0, 2, 1).unwrap();
    tower.iter().map(|step| (step.from, step.to)).collect()
}
