//! What the test files share.

#![allow(dead_code, unused_macros, unused_imports, reason = "each test file uses its own part")]

pub mod made_up;
pub mod oracle;
pub mod scratch;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}

/// Compiles only if the two are one type.
macro_rules! assert_same_type {
    ($left:ty, $right:ty) => {
        const _: std::marker::PhantomData<$left> = std::marker::PhantomData::<$right>;
    };
}
pub(crate) use assert_same_type;
