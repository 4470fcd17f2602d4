//! What people write that is no ordinal below ε₀, each refused by name.

use super::{ParseError, Span, excerpt, functions};

/// The spellings of a thing, what is wrong with it, and what to type.
const KNOWN: &[(&[&str], &str, &str)] = &[
    (
        &["e_", "e0", "e₀", "E0", "ε", "ϵ", "𝜀", "𝜖", "eps", r"\epsilon", r"\varepsilon"],
        "ε₀ is out of range: only the ordinals below it are covered",
        "write a finite tower, such as `w^w^w`",
    ),
    (
        &["Ω", r"\Omega", "ℵ", "aleph", r"\aleph"],
        "cardinals and uncountable ordinals are out of range",
        "write `w` for the first infinite ordinal",
    ),
    (
        &["∞", "inf", "Inf", r"\infty"],
        "there are many infinite ordinals, and this names none of them",
        "write `w` for the first",
    ),
    (
        &["...", "…", "⋯", r"\dots", r"\ldots"],
        "dots do not say how many rows there are",
        "write a block, such as `wx2` for ω rows of length 2",
    ),
    (
        &["/", "÷", "%", r"\frac", r"\div"],
        "ordinals have no fractions",
        "write `div(a, d)` for the quotient and `rem(a, d)` for the remainder",
    ),
    (
        &["#", "⊕", "⊗", r"\oplus", r"\otimes", r"\#"],
        "authors use this sign for different operations",
        "write `natsum(a, b)`, `natprod(a, b)` or `nimsum(a, b)`",
    ),
    (&["."], "a dot is not an operator", "write `*` for a product, and `,` between rows"),
    (&["$"], "`$` can only go around the whole input", "leave it out"),
    (
        &["\"", "'", "“", "”", "‘", "’"],
        "quotation marks are not part of the input",
        "leave them out",
    ),
];

const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// What stands between groups of three digits, other than the marks that also separate rows.
const GROUP_MARKS: &[&str] = &["'", "’", "_", "{,}", r"\,", "\u{a0}", "\u{2009}", "\u{202f}"];

fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

/// Where the letters, digits and subscripts that start at `start` end.
fn end_of_word(text: &str, start: usize) -> usize {
    let rest = text[start..].trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    text.len() - rest.len()
}

/// The refusal for text at `start` that begins no symbol.
pub(super) fn unknown(text: &str, start: usize) -> ParseError {
    let (before, rest) = text.split_at(start);
    let first = rest.chars().next().unwrap_or_default();
    let after_first = start + first.len_utf8();
    if MINUS_SIGNS.contains(&first) {
        let span = start..end_of_word(text, after_first);
        if before.ends_with(|c: char| c.is_alphanumeric() || ")]}".contains(c)) {
            let hint =
                "write `sub(a, b)` for the t with b+t = a, or `pred(a)` for the one before a";
            return ParseError::new(span, "ordinals have no minus sign", hint);
        }
        return ParseError::new(span, "there are no negative ordinals", "write 0 or more");
    }
    for (spellings, message, hint) in KNOWN {
        if let Some(spelling) = spellings.iter().find(|&spelling| rest.starts_with(spelling)) {
            return ParseError::new(
                start..end_of_word(text, start + spelling.len()),
                *message,
                *hint,
            );
        }
    }
    if first.is_ascii_alphabetic() || first == '\\' {
        // The word may have begun with letters that mean something alone, as `width` does.
        let stem = before.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let start = if first == '\\' { start } else { stem.trim_end_matches('\\').len() };
        let span = start..end_of_word(text, after_first);
        let message = format!("unknown name `{}`", excerpt(&text[span.clone()]));
        let hint = format!("write `w` for ω; the functions are {}", functions::names());
        return ParseError::new(span, message, hint);
    }
    let message = match first {
        '!'..='~' => format!("`{first}` is not part of the notation"),
        _ => format!("the character U+{:04X} is not part of the notation", u32::from(first)),
    };
    let hint = "write ordinals with digits, `w`, `+`, `*`, `^` and brackets, as in `w^2*3+1`";
    ParseError::new(start..after_first, message, hint)
}

