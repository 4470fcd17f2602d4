//! Reading a list of rows and blocks.

use super::mistakable::{self, Blocks};
use super::read::{Group, factors, size_of_all};
use super::{Position, Run};
use crate::ordinal::read::{Reader, Span, Surprise, Wanted, digit_grouping};
use crate::ordinal::{Ordinal, ParseError, Size};

pub(super) fn box_among_rows(span: Span) -> ParseError {
    let message = "three or more factors make a box, but only a list of rows can stand here";
    ParseError::new(
        span,
        message,
        "give two factors, as in `4x10` for four rows of ten; write `*` for a product",
    )
}

pub(super) fn rows(
    text: &str,
    reader: &mut Reader<'_>,
    first: Group,
    blocks: &mut Blocks,
) -> Result<Position, ParseError> {
    let (start, mut block) = (first.span.start, first);
    let (mut runs, mut size) = (Vec::<Run>::new(), Size::default());
    loop {
        let run = match &block.values[..] {
            [length] => Run { count: Ordinal::one(), length: length.clone() },
            [count, length] => Run { count: count.clone(), length: length.clone() },
            _ => return Err(box_among_rows(block.span)),
        };
        let more = reader.another_item()?;
        mistakable::note_product(
            reader,
            &block.span,
            &block.values,
            !more && block.span.start == start,
        );
        blocks.push(reader, &block.span, &run.length);
        // Equal rows merge as they are read, so a very long list of them stays small.
        match runs.last_mut() {
            _ if run.count.is_zero() => {}
            Some(last) if last.length <= run.length => {
                if last.length < run.length {
                    refuse_thousands(text, &block.span)?;
                    reader.note(Surprise::Rising, block.span.clone(), |reader| {
                        let row = reader.quote(&block.span);
                        format!(
                            "the rows rise at `{row}`, so each is cut to the shortest one before it"
                        )
                    });
                }
                reader.spend(start, last.count.work_to_add() + run.count.work_to_add())?;
                last.count += run.count;
            }
            _ => {
                size = size + size_of_all(&block.values);
                reader.sized(start, size.check())?;
                runs.push(run);
            }
        }
        if !more {
            if let Some(reversed) = blocks.reversed(reader) {
                reader.offer(Surprise::Rising, reader.since(start), |_| reversed);
            }
            let position = Position::from_runs(runs);
            return reader.sized(start, position.check_size()).map(|()| position);
        }
        block = factors(reader)?;
    }
}

/// `500,300` is two rows, but `1,500` rises, and so is as likely to be one number.
pub(super) fn refuse_thousands(text: &str, rising_row: &Span) -> Result<(), ParseError> {
    let Some(before) = text[..rising_row.start].strip_suffix(',') else { return Ok(()) };
    let digits = before.bytes().rev().take_while(u8::is_ascii_digit).count();
    if !(1..=2).contains(&digits) {
        return Ok(());
    }
    digit_grouping(text, before.len(), ",", Wanted::Rows).map_or(Ok(()), Err)
}
