//! What a dependent sees of each marker type, whatever its parameters are: the traits that it can
//! derive, auto traits, size, alignment and variance.

use std::cell::Cell;
use std::fmt::Debug;
use std::hash::{BuildHasher, Hash, RandomState};
use std::marker::{PhantomData, PhantomPinned};
use std::panic::{RefUnwindSafe, UnwindSafe};

use type_hanoi::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Game<Marker>(Marker);

/// `derive` asks each trait of `List` itself, though only a `PhantomData` holds it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key<List>(u32, PhantomData<List>);

/// It has no auto trait, and no other.
type Awkward = (*mut u8, PhantomPinned, &'static mut Cell<u128>);

fn has_auto_traits<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() -> [usize; 2] {
    [size_of::<T>(), align_of::<T>()]
}

fn check<T>(name: &str)
where
    T: Copy + Debug + Default + Ord + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe,
{
    let (game, hasher) = (Game::<T>::default(), RandomState::new());
    let copy = game;
    assert_eq!((game, hasher.hash_one(game)), (copy, hasher.hash_one(copy)));
    assert!(game.cmp(&copy).is_eq() && game <= copy && copy <= game);
    assert!(Key::<T>(1, PhantomData) < Key(2, PhantomData));
    assert_eq!((format!("{game:?}"), has_auto_traits::<T>()), (format!("Game({name})"), [0, 1]));
}

type Everywhere<T> = PhantomData<(Cons<T, T>, Move<T, T, T>, Tower<T, T, T, T>)>;

fn is_covariant<'a>(markers: Everywhere<&'static str>) -> Everywhere<&'a str> {
    markers
}

fn main() {
    check::<Nil>("Nil");
    check::<Cons<Awkward, Awkward>>("Cons");
    check::<list![u8]>("Cons");
    check::<MoveTower<U8>>("Cons");
    check::<Move<Awkward, Awkward, Awkward>>("Move");
    check::<Tower<Awkward, Awkward, Awkward, Awkward>>("Tower");
    check::<Start<U64>>("Pegs");
    is_covariant(PhantomData);

    has_auto_traits::<(Step, Steps, Walk, Board, Rules, Hop, Hops, WideHop, Puzzle, Verdict)>();
    has_auto_traits::<(PuzzleError, IllegalMove)>();
}
