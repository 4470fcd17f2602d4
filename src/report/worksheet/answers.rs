//! The sentences of answers that are read one after another.

use crate::explain::repeats::{Said, is_long};
use crate::phrase::{Phrase, joined, say};
use crate::report::Listing;

/// A list as one paragraph, unless it is empty.
pub(super) fn in_a_paragraph(listing: Listing) -> Option<Phrase> {
    let Listing { opening, items, closing, .. } = listing;
    let items = (!items.is_empty()).then(|| say!("{items}.", items = joined(items, "; ")));
    let all = Vec::from_iter(opening.into_iter().chain(items).chain(closing));
    (!all.is_empty()).then(|| joined(all, " "))
}

/// The grounds of an answer that is not proved, with a reference for each assumption or long
/// remark that an earlier question gave.
pub(super) fn doubts(grounds: Listing, question: usize, said: &mut Said) -> Vec<Phrase> {
    let mut paragraphs = Vec::from_iter(grounds.opening);
    for (number, item) in (1usize..).zip(&grounds.items) {
        paragraphs.push(match said.assumption(item, question, number) {
            Some((first, its_number)) => say!(
                "({number}) Assumption {its_number} of question {first} holds.",
                number,
                its_number,
                first
            ),
            None => say!("({number}) {item}", number, item),
        });
    }
    let mut closing = Vec::from_iter(grounds.closing.into_iter().map(|remark| {
        match said.earlier(&remark, question).filter(|_| is_long(&remark)) {
            Some(first) => say!("See also question {first}.", first),
            None => remark,
        }
    }));
    closing.dedup();
    paragraphs.extend((!closing.is_empty()).then(|| joined(closing, " ")));
    paragraphs
}
