//! A list written with literals.

/// A list of moves, written with literals: `(plate, from => to)`.
///
/// Plates are 1 to 128 and pegs 0 to 7. The moves need not be legal.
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
    ($(($plate:literal, $from:literal => $to:literal $(,)?)),+ $(,)?) => {
        $crate::__cons![
            $($crate::Move<
                $crate::__private::PlateNumber<$plate>,
                $crate::__private::PegNumber<$from>,
                $crate::__private::PegNumber<$to>,
            >),+;
            $crate::Nil
        ]
    };
    ($($other:tt)*) => {
        $crate::__no_type!("write each move as `(plate, from => to)`, with literals and commas between: `moves![(1, 0 => 2), (2, 0 => 1)]`")
    };
}

/// `compile_error!` where a type belongs. Alone it would stand for `()`, and cause further errors.
#[doc(hidden)]
#[macro_export]
macro_rules! __no_type {
    ($why:literal) => {
        $crate::__private::PlateNumber<{ ::core::compile_error!($why) }>
    };
}
