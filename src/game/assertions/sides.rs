//! What an assertion asks of a sequence before it reads it, so that an error can say which sequence
//! is at fault, and name a stray item.
//!
//! `Sequence` itself tests no item, as then a list that is only printed would pay for it.
//!
//! A trait has only one message. So each side of `assert_moves_eq!` has a module with traits of its
//! own, `left` and `right`, and the other assertions use `only`.

#![allow(missing_docs, reason = "reachable only through `__private`")]

use typewit::TypeEq;

use super::arguments::{Given, InBraces};
use crate::list::batch::{Regroup, TreeOf};
use crate::list::blame::{After, IfAllPass, item_test};
use crate::list::cons::{Cons, Nil};
use crate::machinery::guards::{Absent, GivesAny, Never, Ready, guarded};
use crate::machinery::sealed::Sealed;
use crate::moves::{Reflect, Sequence};
use crate::tower::Tower;

/// Writes one side's module, from its three messages.
macro_rules! side {
    (
        mod $side:ident {
            no_list: message = $no_list:literal,
            stray_item: message = $stray_item:literal,
            in_braces: message = $in_braces:literal,
        }
    ) => {
        pub mod $side {
            use super::*;

            /// `Moves` itself, once it is known to hold only moves.
            pub type Tested<Moves> = After<<Moves as HoldsMoves>::Output, Moves>;

            #[diagnostic::on_unimplemented(
                message = $no_list,
                label = "not known to be a list of moves or a `Tower`",
                note = "a sequence is a `Tower`, or a list of moves such as `MoveTower<U3>` or `moves![(1, 0 => 2)]`",
                note = "heights, plates and pegs are typenum unsigned integers, such as `U3`",
                note = "a list of your own needs `adopt!`, and moves of your own an impl of `AsHop`; values go in braces"
            )]
            pub trait HoldsMoves {
                /// `()`, once each item has passed.
                type Output;
                const SEALED: Sealed;
            }

            guarded! { HoldsMoves<> for Moves, ours: Moves, mod testing, Job: GivesAny }

            impl<Head, Tail> testing::Plan for (Cons<Head, Tail>,)
            where
                Cons<Head, Tail>: Regroup,
            {
                type Job = IfAllPass<TreeOf<Cons<Head, Tail>>, IsAMove, Ready<()>>;
            }

            impl testing::Plan for (Nil,) {
                type Job = Ready<()>;
            }

            impl<N, From, To, Rem> testing::Plan for (Tower<N, From, To, Rem>,)
            where
                Tower<N, From, To, Rem>: Sequence,
            {
                type Job = Ready<()>;
            }

            item_test! {
                #[diagnostic::on_unimplemented(
                    message = $stray_item,
                    label = "the list holds that item",
                    note = "`JoinedAll` flattens a list inside a list, by one level; first put each pair, or move of your own, in a `list![..]`",
                    note = "a move is a `Move` or a pair of pegs, in typenum unsigned integers such as `U3`, or a type of yours with an impl of `AsHop`; `Mapped` turns other tuples into moves",
                    note = "to see why such an impl fails, make the call by hand: `<{Self} as AsHop>::HOP`, with its names imported"
                )]
                trait CanBeJudged, struct IsAMove<>, for Item where Item: Reflect
            }

            /// `Self` is the type of what stood in braces.
            #[diagnostic::on_unimplemented(
                message = $in_braces,
                label = "not known to be moves",
                note = "braces take a `Steps`, a `Result` of one, or an array or slice of `Step`s, `Hop`s, `(from, to)` or `(plate, from, to)`",
                note = "a plate is an integer, and both pegs have one integer type, or `char`: give any other peg its place in the author's own list of pegs"
            )]
            pub trait IsMoves: Sized {
                /// `Given<Self>`. With no impl it stays unknown, so its use adds no second error.
                type Tested;
                /// Lets const code turn the one into the other.
                const TESTED: TypeEq<Given<Self>, Self::Tested>;
            }

            #[diagnostic::do_not_recommend]
            impl<Value: InBraces> IsMoves for Value {
                type Tested = Given<Value>;
                const TESTED: TypeEq<Given<Value>, Given<Value>> = TypeEq::NEW;
            }

            // A rival, without which rustc would take `Tested` from an impl that doesn't hold.
            #[diagnostic::do_not_recommend]
            impl<Value> IsMoves for Value
            where
                Absent<Value>: Never,
            {
                type Tested = Given<Value>;
                const TESTED: TypeEq<Given<Value>, Given<Value>> = TypeEq::NEW;
            }
        }
    };
}

side! {
    mod only {
        no_list: message = "this is not a sequence of moves",
        stray_item: message = "this is not a sequence of moves: the item `{Self}` is no move",
        in_braces: message = "this is not a sequence of moves: the braces hold `{Self}`",
    }
}

side! {
    mod left {
        no_list: message = "the left side is not a sequence of moves",
        stray_item: message = "the left side is not a sequence of moves: the item `{Self}` is no move",
        in_braces: message = "the left side is not a sequence of moves: the braces hold `{Self}`",
    }
}

side! {
    mod right {
        no_list: message = "the right side is not a sequence of moves",
        stray_item: message = "the right side is not a sequence of moves: the item `{Self}` is no move",
        in_braces: message = "the right side is not a sequence of moves: the braces hold `{Self}`",
    }
}
