//! A small picture of a board in any dimension, to stand among the text of a notebook.

use std::fmt::Write;

use super::html::escaped;
use crate::ordinal::Ordinal;
use crate::position::{Board, Square};
use crate::render::{BoardLayout, Cell, Span};
use crate::report::shortened;

/// The lines laid out along each axis, for each count of dimensions from two on.
const ROOM: [&[usize]; 4] = [&[16, 28], &[8, 8, 8], &[5, 5, 4, 4], &[4, 4, 4, 4, 4]];
const CELL: usize = 22;
/// The width of a character, on the high side.
const LETTER: usize = 8;
/// Layers stand side by side up to this width.
const WIDEST: usize = 720;
const CHOCOLATE: &str = "#6b4226";

/// `board` as SVG, with a star on each of `stars`. A box has a grid for each layer, and there is no
/// picture of more than five dimensions.
pub fn board_svg(board: &Board, stars: &[Square]) -> Option<String> {
    let layout = BoardLayout::of(board, board, stars, ROOM.get(board.dimension() - 2)?);
    let layout = if board.dimension() == 2 { layout.unfolded() } else { layout };
    let (mut body, mut corner, mut size) = (String::new(), (0, 0), (0, 0));
    for layer in layout.places(2) {
        let (grid, width, height) = grid(board, &layout, &layer, stars);
        if corner.0 > 0 && corner.0 + width > WIDEST {
            corner = (0, size.1);
        }
        _ = write!(body, r#"<g transform="translate({} {})">{grid}</g>"#, corner.0, corner.1);
        corner.0 += width;
        size = (size.0.max(corner.0), corner.1 + height);
    }
    let ((width, height), title) = (size, escaped(&shortened(board, 200)));
    Some(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"sans-serif\" font-size=\"11\">\
         <title>{title}</title><rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>{body}</svg>"
    ))
}

/// The markup of one layer, with its width and height.
fn grid(
    board: &Board,
    layout: &BoardLayout,
    layer: &[usize],
    stars: &[Square],
) -> (String, usize, usize) {
    let (mut svg, mut top) = (String::new(), CELL);
    let names = layout.axes().skip(2).zip(layer).map(|(spans, &at)| match &spans[at] {
        Span::One(only) => label(only),
        Span::Gap { from, .. } => format!("{} …", label(from)),
    });
    let name = format!("layer {}", Vec::from_iter(names).join(", "));
    let mut width = 0;
    if !layer.is_empty() {
        text(&mut svg, (6, CELL / 2), "start", "#222", &name);
        (top, width) = (top + CELL - 6, 6 + room(&name));
    }
    let left = 10 + layout.rows.iter().map(|row| room(&heading(row))).max().unwrap_or(0);
    let (mut right, mut centres) = (left, Vec::new());
    for column in &layout.columns {
        // Squares keep their size, so a long heading spreads its column.
        let across = CELL.max(room(&heading(column)) + 4);
        centres.push(right + across / 2);
        text(&mut svg, (right + across / 2, top - CELL / 2), "middle", "#666", &heading(column));
        right += across;
    }
    let abridged = board.as_plane().filter(|_| layout.columns.iter().any(Span::is_gap));
    for (i, row) in layout.rows.iter().enumerate() {
        let y = top + i * CELL + CELL / 2;
        text(&mut svg, (left - 4, y), "end", "#666", &heading(row));
        for (j, &x) in centres.iter().enumerate() {
            let cell = layout.cell(&[&[i, j], layer].concat());
            if board.contains(&cell.first) {
                draw_cell(&mut svg, (x, y), &cell, stars, layout.is_partly_eaten(&cell));
            }
        }
        if let (Some(rows), Span::One(row)) = (abridged, row) {
            let length = format!("length {}", label(&rows.row(row)));
            text(&mut svg, (right + 8, y), "start", "#666", &length);
            width = width.max(right + 8 + room(&length));
        }
    }
    (svg, width.max(right) + 10, top + layout.rows.len() * CELL + 6)
}

fn draw_cell(svg: &mut String, (x, y): (usize, usize), cell: &Cell, stars: &[Square], part: bool) {
    let [down, across] = [0, 1].map(|axis| if cell.spans[axis].is_gap() { 6 } else { 0 });
    let plain = if part { "#c9a57c" } else { CHOCOLATE };
    if down + across > 0 {
        for (x, y) in [(x - across, y - down), (x, y), (x + across, y + down)] {
            _ = write!(svg, r#"<circle cx="{x}" cy="{y}" r="2" fill="{plain}"/>"#);
        }
        return;
    }
    let (fill, mark) = match stars.iter().any(|star| cell.is(star)) {
        _ if cell.first.is_poison() => ("#222", "☠"),
        true => ("#0059b3", "★"),
        false => (plain, ""),
    };
    let (side, left, top) = (CELL - 2, x + 1 - CELL / 2, y + 1 - CELL / 2);
    _ = write!(svg, r#"<rect x="{left}" y="{top}" width="{side}" height="{side}" fill="{fill}"/>"#);
    if !mark.is_empty() {
        let style = r##"font-size="16" text-anchor="middle" fill="#fff""##;
        _ = write!(svg, r#"<text x="{x}" y="{}" {style}>{mark}</text>"#, y + 6);
    }
}

fn text(svg: &mut String, (x, y): (usize, usize), anchor: &str, fill: &str, words: &str) {
    let (y, words) = (y + 4, escaped(words));
    _ = write!(svg, r#"<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{fill}">{words}</text>"#);
}

fn room(words: &str) -> usize {
    words.chars().count() * LETTER
}

fn label(ordinal: &Ordinal) -> String {
    shortened(ordinal, 16)
}

fn heading(span: &Span) -> String {
    if span.is_gap() { String::new() } else { label(span.start()) }
}
