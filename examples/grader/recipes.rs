//! The functions of `docs/testing.md`, to copy.

use std::fmt::Debug;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{thread, time::Duration};

/// The solver's moves, unless it panics, hangs, or makes more than are `allowed`.
///
/// It takes one move more than that. Cut off at the limit, a solver that goes on after it has won
/// would pass. A stack overflow still aborts the grader: only a process of its own can contain
/// that.
pub fn run<Solver, Moves>(allowed: usize, solver: Solver) -> Result<Vec<Moves::Item>, String>
where
    Solver: FnOnce() -> Moves + Send + 'static,
    Moves: IntoIterator<Item: Send + 'static>,
{
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(Vec::from_iter(solver().into_iter().take(allowed + 1))));
    match receiver.recv_timeout(Duration::from_secs(60)) {
        Ok(moves) if moves.len() <= allowed => Ok(moves),
        Ok(_) => Err(format!("the solver makes too many moves: the limit is {allowed}")),
        Err(RecvTimeoutError::Disconnected) => Err("the solver panicked".into()),
        Err(RecvTimeoutError::Timeout) => Err("the solver hangs".into()),
    }
}

/// Where `peg` stands in its author's list of `pegs`, counted from 0 as `Letters` and `FromZero`
/// count.
pub fn number<Peg: PartialEq + Debug>(pegs: &[Peg; 3], peg: Peg) -> Result<u8, String> {
    let found = (0..3).find(|&number| pegs[usize::from(number)] == peg);
    found.ok_or_else(|| format!("no such peg: {peg:?} is not one of {pegs:?}"))
}

/// A peg that is a typenum integer. Its `U8` would turn peg 258 into peg 2.
pub const fn byte(peg: u128) -> u8 {
    assert!(peg <= 255, "no such peg: it is above 255");
    peg as u8
}
