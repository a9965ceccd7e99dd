//! A `const fn` of letter pairs. It reads each move from the bits of the move's number.

/// An odd number of disks end on rod C.
pub const fn answer<const MOVES: usize>() -> [(char, char); MOVES] {
    let (rods, mut moves, mut number) = (['A', 'B', 'C'], [('A', 'A'); MOVES], 1);
    while number <= MOVES {
        let (from, to) = (number & (number - 1), (number | (number - 1)) + 1);
        moves[number - 1] = (rods[from % 3], rods[to % 3]);
        number += 1;
    }
    moves
}
