//! The data that the trait solver computes with: numbers, moves, lists, towers and positions.

mod batch;
mod list;
mod literal;
mod moves;
mod natural;
mod position;
mod tower;

pub use list::{Cons, Move, Nil};
pub use literal::{AsPlate, HasLiteral, Literal, LiteralOf, PegNumber, PlateNumber};
pub use natural::{IfOdd, Natural, Next, Previous};
pub use position::{ByPeg, Pegs, Stack};
pub use tower::Tower;

pub(crate) use batch::for_each_batch;

use core::marker::PhantomData;

/// Holds types without owning values of them. With a plain `PhantomData<T>`, drop check and the
/// auto traits would recurse through a whole list, and overflow.
pub(crate) type Holds<T> = PhantomData<fn() -> T>;
