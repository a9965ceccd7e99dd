//! Each move is a pair of typenum integers, in a list shaped like frunk's. Two disks go to peg 1.

use typenum::{U0, U1, U2};

pub struct HCons<Head, Tail>(Head, Tail);
pub struct HNil;

type Two<From, To, Via> = HCons<(From, Via), HCons<(From, To), HCons<(Via, To), HNil>>>;

pub type Answer = Two<U0, U1, U2>;
