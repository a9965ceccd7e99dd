//! A solver's answer as `(from, to)` pairs, for the two judges.

#[cfg(not(wide))]
pub type Peg = u8;
#[cfg(wide)]
pub type Peg = usize;

/// Each judge goes over the answer this often, which is 42 million moves at any height. So writing
/// it is a small part of the time.
pub fn rounds(plates: u8) -> usize {
    10 << (22 - plates)
}

pub fn answer(plates: u8) -> Vec<(Peg, Peg)> {
    let tower = type_hanoi::solve(plates, 0, 2, 1).unwrap();
    tower.iter().map(|step| (Peg::from(step.from), Peg::from(step.to))).collect()
}
