//! A tower that is named but not written out: its height, its pegs, and its plates as a stack.

mod height;
mod spare;
mod stack;
pub mod unexpanded;

pub use height::{Height, MaxHeight, MoveCount, measuring};
pub use spare::{Spare, SparePeg, Third, WithThreePegs, sparing};
pub use stack::{Stack, TopPlate};

use typenum::{U0, U2};

/// The same moves as [`MoveTower`](crate::MoveTower), for up to 64 plates, never written out.
///
/// It is a [`Sequence`](crate::Sequence), with [`typenum::Len`], [`At`](crate::At) and
/// [`Table`](crate::Table), and the assertions take it. It is not a list, so it can't be joined,
/// folded or played.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_moves_eq!(Tower<U5>, MoveTower<U5>);
/// assert_solves!(Tower<U64>, plates = 64);
/// assert_eq!(Tower::<U64>::STEPS.get(1), Some(Step { plate: 2, from: 0, to: 2 }));
/// ```
pub type Tower<N, From = U0, To = U2, Rem = Spare<From, To>> = unexpanded::Tower<N, From, To, Rem>;
