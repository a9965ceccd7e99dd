//! What a student can skip: the means to word errors, to branch and count in types, and to keep our
//! traits to ourselves. Nothing here uses another folder.

pub mod guards;
pub mod marker;
pub mod numbers;
pub mod sealed;
