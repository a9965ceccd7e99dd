//! Assertions that fail under `cargo check`, and name the wrong move.
//!
//! Each is an anonymous const. A judge words the failure, and `require` reports it at the user's
//! line. So the error quotes no line of ours.
//!
//! Its last line does name the macro that calls `require`. So each arm below makes that call
//! itself, and does not pass the work on to another macro.

mod arguments;
mod checks;
mod options;
mod sides;

pub use arguments::Given;
pub use checks::{check_legal, check_shortest, check_solves};
pub use options::Setting;
pub use sides::{left, only, right};

/// Asserts at compile time that two sequences hold the same moves.
///
/// A move that names no plate is compared by its pegs.
/// [The page on testing](crate::guide::testing#the-assertions) says what a sequence can be.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_moves_eq!(MoveTower<U2>, moves![(1, 0 => 1), (2, 0 => 2), (1, 1 => 2)]);
/// assert_moves_eq!(MoveTower<U5>, { solve(5, 0, 2, 1) });
/// ```
///
/// ```compile_fail,E0080
/// # use type_hanoi::prelude::*;
/// // error: move 3 differs: the left has `plate-1, (1 => 2)`, the right has `plate-1, (1 => 0)`
/// assert_moves_eq!(MoveTower<U2>, moves![(1, 0 => 1), (2, 0 => 2), (1, 1 => 0)]);
/// ```
#[macro_export]
macro_rules! assert_moves_eq {
    ({ $($left:tt)* }, { $($right:tt)* } $(,)?) => {
        const _: () = $crate::__private::require($crate::__private::check_equal(
            $crate::__steps!(left: $($left)*),
            $crate::__steps!(right: $($right)*),
        ));
    };
    ({ $($left:tt)* }, $right:ty $(,)?) => {
        const _: () = $crate::__private::require($crate::__private::check_equal(
            $crate::__steps!(left: $($left)*),
            $crate::__sequence!($crate::__private::right::Tested<$right>),
        ));
    };
    ($left:ty, { $($right:tt)* } $(,)?) => {
        const _: () = $crate::__private::require($crate::__private::check_equal(
            $crate::__sequence!($crate::__private::left::Tested<$left>),
            $crate::__steps!(right: $($right)*),
        ));
    };
    ($left:ty, $right:ty $(,)?) => {
        const _: () = $crate::__private::require($crate::__private::check_equal(
            $crate::__sequence!($crate::__private::left::Tested<$left>),
            $crate::__sequence!($crate::__private::right::Tested<$right>),
        ));
    };
    ($($other:tt)*) => {
        ::core::compile_error!("write two sequences: `assert_moves_eq!(Left, Right)`");
    };
}

/// Asserts at compile time that every move of a sequence is legal.
///
/// It takes [the options](crate::guide::testing#the-assertions) but for `to` and `goal`.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_legal!(moves![(1, 0 => 1), (2, 0 => 2)], plates = 3);
/// assert_legal!(moves![(1, 3 => 0)], plates = 3, from = 3, pegs = 4);
/// assert_legal!(moves![(3, 0 => 1)], start = position![[3], [], [2, 1]]);
/// ```
///
/// ```compile_fail,E0080
/// # use type_hanoi::prelude::*;
/// // error: move 2 is illegal: `plate-2, (0 => 1)`: it would lie on a smaller plate
/// assert_legal!(moves![(1, 0 => 1), (2, 0 => 1)], plates = 3);
/// ```
#[macro_export]
macro_rules! assert_legal {
    ({ $($steps:tt)* } $(, $($options:tt)*)?) => {
        const _: $crate::Board = $crate::__private::require($crate::__private::check_legal(
            $crate::__steps!(only: $($steps)*),
            $crate::__settings!([] $(, $($options)*)?),
        ));
    };
    ($moves:ty $(, $($options:tt)*)?) => {
        const _: $crate::Board = $crate::__private::require($crate::__private::check_legal(
            $crate::__sequence!($crate::__private::only::Tested<$moves>),
            $crate::__settings!([] $(, $($options)*)?),
        ));
    };
    ($($other:tt)*) => {
        ::core::compile_error!("write `assert_legal!(Moves, plates = 3)`, with a `Steps` value or an array in braces; the options are `plates`, `from`, `pegs`, `start`, `rules` and `names`");
    };
}

/// Asserts at compile time that a sequence is legal, and ends at the goal. It need not be the
/// shortest way: for that, see [`assert_shortest!`](crate::assert_shortest).
///
/// [The page on testing](crate::guide::testing#the-assertions) has its options.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_solves!(moves![(1, 0 => 1), (1, 1 => 2)], plates = 1);
/// assert_solves!(Tower<U64, U1, U7, U0>, plates = 64, from = 1, to = 7, pegs = 8);
/// assert_solves!({ [(1, 3)] }, plates = 1, names = PegNames::FromOne);
/// ```
///
/// ```compile_fail,E0080
/// # use type_hanoi::prelude::*;
/// // error: not solved: after 1 move the plates are not all on peg 2, but at peg 0: [], peg 1: [1]
/// assert_solves!(moves![(1, 0 => 1)], plates = 1);
/// ```
#[macro_export]
macro_rules! assert_solves {
    ({ $($steps:tt)* } $(, $($options:tt)*)?) => {
        const _: () = $crate::__private::require($crate::__private::check_solves(
            $crate::__steps!(only: $($steps)*),
            $crate::__settings!([] $(, $($options)*)?),
        ));
    };
    ($moves:ty $(, $($options:tt)*)?) => {
        const _: () = $crate::__private::require($crate::__private::check_solves(
            $crate::__sequence!($crate::__private::only::Tested<$moves>),
            $crate::__settings!([] $(, $($options)*)?),
        ));
    };
    ($($other:tt)*) => {
        ::core::compile_error!("write `assert_solves!(Moves, plates = 3)`, with a `Steps` value or an array in braces; the options are `plates`, `from`, `pegs`, `start`, `to`, `goal`, `rules` and `names`");
    };
}

/// Asserts at compile time that a sequence solves a puzzle in no more than its fewest moves.
///
/// It takes what [`assert_solves!`](crate::assert_solves) takes. Where the puzzle's
/// [fewest moves](crate::Puzzle::fewest) are not known, it fails, and says so.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// type Here = position![[3], [], [2, 1]];
/// assert_shortest!(Tower<U64>, plates = 64);
/// assert_shortest!(Route<Here, Start<U3>>, start = Here::BOARD, to = 0);
/// ```
///
/// ```compile_fail,E0080
/// # use type_hanoi::prelude::*;
/// // error: not shortest: it solves the puzzle in 7 moves, but it can be done in 5 moves
/// assert_shortest!(MoveTower<U3>, plates = 3, pegs = 4);
/// ```
#[macro_export]
macro_rules! assert_shortest {
    ({ $($steps:tt)* } $(, $($options:tt)*)?) => {
        const _: () = $crate::__private::require($crate::__private::check_shortest(
            $crate::__steps!(only: $($steps)*),
            $crate::__settings!([] $(, $($options)*)?),
        ));
    };
    ($moves:ty $(, $($options:tt)*)?) => {
        const _: () = $crate::__private::require($crate::__private::check_shortest(
            $crate::__sequence!($crate::__private::only::Tested<$moves>),
            $crate::__settings!([] $(, $($options)*)?),
        ));
    };
    ($($other:tt)*) => {
        ::core::compile_error!("write `assert_shortest!(Moves, plates = 3)`, with a `Steps` value or an array in braces; the options are `plates`, `from`, `pegs`, `start`, `to`, `goal`, `rules` and `names`");
    };
}
