//! The solution left unexpanded: four numbers stand for all the moves.

use typenum::{Len, U0, U2, Unsigned};

use super::height::MAX_HEIGHT;
use super::{Height, MoveCount, Spare};
use crate::guards::{Answer, GivesUnsigned, Ready, ThreePegs};
use crate::reflect::Sequence;
use crate::sealed::Sealed;
use crate::types::{self, Natural};
use crate::values::message::{Message, message, narrow_peg, require, worded};
use crate::values::{MAX_PLATES, Steps, const_try, solve};

/// The same moves as [`MoveTower`](crate::MoveTower), for up to 64 plates, never written out.
///
/// It is a [`Sequence`], with [`typenum::Len`], [`At`](crate::At) and [`Table`](crate::Table), and
/// the assertions take it. It is not a list, so it can't be joined, folded or played.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// assert_moves_eq!(Tower<U5>, MoveTower<U5>);
/// assert_solves!(Tower<U64>, plates = 64);
/// assert_eq!(Tower::<U64>::STEPS.get(1), Some(Step { plate: 2, from: 0, to: 2 }));
/// ```
pub type Tower<N, From = U0, To = U2, Rem = Spare<From, To>> = types::Tower<N, From, To, Rem>;

#[diagnostic::do_not_recommend]
impl<N, From, To, Rem> Sequence for types::Tower<N, From, To, Rem>
where
    Self: OfNumbers,
{
    // An unmet bound would make `Tower::<U65>::LEN` a "no such item" error that spells out the
    // type. A panic can give the number instead.
    const STEPS: Steps = require(Self::CHECKED);
    const SEALED: Sealed = Sealed;
}

impl<N: Height, From: Natural, To: Natural, Rem: Natural> Len for types::Tower<N, From, To, Rem>
where
    ThreePegs<From, To, Rem, Ready<MoveCount<N>>>: GivesUnsigned,
{
    type Output = Answer<ThreePegs<From, To, Rem, Ready<MoveCount<N>>>>;

    fn len(&self) -> Self::Output {
        Default::default()
    }
}

/// One bound on the whole tower: only then does rustc show its message for `Tower::<P3>::LEN`.
#[diagnostic::on_unimplemented(
    message = "a `Tower`'s height and pegs must be typenum unsigned integers",
    label = "not a valid tower",
    note = "write one such as `U3`, from `type_hanoi::prelude`"
)]
pub trait OfNumbers {
    const CHECKED: Result<Steps, Message>;
}

#[diagnostic::do_not_recommend]
impl<N: Unsigned, From: Unsigned, To: Unsigned, Rem: Unsigned> OfNumbers
    for types::Tower<N, From, To, Rem>
{
    const CHECKED: Result<Steps, Message> = check(N::I128, From::I128, To::I128, Rem::I128);
}

const fn check(plates: i128, from: i128, to: i128, rem: i128) -> Result<Steps, Message> {
    if plates > MAX_HEIGHT as i128 {
        return Err(message!(
            plates,
            " plates are too many: a `Tower` has at most ",
            MAX_HEIGHT,
            ", and the function `solve` takes up to ",
            MAX_PLATES,
        ));
    }
    let (from, to, rem) =
        (const_try!(narrow_peg(from)), const_try!(narrow_peg(to)), const_try!(narrow_peg(rem)));
    worded(solve(plates as u8, from, to, rem))
}
