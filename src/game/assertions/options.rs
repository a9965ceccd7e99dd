//! An assertion's options: from its settings to a puzzle, or to what is wrong with them.

#![allow(missing_docs, reason = "reachable only through `__private`")]

use crate::game::judge::{Puzzle, Rules};
use crate::values::message::{Message, Phrase, message, shortened};
use crate::values::{
    Board, MAX_PEGS, MAX_PLATES, PegNames, PuzzleError, Unchecked, const_try, worded,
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

    /// With no goal, it is a round trip.
    pub const fn puzzle(&self) -> Result<Puzzle, Message> {
        let start = const_try!(self.start());
        let goal = if self.has_goal { const_try!(self.goal(&start)) } else { start };
        let puzzle = const_try!(worded(Puzzle::of_boards(start, goal, self.names())));
        let is_a_round_trip_on_purpose = self.start.is_some() && self.goal.is_some();
        if self.has_goal && start.equals(&goal) && start.plates() > 0 && !is_a_round_trip_on_purpose
        {
            return Err(self.nothing_to_solve());
        }
        worded(puzzle.with_rules(or(self.rules, Rules::Classic)))
    }

    const fn names(&self) -> PegNames {
        or(self.names, PegNames::FromZero)
    }

    const fn start(&self) -> Result<Board, Message> {
        if let Some(start) = self.start {
            return self.given_board(start, "start");
        }
        let plates = const_try!(number(self.plates, 0).in_range("plate count", 0, MAX_PLATES));
        let pegs = const_try!(number(self.pegs, 3).in_range("peg count", 1, MAX_PEGS));
        worded(self.names().tower(plates, const_try!(self.peg(self.from, 0, pegs)), pegs))
    }

    const fn goal(&self, start: &Board) -> Result<Board, Message> {
        if let Some(goal) = self.goal {
            return self.given_board(goal, "goal");
        }
        let (names, pegs) = (self.names(), start.pegs());
        let to = const_try!(self.peg(self.to, 2, pegs));
        if self.start.is_none() && to == const_try!(self.peg(self.from, 0, pegs)) {
            return worded(Err(PuzzleError::AlreadyThere { peg: to, names }));
        }
        worded(names.tower(start.plates(), to, pegs))
    }

    /// `from` or `to`, as the author counts. The `default` is a board's peg.
    const fn peg(&self, given: Option<Unchecked>, default: u8, pegs: u8) -> Result<u8, Message> {
        let first = self.names().first();
        number(given, first + default).in_range("peg", first, first + pegs - 1)
    }

    /// `start` or `goal`. Whoever counts from 1 and writes `Board::new(3, 1)` may mean either of
    /// two pegs, so they must say which.
    const fn given_board(
        &self,
        given: Result<Board, PuzzleError>,
        option: &str,
    ) -> Result<Board, Message> {
        let board = const_try!(worded(given));
        let (Some(peg), PegNames::FromOne) = (board.tower_peg(), self.names()) else {
            return Ok(board);
        };
        let instead: Phrase = match (option.as_bytes(), board.pegs()) {
            (b"goal", _) => message!("to = {}", peg + 1),
            (_, 3) => message!("plates = {}, from = {}", board.plates(), peg + 1),
            (_, pegs) => {
                message!("plates = {}, from = {}, pegs = {}", board.plates(), peg + 1, pegs)
            }
        };
        Err(message!(
            "under `FromOne`, `{}` can't be a whole tower, as a board counts its pegs from 0: this one's peg {} is your peg {}. If you mean that peg, write `{}` in its place",
            option,
            peg,
            peg + 1,
            instead
        ))
    }

    const fn nothing_to_solve(&self) -> Message {
        message!(
            "the start is the goal, so an empty answer would pass: {} and {} put every plate in the same place. Change one, or for a round trip give both `start` and `goal`",
            if self.start.is_some() {
                "`start`"
            } else if self.from.is_some() {
                "`from`"
            } else {
                "the default `from`"
            },
            if self.goal.is_some() {
                "`goal`"
            } else if self.to.is_some() {
                "`to`"
            } else {
                "the default `to`"
            }
        )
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
