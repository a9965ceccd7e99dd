//! A program's output, as its moves: the text before them, a line for each, and the text after.
//!
//! Every line must fit. A judge that skipped a line, or guessed at one, would pass wrong answers.

use type_hanoi::prelude::*;

use super::hiding::{TextLine, holds_moves, is_a_move};
use super::lines::{LONGEST_LINE, Lines, MOST_BLANK_LINES};
use super::text::quoted;
use crate::options::Options;
use crate::pattern::{Field, Pattern, Reading};

/// Why the moves stopped before the output did, by whose fault that is.
pub enum Fault {
    Program(String),
    Judge(String),
}

/// What to add to the judge's line, if the first move has 0 for `field`.
pub fn hint_to_leave_unchecked(field: Field) -> String {
    format!("; if the program counts from 0, write {{number}} in place of {}", field.name())
}

const NUMBER_REMEDY: &str = "give a --before or --after whose {number} can't take a move's digits";
const WORD_REMEDY: &str = "if that is no move too many, write {number} or plain text in place of the {word} that could hide it";

pub struct Answer<'a> {
    pub lines: Lines<'a>,
    options: &'a Options,
    fewest: u64,
    moves_have_a_word: bool,
    /// The lines of text that are still to come, and the number of moves so far.
    before: &'a [Pattern],
    after: &'a [Pattern],
    moves: u64,
    pub fault: Option<Fault>,
}

impl Iterator for Answer<'_> {
    type Item = WideHop;

    fn next(&mut self) -> Option<WideHop> {
        self.next_move().unwrap_or_else(|fault| {
            self.fault = Some(fault);
            None
        })
    }
}

impl<'a> Answer<'a> {
    pub fn new(output: &'a [u8], options: &'a Options, fewest: u64) -> Self {
        Self {
            lines: Lines::new(output),
            options,
            fewest,
            moves_have_a_word: options.moves.iter().any(|each| each.has(Field::Word)),
            before: &options.before,
            after: &options.after,
            moves: 0,
            fault: None,
        }
    }

    /// What to say if the output ends here, short of some text that it should have.
    pub fn missing_text(&self) -> Option<String> {
        let pattern = self.before.first().or(self.after.first())?;
        Some(format!("the output ends without {:?}", pattern.text))
    }

    fn next_move(&mut self) -> Result<Option<WideHop>, Fault> {
        let options = self.options;
        while self.lines.advance() {
            if self.lines.is_too_long() {
                let line = quoted(&self.lines.line);
                return Err(self.at_fault(format!("is over {LONGEST_LINE} bytes: {line}")));
            }

            let mut line = self.lines.line.trim_ascii();
            // `advance` stops at a blank line only if it is one too many.
            if line.is_empty() {
                let why = format!("is past the limit of {MOST_BLANK_LINES} blank lines in a row");
                return Err(self.at_fault(why));
            }
            if let [text, later @ ..] = self.before {
                let may_go_on = later.is_empty() && options.may_share_a_line;
                let (reading, rest) = (self.as_text(text, line, may_go_on))
                    .ok_or_else(|| self.misfit("is not the text before the moves", &[text]))?;
                // If moves are due and the rest is none, the answer fails, whatever the text hides.
                if rest.is_empty() || self.fewest == 0 || is_a_move(options, rest) {
                    let text_line = TextLine { options, text, line, rest, may_go_on };
                    self.check_hides_no_move(&text_line, later.is_empty())?;
                }
                self.check_numbers(&reading)?;
                (self.before, line) = (later, rest);
                if line.is_empty() {
                    continue;
                }
            }

            let is_past_the_moves = self.after.len() < options.after.len();
            let as_move = if is_past_the_moves { None } else { self.as_move(line)? };
            // A line such as `2 3` may fit both. It is a move until there are enough of those.
            if let [text, later @ ..] = self.after
                && (as_move.is_none() || self.moves >= self.fewest)
                && let Some((reading, rest)) = self.as_text(text, line, false)
            {
                let text_line = TextLine { options, text, line, rest, may_go_on: false };
                self.check_hides_no_move(&text_line, !is_past_the_moves)?;
                self.check_numbers(&reading)?;
                self.after = later;
                continue;
            }

            let Some(ref reading @ [Some(from), Some(to), plate, ..]) = as_move else {
                return Err(self.stray(is_past_the_moves));
            };
            if self.moves_have_a_word && holds_moves(options, line, 2) {
                return Err(self.no_verdict("one move or as two", WORD_REMEDY));
            }
            self.check_numbers(reading)?;
            self.moves += 1;
            return Ok(Some(plate.map_or((from, to).into(), |plate| (plate, from, to).into())));
        }
        Ok(None)
    }

