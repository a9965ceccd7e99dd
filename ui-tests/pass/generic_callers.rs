//! One bound serves a generic function, and the function that calls it.

use type_hanoi::prelude::*;
use type_hanoi::typenum::{Length, True};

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

fn unplayed<N: Height>() -> Board {
    Played::<Start<N>, Nil>::BOARD
}

fn run<S: Sequence + SolutionFor<U3>>() -> u128 {
    S::LEN
}

fn calls_run<S: Sequence + SolutionFor<U3>>() -> u128 {
    run::<S>()
}

struct KeepLast;

impl<Acc, Item> Combine<Acc, Item> for KeepLast {
    type Output = Item;
}

fn last<N: Solve<U0, U2, U1, Output: Fold<KeepLast, U0, Output: Reflect>>>() -> Step {
    Folded::<MoveTower<N>, KeepLast, U0>::STEP
}

fn start_on<N: Place<Peg>, Peg>() -> Board {
    Start::<N, Peg>::BOARD
}

fn top<Here: Peek<Peg>, Peg>() -> u8 {
    Top::<Here, Peg>::U8
}

fn route<Here: Reach<Goal>, Goal>() -> u128 {
    Route::<Here, Goal>::LEN
}

fn joined<N: Solve<U0, U2, U1, Output: Join<Nil, Output: Sequence>>>() -> u128 {
    Joined::<MoveTower<N>, Nil>::LEN
}

fn joined_to_nil<Item>() -> u128
where
    Cons<Item, Nil>: Sequence,
{
    Joined::<Cons<Item, Nil>, Nil>::LEN
}

fn played<Here: Play<Moves>, Moves>() -> Board {
    Played::<Here, Moves>::BOARD
}

struct Always;

impl<Item> Apply<Item> for Always {
    type Output = True;
}

fn reshaped<List: Map<Op> + Filter<Op> + Reverse, Op>(
    _: (Mapped<List, Op>, Filtered<List, Op>, Reversed<List>),
) {
}

fn both<Lhs: Join<Rhs, Output: Sequence>, Rhs>() -> u128 {
    Joined::<Lhs, Rhs>::LEN
}

fn pair<A, B>() -> Joined<Cons<A, Nil>, Cons<B, Nil>> {
    Cons::<A, Cons<B, Nil>>::default()
}

fn flattened<Lists: JoinAll<Output: Sequence>>() -> u128 {
    JoinedAll::<Lists>::LEN
}

fn around<A, B>() -> u128
where
    list![A, Move<U3, U0, U2>, B]: JoinAll<Output: Sequence>,
{
    flattened::<list![A, Move<U3, U0, U2>, B]>()
}

type Flattened<A> = JoinedAll<list![list![A]]>;

/// A list that is written out needs only what its items do.
fn written<Op: Apply<A>, A>(it: Mapped<Flattened<A>, Op>) -> list![Op::Output] {
    it
}

fn item<List: Nth<K>, K>(it: ItemAt<List, K>) -> ItemAt<List, K> {
    it
}

fn calls_item<List: Nth<U1>>(it: ItemAt<List, U1>) -> ItemAt<List, U1> {
    item::<List, U1>(it)
}

fn second<A, B>(it: ItemAt<list![A, B], U1>) -> B {
    it
}

fn main() {
    assert_eq!([calls_item::<list![u8, char]>('a'), second::<u8, char>('b')], ['a', 'b']);
    assert_eq!(around::<MoveTower<U2>, MoveTower<U1>>(), 5);
    let _: list![True] = written::<Always, u8>(Cons::default());
    assert_eq!(both::<MoveTower<U3>, MoveTower<U2>>(), 10);
    let _: Cons<u8, Cons<Nil, Nil>> = pair::<u8, Nil>();
    assert_eq!(Ok(start_on::<U3, U1>()), Board::new(3, 1));
    assert_eq!(top::<position![[], [2], [1]], U1>(), 2);
    assert_eq!([route::<Start<U3>, Start<U3, U1>>(), joined::<U3>()], [7, 7]);
    assert_eq!(joined_to_nil::<Move<U1, U0, U2>>(), 1);
    assert!(played::<Start<U3>, MoveTower<U3>>().is_solved(2));
    reshaped::<Cons<u8, Nil>, Always>(<(Cons<True, Nil>, Cons<u8, Nil>, Cons<u8, Nil>)>::default());
    assert_eq!(calls_list::<U3>(), 14);
    assert_eq!(any_pegs::<U1, U5, U6, U7>().to_string(), "plate-1, (5 => 6)\n");
    assert_eq!(tower::<U64>(), 3 * u128::from(u64::MAX));
    assert_eq!(start::<U64>().map(Ok), [Board::new(64, 0), Board::new(64, 2)]);
    assert_eq!(Ok(unplayed::<U64>()), Board::new(64, 0));
    assert_eq!(calls_run::<MoveTower<U3>>(), 7);
    assert_eq!(last::<U2>(), Step { plate: 1, from: 1, to: 2 });
}
