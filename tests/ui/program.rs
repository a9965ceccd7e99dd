//! Writes a program whose lists are spelled out cell by cell, and so are its expected answers.

use std::fmt::Write;

use crate::support::scratch::Scratch;

pub const CAPACITY: usize = 4096;

const ITEMS: &str = "
    #![allow(unused)]
    use std::marker::PhantomData;
    use type_hanoi::{list::*, prelude::*, typenum::{False, Length, True, consts::*}};

    struct Item<const N: usize, Kept>(Kept);

    struct Wrap;
    impl<T> Apply<T> for Wrap { type Output = [T; 1]; }

    struct IsKept;
    impl<const N: usize, Kept> Apply<Item<N, Kept>> for IsKept { type Output = Kept; }

    struct Prepend;
    impl<Acc, T> Combine<Acc, T> for Prepend { type Output = Cons<T, Acc>; }

    struct KeepLast;
    impl<Acc, T> Combine<Acc, T> for KeepLast { type Output = T; }

    fn main() {}
";

pub struct Program(pub String);

impl Program {
    pub fn new(items: &str) -> Self {
        Self(format!("{ITEMS}{items}\n"))
    }

    /// Spells out a list of any `cons`, with an alias for each 50 cells, and gives its name.
    pub fn list_of(&mut self, cons: &str, nil: &str, items: &[String]) -> String {
        items.rchunks(50).fold(nil.into(), |tail, heads| {
            let name = format!("List{}", self.0.len());
            let cells = heads.iter().rfold(tail, |tail, head| format!("{cons}<{head}, {tail}>"));
            writeln!(self.0, "type {name} = {cells};").unwrap();
            name
        })
    }

    pub fn list(&mut self, items: impl IntoIterator<Item = String>) -> String {
        self.list_of("Cons", "Nil", &Vec::from_iter(items))
    }

    pub fn expect(&mut self, found: String, expected: &str) {
        writeln!(self.0, "const _: PhantomData<{expected}> = PhantomData::<{found}>;").unwrap();
    }

    pub fn expect_list(&mut self, found: String, items: impl IntoIterator<Item = String>) {
        let expected = self.list(items);
        self.expect(found, &expected);
    }

    pub fn compile(&self, name: &str) {
        Scratch::on_each_solver(name).iter().for_each(|scratch| scratch.compile(&self.0));
    }
}

/// Items that all differ and are no moves. A filter keeps them in runs, some longer than a batch.
pub fn items(count: usize) -> Vec<String> {
    let is_kept = |n: usize| [n % 3 != 1, true, false][n / 150 % 3];
    (0..count)
        .map(|n| format!("Item<{n}, {}>", if is_kept(n) { "True" } else { "False" }))
        .collect()
}
