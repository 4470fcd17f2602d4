//! The simplest reason why a tail has its companion, and how A beats shorter first rows.

use super::pattern::{Lines, Pattern};
use super::{assumed_losing, no_answer, titled};
use crate::explain::author::Author;
use crate::explain::glossary;
use crate::explain::sample::ends;
use crate::explain::stretches::{TailKind, stretches};
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, Say, joined, say};
use crate::position::{Position, StackList, Tail};
use crate::prover::Winner;
use crate::solver::Answer;
use crate::transfinite::sides::Fate;

/// Up to this many shorter first rows are all shown.
const ALL_FIRST_ROWS: usize = 8;

impl Author {
    pub(in crate::explain) fn companion_in_short(&mut self, tail: &Tail, answer: &Answer<Ordinal>) {
        let (title, reason, below) = match answer {
            Answer::Unknown(unknown) => (
                say!("Why the companion is unknown"),
                no_answer(unknown),
                unknown.lower_bound.as_ref(),
            ),
            Answer::Conditional(conditional) => {
                let h = conditional.assumed_value();
                let reason = joined([self.with_first(tail, h), assumed_losing(conditional)], " ");
                (title(tail, h), reason, Some(h))
            }
            Answer::Proved(proved) => {
                let h = proved.value();
                (title(tail, h), self.why_companion(tail, h), Some(h))
            }
        };
        self.open(titled(title, answer), joined([glossary::companion(self.in_a_box), reason], " "));
        let Some(h) = below else { return };
        self.shorter_first_rows(tail, h, answer);
        if let (Answer::Proved(_), Some(rows)) = (answer, tail.rows()) {
            self.under_an_endless_row(&rows, h);
        }
    }

