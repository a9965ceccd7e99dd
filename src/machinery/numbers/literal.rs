//! Decimal numbers in and out of the type system.
//!
//! A const generic is how a macro passes on a number, and the only kind of number that a trait
//! error prints in decimal. Stable Rust can't compute between it and typenum, so this is a table.

use typenum::consts::*;

use super::natural::Natural;

/// A plate or a peg, from 0 to 128.
pub struct Literal<const N: u8>;

/// `FromLiteral<3>` is `U3`. typenum's `U<3>` has a longer table, which makes `moves!` slow on the
/// next solver.
pub type FromLiteral<const N: u8> = <Literal<N> as ToTypenum>::Output;

pub trait ToTypenum {
    type Output;
}

/// `LiteralOf<U3>` is `Literal<3>`.
pub type LiteralOf<N> = <N as ToLiteral>::Output;

pub trait ToLiteral: Natural {
    type Output;
}

macro_rules! table {
    ($($literal:literal $Number:ident,)+) => {$(
        impl ToTypenum for Literal<$literal> {
            type Output = $Number;
        }

        impl ToLiteral for $Number {
            type Output = Literal<$literal>;
        }
    )+};
}

table! {
    0 U0,
    1 U1, 2 U2, 3 U3, 4 U4, 5 U5, 6 U6, 7 U7, 8 U8,
    9 U9, 10 U10, 11 U11, 12 U12, 13 U13, 14 U14, 15 U15, 16 U16,
    17 U17, 18 U18, 19 U19, 20 U20, 21 U21, 22 U22, 23 U23, 24 U24,
    25 U25, 26 U26, 27 U27, 28 U28, 29 U29, 30 U30, 31 U31, 32 U32,
    33 U33, 34 U34, 35 U35, 36 U36, 37 U37, 38 U38, 39 U39, 40 U40,
    41 U41, 42 U42, 43 U43, 44 U44, 45 U45, 46 U46, 47 U47, 48 U48,
    49 U49, 50 U50, 51 U51, 52 U52, 53 U53, 54 U54, 55 U55, 56 U56,
    57 U57, 58 U58, 59 U59, 60 U60, 61 U61, 62 U62, 63 U63, 64 U64,
    65 U65, 66 U66, 67 U67, 68 U68, 69 U69, 70 U70, 71 U71, 72 U72,
    73 U73, 74 U74, 75 U75, 76 U76, 77 U77, 78 U78, 79 U79, 80 U80,
    81 U81, 82 U82, 83 U83, 84 U84, 85 U85, 86 U86, 87 U87, 88 U88,
    89 U89, 90 U90, 91 U91, 92 U92, 93 U93, 94 U94, 95 U95, 96 U96,
    97 U97, 98 U98, 99 U99, 100 U100, 101 U101, 102 U102, 103 U103, 104 U104,
    105 U105, 106 U106, 107 U107, 108 U108, 109 U109, 110 U110, 111 U111, 112 U112,
    113 U113, 114 U114, 115 U115, 116 U116, 117 U117, 118 U118, 119 U119, 120 U120,
    121 U121, 122 U122, 123 U123, 124 U124, 125 U125, 126 U126, 127 U127, 128 U128,
}
