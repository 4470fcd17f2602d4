//! A verification, for programs. Every count is a string, as ordinals are.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::referee::Fault;
use super::sample::{Sample, Tried};
use super::{Evidence, Verification};
use crate::ordinal::Notation;
use crate::prover::Winner;

impl Serialize for Verification {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let opening = self.opening.as_ref();
        let mut json = json!({
            "position": self.board,
            "claim": self.claim,
            "holds": self.holds(),
            "exhaustive": self.is_exhaustive(),
            "bites_checked": self.bites_checked().to_string(),
            "bites_skipped": self.bites_skipped().to_string(),
            "counterexample": self.counterexample_json(),
            "winning_bite": opening.map(|(at, leaves)| json!({ "at": at, "leaves": leaves })),
            "certainty": match self.holds() {
                None => "unknown",
                Some(_) if self.assumptions.is_empty() => "proved",
                Some(_) => "conditional",
            },
        });
        if !self.assumptions.is_empty() {
            json["assumptions"] = json!(self.assumptions);
        }
        if self.holds().is_none() {
            json["reason"] = json!(match (self.winner, &self.evidence) {
                (Err(reason), _) | (_, &Evidence::Nothing(reason)) => reason.name(),
                (_, Evidence::Sample(sample)) if sample.tally.beyond_budget > 0 => "budget",
                _ => "open",
            });
        }
        if let Evidence::Sample(sample) = &self.evidence {
            json["sample"] = sample.json(self.seed);
        }
        json.serialize(serializer)
    }
}

impl Verification {
    fn counterexample_json(&self) -> Option<Value> {
        let line = self.counterexample()?;
        let kind = match (self.failure.as_ref().map(|failure| failure.fault), self.winner) {
            (Some(Fault::BiteWins), _) => "no-reply",
            (Some(Fault::BiteLoses), _) => "losing-reply",
            (Some(Fault::IllegalBite(_)), _) => "illegal-reply",
            (None, Ok(Winner::B)) => "no-winning-bite",
            (None, _) => "winning-bite",
        };
        let leaves = self.failure.as_ref().map_or(self.defended(), |failure| &failure.leaves);
        let leaves = line.last().map(|_| leaves);
        Some(json!({ "kind": kind, "at": line.last(), "leaves": leaves, "line": line }))
    }
}

impl Sample {
    fn json(&self, seed: u64) -> Value {
        let family = |tried: &Tried| {
            json!({
                "bites": tried.family.text(Notation::Ascii),
                "replies": tried.replies(Notation::Ascii),
                "checked": tried.tally.checked.to_string(),
                "skipped": tried.tally.skipped().to_string(),
            })
        };
        json!({
            "seed": seed.to_string(),
            "families": self.families.iter().map(family).collect::<Value>(),
            "games_finished": self.games.len().to_string(),
            "games_abandoned": self.games_abandoned.to_string(),
            "bites_conditional": self.tally.conditional.to_string(),
            "bites_beyond_budget": self.tally.beyond_budget.to_string(),
            "first_bites_skipped": self.first_bites_skipped().to_string(),
            "bites_open": self.tally.open.to_string(),
        })
    }
}
