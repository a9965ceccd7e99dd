//! Lists of any items: [`Mapped`], [`Filtered`] and [`Reversed`] reshape one, [`Joined`] joins two,
//! and [`JoinedAll`] flattens a list of lists. [`adopt!`] takes in another crate's, and [`show`]
//! prints one. [`Folded`](crate::Folded) takes any list too.
//!
//! An item can be [any sized type](crate::guide::using#lists-of-any-items). Each function gives a
//! flat [`Cons`](crate::Cons) list, and needs no `recursion_limit` up to
//! [the limit](crate::guide::design#limits) on a list's length.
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
mod blame;
pub(crate) mod cons;
mod filter;
pub(crate) mod fold;
pub(crate) mod join;
mod join_all;
mod list_macro;
mod map;
mod reverse;
mod show;

#[doc(no_inline)]
pub use crate::adopt;
pub use filter::{Filter, Filtered};
#[doc(no_inline)]
pub use join::{Join, Joined};
pub use join_all::{JoinAll, JoinedAll};
pub use map::{Apply, Map, Mapped};
pub use reverse::{Reverse, Reversed};
pub use show::show;
