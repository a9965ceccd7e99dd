//! The names for lists of any items. The crate's root has them too.
//!
//! [`list!`] writes a list, and [`adopt!`] takes in another crate's. [`Mapped`], [`Filtered`] and
//! [`Reversed`] reshape one, [`Joined`] joins two, and [`JoinedAll`] flattens a list of lists.
//! [`ItemAt`] takes one item, [`Folded`] makes one type of them all, and [`show`] prints a list.
//!
//! An item can be [any sized type](crate::guide::using#lists-of-any-items). A list that a function
//! gives is a flat [`Cons`] list. None needs a `recursion_limit`, up to
//! [the limit](crate::guide::design#limits) on a list's length. But an `Apply` that calls one of
//! them again is a recursion of your own, and
//! [shares the depth](crate::guide::design#depth-left-for-your-own-recursion).
//!
//! ```
//! use type_hanoi::prelude::*;
//!
//! struct Optional;
//!
//! impl<Item> Apply<Item> for Optional {
//!     type Output = Option<Item>;
//! }
//!
//! type Both = Reversed<Mapped<list![u8, char], Optional>>;
//! assert_eq!(show::<Both>().to_string(), "[Option<char>, Option<u8>]");
//! ```

mod adopt;
pub(crate) mod as_list;
pub(crate) mod batch;
pub(crate) mod blame;
pub(crate) mod cons;
pub(crate) mod filter;
pub(crate) mod fold;
pub(crate) mod join;
pub(crate) mod join_all;
mod list_macro;
pub(crate) mod map;
pub(crate) mod nth;
pub(crate) mod reverse;
pub(crate) mod show;

#[doc(no_inline)]
pub use crate::{
    Apply, Combine, Cons, Filter, Filtered, Fold, Folded, ItemAt, Join, JoinAll, Joined, JoinedAll,
    Map, Mapped, Nil, Nth, Reverse, Reversed, adopt, list, show,
};
