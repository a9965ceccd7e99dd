//! Machinery: skip it if you came for the recursions. It reads any integer type, or a `char`.
//!
//! A generic `const fn` can't call a trait's method, or cast a `T`. But it can match on a trait's
//! const. So each type has a const that says which type it is, with a proof, a
//! `TypeEq<[T; 2], [u16; 2]>` for example, that turns two `T`s into `u16`s.
//!
//! It takes two, as a move has two pegs. rustc stops a const after 2,000,000 steps, where a step is
//! a call or a turn of a loop. That is 61 for each move of the longest array, and each use of a
//! proof takes about 8.

use typewit::TypeEq;

use crate::values::Unchecked;

/// A type in which a solver may give a plate or a peg.
#[diagnostic::on_unimplemented(
    message = "a move's plate and pegs must be integers or `char`s, and not `{Self}`",
    note = "give each peg its place in the author's own list of pegs"
)]
pub trait Numeral: Copy {
    const WHICH: Which<Self>;
}

macro_rules! numerals {
    (unsigned: $($Unsigned:ident)+; signed: $($Signed:ident)+) => {
        numerals!(each: $($Unsigned)+ $($Signed)+ char);

        /// Both values, whole.
        #[inline]
        pub const fn read<T: Numeral>(given: [T; 2]) -> [Unchecked; 2] {
            match T::WHICH {
                $(Which::$Unsigned(proof) => {
                    let [a, b] = proof.to_right(given);
                    [Unchecked::new(a as u128), Unchecked::new(b as u128)]
                })+
                $(Which::$Signed(proof) => {
                    let [a, b] = proof.to_right(given);
                    [Unchecked::signed(a as i128), Unchecked::signed(b as i128)]
                })+
                Which::char(proof) => {
                    let [a, b] = proof.to_right(given);
                    [Unchecked::Letter(a), Unchecked::Letter(b)]
                }
            }
        }
    };
    (each: $($Type:ident)+) => {
        #[allow(non_camel_case_types, reason = "each variant has the name of its type")]
        pub enum Which<T> {
            $($Type(TypeEq<[T; 2], [$Type; 2]>),)+
        }

        $(
            #[diagnostic::do_not_recommend]
            impl Numeral for $Type {
                const WHICH: Which<Self> = Which::$Type(TypeEq::NEW);
            }
        )+
    };
}

numerals!(unsigned: u8 u16 u32 u64 u128 usize; signed: i8 i16 i32 i64 i128 isize);
