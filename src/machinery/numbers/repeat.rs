//! A loop that takes the solver 7 calls deep for 64 turns, where plain recursion would go 64.
//!
//! ```text
//! repeat(0,      state) = state
//! repeat(2h,     state) = repeat(h, repeat(h, state))
//! repeat(2h + 1, state) = repeat(2h, advance(state))
//! ```

use typenum::{B0, B1, U0, UInt};

/// The body of a loop. `Self` holds the loop's variables.
pub trait Advance {
    type Output;
}

/// `State`, advanced `Self` times.
pub trait Repeat<State> {
    type Output;
}

pub type Repeated<Times, State> = <Times as Repeat<State>>::Output;

impl<State> Repeat<State> for U0 {
    type Output = State;
}

impl<Half: Repeat<State>, State> Repeat<State> for UInt<Half, B0>
where
    Half: Again<Repeated<Half, State>>,
{
    type Output = <Half as Again<Repeated<Half, State>>>::Output;
}

impl<Half, State: Advance> Repeat<State> for UInt<Half, B1>
where
    UInt<Half, B0>: Repeat<State::Output>,
{
    type Output = Repeated<UInt<Half, B0>, State::Output>;
}

/// `Repeat` by another name. Given two bounds `Half: Repeat<..>`, one of which names the other's
/// result, rustc can't tell which of them that result comes from.
pub trait Again<State> {
    type Output;
}

impl<Times: Repeat<State>, State> Again<State> for Times {
    type Output = Times::Output;
}
