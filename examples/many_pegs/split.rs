//! How many plates to park, for the fewest moves.
//!
//! A parked plate is carried twice: away, and back. Within those, it may be parked again. So each
//! plate makes 1, 2, 4 or more moves, and is said to be of rank 1, 2, 3 and so on. The best
//! solution keeps the ranks low. This many plates fit in the first `r` ranks, with `s` spare pegs:
//!
//! ```text
//! room(0, s) = 0                                       r = 1   2   3   4
//! room(r, 0) = 1                               s = 1       1   2   3   4
//! room(r, s) = room(r - 1, s)    the upper     s = 2       1   3   6  10
//!            + room(r, s - 1)    the lower     s = 3       1   4  10  20
//! ```
//!
//! Find the last rank `r` that leaves some of the `n` plates over. Then park as many as fit in rank
//! `r`, but leave the lower part enough plates to fill its own first `r` ranks:
//!
//! ```text
//! rank(n, s, r) = if room(r + 1, s) < n then rank(n, s, r + 1) else r
//! upper         = min(room(r, s), n - room(r, s - 1))
//! ```

use std::ops::{Add, Sub};

use type_hanoi::typenum::{B1, Diff, False, IsLess, Min, Sub1, Sum, True, U0, U1, UInt};

/// `room(Self, S)`.
pub trait Room<S> {
    type Output;
}

type RoomIn<R, S> = <R as Room<S>>::Output;

impl<S> Room<S> for U0 {
    type Output = U0;
}

impl<High, Low> Room<U0> for UInt<High, Low> {
    type Output = U1;
}

impl<High, Low, SHigh, SLow, Upper, Lower> Room<UInt<SHigh, SLow>> for UInt<High, Low>
where
    Self: Sub<B1, Output: Room<UInt<SHigh, SLow>, Output = Upper>>,
    UInt<SHigh, SLow>: Sub<B1>,
    Self: Room<Sub1<UInt<SHigh, SLow>>, Output = Lower>,
    Upper: Add<Lower>,
{
    type Output = Sum<Upper, Lower>;
}

/// `rank(N, S, R)`. `Self` is the test of its `if`, so only the branch that is taken is worked out.
pub trait Rank<N, S, R> {
    type Output;
}

impl<N, S, R> Rank<N, S, R> for False {
    type Output = R;
}

impl<N, S, R: Add<B1, Output = Next>, Next, Test> Rank<N, S, R> for True
where
    Next: Add<B1, Output: Room<S, Output: IsLess<N, Output = Test>>>,
    Test: Rank<N, S, Next>,
{
    type Output = Test::Output;
}

/// Divides `Self` plates, given a peg to park on and `Others` spare pegs besides.
pub trait Split<Others> {
    type Upper;
    type Lower;
}

impl<N, Others: Add<B1, Output = S>, S, R, Upper> Split<Others> for N
where
    U1: IsLess<N, Output: Rank<N, S, U0, Output = R>>,
    R: Room<S> + Room<Others>,
    N: Sub<RoomIn<R, Others>>,
    RoomIn<R, S>: Min<Diff<N, RoomIn<R, Others>>, Output = Upper>,
    N: Sub<Upper>,
{
    type Upper = Upper;
    type Lower = Diff<N, Upper>;
}
