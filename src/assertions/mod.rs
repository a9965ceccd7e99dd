//! Assertions that fail under `cargo check`, and name the wrong move.
//!
//! Each is an anonymous const. A judge words the failure, and `require` reports it at the user's
//! line. The error quotes no line of ours, so users' snapshots outlive our releases.

mod compare;
mod replay;

pub use compare::check_equal;
pub use replay::{check_legal, check_solves};

/// Asserts at compile time that two lists or towers hold the same moves.
///
/// Like the other assertions, it is an item: it goes at module level or in a function, and can't
/// name the generic parameters around it. For those, see [`SolutionFor`](crate::SolutionFor).
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_moves_eq!(MoveTower<U2>, moves![(1, 0 => 1), (2, 0 => 2), (1, 1 => 2)]);
/// ```
///
/// ```compile_fail,E0080
/// # use type_hanoi::prelude::*;
/// // move 3 differs: the left has `plate-1, (1 => 2)`, the right has `plate-1, (1 => 0)`
/// assert_moves_eq!(MoveTower<U2>, moves![(1, 0 => 1), (2, 0 => 2), (1, 1 => 0)]);
/// ```
#[macro_export]
macro_rules! assert_moves_eq {
    ($left:ty, $right:ty $(,)?) => {
        const _: () = $crate::__private::require($crate::__private::check_equal(
            <$left as $crate::Sequence>::STEPS,
            <$right as $crate::Sequence>::STEPS,
        ));
    };
    ($($other:tt)*) => {
        ::core::compile_error!("write two sequences: `assert_moves_eq!(Left, Right)`");
    };
}

/// Asserts at compile time that every move of a list or tower is legal, starting from a tower.
///
/// After `plates` come, optional and in this order: `from = 0`, the tower's peg, and `pegs = 3`,
/// their number, up to 8. It is an item, so it can't name generic parameters: see
/// [`Play`](crate::Play) and [`SolutionFor`](crate::SolutionFor).
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_legal!(moves![(1, 0 => 1), (2, 0 => 2)], plates = 3);
/// assert_legal!(moves![(1, 3 => 0)], plates = 3, from = 3, pegs = 4);
/// ```
///
/// ```compile_fail,E0080
/// # use type_hanoi::prelude::*;
/// // move 2 is illegal: `plate-2, (0 => 1)`: it would lie on a smaller plate: plate 2 on plate 1
/// assert_legal!(moves![(1, 0 => 1), (2, 0 => 1)], plates = 3);
/// ```
#[macro_export]
macro_rules! assert_legal {
    ($moves:ty, plates = $plates:expr $(, from = $from:expr)? $(, pegs = $pegs:expr)? $(,)?) => {
        const _: $crate::Board = $crate::__private::require($crate::__private::check_legal(
            <$moves as $crate::Sequence>::STEPS,
            $crate::__number!($plates),
            $crate::__number!($($from,)? 0),
            $crate::__number!($($pegs,)? 3),
        ));
    };
    ($($other:tt)*) => {
        ::core::compile_error!("write `assert_legal!(Moves, plates = 3)`; then, optional and in this order: `from = 0`, `pegs = 3`");
    };
}

/// Asserts at compile time that a list or tower is legal, and carries every plate to another peg.
/// It need not be the shortest way.
///
/// After `plates` come, optional and in this order: `from = 0`, `to = 2` and `pegs = 3`, up to 8.
/// It is an item, so it can't name generic parameters: see [`SolutionFor`](crate::SolutionFor).
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_solves!(moves![(1, 0 => 1), (1, 1 => 2)], plates = 1);
/// assert_solves!(Tower<U64, U1, U7, U0>, plates = 64, from = 1, to = 7, pegs = 8);
/// ```
///
/// ```compile_fail,E0080
/// # use type_hanoi::prelude::*;
/// // not solved: after 1 move the plates are not all on peg 2, but at peg 0: [], peg 1: [1], ...
/// assert_solves!(moves![(1, 0 => 1)], plates = 1);
/// ```
#[macro_export]
macro_rules! assert_solves {
    (
        $moves:ty, plates = $plates:expr
        $(, from = $from:expr)? $(, to = $to:expr)? $(, pegs = $pegs:expr)? $(,)?
    ) => {
        const _: () = $crate::__private::require($crate::__private::check_solves(
            <$moves as $crate::Sequence>::STEPS,
            $crate::__number!($plates),
            $crate::__number!($($from,)? 0),
            $crate::__number!($($to,)? 2),
            $crate::__number!($($pegs,)? 3),
        ));
    };
    ($($other:tt)*) => {
        ::core::compile_error!("write `assert_solves!(Moves, plates = 3)`; then, optional and in this order: `from = 0`, `to = 2`, `pegs = 3`");
    };
}

/// The first argument, widened so that a wrong one is refused, not cut. A second is the default.
#[doc(hidden)]
#[macro_export]
macro_rules! __number {
    ($number:expr $(, $unused_default:expr)?) => {
        // The shift turns a float away.
        ($number >> 0) as ::core::primitive::i128
    };
}
