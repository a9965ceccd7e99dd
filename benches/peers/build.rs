//! The commands that compile a benchmark's program, as its user would.

use std::path::{Path, PathBuf};
use std::{fs, process::Command};

use crate::Result;
use crate::measure::{Cost, output_of, repeat};

pub struct Program {
    pub label: &'static str,
    /// A file in `benches/programs/`. C++ reads its height from `PLATES`, Rust from `type Plates`.
    pub file: &'static str,
    pub flags: &'static [&'static str],
}

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Builder {
    folder: PathBuf,
}

impl Builder {
    /// Builds the library, in debug and in release, apart from the build that is running.
    pub fn new() -> Result<Self> {
        let builder = Self { folder: Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers") };
        output_of(&mut builder.cargo(&["build"]))?;
        output_of(&mut builder.cargo(&["build", "--release"]))?;
        // The programs are built from copies, so the modules that they share need copies too.
        for module in ["checksum", "pairs"] {
            fs::copy(
                source(&format!("run/{module}/mod.rs")),
                builder.folder.join(format!("{module}.rs")),
            )?;
        }
        Ok(builder)
    }

    /// Whether the compiler and the headers that `program` needs are installed.
    pub fn can_build(&self, program: &Program) -> bool {
        let preprocess = || Command::new("g++").arg("-E").arg(source(program.file)).output();
        program.file.ends_with(".rs") || preprocess().is_ok_and(|output| output.status.success())
    }

    /// The command that compiles and links `program`, and the binary that it makes.
    pub fn prepare(
        &self,
        program: &Program,
        plates: u8,
        optimised: bool,
    ) -> Result<(Command, PathBuf)> {
        let name = [&[program.file], program.flags].concat().concat();
        let binary = self.folder.join(name.replace(['.', '/'], "-"));
        let mut command;
        if program.file.ends_with(".rs") {
            let copy = self.folder.join(program.file.replace('/', "_"));
            let text = fs::read_to_string(source(program.file))?;
            fs::write(
                &copy,
                text.replace("type Plates = U5;", &format!("type Plates = U{plates};")),
            )?;
            let library = self.folder.join(if optimised { "release" } else { "debug" });
            command = Command::new("rustc");
            command.arg(copy).args([
                "--edition=2024",
                if optimised { "-Copt-level=3" } else { "-Cdebuginfo=2" },
            ]);
            command.arg("-L").arg(library.join("deps"));
            command.arg(format!(
                "--extern=type_hanoi={}",
                library.join("libtype_hanoi.rlib").display()
            ));
        } else {
            command = Command::new("g++");
            command
                .arg(source(program.file))
                .args(["-std=c++17", if optimised { "-O3" } else { "-g" }]);
            command.arg(format!("-DPLATES={plates}"));
        }
        command.args(program.flags).arg("-o").arg(&binary);
        Ok((command, binary))
    }

    /// A clean debug build of this crate, its dependencies already built.
    pub fn library_cost(&self) -> Result<Cost> {
        repeat(7, || {
            output_of(&mut self.cargo(&["clean", "--package=type-hanoi"]))?;
            Ok(self.cargo(&["build"]))
        })
    }

    fn cargo(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO"));
        command.args(args).arg("--quiet").arg("--target-dir").arg(&self.folder).current_dir(ROOT);
        // As when it is a git dependency.
        command.env("CARGO_INCREMENTAL", "0");
        command
    }
}

fn source(file: &str) -> PathBuf {
    Path::new(ROOT).join("benches/programs").join(file)
}
