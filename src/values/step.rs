//! One move, as a value.

use core::fmt;

use super::message::{Message, message, narrow, narrow_peg};
use super::{MAX_PLATES, const_try};

/// A move as a value: the run-time form of [`Move`](crate::Move).
///
/// ```
/// use type_hanoi::Step;
///
/// let step = Step { plate: 1, from: 0, to: 2 };
/// assert_eq!(step.to_string(), "plate-1, (0 => 2)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// The plate that moves. Plate 1 is the smallest.
    pub plate: u8,
    /// The peg that it leaves, counted from 0.
    pub from: u8,
    /// The peg that it lands on.
    pub to: u8,
}

impl Step {
    /// A step from numbers of any size.
    pub(crate) const fn narrow(plate: i128, from: i128, to: i128) -> Result<Self, Message> {
        Ok(Self {
            plate: const_try!(narrow("plate", plate, 1, MAX_PLATES)),
            from: const_try!(narrow_peg(from)),
            to: const_try!(narrow_peg(to)),
        })
    }

    /// `==` for const code.
    pub(crate) const fn equals(self, other: Self) -> bool {
        self.plate == other.plate && self.from == other.from && self.to == other.to
    }

    /// `Display` for const code.
    pub(crate) const fn message(self) -> Message {
        message!("plate-", self.plate, ", (", self.from, " => ", self.to, ")")
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "plate-{}, ({} => {})", self.plate, self.from, self.to)
    }
}
