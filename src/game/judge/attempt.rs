//! An assertion's moves. Const code has no iterators, so each form that they take is a variant.

#![allow(missing_docs, reason = "reachable only through `__private`")]

use super::{Numeral, WideHop};
use crate::moves::Audited;
use crate::values::message::Message;
use crate::values::{Hop, Slices, Source, Step, Steps, Transfer, const_try};

/// `Plate` and `Peg` are the types in a pair or a triple.
#[derive(Clone, Copy)]
pub enum Attempt<'a, Plate = u8, Peg = u8> {
    Tower(Transfer),
    Steps(Slices<'a, Step>),
    Hops(Slices<'a, Hop>),
    Pairs(&'a [(Peg, Peg)]),
    Triples(&'a [(Plate, Peg, Peg)]),
}

impl Attempt<'_> {
    pub const fn of(steps: Result<Steps, Message>) -> Result<Self, Message> {
        match const_try!(steps).source {
            Source::Tower(tower) => Ok(Self::Tower(tower)),
            Source::List(slices) => Ok(Self::Steps(slices)),
        }
    }

    pub const fn of_sequence(moves: Result<Audited, Message>) -> Result<Self, Message> {
        match const_try!(moves) {
            Audited::Steps(steps) => Self::of(Ok(steps)),
            Audited::Hops(hops) => Ok(Self::Hops(hops)),
        }
    }
}

impl<Plate: Numeral, Peg: Numeral> Attempt<'_, Plate, Peg> {
    pub(super) const fn len(&self) -> u128 {
        match self {
            Self::Tower(tower) => tower.len(),
            Self::Steps(steps) => steps.len() as u128,
            Self::Hops(hops) => hops.len() as u128,
            Self::Pairs(pairs) => pairs.len() as u128,
            Self::Triples(triples) => triples.len() as u128,
        }
    }

    /// The move at an `index` that is in range.
    pub(super) const fn hop(&self, index: u128) -> WideHop {
        let at = index as usize;
        let Step { plate, from, to } = match *self {
            Self::Tower(tower) => tower.step(index),
            Self::Steps(steps) => *steps.get(at),
            Self::Hops(hops) => return WideHop::of(*hops.get(at)),
            Self::Pairs(pairs) => return WideHop::pair(pairs[at]),
            Self::Triples(triples) => return WideHop::triple(triples[at]),
        };
        WideHop::of(Hop { plate: Some(plate), from, to })
    }
}
