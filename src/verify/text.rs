//! A verification, in words.

use std::fmt::{self, Display, Formatter};

use super::form::Form;
use super::referee::{Counterexample, Exchange, Fault};
use super::sample::{Sample, Tally, Tried};
use super::{Evidence, Verification};
use crate::ordinal::Notation;
use crate::position::Board;
use crate::prover::Winner;

/// An example is shown only if it fits in so many characters.
const WIDTH: usize = 96;

impl Verification {
    /// The claim, the winner's strategy and the verdict, with ordinals in `notation`.
    pub fn display(&self, notation: Notation) -> impl Display {
        fmt::from_fn(move |f| {
            let board = self.board.display(notation);
            match self.claim {
                Some(claim) => writeln!(f, "Claim: {claim} wins {board}.")?,
                None => writeln!(f, "There is no claim about who wins {board}.")?,
            }
            if let Some((bite, leaves)) = &self.opening {
                let (bite, leaves) = (bite.display(notation), leaves.display(notation));
                writeln!(f, "A bites {bite} and leaves {leaves}, with B to move.")?;
            }
            if let Evidence::Sample(sample) = &self.evidence {
                self.write_sample(f, sample, notation)?;
            }
            writeln!(f)?;
            self.write_evidence(f)?;
            self.write_verdict(f, notation)?;
            self.assumptions
                .iter()
                .try_for_each(|assumption| writeln!(f, "  - {}", assumption.display(notation)))
        })
    }

    fn write_sample(
        &self,
        f: &mut Formatter<'_>,
        sample: &Sample,
        notation: Notation,
    ) -> fmt::Result {
        let (loser, winner) = if self.opening.is_some() { ("B", "A") } else { ("A", "B") };
        writeln!(f, "\n{loser}'s bites by family, with {winner}'s replies:")?;
        for tried in &sample.families {
            writeln!(f, "  {}: {}", tried.family.text(notation), tried.tally)?;
            tried.replies(notation).iter().try_for_each(|line| writeln!(f, "    {line}"))?;
        }
        let (finished, abandoned) = (sample.games.len(), sample.games_abandoned);
        if finished > 0 {
            let games = counted(finished as u64, "game");
            writeln!(f, "\n{loser} was left with the poison in all {games} played to the end.")?;
        }
        let texts = sample.games.iter().map(|game| game_text(self.defended(), game, notation));
        if let Some(game) = texts.filter(|text| fits(text)).max_by_key(|text| text.len()) {
            writeln!(f, "  {game}")?;
        }
        match abandoned {
            0 => Ok(()),
            _ => writeln!(f, "{} broke off, with no reply in reach.", counted(abandoned, "game")),
        }
    }

    fn write_evidence(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match (&self.evidence, self.winner) {
            (Evidence::EveryLine { positions, bites }, _) => {
                let (bites, positions) = (counted(*bites, "bite"), counted(*positions, "position"));
                writeln!(f, "Every line of play was searched: {bites} in {positions}.")
            }
            (Evidence::Sample(sample), _) => {
                let (seed, tally) = (self.seed, sample.tally);
                writeln!(f, "This is a sample, not a proof. Bites with seed {seed}: {tally}.")?;
                if tally.skipped() > 0 && sample.first_bites_skipped() == 0 {
                    writeln!(
                        f,
                        "Every first bite was answered. Those skipped came later in a game."
                    )?;
                }
                Ok(())
            }
            _ if self.failure.is_some() => Ok(()),
            (Evidence::Nothing(reason), Ok(_)) => {
                writeln!(
                    f,
                    "Nothing was checked, since A's winning bite is out of reach: {reason}."
                )
            }
            (Evidence::Nothing(_), Err(_)) => writeln!(f, "Nothing was checked."),
        }
    }

    fn write_verdict(&self, f: &mut Formatter<'_>, notation: Notation) -> fmt::Result {
        if let Some(failure) = &self.failure {
            writeln!(f, "The solver's strategy fails: {}.", failure.text(notation))?;
        }
        let verdict = match (self.holds(), &self.opening, self.winner) {
            (_, _, Err(reason)) => return writeln!(f, "The winner is unknown: {reason}."),
            (None, ..) => "The claim is unchecked.".into(),
            (Some(true), ..) if self.is_exhaustive() => "The claim holds.".into(),
            (Some(true), ..) => "The claim holds on this sample.".into(),
            _ if self.failure.is_some() => "The claim is refuted.".into(),
            (_, Some((bite, _)), _) => {
                format!("The claim is refuted by the bite at {}.", bite.display(notation))
            }
            (_, None, Ok(Winner::A)) => "The claim is refuted.".into(),
            (_, None, Ok(Winner::B)) => "The claim is refuted: no bite wins for A.".into(),
        };
        f.write_str(&verdict)?;
        match (self.winner, self.method) {
            _ if !self.assumptions.is_empty() => {
                writeln!(f, " This is conditional. It assumes that")
            }
            (Ok(winner), Some(method)) if !self.is_exhaustive() && self.failure.is_none() => {
                writeln!(f, " That {winner} wins is proved by {method}.")
            }
            _ => writeln!(f),
        }
    }
}

