//! One board with its winning bites.

use super::svg::{
    Anchor, CHOCOLATE, EATEN, FAINT_INK, INK, LINE, MARGIN, PAPER, Point, Svg, WINNING, text_width,
};
use crate::game::Corner;
use crate::ordinal::Notation::Unicode;
use crate::phrase::{Phrase, Piece, Say, say};
use crate::position::{Board, Position, Square};
use crate::prover::{Solution, Winner};
use crate::render::board::{Sheet, label, layer_rooms};
use crate::render::verdict::{InFull, WinningBites, board_name, grounds, shortened, who_wins};
use crate::render::{BoardLayout, Cell, Drawing};
use crate::solver::Answer;

const MOST_ROWS: usize = 24;
const MOST_COLUMNS: usize = 44;
const LONGEST_TITLE: usize = 72;
const LONGEST_LINE: usize = 110;
/// The layers of a box stand side by side, until one ends past this.
const WIDTH: f64 = 720.0;
const CELL: f64 = 32.0;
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
    let bites = answer.value().into_iter().flat_map(|solution| &solution.winning_bites);
    let bites: Vec<Square> = bites.map(|bite| bite.at.clone()).collect();
    let rooms = [vec![MOST_ROWS, MOST_COLUMNS], layer_rooms(&board.sides()[2..])?].concat();
    let layout = BoardLayout::of(board, board, &bites, &rooms);
    let sheet = Sheet::new(&Drawing { notation: Unicode, ..*drawing }, board, layout);

    let written = |phrase: &Phrase| counted(phrase).display(Unicode).to_string();
    let winner = answer.value().map(|solution| solution.winner);
    let title = written(&who_wins(board_name(board), winner, answer.standing()));
    let caption: Vec<_> = caption(answer).iter().flat_map(|line| wrapped(&written(line))).collect();
    let mut svg = Svg::new(&shortened(&title, LONGEST_TITLE), &caption);

    let mut corner = (MARGIN, svg.below());
    for layer in sheet.layout.places(2) {
        let Some(title) = sheet.title(&layer) else { continue };
        if corner.0 > WIDTH {
            corner = (MARGIN, svg.below());
        }
        let mut at = corner;
        if !layer.is_empty() {
            svg.text(at, &title, Anchor::Start, INK);
            at.1 += 1.5 * LINE;
        }
        let right = draw_layer(&mut svg, at, &sheet, &layer, &bites);
        corner.0 = right.max(corner.0 + text_width(&title)).round() + MARGIN;
    }
    let name = |bite: &Square| match &counted(&bite.in_full()).pieces[..] {
        [Piece::Square(bite)] if bite.coordinates().len() == 2 => {
            format!("row {}, column {}", label(bite.row(), Unicode), label(bite.column(), Unicode))
        }
        _ => shortened(written(&bite.in_full()), LONGEST_TITLE),
    };
    draw_key(&mut svg, &bites.iter().map(name).collect::<Vec<_>>());
    Some(svg.finish())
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

fn wrapped(sentence: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in sentence.split(' ').map(|word| shortened(word, LONGEST_LINE / 2)) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < LONGEST_LINE => {
                line.extend([" ", &word]);
            }
            _ => lines.push(word),
        }
    }
    lines
}

