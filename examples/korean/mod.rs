//! The Korean lines that `counts`, `lettered_moves` and `lettered_boards` print.

#![allow(dead_code, reason = "`counts` prints no moves")]

use type_hanoi::prelude::*;

/// "Moves to carry a tower of `plates` plates: `moves`".
pub fn count(plates: u8, moves: u128) -> String {
    format!("원반 {plates}개 하노이탑 운반 횟수 : {moves}")
}

/// "Move plate 1 from A to B".
pub fn lettered(step: Step) -> String {
    let [from, to] = [step.from, step.to].map(|peg| char::from(b'A' + peg));
    format!("{}번 원반을 {from}에서 {to}로 이동", step.plate)
}
