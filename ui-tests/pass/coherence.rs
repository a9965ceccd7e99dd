//! A blanket impl over any public trait can stand beside an impl for a type of the user's.

#![allow(dead_code)]

use type_hanoi::prelude::*;
use type_hanoi::typenum::{Len, Sum};

struct Mine;
struct Wrapper<T>(T);
struct Op;

type Step1 = Move<U1, U0, U2>;
type List1 = Cons<Step1, Nil>;

/// Each bound has `T` where the user's type goes.
macro_rules! none_is_met_by_a_user_s_type {
    ($T:ident; $($Type:ty: $Trait:path;)+) => {$(
        const _: () = {
            trait Theirs {}
            impl<$T> Theirs for $T where $Type: $Trait {}
            impl Theirs for Mine {}
            impl Theirs for &Mine {}
            impl Theirs for Box<Mine> {}
            impl<$T> Theirs for Wrapper<$T> {}
        };
    )+};
}

none_is_met_by_a_user_s_type! {
    T;
    T: Solve; U3: Solve<T, U2, U1>; U3: Solve<U0, T, U1>; U3: Solve<U0, U2, T>;
    T: Height;
    T: SparePeg; U0: SparePeg<T>;
    T: Sequence; T: Table; T: Len; T: Reflect; T: Position;
    T: Join<Nil>; Nil: Join<T>; T: JoinAll;
    T: Fold<Op, U0>; T: Map<Op>; T: Filter<Op>; T: Reverse;
    T: Combine<U0, U0>; T: Apply<U0>; T: AsHop;
    T: At<U0>; List1: At<T>; Tower<U3>: At<T>;
    T: Nth<U0>; List1: Nth<T>;
    T: Place<U0>; U3: Place<T>;
    T: Play<Step1>; T: Peek<U0>;
    T: SolutionFor<U3>; Nil: SolutionFor<T>; Nil: SolutionFor<U3, T>; Nil: SolutionFor<U3, U0, T>;

    // While it compares impls, rustc does not work out an alias such as `Start<U3>`.
    T: Reach<Start<U3>>; T: Play<MoveTower<U2>>; T: Fold<Op, Start<U3>>; T: Join<MoveTower<U2>>;
    T: At<Sum<U1, U1>>; T: SolutionFor<Sum<U1, U1>>; U3: Solve<U0, T, Sum<U1, U1>>;
}

struct Proof;

impl<List: SolutionFor<U3>> From<List> for Proof {
    fn from(_: List) -> Self {
        Self
    }
}

struct Game<State>(State);
struct Idle;

impl<Here: Play<Step1>> Game<Here> {
    fn go(self) -> &'static str {
        "playing"
    }
}

impl Game<Idle> {
    fn go(self) -> &'static str {
        "idle"
    }
}

trait WithPeg<Peg> {}
impl<N: Solve<U0, Peg, U1>, Peg> WithPeg<Peg> for N {}
impl WithPeg<Mine> for U3 {}

fn main() {
    let Proof = MoveTower::<U3>::default().into();
    assert_eq!([Game(Start::<U1>::default()).go(), Game(Idle).go()], ["playing", "idle"]);
}
