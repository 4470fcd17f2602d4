//! The nearest likely meaning of a word or a sign that the notation lacks.

use super::advice::LONGEST_REWRITTEN;
use super::lexer::Wanted;
use super::refusals::{end_of_word, leading_digits};
use super::{ParseError, Span, excerpt, functions};
use crate::ordinal::Ordinal;

pub(super) const FOR_SIDES: &str = "for the edges of a board";
pub(super) const FOR_LIST: &str = "for a list";
pub(super) const FOR_PRODUCT: &str = "for a product";
const FOR_OMEGA: &str = "for ω";
const FOR_SPELLING: &str = "if that is what you meant";

/// Words that people write for a sign, the sign, and what it is for.
const SIGNS_IN_WORDS: &[(&[&str], &str, &str)] = &[
    (&["by", "times", "cross", "rows of", "row of"], "x", FOR_SIDES),
    (&["times", "cdot"], "*", FOR_PRODUCT),
    (&["plus"], "+", "for a sum"),
    (&["and", "then"], ",", FOR_LIST),
    (&["to the power of", "to the power", "to the"], "^", "for a power"),
    (&["squared"], "^2", "for a power"),
    (&["cubed"], "^3", "for a power"),
];

/// The words of the notation, other than the names of functions.
const WORDS: &[&str] = &["omega", "without", "row", "column", r"\omega", r"\cdot", r"\times"];

/// A sign comes before any that it starts with.
const COMPARISONS: &[&str] = &[
    "<=", ">=", "==", "!=", "<", ">", "=", "≤", "≥", "≠", r"\leq", r"\geq", r"\neq", r"\le",
    r"\ge", r"\ne", r"\lt", r"\gt",
];

/// `span` with the spaces before and after it.
pub(super) fn with_spaces(text: &str, span: Span) -> Span {
    text[..span.start].trim_end().len()..text.len() - text[span.end..].trim_start().len()
}

/// The refusal for the word or the TeX command that has no meaning from `at` on.
pub(super) fn unknown_word(text: &str, at: usize) -> ParseError {
    // The word may have begun with letters that mean something alone, as `width` does. An `x`
    // more likely parts two words, as in `mxn`.
    let in_word = |c: char| c.is_alphabetic() && !"xXω".contains(c);
    let (start, letters) = match text[at..].starts_with('\\') {
        true => (at, at + 1),
        false => (text[..at].trim_end_matches(in_word).trim_end_matches('\\').len(), at),
    };
    let span = start..text.len() - text[letters..].trim_start_matches(in_word).len();
    let (word, after) = (&text[span.clone()], &text[span.end..]);
    let whole = start..end_of_word(text, span.end);

    let alone = |c: char| !c.is_alphabetic() || !in_word(c);
    let is_letter = word.chars().count() == 1 && word != "\\";
    let mut error = if is_letter && after.trim_start_matches(['x', 'X']).chars().take(1).all(alone)
    {
        variable(text, span.clone())
    } else {
        let hint = match after.starts_with('(') {
            true => format!("the functions are {}", functions::names()),
            false => "write numbers with digits, and `w` for ω".to_owned(),
        };
        ParseError::new(whole.clone(), format!("unknown name `{}`", excerpt(&text[whole])), hint)
    };
    if let Some(value) =
        after.trim_start().strip_prefix('=').filter(|_| text[..start].trim().is_empty())
    {
        error.0.guesses.clear();
        return error.guess(0..text.len() - value.len(), "", "without a name");
    }
    for (phrases, sign, purpose) in SIGNS_IN_WORDS {
        let is_here = |phrase: &&&str| {
            text.get(start..start + phrase.len())
                .is_some_and(|here| here.eq_ignore_ascii_case(phrase))
                && phrase.len() >= word.len()
        };
        if let Some(phrase) = phrases.iter().find(is_here) {
            error = error.guess(with_spaces(text, start..start + phrase.len()), *sign, purpose);
        }
    }
    match nearest(word).filter(|_| error.0.guesses.is_empty()) {
        Some(name) if name.ends_with("omega") => error.guess(span, name, FOR_OMEGA),
        Some(name) => error.guess(span, name, FOR_SPELLING),
        None => error,
    }
}

fn variable(text: &str, span: Span) -> ParseError {
    let message = format!("`{}` is a variable, and only one case can be read", &text[span.clone()]);
    let is_operand = |c: char| c.is_ascii_digit() || "wWω".contains(c);
    let touches =
        text[..span.start].ends_with(is_operand) || text[span.end..].starts_with(is_operand);
    ParseError::new(span.clone(), message, "put a number in its place, or `w` for ω")
        .guess(span.clone(), if touches { "(5)" } else { "5" }, "for one finite case")
        .guess(span, "w", FOR_OMEGA)
}

