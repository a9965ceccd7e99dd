//! The run-time walker.

use core::{array, fmt, iter::FusedIterator};

use super::{Source, Step, Transfer};

/// The iterator over [`Steps`](crate::Steps).
///
/// `nth`, `last` and `count` jump instead of walking, and `fold` and `for_each` are the fastest
/// way through a tall tower. As with `Range<u128>`, its length may not fit a `usize`: it is no
/// `ExactSizeIterator`, and `count` then panics.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// let walk: Walk = Tower::<U64>::STEPS.iter();
/// assert_eq!(walk.last(), Some(Step { plate: 1, from: 1, to: 2 }));
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Walk {
    /// A list's block shrinks as the walk goes on. A tower stays whole.
    source: Source,
    left: u128,
}

impl Walk {
    pub(super) const fn new(source: Source, left: u128) -> Self {
        Self { source, left }
    }

    /// Passes over `count` moves, or all that are left.
    pub(super) const fn jump(&mut self, count: u128) {
        let count = if count < self.left { count } else { self.left };
        self.left -= count;
        if let Source::List(block) = &mut self.source {
            let mut count = count as usize;
            while count > block.steps.len() {
                count -= block.steps.len();
                *block = *block.rest.expect("`left` counts the blocks' moves");
            }
            block.steps = block.steps.split_at(count).1;
        }
    }

    /// `next` for const code.
    #[inline]
    pub(crate) const fn pop(&mut self) -> Option<Step> {
        if self.left == 0 {
            return None;
        }
        self.left -= 1;
        match &mut self.source {
            Source::Tower(tower) => Some(tower.step(tower.len() - self.left - 1)),
            Source::List(block) => loop {
                if let [step, later @ ..] = block.steps {
                    block.steps = later;
                    break Some(*step);
                }
                *block = *block.rest.expect("`left` counts the blocks' moves");
            },
        }
    }
}

impl Iterator for Walk {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        self.pop()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0..self.left).size_hint()
    }

    fn count(self) -> usize {
        (0..self.left).count()
    }

    fn nth(&mut self, n: usize) -> Option<Step> {
        self.jump(n as u128);
        self.pop()
    }

    fn last(mut self) -> Option<Step> {
        self.jump(self.left.saturating_sub(1));
        self.pop()
    }

    fn fold<B, F: FnMut(B, Step) -> B>(mut self, mut acc: B, mut f: F) -> B {
        if let Source::Tower(tower) = self.source
            && self.left > 3 * TURN as u128
        {
            return fold_by_turns(tower, tower.len() - self.left, acc, f);
        }
        while let Some(step) = self.pop() {
            acc = f(acc, step);
        }
        acc
    }
}

impl FusedIterator for Walk {}

impl fmt::Debug for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk").field("left", &self.left).finish_non_exhaustive()
    }
}

const UPPER_PLATES: u8 = 8;
/// One turn of the upper plates, and the larger plate's move that follows it.
const TURN: usize = 1 << UPPER_PLATES;

/// Folds from the move at `start` on. The upper plates' three turns are worked out once, so that
/// only one move in `TURN` needs the formula.
fn fold_by_turns<B>(
    tower: Transfer,
    start: u128,
    mut acc: B,
    mut f: impl FnMut(B, Step) -> B,
) -> B {
    let turns: [[Step; TURN - 1]; 3] = array::from_fn(|turn| {
        let upper = tower.upper(UPPER_PLATES, turn as u128);
        array::from_fn(|index| upper.step(index as u128))
    });
    let mut index = start;
    loop {
        let moves = &turns[((index >> UPPER_PLATES) % 3) as usize];
        acc = moves[index as usize % TURN..].iter().copied().fold(acc, &mut f);
        index |= TURN as u128 - 1;
        if index == tower.len() {
            return acc;
        }
        acc = f(acc, tower.step(index));
        index += 1;
    }
}
