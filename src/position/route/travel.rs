//! The shortest route between two positions: a second lesson in trait recursion.
//!
//! Look at the largest plate, `n`. If it is where it belongs, forget it. If not, it crosses once or
//! twice, whichever is shorter. Either way, the upper plates first gather into a tower, out of its
//! way, and last scatter from one. Below, `here` and `goal` are where those upper plates are.
//!
//! ```text
//! once  = gather(here, rem) ++ [move(n, from, to)]  ++ scatter(goal, rem)
//! twice = gather(here, to)  ++ [move(n, from, rem)] ++ carry(n - 1, to, from, rem)
//!                           ++ [move(n, rem, to)]   ++ scatter(goal, from)
//! ```
//!
//! To gather, look at the largest plate again. If it is on the wrong peg, it crosses once.
//! Scattering is the same, backwards.
//!
//! Here a pair of impls makes an `if`. One names `Peg` twice, so it matches only equal pegs. The
//! other asks for `(From, To): Third`, which holds only for unequal ones, and gives `rem`.
//!
//! The whole file is the lesson. Its guards are in `mod.rs`.

use typenum::{IsLessOrEqual, LeEq, Len, Length};

use super::layers::Layer;
use crate::list::cons::{Cons, Nil};
use crate::list::join::{Join, Joined};
use crate::machinery::numbers::{Condition, If, Natural, Previous};
use crate::move_tower::{Carried, Carry};
use crate::moves::Move;
use crate::tower::Third;

type Rem<From, To> = <(From, To) as Third>::Output;

/// The shortest route from the layers `Self` to the layers `Goal`.
pub trait Travel<Goal> {
    type Output;
}

pub type Travelled<Here, Goal> = <Here as Travel<Goal>>::Output;

/// `travel([], []) = []`
impl Travel<Nil> for Nil {
    type Output = Nil;
}

/// `travel(n on peg, n on peg) = travel(here, goal)`
impl<N, Peg, Here: Travel<Goal>, Goal> Travel<Layer<N, Peg, Goal>> for Layer<N, Peg, Here> {
    type Output = Travelled<Here, Goal>;
}

/// `travel(n on from, n on to) = shorter(once, twice)`
impl<N, From, To, Here, Goal> Travel<Layer<N, To, Goal>> for Layer<N, From, Here>
where
    (From, To): Third,
    // Both routes can be built.
    N: CrossOnce<From, To, Here, Goal> + CrossTwice<From, To, Here, Goal>,
    // The rest is what `Shorter` needs. `twice` has a length...
    Twice<N, From, To, Here, Goal>: Len,
    // ...and so has `once`. That length, the first `Output`, can be compared with the other. The
    // comparison, the second `Output`, is a bit that `If` can branch on. A trait that bundled these
    // would take two more levels of depth on the next solver.
    Once<N, From, To, Here, Goal>:
        Len<Output: IsLessOrEqual<Length<Twice<N, From, To, Here, Goal>>, Output: Condition>>,
{
    type Output = Shorter<Once<N, From, To, Here, Goal>, Twice<N, From, To, Here, Goal>>;
}

/// The route on which plate `Self` crosses once.
pub trait CrossOnce<From, To, Here, Goal> {
    type Output;
}

type Once<N, From, To, Here, Goal> = <N as CrossOnce<From, To, Here, Goal>>::Output;

/// `once = gather(here, rem) ++ [move(n, from, to)] ++ scatter(goal, rem)`
impl<N, From, To, Here, Goal> CrossOnce<From, To, Here, Goal> for N
where
    (From, To): Third,
    Here: Gather<Rem<From, To>>,
    Goal: Scatter<Rem<From, To>>,
    Here::Output: Join<Cons<Move<N, From, To>, Goal::Output>>,
{
    type Output = Joined<Here::Output, Cons<Move<N, From, To>, Goal::Output>>;
}

/// The route on which plate `Self` crosses twice.
pub trait CrossTwice<From, To, Here, Goal> {
    type Output;
}

