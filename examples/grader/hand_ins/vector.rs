//! A plain function, on pegs 1 to 3. Its author let disks go only between neighbours.

pub fn hanoi(disks: u32, from: usize, to: usize) -> Vec<(usize, usize)> {
    if disks == 0 {
        return Vec::new();
    }
    let (there, back) = (hanoi(disks - 1, from, to), hanoi(disks - 1, to, from));
    [&there[..], &[(from, 2)], &back, &[(2, to)], &there].concat()
}