    fn row_word(&self) -> &'static str {
        if self.in_a_box { "stack" } else { "row" }
    }

    /// The position that the first row `h` makes.
    fn with_first(&self, tail: &Tail, h: &Ordinal) -> Phrase {
        let (row, won) = (self.row_word(), tail.under(h));
        match tail.uncut().sides().last() > Some(h) {
            true => say!(
                "A first {row} of {h} cuts the longer {row}s to match, and gives {won}.",
                row,
                h,
                won
            ),
            false => say!("A first {row} of {h} gives {won}.", row, h, won),
        }
    }

    fn why_companion(&mut self, tail: &Tail, h: &Ordinal) -> Phrase {
        let (won, rows) = (tail.under(h), tail.rows());
        match Pattern::of(&won) {
            Some(Pattern::Poison) => {
                say!("With nothing else on the board, that is the lone poison, which A has to eat.")
            }
            Some(pattern @ Pattern::OneLonger(Lines::Rows)) => say!(
                "Above one finite row, that is the row that is one square longer. {strategy}",
                strategy = pattern.strategy(Winner::B)
            ),
            None if rows.as_ref().is_some_and(is_two_endless_rows) => say!(
                "Every first row shorter than {h} fails: a finite one makes a finite bar, which A \
                 wins, and A beats each of $ω$, $ω+1$, $ω+2$, $…$ by cutting row 2 to a finite \
                 length, a different one for each. No bite in the tail beats {h}, because each \
                 bite there beats just one first row, and that row is shorter. If A shortens {h} \
                 instead, B makes the bite that beats the shorter row.",
                h
            ),
            None if rows.as_ref().is_some_and(Position::is_finite) => say!(
                "Every first row shorter than {h} fails, because A has a winning bite in the tail. \
                 No bite in the tail beats {h}, and if A shortens that row instead, B makes the \
                 bite that beats the shorter one.",
                h
            ),
            _ => joined([self.with_first(tail, h), self.why_losing(&won, Winner::B, None)], " "),
        }
    }

    fn shorter_first_rows(&mut self, tail: &Tail, h: &Ordinal, answer: &Answer<Ordinal>) {
        let uncut = tail.uncut();
        let shown = first_rows_below(tail, h, answer).into_iter().map(|first_row| {
            let first_row = first_row?;
            let found = self.solve_quickly(&tail.under(&first_row)).and_then(Answer::proved)?;
            let bite = found.winning_bites.into_iter().next()?;
            let smaller = Tail::of(&uncut.bite(&bite.at).ok()?);
            Some(vec![first_row.say(), bite.at.say(), smaller.say(), bite.leaves.say()])
        });
        let shown: Vec<_> = shown.map(Option::unwrap_or_default).collect();
        if shown.iter().all(Vec::is_empty) {
            return;
        }
        let row = self.row_word();
        let is_sample = answer.value().is_none() || shown.iter().any(Vec::is_empty);
        self.paragraph(say!(
            "A bite in the tail wins just when the first {row} is the companion of the smaller tail \
             that it leaves, and has not cut off the square to be bitten. So try the first {row}s in \
             order, until no such bite wins. Here is how A beats {extent} shorter ones.",
            row,
            extent = if is_sample { "a sample of the" } else { "all the" }
        ));
        self.table(&[&format!("first {row}"), "A bites", "smaller tail", "leaving"], shown);
    }

    /// A cut of a row of length ω leaves it finite, so few bites can beat an infinite first row.
    fn under_an_endless_row(&mut self, tail: &Position, h: &Ordinal) {
        if is_two_endless_rows(tail) {
            return self.two_endless_rows(h);
        }
        let below = tail.without_first_rows(1);
        if tail.nth_row(0) == Ordinal::omega()
            && below.is_finite()
            && !below.is_empty()
            && !h.is_finite()
        {
            self.paragraph(say!(
                "A cut of row 1 leaves a finite tail, whose companion is finite. Every finite first \
                 row fails here, but only a bite below row 1 can beat an infinite one, and {h} is \
                 the first that none does.",
                h
            ));
        }
    }

    fn two_endless_rows(&mut self, h: &Ordinal) {
        let (mut closing, mut open) = (Vec::new(), vec![0]);
        for length in 1..=7usize {
            match self.fate(&StackList::side(Position::from_rows([length])), &self.quick()) {
                Some(Fate::Closes(_)) => closing.push(length),
                Some(Fate::Open(_)) => open.push(length),
                None => return,
            }
        }
        self.paragraph(say!(
            "A finite first row cuts the others to its own length, and so makes a finite bar. \
             Against $ω+n$, A cuts row 2 to a length $x$ for which the tail $(ω, x)$ has the \
             companion $ω+n$. A computation shows that this tail has a finite companion for $x =$ \
             {closing}, $…$, and an infinite one for $x =$ {open}, $…$.",
            closing = joined(closing, ", "),
            open = joined(&open, ", ")
        ));
        let [_, x, y, ..] = open[..] else { return };
        self.paragraph(say!(
            "Take the second list in order. With $x = 0$ the companion is $ω$, because B wins $2×ω$. \
             Above $(ω, {x})$, A beats the first row $ω$ by eating row 2. Any other bite in that \
             tail leaves a finite companion, so none beats $ω+1$, and that is its companion. Above \
             $(ω, {y})$, A beats $ω$ and $ω+1$ by cutting row 2 to 0 or {x}, so its companion is \
             $ω+2$. Each later $x$ gets the next $ω+n$ in the same way. It is a theorem that the \
             list never ends, so every $ω+n$ has its $x$.",
            x,
            y
        ));
        self.paragraph(say!(
            "So a bite in row 2 of the tail $(ω, ω)$ leaves a companion that is finite or $ω+n$. A \
             bite in row 1 leaves a finite tail, whose companion is finite too. The first row {h} is \
             longer than all of those, so B answers either bite by cutting row 0 to the new companion.",
            h
        ));
    }
}

fn title(tail: &Tail, h: &Ordinal) -> Phrase {
    say!("Why the companion of {tail} is {h}", tail, h)
}

fn is_two_endless_rows(tail: &Position) -> bool {
    *tail == Position::rectangle(2usize.into(), Ordinal::omega())
}

/// The first few of each stretch below `h`, or all if they are few.
fn first_rows_below(tail: &Tail, h: &Ordinal, answer: &Answer<Ordinal>) -> Vec<Option<Ordinal>> {
    let one = Ordinal::one();
    if *h <= (ALL_FIRST_ROWS + 1).into() {
        return ends(&one, h, ALL_FIRST_ROWS);
    }
    let known = tail.rows().map(|rows| stretches(&TailKind::of(&rows, answer), &rows, h));
    let mut starts: Vec<Ordinal> =
        known.into_iter().flatten().map(|stretch| stretch.from).collect();
    if starts.is_empty() {
        starts = [one, Ordinal::omega(), h.limit_part()]
            .into_iter()
            .filter(|at| !at.is_zero() && at < h)
            .collect();
        starts.dedup();
    }
    let stops = starts.iter().skip(1).chain([h]);
    starts.iter().zip(stops).flat_map(|(from, to)| ends(from, to, 3)).collect()
}