/// Draws the grid of one layer with its top left at `corner`, and gives its right edge.
fn draw_layer(
    svg: &mut Svg,
    corner: Point,
    sheet: &Sheet,
    layer: &[usize],
    bites: &[Square],
) -> f64 {
    let layout = &sheet.layout;
    let heading = |span| sheet.heading(span, "");
    let widest = layout.rows.iter().map(|row| text_width(&heading(row))).fold(0.0, f64::max);
    let (left, height) =
        ((corner.0 + LINE + widest + 10.0).round(), CELL * layout.rows.len() as f64);
    // The columns are numbered on the poison's side.
    let (top, numbers, outward) = match layout.poison() {
        Corner::TopLeft => (corner.1 + 1.5 * LINE, corner.1 + 1.5 * LINE - 12.0, -LINE),
        Corner::BottomLeft => (corner.1, corner.1 + height + 12.0, LINE),
    };
    // Squares keep their size, so a long heading spreads its column.
    let (mut right, mut centres) = (left, Vec::new());
    for column in &layout.columns {
        let width = CELL.max(text_width(&heading(column)) + 6.0).round();
        centres.push(right + width / 2.0);
        svg.text((right + width / 2.0, numbers), &heading(column), Anchor::Middle, FAINT_INK);
        right += width;
    }
    svg.text(((left + right) / 2.0, numbers + outward), "column", Anchor::Middle, INK);
    svg.upright_text((corner.0 + 4.0, top + height / 2.0), "row");

    let mut edge = right;
    for (line, row) in layout.rows_from_top().enumerate() {
        let y = top + CELL * (line as f64 + 0.5);
        svg.text((left - 8.0, y), &heading(&layout.rows[row]), Anchor::End, FAINT_INK);
        for (column, &x) in centres.iter().enumerate() {
            let cell = layout.cell(&[&[row, column], layer].concat());
            if sheet.board.contains(&cell.first) {
                draw_cell(svg, (x, y), &cell, layout.poison(), bites);
            }
        }
        if let Some(length) = sheet.remark(row, layer) {
            svg.text((right + 10.0, y), &length, Anchor::Start, FAINT_INK);
            edge = edge.max(right + 10.0 + text_width(&length));
        }
    }
    svg.reach((right, top + height));
    edge
}

fn draw_cell(svg: &mut Svg, (x, y): Point, cell: &Cell, poison: Corner, bites: &[Square]) {
    let fill = if bites.iter().any(|bite| bite.eats(&cell.first)) { EATEN } else { CHOCOLATE };
    let [down, across] = [0, 1].map(|axis| if cell.spans[axis].is_gap() { 8.0 } else { 0.0 });
    if down + across > 0.0 {
        let down = if poison == Corner::TopLeft { down } else { -down };
        for step in [-1.0, 0.0, 1.0] {
            svg.dot((x + step * across, y + step * down), 2.5, fill);
        }
    } else if cell.first.is_poison() {
        draw_poison(svg, (x, y), CELL - GROOVE);
    } else if bites.iter().any(|bite| cell.is(bite)) {
        draw_bite(svg, (x, y), CELL - GROOVE);
    } else {
        draw_square(svg, (x, y), CELL - GROOVE, fill);
    }
}

fn draw_square(svg: &mut Svg, (x, y): Point, side: f64, fill: &str) {
    svg.rectangle((x - side / 2.0, y - side / 2.0), (side, side), fill);
}

fn draw_bite(svg: &mut Svg, centre: Point, side: f64) {
    draw_square(svg, centre, side, WINNING);
    svg.star(centre, 0.4 * side, PAPER);
}

/// A skull, drawn since not every font has one.
fn draw_poison(svg: &mut Svg, (x, y): Point, side: f64) {
    let unit = side / 30.0;
    draw_square(svg, (x, y), side, INK);
    svg.dot((x, y - 2.0 * unit), 9.0 * unit, PAPER);
    for tooth in [-5.0, -1.4, 2.2] {
        svg.rectangle((x + tooth * unit, y + 4.0 * unit), (2.8 * unit, 6.5 * unit), PAPER);
    }
    for eye in [-3.7, 3.7] {
        svg.dot((x + eye * unit, y - 1.5 * unit), 2.5 * unit, INK);
    }
}

fn draw_key(svg: &mut Svg, bites: &[String]) {
    const ICON: f64 = 18.0;
    let mut y = svg.below();
    let mut entry = |svg: &mut Svg, text: &str| {
        svg.text((MARGIN + ICON + 8.0, y), text, Anchor::Start, INK);
        let centre = (MARGIN + ICON / 2.0, y);
        y += ICON + 5.0;
        centre
    };
    let at = entry(svg, "the poison");
    draw_poison(svg, at, ICON);
    for bite in bites {
        let at = entry(svg, &format!("winning bite: {bite}"));
        draw_bite(svg, at, ICON);
    }
    if !bites.is_empty() {
        let at = entry(svg, "eaten by a winning bite");
        draw_square(svg, at, ICON, EATEN);
    }
}
