//! The judge's command line.

use std::error::Error;
use std::ffi::OsString;
use std::time::Duration;

use lexopt::prelude::*;

use crate::pattern::{Field, Pattern, Pegs};

pub const HELP: &str = "\
Judges a program by the moves that it prints for a tower of PLATES plates, from 0 to 20.

usage: judge_program [OPTION..] PLATES COMMAND [ARGUMENT..]

  --move PATTERN           One move's line: `move {from} to {to}` by default. It may hold {plate}
                           and {step}, which count from 1. Give it again for each other wording.
  --pegs START,SPARE,GOAL  The author's names for the pegs: A,B,C by default.
  --before TEXT            The text ahead of the first move, which may share its line.
  --after TEXT             The text after the last move. Both may hold {plates} and {count}.
  --seconds N              The time that the program may run: 10 by default.
  --help                   Print this.

All three patterns may hold {word}, which takes all up to the next space, such as a time or a date,
and {number}, which takes any number, such as 0, -0.25 or 1e-3. Every other field is checked, and
every line must fit. Extra spaces make no difference, and nor do blank lines, up to a million in a
row.
The program gets PLATES and a newline on its input. Whatever follows PLATES belongs to the program.

The status is 0 for a shortest answer from a program that ended well, 1 for any other, and 2 if the
judge could not judge. It is no sandbox: the program can do whatever you can.";

const USAGE: &str =
    "give PLATES COMMAND [ARGUMENT..], as in `5 ./hanoi`; `--help` lists the options";

/// That is a million moves.
const MOST_PLATES: u8 = 20;

/// Ten times as much would overflow the clock.
const MOST_SECONDS: f64 = 1e18;

pub struct Options {
    pub moves: Vec<Pattern>,
    pub pegs: Pegs,
    /// A pattern for each line.
    pub before: Vec<Pattern>,
    pub after: Vec<Pattern>,
    /// Whether the first move may follow the text before it on the same line.
    pub may_share_a_line: bool,
    pub time_limit: Duration,
    pub plates: u8,
    pub command: OsString,
    pub arguments: Vec<OsString>,
}

impl Options {
    /// `None` if they ask for help.
    pub fn parse(mut parser: lexopt::Parser) -> Result<Option<Self>, Box<dyn Error>> {
        let (mut moves, [mut pegs, mut before, mut after, mut seconds]) =
            (vec![], [const { None }; 4]);
        let plates = loop {
            let (name, slot) = match parser.next()?.ok_or(USAGE)? {
                Long("help") | Short('h') => return Ok(None),
                Long("move") => {
                    moves.push(parser.value()?.string()?);
                    continue;
                }
                Long("pegs") => ("--pegs", &mut pegs),
                Long("before") => ("--before", &mut before),
                Long("after") => ("--after", &mut after),
                Long("seconds") => ("--seconds", &mut seconds),
                Value(plates) => break read_plates(&plates.to_string_lossy())?,
                Short('0'..='9') => return Err(bad_plates("negative").into()),
                other => {
                    return Err(
                        format!("{}; `--help` lists the options", other.unexpected()).into()
                    );
                }
            };
            if slot.replace(parser.value()?.string()?).is_some() {
                return Err(format!("{name} is given twice: give it once").into());
            }
        };
        let mut rest = parser.raw_args()?;
        let command = rest.next().ok_or(USAGE)?;

        if moves.is_empty() {
            moves.push("move {from} to {to}".into());
        }
        let pegs = read_pegs(pegs.as_deref().unwrap_or("A,B,C"))?;
        let (before, after) = (before.unwrap_or_default(), after.unwrap_or_default());
        Ok(Some(Self {
            moves: moves.iter().map(|text| read_move(text, &pegs)).collect::<Result<_, _>>()?,
            before: read_text("--before", &before, &pegs)?,
            after: read_text("--after", &after, &pegs)?,
            may_share_a_line: !before.trim_end_matches([' ', '\t']).ends_with('\n'),
            pegs,
            time_limit: read_seconds(seconds.as_deref().unwrap_or("10"))?,
            plates,
            command,
            arguments: rest.collect(),
        }))
    }
}

fn read_plates(text: &str) -> Result<u8, String> {
    text.parse()
        .ok()
        .filter(|&plates| plates <= MOST_PLATES)
        .ok_or(bad_plates(&format!("{text:?}")))
}

fn bad_plates(found: &str) -> String {
    format!("PLATES must be from 0 to {MOST_PLATES}, but it is {found}")
}

fn read_seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds) if seconds > MOST_SECONDS => {
            Err(format!("--seconds must be at most {MOST_SECONDS:e}, but it is {text:?}"))
        }
        Ok(seconds) if seconds > 0.0 => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("--seconds must be a number above 0, but it is {text:?}")),
    }
}

fn read_pegs(text: &str) -> Result<Pegs, String> {
    let names = text.trim_ascii().strip_suffix(',').unwrap_or(text).split(',');
    let are_three_names = |[a, b, c]: &Pegs| {
        let (a, b, c) = (&a.text, &b.text, &c.text);
        !(a.is_empty() || b.is_empty() || c.is_empty()) && a != b && b != c && a != c
    };
    let pegs = Pegs::try_from(Vec::from_iter(names.map(Pattern::plain))).ok();
    let why = format!("--pegs needs three different names, as in `A,B,C`, but it is {text:?}");
    pegs.filter(are_three_names).ok_or(why)
}

fn read_move(text: &str, pegs: &Pegs) -> Result<Pattern, String> {
    let fault = |why: &str| format!("--move {text:?} {why}");
    if text.trim_ascii().contains('\n') {
        return Err(fault("has more than one line: a move must have just one"));
    }
    let fields = [Field::From, Field::To, Field::Plate, Field::Step, Field::Number, Field::Word];
    let pattern = Pattern::new(text, &fields, pegs).map_err(|why| fault(&why))?;
    if !(pattern.has(Field::From) && pattern.has(Field::To)) {
        return Err(fault("needs both {from} and {to}"));
    }
    Ok(pattern)
}

fn read_text(option: &str, text: &str, pegs: &Pegs) -> Result<Vec<Pattern>, String> {
    let lines = text.lines().filter(|line| !line.trim_ascii().is_empty());
    let fields = [Field::Plates, Field::Count, Field::Number, Field::Word];
    let patterns = lines.map(|line| Pattern::new(line, &fields, pegs));
    patterns.collect::<Result<_, _>>().map_err(|why| format!("{option} {text:?} {why}"))
}
