//! Assertions that fail under `cargo check`, and name the wrong move.
//!
//! Each is an anonymous const. A judge words the failure, and `require` reports it at the user's
//! line. The error quotes no line of ours, so users' snapshots outlive our releases.
//!
//! Its last line does name the macro that calls `require`. So each arm below makes that call itself,
//! and does not pass the work on to another macro.

mod arguments;
mod options;
mod solves;

pub use crate::values::check_equal;
pub use arguments::{Given, Setting};
pub use solves::{check_legal, check_shortest, check_solves};

/// Asserts at compile time that two sequences hold the same moves.
///
/// Each is a list, a [`Tower`](crate::Tower), or in braces a const [`Steps`](crate::Steps) or the
/// `Result` of [`solve`](crate::solve).
///
/// Like the other assertions, it is an item: it goes at module level or in a function, and can't
/// name the generic parameters around it. For those, see [`SolutionFor`](crate::SolutionFor).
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
/// // move 3 differs: the left has `plate-1, (1 => 2)`, the right has `plate-1, (1 => 0)`
/// assert_moves_eq!(MoveTower<U2>, moves![(1, 0 => 1), (2, 0 => 2), (1, 1 => 0)]);
/// ```
#[macro_export]
macro_rules! assert_moves_eq {
    ({ $($left:tt)* }, { $($right:tt)* } $(,)?) => {
        const _: () = $crate::__private::require($crate::__private::check_equal(
            $crate::__steps!($($left)*),
            $crate::__steps!($($right)*),
        ));
    };
    ({ $($left:tt)* }, $right:ty $(,)?) => {
        const _: () = $crate::__private::require($crate::__private::check_equal(
            $crate::__steps!($($left)*),
            <$right as $crate::Sequence>::__CHECKED,
        ));
    };
    ($left:ty, { $($right:tt)* } $(,)?) => {
        const _: () = $crate::__private::require($crate::__private::check_equal(
            <$left as $crate::Sequence>::__CHECKED,
            $crate::__steps!($($right)*),
        ));
    };
    ($left:ty, $right:ty $(,)?) => {
        const _: () = $crate::__private::require($crate::__private::check_equal(
            <$left as $crate::Sequence>::__CHECKED,
            <$right as $crate::Sequence>::__CHECKED,
        ));
    };
    ($($other:tt)*) => {
        ::core::compile_error!("write two sequences: `assert_moves_eq!(Left, Right)`");
    };
}

/// Asserts at compile time that every move of a sequence is legal.
///
/// It takes what [`assert_solves!`](crate::assert_solves) takes, but for `to` and `goal`. It is an
/// item, so it can't name generic parameters: for those, see [`Play`](crate::Play).
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_legal!(moves![(1, 0 => 1), (2, 0 => 2)], plates = 3);
/// assert_legal!(moves![(1, 3 => 0)], plates = 3, from = 3, pegs = 4);
/// assert_legal!(moves![(3, 0 => 1)], start = <position![[3], [], [2, 1]]>::BOARD);
/// ```
///
/// ```compile_fail,E0080
/// # use type_hanoi::prelude::*;
/// // move 2 is illegal: `plate-2, (0 => 1)`: it would lie on a smaller plate: plate 2 on plate 1
/// assert_legal!(moves![(1, 0 => 1), (2, 0 => 1)], plates = 3);
/// ```
#[macro_export]
macro_rules! assert_legal {
    ({ $($steps:tt)* } $(, $name:ident = $value:expr)* $(,)?) => {
        const _: $crate::Board = $crate::__private::require($crate::__private::check_legal(
            $crate::__steps!($($steps)*),
            &[$($crate::__setting!($name = $value)),*],
        ));
    };
    ($moves:ty $(, $name:ident = $value:expr)* $(,)?) => {
        const _: $crate::Board = $crate::__private::require($crate::__private::check_legal(
            <$moves as $crate::Sequence>::__CHECKED,
            &[$($crate::__setting!($name = $value)),*],
        ));
    };
    ($($other:tt)*) => {
        ::core::compile_error!("write `assert_legal!(Moves, plates = 3)`, with a `Steps` value in braces; the options are `plates`, `from`, `pegs`, `start` and `rules`");
    };
}

