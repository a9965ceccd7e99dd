//! The flat list.

use typenum::{Len, U0};

use super::batch::{Counted, Cut, TreeOf};
use crate::machinery::guards::OneOfOurs;
use crate::machinery::marker::{Holds, common_traits};

/// The empty list.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_eq!(show::<Nil>().to_string(), "[]");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nil;

/// A list: one item, and the list of the rest. [`list!`](crate::list!) writes one for you.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_eq!(show::<Cons<u8, Cons<char, Nil>>>().to_string(), "[u8, char]");
/// ```
///
/// rustc does not work lists out when it compares impl headers, so `impl Mine for MoveTower<U2>`
/// conflicts with `impl Mine for MoveTower<U3>` (E0119). Implement `Mine` for the heights `U2` and
/// `U3`, or bound a parameter with [`typenum::Same`]: `where List: Same<MoveTower<U2>>`.
// The second field is about debug info, so skip this if you came for the recursions.
//
// To describe a type for a debugger, rustc describes its fields' types, and theirs in turn. With a
// plain `Holds<Tail>`, that is every cell of a list, each with its whole tail in its name: a
// gigabyte for 10 plates. But rustc gives up on a field that looks as if it would grow for ever,
// which is one that holds the same struct with a parameter nested deeper. So the tail is put inside
// another `Cons`. Rust 1.95 stops at the first of the pair. Rust 1.88 stops at the second, but only
// if an item has `U0` nested in it, as a move has: `docs/design.md` has its limit for other items.
//
// An array of none takes no room, and `packed` drops the alignment of its pointer.
#[repr(Rust, packed)]
pub struct Cons<Head, Tail>(Holds<Head>, [Stub<Tail>; 0]);

type Stub<Tail> = fn() -> (Cons<Tail, Nil>, Cons<U0, Tail>);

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
    Self: Cut,
{
    type Output = <TreeOf<Self> as Counted>::Count;

    fn len(&self) -> Self::Output {
        Default::default()
    }
}
