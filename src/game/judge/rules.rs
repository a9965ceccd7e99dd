//! Which moves between pegs a variant of the puzzle allows.

use crate::values::{MAX_PEGS, PegNames, PuzzleError, const_try};

/// Which moves between pegs are allowed. A plate never goes on a smaller one, under any rules.
///
/// ```
/// use type_hanoi::prelude::*;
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
    /// The listed `(from, to)` pairs. A puzzle refuses a list that names a missing peg, or has no
    /// way from some peg to another.
    Only(&'static [(u8, u8)]),
}

impl Rules {
    /// Whether a plate may go from one peg to another, on a board of `pegs` pegs. It never may if
    /// the two are the same, or if the board lacks one.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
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

    /// The moves that are allowed on a board. It fails if the rules name a peg that is not there.
    const fn listed(self, pegs: u8, names: PegNames) -> Result<Links, PuzzleError> {
        let mut links = 0;
        if let Self::Only(mut pairs) = self {
            let first = names.first();
            while let [(a, b), ref later @ ..] = *pairs {
                let (from, to) = (a.wrapping_sub(first), b.wrapping_sub(first));
                if from >= pegs || to >= pegs {
                    let peg = if from > to { a } else { b };
                    return Err(PuzzleError::RulesNameNoSuchPeg { peg, pegs, names });
                }
                links |= ((from != to) as u64) << (8 * from + to);
                pairs = later;
            }
        } else {
            let mut pair = 0;
            while pair < pegs * pegs {
                let (from, to) = (pair / pegs, pair % pegs);
                links |= (self.allows(from, to, pegs) as u64) << (8 * from + to);
                pair += 1;
            }
        }
        Ok(Links(links))
    }

    /// The moves that are allowed, if they lead from every peg to every other, directly or not.
    pub(super) const fn links(self, pegs: u8, names: PegNames) -> Result<Links, PuzzleError> {
        let links = const_try!(self.listed(pegs, names));
        let first = names.first();
        let mut from = 0;
        while from < pegs {
            let to = links.reached_from(from).trailing_ones() as u8;
            if to < pegs {
                let (from, to) = (from + first, to + first);
                return Err(PuzzleError::PegOutOfReach { from, to, names });
            }
            from += 1;
        }
        Ok(links)
    }
}

/// The moves that are allowed on a board: bit `8 * from + to` for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Links(u64);

impl Links {
    #[inline]
    pub const fn has(self, from: u8, to: u8) -> bool {
        from < MAX_PEGS && to < MAX_PEGS && self.0 >> (8 * from + to) & 1 == 1
    }

    /// The pegs that any number of moves lead to from `start`, as a bit set.
    const fn reached_from(self, start: u8) -> u8 {
        let (mut reached, mut followed) = (1_u8 << start, 0);
        while reached != followed {
            let from = (reached & !followed).trailing_zeros();
            reached |= (self.0 >> (8 * from)) as u8;
            followed |= 1 << from;
        }
        reached
    }
}
