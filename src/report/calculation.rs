//! Ordinal arithmetic.

use std::cmp::Ordering;

use serde::Serialize;

use super::{BadInput, Given};
use crate::ordinal::{Notation, Note, Ordinal};

/// An expression worked out, or two compared. It serialises as the command line's JSON.
#[derive(Clone, Debug, Serialize)]
pub struct Calculation {
    #[serde(flatten)]
    outcome: Outcome,
    /// Remarks on how the text was read.
    #[serde(skip)]
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Outcome {
    Value { value: Ordinal },
    Comparison { left: Ordinal, order: &'static str, right: Ordinal },
}

impl Calculation {
    /// The value of an expression.
    pub fn value(expression: Given<'_, Ordinal>) -> Result<Calculation, BadInput> {
        let mut notes = Vec::new();
        let value = expression.read(Ordinal::parse, &mut notes)?;
        Ok(Calculation { outcome: Outcome::Value { value }, notes })
    }

    /// Which of two expressions is the greater.
    pub fn comparison(
        left: Given<'_, Ordinal>,
        right: Given<'_, Ordinal>,
    ) -> Result<Calculation, BadInput> {
        let mut notes = Vec::new();
        let left = left.read(Ordinal::parse, &mut notes)?;
        let right = right.read(Ordinal::parse, &mut notes)?;
        let order = match left.cmp(&right) {
            Ordering::Less => "<",
            Ordering::Equal => "=",
            Ordering::Greater => ">",
        };
        Ok(Calculation { outcome: Outcome::Comparison { left, order, right }, notes })
    }

    /// The outcome as one formula. LaTeX is for math mode.
    pub fn text(&self, notation: Notation) -> String {
        match &self.outcome {
            Outcome::Value { value } => value.display(notation).to_string(),
            Outcome::Comparison { left, order, right } => {
                format!("{} {order} {}", left.display(notation), right.display(notation))
            }
        }
    }
}
