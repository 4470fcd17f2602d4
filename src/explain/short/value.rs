//! The simplest reason why a board has its Grundy value, and the values one bite away.

use super::{assumed_losing, no_answer, titled};
use crate::explain::author::Author;
use crate::explain::sample::some_bites;
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, Say, joined, say};
use crate::position::{Board, Square};
use crate::prover::families::Class;
use crate::prover::{Proof, Unknown, Winner};
use crate::solver::Answer;

impl Author {
    pub(in crate::explain) fn value_in_short(
        &mut self,
        board: &Board,
        unrestricted: bool,
        answer: &Answer<Ordinal>,
    ) {
        let meaning = say!(
            "The Grundy value is the least ordinal that is not the value of any position one bite \
             away, so it is 0 exactly for a losing position."
        );
        let reason = match answer {
            Answer::Unknown(unknown) if unrestricted => {
                let lower_bound = unknown.lower_bound.as_ref().map(|usual| Ordinal::one() + usual);
                no_answer(&Unknown { lower_bound, ..unknown.clone() })
            }
            Answer::Unknown(unknown) => no_answer(unknown),
            Answer::Conditional(conditional) => assumed_losing(conditional),
            Answer::Proved(proved) if proved.value().is_zero() => {
                self.why_losing(board, Winner::B, Some(proved.proof()))
            }
            Answer::Proved(proved) => say!(
                "The bites of {board} reach every value below {value}, but none reaches {value}. {how}",
                board,
                value = proved.value(),
                how = how_found(proved.proof())
            ),
        };
        let title = match answer.value() {
            None => say!("Why the value is unknown"),
            Some(value) if unrestricted => say!(
                "Why {board} has the unrestricted value {value}",
                board,
                value = Ordinal::one() + value
            ),
            Some(value) => say!("Why {board} has the value {value}", board, value),
        };
        let with_poison = unrestricted.then(|| {
            say!(
                "The unrestricted value lets the poison be eaten too, which adds 1 to a finite value \
                 and leaves an infinite one as it is."
            )
        });
        // A proved reason is about the usual value, and a bound about the one that was asked for.
        let sentences = match answer {
            Answer::Unknown(_) => [Some(meaning), with_poison, Some(reason)],
            _ => [Some(meaning), Some(reason), with_poison],
        };
        let sentences = sentences.into_iter().flatten();
        self.open(titled(title, answer), joined(sentences, " "));
        if let Answer::Proved(_) = answer {
            self.values_one_bite_away(board);
        }
    }

    fn values_one_bite_away(&mut self, board: &Board) {
        let legal = |at: &Option<Square>| at.as_ref().is_none_or(|at| board.bite(at).is_ok());
        let row = |at: Option<Square>| {
            let left = board.bite(at.as_ref()?).ok()?;
            self.meter.check().ok()?;
            let value = self.solver.grundy_on(&left, &self.quick()).proved()?;
            Some(vec![at?.say(), left.say(), value.say()])
        };
        let rows = some_bites(board).into_iter().filter(legal).map(row);
        let rows: Vec<_> = rows.map(Option::unwrap_or_default).collect();
        if rows.iter().any(|row| !row.is_empty()) {
            self.paragraph(match rows.iter().any(Vec::is_empty) {
                true => say!("Here is a sample of the bites."),
                false => say!("Here are all the bites."),
            });
            self.table(&["bite", "leaving", "its Grundy value"], rows);
        }
    }
}

fn how_found(proof: &Proof) -> Phrase {
    let class = match proof {
        Proof::WithoutUnitSides { proof, .. } => return how_found(proof),
        Proof::Theorem(classified) => Some(&classified.class),
        Proof::Search | Proof::OptionOfLoss { .. } => None,
    };
    match class {
        Some(Class::TwoRows(two)) if two.rows[1].is_zero() => say!(
            "A single line can be cut to any shorter length, so its value is the number of its \
             squares after the poison."
        ),
        Some(Class::TwoRows(_)) => {
            say!("For two rows, or two columns, a formula gives all these values.")
        }
        Some(Class::Hook(_) | Class::Arms(_) | Class::TallArms(_)) => say!(
            "The long edges at the poison and the other squares play as separate games, and the \
             value of the whole comes from theirs."
        ),
        Some(Class::TwoInfiniteStacks(_)) => say!(
            "A theorem on two infinite lines of squares beside finitely many others reduces this \
             to a finite computation."
        ),
        Some(Class::Product(_)) => say!(
            "The board is made of copies of one losing position, which add nothing to the value \
             of the smaller position on which they stand."
        ),
        _ => say!("The solver finds these values by working up from the smaller positions."),
    }
}
