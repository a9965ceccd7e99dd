//! A hand-in for three disks, as nested pairs. Its pegs are 1 to 3, and its moves name no disk.

use std::marker::PhantomData;

use typenum::{U1, U2, U3};

pub struct Hop<From, To>(PhantomData<(From, To)>);

type TwoDisks<From, To, Via, Rest> = (Hop<From, Via>, (Hop<From, To>, (Hop<Via, To>, Rest)));

pub type Answer = TwoDisks<U1, U2, U3, (Hop<U1, U3>, TwoDisks<U2, U3, U1, ()>)>;
