//! Which moves between pegs a variant of the puzzle allows.

use crate::values::PuzzleError;

/// Which moves between pegs are allowed. A plate never goes on a smaller one, under any rules.
///
/// ```
/// use type_hanoi::{game::Rules, prelude::*};
///
/// assert_solves!(moves![(1, 0 => 1), (1, 1 => 2)], plates = 1, rules = Rules::Cyclic);
/// assert_legal!(moves![(1, 0 => 2)], plates = 1, rules = Rules::Only(&[(0, 2), (2, 1), (1, 0)]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// From any peg to any other.
    Classic,
    /// To the next peg up, and from the last to peg 0.
    Cyclic,
    /// To a neighbour: one peg up or down.
    Adjacent,
    /// The listed `(from, to)` pairs. [`fewest_moves`](crate::game::fewest_moves) and the assertions
    /// refuse a list that names a missing peg, or has no way from some peg to another.
    Only(&'static [(u8, u8)]),
}

impl Rules {
    /// Whether a plate may go from one peg to another, on a board of `pegs` pegs. It never may if the
    /// two are the same, or if the board lacks one.
    ///
    /// ```
    /// # use type_hanoi::game::Rules;
    /// assert!(Rules::Cyclic.allows(2, 0, 3));
    /// assert!(!Rules::Cyclic.allows(2, 0, 4));
    /// ```
    pub const fn allows(self, from: u8, to: u8, pegs: u8) -> bool {
        if from == to || from >= pegs || to >= pegs {
            return false;
        }
        match self {
            Self::Classic => true,
            Self::Cyclic => to == (from + 1) % pegs,
            Self::Adjacent => from.abs_diff(to) == 1,
            Self::Only(mut pairs) => {
                while let [(a, b), ref later @ ..] = *pairs {
                    if a == from && b == to {
                        return true;
                    }
                    pairs = later;
                }
                false
            }
        }
    }

    /// Fails if the rules name a peg that is not one of `pegs`.
    pub(crate) const fn check_pegs(self, pegs: u8) -> Result<(), PuzzleError> {
        let Self::Only(mut pairs) = self else { return Ok(()) };
        while let [(from, to), ref later @ ..] = *pairs {
            let peg = if from > to { from } else { to };
            if peg >= pegs {
                return Err(PuzzleError::RulesNameNoSuchPeg { peg, pegs });
            }
            pairs = later;
        }
        Ok(())
    }

    /// Fails unless moves lead from every peg to every other, directly or not.
    pub(crate) const fn check_reach(self, pegs: u8) -> Result<(), PuzzleError> {
        let mut from = 0;
        while from < pegs {
            let to = self.reached_from(from, pegs).trailing_ones() as u8;
            if to < pegs {
                return Err(PuzzleError::PegOutOfReach { from, to });
            }
            from += 1;
        }
        Ok(())
    }

    /// The pegs that moves lead to from `start`, as a bit set.
    const fn reached_from(self, start: u8, pegs: u8) -> u8 {
        let (mut reached, mut followed) = (1_u8 << start, 0);
        while reached != followed {
            let from = (reached & !followed).trailing_zeros() as u8;
            reached |= self.targets(from, pegs);
            followed |= 1 << from;
        }
        reached
    }

    /// The pegs that one move leads to, as a bit set.
    const fn targets(self, from: u8, pegs: u8) -> u8 {
        let (mut targets, mut to) = (0, 0);
        while to < pegs {
            targets |= (self.allows(from, to, pegs) as u8) << to;
            to += 1;
        }
        targets
    }
}
