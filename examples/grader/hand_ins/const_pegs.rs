//! Const generics for pegs 1 to 3, in nested pairs. Its moves name no disk.

pub struct Mv<const FROM: u8, const TO: u8>;

type Two<const FROM: u8, const TO: u8, const VIA: u8, Rest> =
    (Mv<FROM, VIA>, (Mv<FROM, TO>, (Mv<VIA, TO>, Rest)));

pub type Answer = Two<1, 2, 3, (Mv<1, 3>, Two<2, 3, 1, ()>)>;
