//! The judges behind `assert_legal!`, `assert_solves!` and `assert_shortest!`.

use super::arguments::Setting;
use super::options::{Goal, Options};
use crate::values::message::{Message, counted, message};
use crate::values::{Board, Rules, Steps, const_try, fewest_moves, replay, worded};

/// Fails unless every step is legal.
pub const fn check_legal(
    steps: Result<Steps, Message>,
    settings: &[Setting],
) -> Result<Board, Message> {
    let options = const_try!(Options::read(settings, false));
    replay(const_try!(steps), const_try!(options.start()), options.rules())
}

/// Fails unless the steps are legal, and end at the goal.
pub const fn check_solves(
    steps: Result<Steps, Message>,
    settings: &[Setting],
) -> Result<(), Message> {
    const_try!(Puzzle::read(settings)).check(const_try!(steps))
}

/// Fails unless the steps solve the puzzle, in no more than its fewest moves.
pub const fn check_shortest(
    steps: Result<Steps, Message>,
    settings: &[Setting],
) -> Result<(), Message> {
    let (puzzle, steps) = (const_try!(Puzzle::read(settings)), const_try!(steps));
    let fewest = const_try!(puzzle.fewest());
    const_try!(puzzle.check(steps));
    if steps.len() > fewest {
        return Err(message!(
            "not shortest: it solves the puzzle in {}, but it can be done in {}",
            counted(steps.len(), "move"),
            counted(fewest, "move")
        ));
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Puzzle {
    start: Board,
    goal: Goal,
    rules: Rules,
}

impl Puzzle {
    const fn read(settings: &[Setting]) -> Result<Self, Message> {
        let options = const_try!(Options::read(settings, true));
        let start = const_try!(options.start());
        Ok(Self { start, goal: const_try!(options.goal(&start)), rules: options.rules() })
    }

    const fn check(&self, steps: Steps) -> Result<(), Message> {
        let end = const_try!(replay(steps, self.start, self.rules));
        let wanted: Message = match self.goal {
            Goal::Peg(peg) if !end.is_solved(peg) => message!("all on peg {}", peg),
            Goal::Board(goal) if !end.equals(&goal) => message!("at the goal"),
            _ => return Ok(()),
        };
        Err(message!(
            "not solved: after {} the plates are not {}, but at {}",
            counted(steps.len(), "move"),
            wanted,
            end.message()
        ))
    }

    const fn fewest(&self) -> Result<u128, Message> {
        let (start, plates, pegs) = (self.start, self.start.plates(), self.start.pegs());
        let goal = match self.goal {
            Goal::Peg(peg) => const_try!(worded(Board::with_pegs(plates, peg, pegs))),
            Goal::Board(goal) => goal,
        };
        match (tower_peg(&start), tower_peg(&goal), self.rules) {
            _ if start.equals(&goal) => Ok(0),
            (Some(from), Some(to), rules) => worded(fewest_moves(plates, from, to, pegs, rules)),
            (_, _, Rules::Classic) if pegs == 3 => worded(start.distance_to(&goal)),
            _ => Err(message!(
                "the fewest moves are not known between these boards: use two whole towers, or 3 pegs with `Rules::Classic`"
            )),
        }
    }
}

/// The peg that holds every plate, if one does.
const fn tower_peg(board: &Board) -> Option<u8> {
    match board.peg_of(1) {
        Some(peg) if board.is_solved(peg) => Some(peg),
        _ => None,
    }
}
