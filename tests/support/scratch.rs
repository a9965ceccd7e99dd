//! Compiles programs as a crate that depends on this one, to read the errors that its author gets.

use std::path::{Path, PathBuf};
use std::{fs, process::Command};

pub struct Scratch {
    root: PathBuf,
}

impl Scratch {
    /// A fresh crate in the folder `name`. All of them share one build of the dependencies.
    pub fn new(name: &str) -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let library = Path::new(env!("CARGO_MANIFEST_DIR"));
        fs::create_dir_all(root.join("src")).unwrap();
        fs::copy(library.join("Cargo.lock"), root.join("Cargo.lock")).unwrap();
        let manifest = format!(
            "[package]\nname = 'scratch'\nedition = '2024'\n[workspace]\n\
             [dependencies]\ntype-hanoi = {{ path = {library:?} }}\ntypenum = '1'\n"
        );
        fs::write(root.join("Cargo.toml"), manifest).unwrap();
        Self { root }
    }

    /// What `cargo check` says of `program`, which must fail.
    pub fn errors(&self, program: &str) -> String {
        fs::write(self.root.join("src/main.rs"), program).unwrap();
        let output = Command::new(env!("CARGO"))
            .args(["rustc", "--quiet", "--offline", "--profile=check", "--color=never"])
            .args(["--target-dir", concat!(env!("CARGO_TARGET_TMPDIR"), "/scratch-target")])
            .args(["--", "--diagnostic-width=140"])
            .current_dir(&self.root)
            .output()
            .unwrap();
        assert!(!output.status.success(), "this compiles:\n{program}");
        String::from_utf8(output.stderr).unwrap()
    }
}

/// Each error in the compiler's output, without the closing summary.
pub fn split_errors(output: &str) -> Vec<&str> {
    let starts: Vec<usize> = output
        .match_indices("error")
        .map(|(start, _)| start)
        .filter(|&start| start == 0 || output[..start].ends_with('\n'))
        .collect();
    starts.windows(2).map(|pair| &output[pair[0]..pair[1]]).collect()
}
