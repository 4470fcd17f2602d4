//! One board with its winning bites.

use super::figure::{
    Anchor, CHOCOLATE, Colour, EATEN, FAINT_INK, Figure, INK, LINE, MARGIN, Medium, PAPER, Point,
    WINNING, text_width,
};
use crate::game::Corner;
use crate::ordinal::Notation::Unicode;
use crate::phrase::{Phrase, Piece, Say, say};
use crate::position::{Board, Position, Square};
use crate::prover::{Solution, Winner};
use crate::render::board::{Sheet, label, layer_rooms};
use crate::render::verdict::{InFull, WinningBites, board_name, grounds, shortened, who_wins};
use crate::render::{BoardLayout, Cell, Drawing};
use crate::solver::{Answer, Certainty};

const MOST_ROWS: usize = 24;
const LONGEST_NAME: usize = 72;
const GROOVE: f64 = 2.0;

/// A picture of `position` with a star on each winning bite of `answer`, which should be what
/// [`solve`](crate::solve) gave for it. The caption says who wins and how surely.
///
/// Infinite and very long stretches become dots, and then each row's length stands at its end.
///
/// ```
/// use ordinal_chomp::{Budget, Position, render::plot, solve};
///
/// let bar = Position::rectangle(3u32.into(), 4u32.into());
/// let svg = plot::board(&bar, &solve(&bar.clone().into(), &Budget::default()));
/// assert!(svg.contains("row 1, column 2"));
/// ```
pub fn board(position: &Position, answer: &Answer<Solution>) -> String {
    any_board(&position.clone().into(), answer, &Drawing::default(), &Phrase::clone)
        .expect("the plane has one layer")
}

/// The same in any dimension, with a grid for each layer of a box, unless they are too many.
/// `counted` numbers the squares of a phrase as `drawing` does.
pub(crate) fn any_board(
    board: &Board,
    answer: &Answer<Solution>,
    drawing: &Drawing,
    counted: &dyn Fn(&Phrase) -> Phrase,
) -> Option<String> {
    Some(solved_board(board, answer, drawing, counted, Medium::Svg)?.svg())
}

/// The figure of [`any_board`], for any medium.
pub(crate) fn solved_board(
    board: &Board,
    answer: &Answer<Solution>,
    drawing: &Drawing,
    counted: &dyn Fn(&Phrase) -> Phrase,
    medium: Medium,
) -> Option<Figure> {
    let bites = answer.value().into_iter().flat_map(|solution| &solution.winning_bites);
    let bites: Vec<Square> = bites.map(|bite| bite.at.clone()).collect();
    let winner = answer.value().map(|solution| solution.winner);
    let title = counted(&who_wins(board_name(board), winner, answer.standing()));
    let mut figure = Figure::new(medium, title, caption(answer).iter().map(counted).collect());
    if answer.standing() == Certainty::Conditional && !bites.is_empty() {
        figure.caution = Some(say!("Conditional: the bites are not proved to win."));
    }
    draw_layers(&mut figure, board, &bites, drawing)?;

    let name = |bite: &Square| match &counted(&bite.in_full()).pieces[..] {
        [Piece::Square(bite)] if bite.coordinates().len() == 2 => {
            format!("row {}, column {}", label(bite.row(), Unicode), label(bite.column(), Unicode))
        }
        _ => shortened(counted(&bite.in_full()).display(Unicode), LONGEST_NAME),
    };
    draw_key(&mut figure, &bites.iter().map(name).collect::<Vec<_>>());
    Some(figure)
}

/// `board` alone, with a star on each of `marks`: no title, caption or key, and nothing that tells
/// who wins. There is none for a box with too many layers.
pub fn bare_board(
    board: &Board,
    marks: &[Square],
    drawing: &Drawing,
    medium: Medium,
) -> Option<Figure> {
    let mut figure = Figure::new(medium, board_name(board), Vec::new()).without_title();
    draw_layers(&mut figure, board, marks, drawing)?;
    Some(figure)
}

/// Draws a grid for each layer, side by side as far as there is room, unless they are too many.
fn draw_layers(
    figure: &mut Figure,
    board: &Board,
    bites: &[Square],
    drawing: &Drawing,
) -> Option<()> {
    let plane = vec![MOST_ROWS, figure.medium.pick(44, 30)];
    let rooms = [plane, layer_rooms(&board.sides()[2..])?].concat();
    let layout = BoardLayout::of(board, board, bites, &rooms);
    let sheet = Sheet::new(&Drawing { notation: Unicode, ..*drawing }, board, layout);

    let (mut corner, mut width) = ((MARGIN, figure.below()), 0.0);
    for layer in sheet.layout.places(2) {
        let Some(title) = sheet.title(&layer) else { continue };
        if corner.0 + width > figure.medium.width() + MARGIN {
            corner = (MARGIN, figure.below());
        }
        let mut at = corner;
        if !layer.is_empty() {
            figure.text(at, &title, Anchor::Start, INK);
            at.1 += 1.5 * LINE;
        }
        let right = draw_layer(figure, at, &sheet, &layer, bites);
        width = (right - corner.0).max(0.9 * text_width(&title)).round() + MARGIN;
        corner.0 += width;
    }
    Some(())
}

/// The pixels from one square to the next.
fn pitch(figure: &Figure) -> f64 {
    figure.medium.pick(32.0, 24.0)
}

