//! Writing a sequence into an array in const evaluation, where a loop pass costs microseconds but
//! a copy of any size costs about the same.

use super::{Source, Step, Steps, Transfer};

impl Steps {
    /// Fills `table`, which has a place for each move.
    pub(crate) const fn fill(self, table: &mut [Step]) {
        match self.source {
            Source::Tower(tower) => fill_tower(tower, table),
            Source::List(first) => {
                let (mut unfilled, mut next) = (table, Some(&first));
                while let Some(block) = next {
                    let (here, later) = unfilled.split_at_mut(block.steps.len());
                    here.copy_from_slice(block.steps);
                    (unfilled, next) = (later, block.rest);
                }
            }
        }
    }
}

/// The upper two thirds of the plates make three different turns, which are filled the same way.
/// Every later turn is a copy of one of those, so 20 plates need the formula only some 800 times.
const fn fill_tower(tower: Transfer, table: &mut [Step]) {
    let upper = tower.plates * 2 / 3;
    let turn_len = (1 << upper) - 1;
    let (mut turn, mut start) = (0, 0);
    while start < table.len() {
        let (filled, rest) = table.split_at_mut(start);
        let (here, later) = rest.split_at_mut(turn_len);
        if turn < 3 {
            fill_tower(tower.upper(upper, turn as u128), here);
        } else {
            here.copy_from_slice(filled.split_at((turn % 3) << upper).1.split_at(turn_len).0);
        }
        if let Some(next) = later.first_mut() {
            *next = tower.step((start + turn_len) as u128);
        }
        turn += 1;
        start += turn_len + 1;
    }
}
