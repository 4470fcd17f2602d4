//! Refusals for a symbol of the notation that stands in the wrong place.

use super::advice::LONGEST_REWRITTEN;
use super::guesses::{FOR_PRODUCT, with_spaces};
use super::lexer::{Kind, Wanted};
use super::{ParseError, Reader, digit_grouping};

impl Reader<'_> {
    /// The refusal for a token that cannot follow a complete operand.
    pub(super) fn unexpected(&self) -> ParseError {
        let span = self.next.span.clone();
        let (message, hint) = match (self.peek(), self.wanted) {
            (Kind::Comma, _) => return self.unexpected_comma(),
            (Kind::By, wanted) => {
                let message = "`x` makes a block of rows, never a product, and cannot stand within an ordinal";
                if wanted == Wanted::Ordinal {
                    let product = self.text.replace(['x', 'X'], "*").replace("ma*", "max");
                    let error = ParseError::new(span, message, "write `*` for a product");
                    return error.guess(0..self.text.len(), product, FOR_PRODUCT);
                }
                (
                    message,
                    match wanted {
                        Wanted::Square => "write `*` for a product, or `,` between coordinates",
                        _ => {
                            "write `*` for a product; bracket only the edges of a block, as in `2x(w+1)`"
                        }
                    },
                )
            }
            (Kind::Close(_), _) => ("this bracket was never opened", "leave it out"),
            (Kind::Without, Wanted::Rows) => (
                "only a box of three or more edges takes `without`",
                "list the rows that are left, as in `3,1,1`",
            ),
            (Kind::FirstStack, _) => return self.misplaced_first_stack(),
            (_, wanted) if wanted.is_list() => {
                ("this cannot come here", "leave it out, or put `+`, `*` or `,` before it")
            }
            _ => ("this cannot come here", "leave it out, or put `+` or `*` before it"),
        };
        ParseError::new(span, message, hint)
    }

    fn unexpected_comma(&self) -> ParseError {
        let (text, span) = (self.text, self.next.span.clone());
        if let Some(error) = digit_grouping(text, span.start, ",", self.wanted) {
            return error;
        }
        let message = "one ordinal is wanted here, not a list";
        let error = ParseError::new(span.clone(), message, "join terms with `+`");
        match self.wanted {
            _ if text[span.end..].trim().is_empty() => error.guess(span, "", "without the comma"),
            Wanted::Sides => {
                let sides = text.split([',', ';']).map(str::trim).collect::<Vec<_>>().join("x");
                error.guess(0..text.len(), sides, "for the edges of a base")
            }
            Wanted::Rows if text.len() <= LONGEST_REWRITTEN => {
                let square = text.trim().replace(['(', '{'], "[").replace([')', '}'], "]");
                let heights = if square.starts_with("[[") { square } else { format!("[{square}]") };
                error.guess(0..text.len(), heights, "for the heights of a box")
            }
            _ => error,
        }
    }

    /// The refusal for the `?` that comes next.
    pub fn misplaced_first_stack(&self) -> ParseError {
        let (span, message) = (self.next_span(), "`?` stands only for the first stack of a tail");
        let error =
            ParseError::new(span.clone(), message, "put an ordinal in its place, or leave it out");
        match self.text[span.end..].trim().is_empty() {
            true => error.guess(with_spaces(self.text, span), "", "without it"),
            false => error,
        }
    }
}
