//! An assertion's options: from its settings to a puzzle, or to what is wrong with them.

use super::arguments::Setting;
use crate::values::message::{Message, counted, message, shortened};
use crate::values::{Board, Integer, MAX_PEGS, MAX_PLATES, PuzzleError, Rules, const_try, worded};

/// The settings that were given, each once, and none in conflict with another.
#[derive(Clone, Copy)]
pub struct Options {
    plates: Option<Integer>,
    from: Option<Integer>,
    to: Option<Integer>,
    pegs: Option<Integer>,
    rules: Option<Rules>,
    start: Option<Result<Board, PuzzleError>>,
    goal: Option<Result<Board, PuzzleError>>,
}

/// Where the plates must end.
#[derive(Clone, Copy)]
pub enum Goal {
    Peg(u8),
    Board(Board),
}

impl Options {
    /// `has_goal` is whether the assertion takes `to` and `goal`.
    pub const fn read(settings: &[Setting], has_goal: bool) -> Result<Self, Message> {
        match Self::gather(settings, has_goal) {
            Ok(options) => Ok(options),
            Err(why) => Err(message!(
                "{}: the options are `plates`, `from` and `pegs`, or `start` in their place; {}and `rules`",
                why,
                if has_goal { "`to`, or `goal` in its place; " } else { "" }
            )),
        }
    }

    const fn gather(mut settings: &[Setting], has_goal: bool) -> Result<Self, Message> {
        let mut all = Self {
            plates: None,
            from: None,
            to: None,
            pegs: None,
            rules: None,
            start: None,
            goal: None,
        };
        while let [setting, ref later @ ..] = *settings {
            const_try!(match setting {
                Setting::Plates(value) => set(&mut all.plates, "plates", value),
                Setting::From(value) => set(&mut all.from, "from", value),
                Setting::Pegs(value) => set(&mut all.pegs, "pegs", value),
                Setting::Rules(value) => set(&mut all.rules, "rules", value),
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

    pub const fn start(&self) -> Result<Board, Message> {
        if let Some(start) = self.start {
            return worded(start);
        }
        let plates = const_try!(or(self.plates, 0).in_range("plate count", 0, MAX_PLATES));
        let pegs = const_try!(or(self.pegs, 3).in_range("peg count", 1, MAX_PEGS));
        let from = const_try!(or(self.from, 0).in_range("peg", 0, pegs - 1));
        worded(Board::with_pegs(plates, from, pegs))
    }

    pub const fn goal(&self, start: &Board) -> Result<Goal, Message> {
        if let Some(goal) = self.goal {
            let goal = const_try!(worded(goal));
            if goal.plates() != start.plates() || goal.pegs() != start.pegs() {
                let (start, goal) = (size(start), size(&goal));
                return Err(message!(
                    "the start and the goal differ: the start has {}, and the goal has {}; give both the same plates and pegs",
                    start,
                    goal
                ));
            }
            return Ok(Goal::Board(goal));
        }
        let last_peg = start.pegs() - 1;
        let to = const_try!(or(self.to, 2).in_range("peg", 0, last_peg));
        if self.start.is_none() && to == const_try!(or(self.from, 0).peg()) {
            return worded(Err(PuzzleError::AlreadyThere { peg: to }));
        }
        Ok(Goal::Peg(to))
    }

    pub const fn rules(&self) -> Rules {
        if let Some(rules) = self.rules { rules } else { Rules::Classic }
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

const fn or(number: Option<Integer>, default: u128) -> Integer {
    if let Some(number) = number { number } else { Integer::new(default) }
}

/// `3 plates on 4 pegs`.
const fn size(board: &Board) -> Message {
    message!(
        "{} on {}",
        counted(board.plates() as u128, "plate"),
        counted(board.pegs() as u128, "peg")
    )
}
