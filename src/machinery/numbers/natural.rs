//! Arithmetic that needs no where-clauses.
//!
//! With typenum's operators, each use is a bound to state: `N: Sub<B1>`, `Sub1<N>: Cmp<U2>`, and so
//! on. Here they are associated types of one trait, so `N: Natural` gives them all, and none is
//! worked out until it is used.

use typenum::{B0, B1, False, True, U0, U1, UInt, Unsigned};

use super::condition::{Condition, Or};

/// A typenum unsigned integer: `U0`, or `UInt<Half, Low>`, which is `2 * Half + Low`.
pub trait Natural: Unsigned {
    type Half: Natural;
    type Low: LowBit;
    /// `Self + 1`.
    type Next: Natural;
    /// `Self - 1`, or 0.
    type Previous: Natural;
    /// `2 * Self`.
    type Doubled: Natural;
    /// `Self + Rhs`.
    type Plus<Rhs: Natural>: Natural;
    type IsZero: Condition;
    /// One of the three, as `Self` is less than `Rhs`, equal to it, or greater.
    type Compare<Rhs: Natural, IfLess: Condition, IfEqual: Condition, IfGreater: Condition>: Condition;
}

pub type Half<N> = <N as Natural>::Half;
pub type Next<N> = <N as Natural>::Next;
pub type Previous<N> = <N as Natural>::Previous;
pub type Plus<A, B> = <A as Natural>::Plus<B>;
pub type IsZero<N> = <N as Natural>::IsZero;
pub type IsOdd<N> = <N as Natural>::Low;

/// `N > Limit`. It recurses on the bits of `Limit`, so a huge `N` takes it no deeper.
pub type Above<N, Limit> = <Limit as Natural>::Compare<N, True, False, False>;
/// `N > Limit` too. It recurses on the bits of `N`, so a small `N` takes it less deep.
pub type SmallAbove<N, Limit> = <N as Natural>::Compare<Limit, False, False, True>;
pub type EitherAbove<A, B, Limit> = Or<Above<A, Limit>, Above<B, Limit>>;
pub type Equal<A, B> = <A as Natural>::Compare<B, False, True, False>;

impl Natural for U0 {
    type Half = U0;
    type Low = B0;
    type Next = U1;
    type Previous = U0;
    type Doubled = U0;
    type Plus<Rhs: Natural> = Rhs;
    type IsZero = True;
    type Compare<Rhs: Natural, IfLess: Condition, IfEqual: Condition, IfGreater: Condition> =
        <Rhs::IsZero as Condition>::IfBit<IfEqual, IfLess>;
}

impl<Half: Natural, Low: LowBit> Natural for UInt<Half, Low> {
    type Half = Half;
    type Low = Low;
    type Next = Low::Next<Half>;
    type Previous = Low::Previous<Half>;
    type Doubled = UInt<Self, B0>;
    // Twice the sum of the halves, and then both low bits.
    type Plus<Rhs: Natural> =
        Low::AddTo<<Rhs::Low as LowBit>::AddTo<<Half::Plus<Rhs::Half> as Natural>::Doubled>>;
    type IsZero = False;
    // The halves decide. If they are equal, the low bits do.
    type Compare<Rhs: Natural, IfLess: Condition, IfEqual: Condition, IfGreater: Condition> =
        Half::Compare<
            Rhs::Half,
            IfLess,
            Low::IfBit<
                <Rhs::Low as Condition>::IfBit<IfEqual, IfGreater>,
                <Rhs::Low as Condition>::IfBit<IfLess, IfEqual>,
            >,
            IfGreater,
        >;
}

/// The last bit of a number, which decides how to count on from it.
pub trait LowBit: Condition {
    type Next<Half: Natural>: Natural;
    type Previous<Half: Natural>: Natural;
    type AddTo<N: Natural>: Natural;
}

/// `2h + 1` follows `2h`, and `2(h - 1) + 1` comes before it.
impl LowBit for B0 {
    type Next<Half: Natural> = UInt<Half, B1>;
    type Previous<Half: Natural> = UInt<Half::Previous, B1>;
    type AddTo<N: Natural> = N;
}

/// `2(h + 1)` follows `2h + 1`, and `2h` comes before it.
impl LowBit for B1 {
    type Next<Half: Natural> = UInt<Half::Next, B0>;
    type Previous<Half: Natural> = Half::Doubled;
    type AddTo<N: Natural> = N::Next;
}

/// A `Natural` with no leading zero: what a user's number must be.
///
/// typenum never writes 0 as `UInt<UTerm, B0>`, but a person can, and `IsZero` would be wrong on
/// it.
pub trait Number: Natural {}

impl Number for U0 {}
impl Number for U1 {}
impl<Half, Second, Low: LowBit> Number for UInt<UInt<Half, Second>, Low> where
    UInt<Half, Second>: Number
{
}
