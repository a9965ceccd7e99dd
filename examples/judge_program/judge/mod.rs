//! Reading a program's output.

pub mod answer;
pub mod lines;
pub mod pattern;
