//! A program's lists of ordinals, flat or nested, as positions, tails, squares and bases.
//!
//! A list means what the same list means as text. Whatever is not plainly rows goes through the
//! reader, and so gets its notes and refusals.

use std::fmt::Write;

use super::refusal::too_large;
use super::values::{self, parse_board};
use crate::ordinal::{MAX_INPUT_BYTES, Notation, Ordinal, Size};
use crate::position::{Board, Position, Square, Tail};
use crate::report::{BadInput, read};

const MOST_ITEMS: usize = 1_000_000;
const DEEPEST: usize = 16;

/// A part of some lists, in the order of writing.
#[derive(Clone, Debug)]
pub enum Item {
    /// A list starts.
    Open,
    /// The latest list ends.
    Close,
    /// The first stack of a tail, whose height is asked for.
    Asked,
    /// A length, a height or a coordinate.
    Value(Ordinal),
}

/// Lists that are taken down item by item, within limits that stop endless ones.
#[derive(Debug, Default)]
pub struct Lists {
    items: Vec<Item>,
    depth: usize,
    size: Size,
}

fn too_long() -> BadInput {
    BadInput::new("the list is too long")
        .with_hint("write equal rows as a block in text, such as \"1000000000x3\"")
}

impl Lists {
    /// Takes down the next item.
    pub fn push(&mut self, mut item: Item) -> Result<(), BadInput> {
        match (&item, self.items.last()) {
            (Item::Close, _) => self.depth -= 1,
            (_, _) if self.items.len() > MOST_ITEMS => return Err(too_long()),
            (Item::Open, _) if self.depth == DEEPEST => {
                return Err(BadInput::new(format!(
                    "the lists are nested more than {DEEPEST} deep"
                ))
                .with_hint("write the box as text, such as \"2x2x2 without (1,1,1)\""));
            }
            (Item::Open, _) => self.depth += 1,
            // Equal rows share their memory.
            (Item::Value(next), Some(Item::Value(last))) if next == last => {
                item = Item::Value(last.clone());
            }
            (Item::Value(next), _) => {
                self.size = self.size + next.size();
                self.size.check().map_err(too_large)?;
            }
            (Item::Asked, _) => {}
        }
        self.items.push(item);
        Ok(())
    }

    /// The ordinals of one list that holds nothing else, or a lone ordinal.
    fn flat(&self) -> Option<impl Iterator<Item = &Ordinal> + Clone> {
        let items = match &self.items[..] {
            [Item::Open, within @ .., Item::Close] => within,
            lone => lone,
        };
        let values = items.iter().map_while(|item| match item {
            Item::Value(value) => Some(value),
            _ => None,
        });
        (values.clone().count() == items.len()).then_some(values)
    }

    fn falling_rows(&self) -> Option<Position> {
        let rows = self.flat().filter(|rows| rows.clone().is_sorted_by(|a, b| a >= b))?;
        Some(Position::from_rows(rows))
    }

    fn text(&self) -> Result<String, BadInput> {
        let mut text = String::new();
        for item in &self.items {
            if !matches!(item, Item::Close) && !text.is_empty() && !text.ends_with('[') {
                text += ", ";
            }
            match item {
                Item::Open => text.push('['),
                Item::Close => text.push(']'),
                Item::Asked => text.push('?'),
                Item::Value(value) => _ = write!(text, "{}", value.display(Notation::Ascii)),
            }
            if text.len() > MAX_INPUT_BYTES {
                return Err(too_long());
            }
        }
        Ok(text)
    }

    /// The rows, which may be none, or the box with these heights.
    pub fn board(&self, notes: &mut Vec<String>) -> Result<Board, BadInput> {
        match self.falling_rows() {
            Some(rows) => values::board(rows.into()),
            None => read(&self.text()?, parse_board, notes),
        }
    }

    /// The tail with these rows or heights.
    pub fn tail(&self, notes: &mut Vec<String>) -> Result<Tail, BadInput> {
        match self.falling_rows() {
            Some(rows) => rows.check_size().map(|()| rows.into()).map_err(too_large),
            None => read(&self.text()?, Tail::parse, notes),
        }
    }

    /// The square with these coordinates.
    pub fn square(&self) -> Result<Square, BadInput> {
        self.flat().and_then(|at| Square::from_coordinates(at.cloned().collect())).ok_or_else(
            || {
                BadInput::new("a square is two or more coordinates")
                    .with_hint("give the row and the column, counted from 0, as in (1, 2)")
            },
        )
    }

    /// The edges of a base.
    pub fn base(&self) -> Result<Vec<Ordinal>, BadInput> {
        let sides = self.flat().filter(|sides| sides.clone().count() < 256);
        sides.map(|sides| sides.cloned().collect()).ok_or_else(|| {
            BadInput::new("a base is one edge, or a flat list of at most 255")
                .with_hint("give an edge such as 2 or w, or edges such as [2, 2]")
        })
    }
}
