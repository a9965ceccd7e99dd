//! Users can derive the common traits over each marker type, whatever its parameters are.

use std::fmt::Debug;
use std::hash::{BuildHasher, Hash, RandomState};

use type_hanoi::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Game<Marker>(Marker);

struct HasNoTraits;

fn check<T: Copy + Debug + Default + Eq + Hash + Send + Sync + Unpin>(name: &str) {
    let (game, hasher) = (Game::<T>::default(), RandomState::new());
    let copy = game;
    assert_eq!((game, hasher.hash_one(game)), (copy, hasher.hash_one(copy)));
    assert_eq!((format!("{game:?}"), size_of::<T>()), (format!("Game({name})"), 0));
}

fn main() {
    check::<Nil>("Nil");
    check::<Cons<HasNoTraits, HasNoTraits>>("Cons");
    check::<MoveTower<U8>>("Cons");
    check::<Move<HasNoTraits, U0, U1>>("Move");
    check::<Tower<U64>>("Tower");
    check::<Start<U64>>("Pegs");
}
