//! One move of a sequence, by its index.

mod list;
mod tower;

use typenum::{Len, Length};

use crate::guards::refusals::PastTheEnd;
use crate::guards::{Answer, Below, promise};
use crate::reflect::Reflect;
use crate::sealed::Sealed;
use crate::types::{Holds, Natural};

/// A list or a [`Tower`](crate::Tower) that has a move at index `K`, counted from 0.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// fn second<S: At<U1>>() -> Step {
///     MoveAt::<S, U1>::STEP
/// }
/// assert_eq!(second::<MoveTower<U2>>(), Step { plate: 2, from: 0, to: 2 });
/// ```
#[diagnostic::on_unimplemented(
    message = "`MoveAt` needs a list of moves or a `Tower`, and an index below its length",
    note = "in generic code, bound the sequence by `At<K>`"
)]
pub trait At<K> {
    /// The [`Move`](crate::Move) at that index.
    type Output: Reflect;
    #[doc(hidden)]
    const SEALED: Sealed;
}

/// The [`Move`](crate::Move) at index `K` of `S`. A tower's comes from the bits of `K`, with no list built.
///
/// ```
/// use type_hanoi::prelude::*;
///
/// type Halfway = MoveAt<Tower<U64>, MoveCount<U63>>;
/// assert_eq!(Halfway::STEP, Step { plate: 64, from: 0, to: 2 });
/// ```
pub type MoveAt<S, K> = <S as At<K>>::Output;

#[doc(hidden)]
impl<S: Len<Output: Natural>, K: Natural> At<K> for S
where
    Job<S, K>: GivesMove,
{
    type Output = Answer<Job<S, K>>;
    const SEALED: Sealed = Sealed;
}

type Job<S, K> = Below<K, Length<S>, PastTheEnd, Find<S, K>>;

promise!(GivesMove: Reflect);

/// The job, for an index that is in range.
pub struct Find<S, K>(Holds<(S, K)>);
