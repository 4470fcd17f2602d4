//! The statements about finite Chomp that the rules take for granted.

use crate::phrase::{Phrase, Say, say};
use crate::position::Position;

/// An assumption, under the name that `papers/beyond.md` or `papers/four-rows.md` gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Assumption {
    /// 1: the search has sorted the sides within `side` rightly.
    NoLateClosing { side: Position, level: usize },
    /// 2.
    TopsTakeEveryValue { side: Position },
    /// (D).
    EqualRowsTakeEveryValue,
    /// (Y).
    ManyOpenRows,
    /// (C).
    ManyOpenTops,
}

impl Assumption {
    /// What a win for B with four infinite rows rests on.
    pub const OF_FOUR_ROWS: [Assumption; 3] =
        [Assumption::EqualRowsTakeEveryValue, Assumption::ManyOpenRows, Assumption::ManyOpenTops];

    /// Its place in a list of assumptions.
    pub fn rank(&self) -> usize {
        match self {
            Assumption::NoLateClosing { .. } => 0,
            Assumption::TopsTakeEveryValue { .. } => 1,
            Assumption::EqualRowsTakeEveryValue => 2,
            Assumption::ManyOpenRows => 3,
            Assumption::ManyOpenTops => 4,
        }
    }
}

/// Each can be read alone, since an answer may rest on just one.
impl Say for Assumption {
    fn say(&self) -> Phrase {
        match self {
            Assumption::NoLateClosing { side, level } => say!(
                "the sides within the side {side} that have not closed beside three rows by level \
                 {level} never close (assumption 1)",
                side,
                level
            ),
            Assumption::TopsTakeEveryValue { side } => say!(
                "for each side R within {side} that never closes beside three rows, every natural \
                 number is the value of an open side (t, R cut to t) (assumption 2)",
                side
            ),
            Assumption::EqualRowsTakeEveryValue => say!(
                "every natural number is the value of an open side $(a, a)$ with two equal rows \
                 (assumption D)"
            ),
            Assumption::ManyOpenRows => say!(
                "there are infinitely many lengths $y$ for which B wins no finite position \
                 $(t, t, t, y)$ (assumption Y)"
            ),
            Assumption::ManyOpenTops => say!(
                "if B wins no finite position $(t, t, t, y)$, then for infinitely many $a$, B wins \
                 no finite position $(t, t, a, y)$ either (assumption C)"
            ),
        }
    }
}
