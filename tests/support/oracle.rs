//! The puzzle done the plain way, with none of the crate's logic: where expected values come from.

use type_hanoi::game::Rules;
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

/// The source text that spells `list`.
pub fn written(list: &[Step]) -> String {
    let moves: Vec<String> =
        list.iter().map(|step| format!("({}, {} => {})", step.plate, step.from, step.to)).collect();
    format!("moves![{}]", moves.join(", "))
}

/// Whether the rules have a move between two different pegs that exist.
pub fn allows(rules: Rules, from: u8, to: u8, pegs: u8) -> bool {
    match rules {
        Rules::Cyclic => from + 1 == to || (from + 1 == pegs && to == 0),
        Rules::Adjacent => from + 1 == to || to + 1 == from,
        Rules::Only(pairs) => pairs.contains(&(from, to)),
        _ => true,
    }
}

/// Every set of moves on three pegs that leads from each peg to each other.
pub fn three_peg_rules() -> Vec<Rules> {
    let subsets = (0..64).map(|set| {
        let chosen = PEG_ORDERS.iter().enumerate().filter(|(index, _)| set >> index & 1 == 1);
        chosen.map(|(_, &[from, to, _])| (from, to)).collect::<Vec<_>>()
    });
    let links_all = |pairs: &Vec<_>| {
        let has = |from, to| pairs.contains(&(from, to));
        PEG_ORDERS.iter().all(|&[from, to, rem]| has(from, to) || has(from, rem) && has(rem, to))
    };
    subsets.filter(links_all).map(|pairs| Rules::Only(pairs.leak())).collect()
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
    pub fn play_all(self, steps: &[Step]) -> Result<Self, (usize, &'static str)> {
        self.play_under(Rules::Classic, steps)
    }

    pub fn play_under(
        mut self,
        rules: Rules,
        steps: &[Step],
    ) -> Result<Self, (usize, &'static str)> {
        for (number, &step) in (1..).zip(steps) {
            self.play(step).map_err(|rule| (number, rule))?;
            if !allows(rules, step.from, step.to, self.0.len() as u8) {
                return Err((number, "it is not allowed"));
            }
        }
        Ok(self)
    }

    /// Ordered by from, and then by to.
    pub fn legal_moves(&self) -> Vec<Step> {
        let tops = || (0..).zip(self.0.iter().map(|stack| stack.last().copied()));
        let mut moves = Vec::new();
        for (from, plate) in tops().filter_map(|(peg, top)| Some((peg, top?))) {
            let open = tops().filter(|(_, top)| top.is_none_or(|top| top > plate));
            moves.extend(open.map(|(to, _)| Step { plate, from, to }));
        }
        moves
    }

    pub fn layout(&self) -> Vec<&[u8]> {
        self.0.iter().map(Vec::as_slice).collect()
    }

    pub fn board(&self) -> Board {
        Board::from_pegs(&self.layout()).unwrap()
    }
}
