//! What the marks of a drawing may stand for.

use super::fault;
use super::grid::Cell;
use crate::ordinal::ParseError;

/// These are the poison wherever they stand.
const SKULLS: &str = "☠💀🕱☢☣";
/// These are the poison if they stand once, and the first that does is taken.
const POISONS: &str = "Pp@Xx✗✘×❌⊗⊠☒!*";
/// These are eaten squares, unless nothing else is left for the squares.
const FAINT: &str = ".·⋅_-–0~";
/// Beside another mark for the squares, these are eaten.
const HOLLOW: &str = "□⬜◻☐▫▢░";
/// Beside another mark for the squares, these may be eaten.
const DOUBTFUL: &str = "oO○◯⚪xX×✗✘❌";

const MOST_KINDS: usize = 6;

/// One way to understand the marks. All that are not eaten are squares.
pub(super) struct Key {
    pub poison: Option<char>,
    pub eaten: Vec<char>,
}

/// Every likely key to these cells, of which there is at least one.
pub(super) fn keys(text: &str, cells: &[Cell]) -> Result<Vec<Key>, ParseError> {
    let too_many = |cell: &Cell| {
        let hint = "draw with one mark for a square, one for an eaten square and one for the poison, such as #, . and P";
        fault(text, cell.span(), "this is one kind of mark too many", hint)
    };
    let mut kinds: Vec<(Cell, usize)> = Vec::new();
    for cell in cells {
        match kinds.iter().position(|(first, _)| first.mark == cell.mark) {
            Some(kind) => kinds[kind].1 += 1,
            None if kinds.len() == MOST_KINDS => return Err(too_many(cell)),
            None => kinds.push((*cell, 1)),
        }
    }
    let mut skulls = cells.iter().filter(|cell| SKULLS.contains(cell.mark));
    if let Some(second) = skulls.nth(1) {
        return Err(fault(
            text,
            second.span(),
            "this is a second poison",
            "mark only one square as the poison",
        ));
    }
    let stands_once =
        |mark: &char| kinds.iter().any(|(cell, count)| cell.mark == *mark && *count == 1);
    let named = SKULLS.chars().chain(POISONS.chars()).find(stands_once);

    // A star is a square that this program has marked as a winning bite.
    let is_star = |mark: char| mark == '★' || mark == '*' && named == Some('X');
    let all = || kinds.iter().map(|(cell, _)| cell.mark);
    let (faint, solid): (Vec<char>, Vec<char>) = all()
        .filter(|&mark| Some(mark) != named && !is_star(mark))
        .partition(|&mark| FAINT.contains(mark));

    let mut poisons = vec![named];
    if named.is_none() && solid.len() > 1 {
        let unusual =
            solid.iter().copied().filter(stands_once).filter(|&mark| !HOLLOW.contains(mark));
        poisons.extend(unusual.map(Some));
    }
    let mut keys = Vec::new();
    for poison in poisons {
        let rest: Vec<char> = solid.iter().copied().filter(|&mark| Some(mark) != poison).collect();
        let eaten: Vec<Vec<char>> = match rest[..] {
            [] if poison.is_some() && faint.len() == 1 && !all().any(is_star) => {
                // Nobody draws eaten squares in a ragged shape.
                let extent =
                    |place: fn(&Cell) -> usize| cells.iter().map(place).max().unwrap_or(0) + 1;
                let fills = extent(|cell| cell.line).checked_mul(extent(|cell| cell.column))
                    == Some(cells.len());
                fills.then(|| faint.clone()).into_iter().chain([Vec::new()]).collect()
            }
            [] | [_] => vec![faint.clone()],
            [_, _] if faint.is_empty() => {
                let among = |marks: &str| {
                    rest.iter()
                        .filter(|&&mark| marks.contains(mark))
                        .map(|&mark| vec![mark])
                        .collect::<Vec<_>>()
                };
                [among(HOLLOW), among(DOUBTFUL)].concat()
            }
            _ => Vec::new(),
        };
        keys.extend(eaten.into_iter().map(|eaten| Key { poison, eaten }));
    }
    let rarest = kinds
        .iter()
        .rev()
        .filter(|(cell, _)| solid.contains(&cell.mark))
        .min_by_key(|(_, count)| count);
    match rarest {
        Some((cell, _)) if keys.is_empty() => Err(too_many(cell)),
        _ => Ok(keys),
    }
}
