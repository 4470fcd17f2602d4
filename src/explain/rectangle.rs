//! Why an edge has its partner: the other edge of the one bar that B wins.

use super::author::Author;
use super::lessons;
use super::short::{assumed_losing, no_answer, titled};
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, Say, factor, joined, say};
use crate::position::Board;
use crate::prover::{Unknown, Winner};
use crate::solver::Answer;

impl Author {
    pub(super) fn rectangle_answer(&mut self, base: &[Ordinal], answer: &Answer<Ordinal>) {
        self.in_a_box = base.len() > 1;
        let (kind, last) = if self.in_a_box { ("box", "last") } else { ("bar", "other") };
        let at_most_one = say!(
            "B wins {base}$×β$ for only one length $β$, because A can cut any longer {kind} down to \
             that one in a single bite.",
            kind,
            base = joined(base.iter().map(factor), "$×$")
        );
        let partner = match answer {
            Answer::Proved(proved) => proved.value(),
            Answer::Conditional(conditional) => conditional.assumed_value(),
            Answer::Unknown(unknown) => {
                let title = say!("Why the {last} edge is unknown", last);
                self.open(title, joined([at_most_one, no_answer(unknown)], " "));
                return self.unknown_partner(base, unknown);
            }
        };
        let board = Board::whole(base.iter().chain([partner]).cloned().collect());
        let losing = match answer {
            Answer::Conditional(conditional) => assumed_losing(conditional),
            _ => self.why_losing(&board, Winner::B, None),
        };
        self.open(
            titled(say!("Why the {last} edge is {partner}", last, partner), answer),
            say!("{at_most_one} Take {board}. {losing}", at_most_one, board, losing),
        );
        if let Answer::Proved(_) = answer {
            self.cases_of_losing(&board, Winner::B);
        }
        let solved = self.solve_quickly(&board);
        if let Some(answer) = self.wanted(solved) {
            self.theorem_of_solution(&board, &answer);
            self.paragraph(there_is_a_partner());
        }
    }

    fn unknown_partner(&mut self, base: &[Ordinal], unknown: &Unknown) {
        let edge = match base {
            [edge] if unknown.lower_bound.is_some() => Some(edge),
            _ => None,
        };
        if let Some(edge) = edge {
            self.paragraph(say!(
                "The theorems reach bars with an edge of at most 3. No ordinal in this table can be \
                 the other edge beside {edge}, since each has a partner of its own.",
                edge
            ));
            let rows = (1..=3usize).map(|known| {
                let partner =
                    self.solver.prover.rectangle_companion(&[known.into()], &self.quick());
                self.wanted(partner.ok()).map(|partner| vec![known.say(), partner.value().say()])
            });
            let rows = rows.map(Option::unwrap_or_default).collect();
            self.table(&["edge", "partner"], rows);
        }
        self.what_is_known(unknown);
        self.paragraph(there_is_a_partner());
        if edge.is_some_and(Ordinal::is_successor) {
            self.paragraph(say!(
                "Here that edge cannot have a last square, as a finite number or $ω + 1$ has. {lesson}",
                lesson = lessons::last_square()
            ));
        }
    }
}

fn there_is_a_partner() -> Phrase {
    say!(
        "Whatever the other edges are, some length of the last edge makes B win. \
         That is a theorem of Huddleston and Shurman."
    )
}
