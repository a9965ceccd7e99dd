//! 512 lists of one move each, all different. With `--cfg shown`, it shows their join in place of
//! printing its moves, and with `--cfg input`, it shows the lists and joins nothing.

use type_hanoi::prelude::*;

/// A list for each choice of a plate and two pegs.
macro_rules! lists {
    ($($Plate:ty),+; $pegs:tt) => { lists!(from: $($Plate, $pegs $pegs)+) };
    (from: $($Plate:ty, [$($From:ty),+] $pegs:tt)+) => { lists!(to: $($($Plate, $From, $pegs)+)+) };
    (to: $($Plate:ty, $From:ty, [$($To:ty),+])+) => { list![$($(list![Move<$Plate, $From, $To>]),+),+] };
}

type Lists = lists!(U1, U2, U3, U4, U5, U6, U7, U8; [U0, U1, U2, U3, U4, U5, U6, U7]);

fn main() {
    #[cfg(input)]
    print!("{}", show::<Lists>());
    #[cfg(shown)]
    print!("{}", show::<JoinedAll<Lists>>());
    #[cfg(not(any(input, shown)))]
    print!("{}", JoinedAll::<Lists>::STEPS);
}
