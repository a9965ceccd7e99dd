//! A list's move at an index: a fold counts down to it.

use crate::guards::{Answer, Eval, Ready};
use crate::list::fold::{Combine, Fold, Folded};
use crate::marker::Holds;
use crate::numbers::{If, IsZero, Natural, Previous};

/// The job, for an index `K` that is in range.
pub struct CountingDown<List, K>(Holds<(List, K)>);

impl<List: Fold<CountDown, Skip<K>, Output: Eval>, K> Eval for CountingDown<List, K> {
    type Output = Answer<Folded<List, CountDown, Skip<K>>>;
}

/// Its accumulator is `Skip<2>`, `Skip<1>`, `Skip<0>`, and from then on `Ready<the next item>`.
pub struct CountDown;

pub struct Skip<Count>(Holds<Count>);

#[diagnostic::do_not_recommend]
impl<Count: Natural, Item> Combine<Skip<Count>, Item> for CountDown {
    type Output = If<IsZero<Count>, Ready<Item>, Skip<Previous<Count>>>;
}

#[diagnostic::do_not_recommend]
impl<Found, Item> Combine<Ready<Found>, Item> for CountDown {
    type Output = Ready<Found>;
}
