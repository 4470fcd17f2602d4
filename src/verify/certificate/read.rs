//! Reading a file that may be anything at all.

use serde::Deserialize;

use super::{Certificate, FORMAT, File, NEWEST_VERSION, rows, stacks};
use crate::budget::{Budget, Cost, OverBudget};
use crate::position::Position;

/// No file takes more than this many bytes of memory for each of its own.
const BYTES_PER_BYTE: u64 = 5;

/// Why a certificate's file was not accepted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    /// It is longer than [`Certificate::MAX_BYTES`].
    #[error("it is larger than {} MiB, the limit for a certificate", Certificate::MAX_BYTES >> 20)]
    Oversized,
    /// It ends before its JSON does.
    #[error("it is cut short")]
    CutShort,
    /// It is not a certificate. The text says what is amiss, and where.
    #[error("it is not a certificate: {0}")]
    Malformed(String),
    /// It has this version, which a later release wrote.
    #[error("it has version {0}, and this release reads none above {NEWEST_VERSION}")]
    Newer(u64),
    /// It reads well, but proves nothing. The text names the side at fault, and the cause.
    #[error("{0}")]
    Wrong(String),
    /// The check stopped before it could accept or refute the file.
    #[error("the check did not finish: {0}")]
    Unfinished(#[from] OverBudget),
}

impl Rejection {
    pub(super) fn wrong(rows: &[u32], cause: impl Into<String>) -> Rejection {
        let shown = &rows[..rows.len().min(64)];
        let side = Position::from_rows(shown.iter().copied());
        let name = match side.finite_rows(shown.len()) {
            _ if rows.is_empty() => "the empty side".into(),
            Some(read) if read.iter().copied().eq(rows.iter().map(|&row| row as usize)) => {
                format!("the side {side}")
            }
            _ => format!("the side whose rows begin {shown:?}"),
        };
        Rejection::Wrong(format!("{name} fails: {}", cause.into()))
    }
}

impl From<serde_json::Error> for Rejection {
    fn from(error: serde_json::Error) -> Rejection {
        if error.is_eof() {
            return Rejection::CutShort;
        }
        // The message may quote the file, at any length and with control characters.
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let cause: String = cause.chars().filter(|c| !c.is_control()).take(120).collect();
        Rejection::Malformed(format!("{cause} (line {}, column {})", error.line(), error.column()))
    }
}

/// What every version begins with.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Header {
    format: String,
    version: u64,
}

impl Certificate {
    /// Reads a certificate's file and confirms all that it says, without the solver.
    ///
    /// # Errors
    ///
    /// If the file is changed, cut, oversized or newer, or if the budget runs out.
    pub fn check(json: &[u8], budget: &Budget) -> Result<Certificate, Rejection> {
        if json.len() > Certificate::MAX_BYTES {
            return Err(Rejection::Oversized);
        }
        let meter = budget.start();
        let _memory = meter.admit(Cost { bytes: BYTES_PER_BYTE * json.len() as u64, steps: 0 })?;
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let Header { format, version } = serde_json::from_slice(json)?;
        if format != FORMAT {
            return Err(Rejection::Malformed(format!("its format is not \"{FORMAT}\"")));
        }
        Ok(Certificate(match version {
            0 => return Err(Rejection::Malformed("there is no version 0".into())),
            1 => {
                let file = serde_json::from_slice(json)?;
                rows::check(&file, &meter)?;
                File::Rows(file)
            }
            2 => {
                let file = serde_json::from_slice(json)?;
                stacks::check(&file, &meter)?;
                File::Stacks(file)
            }
            newer => return Err(Rejection::Newer(newer)),
        }))
    }
}
