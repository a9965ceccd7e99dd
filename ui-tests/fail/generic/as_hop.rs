//~ `AsHop`

use type_hanoi::game::AsHop;

fn needs<T: AsHop>() {}

fn forgot<Item>() {
    needs::<Item>();
}

fn main() {}