/// The word of the notation that is a slip or two away from this one.
fn nearest(word: &str) -> Option<&'static str> {
    let slips = match word.len() {
        3..=4 => 1,
        5..=20 => 2,
        _ => return None,
    };
    let word = word.to_lowercase();
    let known = WORDS.iter().copied().chain(functions::all_names());
    let distances = known.map(|name| (strsim::osa_distance(&word, name), name));
    distances
        .min_by_key(|&(distance, _)| distance)
        .filter(|&(distance, _)| distance <= slips)
        .map(|(_, name)| name)
}

/// The refusal for the minus sign or the dash at `sign`.
pub(super) fn dash(text: &str, sign: Span) -> ParseError {
    let (before, after) = (text[..sign.start].trim_end(), text[sign.end..].trim_start());
    let span = sign.start..end_of_word(text, sign.end);
    if !before.ends_with(|c: char| c.is_alphanumeric() || ")]}".contains(c)) {
        return ParseError::new(span, "there are no negative ordinals", "write 0 or more");
    }
    let hint = "write `sub(a, b)` for the t with b+t = a, or `pred(a)` for the one before a";
    let error = ParseError::new(span, "ordinals have no minus sign", hint);
    if let Some(rest) = after.strip_prefix("by-") {
        return error.guess(before.len()..text.len() - rest.len(), "x", FOR_SIDES);
    }
    // After ω, as in `w-1`, it is surely a minus sign.
    if !before.ends_with(|c: char| c.is_ascii_digit()) {
        return error;
    }
    let sign = with_spaces(text, sign);
    let error = error.guess(sign.clone(), "x", FOR_SIDES).guess(sign, ",", FOR_LIST);
    let (a, b) = (before.trim_start(), after.trim_end());
    if leading_digits(a) == a && leading_digits(b) == b {
        return error.guess(0..text.len(), format!("sub({a}, {b})"), "for a difference");
    }
    error
}

/// The refusal for a sign such as `<`, if one stands at `at`. `input` is the text within any `$`.
pub(super) fn comparison(
    text: &str,
    input: usize,
    at: usize,
    wanted: Wanted,
) -> Option<ParseError> {
    let is_here = |sign: &&&str| {
        text[at..].strip_prefix(**sign).is_some_and(|rest| {
            !(sign.starts_with('\\') && rest.starts_with(|c: char| c.is_ascii_alphabetic()))
        })
    };
    let span = at..at + COMPARISONS.iter().find(is_here)?.len();
    let (left, right) = (text[input..at].trim(), text[span.end..].trim());
    let message = format!("`{}` compares, and is not part of an ordinal", &text[span.clone()]);
    // With a second sign in the text, reading an edge would come back here.
    let is_side = |side: &str| {
        !COMPARISONS.iter().any(|sign| side.replace(r"\left", "").contains(sign))
            && !side.contains(char::is_control)
            && Ordinal::parse(side).is_ok()
    };
    let are_sides = text.len() <= LONGEST_REWRITTEN && is_side(left) && is_side(right);
    let (left, right) = if are_sides { (left, right) } else { ("w", "w+1") };
    let quote = if text.contains(['\\', '$']) { '\'' } else { '"' };
    let command = format!("chomp ordinal --compare {quote}{left}{quote} {quote}{right}{quote}");
    let hint = format!("to compare two ordinals, run: {command}");
    let error = ParseError::new(span.clone(), message, hint).hinting_a_command();
    // A list of rows is sometimes written as it falls: 5 ≥ 3 ≥ 1.
    let falls = [">", ">=", "≥", r"\ge", r"\geq"].contains(&&text[span.clone()]);
    Some(match wanted {
        Wanted::Rows if falls => error.guess(with_spaces(text, span), ",", FOR_LIST),
        _ => error,
    })
}

/// What a character that only looks like part of the notation stands for.
pub(super) fn look_alike(c: char) -> Option<String> {
    Some(match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0)?.into(),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => String::new(),
        'х' | 'Х' | 'χ' | '✖' | '╳' => "x".into(),
        'ѡ' | 'ɷ' | 'ϖ' | 'ꞷ' | '𝑤' => "w".into(),
        '、' | '‚' => ",".into(),
        'ʷ' => "^w".into(),
        '⟨' => "(".into(),
        '⟩' => ")".into(),
        _ => return None,
    })
}
