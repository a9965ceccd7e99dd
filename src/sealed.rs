//! Keeps other crates from implementing our traits.
//!
//! Each sealed trait asks for a constant of this type, which no other crate can name. Unlike a
//! private supertrait, that covers the trait's parameters too, and gives the solver nothing to prove.

pub struct Sealed;
