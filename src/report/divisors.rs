//! The divisor game in its own numbers.

use super::{BadInput, Given};
use crate::budget::Budget;
use crate::divisors::Divisors;
use crate::explain::{Explained, explain_divisors};
use crate::ordinal::{Note, Ordinal};
use crate::phrase::{Phrase, joined, say};
use crate::position::{Board, Square};
use crate::prover::Solution;

/// A divisor game, and the divisors that have been named in it.
#[derive(Clone, Debug)]
pub(super) struct DivisorGame {
    divisors: Divisors,
    named: Vec<u64>,
}

/// A whole number from 1 up.
fn whole_number(number: &Ordinal) -> Result<u64, BadInput> {
    number.to_natural().and_then(|n| u64::try_from(n).ok()).filter(|&n| n > 0).ok_or_else(|| {
        BadInput::new(format!("the divisor game takes whole numbers from 1 to {}", u64::MAX))
            .with_hint("type a number such as 720, or a product such as 2^4*3^2*5")
    })
}

impl DivisorGame {
    /// The game on `number`, and its board once the divisors in `after` have been named in turn.
    pub fn read<'a>(
        number: Given<'_, Ordinal>,
        after: impl IntoIterator<Item = Given<'a, Ordinal>>,
        notes: &mut Vec<Note>,
    ) -> Result<(DivisorGame, Board), BadInput> {
        let number = number.read_into(Ordinal::parse, notes, |number| whole_number(&number))?;
        let divisors = Divisors::new(number).expect("the number is not 0");
        let (mut board, mut named) = (divisors.board(), Vec::new());
        for divisor in after {
            board = divisor.read_into(Ordinal::parse, notes, |divisor| {
                let divisor = whole_number(&divisor)?;
                let square = divisors.bite_for(&board, divisor).map_err(|illegal| {
                    let hint = "name a divisor above 1 that is no multiple of one already named";
                    BadInput::new(illegal).with_hint(hint)
                })?;
                named.push(divisor);
                board.bite(&square).map_err(BadInput::new)
            })?;
        }
        Ok((DivisorGame { divisors, named }, board))
    }

    /// The solution of `board`, explained in this game's numbers.
    pub fn explain(&self, board: &Board, budget: &Budget) -> Explained<Solution> {
        explain_divisors(&self.divisors, board, budget)
    }

    pub fn number(&self) -> u64 {
        self.divisors.number()
    }

    pub fn divisor_at(&self, square: &Square) -> u64 {
        self.divisors.divisor_at(square).expect("a bite is a square of the board")
    }

    pub fn title(&self) -> Phrase {
        let title = say!("the divisor game on {number}", number = self.number().to_string());
        let named = joined(self.named.iter().map(u64::to_string), ", ");
        if self.named.is_empty() { title } else { say!("{title} after {named}", title, named) }
    }

    /// How the number factors, as a clause.
    pub fn factors(&self) -> String {
        let number = self.number();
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
