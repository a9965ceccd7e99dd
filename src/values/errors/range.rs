//! A `Move`'s numbers, which may be of any size, on their way to a `Step`.

use super::message::Message;
use crate::values::{Integer, Step, const_try};

#[derive(Clone, Copy)]
pub struct WideStep {
    numbers: [u128; 3],
    /// The numbers cut to bytes, which is the right step if they are `in_range`.
    pub cut: Step,
    /// Worked out once for each different move, and not for each cell of a list.
    in_range: bool,
}

impl WideStep {
    pub const fn new(plate: u128, from: u128, to: u128) -> Self {
        let numbers = [plate, from, to];
        let cut = Step { plate: plate as u8, from: from as u8, to: to as u8 };
        Self { numbers, cut, in_range: narrow(numbers).is_ok() }
    }

    /// The step, or which number is out of range.
    pub const fn narrow(self) -> Result<Step, Message> {
        narrow(self.numbers)
    }

    /// The first of `steps` that is out of range, and its index.
    pub const fn first_flaw(steps: &[Self]) -> Option<(usize, Self)> {
        let mut index = 0;
        while index < steps.len() {
            if !steps[index].in_range {
                return Some((index, steps[index]));
            }
            index += 1;
        }
        None
    }
}

/// A plate and two pegs as a step, or which of them is out of range.
pub const fn narrow([plate, from, to]: [u128; 3]) -> Result<Step, Message> {
    Ok(Step {
        plate: const_try!(Integer::new(plate).plate()),
        from: const_try!(Integer::new(from).peg()),
        to: const_try!(Integer::new(to).peg()),
    })
}
