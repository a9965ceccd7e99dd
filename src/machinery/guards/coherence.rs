//! Machinery: skip it if you came for the recursions. It lets a user write these two impls:
//!
//! ```text
//! impl<List: Reverse> Theirs for List {}
//! impl Theirs for Mine {}
//! ```
//!
//! They overlap unless `Mine: Reverse` is false, now and in any later version of this crate. rustc
//! trusts that only of a bound that names `Mine` bare, and has no unknown type beside it. Of
//! `(Mine,): Passes` it says "they may add that impl". So a public impl also asks for `OneOfOurs`,
//! once for each argument that can't be a user's type.

use typenum::{UInt, UTerm};

/// `Argument` is a number, a move, a list, a tower or a position. `Self` plays no part.
/// The impls for our own types stand beside those types.
pub trait OneOfOurs<Argument> {}

impl<T> OneOfOurs<UTerm> for T {}
impl<T, Half, Low> OneOfOurs<UInt<Half, Low>> for T {}