/// Who moves first, what the answer rests on, and whether bites may be missing.
fn caption(answer: &Answer<Solution>) -> Vec<Phrase> {
    let grounds = grounds(answer, &|_| None);
    let shortfall = answer.value().and_then(|solution| {
        WinningBites::of(solution, Winner::A, |bite| bite.at.say()).shortfall(&|_| None)
    });
    let items =
        (1usize..).zip(grounds.items).map(|(number, item)| say!("{number}. {item}", number, item));
    let opening = [say!("A moves first.")].into_iter().chain(grounds.opening);
    opening.chain(items).chain(grounds.closing).chain(shortfall).collect()
}

/// Draws the grid of one layer with its top left at `corner`, and gives its right edge.
fn draw_layer(
    figure: &mut Figure,
    corner: Point,
    sheet: &Sheet,
    layer: &[usize],
    bites: &[Square],
) -> f64 {
    let (layout, pitch) = (&sheet.layout, pitch(figure));
    let heading = |span| sheet.heading(span, "");
    let widest = layout.rows.iter().map(|row| text_width(&heading(row))).fold(0.0, f64::max);
    let (left, height) =
        ((corner.0 + LINE + widest + 10.0).round(), pitch * layout.rows.len() as f64);
    // The columns are numbered next to the poison's row.
    let (top, numbers, outward) = match layout.poison() {
        Corner::TopLeft => (corner.1 + 1.5 * LINE, corner.1 + 1.5 * LINE - 12.0, -LINE),
        Corner::BottomLeft => (corner.1, corner.1 + height + 12.0, LINE),
    };
    // Squares keep their size, so a long heading spreads its column.
    let (mut right, mut centres) = (left, Vec::new());
    for column in &layout.columns {
        let width = pitch.max(text_width(&heading(column)) + 6.0).round();
        centres.push(right + width / 2.0);
        figure.text((right + width / 2.0, numbers), &heading(column), Anchor::Middle, FAINT_INK);
        right += width;
    }
    figure.text(((left + right) / 2.0, numbers + outward), "column", Anchor::Middle, INK);
    figure.text((corner.0 + 4.0, top + height / 2.0), "row", Anchor::Upright, INK);

    let mut edge = right;
    for (line, row) in layout.rows_from_top().enumerate() {
        let y = top + pitch * (line as f64 + 0.5);
        figure.text((left - 8.0, y), &heading(&layout.rows[row]), Anchor::End, FAINT_INK);
        for (column, &x) in centres.iter().enumerate() {
            let cell = layout.cell(&[&[row, column], layer].concat());
            if sheet.board.contains(&cell.first) {
                draw_cell(figure, (x, y), &cell, layout.poison(), bites);
            }
        }
        if let Some(length) = sheet.remark(row, layer) {
            figure.text((right + 10.0, y), &length, Anchor::Start, FAINT_INK);
            edge = edge.max(right + 10.0 + text_width(&length));
        }
    }
    figure.reach((right, top + height));
    edge
}

fn draw_cell(figure: &mut Figure, (x, y): Point, cell: &Cell, poison: Corner, bites: &[Square]) {
    let fill = if bites.iter().any(|bite| bite.eats(&cell.first)) { EATEN } else { CHOCOLATE };
    let (side, apart) = (pitch(figure) - GROOVE, pitch(figure) / 4.0);
    let [down, across] = [0, 1].map(|axis| if cell.spans[axis].is_gap() { apart } else { 0.0 });
    if down + across > 0.0 {
        let down = if poison == Corner::TopLeft { down } else { -down };
        for step in [-1.0, 0.0, 1.0] {
            figure.dot((x + step * across, y + step * down), side / 12.0, fill);
        }
    } else if cell.first.is_poison() {
        draw_poison(figure, (x, y), side);
    } else if bites.iter().any(|bite| cell.is(bite)) {
        draw_bite(figure, (x, y), side);
    } else {
        draw_square(figure, (x, y), side, fill);
    }
}

fn draw_square(figure: &mut Figure, (x, y): Point, side: f64, fill: Colour) {
    figure.rectangle((x - side / 2.0, y - side / 2.0), (side, side), fill);
}

fn draw_bite(figure: &mut Figure, centre: Point, side: f64) {
    draw_square(figure, centre, side, WINNING);
    figure.star(centre, 0.4 * side, PAPER);
}

/// A skull, drawn since not every font has one.
fn draw_poison(figure: &mut Figure, (x, y): Point, side: f64) {
    let unit = side / 30.0;
    draw_square(figure, (x, y), side, INK);
    figure.dot((x, y - 2.0 * unit), 9.0 * unit, PAPER);
    for tooth in [-5.0, -1.4, 2.2] {
        figure.rectangle((x + tooth * unit, y + 4.0 * unit), (2.8 * unit, 6.5 * unit), PAPER);
    }
    for eye in [-3.7, 3.7] {
        figure.dot((x + eye * unit, y - 1.5 * unit), 2.5 * unit, INK);
    }
}

fn draw_key(figure: &mut Figure, bites: &[String]) {
    const ICON: f64 = 18.0;
    figure.begin_key();
    let mut y = figure.below();
    let mut entry = |figure: &mut Figure, text: &str| {
        figure.text((MARGIN + ICON + 8.0, y), text, Anchor::Start, INK);
        let centre = (MARGIN + ICON / 2.0, y);
        y += ICON + 5.0;
        centre
    };
    let at = entry(figure, "the poison");
    draw_poison(figure, at, ICON);
    for bite in bites {
        let at = entry(figure, &format!("winning bite: {bite}"));
        draw_bite(figure, at, ICON);
    }
    if !bites.is_empty() {
        let at = entry(figure, "eaten by a winning bite");
        draw_square(figure, at, ICON, EATEN);
    }
}
