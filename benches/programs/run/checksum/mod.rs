use type_hanoi::Step;

/// A rotate and an add. With a multiply, both sides of a row would wait on that. The code is not
/// the way that a `Step` lies in memory, so each side must read its three fields.
pub fn mix(sum: u64, step: Step) -> u64 {
    let code = u64::from(step.plate) << 4 | u64::from(step.from) << 2 | u64::from(step.to);
    sum.rotate_left(5).wrapping_add(code)
}
