//! Making a certificate from the solver's table of sides.

use super::{Certificate, Entry, FORMAT, Fate, File, VERSION};
use crate::budget::{Budget, OverBudget, memory};
use crate::position::counts::plain_rows;
use crate::position::{Board, Position};
use crate::prover::families::best_way_up;
use crate::prover::is_far_longer;
use crate::transfinite::sides::{self, Levels, SideTable};

/// Why there is no certificate.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoCertificate {
    /// The board is not two long rows, or two long columns, beside a finite side.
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
    /// The file would be longer than [`Certificate::MAX_BYTES`].
    #[error("it would pass {} MiB, the limit for a certificate", Certificate::MAX_BYTES >> 20)]
    Oversized,
    /// The side's levels could not be followed to their end.
    #[error("the side's levels are beyond the budget: {0}")]
    OverBudget(#[from] OverBudget),
}

impl Certificate {
    /// The certificate for the side of `board`: what lies beside two rows, or columns, that are
    /// infinite or far longer than it.
    ///
    /// # Errors
    ///
    /// If the board has no such side, if the side closes, or if the budget runs out.
    pub fn of(board: &Board, budget: &Budget) -> Result<Certificate, NoCertificate> {
        let Board::Plane(position) = best_way_up(board).board else {
            return Err(NoCertificate::NoSide);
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
            lease.grow(128 + 4 * (rows.len() + levels.offsets.len()) as u64)?;
            entry(rows, levels)
        });
        let mut sides = entries.collect::<Result<Vec<_>, _>>()?;
        sides.sort_by(|one, other| one.rows.cmp(&other.rows));
        let side = all_small(&rows)?;
        Ok(Certificate(File { format: FORMAT.into(), version: VERSION, side, value, sides }))
    }

    /// The certificate's file: versioned JSON, with one side on each line.
    ///
    /// # Errors
    ///
    /// If it would be too large for [`Certificate::check`] to read back.
    pub fn to_json(&self) -> Result<String, NoCertificate> {
        let File { format, version, side, value, sides } = &self.0;
        let mut json = format!(
            r#"{{"format":"{format}","version":{version},"side":{side:?},"value":{value},"sides":["#
        );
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
}

pub(super) fn entry(rows: &[usize], levels: &Levels) -> Result<Entry, OverBudget> {
    let fate = match levels.fate {
        sides::Fate::Closes(level) => Fate::Closes(small(level)?),
        sides::Fate::Open(value) => Fate::Open {
            value: small(value)?,
            start: small(levels.start())?,
            period: small(levels.period)?,
        },
    };
    Ok(Entry { rows: all_small(rows)?, fate, offsets: levels.offsets.clone() })
}

fn small(number: usize) -> Result<u32, OverBudget> {
    number.try_into().map_err(|_| OverBudget::TooLarge)
}

fn all_small(numbers: &[usize]) -> Result<Vec<u32>, OverBudget> {
    numbers.iter().copied().map(small).collect()
}
