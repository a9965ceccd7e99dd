//! The least number of moves that solve a puzzle, with no search.

use super::rules::Links;
use super::{Puzzle, Rules};
use crate::values::{PegNames, PuzzleError, const_try};

/// The least number of moves that carry a tower of `plates` plates from one of `pegs` pegs to
/// another.
///
/// On three pegs, it takes any rules that lead from every peg to every other, directly or not. On
/// four to eight, it takes [`Rules::Classic`] and gives the Frame-Stewart number, which is proved
/// least for four pegs and is the best known for more. No plates take 0 moves.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_eq!(fewest_moves(3, 0, 2, 3, Rules::Adjacent), Ok(26));
/// assert_eq!(fewest_moves(64, 0, 3, 4, Rules::Classic), Ok(18_433));
/// ```
///
/// # Errors
///
/// Those of [`Puzzle::with_pegs`], [`Puzzle::with_rules`] and [`Puzzle::fewest`].
pub const fn fewest_moves(
    plates: u8,
    from: u8,
    to: u8,
    pegs: u8,
    rules: Rules,
) -> Result<u128, PuzzleError> {
    let puzzle = const_try!(Puzzle::with_pegs(plates, from, to, pegs, PegNames::FromZero));
    const_try!(puzzle.with_rules(rules)).fewest()
}

impl Puzzle {
    /// The fewest moves that solve it.
    ///
    /// # Errors
    ///
    /// - The count is not known. On three pegs, it is known between any boards under the classic
    ///   rules, and between two whole towers under any rules. On four pegs or more, it is known
    ///   only between two whole towers under the classic rules.
    /// - The count is too large for a `u128`.
    pub const fn fewest(&self) -> Result<u128, PuzzleError> {
        let Self { start, goal, rules, .. } = self;
        match (start.tower_peg(), goal.tower_peg(), rules) {
            _ if start.equals(goal) => Ok(0),
            (Some(from), Some(to), _) => between_towers(self, from, to),
            (_, _, Rules::Classic) if start.pegs() == 3 => start.distance_to(goal),
            _ => Err(PuzzleError::FewestNotKnown { pegs: start.pegs(), between_towers: false }),
        }
    }
}

const fn between_towers(puzzle: &Puzzle, from: u8, to: u8) -> Result<u128, PuzzleError> {
    let (plates, pegs) = (puzzle.start.plates(), puzzle.start.pegs());
    match (pegs, puzzle.rules) {
        (3, _) => match on_three_pegs(plates, puzzle.links)[from as usize][to as usize] {
            Some(count) => Ok(count),
            None => Err(PuzzleError::TooManyMoves { plates }),
        },
        (4.., Rules::Classic) => Ok(frame_stewart(plates, pegs)),
        _ => Err(PuzzleError::FewestNotKnown { pegs, between_towers: true }),
    }
}

/// The count from each peg to each other, or `None` where it is past `u128`.
type Counts = [[Option<u128>; 3]; 3];

const PAIRS: &[(usize, usize)] = &[(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

/// The largest plate crosses directly if it may, and by way of the third peg, `c`, if not. Around
/// each of its moves, the `n - 1` smaller plates get out of its way:
///
/// ```text
/// directly:  count(n, a, b) = count(n - 1, a, c) + 1 + count(n - 1, c, b)
/// by c:      count(n, a, b) = count(n - 1, a, b) + 1 + count(n - 1, b, a) + 1 + count(n - 1, a, b)
/// ```
const fn on_three_pegs(plates: u8, links: Links) -> Counts {
    let mut counts = [[Some(0); 3]; 3];
    let mut height = 0;
    while height < plates {
        let smaller = counts;
        let mut pairs = PAIRS;
        while let [(a, b), ref later @ ..] = *pairs {
            let c = 3 - a - b;
            counts[a][b] = if links.has(a as u8, b as u8) {
                around_a_move(smaller[a][c], smaller[c][b])
            } else {
                around_a_move(around_a_move(smaller[a][b], smaller[b][a]), smaller[a][b])
            };
            pairs = later;
        }
        height += 1;
    }
    counts
}

/// `before + 1 + after`, if that fits.
const fn around_a_move(before: Option<u128>, after: Option<u128>) -> Option<u128> {
    match (before, after) {
        (Some(before), Some(after)) if before < u128::MAX => (before + 1).checked_add(after),
        _ => None,
    }
}

/// Frame-Stewart parks some top plates using all the pegs, carries the rest with one peg fewer, and
/// brings the parked plates back. With the best split, each plate makes a power of two moves:
///
/// ```text
/// plates that make    1   2   4   8   2^t  moves
/// on 3 pegs           1   1   1   1
/// on 4 pegs           1   2   3   4
/// on 5 pegs           1   3   6  10   C(t + pegs - 3, t)
/// ```
const fn frame_stewart(plates: u8, pegs: u8) -> u128 {
    let (mut left, mut total) = (plates as u128, 0);
    let (mut t, mut room) = (0, 1);
    while left > 0 {
        let taken = if room < left { room } else { left };
        total += taken << t;
        left -= taken;
        t += 1;
        room = room * (t + pegs as u128 - 3) / t;
    }
    total
}
