//! Cuts the ordinals below a companion into stretches, each beaten by one kind of bite.
//!
//! That each kind covers its whole stretch is proved in `papers/rows.md`.

use super::Phrase;
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::{Position, Square, StackList};
use crate::prover::Proof;
use crate::prover::families::Class;
use crate::solver::{Answer, Basis};
use crate::transfinite::sides::Fate;
use crate::transfinite::three_rows::{Parts, exponent};
use crate::transfinite::{join, scaled, split};

/// The kinds of tail, by the theorem that gave the companion.
pub(super) enum TailKind {
    Finite,
    /// One infinite row.
    OneRow,
    /// An infinite column around a finite interior.
    Column,
    /// One infinite row above a finite side that is not empty.
    RowAndSide {
        side: StackList,
        fate: Option<Fate>,
    },
    /// Two infinite rows, with a finite side below them only under the conditional rule.
    TwoRows {
        has_side: bool,
    },
    /// Its theorem decides each first row, but no kinds of bite are known to cover them.
    Stacks,
    /// Its first rows were tried in turn.
    Searched,
}

impl TailKind {
    pub fn of(tail: &Position, companion: &Answer<Ordinal>) -> TailKind {
        match companion {
            Answer::Proved(proved) => TailKind::by(tail, proved.proof()),
            Answer::Conditional(conditional) => match conditional.basis {
                Basis::ThreeRowsWithSide(_) => TailKind::TwoRows { has_side: true },
                Basis::FourRows(_) => TailKind::Stacks,
            },
            Answer::Unknown(_) => TailKind::Searched,
        }
    }

    pub fn by(tail: &Position, proof: &Proof) -> TailKind {
        let class = match proof {
            _ if tail.is_finite() => return TailKind::Finite,
            Proof::Theorem(classified) => &classified.class,
            Proof::Search | Proof::WithoutUnitSides { .. } | Proof::OptionOfLoss { .. } => {
                return TailKind::Searched;
            }
        };
        match class {
            Class::TwoRows(_) => TailKind::OneRow,
            Class::Hook(_) => TailKind::Column,
            Class::TwoInfiniteStacks(stacks) => {
                TailKind::RowAndSide { side: stacks.side.clone(), fate: stacks.fate }
            }
            Class::ThreeRows(_) => TailKind::TwoRows { has_side: false },
            Class::LongColumn(_) => TailKind::Stacks,
            // None of these gives the companion of an infinite tail in the plane.
            Class::Product(_)
            | Class::Arms(_)
            | Class::LongFirstStack(_)
            | Class::Stealing(_)
            | Class::TwoByTwo(_)
            | Class::SizeBound(_)
            | Class::TallArms(_)
            | Class::TwoTallStacks(_)
            | Class::Mirror(_)
            | Class::Finite(_) => TailKind::Searched,
        }
    }
}

/// The first rows β with `from` ≤ β < `to`.
#[derive(Debug)]
pub(super) struct Stretch {
    pub from: Ordinal,
    pub to: Ordinal,
    pub cover: Cover,
}

/// A kind of bite. The letter i is the leading exponent of row 2, as in the three-row theorem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cover {
    FiniteHeight,
    OneByOne,
    OneShorter,
    LevelOrClosing,
    RowOrSide,
    OpenSide,
    LowerExponent,
    FewerBlocks { i: Ordinal },
    LowTerms { i: Ordinal },
    LongSecondRow { i: Ordinal },
    ShortColumn,
    MatchingColumn,
    ColumnOrInterior,
}

/// Stretches that tile the ordinals from 1 up to `h`, the companion of `tail` or a bound below it.
pub(super) fn stretches(kind: &TailKind, tail: &Position, h: &Ordinal) -> Vec<Stretch> {
    let omega = Ordinal::omega();
    let ends = match kind {
        TailKind::OneRow => vec![(omega, Cover::OneShorter)],
        TailKind::Column => vec![
            (omega, Cover::ShortColumn),
            (tail.row_count().limit_part(), Cover::MatchingColumn),
            (h.clone(), Cover::ColumnOrInterior),
        ],
        TailKind::RowAndSide { .. } => {
            vec![(omega, Cover::LevelOrClosing), (h.clone(), Cover::RowOrSide)]
        }
        TailKind::TwoRows { has_side } => {
            let finite = if *has_side { Cover::FiniteHeight } else { Cover::LevelOrClosing };
            [vec![(omega, finite)], three_row_ends(&tail.nth_row(0), &tail.nth_row(1), h)].concat()
        }
        TailKind::Finite | TailKind::Searched => {
            vec![(omega, Cover::FiniteHeight), (h.clone(), Cover::OneByOne)]
        }
        TailKind::Stacks => Vec::new(),
    };
    let mut from = Ordinal::one();
    let clipped = ends.into_iter().filter_map(|(end, cover)| {
        let to = Some(end.min(h.clone())).filter(|to| *to > from)?;
        Some(Stretch { from: std::mem::replace(&mut from, to.clone()), to, cover })
    });
    clipped.collect()
}

