//! Machinery: skip it if you came for the recursions. These are the words of every refusal.
//!
//! `#[diagnostic::on_unimplemented]` gives a trait one message. So each refusal is a job that asks
//! for a trait of its own, which nothing implements. A refusal holds none of the user's types, and
//! numbers only as literals, so rustc has nothing long to print.

use super::job::Eval;
use crate::machinery::marker::Holds;
use crate::machinery::numbers::Literal;

/// What rustc names as lacking the rule's trait.
pub struct YourInput;

macro_rules! refusals {
    ($(
        $Refusal:ident $(<$($N:ident),+>)? breaks $Rule:ident:
        $message:literal, $label:literal, $remedy:literal;
    )+) => {$(
        // `Input` is always `YourInput`. Written out in the impl below, that bound would be seen to
        // be false, and this crate would not compile.
        pub struct $Refusal<$($($N,)+)? Input = YourInput>(Holds<($($($N,)+)? Input,)>);

        #[diagnostic::on_unimplemented(message = $message, label = $label, note = $remedy)]
        pub trait $Rule<$($(const $N: u8),+)?> {
            /// With no impl, this stays unknown, so code that uses the answer adds no second error.
            type Unknown;
        }

        const _: () = {
            // With `Input: $Rule` asked for directly, the error would go on to quote this impl.
            // This way, rustc comes to the rule first through `Output`, as `gives!` explains.
            pub trait Allowed<$($(const $N: u8),+)?>: $Rule<$($($N),+)?> {}
            impl<$($(const $N: u8,)+)? T: $Rule<$($($N),+)?>> Allowed<$($($N),+)?> for T {}

            impl<$($(const $N: u8,)+)? Input> Eval for $Refusal<$($(Literal<$N>,)+)? Input>
            where
                Input: Allowed<$($($N),+)?>,
            {
                type Output = <Input as $Rule<$($($N),+)?>>::Unknown;
            }
        };
    )+};
}

refusals! {
    TooTallToList breaks FitsInAList:
        "too many plates: `MoveTower` writes out at most 12",
        "too tall for a list",
        "use `Tower`, which gives the same moves without a list, for up to 64 plates";
    TooLong breaks IsShortEnough:
        "the list is too long: the limit is 4,096 items",
        "too long for a list",
        "keep the items in several lists; if they are moves, you can use a `Tower`, or give an assertion an array in braces";
    TooLongToPlay breaks IsShortEnoughToPlay:
        "the list of moves is too long: the limit is 4,096 items",
        "too long for one game",
        "play it as several lists, as in `Played<Played<Here, First>, Second>`, or give it whole to an assertion, such as `assert_solves!`";
    TooTall breaks FitsInAType:
        "too many plates: a height must be from 0 to 64",
        "too tall for a type",
        "the function `solve` takes up to 128 plates";
    TooTallToRoute breaks FitsInARoute:
        "too many plates: `Route` takes at most 10",
        "too tall for a route",
        "`Board::route_to` takes up to 128 plates, from each position's `BOARD`";
    PlateCountsDiffer breaks SamePlateCount:
        "a route needs the same number of plates at both ends, but they differ",
        "no moves lead from one position to the other",
        "give both positions the same plates";
    EqualPegs breaks DifferentPegs:
        "the pegs must differ",
        "a peg is named more than once",
        "name them in the order from, to, such as `U0, U2`; a tower may add the remaining one, as in `U0, U2, U1`";
    NoSuchPeg breaks PegInRange:
        "a peg is out of range: it must be from 0 to 7",
        "no such peg",
        "pegs count from 0, and there are at most 8";
    NoSparePeg breaks LeavesOnePeg:
        "a peg is out of range: `Spare` takes pegs 0 to 2",
        "can't tell which peg is left",
        "for pegs up to 7, name the remaining peg too, as in `MoveTower<U3, U0, U5, U1>`";
    NoSuchPegInAPosition breaks PegOfAPosition:
        "no such peg: a position's pegs are 0 to 2",
        "a peg is out of range",
        "`assert_legal!`, `assert_solves!` and `Board` take up to 8 pegs";
    NoSuchPlate breaks PlateInRange:
        "a plate is out of range: it must be from 1 to 128",
        "no such plate",
        "plate 1 is the smallest";
    PastTheEnd breaks IndexInRange:
        "the index is out of range: it must be from 0 to the number of moves less one",
        "no move has this index",
        "indices count from 0, so the index must be below the sequence's `LEN`";
    NoSuchItem breaks IndexOfAnItem:
        "the index is out of range: it must be from 0 to the number of items less one",
        "no item has this index",
        "indices count from 0, so the index must be below the list's `typenum::Length`";
    NotWrittenOut breaks IsWrittenOut:
        "`Played` needs a list of moves or one `Move`, and a `Tower` is neither",
        "not a list",
        "a `Tower` is not written out: `MoveTower` is the same moves as a list";
    GoesNowhere<PLATE, PEG> breaks GoesSomewhere:
        "`plate-{PLATE}, ({PEG} => {PEG})` is illegal: it goes nowhere",
        "a move's two pegs must differ",
        "`assert_legal!` gives the move's number";
    EmptyPeg<PLATE, FROM, TO> breaks TakesAPlate:
        "`plate-{PLATE}, ({FROM} => {TO})` is illegal: the peg is empty",
        "peg {FROM} has no plate to take",
        "`assert_legal!` gives the move's number";
    NotOnTop<PLATE, FROM, TO, TOP> breaks TakesTheTopPlate:
        "`plate-{PLATE}, ({FROM} => {TO})` is illegal: another plate is on top",
        "peg {FROM} offers plate {TOP}, not plate {PLATE}",
        "`assert_legal!` gives the move's number";
    OntoSmaller<PLATE, FROM, TO, TOP> breaks LandsOnALargerPlate:
        "`plate-{PLATE}, ({FROM} => {TO})` is illegal: it would lie on a smaller plate: plate {PLATE} on plate {TOP}",
        "peg {TO} holds a smaller plate",
        "`assert_legal!` gives the move's number";
    NoTopPlate breaks HasATopPlate:
        "the peg is empty, so it has no `Top`",
        "no plate on this peg",
        "`Board::top` gives an `Option`, from the position's `BOARD`";
    Unfinished breaks EndsOnPeg:
        "the moves are legal, but the puzzle is not solved",
        "not every plate ends on the target peg",
        "`assert_solves!` tells where the plates are";
}
