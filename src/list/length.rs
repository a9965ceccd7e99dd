//! A list's length, as a typenum integer.

use typenum::{Len, U0};

use super::batch::{Counted, Cut, Tree};
use super::cons::{Cons, Nil};

impl Len for Nil {
    type Output = U0;

    fn len(&self) -> U0 {
        U0::new()
    }
}

#[diagnostic::do_not_recommend]
impl<Head, Tail> Len for Cons<Head, Tail>
where
    // `Regroup` would do, but for a generic tail rustc would then recommend that, and not `Len`.
    Self: Cut<Nil>,
{
    type Output = <Tree<Self> as Counted>::Count;

    fn len(&self) -> Self::Output {
        Default::default()
    }
}
