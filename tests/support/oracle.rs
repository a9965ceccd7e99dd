//! The puzzle done the plain way, with none of the crate's logic: where expected values come from.

use type_hanoi::{Board, Step};

pub const PEG_ORDERS: [[u8; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

pub fn recursion(plates: u8, [from, to, rem]: [u8; 3]) -> Vec<Step> {
    if plates == 0 {
        return Vec::new();
    }
    let away = recursion(plates - 1, [from, rem, to]);
    let back = recursion(plates - 1, [rem, to, from]);
    [away, vec![Step { plate: plates, from, to }], back].concat()
}

/// `recursion(..)[index]`, entering only the call that holds it.
pub fn recursion_at(plates: u8, [from, to, rem]: [u8; 3], index: u128) -> Step {
    let middle = (1 << (plates - 1)) - 1;
    match index.cmp(&middle) {
        std::cmp::Ordering::Less => recursion_at(plates - 1, [from, rem, to], index),
        std::cmp::Ordering::Equal => Step { plate: plates, from, to },
        std::cmp::Ordering::Greater => {
            recursion_at(plates - 1, [rem, to, from], index - middle - 1)
        }
    }
}

pub fn text(steps: &[Step]) -> String {
    steps
        .iter()
        .map(|Step { plate, from, to }| format!("plate-{plate}, ({from} => {to})\n"))
        .collect()
}

/// Each peg's plates, from the bottom up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stacks(pub Vec<Vec<u8>>);

impl Stacks {
    pub fn tower(plates: u8, peg: u8, pegs: u8) -> Self {
        Self::placing(&vec![peg; plates.into()], pegs)
    }

    /// Plate `i + 1` goes on peg `places[i]`.
    pub fn placing(places: &[u8], pegs: u8) -> Self {
        let mut stacks = vec![Vec::new(); pegs.into()];
        for (index, &peg) in places.iter().enumerate().rev() {
            stacks[usize::from(peg)].push(index as u8 + 1);
        }
        Self(stacks)
    }

    /// Makes a move, or gives the stable words of the rule that it breaks.
    pub fn play(&mut self, step: Step) -> Result<(), &'static str> {
        let [from, to] = [step.from, step.to].map(usize::from);
        if from.max(to) >= self.0.len() {
            Err("no such peg")
        } else if from == to {
            Err("it goes nowhere")
        } else if self.0[from].is_empty() {
            Err("the peg is empty")
        } else if self.0[from].last() != Some(&step.plate) {
            Err("another plate is on top")
        } else if self.0[to].last().is_some_and(|&top| top < step.plate) {
            Err("it would lie on a smaller plate")
        } else {
            self.0[from].pop();
            self.0[to].push(step.plate);
            Ok(())
        }
    }

    /// Makes every move, or gives the first illegal one's number, counted from 1, and rule.
    pub fn play_all(mut self, steps: &[Step]) -> Result<Self, (usize, &'static str)> {
        for (index, &step) in steps.iter().enumerate() {
            self.play(step).map_err(|rule| (index + 1, rule))?;
        }
        Ok(self)
    }

    pub fn board(&self) -> Board {
        Board::from_pegs(&self.0.iter().map(Vec::as_slice).collect::<Vec<_>>()).unwrap()
    }
}
