//! `Join`, `Sequence`, `Len` and `Fold` on made-up lists, at and beside the seams between batches.

mod support;

use support::assert_same_type;
use support::made_up::{MadeUp, made_up};
use support::oracle::recursion;
use type_hanoi::prelude::*;
use type_hanoi::typenum::{Length, Sum, consts::*};

struct Reverse;

impl<Acc, Item> Combine<Acc, Item> for Reverse {
    type Output = Cons<Item, Acc>;
}

fn check_steps(steps: Steps, expected: &[Step]) {
    assert_eq!(steps.len(), expected.len() as u128);
    assert_eq!(steps.iter().collect::<Vec<_>>(), expected);
    for index in 0..expected.len() + 2 {
        assert_eq!(steps.get(index as u128), expected.get(index).copied());
    }
}

macro_rules! check_join {
    ($($Left:ty),+ => $Right:ty) => {$({
        type Both = Joined<MadeUp<$Left>, MadeUp<$Right, $Left>>;
        assert_same_type!(Both, MadeUp<Sum<$Left, $Right>>);
        assert_same_type!(Length<Both>, Sum<$Left, $Right>);
        check_steps(Both::STEPS, &made_up(<$Left>::USIZE + <$Right>::USIZE));
    })+};
}

macro_rules! check_fold {
    ($($Count:ty),+) => {$({
        let reversed: Vec<Step> = made_up(<$Count>::USIZE).into_iter().rev().collect();
        check_steps(Folded::<MadeUp<$Count>, Reverse, Nil>::STEPS, &reversed);
    })+};
}

/// Each of these lengths has an impl of its own.
macro_rules! every_short_length {
    ($check:ident $($rest:tt)*) => {
        $check!(
            U0, U1, U2, U3, U4, U5, U6, U7, U8, U9, U10, U11, U12, U13, U14, U15, U16, U17, U18, U19, U20, U21,
            U22, U23, U24, U25, U26, U27, U28, U29, U30, U31, U32, U33, U34, U35, U36, U37, U38, U39, U40, U41,
            U42, U43, U44, U45, U46, U47, U48, U49, U50, U51, U52, U53, U54, U55, U56, U57, U58, U59, U60, U61,
            U62, U63, U64 $($rest)*
        )
    };
}

#[test]
fn join_at_every_short_length() {
    every_short_length!(check_join => U1);
}

#[test]
fn join_across_seams() {
    check_join!(U0, U63, U64, U65, U127, U128, U129, U191, U192, U193 => U0);
    check_join!(U0, U1, U63, U64, U65, U127, U128, U129 => U64);
}

type Longest = Joined<MoveTower<U12>, Move<U13, U0, U1>>;

#[test]
fn join_up_to_the_capacity() {
    assert_same_type!(Length<Longest>, U4096);
    assert_legal!(Longest, plates = 13);
    check_steps(Longest::STEPS, &recursion(13, [0, 1, 2])[..4096]);
}

#[test]
fn fold_at_every_short_length_and_across_seams() {
    every_short_length!(check_fold, U65, U127, U128, U129);
}

#[test]
fn fold_a_long_list_onto_a_long_accumulator() {
    let reversed: Vec<Step> = recursion(10, [0, 2, 1]).into_iter().rev().collect();
    check_steps(Folded::<MoveTower<U10>, Reverse, Nil>::STEPS, &reversed);
}

#[test]
fn fold_up_to_the_capacity() {
    struct KeepLast;
    impl<Acc, Item> Combine<Acc, Item> for KeepLast {
        type Output = Item;
    }
    assert_eq!(Folded::<Longest, KeepLast, ()>::STEP, Step { plate: 13, from: 0, to: 1 });
}

#[test]
fn a_list_that_solves_nothing_prints_as_written() {
    type Nonsense = moves![(128, 7 => 7), (1, 0 => 5),];
    assert_eq!(Nonsense::STEPS.to_string(), "plate-128, (7 => 7)\nplate-1, (0 => 5)\n");
}

/// One move.
pub type A = Move<U1, U0, U1>;
/// Another.
pub type B = Move<U2, U0, U2>;

assert_same_type!(moves![], Nil);
assert_same_type!(Joined<A, B>, Cons<A, Cons<B, Nil>>);
assert_same_type!(Joined<A, Nil>, Cons<A, Nil>);
assert_same_type!(Joined<Nil, A>, Cons<A, Nil>);
assert_same_type!(Joined<Cons<A, Nil>, B>, Joined<A, Cons<B, Nil>>);
assert_same_type!(Folded<Cons<u8, Cons<char, Nil>>, Reverse, Nil>, Cons<char, Cons<u8, Nil>>);
