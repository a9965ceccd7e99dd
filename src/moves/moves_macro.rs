//! Machinery: skip it if you came for the recursions. `moves!` reads its literals as text. As
//! numbers, `1u8` and `'A'` would each be a type error of its own, and set off others.

use crate::values::message::{Message, in_move};
use crate::values::{MAX_PLATES, Unchecked, check_move, const_try};

/// A list of moves, written with literals: `(plate, from => to)`.
///
/// Plates are 1 to 128 and pegs 0 to 7. The moves need not be legal. It takes up to 1,023 of them:
/// an assertion takes more as [an array in braces](crate::guide::testing#the-assertions).
///
/// ```
/// use type_hanoi::prelude::*;
///
/// type Mine = moves![(1, 0 => 1), (2, 0 => 2), (1, 1 => 2)];
/// assert_moves_eq!(Mine, MoveTower<U2>);
/// ```
#[macro_export]
macro_rules! moves {
    () => { $crate::Nil };
    (
        ($first_plate:literal, $first_from:literal => $first_to:literal $(,)?)
        $(, ($plate:literal, $from:literal => $to:literal $(,)?))* $(,)?
    ) => {
        $crate::__at_most_1023!(($first_plate $($plate)*) => {
            // The first plate's const checks every literal, so a wrong list gets one error.
            $crate::__cons![
                $crate::Move<
                    $crate::__private::FromLiteral<{
                        $crate::__private::require($crate::__private::check_moves(&[
                            [::core::stringify!($first_plate), ::core::stringify!($first_from), ::core::stringify!($first_to)],
                            $([::core::stringify!($plate), ::core::stringify!($from), ::core::stringify!($to)],)*
                        ]));
                        $crate::__private::read_literal(::core::stringify!($first_plate))
                    }>,
                    $crate::__literal!($first_from),
                    $crate::__literal!($first_to),
                >
                $(, $crate::Move<$crate::__literal!($plate), $crate::__literal!($from), $crate::__literal!($to)>)*;
                $crate::Nil
            ]
        } else {
            $crate::__no_type!("too many moves: `moves!` takes at most 1,023; give an assertion an array in braces, as in `{ [(1, 0, 2), (2, 0, 1)] }`")
        })
    };
    ($($other:tt)*) => {
        $crate::__no_type!("write each move as `(plate, from => to)`, with literals and commas between: `moves![(1, 0 => 2), (2, 0 => 1)]`")
    };
}

/// `__literal!(3)` is `U3`. It never fails: the macro that uses it checks its literals first.
#[doc(hidden)]
#[macro_export]
macro_rules! __literal {
    ($number:literal) => {
        $crate::__private::FromLiteral<{ $crate::__private::read_literal(::core::stringify!($number)) }>
    };
}

/// The number that a literal spells, or 0 if it is none from 0 to 128.
pub const fn read_literal(text: &'static str) -> u8 {
    let Ok(number) = Unchecked::read(text).in_range("number", 0, MAX_PLATES) else { return 0 };
    number
}

/// Fails at the first literal that is no plate or no peg.
pub const fn check_moves(written: &[[&'static str; 3]]) -> Result<(), Message> {
    let mut index = 0;
    while index < written.len() {
        let [plate, from, to] = written[index];
        let numbers = [Unchecked::read(plate), Unchecked::read(from), Unchecked::read(to)];
        const_try!(in_move(index, check_move(numbers)));
        index += 1;
    }
    Ok(())
}
