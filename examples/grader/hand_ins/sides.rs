//! An enum for the pegs.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Left,
    Middle,
    Right,
}

pub fn hanoi(disks: u32, from: Side, to: Side, via: Side) -> Vec<(Side, Side)> {
    let Some(upper) = disks.checked_sub(1) else { return Vec::new() };
    [hanoi(upper, from, via, to), vec![(from, to)], hanoi(upper, via, to, from)].concat()
}
