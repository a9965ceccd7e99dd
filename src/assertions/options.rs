//! An assertion's options: from its settings to a puzzle, or to what is wrong with them.

use super::arguments::Setting;
use crate::values::message::{Message, message, shortened};
use crate::values::{
    Board, MAX_PEGS, MAX_PLATES, PegNames, Puzzle, PuzzleError, Rules, Unchecked, const_try, worded,
};

/// The settings that were given, each once, and none in conflict with another.
#[derive(Clone, Copy)]
pub struct Options {
    plates: Option<Unchecked>,
    from: Option<Unchecked>,
    to: Option<Unchecked>,
    pegs: Option<Unchecked>,
    rules: Option<Rules>,
    names: Option<PegNames>,
    start: Option<Result<Board, PuzzleError>>,
    goal: Option<Result<Board, PuzzleError>>,
}

impl Options {
    /// `has_goal` is whether the assertion takes `to` and `goal`.
    pub const fn read(settings: &[Setting], has_goal: bool) -> Result<Self, Message> {
        match Self::collect(settings, has_goal) {
            Ok(options) => Ok(options),
            Err(why) => Err(message!(
                "{}: the options are `plates`, `from` and `pegs`, or `start` in their place; {}`rules`; and `names`",
                why,
                if has_goal { "`to`, or `goal` in its place; " } else { "" }
            )),
        }
    }

    const fn collect(mut settings: &[Setting], has_goal: bool) -> Result<Self, Message> {
        let mut all = Self {
            plates: None,
            from: None,
            to: None,
            pegs: None,
            rules: None,
            names: None,
            start: None,
            goal: None,
        };
        while let [setting, ref later @ ..] = *settings {
            const_try!(match setting {
                Setting::Plates(value) => set(&mut all.plates, "plates", value),
                Setting::From(value) => set(&mut all.from, "from", value),
                Setting::Pegs(value) => set(&mut all.pegs, "pegs", value),
                Setting::Rules(value) => set(&mut all.rules, "rules", value),
                Setting::Names(value) => set(&mut all.names, "names", value),
                Setting::Start(value) => set(&mut all.start, "start", value),
                Setting::To(value) if has_goal => set(&mut all.to, "to", value),
                Setting::Goal(value) if has_goal => set(&mut all.goal, "goal", value),
                Setting::To(_) => Err(unknown("to")),
                Setting::Goal(_) => Err(unknown("goal")),
                Setting::Unknown(name) => Err(unknown(name)),
            });
            settings = later;
        }
        match all {
            Self { start: Some(_), plates: Some(_), .. } => Err(conflict("start", "plates")),
            Self { start: Some(_), from: Some(_), .. } => Err(conflict("start", "from")),
            Self { start: Some(_), pegs: Some(_), .. } => Err(conflict("start", "pegs")),
            Self { goal: Some(_), to: Some(_), .. } => Err(conflict("goal", "to")),
            Self { start: None, plates: None, .. } => Err(message!("`plates` is missing")),
            _ => Ok(all),
        }
    }

    /// The rules are not checked here, so that the verdict can name a move that they forbid.
    pub const fn puzzle(&self, has_goal: bool) -> Result<Puzzle, Message> {
        let rules = or(self.rules, Rules::Classic);
        let names = or(self.names, PegNames::FromZero);
        let (start, from) = match self.start {
            Some(start) => (const_try!(worded(start)), None),
            None => {
                let plates =
                    const_try!(number(self.plates, 0).in_range("plate count", 0, MAX_PLATES));
                let pegs = const_try!(number(self.pegs, 3).in_range("peg count", 1, MAX_PEGS));
                let from = const_try!(peg(self.from, 0, pegs, names));
                (const_try!(worded(Board::with_pegs(plates, from, pegs))), Some(from))
            }
        };
        let (goal, goal_peg) = match self.goal {
            _ if !has_goal => (Ok(start), None),
            Some(goal) => (goal, None),
            None => match const_try!(peg(self.to, 2, start.pegs(), names)) {
                to if matches!(from, Some(from) if from == to) => {
                    (Err(PuzzleError::AlreadyThere { peg: to + names.first(), names }), None)
                }
                to => (Board::with_pegs(start.plates(), to, start.pegs()), Some(to)),
            },
        };
        let puzzle = const_try!(worded(Puzzle::new(start, const_try!(worded(goal)))));
        Ok(Puzzle { goal_peg, rules, names, ..puzzle })
    }
}

const fn set<T: Copy>(option: &mut Option<T>, name: &str, value: T) -> Result<(), Message> {
    match option.replace(value) {
        None => Ok(()),
        Some(_) => Err(message!("`{}` is repeated", name)),
    }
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

/// The peg that was given in the user's `names`, or else `default`, as a board counts it.
const fn peg(
    given: Option<Unchecked>,
    default: u8,
    pegs: u8,
    names: PegNames,
) -> Result<u8, Message> {
    let first = names.first();
    Ok(const_try!(number(given, first + default).in_range("peg", first, first + pegs - 1)) - first)
}
