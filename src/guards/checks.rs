//! The checks. None of them fails: each is `Job` if it holds, and `Refusal` if not.

use typenum::U7;

use super::refusals::{EqualPegs, PegAbove7};
use crate::types::Natural;

type Compare<A, B, IfLess, IfEqual, IfGreater> =
    <A as Natural>::Compare<B, IfLess, IfEqual, IfGreater>;

pub type Below<N, Limit, Refusal, Job> = Compare<N, Limit, Job, Refusal, Refusal>;
pub type AtMost<N, Limit, Refusal, Job> = Compare<N, Limit, Job, Job, Refusal>;
pub type Equal<A, B, Refusal, Job> = Compare<A, B, Refusal, Job, Refusal>;
pub type Differ<A, B, Refusal, Job> = Compare<A, B, Job, Refusal, Job>;

pub type BothAtMost<A, B, Limit, Refusal, Job> =
    AtMost<A, Limit, Refusal, AtMost<B, Limit, Refusal, Job>>;

/// Three different pegs, each from 0 to 7.
pub type ThreePegs<A, B, C, Job> =
    BothAtMost<A, B, U7, PegAbove7, AtMost<C, U7, PegAbove7, AllDiffer<A, B, C, Job>>>;

type AllDiffer<A, B, C, Job> =
    Differ<A, B, EqualPegs, Differ<A, C, EqualPegs, Differ<B, C, EqualPegs, Job>>>;
