//! Plays a sequence on a board, in const code. The rules of a move are `Board::apply`'s.

use crate::values::message::{Message, message};
use crate::values::{
    Board, Integer, Rules, Source, Step, Steps, Transfer, const_try, ones, worded,
};

/// The board after `steps`, or the first of them that is illegal.
pub const fn replay(steps: Steps, start: Board, rules: Rules) -> Result<Board, Message> {
    const_try!(worded(rules.check_pegs(start.pegs())));
    let mut game = Game { board: start, rules };
    match steps.source {
        Source::List(slices) => {
            let mut index = 0;
            while index < slices.len() {
                let mut run = slices.slice_from(index);
                while let [step, ref later @ ..] = *run {
                    const_try!(game.play(step, index as u128));
                    (run, index) = (later, index + 1);
                }
            }
        }
        Source::Tower(tower) => const_try!(game.play_tower(tower)),
    }
    // Last, since a move that such rules forbid is the more useful thing to hear of.
    const_try!(worded(rules.check_reach(start.pegs())));
    Ok(game.board)
}

struct Game {
    board: Board,
    rules: Rules,
}

/// Carrying this many plates takes a move from each of three pegs to each other.
const WALKED_PLATES: u8 = 4;

impl Game {
    /// Plays a tower of any height in a few steps for each plate.
    ///
    /// Once its first 15 moves are made, every pair of pegs that it uses is known to be allowed. From
    /// then on, only a plate's first move can go wrong: the plate may be missing, or on another peg.
    /// If it is not, the smaller plates can always follow it, since nothing is smaller than they are.
    const fn play_tower(&mut self, tower: Transfer) -> Result<(), Message> {
        let mut index = 0;
        while index < tower.len() && index < ones(WALKED_PLATES) {
            const_try!(self.play(tower.step(index), index));
            index += 1;
        }
        let mut smaller = WALKED_PLATES;
        while smaller < tower.plates {
            let first_move = tower.step(ones(smaller));
            const_try!(self.play(first_move, ones(smaller)));
            self.board.stack_up(smaller, first_move.to);
            smaller += 1;
        }
        Ok(())
    }

    const fn play(&mut self, step: Step, index: u128) -> Result<(), Message> {
        let why: Message = match self.board.apply(step) {
            Ok(()) if self.rules.allows(step.from, step.to, self.board.pegs()) => return Ok(()),
            Ok(()) => message!(
                "it is not allowed: the rules have no move from peg {} to peg {}",
                step.from,
                step.to
            ),
            Err(rule) => match Integer::new(step.plate as u128).plate() {
                Ok(_) => rule.message(),
                Err(no_such_plate) => message!("{}; and {}", rule.message(), no_such_plate),
            },
        };
        Err(message!("move {} is illegal: `{}`: {}", index + 1, step.message(), why))
    }
}
