//! A game whose position is its type, so that an illegal move doesn't compile.

mod output;

use std::io::{self, Write};
use std::marker::PhantomData;

use type_hanoi::prelude::*;
use type_hanoi::typenum::Same;

struct Game<Here> {
    transcript: String,
    position: PhantomData<Here>,
}

impl<Here: Position> Game<Here> {
    fn new() -> Self {
        Self { transcript: Here::BOARD.picture().to_string(), position: PhantomData }
    }

    /// Exists only for a legal move. The move names its plate, since rustc can't infer it.
    fn play<M: Reflect>(self) -> Game<Played<Here, M>>
    where
        Here: Play<M>,
    {
        let picture = Played::<Here, M>::BOARD.picture();
        Game {
            transcript: format!("{}\n{}\n{picture}", self.transcript, M::STEP),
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
        .play::<Move<U1, U0, U1>>()
        // Try `Move<U2, U0, U1>` here: "it would lie on a smaller plate: plate 2 on plate 1".
        .play::<Move<U2, U0, U2>>()
        .play::<Move<U1, U1, U2>>()
        .finish();
    output::print(|out| write!(out, "{transcript}"))
}
