//! Which member of a stretch lies under the pointer.

use serde::Deserialize;

use crate::ordinal::Ordinal;

/// The most levels of a drawn stretch that are followed.
const DEEPEST: usize = 3;

/// A place along one axis of a picture.
#[derive(Deserialize)]
pub(super) struct Pointer {
    /// The start of its drawn line.
    pub from: String,
    /// The start of the next line, if there is one.
    pub before: Option<String>,
    /// In a stretch, which of its drawn parts, which part of that, and so on.
    pub parts: Vec<u8>,
}

/// The member that `parts` picks from the stretch that runs from `from` to just before `end`.
///
/// A finite stretch is drawn in three parts: its first member, its middle and its last.
pub(super) fn member(from: &Ordinal, end: &Ordinal, parts: &[u8]) -> Ordinal {
    let length = end.left_sub(from).unwrap_or_default();
    let Some(exponent) = length.leading_exponent() else { return from.clone() };
    if let Some(count) = length.to_natural() {
        let part = parts.first().map_or(0, |&part| part.min(2));
        return from + Ordinal::from((count - 1u8) * part / 2u8);
    }
    let (mut member, mut run) = (from.clone(), Ordinal::omega_pow(exponent.clone()));
    for &part in parts.iter().take(DEEPEST) {
        let start = if part == 0 { Some(Ordinal::zero()) } else { run.fundamental(part) };
        let Some((start, next)) = start.zip(run.fundamental(u32::from(part) + 1)) else { break };
        run = next.left_sub(&start).unwrap_or_default();
        member += &start;
    }
    member
}
