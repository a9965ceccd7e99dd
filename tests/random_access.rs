//! `MoveAt` and `Table`, against the plain recursion.

mod support;

use support::made_up::{MadeUp, made_up};
use support::oracle::{recursion, recursion_at};
use type_hanoi::generic_array::GenericArray;
use type_hanoi::prelude::*;
use type_hanoi::typenum::{Sub1, Sum, consts::*};

macro_rules! check_tower_at {
    ($N:ty, $From:ty, $To:ty, $Rem:ty; $($K:ty),+) => {$(
        assert_eq!(
            MoveAt::<Tower<$N, $From, $To, $Rem>, $K>::STEP,
            recursion_at(<$N>::U8, [<$From>::U8, <$To>::U8, <$Rem>::U8], <$K>::U128),
        );
    )+};
}

#[test]
fn every_move_of_small_towers() {
    check_tower_at!(U1, U0, U2, U1; U0);
    check_tower_at!(U3, U2, U0, U1; U0, U1, U2, U3, U4, U5, U6);
    check_tower_at!(U4, U7, U3, U5; U0, U1, U2, U3, U4, U5, U6, U7, U8, U9, U10, U11, U12, U13, U14);
}

#[test]
fn moves_all_over_the_tallest_towers() {
    check_tower_at!(U64, U0, U2, U1; U0, U1, U1000, MoveCount<U63>, U9223372036854775808, Sub1<MoveCount<U64>>);
    check_tower_at!(U64, U1, U0, U2; U10000000000000000000, Sub1<U10000000000000000000>, Sum<U1000000000000, U777>);
    check_tower_at!(U63, U2, U1, U0; U0, Sub1<U1000000000000000000>, MoveCount<U62>, Sub1<MoveCount<U63>>);
}

#[test]
fn moves_of_a_list() {
    let expected = made_up(130);
    macro_rules! check {
        ($Count:ty: $($K:ty),+) => {$(assert_eq!(MoveAt::<MadeUp<$Count>, $K>::STEP, expected[<$K>::USIZE]);)+};
    }
    check!(U1: U0);
    check!(U130: U0, U7, U8, U63, U64, U65, U129);
    assert_eq!(MoveAt::<MoveTower<U10>, U700>::STEP, recursion(10, [0, 2, 1])[700]);
}

#[test]
fn tables_of_towers() {
    macro_rules! check {
        ($($N:ty),+; $From:ty, $To:ty, $Rem:ty) => {$({
            static TABLE: GenericArray<Step, MoveCount<$N>> = Tower::<$N, $From, $To, $Rem>::TABLE;
            assert!(TABLE[..] == recursion(<$N>::U8, [<$From>::U8, <$To>::U8, <$Rem>::U8]));
        })+};
    }
    check!(U0, U1, U2, U3, U4, U5, U6, U7, U8, U9, U12, U20; U0, U2, U1);
    check!(U1, U2, U10, U13; U6, U1, U4);
}

#[test]
fn tables_of_lists() {
    assert_eq!(Nil::TABLE[..], []);
    assert_eq!(MadeUp::<U64>::TABLE[..], made_up(64));
    assert_eq!(MadeUp::<U130>::TABLE[..], made_up(130));
}
