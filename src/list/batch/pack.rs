//! A batch's 64 items as one flat tuple: the nearest that Rust comes to C++'s parameter pack.

use crate::{__cons, __groups, __with_batch};

pub trait Pack {
    /// `Cons<H1, Cons<H2, .. Cons<H64, Rest>>>`, in one step, as C++ expands `List<Items..., Rest...>`.
    type Onto<Rest>;
    /// The items as a tree of 8 groups, for a recursion that looks at each.
    type Groups;
}

macro_rules! pack {
    ($($Head:ident)*) => {
        impl<$($Head),*> Pack for ($($Head,)*) {
            type Onto<Rest> = __cons![$($Head),*; Rest];
            type Groups = __groups!($($Head)*);
        }
    };
}

__with_batch!(pack!());
