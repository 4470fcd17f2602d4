//! Advice that rewrites the whole input. It is given only once the reader has accepted it.

use super::lexer::{Lexer, Wanted};
use super::{ParseError, Parsed, Span};

/// Longer input, in bytes, is not rewritten: nobody would paste the result from a message.
pub(super) const LONGEST_REWRITTEN: usize = 2000;

/// The most faults that one piece of advice mends.
const MOST_FAULTS: usize = 40;

/// Some text that may have been meant in place of a span.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Guess {
    pub span: Span,
    pub text: String,
    pub purpose: &'static str,
}

/// Reads `text` with `read`, and tries on `read` whatever a note or a refusal would offer instead.
pub(crate) fn advised<T: PartialEq>(
    text: &str,
    wanted: Wanted,
    read: impl Fn(&str) -> Result<Parsed<T>, ParseError>,
) -> Result<Parsed<T>, ParseError> {
    match read(text) {
        Ok(Parsed { value, notes }) => {
            let differs = |other: &str| read(other).is_ok_and(|other| other.value != value);
            let notes = notes.into_iter().filter_map(|note| note.checked(differs)).collect();
            Ok(Parsed { value, notes })
        }
        Err(mut error) => {
            let guesses = std::mem::take(&mut error.0.guesses);
            let mut offers: Vec<(bool, String)> = Vec::new();
            for guess in guesses.iter().filter(|_| text.len() <= LONGEST_REWRITTEN) {
                let Some(mended) = mended(text, wanted, guess) else { continue };
                if let Ok(parsed) = read(&mended) {
                    let offer = format!("`{mended}` {}", guess.purpose);
                    offers.push((parsed.notes.is_empty(), offer));
                }
            }
            // A guess that would earn a note is the less likely one.
            let any_plain = offers.iter().any(|(plain, _)| *plain);
            offers.retain(|(plain, _)| *plain == any_plain);
            if !offers.is_empty() {
                let offers: Vec<String> = offers.into_iter().map(|(_, offer)| offer).collect();
                error.0.hint = format!("write {}", offers.join(", or "));
                error.0.hints_a_command = false;
            }
            Err(error)
        }
    }
}

/// The text after `guess`, with later unknown symbols mended in the same way where they can be.
fn mended(text: &str, wanted: Wanted, guess: &Guess) -> Option<String> {
    let apply =
        |text: &str, guess: &Guess| rewritten(text, &[(guess.span.clone(), guess.text.clone())]);
    let mut text = apply(text, guess);
    for _ in 0..MOST_FAULTS {
        let Some(fault) = Lexer::new(&text, wanted).first_fault() else { return Some(text) };
        let alike = fault.0.guesses.iter().find(|next| next.purpose == guess.purpose);
        text = apply(&text, alike.or(fault.0.guesses.first())?);
    }
    None
}

/// `text` on one line, with each span replaced. The spans are in order, and do not overlap.
pub(super) fn rewritten(text: &str, changes: &[(Span, String)]) -> String {
    let (mut result, mut from) = (String::new(), 0);
    for (span, replacement) in changes {
        result.extend([&text[from..span.start], replacement]);
        from = span.end;
    }
    (result + &text[from..]).trim().replace(|c: char| c.is_control() && c.is_whitespace(), " ")
}
