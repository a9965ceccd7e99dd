//! A value of a list whose debug info Rust 1.88 can't cut short. It has as many items as that
//! version takes with full debug info, or with `--cfg longest`, as many as any list may have.

use type_hanoi::prelude::*;

type Add4<Tail> = Cons<u8, Cons<u8, Cons<u8, Cons<u8, Tail>>>>;
type Add16<Tail> = Add4<Add4<Add4<Add4<Tail>>>>;
type Add64<Tail> = Add16<Add16<Add16<Add16<Tail>>>>;
type Add256<Tail> = Add64<Add64<Add64<Add64<Tail>>>>;
type Add1024<Tail> = Add256<Add256<Add256<Add256<Tail>>>>;

#[cfg(not(longest))]
type List = Add1024<Add256<Nil>>;
#[cfg(longest)]
type List = Add1024<Add1024<Add1024<Add1024<Nil>>>>;

fn main() {
    std::hint::black_box(List::default());
}
