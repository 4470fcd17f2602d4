//! Making a certificate from the solver's table of sides.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Certificate, FORMAT, Fate, File, rows, stacks};
use crate::budget::{Budget, Meter, OverBudget, memory};
use crate::induction::Induction;
use crate::ordinal::Ordinal;
use crate::position::base::{bites, entry_bytes, lookup_steps};
use crate::position::counts::{plain, plain_rows};
use crate::position::{Base, Board, Position, StackList};
use crate::prover::families::best_way_up;
use crate::prover::is_far_longer;
use crate::transfinite::sides::{self, Levels, SideTable};

/// Why there is no certificate.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoCertificate {
    /// The board is not two long rows, columns or stacks beside a finite side.
    #[error("the answer does not rest on two long rows beside an open side")]
    NoSide,
    /// The side is not open.
    #[error("the side {side} is not open: it closes at {level}")]
    #[non_exhaustive]
    Closes {
        /// The rows below the two long ones.
        side: Position,
        /// The t for which B wins (t, t, the side cut to t).
        level: usize,
    },
    /// The side is not open, and is not one of rows alone.
    #[error("the side is not open: it closes at {level}")]
    #[non_exhaustive]
    StacksClose {
        /// The t for which B wins with every stack cut to t.
        level: usize,
    },
    /// The file would be longer than [`Certificate::MAX_BYTES`].
    #[error("it would pass {} MiB, the limit for a certificate", Certificate::MAX_BYTES >> 20)]
    Oversized,
    /// The side's levels could not be followed to their end.
    #[error("the side's levels are beyond the budget: {0}")]
    OverBudget(#[from] OverBudget),
}

impl Certificate {
    /// The certificate for the side of `board`: what lies beside two rows, or columns, that are
    /// infinite or far longer than it, or beside two infinite stacks of a box.
    ///
    /// # Errors
    ///
    /// If the board has no such side, if the side closes, or if the budget runs out.
    pub fn of(board: &Board, budget: &Budget) -> Result<Certificate, NoCertificate> {
        let upright = best_way_up(board).board;
        let Some(position) = upright.as_plane() else {
            return of_stacks(&upright, &Ordinal::zero(), budget);
        };
        let (second, side) = (position.nth_row(1), position.without_first_rows(2));
        let is_long = || !second.is_finite() || !side.is_empty() && is_far_longer(&second, &side);
        if !side.is_finite() || !is_long() {
            return Err(NoCertificate::NoSide);
        }
        let (rows, meter) = (plain_rows(&side)?, budget.start());
        let mut table = SideTable::new(&meter);
        let value = match table.levels(&rows, &meter)?.fate {
            sides::Fate::Closes(level) => return Err(NoCertificate::Closes { side, level }),
            sides::Fate::Open(value) => small(value)?,
        };
        // A fresh table holds just the sides that this one depends on.
        let mut lease = meter.lease();
        let entries = table.iter().map(|(rows, levels)| {
            lease.grow(128 + 4 * (rows.len() + levels.offsets().len()) as u64)?;
            entry(rows, levels)
        });
        let mut sides = entries.collect::<Result<Vec<_>, _>>()?;
        sides.sort_by(|one, other| one.rows.cmp(&other.rows));
        let side = all_small(&rows)?;
        let file = rows::File { format: FORMAT.into(), version: 1, side, value, sides };
        Ok(Certificate(File::Rows(file)))
    }

    /// The certificate behind the Grundy value of two infinite stacks: their side is open beside a
    /// heap of that size (`papers/heaps.md`, Theorem 5).
    pub(crate) fn of_value(
        board: &Board,
        value: &Ordinal,
        budget: &Budget,
    ) -> Result<Certificate, NoCertificate> {
        match value {
            _ if value.is_zero() => Certificate::of(board, budget),
            heap if heap.is_finite() => of_stacks(&best_way_up(board).board, heap, budget),
            _ => Err(NoCertificate::NoSide),
        }
    }

