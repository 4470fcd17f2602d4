//! Lines that start with a word for their kind, which may be in a spreadsheet's cell of its own.

use super::cells::{undecodable, without_empty_cells};
use crate::error::Error;

/// What follows the word that starts a line.
pub struct Rest {
    pub text: String,
    /// Whether a spreadsheet wrote it, so that quotes around it are not the writer's.
    is_cell: bool,
}

/// The rest of `line`, if it starts with `word` in any case.
pub fn after(word: &str, line: &str) -> Option<Rest> {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let (is_quoted, line) = line.strip_prefix('"').map_or((false, line), |line| (true, line));
    let (start, rest) = line.split_at_checked(word.len())?;
    let is_separator = |c: char| c.is_whitespace() || ":,;\"".contains(c);
    if !start.eq_ignore_ascii_case(word) || rest.starts_with(|c| !is_separator(c)) {
        return None;
    }
    let rest = rest.trim_start_matches(' ');
    let rest = rest.strip_prefix(':').unwrap_or(rest).trim_start_matches(' ');
    let ends_cell = |rest: &&str| rest.is_empty() || rest.starts_with([',', ';', '\t']);
    let (quote, rest) = match rest.strip_prefix('"').filter(ends_cell) {
        Some(rest) if is_quoted => ("", rest),
        _ => (if is_quoted { "\"" } else { "" }, rest),
    };
    let next_cell = rest.strip_prefix([',', ';', '\t']);
    let text = format!("{quote}{}", next_cell.unwrap_or(rest).trim());
    Some(Rest { text, is_cell: is_quoted || next_cell.is_some() })
}

impl Rest {
    /// As a person's words, in which `#` starts no comment.
    pub fn prose(&self) -> Result<String, Error> {
        let text = without_empty_cells(self.text.trim_end_matches('\u{1a}'));
        undecodable(text)?;
        if self.is_cell && text.starts_with('"') && text.matches('"').count() % 2 == 1 {
            let error = Error::bad_input("this cell goes on past the end of the line");
            return Err(error.with_hint("take the line break out of the cell"));
        }
        let inside = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
        Ok(inside.filter(|_| self.is_cell).map_or(text.into(), |cell| cell.replace("\"\"", "\"")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_the_same_however_a_spreadsheet_saved_them() {
        let lines = [
            r#"Heading: Part #1, "bars""#,
            "\u{feff}heading\t\"Part #1, \"\"bars\"\"\"\t\t",
            r#""heading: Part #1, ""bars""",,"#,
            r#""heading:";"Part #1, ""bars""";"""#,
        ];
        for line in lines {
            assert_eq!(after("heading", line).unwrap().prose().unwrap(), r#"Part #1, "bars""#);
        }
        assert_eq!(after("ask", r#"ask: "Why?""#).unwrap().prose().unwrap(), r#""Why?""#);
        assert!(after("ask", "asking: 1").is_none() && after("ask", "ωω").is_none());
    }
}
