//! An assertion's options: from its settings to a puzzle, or to what is wrong with them.

#![allow(missing_docs, reason = "reachable only through `__private`")]

use crate::values::message::{Message, message, shortened};
use crate::values::{
    Board, MAX_PEGS, MAX_PLATES, PegNames, Puzzle, PuzzleError, Rules, Unchecked, const_try, worded,
};

macro_rules! options {
    ($($name:ident: $Name:ident($Value:ty),)+) => {
        /// One `name = value`.
        #[derive(Clone, Copy)]
        pub enum Setting {
            $($Name($Value),)+
            Unknown(&'static str),
        }

        /// The settings that were given, each once, and none in conflict with another.
        pub struct Options {
            $($name: Option<$Value>,)+
            has_goal: bool,
        }

        const fn collect(mut settings: &[Setting], has_goal: bool) -> Result<Options, Message> {
            let mut all = Options { $($name: None,)+ has_goal };
            while let [setting, ref later @ ..] = *settings {
                match setting {
                    Setting::To(_) if !has_goal => return Err(unknown("to")),
                    Setting::Goal(_) if !has_goal => return Err(unknown("goal")),
                    Setting::Unknown(name) => return Err(unknown(name)),
                    $(Setting::$Name(value) if all.$name.is_none() => all.$name = Some(value),)+
                    $(Setting::$Name(_) => return Err(repeated(stringify!($name))),)+
                }
                settings = later;
            }
            Ok(all)
        }
    };
}

options! {
    plates: Plates(Unchecked),
    from: From(Unchecked),
    pegs: Pegs(Unchecked),
    start: Start(Result<Board, PuzzleError>),
    to: To(Unchecked),
    goal: Goal(Result<Board, PuzzleError>),
    rules: Rules(Rules),
    names: Names(PegNames),
}

impl Options {
    /// `has_goal` is whether the assertion takes `to` and `goal`.
    pub const fn read(settings: &[Setting], has_goal: bool) -> Result<Self, Message> {
        let why = match collect(settings, has_goal) {
            Ok(Self { start: Some(_), plates: Some(_), .. }) => conflict("start", "plates"),
            Ok(Self { start: Some(_), from: Some(_), .. }) => conflict("start", "from"),
            Ok(Self { start: Some(_), pegs: Some(_), .. }) => conflict("start", "pegs"),
            Ok(Self { goal: Some(_), to: Some(_), .. }) => conflict("goal", "to"),
            Ok(Self { start: None, plates: None, .. }) => message!("`plates` is missing"),
            Ok(options) => return Ok(options),
            Err(why) => why,
        };
        Err(message!(
            "{}: the options are `plates`, `from` and `pegs`, or `start` in their place; {}`rules`; and `names`",
            why,
            if has_goal { "`to`, or `goal` in its place; " } else { "" }
        ))
    }

    /// The rules are not checked here, so that the verdict can name a move that they forbid.
    pub const fn puzzle(&self) -> Result<Puzzle, Message> {
        let rules = or(self.rules, Rules::Classic);
        let names = or(self.names, PegNames::FromZero);
        let (start, from) = match self.start {
            Some(start) => (const_try!(worded(start)), None),
            None => {
                let plates =
                    const_try!(number(self.plates, 0).in_range("plate count", 0, MAX_PLATES));
                let pegs = const_try!(number(self.pegs, 3).in_range("peg count", 1, MAX_PEGS));
                let from = const_try!(checked_peg(number(self.from, names.first()), pegs, names));
                (const_try!(worded(names.tower(plates, from, pegs))), Some(from))
            }
        };
        let puzzle = match self.goal {
            _ if !self.has_goal => Puzzle::new(start, start),
            Some(goal) => Puzzle::new(start, const_try!(worded(goal))),
            None => {
                let third_peg = names.first() + 2;
                let to = const_try!(checked_peg(number(self.to, third_peg), start.pegs(), names));
                Puzzle::onto(start, from, to, names)
            }
        };
        Ok(Puzzle { rules, names, ..const_try!(worded(puzzle)) })
    }
}

const fn repeated(name: &str) -> Message {
    message!("`{}` is repeated", name)
}

const fn unknown(name: &str) -> Message {
    message!("`{}` is unknown to this assertion", shortened(name))
}

const fn conflict(name: &str, other: &str) -> Message {
    message!("`{}` conflicts with `{}`", name, other)
}

const fn or<T: Copy>(given: Option<T>, default: T) -> T {
    if let Some(given) = given { given } else { default }
}

const fn number(given: Option<Unchecked>, default: u8) -> Unchecked {
    or(given, Unchecked::new(default as u128))
}

/// `peg`, if it is one of `pegs` pegs when counted as `names` counts.
const fn checked_peg(peg: Unchecked, pegs: u8, names: PegNames) -> Result<u8, Message> {
    let first = names.first();
    peg.in_range("peg", first, first + pegs - 1)
}
