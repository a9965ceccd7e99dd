//~ rustc: Reverse

use type_hanoi::list::Reverse;

struct Log<List>(List);

impl<List: Reverse> Log<List> {
    fn undo(self) {}
}

fn main() {
    Log(0_u8).undo();
}