impl Tried {
    /// The general form if there is one, with its exceptions, and else some examples.
    pub(super) fn replies(&self, notation: Notation) -> Vec<String> {
        let Tried { family, exchanges, .. } = self;
        let example = |exchange: &Exchange| {
            let (leaves, reply) = (&exchange.leaves, &exchange.reply_leaves);
            format!("{} is answered by {}", leaves.display(notation), reply.display(notation))
        };
        let leaves = Form::fit(family, exchanges, |exchange| &exchange.leaves);
        let reply = Form::fit(family, exchanges, |exchange| &exchange.reply_leaves);
        if let (Some(leaves), Some(reply)) = (&leaves, &reply) {
            let [from, to] = [leaves, reply].map(|form| form.text(family, notation));
            let fits = |e: &&Exchange| {
                leaves.gives(&e.leaves, &e.bite) && reply.gives(&e.reply_leaves, &e.bite)
            };
            let exceptions = exchanges.iter().filter(|e| !fits(e));
            let exceptions = exceptions.map(|exchange| format!("but {}", example(exchange)));
            return [format!("{from} is answered by {to}")].into_iter().chain(exceptions).collect();
        }
        // By the companion theorem, a winning bite in row 0 can only be the cut to the companion.
        let all_in_row_0 = exchanges.iter().all(|exchange| exchange.reply.row().is_zero());
        let all_fit = |form: &Form| exchanges.iter().all(|e| form.gives(&e.leaves, &e.bite));
        let rule = leaves.filter(|leaves| all_in_row_0 && all_fit(leaves)).and_then(|leaves| {
            let [from, tail] = [&leaves, &leaves.tail()?].map(|form| form.text(family, notation));
            Some(format!("{from} is answered by cutting row 0 to the companion of {tail}"))
        });
        let lead = if self.tally.checked + self.tally.skipped() > 3 { "e.g. " } else { "" };
        let mut examples: Vec<_> = exchanges.iter().map(example).collect();
        examples.sort_by_key(|text| text.chars().count());
        examples.truncate(examples.iter().filter(|text| fits(text)).count().max(1));
        let spread = examples.iter().step_by(examples.len().div_ceil(3).max(1));
        rule.into_iter().chain(spread.map(|text| format!("{lead}{text}"))).collect()
    }
}

impl Counterexample {
    pub(super) fn text(&self, notation: Notation) -> String {
        let bites: Vec<_> =
            self.line.iter().map(|bite| bite.display(notation).to_string()).collect();
        let (line, leaves) = (bites.join("; then "), self.leaves.display(notation));
        match self.fault {
            Fault::BiteWins => format!("play goes {line}, and it has no winning reply in {leaves}"),
            Fault::BiteLoses => format!("play goes {line}, and its opponent can win {leaves}"),
            Fault::IllegalBite(why) => format!("play goes {line}, but in {leaves} {why}"),
        }
    }
}

impl Display for Tally {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} checked", self.checked)?;
        if self.conditional > 0 {
            write!(f, " ({} by the conditional rule)", self.conditional)?;
        }
        let skipped =
            [(self.beyond_budget, "beyond the budget"), (self.open, "with no known reply")];
        let mut skipped = skipped.into_iter().filter(|&(count, _)| count > 0);
        skipped.try_for_each(|(count, cause)| write!(f, ", {count} {cause}"))
    }
}

fn game_text(start: &Board, game: &[Exchange], notation: Notation) -> String {
    let boards = game.iter().flat_map(|exchange| [&exchange.leaves, &exchange.reply_leaves]);
    let boards = [start].into_iter().chain(boards).map(|board| board.display(notation).to_string());
    boards.collect::<Vec<_>>().join(notation.pick(" → ", " -> ", r" \to "))
}

fn fits(text: &str) -> bool {
    text.chars().count() <= WIDTH
}

fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
