//! From the lines of a drawing to its marks on a grid, without labels, frames or spacing.

use num_integer::gcd;

use super::fault;
use crate::ordinal::ParseError;
use crate::ordinal::read::Span;

const MAX_MARKS: usize = 1_000_000;

/// What a spreadsheet or a program puts between cells.
const DELIMITERS: [char; 3] = ['\t', ',', ';'];

/// A character that stands for a square, eaten or not.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub mark: char,
    pub line: usize,
    pub column: usize,
    /// Where it starts in the text.
    pub at: usize,
}

impl Cell {
    pub fn span(&self) -> Span {
        self.at..self.at + self.mark.len_utf8()
    }
}

/// The marks of a drawing, line by line and from the left. Neighbours differ by 1 in one place.
pub(super) fn cells(text: &str) -> Result<Vec<Cell>, ParseError> {
    let mut lines = lines(text)?;
    let headings = remove_labels(text, &mut lines);
    let delimited = lines.iter().any(|line| text[line.span.clone()].trim().contains(DELIMITERS));
    let mut cells = Vec::new();
    for line in &lines {
        line.read(text, delimited, &mut cells);
        if let Some(extra) = cells.get(MAX_MARKS) {
            let message = format!("the drawing has more than {MAX_MARKS} marks");
            return Err(fault(text, extra.span(), &message, "give the rows by their lengths"));
        }
    }
    close_up(&mut cells, |cell| &mut cell.line);
    let mut columns: Vec<usize> = cells.iter().map(|cell| cell.column).collect();
    columns.sort_unstable();
    columns.dedup();
    if headings == Some(columns.len()) {
        // Columns are as wide as their headings, so they need not be evenly spaced.
        cells
            .iter_mut()
            .for_each(|cell| cell.column = columns.partition_point(|&at| at < cell.column));
    } else {
        close_up(&mut cells, |cell| &mut cell.column);
    }
    Ok(cells)
}

/// Takes out the even spacing along one direction. An uneven gap stays, and is a hole.
fn close_up(cells: &mut [Cell], place: impl Fn(&mut Cell) -> &mut usize) {
    let least = cells.iter_mut().map(|cell| *place(cell)).min().unwrap_or(0);
    let step = cells.iter_mut().fold(0, |step, cell| gcd(step, *place(cell) - least)).max(1);
    cells.iter_mut().for_each(|cell| *place(cell) = (*place(cell) - least) / step);
}

struct Line {
    /// Its place among the lines, with blank ones but without those of a frame.
    number: usize,
    span: Span,
    /// Where the marks start, after any label.
    marks: usize,
}

fn is_frame(c: char) -> bool {
    matches!(c, '|' | '─'..='╰' | '╴'..='╿')
}

/// The lines that have something on them.
fn lines(text: &str) -> Result<Vec<Line>, ParseError> {
    let (mut lines, mut number, mut end) = (Vec::new(), 0, 0);
    for line in text.split_inclusive(if text.contains('\n') { '\n' } else { '\r' }) {
        let span = end..end + line.trim_end().len();
        end += line.len();
        let bare = line.trim_start_matches('\u{feff}').trim();
        if bare.contains(['⋯', '⋮', '⋱', '⋰', '…'])
            || bare.contains("length")
            || bare.starts_with(": ")
        {
            let message = "the drawing leaves out some squares";
            return Err(fault(
                text,
                span,
                message,
                "draw every square, or give the rows by their lengths",
            ));
        }
        let is_rule = bare.contains(|c| c == '+' || c != '|' && is_frame(c))
            && bare.contains(['-', '=', '─', '━', '═'])
            && bare.chars().all(|c| is_frame(c) || "+-= ".contains(c));
        if is_rule || bare.starts_with("```") {
            continue;
        }
        if lines.len() == MAX_MARKS {
            let message = format!("the drawing has more than {MAX_MARKS} lines");
            return Err(fault(text, span, &message, "give the rows by their lengths"));
        }
        if !bare.is_empty() {
            lines.push(Line { number, marks: span.start, span });
        }
        number += 1;
    }
    Ok(lines)
}

