//! Where a `{word}` in a line ends, and the patterns in which it could take what is not its own.

use super::search::matches;
use super::{Pattern, Pegs, Piece, after_some};

/// What follows the word at the start of `line`. `None` if there is no word.
pub fn after_word(line: &[u8]) -> Option<&[u8]> {
    after_some(line, |byte| !byte.is_ascii_whitespace())
}

/// Refuses a pattern in which a word could take the text of something else.
pub fn check_words_stand_apart(pattern: &Pattern, pegs: &Pegs) -> Result<(), String> {
    for pair in pattern.pieces.windows(2) {
        let why = match pair {
            [Piece::Word, Piece::Space] => continue,
            [Piece::Word, _] => {
                "has more text right after {word}, which takes all up to the next space"
            }
            [Piece::Peg(_) | Piece::Number(_), Piece::Word] => {
                "has {word} right after another field, so there is no telling where that ends"
            }
            _ => continue,
        };
        return Err(format!(
            "{why}; let one {{word}} stand for both, or if the other must be checked, write {{number}} or plain text in place of {{word}}"
        ));
    }
    match pegs.iter().find(|name| may_split(name, &pattern.pieces, pegs)) {
        Some(name) => Err(format!(
            "has a {{word}} that could take a part of the peg's name {:?}; write {{number}} or plain text in place of {{word}}",
            name.text
        )),
        None => Ok(()),
    }
}

/// Whether a peg's `name` can be read as a shorter name and a word. If the pegs are `post` and
/// `post b`, then `{to} {word}` fits `post b`.
fn may_split(name: &Pattern, pieces: &[Piece], pegs: &Pegs) -> bool {
    let parts = (2..=pieces.len()).flat_map(|length| pieces.windows(length));
    let mut from_peg_to_word = parts.filter(|part| {
        matches!(part, [Piece::Peg(_), .., Piece::Word] | [Piece::Word, .., Piece::Peg(_)])
    });
    from_peg_to_word.any(|part| matches(part, name.text.as_bytes(), pegs).next().is_some())
}
