//! `if` and `else`, on typenum's `True` and `False`.

use typenum::{Bit, False, True};

pub trait Condition: Bit {
    type If<Then, Else>;
    /// `If`, for when rustc must know that the result is a condition too.
    type Pick<Then: Condition, Else: Condition>: Condition;
}

impl Condition for True {
    type If<Then, Else> = Then;
    type Pick<Then: Condition, Else: Condition> = Then;
}

impl Condition for False {
    type If<Then, Else> = Else;
    type Pick<Then: Condition, Else: Condition> = Else;
}

/// As with a function's arguments, both `Then` and `Else` are worked out before one is chosen.
pub type If<Test, Then, Else> = <Test as Condition>::If<Then, Else>;

pub type Or<A, B> = <A as Condition>::Pick<True, B>;
pub type Not<A> = <A as Condition>::Pick<False, True>;
