//! The judge behind `assert_moves_eq!`.

use super::{Attempt, Numeral, WideHop};
use crate::values::message::{Message, counted, in_move, message};
use crate::values::{PegNames, Slices, Step, Unchecked, check_numbers, const_try};

/// Fails at the first move that differs, or else on unequal lengths.
pub const fn check_equal(
    left: Result<Attempt<'_, impl Numeral, impl Numeral>, Message>,
    right: Result<Attempt<'_, impl Numeral, impl Numeral>, Message>,
) -> Result<(), Message> {
    let (left, right) = (const_try!(on("left", left)), const_try!(on("right", right)));
    let shorter = if left.len() < right.len() { left.len() } else { right.len() };
    // Two moves name all of a tower's pegs. If two towers agree on those, the shorter is the start
    // of the taller.
    let both_towers = matches!((left, right), (Attempt::Tower(_), Attempt::Tower(_)));
    let mut index = 0;
    let enough = if both_towers && shorter > 2 { 2 } else { shorter };
    while index < enough {
        let (left, right) = (left.hop(index), right.hop(index));
        index += 1;
        if !agree(left, right) {
            let (left, right) =
                (left.message(PegNames::FromZero), right.message(PegNames::FromZero));
            return Err(message!(
                "move {} differs: the left has `{}`, the right has `{}`",
                index,
                left,
                right
            ));
        }
    }
    if left.len() != right.len() {
        let (left, right) = (counted(left.len(), "move"), counted(right.len(), "move"));
        return Err(message!(
            "the left has {}, the right has {}; they agree until the shorter one ends",
            left,
            right
        ));
    }
    const_try!(on("left", check_steps(left)));
    on("right", check_steps(right))
}

/// Puts `on the left side, ` ahead of the error.
const fn on<T: Copy>(side: &str, checked: Result<T, Message>) -> Result<T, Message> {
    match checked {
        Err(why) => Err(message!("on the {} side, {}", side, why)),
        fine => fine,
    }
}

/// Two sides may agree on a `Step` that is no move. A `Hop` may hold any numbers.
const fn check_steps(moves: Attempt<'_, impl Numeral, impl Numeral>) -> Result<(), Message> {
    if let Attempt::Steps(Slices::One(steps)) = moves {
        let mut index = 0;
        while index < steps.len() {
            let Step { plate, from, to } = steps[index];
            const_try!(in_move(index, check_numbers([plate as u128, from as u128, to as u128])));
            index += 1;
        }
    }
    Ok(())
}

/// A hop that names no plate is compared by its pegs alone. Peg `'A'` is peg 0.
const fn agree(left: WideHop, right: WideHop) -> bool {
    let plates_differ =
        matches!((left.plate, right.plate), (Some(left), Some(right)) if !same(left, right));
    !plates_differ
        && same(left.from.unlettered(), right.from.unlettered())
        && same(left.to.unlettered(), right.to.unlettered())
}

/// `==` for const code.
const fn same(left: Unchecked, right: Unchecked) -> bool {
    use Unchecked::{Integer, Letter};
    match (left, right) {
        (Integer { negative: a, size: x }, Integer { negative: b, size: y }) => a == b && x == y,
        (Letter(left), Letter(right)) => left == right,
        _ => false,
    }
}
