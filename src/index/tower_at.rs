//! A tower's move at an index, from the index's bits: 64 steps for 2^64 - 1 moves.
//!
//! Plate 1 makes every move with an even index, always round the same circle of pegs, `a, b, c`.
//! The odd moves are the tower without plate 1, whose own smallest plate circles the other way:
//!
//! ```text
//! find(2h + 1, plate, [a, b, c]) = find(h, plate + 1, [a, c, b])
//! find(2h,     plate, [a, b, c]) = move(plate, along(h, [a, b, c]), along(h, [b, c, a]))
//! ```
//!
//! `along(h, ..)` is the peg `h` steps round the circle. Two steps one way end where one step the
//! other way does, so `2h` steps forward are `h` steps round the circle turned about:
//!
//! ```text
//! along(0,      [a, b, c]) = a
//! along(2h,     [a, b, c]) = along(h, [a, c, b])
//! along(2h + 1, [a, b, c]) = along(h, [b, a, c])
//! ```
//!
//! Each equation takes one bit. They run in a loop, as 64 nested calls would be too deep.

use typenum::U1;

use crate::machinery::guards::refusals::PastTheEnd;
use crate::machinery::guards::{Answer, Eval, Ready};
use crate::machinery::marker::Holds;
use crate::machinery::numbers::{
    Advance, Half, If, IsOdd, IsZero, Natural, Next, Repeat, Repeated,
};
use crate::moves::Move;

/// In a tower of odd height, plate 1 circles from, to, remaining. In an even one, the other way.
type First<N, From, To, Rem, K> = Find<K, U1, If<IsOdd<N>, (From, To, Rem), (From, Rem, To)>>;

pub struct Find<K, Plate, Circle>(Holds<(K, Plate, Circle)>);

/// `find(2h + 1, ..)` goes on to the next plate, and `find(2h, ..)` starts on `along`.
impl<K: Natural, Plate: Natural, A, B, C> Advance for Find<K, Plate, (A, B, C)> {
    type Output = If<
        IsOdd<K>,
        Find<Half<K>, Next<Plate>, (A, C, B)>,
        Along<Half<K>, Plate, (A, B, C), (B, C, A)>,
    >;
}

/// Both calls of `along` at once: for the peg that `Plate` leaves, and the one that it lands on.
pub struct Along<K, Plate, Leaves, Lands>(Holds<(K, Plate, Leaves, Lands)>);

/// ```text
/// along(2h + 1, [a, b, c]) = along(h, [b, a, c])
/// along(2h,     [a, b, c]) = along(h, [a, c, b])
/// ```
impl<K: Natural, Plate, A, B, C, X, Y, Z> Advance for Along<K, Plate, (A, B, C), (X, Y, Z)> {
    type Output = If<
        IsOdd<K>,
        Along<Half<K>, Plate, (B, A, C), (Y, X, Z)>,
        Along<Half<K>, Plate, (A, C, B), (X, Z, Y)>,
    >;
}

// The lesson ends here. The rest runs the loop, and refuses an index that is out of range.

/// The job: it reads `N` bits of the index `K`.
pub struct Seeking<N, From, To, Rem, K>(Holds<(N, From, To, Rem, K)>);

impl<N: Natural, From, To, Rem, K> Eval for Seeking<N, From, To, Rem, K>
where
    N: Repeat<First<N, From, To, Rem, K>, Output: Found<Job: Eval>>,
{
    type Output = Answer<<Repeated<N, First<N, From, To, Rem, K>> as Found>::Job>;
}

/// What the loop has found, once it has read a bit for each plate.
pub trait Found {
    /// The job that gives the move, or a refusal.
    type Job;
}

/// Every bit was 1, so the index is at least 2^N - 1.
impl<K, Plate, Circle> Found for Find<K, Plate, Circle> {
    type Job = PastTheEnd;
}

/// If bits are left over, the index is at least 2^N.
impl<K: Natural, Plate, A, B, C, X, Y, Z> Found for Along<K, Plate, (A, B, C), (X, Y, Z)> {
    type Job = If<IsZero<K>, Ready<Move<Plate, A, X>>, PastTheEnd>;
}
