//! Nine students' answers. None of them knows of `type-hanoi`.

pub mod const_pegs;
pub mod letters;
pub mod pair_types;
pub mod peano;
pub mod restless;
pub mod sides;
pub mod tree;
pub mod vector;

/// What a program printed for three disks.
pub const PRINTED: &str = include_str!("printed.txt");
