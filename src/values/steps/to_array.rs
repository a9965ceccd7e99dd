//! Writing a sequence into an array in const evaluation, where a loop pass costs microseconds but
//! a copy of any size costs about the same.

use crate::values::{MAX_PEGS, Source, Step, Steps, Transfer};

impl Steps {
    /// Fills `table`, which has a place for each move.
    pub(crate) const fn fill(self, table: &mut [Step]) {
        match self.source {
            Source::Tower(tower) => {
                fill_tower(tower, table, 0, &mut [[None; PEGS]; HEIGHTS]);
            }
            Source::List(slices) => {
                let mut filled = 0;
                while filled < table.len() {
                    let slice = slices.locate(filled).0;
                    table.split_at_mut(filled).1.split_at_mut(slice.len()).0.copy_from_slice(slice);
                    filled += slice.len();
                }
            }
        }
    }
}

/// For each height and starting peg, where that tower's moves already stand in the table.
type Filled = [[Option<usize>; PEGS]; HEIGHTS];

const PEGS: usize = MAX_PEGS as usize;
const HEIGHTS: usize = usize::BITS as usize;

/// The three-step recursion, from `start` on. Only three different towers of each height occur, so
/// nearly every move is copied.
const fn fill_tower(tower: Transfer, table: &mut [Step], start: usize, filled: &mut Filled) {
    let (plates, len) = (tower.plates, tower.len() as usize);
    if plates == 0 {
        return;
    }
    if let Some(earlier) = filled[plates as usize][tower.from as usize] {
        let (done, rest) = table.split_at_mut(start);
        rest.split_at_mut(len).0.copy_from_slice(done.split_at(earlier).1.split_at(len).0);
        return;
    }
    fill_tower(tower.upper(plates - 1, 0), table, start, filled);
    table[start + len / 2] = tower.middle();
    fill_tower(tower.upper(plates - 1, 1), table, start + len / 2 + 1, filled);
    filled[plates as usize][tower.from as usize] = Some(start);
}
