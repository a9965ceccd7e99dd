//! Compiles programs as a crate that depends on this one, to read the errors that its author gets.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

/// The flags that give a program this crate and typenum, which are built once for all programs.
static DEPENDENCIES: LazyLock<[String; 3]> = LazyLock::new(|| {
    let library = Path::new(env!("CARGO_MANIFEST_DIR"));
    let root = Scratch::new("dependent").root;
    let manifest = format!(
        "package = {{ name = 'dependent', edition = '2024' }}\nworkspace = {{}}\n\
         dependencies.type-hanoi.path = {library:?}\n"
    );
    fs::write(root.join("Cargo.toml"), manifest).unwrap();
    fs::write(root.join("src/main.rs"), "fn main() {}").unwrap();
    fs::copy(library.join("Cargo.lock"), root.join("Cargo.lock")).unwrap();
    let build = ["build", "--offline", "--message-format=json", "--target-dir=target"];
    let report =
        Command::new(env!("CARGO")).args(build).current_dir(&root).output().unwrap().stdout;
    let report = String::from_utf8(report).unwrap();
    let library = |name: &str| {
        let is_it = |path: &&str| path.contains(&format!("lib{name}-")) && path.ends_with(".rlib");
        format!("--extern={name}={}", report.split('"').find(is_it).unwrap())
    };
    [
        format!("-Ldependency={}/target/debug/deps", root.display()),
        library("type_hanoi"),
        library("typenum"),
    ]
});

pub struct Scratch {
    root: PathBuf,
    pub on_next_solver: bool,
}

/// One line of a program, and the words that its error must hold. With none, it must compile.
pub type Case = (String, Vec<String>);

impl Scratch {
    /// A crate in the folder `name`.
    pub fn new(name: &str) -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(root.join("src")).unwrap();
        Self { root, on_next_solver: false }
    }

    /// One crate for today's trait solver, and one for the next. That is unstable, so it is left
    /// out on any compiler but the snapshots'.
    pub fn on_each_solver(name: &str) -> Vec<Self> {
        let next = || Self { on_next_solver: true, ..Self::new(&format!("{name}-next")) };
        [Self::new(name)].into_iter().chain(super::IS_SNAPSHOT_COMPILER.then(next)).collect()
    }

    /// `program` must pass `cargo check`.
    pub fn compile(&self, program: &str) {
        self.succeed(program, &["--emit=metadata"]);
    }

    /// The binary of `program`.
    pub fn build(&self, program: &str) -> PathBuf {
        self.link(program, "-Cdebuginfo=0")
    }

    /// The same, with full debug info, as `cargo build` makes it.
    pub fn build_in_debug(&self, program: &str) -> PathBuf {
        self.link(program, "-Cdebuginfo=2")
    }

    fn link(&self, program: &str, flag: &str) -> PathBuf {
        self.succeed(program, &[flag]);
        self.root.join("main")
    }

    /// What `program` prints.
    pub fn run(&self, program: &str) -> String {
        let output = Command::new(self.build(program)).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// What `cargo check` says of `program`, which must fail.
    pub fn errors(&self, program: &str) -> String {
        self.fail(program, &["--emit=metadata"])
    }

    /// The same for `cargo build`, which also works out the consts in generic functions.
    pub fn errors_of_a_build(&self, program: &str) -> String {
        self.fail(program, &[])
    }

    /// What `cargo check` says of `program`, which depends on a crate called `kit` too.
    pub fn errors_beside(&self, kit: &str, program: &str) -> String {
        self.succeed(kit, &["--crate-name=kit", "--crate-type=lib"]);
        self.fail(program, &["--emit=metadata", "--extern=kit=libkit.rlib"])
    }

    fn succeed(&self, program: &str, flags: &[&str]) {
        let Output { status, stderr, .. } = self.rustc(program, flags);
        assert!(status.success(), "in {:?}: {:.5000}", self.root, String::from_utf8_lossy(&stderr));
    }

    fn fail(&self, program: &str, flags: &[&str]) -> String {
        let Output { status, stderr, .. } = self.rustc(program, flags);
        assert!(!status.success(), "this compiles:\n{program}");
        String::from_utf8(stderr).unwrap()
    }

    /// Compiles all the `cases` at once, with `items` for them to use. Each error must be at a case
    /// that expects one.
    pub fn check_cases(&self, items: &str, cases: &[Case]) {
        let lines: String = cases.iter().map(|(line, _)| format!("{line}\n")).collect();
        let output = self.errors(&format!("{lines}{items}\nfn main() {{}}"));
        let mut errors = vec![Vec::new(); cases.len()];
        for error in split_errors(&output) {
            let line = error.split("main.rs:").nth(1).and_then(|at| at.split(':').next());
            let found = line.and_then(|line| errors.get_mut(line.parse::<usize>().unwrap() - 1));
            found.unwrap_or_else(|| panic!("at no case: {error}")).push(error);
        }
        for ((line, words), errors) in cases.iter().zip(errors) {
            let context = format!("{line}\nshould say {words:?}:\n{}", errors.concat());
            assert_eq!(errors.is_empty(), words.is_empty(), "{context}");
            assert!(words.iter().all(|word| words_of(errors[0]).contains(word)), "{context}");
            assert!(errors.len() <= 1 || !super::IS_SNAPSHOT_COMPILER, "{context}");
        }
    }

    /// As cargo would, but without its lock, so that tests run side by side.
    fn rustc(&self, program: &str, flags: &[&str]) -> Output {
        fs::write(self.root.join("src/main.rs"), program).unwrap();
        let mut rustc = Command::new(Path::new(env!("CARGO")).with_file_name("rustc"));
        rustc.args(["src/main.rs", "--edition=2024", "--diagnostic-width=140"]).args(flags);
        if self.on_next_solver {
            rustc.arg("-Znext-solver=globally").env("RUSTC_BOOTSTRAP", "1");
        }
        rustc.args(&*DEPENDENCIES).current_dir(&self.root).output().unwrap()
    }
}

/// An error's own words, without the lines of source that it quotes, which may hold anything.
pub fn words_of(error: &str) -> String {
    let is_quoted = |line: &&str| {
        line.split_once(['|', '~', '+', '-'])
            .is_some_and(|(it, _)| it.trim().parse::<u32>().is_ok())
    };
    error.lines().filter(|line| !is_quoted(line)).flat_map(|line| [line, "\n"]).collect()
}

/// The call that an error's note says to make by hand.
pub fn call_by_hand(error: &str) -> &str {
    error.split_once("by hand: `").expect(error).1.split_once('`').unwrap().0
}

/// Each error in the compiler's output, without the closing summary.
pub fn split_errors(output: &str) -> Vec<&str> {
    let mut starts: Vec<usize> = output
        .match_indices("error")
        .map(|(start, _)| start)
        .filter(|&start| start == 0 || output[..start].ends_with('\n'))
        .collect();
    starts.push(output.len());
    let errors = starts.windows(2).map(|pair| &output[pair[0]..pair[1]]);
    errors.filter(|error| !error.starts_with("error: aborting")).collect()
}
