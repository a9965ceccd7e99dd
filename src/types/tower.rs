//! The type behind the public `Tower` alias.

use typenum::{U0, U1, U2};

use super::Holds;

/// A solution that is named but not written out.
///
/// rustc leaves a parameter out of an error only if it is spelled like its default. So `Rem`
/// defaults to a plain `U1` here, and only the public alias works out the spare peg.
pub struct Tower<N, From = U0, To = U2, Rem = U1>(Holds<(N, From, To, Rem)>);
