//! A move in whatever numbers or letters its solver uses.

use core::fmt;

use super::numeral::{Numeral, read};
use crate::values::message::{Message, message};
use crate::values::{Board, Hop, PegNames, Step, Unchecked};

/// A move exactly as a solver gave it, however large its numbers: what
/// [`judge`](crate::Puzzle::judge) takes, and what
/// [`illegal_move`](crate::Verdict::illegal_move) gives back.
///
/// It converts from a [`Step`], a [`Hop`], and a `(from, to)` or a `(plate, from, to)` of any
/// integer types. The two pegs have the same type, which may be `char`. It also converts from a
/// reference to any `Copy` type that converts.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_eq!(WideHop::from((3_u32, 0_usize, 258)).to_string(), "plate-3, (0 => 258)");
/// assert_eq!(WideHop::from(('A', 'C')).hop(), Some(Hop { plate: None, from: 0, to: 2 }));
/// ```
///
/// To judge moves of a type of your own, convert that:
///
/// ```
/// # use type_hanoi::prelude::*;
/// struct Lift {
///     from: usize,
///     to: usize,
/// }
///
/// impl From<Lift> for WideHop {
///     fn from(lift: Lift) -> Self {
///         (lift.from, lift.to).into()
///     }
/// }
///
/// assert!(Puzzle::tower(1)?.judge([Lift { from: 0, to: 2 }]).is_shortest());
/// # Ok::<(), PuzzleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct WideHop {
    pub(super) plate: Option<Unchecked>,
    pub(super) from: Unchecked,
    pub(super) to: Unchecked,
}

impl WideHop {
    /// The move in bytes, with 0 for `'A'`. `None` if a number is not from 0 to 255, or a letter
    /// not from A to Z.
    pub fn hop(&self) -> Option<Hop> {
        let plate = match self.plate {
            Some(plate) => Some(plate.byte()?),
            None => None,
        };
        Some(Hop { plate, from: self.from.unlettered().byte()?, to: self.to.unlettered().byte()? })
    }

    #[inline]
    pub(super) const fn pair<Peg: Numeral>((from, to): (Peg, Peg)) -> Self {
        let [from, to] = read([from, to]);
        Self { plate: None, from, to }
    }

    #[inline]
    pub(super) const fn triple<Plate: Numeral, Peg: Numeral>(
        (plate, from, to): (Plate, Peg, Peg),
    ) -> Self {
        let ([plate, _], [from, to]) = (read([plate; 2]), read([from, to]));
        Self { plate: Some(plate), from, to }
    }

    #[inline]
    pub(super) const fn of(Hop { plate, from, to }: Hop) -> Self {
        let plate =
            if let Some(plate) = plate { Some(Unchecked::new(plate as u128)) } else { None };
        Self { plate, from: Unchecked::new(from as u128), to: Unchecked::new(to as u128) }
    }

    /// The step that it stands for on `board`. A number that fits no byte becomes one that no board
    /// has, so the step is illegal.
    pub(super) const fn step_on(&self, board: &Board, names: PegNames) -> Step {
        let (from, to) = (names.index(self.from), names.index(self.to));
        let plate = match self.plate {
            Some(given) => given.byte(),
            None => board.top(from),
        };
        Step { plate: if let Some(plate) = plate { plate } else { 0 }, from, to }
    }

    /// `plate-2, (A => B)`, or `(A => B)`.
    pub(super) const fn message(&self, names: PegNames) -> Message {
        let (from, to) = (names.quote(self.from), names.quote(self.to));
        match self.plate {
            Some(plate) => message!("plate-{}, ({} => {})", plate.quote(), from, to),
            None => message!("({} => {})", from, to),
        }
    }
}

impl<Peg: Numeral> From<(Peg, Peg)> for WideHop {
    #[inline]
    fn from(pair: (Peg, Peg)) -> Self {
        Self::pair(pair)
    }
}

impl<Plate: Numeral, Peg: Numeral> From<(Plate, Peg, Peg)> for WideHop {
    #[inline]
    fn from(triple: (Plate, Peg, Peg)) -> Self {
        Self::triple(triple)
    }
}

impl From<Hop> for WideHop {
    #[inline]
    fn from(hop: Hop) -> Self {
        Self::of(hop)
    }
}

impl From<Step> for WideHop {
    #[inline]
    fn from(step: Step) -> Self {
        Self::of(step.into())
    }
}

#[diagnostic::do_not_recommend]
impl<Item: Copy + Into<WideHop>> From<&Item> for WideHop {
    #[inline]
    fn from(item: &Item) -> Self {
        (*item).into()
    }
}

impl fmt::Display for WideHop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.message(PegNames::FromZero).to_str())
    }
}

impl fmt::Debug for WideHop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WideHop {{ {self} }}")
    }
}
