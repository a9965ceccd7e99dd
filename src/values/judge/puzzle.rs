//! What an answer is judged against.

use super::fewest_moves::between_towers;
use crate::values::{Board, Hop, PegNames, PuzzleError, Rules, Verdict, const_try};

/// A start, a goal and rules, against which to [`judge`](Self::judge) any solver's answer. It is the judge
/// behind the assertions too, so the two agree, word for word.
///
/// ```
/// use type_hanoi::game::{PegNames, Puzzle, Rules};
///
/// let puzzle = Puzzle::tower(1)?.with_rules(Rules::Adjacent)?.with_names(PegNames::FromOne);
/// assert_eq!(puzzle.fewest(), Ok(2));
/// assert!(puzzle.judge([(1, 2), (2, 3)]).is_shortest());
/// assert!(!puzzle.judge([(1, 3)]).is_legal());
/// # Ok::<(), type_hanoi::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) start: Board,
    pub(crate) goal: Board,
    /// If the goal was given as a peg, a verdict names that peg.
    pub(crate) goal_peg: Option<u8>,
    pub(crate) rules: Rules,
    pub(crate) names: PegNames,
}

impl Puzzle {
    /// A tower that must go from the first peg of three to the last, under the classic rules.
    ///
    /// # Errors
    ///
    /// More than 128 plates.
    pub const fn tower(plates: u8) -> Result<Self, PuzzleError> {
        let puzzle =
            Self::new(const_try!(Board::new(plates, 0)), const_try!(Board::new(plates, 2)));
        Ok(Self { goal_peg: Some(2), ..const_try!(puzzle) })
    }

    /// The puzzle of getting from one board to another, under the classic rules.
    ///
    /// ```
    /// # use type_hanoi::{game::Puzzle, prelude::*};
    /// let (start, goal) = (Board::from_pegs(&[&[2], &[1], &[]])?, Board::new(2, 0)?);
    /// assert_eq!(Puzzle::new(start, goal)?.judge([(1, 0)]).board(), goal);
    /// # Ok::<(), PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The boards have different numbers of plates or of pegs.
    pub const fn new(start: Board, goal: Board) -> Result<Self, PuzzleError> {
        if start.plates() != goal.plates() || start.pegs() != goal.pegs() {
            let (plates, pegs) = ([start.plates(), goal.plates()], [start.pegs(), goal.pegs()]);
            return Err(PuzzleError::BoardsDiffer { plates, pegs });
        }
        Ok(Self { start, goal, goal_peg: None, rules: Rules::Classic, names: PegNames::FromZero })
    }

    /// The same puzzle under other rules.
    ///
    /// # Errors
    ///
    /// The rules name a missing peg, or leave one out of reach. As [`with_names`](Self::with_names) may
    /// come later, pairs that count from 1 pass too. If the names don't fit them in the end, `fewest`
    /// and every verdict say so.
    pub const fn with_rules(self, rules: Rules) -> Result<Self, PuzzleError> {
        let pegs = self.start.pegs();
        match (rules.connect(pegs, self.names), self.names, rules.connect(pegs, PegNames::FromOne))
        {
            (Ok(_), ..) | (_, PegNames::FromZero, Ok(_)) => Ok(Self { rules, ..self }),
            (Err(error), ..) => Err(error),
        }
    }

    /// The same puzzle, for an author who counts or names the pegs another way.
    #[must_use]
    pub const fn with_names(self, names: PegNames) -> Self {
        Self { names, ..self }
    }

    /// The fewest moves that solve it.
    ///
    /// # Errors
    ///
    /// Between two whole towers, those of [`fewest_moves`](crate::game::fewest_moves). Between other
    /// boards, the count is known only for three pegs under the classic rules.
    pub const fn fewest(&self) -> Result<u128, PuzzleError> {
        let Self { start, goal, rules, names, .. } = *self;
        let (plates, pegs) = (start.plates(), start.pegs());
        match (tower_peg(&start), tower_peg(&goal), rules) {
            _ if start.equals(&goal) => Ok(0),
            (Some(from), Some(to), _) => between_towers(plates, [from, to], pegs, rules, names),
            (_, _, Rules::Classic) if pegs == 3 => start.distance_to(&goal),
            _ => Err(PuzzleError::FewestNotKnown { pegs, between_towers: false }),
        }
    }

    /// Plays `moves` from the start, as far as the first illegal one. It stores none of them.
    ///
    /// Legal moves may go on for ever, so cut an untrusted iterator short with `take`.
    pub fn judge(&self, moves: impl IntoIterator<Item: Into<Hop>>) -> Verdict {
        self.replay(moves.into_iter().map(Into::into))
    }
}

/// The peg that holds every plate, if one does.
const fn tower_peg(board: &Board) -> Option<u8> {
    match board.peg_of(1) {
        Some(peg) if board.is_solved(peg) => Some(peg),
        _ => None,
    }
}
