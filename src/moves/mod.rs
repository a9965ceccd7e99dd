//! Moves as types, and their way to values: `reflect.rs` for one, and `read.rs` for a list.

mod audit;
mod hops;
pub mod moves_macro;
mod read;
mod reflect;
mod sequence;

pub use audit::Audited;
pub use hops::Hops;
pub use reflect::{AsHop, Reflect};
pub use sequence::{GivesList, Sequence};

use crate::list::as_list::AsList;
use crate::list::cons::{Cons, Nil};
use crate::machinery::guards::OneOfOurs;
use crate::machinery::marker::{Holds, common_traits};

/// One move: `Plate` goes from peg `From` to peg `To`. All three are typenum integers.
///
/// Plates are 1 to 128 and pegs 0 to 7. `From` may equal `To`: the move is then illegal, but
/// still a move.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_eq!(Move::<U1, U0, U2>::STEP.to_string(), "plate-1, (0 => 2)");
/// ```
pub struct Move<Plate, From, To>(Holds<(Plate, From, To)>);

common_traits!(Move<Plate, From, To>);
impl<T, Plate, From, To> OneOfOurs<Move<Plate, From, To>> for T {}

impl<Plate, From, To> AsList for Move<Plate, From, To> {
    type List = Cons<Self, Nil>;
}
