//! Reshaping lists: [`Mapped`], [`Filtered`] and [`Reversed`], [`adopt!`] for
//! another crate's, and [`show`] to look at one.
//!
//! An item can be [any sized type](crate::guide::using#lists-of-any-items). Each function takes
//! 4,096 of them with no `recursion_limit`, and gives a flat [`Cons`](crate::Cons) list.
//!
//! ```
//! use type_hanoi::list::{Apply, Mapped, Reversed};
//! use type_hanoi::prelude::*;
//!
//! struct TakeBack;
//!
//! impl<Plate, From, To> Apply<Move<Plate, From, To>> for TakeBack {
//!     type Output = Move<Plate, To, From>;
//! }
//!
//! type Undo<List> = Reversed<Mapped<List, TakeBack>>;
//!
//! assert_moves_eq!(Undo<MoveTower<U4>>, MoveTower<U4, U2, U0>);
//! ```

mod adopt;
pub(crate) mod batch;
pub(crate) mod cons;
pub(crate) mod filter;
pub(crate) mod fold;
pub(crate) mod join;
mod list_macro;
pub(crate) mod map;
pub(crate) mod reverse;
mod show;
pub(crate) mod sides;

#[doc(no_inline)]
pub use crate::adopt;
pub use filter::{Filter, Filtered};
pub use map::{Apply, Map, Mapped};
pub use reverse::{Reverse, Reversed};
pub use show::show;
