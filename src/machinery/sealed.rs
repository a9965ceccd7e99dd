//! Keeps other crates from implementing our traits.
//!
//! Each sealed trait asks for a constant of this type, which no other crate can name. A private
//! supertrait would not do: `Nil` would have it, so anyone could write `impl Join<Mine> for Nil`.

pub struct Sealed;
