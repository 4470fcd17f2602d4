//! Rows that read, but may have been meant in another way: `3*3`, `ω×2` and `1,2`.

use crate::ordinal::Ordinal;
use crate::ordinal::read::{Kind, Reader, Span, Surprise, excerpt};

/// Offers `3x3` for `3*3`, if the group just read is such a product.
///
/// A term such as `w*2` is how ordinals are written, and earns no note. Among other rows, only
/// two plain numbers do.
pub(super) fn note_product(reader: &mut Reader<'_>, span: &Span, values: &[Ordinal], alone: bool) {
    let product = &reader.product;
    let likely = if alone {
        !product.is_arithmetic
    } else {
        product.only_numbers && product.signs.len() == 1
    };
    let [value] = values else { return };
    if product.span != *span || product.signs.is_empty() || !likely {
        return;
    }
    let signs = product.signs.clone();
    reader.note(Surprise::ProductAsBlock, span.clone(), |reader| {
        format!("`{}` is a product, so it is one length of {}", reader.quote(span), short(value))
    });
    for sign in signs {
        reader.offer(Surprise::ProductAsBlock, sign, |_| "x".to_owned());
    }
}

/// Whether the `sign` just taken, after a power of ω, is set as in the product ω×2.
///
/// The letter x is how blocks are typed, and nobody multiplies by 1.
pub(super) fn may_multiply(reader: &Reader<'_>, sign: &Span) -> bool {
    let number = reader.source(&reader.next_span());
    sign.len() > 1 && reader.peek() == Kind::Number && !["0", "1"].contains(&number)
}

/// Offers `ω·2` for `ω×2`. Each of the `signs` between these `factors` may multiply.
pub(super) fn note_block(
    reader: &mut Reader<'_>,
    span: &Span,
    factors: &[Ordinal],
    signs: &[Span],
) {
    for sign in signs {
        reader.note(Surprise::BlockAsProduct, span.clone(), |reader| {
            let meaning = match factors {
                [count, length] => format!("{} rows of length {}", short(count), short(length)),
                _ => format!("a box with {} edges", factors.len()),
            };
            format!("`{}` is read as {meaning}", reader.quote(span))
        });
        reader.offer(Surprise::BlockAsProduct, sign.clone(), |reader| {
            if reader.source(sign).starts_with('\\') { r"\cdot" } else { "·" }.to_owned()
        });
    }
}

fn short(ordinal: &Ordinal) -> String {
    excerpt(&ordinal.to_string())
}

/// The blocks of a list as they were written, for as long as it never falls.
#[derive(Default)]
pub(super) struct Blocks {
    written: Vec<(Span, Ordinal)>,
    falls: bool,
}

impl Blocks {
    pub fn push(&mut self, reader: &Reader<'_>, span: &Span, length: &Ordinal) {
        self.falls |= self.written.last().is_some_and(|(_, last)| last > length);
        if !self.falls && reader.offers_readings() {
            self.written.push((span.clone(), length.clone()));
        }
    }

    /// The list from its other end, if it was written shortest first.
    pub fn reversed(&self, reader: &Reader<'_>) -> Option<String> {
        let [(first, shortest), (second, _), ..] = &self.written[..] else { return None };
        let rises = self.written.iter().any(|(_, length)| length > shortest);
        let comma = if reader.source(&(first.end..second.start)) == "," { "," } else { ", " };
        let blocks = self.written.iter().rev().map(|(span, _)| reader.source(span));
        (rises && !self.falls).then(|| blocks.collect::<Vec<_>>().join(comma))
    }
}
