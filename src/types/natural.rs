//! Arithmetic that needs no where-clauses.
//!
//! Each of typenum's operators is a bound that a generic caller must repeat. These are associated
//! types of one trait, so one bound gives them all, and none is computed until it is used.

use typenum::{B0, B1, Bit, U0, U1, UInt, Unsigned};

use super::{Cons, Stack};

/// A typenum unsigned.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a typenum unsigned integer",
    label = "heights, pegs and indices are typenum unsigned integers",
    note = "write one such as `U3`; in generic code, bound a height by `Solve` or `Height`"
)]
pub trait Natural: Unsigned {
    /// `Self` is `2 * Half + Low`.
    type Half: Natural;
    type Low: LowBit;
    /// `Self + 1`.
    type Next: Natural;
    /// `Self - 1`, or 0.
    type Previous: Natural;
    /// `2 * Self`.
    type Doubled: Natural;
    /// `2^Self - 1`.
    type Ones: Natural;
    /// Plates 1 to `Self`, on top of `Below`.
    type PlatesOn<Below: Stack>: Stack;
    type IfZero<Then, Else>;
    /// One of the three, by how `Self` compares with `Rhs`.
    type Compare<Rhs: Natural, IfLess, IfEqual, IfGreater>;
}

pub type Next<N> = <N as Natural>::Next;
pub type Previous<N> = <N as Natural>::Previous;
pub type IfOdd<N, Then, Else> = <<N as Natural>::Low as LowBit>::If<Then, Else>;

#[diagnostic::do_not_recommend]
impl Natural for U0 {
    type Half = U0;
    type Low = B0;
    type Next = U1;
    type Previous = U0;
    type Doubled = U0;
    type Ones = U0;
    type PlatesOn<Below: Stack> = Below;
    type IfZero<Then, Else> = Then;
    type Compare<Rhs: Natural, IfLess, IfEqual, IfGreater> = Rhs::IfZero<IfEqual, IfLess>;
}

#[diagnostic::do_not_recommend]
impl<Half: Natural, Low: LowBit> Natural for UInt<Half, Low> {
    type Half = Half;
    type Low = Low;
    type Next = Low::Next<Half>;
    type Previous = Low::Previous<Half>;
    type Doubled = UInt<Self, B0>;
    type Ones = UInt<<Previous<Self> as Natural>::Ones, B1>;
    type PlatesOn<Below: Stack> = <Previous<Self> as Natural>::PlatesOn<Cons<Self, Below>>;
    type IfZero<Then, Else> = Else;
    // The halves decide. If they are equal, the low bits do.
    type Compare<Rhs: Natural, IfLess, IfEqual, IfGreater> = Half::Compare<
        Rhs::Half,
        IfLess,
        Low::If<IfOdd<Rhs, IfEqual, IfGreater>, IfOdd<Rhs, IfLess, IfEqual>>,
        IfGreater,
    >;
}

pub trait LowBit: Bit {
    type If<Then, Else>;
    /// The neighbours of `2 * Half + Self`.
    type Next<Half: Natural>: Natural;
    type Previous<Half: Natural>: Natural;
}

impl LowBit for B0 {
    type If<Then, Else> = Else;
    type Next<Half: Natural> = UInt<Half, B1>;
    type Previous<Half: Natural> = UInt<Half::Previous, B1>;
}

impl LowBit for B1 {
    type If<Then, Else> = Then;
    type Next<Half: Natural> = UInt<Half::Next, B0>;
    type Previous<Half: Natural> = Half::Doubled;
}
