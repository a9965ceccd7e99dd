use type_hanoi::Step;

/// A rotate and an add. With a multiply, both sides of a row would wait on that.
pub fn mix(sum: u64, step: Step) -> u64 {
    let code = u64::from(step.plate) + (u64::from(step.from) << 8) + (u64::from(step.to) << 16);
    sum.rotate_left(5).wrapping_add(code)
}