/// Refuses digits that are part of a decimal, of scientific notation, or of a grouped number.
pub(super) fn check_number(text: &str, span: Span) -> Result<(), ParseError> {
    let (digits, rest) = (&text[span.clone()], &text[span.end..]);
    let fraction = rest.strip_prefix('.').map_or("", leading_digits);
    let end = if fraction.is_empty() { span.end } else { span.end + 1 + fraction.len() };
    if let Some(exponent) = text[end..].strip_prefix(['e', 'E']) {
        let unsigned = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
        let power = leading_digits(unsigned);
        if !power.is_empty() {
            let span = span.start..text.len() - unsigned.len() + power.len();
            let message = "scientific notation may be a number that a spreadsheet has rounded";
            return Err(ParseError::new(
                span,
                message,
                "write every digit, or a power like `10^30`",
            ));
        }
    }
    if !fraction.is_empty() {
        let (whole, fraction) = (excerpt(digits), excerpt(fraction));
        let hint = match fraction.len() {
            3 => format!("write `{whole}{fraction}` if the point groups thousands"),
            _ => format!(
                "write a whole number such as `{whole}`, or `{whole},{fraction}` for two numbers"
            ),
        };
        return Err(ParseError::new(span.start..end, "ordinals have no decimal point", hint));
    }
    let padded_group = |mark: &&str| rest.strip_prefix(mark).is_some_and(|r| r.starts_with('0'));
    let marks = GROUP_MARKS.iter().copied().chain([",", " "].into_iter().filter(padded_group));
    if let Some(error) = marks.filter_map(|mark| digit_grouping(text, span.end, mark)).next() {
        return Err(error);
    }
    if digits.len() > 1 && digits.starts_with('0') {
        let hint = "leave out the leading zeros, and any separator within a number";
        return Err(ParseError::new(span, "a number cannot start with 0", hint));
    }
    Ok(())
}

/// The refusal for a number such as `1,500`, if its first `mark` is at `at`.
pub(crate) fn digit_grouping(text: &str, at: usize, mark: &str) -> Option<ParseError> {
    let mut rest = &text[at..];
    while let Some(group) = rest.strip_prefix(mark).filter(|r| leading_digits(r).len() == 3) {
        rest = &group[3..];
    }
    let end = Some(text.len() - rest.len()).filter(|&end| end > at)?;
    let start = text[..at].trim_end_matches(|c: char| c.is_ascii_digit()).len();
    let written = (start < at).then(|| &text[start..end])?;
    let (joined, apart) = (written.replace(mark, ""), written.replace(mark, ", "));
    let message =
        format!("`{}` looks like one number with a thousands separator", excerpt(written));
    let mut hint = format!("write `{}` for one number", excerpt(&joined));
    if !apart.contains(" 0") {
        hint += &format!(", or `{}` for a list", excerpt(&apart));
    }
    Some(ParseError::new(start..end, message, hint))
}

/// Refuses an omega with a subscript, or with digits that may have been one.
pub(super) fn check_omega(text: &str, span: Span) -> Result<(), ParseError> {
    let rest = &text[span.end..];
    let (message, hint) = match leading_digits(rest) {
        "0" => ("this may be ω₀ or ω·0", "write `w` for ω₀, or `0` for ω·0"),
        "1" => {
            ("this may be the uncountable ω₁, which is out of range, or ω·1", "write `w` for ω·1")
        }
        _ if rest.starts_with(|c| matches!(c, '_' | '₀'..='₉')) => (
            "ω takes no subscript here: ω₁ and beyond are uncountable, and out of range",
            "write `w` for ω₀, or an ordinal below ε₀ such as `w^w`",
        ),
        _ => return Ok(()),
    };
    Err(ParseError::new(span.start..end_of_word(text, span.end), message, hint))
}
