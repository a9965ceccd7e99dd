//! A tower that is named but not written out: its height, its pegs, and its plates as a stack.

mod height;
mod spare;
mod stack;

pub use height::{Height, MaxHeight, MoveCount};
pub use spare::{Spare, SparePeg, Third, WithThreePegs};
pub use stack::{Stack, TopPlate};

use typenum::{Len, U0, U1, U2, Unsigned};

use crate::machinery::guards::{Answer, GivesUnsigned, OneOfOurs, Ready, plan};
use crate::machinery::marker::{Holds, common_traits};
use crate::machinery::numbers::Number;
use crate::machinery::sealed::Sealed;
use crate::moves::{Audited, Sequence};
use crate::values::message::{Message, message, require};
use crate::values::{MAX_PLATES, Steps, Transfer, Unchecked, const_try, worded};

/// The public `Tower`, apart from the struct, which has the same name.
pub mod alias {
    use typenum::{U0, U2};

    use super::Spare;

    /// The same moves as [`MoveTower`](crate::MoveTower), for up to 64 plates, never written out.
    ///
    /// It is a [`Sequence`](crate::Sequence), with [`typenum::Len`], [`At`](crate::At) and
    /// [`Table`](crate::Table), and the assertions take it. It is not a list, so it can't be
    /// joined, folded or played.
    ///
    /// ```
    /// use type_hanoi::prelude::*;
    ///
    /// assert_moves_eq!(Tower<U5>, MoveTower<U5>);
    /// assert_solves!(Tower<U64>, plates = 64);
    /// assert_eq!(Tower::<U64>::STEPS.get(1), Some(Step { plate: 2, from: 0, to: 2 }));
    /// ```
    pub type Tower<N, From = U0, To = U2, Rem = Spare<From, To>> = super::Tower<N, From, To, Rem>;
}

/// A solution that is named but not written out.
///
/// rustc leaves a parameter out of an error only if it is spelled like its default. So `Rem`
/// defaults to a plain `U1` here, and only the public alias works out the spare peg.
pub struct Tower<N, From = U0, To = U2, Rem = U1>(Holds<(N, From, To, Rem)>);

common_traits!(Tower<N, From, To, Rem>);
impl<T, N, From, To, Rem> OneOfOurs<Tower<N, From, To, Rem>> for T {}

#[diagnostic::do_not_recommend]
impl<N, From, To, Rem> Sequence for Tower<N, From, To, Rem>
where
    Self: OfNumbers,
{
    // The limits are checked by a panic, which can say "65 plates". As an unmet bound, they would
    // make `Tower::<U65>::LEN` a "no such item" error that spells 65 out in binary.
    const STEPS: Steps = require(check(Self::NUMBERS));
    const __AUDITED: Result<Audited, Message> = match check(Self::NUMBERS) {
        Ok(steps) => Ok(Audited::Steps(steps)),
        Err(why) => Err(why),
    };
    const SEALED: Sealed = Sealed;
}

/// One bound on the whole tower: only then does rustc show our message for `Tower::<P3>::LEN`.
#[diagnostic::on_unimplemented(
    message = "a `Tower`'s height and pegs must be typenum unsigned integers",
    label = "not known to be a tower",
    note = "write one such as `U3`; in generic code, add `N: Height`, and `Unsigned` for a peg"
)]
pub trait OfNumbers {
    /// The height, and the pegs from, to and remaining.
    const NUMBERS: [u128; 4];
}

#[diagnostic::do_not_recommend]
impl<N: Unsigned, From: Unsigned, To: Unsigned, Rem: Unsigned> OfNumbers
    for Tower<N, From, To, Rem>
{
    const NUMBERS: [u128; 4] = [N::U128, From::U128, To::U128, Rem::U128];
}

const fn check([plates, from, to, rem]: [u128; 4]) -> Result<Steps, Message> {
    if plates > MaxHeight::U128 {
        return Err(message!(
            "{} plates are too many: a `Tower` has at most {}, and the function `solve` takes up to {}",
            plates,
            MaxHeight::U8,
            MAX_PLATES
        ));
    }
    let from = const_try!(Unchecked::new(from).peg());
    let to = const_try!(Unchecked::new(to).peg());
    let rem = const_try!(Unchecked::new(rem).peg());
    Ok(Steps::tower(const_try!(worded(Transfer::new(plates as u8, from, to, rem)))))
}

impl<N: Height, From, To, Rem> Len for Tower<N, From, To, Rem>
where
    (From, To, Rem): counting::Passes<MoveCount<N>>,
{
    type Output = Answer<<(From, To, Rem) as counting::Plan<MoveCount<N>>>::Job>;

    fn len(&self) -> Self::Output {
        Default::default()
    }
}

plan! {
    #[diagnostic::on_unimplemented(
        message = "a `Tower`'s `Length` needs pegs that are typenum unsigned integers, or in generic code the bound `Len`",
        label = "not known to be three pegs",
        note = "for generic pegs, add `where Tower<N, From, To, Rem>: Len`"
    )]
    mod counting<Count>, Job: GivesUnsigned,
    Self: Sized
}

impl<Count, From: Number, To: Number, Rem: Number> counting::Plan<Count> for (From, To, Rem) {
    type Job = WithThreePegs<From, To, Rem, Ready<Count>>;
}
