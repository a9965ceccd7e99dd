//! Stored moves. Stable Rust can't size one array by a generic list, so each batch of cells becomes
//! an array of its own, called a run, and a tree links the runs.

use crate::values::step::Step;

#[derive(Clone, Copy)]
pub enum Runs {
    Slice(&'static [Step]),
    Pair { first: &'static Runs, second: &'static Runs, len: usize },
}

impl Runs {
    pub const fn then(&'static self, second: &'static Self) -> Self {
        Self::Pair { first: self, second, len: self.len() + second.len() }
    }

    #[inline]
    pub const fn len(&self) -> usize {
        match *self {
            Self::Slice(steps) => steps.len(),
            Self::Pair { len, .. } => len,
        }
    }

    /// The moves from `index`, which is below `len()`, to the end of its run.
    #[inline]
    pub const fn run_from(&self, mut index: usize) -> &'static [Step] {
        let mut runs = self;
        loop {
            match *runs {
                Self::Slice(steps) => return steps.split_at(index).1,
                Self::Pair { first, .. } if index < first.len() => runs = first,
                Self::Pair { first, second, .. } => (runs, index) = (second, index - first.len()),
            }
        }
    }
}