/// Whether these numbers count up from 0 or 1, or down to it.
fn counts(numbers: &[usize]) -> bool {
    let steps =
        |step: fn(usize, usize) -> bool| numbers.windows(2).all(|pair| step(pair[0], pair[1]));
    numbers.iter().min().is_some_and(|&least| least <= 1)
        && (steps(|a, b| b.checked_sub(a) == Some(1)) || steps(|a, b| a.checked_sub(b) == Some(1)))
}

/// Drops the numbers of rows and of columns, and tells how many columns had one.
///
/// Digits are labels only if no mark is a digit, so a matrix of 1s and 0s keeps them all.
fn remove_labels(text: &str, lines: &mut Vec<Line>) -> Option<usize> {
    let source = |line: &Line| text[line.span.clone()].trim_start_matches('\u{feff}');
    let heading = |line: &Line| {
        let words = source(line).split(|c: char| c.is_whitespace() || is_frame(c));
        let numbers = words.filter(|word| !word.is_empty()).map(|word| word.parse().ok());
        numbers
            .collect::<Option<Vec<usize>>>()
            .filter(|numbers| counts(numbers))
            .map(|numbers| numbers.len())
    };
    let (body, headings) = match &lines[..] {
        [first, _, ..] if let Some(count) = heading(first) => (1..lines.len(), Some(count)),
        [_, .., last] if let Some(count) = heading(last) => (0..lines.len() - 1, Some(count)),
        _ => (0..lines.len(), None),
    };
    let label = |line: &Line| {
        let bare = source(line).trim_start();
        let rest = bare.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = bare[..bare.len() - rest.len()].parse::<usize>().ok()?;
        let marks = rest.strip_prefix(|c: char| c.is_whitespace() || c == ':' || is_frame(c))?;
        Some((number, line.span.end - marks.len()))
    };
    let labels = lines[body.clone()].iter().map(label).collect::<Option<(Vec<_>, Vec<_>)>>();
    let starts = match labels {
        Some((numbers, starts))
            if counts(&numbers) && (headings.is_some() || numbers.len() > 1) =>
        {
            starts
        }
        // A lone 1 or 0 over other marks is as likely a square.
        _ if headings.is_some_and(|count| count > 1) => {
            lines[body.clone()].iter().map(|line| line.marks).collect()
        }
        _ => return None,
    };
    let has_digits = |(line, &start): (&Line, &usize)| {
        text[start..line.span.end].contains(|c: char| c.is_ascii_digit())
    };
    if lines[body.clone()].iter().zip(&starts).any(has_digits) {
        return None;
    }
    lines.truncate(body.end);
    lines.drain(..body.start);
    lines.iter_mut().zip(starts).for_each(|(line, start)| line.marks = start);
    headings
}

impl Line {
    /// Adds the marks of this line. If the drawing is `delimited`, only delimiters make room.
    fn read(&self, text: &str, delimited: bool, cells: &mut Vec<Cell>) {
        const TAB: usize = 8;
        let mut column = 0;
        for (offset, c) in text[self.span.clone()].char_indices() {
            let at = self.span.start + offset;
            let mut add = |mark, column| cells.push(Cell { mark, line: self.number, column, at });
            let next_is =
                |rests: &[&str]| rests.iter().any(|rest| text[at + 1..].starts_with(rest));
            match c {
                // These only choose how an emoji looks, or mark the start of a file.
                '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => continue,
                _ if DELIMITERS.contains(&c) => {
                    column = (column / TAB + 1) * TAB;
                    continue;
                }
                // An empty pair of brackets is a square, in line with the X of `[X]`.
                '[' if !delimited && next_is(&["]", " ]"]) => add('[', column + 1),
                _ if at < self.marks || c.is_whitespace() || is_frame(c) || "[]\"'".contains(c) => {
                    if delimited {
                        continue;
                    }
                }
                _ => add(c, column),
            }
            column += 1;
        }
    }
}
