//! The judges behind `assert_legal!` and `assert_solves!`. The rules are `Board::apply`'s.

use crate::values::message::{Message, counted, message, narrow, worded};
use crate::values::{Board, MAX_PEGS, MAX_PLATES, Source, Step, Steps, const_try, ones};

/// The board after `steps`, if they are legal.
pub const fn check_legal(
    steps: Steps,
    plates: i128,
    from: i128,
    pegs: i128,
) -> Result<Board, Message> {
    let plates = const_try!(narrow("plate count", plates, 0, MAX_PLATES));
    let pegs = const_try!(narrow("peg count", pegs, 1, MAX_PEGS));
    let from = const_try!(narrow("peg", from, 0, pegs - 1));
    let mut board = const_try!(worded(Board::with_pegs(plates, from, pegs)));
    match steps.source {
        Source::List(_) => {
            let (mut walk, mut index) = (steps.iter(), 0);
            while let Some(step) = walk.pop() {
                const_try!(play(&mut board, step, index));
                index += 1;
            }
        }
        // Only a plate's first move can go wrong. The smaller plates then follow it as a tower,
        // over pegs that the first two moves have tried, and nothing is smaller than they are.
        Source::Tower(tower) => {
            let mut smaller = 0;
            while smaller < tower.plates {
                let step = tower.step(ones(smaller));
                const_try!(play(&mut board, step, ones(smaller)));
                board.gather(smaller, step.to);
                smaller += 1;
            }
        }
    }
    Ok(board)
}

/// Fails unless `steps` are legal, and leave every plate on peg `to`.
pub const fn check_solves(
    steps: Steps,
    plates: i128,
    from: i128,
    to: i128,
    pegs: i128,
) -> Result<(), Message> {
    let last_peg = const_try!(narrow("peg count", pegs, 1, MAX_PEGS)) - 1;
    let goal = const_try!(narrow("peg", to, 0, last_peg));
    if from == to {
        return Err(message!("the pegs must differ, but `from` and `to` are both ", to));
    }
    let board = const_try!(check_legal(steps, plates, from, pegs));
    if !board.is_solved(goal) {
        return Err(message!(
            "not solved: after ",
            counted(steps.len(), "move"),
            " the plates are not all on peg ",
            goal,
            ", but at ",
            board.message(),
        ));
    }
    Ok(())
}

const fn play(board: &mut Board, step: Step, index: u128) -> Result<(), Message> {
    match board.apply(step) {
        Ok(()) => Ok(()),
        Err(rule) => Err(message!(
            "move ",
            index + 1,
            " is illegal: `",
            step.message(),
            "`: ",
            rule.message()
        )),
    }
}
