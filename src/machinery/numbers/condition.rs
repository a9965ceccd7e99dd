//! `if` and `else`, on typenum's `True` and `False`.

use typenum::{Bit, False, True};

pub trait Condition: Bit {
    type If<Yes, No>;
    /// `If`, between two bits, so that rustc knows the result to be one too.
    type IfBit<Yes: Condition, No: Condition>: Condition;
}

impl Condition for True {
    type If<Yes, No> = Yes;
    type IfBit<Yes: Condition, No: Condition> = Yes;
}

impl Condition for False {
    type If<Yes, No> = No;
    type IfBit<Yes: Condition, No: Condition> = No;
}

/// As with a function's arguments, both `Yes` and `No` are worked out before one is chosen.
pub type If<Bit, Yes, No> = <Bit as Condition>::If<Yes, No>;

pub type Or<A, B> = <A as Condition>::IfBit<True, B>;
pub type Not<A> = <A as Condition>::IfBit<False, True>;
