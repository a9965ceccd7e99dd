//! The shortest route between two positions: a second lesson in trait recursion.
//!
//! Look at the largest plate. If it is where it belongs, forget it. If not, it crosses once or
//! twice. Either way, the upper plates first gather into a tower, and last scatter from one:
//!
//! ```text
//! once  = gather(here, rem) ++ [move(n, from, to)]  ++ scatter(goal, rem)
//! twice = gather(here, to)  ++ [move(n, from, rem)] ++ tower(n - 1, to, from)
//!                           ++ [move(n, rem, to)]   ++ scatter(goal, from)
//! ```
//!
//! Here a pair of impls makes an `if`. One names `Peg` twice, so it matches only equal pegs. The
//! other asks for `Third<From, To>`, which exists only for unequal ones.

use typenum::{Len, Length};

use super::layers::Layer;
use crate::guards::{Answer, Below, Eval};
use crate::metafunctions::spare::Third;
use crate::metafunctions::{Join, Joined, MoveTower, Solve};
use crate::types::{Cons, Holds, Move, Natural, Nil, Previous};

type Rem<From, To> = Answer<Third<From, To>>;

/// The shortest route from the layers `Self` to the layers `Goal`.
pub trait Travel<Goal> {
    type Output;
}

pub type Travelled<Here, Goal> = <Here as Travel<Goal>>::Output;

impl Travel<Nil> for Nil {
    type Output = Nil;
}

impl<N, Peg, Here: Travel<Goal>, Goal> Travel<Layer<N, Peg, Goal>> for Layer<N, Peg, Here> {
    type Output = Travelled<Here, Goal>;
}

impl<N, From, To, Here, Goal> Travel<Layer<N, To, Goal>> for Layer<N, From, Here>
where
    Third<From, To>: Eval,
    Once<N, From, To, Rem<From, To>, Here, Goal>: Eval<Output: Len<Output: Natural>>,
    Twice<N, From, To, Rem<From, To>, Here, Goal>: Eval<Output: Len<Output: Natural>>,
{
    type Output = Shorter<
        Answer<Once<N, From, To, Rem<From, To>, Here, Goal>>,
        Answer<Twice<N, From, To, Rem<From, To>, Here, Goal>>,
    >;
}

/// On a tie, `First`.
type Shorter<First, Second> = Below<Length<Second>, Length<First>, First, Second>;

pub struct Once<N, From, To, Rem, Here, Goal>(Holds<(N, From, To, Rem, Here, Goal)>);

impl<N, From, To, Rem, Here: Gather<Rem>, Goal: Scatter<Rem>> Eval
    for Once<N, From, To, Rem, Here, Goal>
where
    Here::Output: Join<Cons<Move<N, From, To>, Goal::Output>>,
{
    type Output = Joined<Here::Output, Cons<Move<N, From, To>, Goal::Output>>;
}

pub struct Twice<N, From, To, Rem, Here, Goal>(Holds<(N, From, To, Rem, Here, Goal)>);

impl<N: Natural, From, To, Rem, Here: Gather<To>, Goal: Scatter<From>> Eval
    for Twice<N, From, To, Rem, Here, Goal>
where
    Previous<N>: Solve<To, From, Rem>,
    MoveTower<Previous<N>, To, From, Rem>: Join<Cons<Move<N, Rem, To>, Goal::Output>>,
    Here::Output: Join<Cons<Move<N, From, Rem>, MakeWayThen<N, Rem, To, From, Goal::Output>>>,
{
    type Output =
        Joined<Here::Output, Cons<Move<N, From, Rem>, MakeWayThen<N, Rem, To, From, Goal::Output>>>;
}

/// The tower on `To` makes way to `Rem`, plate `N` crosses, and `Later` follows.
type MakeWayThen<N, From, To, Rem, Later> =
    Joined<MoveTower<Previous<N>, To, Rem, From>, Cons<Move<N, From, To>, Later>>;

/// The moves that bring the layers `Self` into a tower on peg `Onto`.
pub trait Gather<Onto> {
    type Output;
}

impl<Onto> Gather<Onto> for Nil {
    type Output = Nil;
}

impl<N, Peg, Upper: Gather<Peg>> Gather<Peg> for Layer<N, Peg, Upper> {
    type Output = Upper::Output;
}

/// The upper plates gather out of the way, plate `N` crosses, and they follow as a tower.
impl<N: Natural, From, To, Upper> Gather<To> for Layer<N, From, Upper>
where
    Third<From, To>: Eval,
    Upper: Gather<Rem<From, To>>,
    Previous<N>: Solve<Rem<From, To>, To, From>,
    Upper::Output: Join<Cons<Move<N, From, To>, MoveTower<Previous<N>, Rem<From, To>, To, From>>>,
{
    type Output = Joined<
        Upper::Output,
        Cons<Move<N, From, To>, MoveTower<Previous<N>, Rem<From, To>, To, From>>,
    >;
}

/// The moves that spread a tower on peg `From` into the layers `Self`: gathering, backwards.
pub trait Scatter<From> {
    type Output;
}

impl<From> Scatter<From> for Nil {
    type Output = Nil;
}

impl<N, Peg, Upper: Scatter<Peg>> Scatter<Peg> for Layer<N, Peg, Upper> {
    type Output = Upper::Output;
}

/// The upper plates make way as a tower, plate `N` crosses, and they scatter from there.
impl<N: Natural, From, To, Upper> Scatter<From> for Layer<N, To, Upper>
where
    Third<From, To>: Eval,
    Upper: Scatter<Rem<From, To>>,
    Previous<N>: Solve<From, Rem<From, To>, To>,
    MoveTower<Previous<N>, From, Rem<From, To>, To>: Join<Cons<Move<N, From, To>, Upper::Output>>,
{
    type Output = Joined<
        MoveTower<Previous<N>, From, Rem<From, To>, To>,
        Cons<Move<N, From, To>, Upper::Output>,
    >;
}
