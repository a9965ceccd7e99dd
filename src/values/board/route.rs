//! The shortest way from one board to another, with no search.
//!
//! Plates larger than the largest misplaced one stay put. That one crosses once, or twice by way
//! of the third peg; the smaller plates gather out of its way first, and scatter to the goal last.

use core::fmt::Debug;
use core::iter::{FusedIterator, once};

use super::{Board, bit};
use crate::values::{MAX_PLATES, PuzzleError, Step, Steps, Transfer, Walk};

impl Board {
    /// The number of moves on a shortest route to `goal`, in time linear in the plates.
    ///
    /// # Errors
    ///
    /// The boards have different numbers of plates, or one has other than three pegs.
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// assert_eq!(Board::new(128, 0)?.distance_to(&Board::new(128, 2)?)?, u128::MAX);
    /// # Ok::<(), PuzzleError>(())
    /// ```
    pub fn distance_to(&self, goal: &Board) -> Result<u128, PuzzleError> {
        Ok(Plan::shortest(self, goal)?.map_or(0, |plan| plan.len()))
    }

    /// The moves of a shortest route to `goal`, worked out as they are read: the run-time twin of
    /// [`Route`](crate::Route). On a tie, the largest misplaced plate moves once, not twice.
    ///
    /// # Errors
    ///
    /// Those of [`distance_to`](Self::distance_to).
    ///
    /// ```
    /// # use type_hanoi::prelude::*;
    /// let here = Board::from_pegs(&[&[3], &[], &[2, 1]])?;
    /// let goal = Board::from_pegs(&[&[2, 1], &[], &[3]])?;
    /// // Plate 3 moves twice, which saves two moves.
    /// assert!(here.route_to(&goal)?.map(|step| step.plate).eq([3, 1, 2, 1, 3]));
    /// # Ok::<(), PuzzleError>(())
    /// ```
    pub fn route_to(
        &self,
        goal: &Board,
    ) -> Result<impl FusedIterator<Item = Step> + Clone + Debug + use<>, PuzzleError> {
        Ok(Plan::shortest(self, goal)?.into_iter().flat_map(Plan::steps))
    }

    fn peg_of(&self, plate: u8) -> u8 {
        (0..self.pegs)
            .find(|&peg| self.stack(peg) & bit(plate) != 0)
            .expect("every plate has a peg")
    }
}

/// The trip of `plate` between two of pegs 0, 1 and 2.
fn trip(plate: u8, from: u8, to: u8) -> Transfer {
    Transfer { plates: plate, from, to, rem: 3 - from - to }
}

/// Carries the tower of the plates above `plate`.
fn carry_above(plate: u8, from: u8, to: u8) -> Walk {
    Steps::tower(trip(plate - 1, from, to)).iter()
}

/// How a board's smaller plates gather into a tower. Backwards, it is how they scatter from one.
#[derive(Clone, Copy, Debug)]
struct Gathering {
    /// For each plate that must move, smallest first: its peg, and the peg where it is wanted.
    trips: [Option<(u8, u8)>; MAX_PLATES as usize],
}

impl Gathering {
    fn new(board: &Board, plates: u8, mut onto: u8) -> Self {
        let mut trips = [None; MAX_PLATES as usize];
        for plate in (1..=plates).rev() {
            let peg = board.peg_of(plate);
            if peg != onto {
                trips[usize::from(plate - 1)] = Some((peg, onto));
                onto = trip(plate, peg, onto).rem;
            }
        }
        Self { trips }
    }

    fn trips(self) -> impl DoubleEndedIterator<Item = Transfer> + Clone + Debug {
        (1..=MAX_PLATES)
            .zip(self.trips)
            .filter_map(|(plate, pegs)| pegs.map(|(from, to)| trip(plate, from, to)))
    }

    /// Each trip is one move, and then a tower of the plates above.
    fn len(self) -> u128 {
        self.trips().map(|trip| bit(trip.plates)).sum()
    }

    fn gather(self) -> impl Iterator<Item = Step> + Clone + Debug {
        self.trips()
            .flat_map(|trip| once(trip.middle()).chain(carry_above(trip.plates, trip.rem, trip.to)))
    }

    fn scatter(self) -> impl Iterator<Item = Step> + Clone + Debug {
        let trips_back = self.trips().rev().map(|there| trip(there.plates, there.to, there.from));
        trips_back.flat_map(|trip| {
            carry_above(trip.plates, trip.from, trip.rem).chain(once(trip.middle()))
        })
    }
}

#[derive(Clone, Copy, Debug)]
struct Plan {
    before: Gathering,
    /// The first trip of the largest misplaced plate, and its second if it makes two.
    first: Transfer,
    second: Option<Transfer>,
    after: Gathering,
}

impl Plan {
    /// `None` when the boards are equal.
    fn shortest(here: &Board, goal: &Board) -> Result<Option<Self>, PuzzleError> {
        if let Some(pegs) = [here.pegs, goal.pegs].into_iter().find(|&pegs| pegs != 3) {
            return Err(PuzzleError::NotThreePegs { pegs });
        }
        if here.plates != goal.plates {
            return Err(PuzzleError::PlateCountsDiffer { here: here.plates, goal: goal.plates });
        }
        let misplaced = (1..=here.plates).rfind(|&plate| here.peg_of(plate) != goal.peg_of(plate));
        Ok(misplaced.map(|plate| {
            let plan = |first: Transfer, second: Option<Transfer>| Self {
                before: Gathering::new(here, plate - 1, first.rem),
                first,
                second,
                after: Gathering::new(goal, plate - 1, second.unwrap_or(first).rem),
            };
            let direct = trip(plate, here.peg_of(plate), goal.peg_of(plate));
            let Transfer { from, to, rem, .. } = direct;
            let once = plan(direct, None);
            let twice = plan(trip(plate, from, rem), Some(trip(plate, rem, to)));
            if twice.len() < once.len() { twice } else { once }
        }))
    }

    /// Only a plan of two trips can pass `u128::MAX`, and it is then not the shorter one.
    fn len(&self) -> u128 {
        let second = self.second.map_or(0, |trip| bit(trip.plates));
        (self.before.len() + 1 + self.after.len()).saturating_add(second)
    }

    fn steps(self) -> impl Iterator<Item = Step> + Clone + Debug {
        let second = self.second.into_iter().flat_map(|trip| {
            carry_above(trip.plates, trip.to, trip.rem).chain(once(trip.middle()))
        });
        self.before
            .gather()
            .chain(once(self.first.middle()))
            .chain(second)
            .chain(self.after.scatter())
    }
}