/// Asserts at compile time that a sequence is legal, and ends at the goal. It need not be the
/// shortest way: for that, see [`assert_shortest!`](crate::game::assert_shortest).
///
/// The sequence is a list, a [`Tower`](crate::Tower), or in braces a const [`Steps`](crate::Steps).
/// Options follow, in any order:
///
/// | option | default | what it is |
/// | --- | --- | --- |
/// | `plates` | | the tower's height, up to 128 |
/// | `from` | 0 | its peg |
/// | `pegs` | 3 | the number of pegs, up to 8 |
/// | `start` | | any [`Board`](crate::Board), in place of those three |
/// | `to` | 2 | the peg on which every plate must end, other than `from` |
/// | `goal` | | any `Board`, in place of `to` |
/// | `rules` | `Classic` | which [`Rules`](crate::game::Rules) the moves must keep |
///
/// As `unwrap` is not const, the braces, `start` and `goal` take a `Result` too, and report its error.
/// It is an item, so it can't name generic parameters: see [`SolutionFor`](crate::SolutionFor).
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_solves!(moves![(1, 0 => 1), (1, 1 => 2)], plates = 1);
/// assert_solves!(Tower<U64, U1, U7, U0>, plates = 64, from = 1, to = 7, pegs = 8);
/// assert_solves!({ solve(99, 0, 1, 2) }, plates = 100, goal = Board::after(100, 0, 2, 1, (1 << 99) - 1));
/// ```
///
/// ```compile_fail,E0080
/// # use type_hanoi::prelude::*;
/// // not solved: after 1 move the plates are not all on peg 2, but at peg 0: [], peg 1: [1], ...
/// assert_solves!(moves![(1, 0 => 1)], plates = 1);
/// ```
#[macro_export]
macro_rules! assert_solves {
    ({ $($steps:tt)* } $(, $name:ident = $value:expr)* $(,)?) => {
        const _: () = $crate::__private::require($crate::__private::check_solves(
            $crate::__steps!($($steps)*),
            &[$($crate::__setting!($name = $value)),*],
        ));
    };
    ($moves:ty $(, $name:ident = $value:expr)* $(,)?) => {
        const _: () = $crate::__private::require($crate::__private::check_solves(
            <$moves as $crate::Sequence>::__CHECKED,
            &[$($crate::__setting!($name = $value)),*],
        ));
    };
    ($($other:tt)*) => {
        ::core::compile_error!("write `assert_solves!(Moves, plates = 3)`, with a `Steps` value in braces; the options are `plates`, `from`, `pegs`, `start`, `to`, `goal` and `rules`");
    };
}

/// Asserts at compile time that a sequence solves a puzzle in no more than its fewest moves.
///
/// It takes what [`assert_solves!`](crate::assert_solves) takes. Between two whole towers it knows
/// what [`fewest_moves`](crate::game::fewest_moves) knows, and between other boards, what
/// [`Board::distance_to`](crate::Board::distance_to) knows: three pegs under the classic rules. Any
/// other puzzle fails, as `not known`.
///
/// ```
/// use type_hanoi::{game::assert_shortest, prelude::*};
///
/// type Here = position![[3], [], [2, 1]];
/// assert_shortest!(Tower<U64>, plates = 64);
/// assert_shortest!(Route<Here, Start<U3>>, start = Here::BOARD, to = 0);
/// ```
///
/// ```compile_fail,E0080
/// # use type_hanoi::{game::assert_shortest, prelude::*};
/// // not shortest: it solves the puzzle in 7 moves, but it can be done in 5 moves
/// assert_shortest!(MoveTower<U3>, plates = 3, pegs = 4);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __assert_shortest {
    ({ $($steps:tt)* } $(, $name:ident = $value:expr)* $(,)?) => {
        const _: () = $crate::__private::require($crate::__private::check_shortest(
            $crate::__steps!($($steps)*),
            &[$($crate::__setting!($name = $value)),*],
        ));
    };
    ($moves:ty $(, $name:ident = $value:expr)* $(,)?) => {
        const _: () = $crate::__private::require($crate::__private::check_shortest(
            <$moves as $crate::Sequence>::__CHECKED,
            &[$($crate::__setting!($name = $value)),*],
        ));
    };
    ($($other:tt)*) => {
        ::core::compile_error!("write `assert_shortest!(Moves, plates = 3)`, with a `Steps` value in braces; the options are `plates`, `from`, `pegs`, `start`, `to`, `goal` and `rules`");
    };
}
