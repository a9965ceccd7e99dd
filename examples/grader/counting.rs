//! A hand-in that is a `const fn`. It reads each move from the bits of the move's number.

use type_hanoi::Step;

/// An odd number of disks end on peg 2, and an even number on peg 1.
pub const fn answer<const MOVES: usize>() -> [Step; MOVES] {
    let mut steps = [Step { plate: 0, from: 0, to: 0 }; MOVES];
    let mut number = 1;
    while number <= MOVES {
        steps[number - 1] = Step {
            plate: number.trailing_zeros() as u8 + 1,
            from: ((number & (number - 1)) % 3) as u8,
            to: (((number | (number - 1)) + 1) % 3) as u8,
        };
        number += 1;
    }
    steps
}
