//! One bound serves a generic function, and the function that calls it.

use type_hanoi::prelude::*;
use type_hanoi::typenum::Length;

fn list<N: Solve>() -> u128 {
    MoveTower::<N>::LEN + Length::<MoveTower<N>>::U128
}

fn calls_list<N: Solve>() -> u128 {
    list::<N>()
}

fn any_pegs<N: Solve<From, To, Rem>, From, To, Rem>() -> Steps {
    MoveTower::<N, From, To, Rem>::STEPS
}

fn tower<N: Height>() -> u128 {
    Tower::<N>::LEN + Length::<Tower<N, U1, U0>>::U128 + MoveCount::<N>::U128
}

fn start<N: Height>() -> [Board; 2] {
    [Start::<N>::BOARD, Start::<N, U2>::BOARD]
}

fn run<S: Sequence + SolutionFor<U3>>() -> u128 {
    S::LEN
}

fn calls_run<S: Sequence + SolutionFor<U3>>() -> u128 {
    run::<S>()
}

fn table<N>() -> usize
where
    Tower<N, U0, U2, U1>: Table,
{
    Tower::<N>::TABLE.len()
}

struct KeepLast;

impl<Acc, Item> Combine<Acc, Item> for KeepLast {
    type Output = Item;
}

fn last<N: Solve<U0, U2, U1, Output: Fold<KeepLast, U0, Output: Reflect>>>() -> Step {
    Folded::<MoveTower<N>, KeepLast, U0>::STEP
}

fn main() {
    assert_eq!(calls_list::<U3>(), 14);
    assert_eq!(any_pegs::<U1, U5, U6, U7>().to_string(), "plate-1, (5 => 6)\n");
    assert_eq!(tower::<U64>(), 3 * u128::from(u64::MAX));
    assert_eq!(start::<U64>().map(Ok), [Board::new(64, 0), Board::new(64, 2)]);
    assert_eq!(calls_run::<MoveTower<U3>>(), 7);
    assert_eq!(table::<U4>(), 15);
    assert_eq!(last::<U2>(), Step { plate: 1, from: 1, to: 2 });
}
