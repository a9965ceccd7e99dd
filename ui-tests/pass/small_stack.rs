//! Printing and walking fit a thread with a 16 KB stack, in a debug build. A verdict takes 48 KB.

use std::{io, thread};

use type_hanoi::game::{PegNames, Puzzle};
use type_hanoi::prelude::*;

fn on_a_small_stack(work: impl FnOnce() -> String + Send + 'static) -> String {
    thread::Builder::new().stack_size(16 * 1024).spawn(work).unwrap().join().unwrap()
}

fn main() {
    static WIDEST: [Step; 500] = [Step { plate: 255, from: 255, to: 255 }; 500];
    for steps in [
        Tower::<U1>::STEPS,
        Tower::<U13>::STEPS,
        MoveTower::<U7>::STEPS,
        Steps::from_slice(&WIDEST),
    ] {
        let text = on_a_small_stack(move || {
            steps.write_to(io::sink()).unwrap();
            assert_eq!(steps.iter().fold(0, |count, _| count + 1), steps.len());
            format!("{steps}{steps:?}")
        });
        assert_eq!(text.lines().count() as u128, steps.len() + 1);
    }
    let board = on_a_small_stack(|| {
        print!("{}", Tower::<U1>::STEPS);
        let route = Start::<U3>::BOARD.route_to(&Start::<U3, U2>::BOARD).unwrap();
        format!("{}{}{}", route.count(), Start::<U3>::BOARD, Start::<U3>::BOARD.picture())
    });
    assert!(board.starts_with('7'));
    assert!(on_a_small_stack(|| solve(3, 0, 9, 1).unwrap_err().to_string()).contains("peg 9"));
    assert!(on_a_small_stack(|| format!("{:?}", Start::<U1>::BOARD)).contains("peg 0: [1]"));

    let puzzle = Puzzle::between(1, 0, 2, PegNames::Letters).unwrap();
    for (hop, words) in
        [((1, 0, 2), "solved in"), ((1, 0, 1), "not solved"), ((200, 9, 2), "no such")]
    {
        let thread = thread::Builder::new().stack_size(48 * 1024);
        let line = thread.spawn(move || puzzle.judge([hop]).to_string()).unwrap().join().unwrap();
        assert!(line.contains(words), "{line}");
    }
}
