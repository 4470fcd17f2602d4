//! Reading and answering the divisor game in its own numbers.

use ordinal_chomp::{
    Answer, Board, Divisors, Notation, Ordinal, Prose, Solution, Winner, WinningBite,
};
use serde::Serialize;

use crate::certainty::{self, Certainty, grounds, shown};
use crate::commands::solve::bite_list;
use crate::error::Error;
use crate::query::{Reply, read};

/// A divisor game, and how far it has come.
pub struct DivisorGame {
    divisors: Divisors,
    named: Vec<u64>,
    pub board: Board,
}

#[derive(Serialize)]
pub struct Report {
    number: Ordinal,
    position: Board,
    winner: Option<Winner>,
    winning_bites: Vec<Bite>,
    all_bites_found: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    described_bites: Vec<Prose>,
    #[serde(flatten)]
    certainty: Certainty,
}

#[derive(Serialize)]
struct Bite {
    #[serde(flatten)]
    bite: WinningBite,
    divisor: Ordinal,
}

/// Reads a whole number from 1 up, which may be written as a product or a power.
fn read_number(text: &str, notes: &mut Vec<String>) -> Result<u64, Error> {
    let number = read(text, Ordinal::parse, notes)?.to_natural();
    number.and_then(|n| u64::try_from(n).ok()).filter(|&n| n > 0).ok_or_else(|| {
        Error::bad_input(format!("the divisor game takes whole numbers from 1 to {}", u64::MAX))
            .pointing_at(text, 0..text.len())
            .with_hint("type a number such as 720, or a product such as 2^4*3^2*5")
    })
}

impl DivisorGame {
    /// The game on the number in `text`, once the divisors in `after` have been named in turn.
    pub fn read(text: &str, after: &[String], notes: &mut Vec<String>) -> Result<Self, Error> {
        let divisors = Divisors::new(read_number(text, notes)?).expect("the number is not 0");
        let mut game = DivisorGame { board: divisors.board(), divisors, named: Vec::new() };
        for text in after {
            let divisor = read_number(text, notes)?;
            let square = game.divisors.bite_for(&game.board, divisor).map_err(|illegal| {
                let hint = "name a divisor above 1 that is no multiple of one already named";
                Error::bad_input(illegal).pointing_at(text, 0..text.len()).with_hint(hint)
            })?;
            game.board = game.board.bite(&square).map_err(Error::failure)?;
            game.named.push(divisor);
        }
        Ok(game)
    }

    /// What `solve` says of this game.
    pub fn reply(
        &self,
        answer: &Answer<Solution>,
        notes: Vec<String>,
        notation: Notation,
    ) -> Reply<Report> {
        let mut solution = shown(answer).cloned();
        if let Some(solution) = &mut solution {
            solution.winning_bites.sort_by_key(|bite| self.divisor(bite));
        }
        let solution = solution.as_ref();
        let mut text = match solution {
            Some(Solution { winner, .. }) => format!("{winner} wins {}.\n", self.title()),
            None => format!("The winner of {} is unknown.\n", self.title()),
        };
        text +=
            &format!("{}, so this is Chomp on {}.\n", self.factors(), self.board.display(notation));
        let name = |bite: &WinningBite| format!("name {}", self.divisor(bite));
        text += &solution.map(|solution| bite_list(solution, notation, name)).unwrap_or_default();
        text += &grounds(answer, notation);

        let bites = solution.iter().flat_map(|solution| &solution.winning_bites);
        let with_divisor =
            |bite: &WinningBite| Bite { bite: bite.clone(), divisor: self.divisor(bite).into() };
        let json = Report {
            number: self.divisors.number().into(),
            position: self.board.clone(),
            winner: solution.map(|solution| solution.winner),
            winning_bites: bites.map(with_divisor).collect(),
            all_bites_found: solution.is_some_and(Solution::all_bites_found),
            described_bites: solution.map(|s| s.described_bites.clone()).unwrap_or_default(),
            certainty: Certainty::of(answer).because(solution.and_then(|s| s.incomplete)),
        };
        Reply { text, json, notes, status: certainty::status(answer) }
    }

    fn divisor(&self, bite: &WinningBite) -> u64 {
        self.divisors.divisor_at(&bite.at).expect("a bite is a square of the board")
    }

    fn title(&self) -> String {
        let named: Vec<String> = self.named.iter().map(u64::to_string).collect();
        let after = if named.is_empty() { "" } else { " after " };
        format!("the divisor game on {}{after}{}", self.divisors.number(), named.join(", "))
    }

    fn factors(&self) -> String {
        let number = self.divisors.number();
        let power = |&(prime, exponent): &(u64, u32)| match exponent {
            1 => prime.to_string(),
            _ => format!("{prime}^{exponent}"),
        };
        match self.divisors.factors() {
            [] => "1 has no prime factor".into(),
            [(_, 1)] => format!("{number} is prime"),
            factors => {
                format!("{number} = {}", factors.iter().map(power).collect::<Vec<_>>().join(" * "))
            }
        }
    }
}
