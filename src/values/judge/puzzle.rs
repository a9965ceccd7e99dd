//! What an answer is judged against.

use super::fewest_moves::between_towers;
use crate::values::{Board, Hop, PegNames, PuzzleError, Rules, Verdict, const_try};

/// A start, a goal and rules, against which to [`judge`](Self::judge) any solver's answer. It is
/// the judge behind the assertions too. [The page on testing](crate::guide::testing) has recipes to
/// copy.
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
        Self::between(plates, 0, 2, PegNames::FromZero)
    }

    /// A tower that must go between two pegs of three, under the classic rules. `from` and `to`
    /// count as `names` does: from 1 under `FromOne`, and else from 0.
    ///
    /// ```
    /// # use type_hanoi::game::{PegNames, Puzzle};
    /// let puzzle = Puzzle::between(1, 1, 2, PegNames::FromOne)?;
    /// assert!(puzzle.judge([(1, 2)]).is_shortest() && !puzzle.judge([(1, 3)]).is_solved());
    /// # Ok::<(), type_hanoi::PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// More than 128 plates, a peg that is not one of the three, or `from` equal to `to`.
    pub const fn between(
        plates: u8,
        from: u8,
        to: u8,
        names: PegNames,
    ) -> Result<Self, PuzzleError> {
        Self::onto(const_try!(names.tower(plates, from, 3)), Some(from), to, names)
    }

    /// Every plate must end on peg `to`. If `start` was given as a tower on peg `from`, the two
    /// must differ.
    pub(crate) const fn onto(
        start: Board,
        from: Option<u8>,
        to: u8,
        names: PegNames,
    ) -> Result<Self, PuzzleError> {
        let goal = const_try!(names.tower(start.plates(), to, start.pegs()));
        if matches!(from, Some(from) if from == to) {
            return Err(PuzzleError::AlreadyThere { peg: to, names });
        }
        Ok(Self { start, goal, goal_peg: Some(to - names.first()), rules: Rules::Classic, names })
    }

    /// The puzzle of getting from one board to another, under the classic rules.
    ///
    /// A board counts its pegs from 0, whatever the names: `Board::new(5, 1)` is a tower on the
    /// second peg, which `FromOne` calls 2. For a whole tower, [`between`](Self::between) takes the
    /// author's own numbers.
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
    /// [`PuzzleError::BoardsDiffer`], if the boards have different numbers of plates or of pegs.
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
    /// The rules name a missing peg, or leave one out of reach. As [`with_names`](Self::with_names)
    /// may come later, pairs that count from 1 pass too. If the names don't fit them in the end,
    /// `fewest` and every verdict say so.
    pub const fn with_rules(self, rules: Rules) -> Result<Self, PuzzleError> {
        let (pegs, names) = (self.start.pegs(), self.names);
        match (rules.connect(pegs, names), names, rules.connect(pegs, PegNames::FromOne)) {
            (Ok(_), ..) | (_, PegNames::FromZero, Ok(_)) => Ok(Self { rules, ..self }),
            (Err(error), ..) => Err(error),
        }
    }

    /// The same puzzle, for an author who counts or names the pegs another way. No plate moves: a
    /// tower on peg 0 is still on the first peg, which `FromOne` calls 1.
    #[must_use]
    pub const fn with_names(self, names: PegNames) -> Self {
        Self { names, ..self }
    }

    /// The fewest moves that solve it.
    ///
    /// # Errors
    ///
    /// - The pairs of [`Rules::Only`], counted as the names count, name a missing peg or leave one
    ///   out of reach.
    /// - The count is not known. On three pegs, it is known between any boards under the classic
    ///   rules, and between two whole towers under any rules. On four pegs or more, it is known
    ///   only between two whole towers under the classic rules.
    /// - The count is too large for a `u128`.
    pub const fn fewest(&self) -> Result<u128, PuzzleError> {
        let count = self.count_fewest();
        // Only listed pairs can fail to fit the names, and a count above 0 has checked them
        // already. A needless check would use up the steps that rustc allows a user's const.
        if let (Rules::Only(_), Ok(0) | Err(_)) = (self.rules, count) {
            const_try!(self.rules.connect(self.start.pegs(), self.names));
        }
        count
    }

    /// The count alone. Unlike `fewest`, it refuses bad rules only between two different towers,
    /// where the count is worked out from them. So where the start is the goal it gives 0, and
    /// `assert_shortest!` can go on to name a move that such rules forbid.
    pub(crate) const fn count_fewest(&self) -> Result<u128, PuzzleError> {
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
    /// Legal moves may go on for ever, so `take` one more than you allow, and fail an answer that
    /// uses it. Cut off at the limit itself, a solver that goes on after it has won would pass.
    ///
    /// The numbers are `u8`. Convert wider ones with `u8::try_from`, since `as u8` turns peg 258
    /// into peg 2.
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
