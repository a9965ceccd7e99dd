//! An assertion's moves. Const code has no iterators, so each form that they take is a variant.

#![allow(missing_docs, reason = "reachable only through `__private`")]

use crate::values::message::Message;
use crate::values::{Hop, Slices, Source, Step, Steps, Transfer, const_try};

#[derive(Clone, Copy)]
pub enum Attempt<'a> {
    Tower(Transfer),
    Steps(Slices<'a, Step>),
    Hops(Slices<'a, Hop>),
    Pairs(&'a [(u8, u8)]),
    Triples(&'a [(u8, u8, u8)]),
}

impl Attempt<'_> {
    pub const fn of(steps: Result<Steps, Message>) -> Result<Self, Message> {
        match const_try!(steps).source {
            Source::Tower(tower) => Ok(Self::Tower(tower)),
            Source::List(slices) => Ok(Self::Steps(slices)),
        }
    }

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
    pub(super) const fn hop(&self, index: u128) -> Hop {
        let at = index as usize;
        let Step { plate, from, to } = match *self {
            Self::Tower(tower) => tower.step(index),
            Self::Steps(steps) => *steps.get(at),
            Self::Hops(hops) => return *hops.get(at),
            Self::Pairs(pairs) => return Hop { plate: None, from: pairs[at].0, to: pairs[at].1 },
            Self::Triples(moves) => Step { plate: moves[at].0, from: moves[at].1, to: moves[at].2 },
        };
        Hop { plate: Some(plate), from, to }
    }
}
