//! Pictures for a sheet of questions.

use super::board::bare_board;
use super::figure::{Anchor, Figure, INK, MARGIN, Medium, Point, RULE, Shape};
use crate::phrase::say;
use crate::position::Tail;
use crate::render::Drawing;

/// The rows of `tail`, and a pale first row that shows only the poison and a question mark. There
/// is none for a tail in a box.
pub(crate) fn bare_tail(tail: &Tail, drawing: &Drawing, medium: Medium) -> Option<Figure> {
    let rows = tail.rows()?;
    let mut figure = bare_board(tail.uncut(), &[], drawing, medium)?;
    figure.title = say!("The tail {rows}", rows);
    let ((left, top), (side, _)) = figure.shapes.iter().find_map(|shape| match shape {
        (Shape::Rectangle(corner, size), INK) => Some((*corner, *size)),
        _ => None,
    })?;
    // The first row of that board is only there to cut nothing off, so all past its poison goes.
    let start = left + side;
    let is_in_first_row = |&(x, y): &Point| x > start && (top..top + side).contains(&y);
    let mut end = start + 2.0 * side;
    figure.shapes.retain(|(shape, _)| match shape {
        Shape::Rectangle(at, _) | Shape::Dot(at, _) if is_in_first_row(at) => {
            end = end.max(at.0 + side);
            false
        }
        Shape::Text { at, .. } => !is_in_first_row(at),
        _ => true,
    });
    figure.rectangle((start + 2.0, top), (end - start + side / 2.0, side), RULE);
    figure.text(((start + end + side / 2.0) / 2.0, top + side / 2.0), "?", Anchor::Middle, INK);
    Some(figure)
}

impl Figure {
    /// In pixels, with no title or caption.
    pub(crate) fn width(&self) -> f64 {
        self.corner.0
    }

    /// SVG to stand in a page of text, which needs no margin of its own. It has no title or caption.
    pub(crate) fn tight_svg(&self) -> String {
        let svg = self.svg();
        let inside = svg.split_once('\n').map_or("", |(_, inside)| inside);
        let start = MARGIN / 2.0;
        let [width, height] = [self.corner.0, self.corner.1].map(|end| (end + 8.0 - start).ceil());
        format!(
            "<svg width=\"{width}\" height=\"{height}\" viewBox=\"{start} {start} {width} {height}\" \
             role=\"img\" font-family=\"sans-serif\">\n{inside}"
        )
    }
}
