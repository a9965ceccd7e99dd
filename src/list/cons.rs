//! The flat list.

use typenum::{Len, U0};

use super::batch::{Counted, Cut, Tree};
use crate::guards::OneOfOurs;
use crate::marker::{Holds, common_traits};

/// The empty list.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_eq!(Nil::LEN, 0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Nil;

/// A list: one item, and the list of the rest. [`moves!`](crate::moves) writes one for you.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// type There = Move<U1, U0, U2>;
/// type Back = Move<U1, U2, U0>;
/// assert_eq!(Cons::<There, Cons<Back, Nil>>::LEN, 2);
/// ```
///
/// rustc does not work lists out when it compares impl headers, so `impl Mine for MoveTower<U2>`
/// conflicts with `impl Mine for MoveTower<U3>` (E0119). Implement `Mine` for the heights `U2` and
/// `U3`, or bound a parameter with [`typenum::Same`]: `where List: Same<MoveTower<U2>>`.
// Debug info names each field's type, so `Holds<Tail>` would spell the whole tail twice more in
// each cell. An array has no name, which leaves once. `packed` drops the alignment of its pointer.
#[repr(Rust, packed)]
pub struct Cons<Head, Tail>(Holds<Head>, [fn() -> Tail; 0]);

common_traits!(Cons<Head, Tail>, []);
impl<T, Head, Tail> OneOfOurs<Cons<Head, Tail>> for T {}
impl<T> OneOfOurs<Nil> for T {}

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

/// `__cons![A, B; Tail]` is `Cons<A, Cons<B, Tail>>`. After `with`, another cell can be named.
///
/// It opens every `Cons<` and then closes them all, so it needs no recursion and has no limit.
/// `$never` matches nothing: it only makes the `>` repeat once for each head.
#[doc(hidden)]
#[macro_export]
macro_rules! __cons {
    (with $Cons:ident: $($head:ty $([$never:tt])?),*; $tail:ty) => {
        $($Cons<$head,)* $tail $($($never)? >)*
    };
    ($($head:ty $([$never:tt])?),*; $tail:ty) => {
        $($crate::Cons<$head,)* $tail $($($never)? >)*
    };
}
