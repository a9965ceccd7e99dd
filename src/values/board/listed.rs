//! A short iterator whose `Debug` lists its items. A `Filter`'s own would show what it filters:
//! `1..=3` for the plates of any peg, even an empty one.

use core::fmt::{self, Debug};

#[derive(Clone)]
pub struct Listed<Items>(pub Items);

impl<Items: Iterator> Iterator for Listed<Items> {
    type Item = Items::Item;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<Items: DoubleEndedIterator> DoubleEndedIterator for Listed<Items> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.0.next_back()
    }
}

impl<Items: Iterator<Item: Debug> + Clone> Debug for Listed<Items> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.clone()).finish()
    }
}
