//! The judge behind `assert_moves_eq!`.

use crate::values::message::{Message, counted, in_move, message};
use crate::values::{Slices, Source, Step, Steps, const_try, narrow};

/// Fails at the first move that differs, or else on unequal lengths.
pub const fn check_equal(
    left: Result<Steps, Message>,
    right: Result<Steps, Message>,
) -> Result<(), Message> {
    let (left, right) = (const_try!(left), const_try!(right));
    if let Some((index, left, right)) = left.first_difference(&right) {
        return Err(message!(
            "move {} differs: the left has `{}`, the right has `{}`",
            index + 1,
            left.message(),
            right.message()
        ));
    }
    if left.len() != right.len() {
        return Err(message!(
            "the left has {}, the right has {}; they agree until the shorter one ends",
            counted(left.len(), "move"),
            counted(right.len(), "move")
        ));
    }
    check_numbers(left)
}

/// Two slices may agree on a step that is no move.
const fn check_numbers(steps: Steps) -> Result<(), Message> {
    let Source::List(Slices::One(steps)) = steps.source else { return Ok(()) };
    let mut index = 0;
    while index < steps.len() {
        let Step { plate, from, to } = steps[index];
        if let Err(why) = narrow([plate as u128, from as u128, to as u128]) {
            return Err(in_move(index, why));
        }
        index += 1;
    }
    Ok(())
}
