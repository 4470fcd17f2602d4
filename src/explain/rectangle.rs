//! Why a side has its partner: the other side of the one bar that B wins.

use super::author::Author;
use super::lessons;
use crate::ordinal::Ordinal;
use crate::phrase::{Say, factor, joined, say};
use crate::position::Board;
use crate::prover::Unknown;
use crate::solver::Answer;

impl Author {
    pub(super) fn rectangle_answer(&mut self, base: &[Ordinal], answer: &Answer<Ordinal>) {
        let (kind, beside) = if base.len() == 1 { ("bar", "side") } else { ("box", "base") };
        self.heading(say!("One {kind} for each {beside}", kind, beside));
        self.paragraph(say!(
            "B wins at most one {kind} ${base}×β$, because A can cut any longer {kind} down to it in \
             one bite. That there is one for every side from 1 on is a theorem of Huddleston and Shurman.",
            kind,
            base = joined(base.iter().map(factor), "$×$")
        ));
        match (answer, answer.value(), base) {
            (Answer::Unknown(unknown), _, [side]) => self.unknown_partner(side, unknown),
            (Answer::Unknown(unknown), ..) => {
                self.heading(say!("Why the last side is unknown"));
                self.paragraph(say!("There is no answer, because {why}.", why = unknown.why()));
            }
            (_, partner, _) => {
                let board = Board::whole(base.iter().chain(partner).cloned().collect());
                let solved = self.solve_quickly(&board);
                if let Some(answer) = self.wanted(solved) {
                    self.solution_answer(&board, &answer);
                }
            }
        }
    }

    fn unknown_partner(&mut self, side: &Ordinal, unknown: &Unknown) {
        self.heading(say!("Why the other side is unknown"));
        if unknown.lower_bound.is_none() {
            return self.paragraph(say!(
                "There is no answer, because {reason}.",
                reason = unknown.reason.to_string()
            ));
        }
        self.paragraph(say!(
            "The theorems reach bars with a side of at most 3. No ordinal in this table can be \
             the partner of {side}, since each has a partner of its own.",
            side
        ));
        let rows = (1..=3usize).map(|known| {
            let partner = self.solver.prover.rectangle_companion(&[known.into()], &self.quick());
            self.wanted(partner.ok()).map(|partner| vec![known.say(), partner.value().say()])
        });
        let rows = rows.map(Option::unwrap_or_default).collect();
        self.table(&["side", "partner"], rows);
        if side.is_successor() {
            self.paragraph(say!(
                "Nor can the partner be a successor, such as a finite number or $ω + 1$, \
                 for A wins such a bar. {lesson}",
                lesson = lessons::stealing()
            ));
        }
        if let Some(bound) = &unknown.lower_bound {
            self.paragraph(say!("The solver has proved that A wins with every other length below {bound}, so the partner is at least that.", bound));
        }
        self.remarks(unknown);
    }
}
