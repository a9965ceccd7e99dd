//! A move, and the flat list of moves.

use super::Holds;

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

/// The empty list.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_eq!(Nil::LEN, 0);
/// ```
pub struct Nil;

/// A list: one item, and the list of the rest. [`moves!`](crate::moves) writes one for you.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// type There = Move<U1, U0, U2>;
/// type Back = Move<U1, U2, U0>;
/// assert_eq!(Cons::<There, Cons<Back, Nil>>::LEN, 2);
/// ```
pub struct Cons<Head, Tail>(Holds<(Head, Tail)>);

/// `__cons![A, B; Tail]` is `Cons<A, Cons<B, Tail>>`.
///
/// It opens every `Cons<` and then closes them all, so it needs no recursion and has no limit.
/// `$never` matches nothing: it only makes the `>` repeat once for each head.
#[doc(hidden)]
#[macro_export]
macro_rules! __cons {
    ($($head:ty $([$never:tt])?),*; $tail:ty) => {
        $($crate::Cons<$head,)* $tail $($($never)? >)*
    };
}
