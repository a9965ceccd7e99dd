//! A game whose position is its type, so that an illegal move doesn't compile.

mod output;

use std::io::{self, Write};
use std::marker::PhantomData;

use type_hanoi::prelude::*;
use type_hanoi::typenum::Same;

/// The move of whichever plate is on top of peg `From`.
type Lift<Here, From, To> = Move<Top<Here, From>, From, To>;

struct Game<Here> {
    transcript: String,
    position: PhantomData<Here>,
}

impl<Here: Position> Game<Here> {
    fn new() -> Self {
        Self { transcript: Here::BOARD.picture().to_string(), position: PhantomData }
    }

    /// Exists only for a legal move.
    fn play<From: Unsigned, To: Unsigned>(self) -> Game<Played<Here, Lift<Here, From, To>>>
    where
        Here: Peek<From> + Play<Lift<Here, From, To>>,
    {
        let step = Lift::<Here, From, To>::STEP;
        let picture = Played::<Here, Lift<Here, From, To>>::BOARD.picture();
        Game {
            transcript: format!("{}\n{step}\n{picture}", self.transcript),
            position: PhantomData,
        }
    }

    /// Exists only once both plates are on peg 2.
    fn finish(self) -> String
    where
        Here: Same<Start<U2, U2>>,
    {
        self.transcript
    }
}

fn main() -> io::Result<()> {
    let transcript = Game::<Start<U2>>::new()
        .play::<U0, U1>()
        // Try `U0, U1` here: "it would lie on a smaller plate: plate 2 on plate 1".
        .play::<U0, U2>()
        .play::<U1, U2>()
        .finish();
    output::print(|out| write!(out, "{transcript}"))
}
