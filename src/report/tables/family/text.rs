//! A tail or a position that depends on n, and perhaps on m.

use crate::phrase::Piece;
use crate::report::BadInput;

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const ASCII_SPELLINGS: [(&str, &str); 4] =
    [("ω𝜔𝛚𝝎⍵", "w"), ("·⋅∙•∗", "*"), ("×✕⨯", "x"), ("ˆ", "^")];

/// The text of a tail or a position, with its variables found.
#[derive(Clone, Debug)]
pub struct Family {
    text: String,
    /// Where each n or m stands.
    variables: Vec<usize>,
}

impl Family {
    /// Reads a text in which n and m stand for numbers, such as `w+n,m`.
    ///
    /// # Errors
    ///
    /// If there is no n, or a digit follows a variable.
    pub fn new(text: &str) -> Result<Family, BadInput> {
        let bad = |message: &str, hint: &str, span| {
            Err(BadInput::new(message).with_hint(hint).pointing_at(text, span))
        };
        // The letters of `nxm` or `wn` are numbers, but not those of `min` or `nimsum`.
        let is_number = |at: usize| {
            let in_word = char::is_ascii_alphabetic;
            let word = text[..at].chars().rev().take_while(in_word).take(16);
            let mut word = word.chain(text[at..].chars().take_while(in_word).take(16));
            word.all(|letter| "nmxXwW".contains(letter))
        };
        let mut variables = Vec::new();
        for (at, name) in text.match_indices(['n', 'm']).filter(|&(at, _)| is_number(at)) {
            if text[at + 1..].starts_with(|next: char| next.is_ascii_digit()) {
                let message = format!("a digit after {name} can be read in more than one way");
                let hint = "write `*` for a product or `^` for a power, as in `n*2` or `n^2`";
                return bad(&message, hint, at..at + 1);
            }
            variables.push(at);
        }
        let family = Family { text: text.into(), variables };
        if !family.has('n') {
            let hint = r#"write n for the number that changes, and m for a second, as in "w,n""#;
            return bad("this has no n", hint, 0..text.len());
        }
        Ok(family)
    }

    fn has(&self, name: char) -> bool {
        self.variables.iter().any(|&at| self.text[at..].starts_with(name))
    }

    /// Whether it has two variables.
    pub fn has_m(&self) -> bool {
        self.has('m')
    }

    /// The text with these numbers in it.
    pub(super) fn at(&self, n: u64, m: u64) -> String {
        let (mut text, mut copied) = (String::new(), 0);
        for &at in &self.variables {
            let number = if self.text[at..].starts_with('n') { n } else { m };
            // Without brackets, 2n at 5 would read as 25.
            text += &format!("{}({number})", &self.text[copied..at]);
            copied = at + 1;
        }
        text + &self.text[copied..]
    }

    /// The text as mathematics, if it is simple enough to be set symbol by symbol.
    pub(super) fn typeset(&self) -> Piece {
        let ascii = self.in_ascii();
        let is_one_symbol = |exponent: &str| {
            let mut symbols = exponent.chars();
            symbols.next().is_some_and(|first| first.is_ascii_alphanumeric())
                && symbols.next().is_some_and(|next| "+*x,)]".contains(next))
        };
        let is_simple = ascii.chars().all(|it| it.is_ascii_digit() || "wnm+*x^,()[]?".contains(it))
            && !ascii.contains("**")
            && format!("{ascii},").split('^').skip(1).all(is_one_symbol);
        match is_simple {
            true => Piece::Symbols(
                ascii.replace('w', "ω").replace('*', "·").replace('x', "×").replace(',', ", "),
            ),
            false => Piece::Words(ascii),
        }
    }

    /// The text on one line of printable ASCII.
    pub fn in_ascii(&self) -> String {
        let text = Vec::from_iter(self.text.split_whitespace()).join(" ");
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
