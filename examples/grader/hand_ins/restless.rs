//! An iterator for three disks, whose author forgot to stop it. Every move that it makes is legal.

/// Seven moves carry the tower two pegs on, and then it sets off again.
pub fn answer() -> impl Iterator<Item = (u8, u8)> {
    let there = [(0, 2), (0, 1), (2, 1), (0, 2), (1, 0), (1, 2), (0, 2)];
    let laps = [0, 2, 1].into_iter().cycle();
    laps.flat_map(move |start| there.map(|(from, to)| ((start + from) % 3, (start + to) % 3)))
}