    /// The numbers in a line of text, and the rest of the line, which must be empty unless it
    /// `may_go_on`. Text names no peg, so it fits in one way at most.
    fn as_text<'l>(
        &self,
        pattern: &Pattern,
        line: &'l [u8],
        may_go_on: bool,
    ) -> Option<(Reading, &'l [u8])> {
        let mut found = None;
        pattern.fit(line, &self.options.pegs, &mut |reading, rest| found = Some((*reading, rest)));
        found.filter(|(_, rest)| may_go_on || rest.is_empty())
    }

    /// All that the patterns make of a line. If two of them disagree, neither is chosen.
    fn as_move(&self, line: &[u8]) -> Result<Option<Reading>, Fault> {
        let (mut found, mut is_ambiguous) = (None::<Reading>, false);
        for pattern in &self.options.moves {
            pattern.fit(line, &self.options.pegs, &mut |reading, rest| match (&mut found, rest) {
                (None, []) => found = Some(*reading),
                (Some(earlier), []) => {
                    for (known, new) in earlier.iter_mut().zip(*reading) {
                        is_ambiguous |= known.zip(new).is_some_and(|(known, new)| known != new);
                        *known = known.or(new);
                    }
                }
                _ => {}
            });
        }
        if is_ambiguous {
            let remedy = "give --move and --pegs that leave one reading";
            return Err(self.no_verdict("two different moves", remedy));
        }
        Ok(found)
    }

    /// There is no verdict if a `{word}` could hide a move in any text, or a `{number}` in the text
    /// that is next to the moves.
    fn check_hides_no_move(&self, line: &TextLine, is_next_to_moves: bool) -> Result<(), Fault> {
        let remedy = if line.word_hides_a_move() || line.seam_hides_a_move() {
            WORD_REMEDY
        } else if is_next_to_moves && line.number_hides_a_move() {
            NUMBER_REMEDY
        } else {
            return Ok(());
        };
        Err(self.no_verdict(&format!("{:?} or as a move", line.text.text), remedy))
    }

    /// All but the plate, which is for the puzzle to check.
    fn check_numbers(&self, reading: &Reading) -> Result<(), Fault> {
        let check = |field: Field, right: u64| match reading[field as usize] {
            Some(given) if given != right => {
                let mut why =
                    format!("gives {given} for {}, but it should be {right}", field.name());
                if (field, given, right) == (Field::Step, 0, 1) {
                    why += &hint_to_leave_unchecked(field);
                }
                Err(self.at_fault(why))
            }
            _ => Ok(()),
        };
        check(Field::Step, self.moves + 1)?;
        check(Field::Plates, self.options.plates.into())?;
        check(Field::Count, self.fewest)
    }

    /// A line that is neither a move nor the next line of the text after the moves.
    fn stray(&self, is_past_the_moves: bool) -> Fault {
        match (is_past_the_moves, self.after.first()) {
            (true, None) => {
                let last = &self.options.after[self.options.after.len() - 1].text;
                self.at_fault(format!(
                    "is one too many: {}; the output should end with {last:?}",
                    quoted(&self.lines.line)
                ))
            }
            (true, Some(next)) => self.misfit("is not the text after the moves", &[next]),
            (false, after) => {
                let patterns = Vec::from_iter(self.options.moves.iter().chain(after));
                self.misfit("is no move", &patterns)
            }
        }
    }

    /// It quotes the whole line, even if the text before the moves took a part of it.
    fn misfit(&self, what: &str, patterns: &[&Pattern]) -> Fault {
        let listed = |patterns: &[&Pattern], between| {
            Vec::from_iter(patterns.iter().map(|it| format!("{:?}", it.text))).join(between)
        };
        let line = quoted(&self.lines.line);
        let mut why = format!("{what}: {line}; expected {}", listed(patterns, " or "));
        if patterns[0].has(Field::From) {
            why += &format!(", with pegs {}", listed(&self.options.pegs.each_ref(), ", "));
        }
        self.at_fault(why)
    }

    fn at_fault(&self, why: String) -> Fault {
        Fault::Program(format!("line {} {why}", self.lines.number))
    }

    fn no_verdict(&self, readings: &str, remedy: &str) -> Fault {
        let (number, line) = (self.lines.number, quoted(&self.lines.line));
        Fault::Judge(format!("line {number} can be read as {readings}: {line}; {remedy}"))
    }
}