type Twice<N, From, To, Here, Goal> = <N as CrossTwice<From, To, Here, Goal>>::Output;

/// `twice = gather(here, to) ++ [move(n, from, rem)] ++ onward`, as at the top of this file.
impl<N: Natural, From, To, Here, Goal> CrossTwice<From, To, Here, Goal> for N
where
    (From, To): Third,
    Here: Gather<To>,
    Goal: Scatter<From>,
    Previous<N>: Carry<To, From, Rem<From, To>>,
    MakeWay<N, From, To>: Join<Cons<Move<N, Rem<From, To>, To>, Goal::Output>>,
    Here::Output: Join<Cons<Move<N, From, Rem<From, To>>, Onward<N, From, To, Goal::Output>>>,
{
    type Output =
        Joined<Here::Output, Cons<Move<N, From, Rem<From, To>>, Onward<N, From, To, Goal::Output>>>;
}

/// With plate `N` on the remaining peg, the upper plates leave `To` for `From`...
type MakeWay<N, From, To> = Carried<Previous<N>, To, From, Rem<From, To>>;

/// ...so that it can go on to `To`, and they can scatter.
type Onward<N, From, To, Scattering> =
    Joined<MakeWay<N, From, To>, Cons<Move<N, Rem<From, To>, To>, Scattering>>;

/// The moves that bring the layers `Self` into a tower on peg `To`.
pub trait Gather<To> {
    type Output;
}

/// `gather([], to) = []`
impl<To> Gather<To> for Nil {
    type Output = Nil;
}

/// `gather(n on to, to) = gather(upper, to)`
impl<N, Peg, Upper: Gather<Peg>> Gather<Peg> for Layer<N, Peg, Upper> {
    type Output = Upper::Output;
}

/// ```text
/// gather(n on from, to) = gather(upper, rem) ++ [move(n, from, to)] ++ carry(n - 1, rem, to, from)
/// ```
impl<N: Natural, From, To, Upper> Gather<To> for Layer<N, From, Upper>
where
    (From, To): Third,
    Upper: Gather<Rem<From, To>>,
    Previous<N>: Carry<Rem<From, To>, To, From>,
    Upper::Output: Join<Cons<Move<N, From, To>, Back<N, From, To>>>,
{
    type Output = Joined<Upper::Output, Cons<Move<N, From, To>, Back<N, From, To>>>;
}

/// The moves that spread a tower on peg `From` into the layers `Self`.
pub trait Scatter<From> {
    type Output;
}

/// `scatter([], from) = []`
impl<From> Scatter<From> for Nil {
    type Output = Nil;
}

/// `scatter(n on from, from) = scatter(upper, from)`
impl<N, Peg, Upper: Scatter<Peg>> Scatter<Peg> for Layer<N, Peg, Upper> {
    type Output = Upper::Output;
}

/// ```text
/// scatter(n on to, from) = carry(n - 1, from, rem, to) ++ [move(n, from, to)]
///                       ++ scatter(upper, rem)
/// ```
impl<N: Natural, From, To, Upper> Scatter<From> for Layer<N, To, Upper>
where
    (From, To): Third,
    Upper: Scatter<Rem<From, To>>,
    Previous<N>: Carry<From, Rem<From, To>, To>,
    Away<N, From, To>: Join<Cons<Move<N, From, To>, Upper::Output>>,
{
    type Output = Joined<Away<N, From, To>, Cons<Move<N, From, To>, Upper::Output>>;
}

/// As in `move_tower.rs`: the plates above plate `N` go to the remaining peg...
type Away<N, From, To> = Carried<Previous<N>, From, Rem<From, To>, To>;

/// ...and come back on top of it.
type Back<N, From, To> = Carried<Previous<N>, Rem<From, To>, To, From>;

/// The shorter of two lists. On a tie, `List`.
type Shorter<List, Other> = If<LeEq<Length<List>, Length<Other>>, List, Other>;
