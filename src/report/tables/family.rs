//! A tail that depends on n.

use crate::ordinal::Parsed;
use crate::position::Position;
use crate::report::BadInput;

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const ASCII_SPELLINGS: [(&str, &str); 4] =
    [("ω𝜔𝛚𝝎⍵", "w"), ("·⋅∙•∗", "*"), ("×✕⨯", "x"), ("ˆ", "^")];

/// A tail's text, cut at each n.
#[derive(Clone, Debug)]
pub struct TailFamily {
    pieces: Vec<String>,
}

impl TailFamily {
    /// Reads rows in which n stands for a number, such as `w,n`.
    ///
    /// # Errors
    ///
    /// If there is no n, or a digit follows one.
    pub fn new(text: &str) -> Result<TailFamily, BadInput> {
        let bad = |message: &str, hint: &str, span| {
            Err(BadInput::new(message).with_hint(hint).pointing_at(text, span))
        };
        // The n of `nxn` or `wn` is the number, but not that of `min` or `nimsum`.
        let is_number = |at: usize| {
            let in_word = char::is_ascii_alphabetic;
            let word = text[..at].chars().rev().take_while(in_word).take(16);
            let mut word = word.chain(text[at..].chars().take_while(in_word).take(16));
            word.all(|letter| "nxXwW".contains(letter))
        };
        let (mut pieces, mut start) = (Vec::new(), 0);
        for (at, _) in text.match_indices('n').filter(|&(at, _)| is_number(at)) {
            if text[at + 1..].starts_with(|next: char| next.is_ascii_digit()) {
                let hint = "write `*` for a product or `^` for a power, as in `n*2` or `n^2`";
                return bad("a digit after n can be read in more than one way", hint, at..at + 1);
            }
            pieces.push(text[start..at].into());
            start = at + 1;
        }
        if pieces.is_empty() {
            let hint = r#"write n for the number that changes, as in "w,n""#;
            return bad("this tail has no n", hint, 0..text.len());
        }
        pieces.push(text[start..].into());
        Ok(TailFamily { pieces })
    }

    /// The tail at `n`.
    ///
    /// # Errors
    ///
    /// If the text does not read with that number in it.
    pub fn tail(&self, n: u64) -> Result<Parsed<Position>, BadInput> {
        // Without brackets, 2n at 5 would read as 25.
        let text = self.pieces.join(&format!("({n})"));
        Position::parse(&text).map_err(|error| BadInput::unreadable(&text, &error))
    }

    /// The text on one line of printable ASCII.
    pub fn in_ascii(&self) -> String {
        let text = Vec::from_iter(self.pieces.join("n").split_whitespace()).join(" ");
        let (mut ascii, mut is_raised) = (String::new(), false);
        for c in text.chars() {
            let raised = SUPERSCRIPTS.chars().position(|digit| digit == c);
            let spelling = ASCII_SPELLINGS.iter().find(|(others, _)| others.contains(c));
            match (raised, spelling) {
                (Some(digit), _) => {
                    ascii += &format!("{}{digit}", if is_raised { "" } else { "^" })
                }
                (_, Some((_, spelling))) => ascii += spelling,
                _ if c == ' ' || c.is_ascii_graphic() => ascii.push(c),
                _ => ascii.extend(c.escape_unicode()),
            }
            is_raised = raised.is_some();
        }
        ascii
    }
}
