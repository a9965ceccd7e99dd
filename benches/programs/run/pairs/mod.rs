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
    // `for_each` takes the tower's quick `fold`, which `collect` does not.
    let mut pairs = Vec::with_capacity(tower.len() as usize);
    tower.iter().for_each(|step| pairs.push((Peg::from(step.from), Peg::from(step.to))));
    pairs
}
