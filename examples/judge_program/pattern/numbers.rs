//! Where a number in a line ends, and the patterns that would leave that in doubt.

use super::{Pattern, Pegs, Piece};

pub fn read_number(line: &[u8]) -> Option<(u64, &[u8])> {
    let (digits, rest) = line.split_at(line.iter().take_while(|it| it.is_ascii_digit()).count());
    Some((str::from_utf8(digits).ok()?.parse().ok()?, rest))
}

impl Pattern {
    /// A number takes all the digits that it finds, so none may follow it.
    pub(super) fn check_numbers_end(&self, pegs: &Pegs) -> Result<(), String> {
        let may_be_a_digit = |piece: &Piece| match piece {
            Piece::Byte(byte) => byte.is_ascii_digit(),
            Piece::Space => false,
            Piece::Peg(_) => {
                pegs.iter().any(|peg| peg.text.starts_with(|c: char| c.is_ascii_digit()))
            }
            Piece::Number(_) => true,
        };
        for pair in self.pieces.windows(2) {
            if let [Piece::Number(field), next] = pair
                && may_be_a_digit(next)
            {
                let name = field.name();
                return Err(format!(
                    "has digits right after {name}, so there is no telling where it ends"
                ));
            }
        }
        Ok(())
    }
}
