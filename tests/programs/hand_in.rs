//! A student's program, for `tests/judge_program/`. Its arguments are a script, run in order.

use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::process::CommandExt;
use std::{env, fs, hint, process, thread, time::Duration};

fn solve(out: &mut impl Write, plates: u8, [from, to, via]: [char; 3]) {
    if plates > 0 {
        solve(out, plates - 1, [from, via, to]);
        writeln!(out, "move {from} to {to}").unwrap();
        solve(out, plates - 1, [via, to, from]);
    }
}

#[allow(unconditional_recursion, clippy::only_used_in_recursion, reason = "that is the mistake")]
fn solve_with_no_base_case(plates: i64, [from, to, via]: [char; 3]) {
    solve_with_no_base_case(plates - 1, [from, via, to]);
    println!("move {from} to {to}");
    solve_with_no_base_case(plates - 1, [via, to, from]);
}

#[inline(never)]
fn fill_a_large_array() {
    hint::black_box(&[hint::black_box(1_u8); 2 << 20]);
}

fn myself() -> process::Command {
    process::Command::new(env::current_exe().unwrap())
}

fn quiet(command: &mut process::Command) -> &mut process::Command {
    command.stdout(process::Stdio::null()).stderr(process::Stdio::null())
}

#[cfg(unix)]
fn run_the_rest() {
    let rest = Vec::from_iter(env::args().skip(2));
    panic!("{}", process::Command::new(&rest[0]).args(&rest[1..]).exec());
}

#[cfg(unix)]
unsafe extern "C" {
    #[cfg(target_os = "linux")]
    fn prctl(option: i32, ...) -> i32;
    fn signal(number: i32, action: usize) -> usize;
}

fn main() {
    let mut out = io::BufWriter::new(io::stdout());
    for step in env::args().skip(1) {
        match step.split_once('=').unwrap_or((&step, "")) {
            ("solve", plates) => solve(&mut out, plates.parse().unwrap(), ['A', 'C', 'B']),
            ("print", text) => write!(out, "{text}").unwrap(),
            ("repeat", text) => while write!(out, "{}", text.repeat(100)).is_ok() {},
            ("complain", _) => eprint!("{}", "oops\n".repeat(100_000)),
            ("complain-for-ever", text) => while write!(io::stderr(), "{text}").is_ok() {},
            ("read-and-solve", _) => {
                let input = io::read_to_string(io::stdin()).unwrap();
                solve(
                    &mut out,
                    input.strip_suffix('\n').unwrap().parse().unwrap(),
                    ['A', 'C', 'B'],
                );
            }
            ("no-base-case", _) => solve_with_no_base_case(3, ['A', 'C', 'B']),
            ("large-array", _) => fill_a_large_array(),
            ("exit", status) => process::exit(status.parse().unwrap()),
            ("panic", _) => panic!(),
            ("sleep", seconds) => thread::sleep(Duration::from_secs(seconds.parse().unwrap())),
            // A child that keeps the output open after this program has ended.
            ("leave-a-child", step) => drop(myself().arg(step).spawn()),
            ("leave-a-quiet-child", step) => drop(quiet(myself().arg(step)).spawn()),
            // A child that keeps it open, where no signal to this program's group reaches it.
            #[cfg(unix)]
            ("leave-the-group", step) => drop(myself().arg(step).process_group(0).spawn()),
            ("wait-for", file) => {
                while !fs::exists(file).unwrap() {
                    thread::sleep(Duration::from_millis(5));
                }
            }
            // A hang after the output has ended.
            #[cfg(unix)]
            ("close-and-sleep", _) => {
                panic!("{}", quiet(myself().arg("sleep=60")).exec());
            }
            // A hang that can be seen from outside. It ends by itself if nothing stops it.
            ("count-into", file) => (0..3000).for_each(|count| {
                fs::write(file, count.to_string()).unwrap();
                thread::sleep(Duration::from_millis(10));
            }),
            // These two are no student's: they start a command, which is the rest of the script.
            #[cfg(target_os = "linux")]
            ("run-as-subreaper", _) => {
                const PR_SET_CHILD_SUBREAPER: i32 = 36;
                assert_eq!(unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1_usize) }, 0);
                run_the_rest();
            }
            #[cfg(unix)]
            ("run-heeding-signals", _) => {
                let default_action = 0;
                for number in 1..32 {
                    unsafe { signal(number, default_action) };
                }
                run_the_rest();
            }
            _ => {
                eprintln!("no such step: {step}");
                process::exit(2);
            }
        }
        _ = out.flush();
    }
}
