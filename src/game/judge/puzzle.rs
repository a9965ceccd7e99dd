//! What an answer is judged against, and the ways to set that up.

use super::Rules;
use super::rules::Links;
use crate::values::{Board, PegNames, PuzzleError, const_try};

/// A start, a goal and rules, against which to [`judge`](Self::judge) any solver's answer. It is
/// the judge behind the assertions too. [The page on testing](crate::guide::testing#at-run-time)
/// has recipes to copy.
///
/// Its [`PegNames`] are fixed when it is made, and every peg that you give it counts as they do.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// let puzzle = Puzzle::between(1, 1, 3, PegNames::FromOne)?.with_rules(Rules::Adjacent)?;
/// assert_eq!(puzzle.fewest(), Ok(2));
/// assert!(puzzle.judge([(1, 2), (2, 3)]).is_shortest());
/// assert!(!puzzle.judge([(1, 3)]).is_legal());
/// # Ok::<(), PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(super) start: Board,
    pub(super) goal: Board,
    pub(super) names: PegNames,
    pub(super) rules: Rules,
    /// The moves that the rules allow. They lead from every peg to every other.
    pub(super) links: Links,
    /// `None` for the default, which follows the rules.
    limit: Option<u128>,
}

impl Puzzle {
    /// A tower that must go from the first peg of three to the last, on pegs that count from 0.
    ///
    /// # Errors
    ///
    /// More than 128 plates.
    pub const fn tower(plates: u8) -> Result<Self, PuzzleError> {
        Self::between(plates, 0, 2, PegNames::FromZero)
    }

    /// A tower that must go between two pegs of three. `from` and `to` count as `names` does: from
    /// 1 under `FromOne`, and else from 0.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let puzzle = Puzzle::between(1, 1, 2, PegNames::FromOne)?;
    /// assert!(puzzle.judge([(1, 2)]).is_shortest() && !puzzle.judge([(1, 3)]).is_solved());
    /// # Ok::<(), PuzzleError>(())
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
        Self::with_pegs(plates, from, to, 3, names)
    }

    /// [`between`](Self::between), on any number of `pegs`.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert_eq!(Puzzle::with_pegs(3, 1, 4, 4, PegNames::FromOne)?.fewest(), Ok(5));
    /// # Ok::<(), PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of `between`, and no pegs or more than 8.
    pub const fn with_pegs(
        plates: u8,
        from: u8,
        to: u8,
        pegs: u8,
        names: PegNames,
    ) -> Result<Self, PuzzleError> {
        let start = const_try!(names.tower(plates, from, pegs));
        let goal = const_try!(names.tower(plates, to, pegs));
        if from == to {
            return Err(PuzzleError::AlreadyThere { peg: to, names });
        }
        Self::of_boards(start, goal, names)
    }

    /// The puzzle of getting from one layout to another. As in [`Board::from_pegs`], a layout is a
    /// slice for each peg, from the bottom up.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let puzzle = Puzzle::from_pegs(&[&[2], &[1]], &[&[2, 1], &[]], PegNames::FromOne)?;
    /// assert!(puzzle.judge([(2, 1)]).is_solved());
    /// # Ok::<(), PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Board::from_pegs`] and of [`new`](Self::new).
    pub const fn from_pegs(
        start: &[&[u8]],
        goal: &[&[u8]],
        names: PegNames,
    ) -> Result<Self, PuzzleError> {
        Self::of_boards(
            const_try!(Board::from_pegs(start)),
            const_try!(Board::from_pegs(goal)),
            names,
        )
    }

    /// The puzzle of getting from one board to another, or round to the same one. Its pegs count
    /// from 0, as a board's do.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let (start, goal) = (Board::from_pegs(&[&[2], &[1], &[]])?, Board::new(2, 0)?);
    /// assert_eq!(Puzzle::new(start, goal)?.judge([(1, 0)]).board(), goal);
    /// # Ok::<(), PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`PuzzleError::BoardsDiffer`], if the boards have different numbers of plates or of pegs.
    pub const fn new(start: Board, goal: Board) -> Result<Self, PuzzleError> {
        Self::of_boards(start, goal, PegNames::FromZero)
    }

    /// Not public: a board counts its pegs from 0, and `names` may not.
    pub(crate) const fn of_boards(
        start: Board,
        goal: Board,
        names: PegNames,
    ) -> Result<Self, PuzzleError> {
        if start.plates() != goal.plates() || start.pegs() != goal.pegs() {
            let (plates, pegs) = ([start.plates(), goal.plates()], [start.pegs(), goal.pegs()]);
            return Err(PuzzleError::BoardsDiffer { plates, pegs });
        }
        let links = const_try!(Rules::Classic.links(start.pegs(), names));
        Ok(Self { start, goal, names, rules: Rules::Classic, links, limit: None })
    }

    /// The same puzzle under other rules than the classic ones.
    ///
    /// # Errors
    ///
    /// The rules, counted as the puzzle's names count, name a missing peg or leave one out of
    /// reach.
    pub const fn with_rules(self, rules: Rules) -> Result<Self, PuzzleError> {
        Ok(Self { rules, links: const_try!(rules.links(self.start.pegs(), self.names)), ..self })
    }

    /// The same puzzle, for answers of at most `moves` moves, in place of the default
    /// [`limit`](Self::limit).
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let verdict = Puzzle::tower(1)?.with_limit(1).judge([(0, 1), (1, 2)]);
    /// assert_eq!(verdict.to_string(), "too many moves: the limit is 1");
    /// # Ok::<(), PuzzleError>(())
    /// ```
    #[must_use]
    pub const fn with_limit(self, moves: u128) -> Self {
        Self { limit: Some(moves), ..self }
    }

    /// The most moves that [`judge`](Self::judge) plays.
    ///
    /// By default it is a million, plus 1,000 times the [fewest](Self::fewest). Where that count is
    /// not known, it is a million plus the number of positions, as a shortest answer passes through
    /// none of them twice.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert_eq!(Puzzle::tower(5)?.limit(), 1_031_000);
    /// # Ok::<(), PuzzleError>(())
    /// ```
    pub const fn limit(&self) -> u128 {
        if let Some(limit) = self.limit {
            return limit;
        }
        let room = match self.fewest() {
            Ok(fewest) => fewest.saturating_mul(1000),
            Err(_) => (self.start.pegs() as u128).saturating_pow(self.start.plates() as u32),
        };
        room.saturating_add(1_000_000)
    }

    /// Where the plates are before the first move. Like any board, it counts its pegs from 0.
    pub const fn start(&self) -> Board {
        self.start
    }

    /// Where the plates must be after the last move.
    pub const fn goal(&self) -> Board {
        self.goal
    }
}
