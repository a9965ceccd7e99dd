//! `MoveTower`, `Tower`, `MoveCount` and `Spare`, against the plain recursion.

mod support;

use support::assert_same_type;
use support::oracle::{recursion, recursion_at, text};
use type_hanoi::prelude::*;
use type_hanoi::typenum::{Length, U4095};

macro_rules! check {
    ($($N:ty),+; $From:ty, $To:ty, $Rem:ty) => {$({
        let expected = recursion(<$N>::U8, [<$From>::U8, <$To>::U8, <$Rem>::U8]);
        type List = MoveTower<$N, $From, $To, $Rem>;
        type Unexpanded = Tower<$N, $From, $To, $Rem>;
        for steps in [List::STEPS, Unexpanded::STEPS] {
            assert_eq!(steps.iter().collect::<Vec<_>>(), expected);
            assert_eq!(steps.to_string(), text(&expected));
        }
        let lengths = [List::LEN, Unexpanded::LEN, Length::<List>::U128, Length::<Unexpanded>::U128, MoveCount::<$N>::U128];
        assert_eq!(lengths, [expected.len() as u128; 5]);
    })+};
}

#[test]
fn every_height_to_the_limit() {
    check!(U0, U1, U2, U3, U4, U5, U6, U7, U8, U9, U10, U11, U12; U0, U2, U1);
}

#[test]
fn every_peg_order() {
    check!(U0, U1, U2, U3, U6, U7; U0, U1, U2);
    check!(U0, U1, U2, U3, U6, U7; U1, U0, U2);
    check!(U0, U1, U2, U3, U6, U7; U1, U2, U0);
    check!(U0, U1, U2, U3, U6, U7; U2, U0, U1);
    check!(U0, U1, U2, U3, U6, U7; U2, U1, U0);
    check!(U3, U4; U7, U3, U5);
}

#[test]
fn the_tallest_tower() {
    assert_eq!(Tower::<U64>::LEN, 18_446_744_073_709_551_615);
    assert_eq!(Length::<Tower<U64>>::U128, 18_446_744_073_709_551_615);
    let index = 0xDEAD_BEEF_FFFF_FFFF;
    assert_eq!(Tower::<U64, U1, U0>::STEPS.get(index), Some(recursion_at(64, [1, 0, 2], index)));
}

#[test]
fn the_spare_peg_is_the_third() {
    assert_eq!([Spare::<U0, U1>::U8, Spare::<U1, U0>::U8], [2, 2]);
    assert_eq!([Spare::<U0, U2>::U8, Spare::<U2, U0>::U8], [1, 1]);
    assert_eq!([Spare::<U1, U2>::U8, Spare::<U2, U1>::U8], [0, 0]);
}

/// To find an auto trait, rustc looks into each field, and must not follow a list to its end.
#[test]
fn a_long_list_can_be_a_field_and_takes_no_room() {
    #[derive(Default)]
    struct Holder {
        _moves: MoveTower<U8>,
    }
    fn size<T: Send + Sync + Unpin>(value: T) -> usize {
        size_of_val(&value)
    }
    assert_eq!(size(Holder::default()), 0);
}

assert_same_type!(MoveTower<U0>, Nil);
assert_same_type!(
    MoveTower<U2>,
    Cons<Move<U1, U0, U1>, Cons<Move<U2, U0, U2>, Cons<Move<U1, U1, U2>, Nil>>>
);
assert_same_type!(MoveTower<U2, U1>, moves![(1, 1 => 0), (2, 1 => 2), (1, 0 => 2)]);
assert_same_type!(MoveTower<U4, U2, U1>, MoveTower<U4, U2, U1, U0>);
assert_same_type!(MoveCount<U12>, U4095);
