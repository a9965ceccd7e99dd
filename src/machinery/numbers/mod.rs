//! Numbers and truth values as types: what this crate needs beyond typenum's operators.

mod condition;
mod literal;
mod natural;
mod repeat;

pub use condition::{Condition, If, Not, Or};
pub use literal::{FromLiteral, Literal, LiteralOf, ToLiteral};
pub use natural::{
    Above, EitherAbove, Equal, Half, IsOdd, IsZero, Natural, Next, Number, Plus, Previous,
    SmallAbove,
};
pub use repeat::{Advance, Repeat, Repeated};
