//! What people write that is no ordinal below ε₀, each refused by name.

use super::guesses::{self, FOR_LIST, FOR_PRODUCT, with_spaces};
use super::lexer::Wanted;
use super::{ParseError, Span, excerpt};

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
        &["/", "÷", "%", r"\frac", r"\div"],
        "ordinals have no fractions",
        "write `div(a, d)` for the quotient and `rem(a, d)` for the remainder",
    ),
    (
        &["#", "⊕", "⊗", r"\oplus", r"\otimes", r"\#"],
        "authors use this sign for different operations",
        "write `natsum(a, b)`, `natprod(a, b)` or `nimsum(a, b)`",
    ),
    (&["$"], "`$` can only go around the whole input", "leave it out"),
    (
        &["\"", "'", "“", "”", "‘", "’"],
        "quotation marks are not part of the input",
        "leave them out",
    ),
];

const INFINITIES: &[&str] = &["∞", "infinity", "Infinity", "inf", "Inf", r"\infty"];

const DOTS: &[&str] = &["...", "…", "⋯", r"\dots", r"\ldots"];

const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// What stands between groups of three digits, other than the marks that also separate rows.
const GROUP_MARKS: &[&str] = &["'", "’", "_", "{,}", r"\,", "\u{a0}", "\u{2009}", "\u{202f}"];

pub(super) fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

/// Where the letters, digits and subscripts that start at `start` end.
pub(super) fn end_of_word(text: &str, start: usize) -> usize {
    let rest = text[start..].trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    text.len() - rest.len()
}

/// The refusal for text at `start` that begins no symbol. The input proper begins at `input`.
pub(super) fn unknown(text: &str, input: usize, start: usize, wanted: Wanted) -> ParseError {
    let rest = &text[start..];
    let first = rest.chars().next().unwrap_or_default();
    let symbol = start..start + first.len_utf8();
    let spelled = |spellings: &[&str]| {
        spellings.iter().find(|&word| rest.starts_with(word)).map(|word| start..start + word.len())
    };
    if MINUS_SIGNS.contains(&first) {
        return guesses::dash(text, symbol);
    }
    if let Some(error) = guesses::comparison(text, input, start, wanted) {
        return error;
    }
    if let Some(span) = spelled(INFINITIES) {
        let message = "there are many infinite ordinals, and this names none of them";
        let error = ParseError::new(span.clone(), message, "write `w` for the first");
        return error.guess(span, "w", "for the first, ω");
    }
    if let Some(span) = spelled(DOTS) {
        let hint = match wanted {
            Wanted::Rows => "write a block, such as `wx2` for ω rows of length 2",
            _ => "write it out in full, with `w` for ω",
        };
        return ParseError::new(span, "dots do not say how many there are", hint);
    }
    if first == '.' {
        let sign = with_spaces(text, symbol.clone());
        let error = ParseError::new(symbol, "a dot is unclear here", "write `*` for a product");
        return error.guess(sign.clone(), "*", FOR_PRODUCT).guess(sign, ",", FOR_LIST);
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
    let plain = guesses::look_alike(first);
    if plain.is_none() && matches!(first, 'a'..='z' | 'A'..='Z' | 'α'..='ψ' | '\\') {
        return guesses::unknown_word(text, start);
    }
    let message = match first {
        '!'..='~' => format!("`{first}` is not part of the notation"),
        _ => format!("the character U+{:04X} is not part of the notation", u32::from(first)),
    };
    let hint = "write ordinals with digits, `w`, `+`, `*`, `^` and brackets, as in `w^2*3+1`";
    let error = ParseError::new(symbol.clone(), message, hint);
    match plain {
        Some(plain) => error.guess(symbol, plain, "in plain characters"),
        None => error,
    }
}

/// Refuses digits that are part of a decimal, of scientific notation, or of a grouped number.
pub(super) fn check_number(text: &str, span: Span, wanted: Wanted) -> Result<(), ParseError> {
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
        let (point, message) = (span.end..span.end + 1, "ordinals have no decimal point");
        let error = ParseError::new(span.start..end, message, "write a whole number");
        let before = &text[..span.start];
        return Err(if fraction.len() == 3 {
            error.guess(point, "", "if the point groups thousands")
        } else if before.ends_with(['^', '.']) && wanted == Wanted::Ordinal {
            error.guess(point, "*", FOR_PRODUCT)
        } else {
            error.guess(span.end..end, "", "for a whole number").guess(point, ",", FOR_LIST)
        });
    }
    let padded_group = |mark: &&str| rest.strip_prefix(mark).is_some_and(|r| r.starts_with('0'));
    let marks = GROUP_MARKS.iter().copied().chain([",", " "].into_iter().filter(padded_group));
    if let Some(error) =
        marks.filter_map(|mark| digit_grouping(text, span.end, mark, wanted)).next()
    {
        return Err(error);
    }
    if digits.len() > 1 && digits.starts_with('0') {
        let hint = "leave out the leading zeros, and any separator within a number";
        return Err(ParseError::new(span, "a number cannot start with 0", hint));
    }
    Ok(())
}

/// The refusal for a number such as `1,500`, if its first `mark` is at `at`.
pub(crate) fn digit_grouping(
    text: &str,
    at: usize,
    mark: &str,
    wanted: Wanted,
) -> Option<ParseError> {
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
    if joined.starts_with('0') {
        return Some(ParseError::new(
            start..end,
            message,
            "leave out the separator and the leading zeros",
        ));
    }
    let mut hint = format!("write `{}` for one number", excerpt(&joined));
    if !apart.contains(" 0") && wanted.is_list() {
        hint += &format!(", or `{}` for a list", excerpt(&apart));
    }
    Some(ParseError::new(start..end, message, hint))
}

/// Refuses an omega with a subscript, or with digits that may have been one.
pub(super) fn check_omega(text: &str, span: Span) -> Result<(), ParseError> {
    let rest = &text[span.end..];
    let (message, hint) = match leading_digits(rest) {
        "0" => ("this may be ω₀ or ω·0", "write `w` for ω₀; ω·0 is 0"),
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
