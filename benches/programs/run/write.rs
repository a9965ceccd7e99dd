use type_hanoi::prelude::*;

type Plates = U5;

fn main() -> std::io::Result<()> {
    std::hint::black_box(Tower::<Plates>::STEPS).write_to(std::io::stdout().lock())
}
