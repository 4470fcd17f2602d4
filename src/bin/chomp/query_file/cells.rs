//! From a line, which may be a row of a spreadsheet, to the query that it holds.

use ordinal_chomp::Ordinal;

use crate::error::Error;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// What spreadsheets write, after a `#`, in a cell whose formula failed.
const CELL_ERRORS: [&str; 10] =
    ["N/A", "REF!", "VALUE!", "DIV/0!", "NUM!", "NAME?", "NULL!", "SPILL!", "CALC!", "ERROR!"];

/// The line's only cell, or its cells as a list of rows. There is none for a blank or a comment.
pub fn query(line: &str) -> Result<Option<String>, Error> {
    // Files that were joined have marks within them, and old ones end in Ctrl-Z.
    let line = line.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').trim();
    // Text copied from a chat or a README comes within a code fence.
    if line.strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphabetic)) {
        return Ok(None);
    }
    // Excel names its delimiter in a line of its own.
    if unquoted(line).strip_prefix("sep=").is_some_and(|delimiter| delimiter.len() <= 1) {
        return Ok(None);
    }
    let line = without_comment(line)?;
    undecodable(line)?;
    let line = without_empty_cells(line);
    let delimiter = ['\t', ';'].into_iter().find(|&mark| split(line, mark).nth(1).is_some());
    let mut query = String::new();
    for (index, cell) in split(line, delimiter.unwrap_or(',')).enumerate() {
        // Spaces after commas stay, since `1, 500` is clear where `1,500` is not.
        let bare = unquoted(cell);
        let row = if delimiter.is_none() && bare == cell.trim() { cell } else { bare };
        if cell.len() < line.len() && is_list(row) {
            let message = "each cell is one row, but this one holds a list or a decimal comma";
            let start = cell.as_ptr().addr() - line.as_ptr().addr();
            let error = Error::bad_input(message).pointing_at(line, start..start + cell.len());
            return Err(error.with_hint("put one row in each cell, or the whole query in one"));
        }
        query.extend([if index > 0 { "," } else { "" }, without_zero_fraction(row)]);
    }
    Ok(Some(unquoted(&query).to_owned()).filter(|query| !query.is_empty()))
}

/// Refuses a line in which something could not be decoded.
pub(super) fn undecodable(line: &str) -> Result<(), Error> {
    if let Some(at) = line.find(char::REPLACEMENT_CHARACTER) {
        let error = Error::bad_input("the line is neither UTF-8 nor UTF-16");
        let hint = "save the file as UTF-8, or write `w` for ω, `*` for · and `x` for ×";
        return Err(error.with_hint(hint).pointing_at(line, at..at + '\u{fffd}'.len_utf8()));
    }
    Ok(())
}

/// `5` for `5.0`, as data frames write a column that has empty cells.
fn without_zero_fraction(cell: &str) -> &str {
    let Some((whole, fraction)) = cell.trim_end().split_once('.') else { return cell };
    let digits = whole.trim_start();
    // A longer number may have been rounded, and `5.000` may be five thousand.
    let is_exact = (1..=15).contains(&digits.len()) && digits.bytes().all(|b| b.is_ascii_digit());
    if is_exact && matches!(fraction, "0" | "00") { whole } else { cell }
}

fn without_comment(line: &str) -> Result<&str, Error> {
    let Some((before, comment)) = line.split_once('#') else { return Ok(line) };
    if let Some(name) = CELL_ERRORS.iter().find(|&name| comment.starts_with(name)) {
        let error = Error::bad_input("this cell holds a spreadsheet's error, not a row");
        let span = before.len()..before.len() + 1 + name.len();
        return Err(error.with_hint("mend the cell's formula").pointing_at(line, span));
    }
    // A comment in a cell of its own may have been given quotes.
    let opens_cell = before.matches('"').count() % 2 == 1;
    let before = match before.trim_end().strip_suffix('"') {
        Some(earlier_cells) if opens_cell => earlier_cells,
        _ => before,
    };
    let follows_operand = before.trim_end().ends_with(|c: char| !",;".contains(c));
    // A comment may well name a board, as `# 2×3` does, or end in a full stop.
    let is_prose = comment.contains(['×', '✕', '⨯', '.']) || comment.contains(r"\times");
    if follows_operand
        && !is_prose
        && Ordinal::parse(unquoted(without_empty_cells(comment))).is_ok()
    {
        let at = line.len() - comment.len();
        let error = Error::bad_input("this `#` may start a comment or be a natural sum");
        let hint = "write `##` for a comment, or `natsum(a, b)` for the sum";
        return Err(error.with_hint(hint).pointing_at(line, at - 1..at));
    }
    // A comment within a quoted cell takes the closing quote with it.
    Ok(before.strip_prefix('"').filter(|cell| !cell.contains('"')).unwrap_or(before))
}

pub(super) fn without_empty_cells(mut line: &str) -> &str {
    loop {
        line = line.trim_end_matches(|c: char| c.is_whitespace() || ",;".contains(c));
        match line.strip_suffix("\"\"") {
            Some(rest) if rest.is_empty() || rest.ends_with([',', ';', '\t', ' ']) => line = rest,
            _ => return line,
        }
    }
}

/// Splits at each `delimiter` outside double quotes.
fn split(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    line.split(move |c| {
        quoted ^= c == '"';
        c == delimiter && !quoted
    })
}

fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |&(open, close): &(char, char)| cell.strip_prefix(open)?.strip_suffix(close);
    QUOTES.iter().find_map(inside).map_or(cell, str::trim)
}

/// Whether a comma or semicolon stands outside all brackets.
fn is_list(cell: &str) -> bool {
    let mut depth = 0;
    cell.chars().any(|c| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        depth <= 0 && ",;".contains(c)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_rows_and_a_lone_cell_is_the_query() {
        let spellings = [
            "5,3",
            "5;3",
            "5\t3\t\t",
            "\u{feff}5,3,,",
            r#""5","3","""#,
            r#""5,3",,"#,
            "5,3;;",
            "'5,3'",
            "\t5,3\t# a comment",
            r##"5,3,"# a comment, with a comma""##,
            r#""5,3 # a comment""#,
            "5,3 ## 5",
            "5.0,3.00,",
            "5,3 # 2×5",
            "5,3 # 1.",
        ];
        for line in spellings {
            assert_eq!(query(line).unwrap().as_deref(), Some("5,3"), "{line}");
        }
        for line in ["5.000", "w^2.0", "9007199254740993.0", "[[2,2],[2,1]]"] {
            assert_eq!(query(line).unwrap().as_deref(), Some(line));
        }
        assert_eq!(query("w w,,").unwrap().as_deref(), Some("w w"));
        assert_eq!(query("nimsum(1, 2);1").unwrap().as_deref(), Some("nimsum(1, 2),1"));
    }

    #[test]
    fn blanks_and_comments_hold_no_query() {
        for line in ["", " \t", ",,,", r#""";"""#, "# 5", r##""# a, b",,"##, "# \u{fffd}", "sep=;"]
        {
            assert_eq!(query(line).unwrap(), None, "{line}");
        }
    }

    #[test]
    fn a_line_with_two_readings_is_refused() {
        for line in ["5,0;3,0", r#""1,500",2"#, "w # 1", "5,3,#N/A", "#REF!,3", "2\u{fffd}3"] {
            assert!(query(line).is_err(), "{line}");
        }
    }
}