/// Where each kind of bite stops working, for infinite first rows above the rows v ≥ x.
fn three_row_ends(v: &Ordinal, x: &Ordinal, h: &Ordinal) -> Vec<(Ordinal, Cover)> {
    let omega_squared = Ordinal::omega_pow(2usize.into());
    let Some(i) = exponent(x) else {
        return vec![(omega_squared, Cover::OpenSide), (h.clone(), Cover::LowerExponent)];
    };
    let (v, r) = (Parts::of(v, &i), Parts::of(x, &i).middle);
    let balanced = scaled(&i, &split(h, &i).0);
    // Below this, row 1 as cut to β has β's leading term, and row 2 can drop to the next exponent.
    let (shared, last) = if v.high >= r {
        (scaled(&i.successor(), &r), Cover::LongSecondRow { i: i.clone() })
    } else if v.high.is_zero() {
        (join(&i, &v.middle.successor(), &Ordinal::zero()), Cover::LowTerms { i: i.clone() })
    } else {
        (balanced.clone(), Cover::LowTerms { i: i.clone() })
    };
    let blocks = if v.high.is_zero() { balanced } else { Ordinal::zero() };
    vec![
        (omega_squared.min(shared.clone()), Cover::OpenSide),
        (shared, Cover::LowerExponent),
        (blocks, Cover::FewerBlocks { i }),
        (h.clone(), last),
    ]
}

impl Cover {
    /// Whether the bite `at` of (`first_row`, `tail`) is of this kind.
    pub fn includes(&self, at: &Square, first_row: &Ordinal, tail: &Position) -> bool {
        let (row, height) = (at.row().to_usize(), at.column());
        let keeps_terms_from = |exponent: &Ordinal| {
            let length = tail.row(&at.row().left_sub(&Ordinal::one()).unwrap_or_default());
            split(height, exponent).0 == split(&length.min(first_row.clone()), exponent).0
        };
        match self {
            _ if row == Some(0) => false,
            Cover::FiniteHeight | Cover::LevelOrClosing => height.is_finite(),
            Cover::OneByOne => true,
            Cover::OneShorter => height.successor() == *first_row,
            Cover::RowOrSide => (row == Some(1)) != height.is_finite(),
            Cover::OpenSide => row == Some(2) && height.is_finite(),
            Cover::LowerExponent => {
                let lowered = first_row.leading_exponent().and_then(Ordinal::predecessor);
                row == Some(2) && height.leading_exponent() == lowered.as_ref()
            }
            Cover::FewerBlocks { i } => {
                row == Some(2) && height.leading_exponent() == Some(i) && !keeps_terms_from(i)
            }
            Cover::LowTerms { i } => keeps_terms_from(i),
            Cover::LongSecondRow { i } if row == Some(1) => keeps_terms_from(&i.successor()),
            Cover::LongSecondRow { i } => keeps_terms_from(i),
            Cover::ShortColumn => height.is_zero() && at.row().is_finite(),
            Cover::MatchingColumn => height.is_zero() && !at.row().is_finite(),
            Cover::ColumnOrInterior => height.is_zero() != at.row().is_finite(),
        }
    }

    /// What A does against a first row β in the stretch, and why it can be done.
    pub fn words(&self) -> Phrase {
        let power = |i: &Ordinal| Ordinal::omega_pow(i.clone());
        match self {
            Cover::FiniteHeight => say!(
                "A finite first row cuts every other row to a finite length, \
                 and A wins by a bite at a finite height."
            ),
            Cover::OneByOne => {
                say!("The solver tried these one at a time, and proved that A wins with each.")
            }
            Cover::OneShorter => say!("A cuts row 1 to $β − 1$, one square shorter than row 0."),
            Cover::LevelOrClosing => say!(
                "A cuts row 1 to a finite length, or else bites lower down \
                 and leaves a side that closes at $β$."
            ),
            Cover::RowOrSide => say!(
                "Rows 0 and 1 are infinite, and their two-row value differs from the side's. \
                 If it is greater, A lowers it to match by cutting row 1 to an infinite length. \
                 If it is less, A bites the side down to an open side of that value."
            ),
            Cover::OpenSide => say!(
                "Row 0 cuts any longer row to its own length. Rows 0 and 1 are then shorter than \
                 $ω²$ and differ by finitely many squares, so what they have past their first $ω$ \
                 squares has a natural number as its two-row value. A cuts row 2 to a finite length, chosen to \
                 leave an open side of that value. Every natural number has such a side."
            ),
            Cover::LowerExponent => say!(
                "Once row 0 has cut any longer row, rows 0 and 1 start with the same term. A cuts row 2 to an infinite length whose \
                 largest power of $ω$ is the one just below theirs: its first term balances the rows, \
                 and the rest puts the top right."
            ),
            Cover::FewerBlocks { i } => say!(
                "Row 0 has more blocks of {block} squares than row 1, but fewer than rows 1 and 2 \
                 together. A cuts row 2 down to the difference, which balances the rows, \
                 and keeps just enough of the next block to put the top right.",
                block = power(i)
            ),
            Cover::LowTerms { i } => say!(
                "The rows are balanced, and only the top is wrong. A puts it right by a bite \
                 that changes only terms below {block}, as in Nim.",
                block = power(i)
            ),
            Cover::LongSecondRow { i } => say!(
                "Row 0 has as many blocks of {larger} squares as row 2 has blocks of {block}. \
                 A keeps those blocks, and bites past them so that the two-row value of what \
                 rows 0 and 1 have left over matches what the lower rows have left over.",
                larger = power(&i.successor()),
                block = power(i)
            ),
            Cover::ShortColumn => say!(
                "Only column 0 is infinite. A cuts it to a finite length: \
                 the companion of the other columns, with rows and columns exchanged."
            ),
            Cover::MatchingColumn => say!(
                "Both arms are infinite, and the column is much the longer. \
                 A cuts it to $β ⊕ G(I)$, where $I$ is the interior."
            ),
            Cover::ColumnOrInterior => say!(
                "The arms differ by finitely many squares. As in Nim, A restores the balance \
                 by trimming the column or by biting the interior."
            ),
        }
    }
}
