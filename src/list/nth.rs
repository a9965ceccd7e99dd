//! One item of a list, by its index. A fold counts down to it.

use super::fold::{Combine, Fold, Folded};
use crate::machinery::guards::{Answer, Eval, Ready};
use crate::machinery::marker::Holds;
use crate::machinery::numbers::{If, IsZero, Natural, Previous};

/// The fold's step. Its accumulator is `Skip<2>`, `Skip<1>`, `Skip<0>`, and from then on
/// `Ready<the next item>`.
pub struct CountDown;

pub struct Skip<Count>(Holds<Count>);

/// `op(skip(0), item) = item`, and `op(skip(k), item) = skip(k - 1)`
#[diagnostic::do_not_recommend]
impl<Count: Natural, Item> Combine<Skip<Count>, Item> for CountDown {
    type Output = If<IsZero<Count>, Ready<Item>, Skip<Previous<Count>>>;
}

/// `op(found, item) = found`
#[diagnostic::do_not_recommend]
impl<Found, Item> Combine<Ready<Found>, Item> for CountDown {
    type Output = Ready<Found>;
}

/// The job that runs the fold, for an index `K` that is in range.
pub struct CountingDown<List, K>(Holds<(List, K)>);

impl<List: Fold<CountDown, Skip<K>, Output: Eval>, K> Eval for CountingDown<List, K> {
    type Output = Answer<Folded<List, CountDown, Skip<K>>>;
}
