//! The judge behind `assert_moves_eq!`.

use crate::values::message::{Message, counted, message};
use crate::values::{Source, Steps};

/// Fails at the first move that differs, or else on unequal lengths.
pub const fn check_equal(left: Steps, right: Steps) -> Result<(), Message> {
    // Two moves name all of a tower's pegs. If two towers agree on those, the shorter is the start
    // of the taller. Against a list, the list's end bounds the walk.
    let enough = match (left.source, right.source) {
        (Source::Tower(_), Source::Tower(_)) => 2,
        _ => u128::MAX,
    };
    let (mut lefts, mut rights, mut number) = (left.iter(), right.iter(), 1);
    while number <= enough
        && let (Some(left), Some(right)) = (lefts.pop(), rights.pop())
    {
        if !left.equals(right) {
            return Err(message!(
                "move ",
                number,
                " differs: the left has `",
                left.message(),
                "`, the right has `",
                right.message(),
                "`",
            ));
        }
        number += 1;
    }
    if left.len() != right.len() {
        return Err(message!(
            "the left has ",
            counted(left.len(), "move"),
            ", the right has ",
            counted(right.len(), "move"),
            "; they agree until the shorter one ends",
        ));
    }
    Ok(())
}