    /// The certificate's file: versioned JSON, with one side on each line.
    ///
    /// # Errors
    ///
    /// If it would be too large for [`Certificate::check`] to read back.
    pub fn to_json(&self) -> Result<String, NoCertificate> {
        match &self.0 {
            File::Rows(rows::File { format, version, side, value, sides }) => {
                let about = format!(r#""side":{side:?},"value":{value}"#);
                lines(format, *version, &about, sides)
            }
            File::Stacks(stacks::File { format, version, base, side, heap, value, sides }) => {
                let about =
                    format!(r#""base":{base:?},"side":{side:?},"heap":{heap},"value":{value}"#);
                lines(format, *version, &about, sides)
            }
        }
    }
}

fn lines(
    format: &str,
    version: u64,
    about: &str,
    sides: &[impl Serialize],
) -> Result<String, NoCertificate> {
    let mut json = format!(r#"{{"format":"{format}","version":{version},{about},"sides":["#);
    for (place, entry) in sides.iter().enumerate() {
        let line = serde_json::to_string(entry).expect("an entry holds only numbers");
        json.try_reserve(line.len() + 5).map_err(|_| memory::no_room_for::<u8>(json.len()))?;
        json += "\n";
        json += &line;
        json += if place + 1 < sides.len() { "," } else { "\n]}\n" };
        if json.len() > Certificate::MAX_BYTES {
            return Err(NoCertificate::Oversized);
        }
    }
    Ok(json)
}

/// The certificate of version 2 for a board whose first two stacks are the infinite ones.
pub(super) fn of_stacks(
    upright: &Board,
    heap: &Ordinal,
    budget: &Budget,
) -> Result<Certificate, NoCertificate> {
    let all = StackList::of(upright).filter(|all| !all.height(1).is_finite());
    let all = all.filter(|all| all.without_first(2).is_finite()).ok_or(NoCertificate::NoSide)?;
    if all.count() > stacks::MOST_STACKS {
        return Err(OverBudget::TooManyPositions.into());
    }
    let (side, heap, meter) = (all.without_first(2), plain(heap)?, budget.start());
    // In the tables the heap comes first among the heights, and no zero comes last.
    let (base, heights) = (side.base().with_heap(), side.plain()?);
    let whole = base.under(&[&[heap], &heights[..]].concat(), usize::MAX);
    let mut table = SideTable::over(base.clone(), &meter);
    let value = match table.levels(&whole, &meter)?.fate {
        sides::Fate::Closes(level) => return Err(NoCertificate::StacksClose { level }),
        sides::Fate::Open(value) => small(value)?,
    };

    // The table leaves out the options of a side that closes early, but the low levels need them.
    let (mut waiting, mut sides) = (BTreeSet::from([whole]), Vec::new());
    let (mut induction, mut lease) = (Induction::over(base.with_second(), &meter), meter.lease());
    while let Some(side) = waiting.pop_last() {
        for (stack, height) in bites(&side) {
            meter.spend(lookup_steps(&side))?;
            if waiting.insert(base.bitten(&side, stack, height)) {
                lease.grow(entry_bytes(&heights))?;
            }
        }
        let mut offsets = low_offsets(&base, &side, &mut table, &mut induction, &meter)?;
        let levels = table.levels(&side, &meter)?;
        offsets.extend(levels.offsets());
        lease.grow(8 * offsets.len() as u64)?;
        let mut padded = all_small(&side)?;
        padded.resize(1 + heights.len(), 0);
        let heap = padded.remove(0);
        sides.push(stacks::Entry { heap, heights: padded, fate: fate(levels)?, offsets });
    }
    sides.reverse();
    let places = (0..all.count()).map(|stack| all_small(&all.base().place(stack)));
    Ok(Certificate(File::Stacks(stacks::File {
        format: FORMAT.into(),
        version: 2,
        base: places.collect::<Result<_, _>>()?,
        side: all_small(&heights)?,
        heap: small(heap)?,
        value,
        sides,
    })))
}

/// The offsets at the levels below the side's greatest height, up to any closing.
fn low_offsets(
    base: &Base,
    side: &[usize],
    table: &mut SideTable,
    induction: &mut Induction,
    meter: &Meter,
) -> Result<Vec<u32>, OverBudget> {
    let mut offsets = Vec::new();
    for level in 0..base.tallest(side) {
        meter.spend(lookup_steps(side))?;
        let tail = base.tail_at_level(side, level);
        offsets.push(match base.tallest(&tail) > level {
            true => small(induction.companion(&tail, meter)? - level)?,
            false => table.levels(&base.under(side, level), meter)?.first_offset(),
        });
        if offsets.last() == Some(&0) {
            break;
        }
    }
    Ok(offsets)
}

pub(super) fn entry(rows: &[usize], levels: &Levels) -> Result<rows::Entry, OverBudget> {
    Ok(rows::Entry {
        rows: all_small(rows)?,
        fate: fate(levels)?,
        offsets: levels.offsets().collect(),
    })
}

fn fate(levels: &Levels) -> Result<Fate, OverBudget> {
    Ok(match levels.fate {
        sides::Fate::Closes(level) => Fate::Closes(small(level)?),
        sides::Fate::Open(value) => Fate::Open {
            value: small(value)?,
            start: small(levels.start())?,
            period: small(levels.period)?,
        },
    })
}

fn small(number: usize) -> Result<u32, OverBudget> {
    number.try_into().map_err(|_| OverBudget::TooLarge)
}

fn all_small(numbers: &[usize]) -> Result<Vec<u32>, OverBudget> {
    numbers.iter().copied().map(small).collect()
}
