//! What the test files share.

#![allow(dead_code, unused_macros, unused_imports, reason = "each test file uses its own part")]

pub mod blocks;
pub mod made_up;
pub mod oracle;
pub mod scratch;
pub mod tokens;

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};
use proptest::{collection::vec, strategy::Strategy};

use oracle::Stacks;

/// Whether this is the compiler that the snapshots are from. What rustc says around our words, and
/// how many errors it makes of one mistake, change with its version.
pub const IS_SNAPSHOT_COMPILER: bool = rustversion::cfg!(stable(1.95));

/// Words that are rustc's own, to look for in an error. Any other compiler need only give an error.
pub fn from_rustc(words: &str) -> &str {
    if IS_SNAPSHOT_COMPILER { words } else { "error" }
}

/// The files of one kind in a folder and those below it, in order. There must be some.
pub fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    fn below(path: &Path) -> Vec<PathBuf> {
        if !path.is_dir() {
            return vec![path.into()];
        }
        fs::read_dir(path).unwrap().flat_map(|entry| below(&entry.unwrap().path())).collect()
    }
    let mut files = below(folder.as_ref());
    files.retain(|file| file.extension().is_some_and(|it| it == extension));
    assert!(!files.is_empty(), "{folder} has no .{extension} files");
    files.sort();
    files
}

/// The same cases on every run.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}

/// Any two positions of the same plates, on three pegs.
pub fn two_positions(plates: RangeInclusive<usize>) -> impl Strategy<Value = (Stacks, Stacks)> {
    vec((0..3_u8, 0..3_u8), plates).prop_map(|places| {
        let (here, goal): (Vec<u8>, Vec<u8>) = places.into_iter().unzip();
        (Stacks::placing(&here, 3), Stacks::placing(&goal, 3))
    })
}

/// Compiles only if the two are one type.
macro_rules! assert_same_type {
    ($left:ty, $right:ty) => {
        const _: std::marker::PhantomData<$left> = std::marker::PhantomData::<$right>;
    };
}
pub(crate) use assert_same_type;
