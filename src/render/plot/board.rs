//! One board with its winning bites.

use super::svg::{
    Anchor, CHOCOLATE, EATEN, FAINT_INK, INK, LINE, MARGIN, PAPER, Point, Svg, WINNING, text_width,
};
use crate::ordinal::Notation::Unicode;
use crate::position::{Position, Square};
use crate::prover::{Solution, Winner};
use crate::render::board::label;
use crate::render::{Layout, Span};
use crate::solver::Answer;

const MOST_ROWS: usize = 24;
const MOST_COLUMNS: usize = 44;
const LONGEST_NAME: usize = 48;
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
    let (verdict, solution) = verdict(answer);
    let bites = solution.iter().flat_map(|solution| &solution.winning_bites);
    let bites: Vec<Square> = bites.map(|bite| bite.at.clone()).collect();
    let mut svg = Svg::new(&name(position), &verdict);

    let Layout { rows, columns } = Layout::new(position, &bites, MOST_ROWS, MOST_COLUMNS);
    let widest = rows.iter().map(|row| text_width(&heading(row))).fold(0.0, f64::max);
    let (left, top) = ((MARGIN + LINE + widest + 10.0).round(), svg.below() + 1.5 * LINE);
    // Squares keep their size, so a long heading spreads its column.
    let mut right = left;
    let mut centres = Vec::new();
    for column in &columns {
        let width = CELL.max(text_width(&heading(column)) + 6.0).round();
        centres.push(right + width / 2.0);
        svg.text((right + width / 2.0, top - 12.0), &heading(column), Anchor::Middle, FAINT_INK);
        right += width;
    }
    svg.text(((left + right) / 2.0, top - 12.0 - LINE), "column", Anchor::Middle, INK);
    svg.upright_text((MARGIN + 4.0, top + CELL * rows.len() as f64 / 2.0), "row");

    let abridged = columns.iter().any(is_gap);
    for (index, row) in rows.iter().enumerate() {
        let y = top + CELL * (index as f64 + 0.5);
        svg.text((left - 8.0, y), &heading(row), Anchor::End, FAINT_INK);
        for (column, &x) in columns.iter().zip(&centres) {
            let square = Square::new(row.start(), column.start());
            if position.contains(&square) {
                draw_cell(&mut svg, (x, y), (row, column), &square, &bites);
            }
        }
        if abridged && let Span::One(row) = row {
            let length = format!("length {}", label(&position.row(row), Unicode));
            svg.text((right + 10.0, y), &length, Anchor::Start, FAINT_INK);
        }
    }
    svg.reach((right, top + CELL * rows.len() as f64));
    draw_key(&mut svg, &bites);
    svg.finish()
}

fn name(position: &Position) -> String {
    if let Some((rows, columns)) = position.as_rectangle() {
        let factor = |side| match label(side, Unicode) {
            compound if compound.contains(['+', '·']) => format!("({compound})"),
            simple => simple,
        };
        return format!("The bar {}×{}", factor(&rows), factor(&columns));
    }
    let rows = position.to_string();
    match rows.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("The position {}…", &rows[..end]),
        None => format!("The position {rows}"),
    }
}

fn verdict(answer: &Answer<Solution>) -> (Vec<String>, Option<&Solution>) {
    let (solution, grounds) = match answer {
        Answer::Proved(proved) => (proved.value(), format!("Proved by {}.", proved.method())),
        Answer::Conditional(conditional) => {
            (conditional.assumed_value(), "This is conditional, not proved.".into())
        }
        Answer::Unknown(unknown) => {
            return (vec![format!("The winner is unknown: {}.", unknown.reason)], None);
        }
    };
    let winner = match solution.winner {
        Winner::A => "A, who moves first, wins.",
        Winner::B => "B, who moves second, wins: no bite wins for A.",
    };
    let mut lines = vec![winner.into(), grounds];
    lines.extend(
        solution.incomplete.map(|reason| format!("Winning bites may be missing: {reason}.")),
    );
    (lines, Some(solution))
}

fn is_gap(span: &Span) -> bool {
    matches!(span, Span::Gap { .. })
}

fn heading(span: &Span) -> String {
    if is_gap(span) { String::new() } else { label(span.start(), Unicode) }
}

fn draw_cell(
    svg: &mut Svg,
    (x, y): Point,
    spans: (&Span, &Span),
    square: &Square,
    bites: &[Square],
) {
    let fill = if bites.iter().any(|bite| bite.eats(square)) { EATEN } else { CHOCOLATE };
    let [down, across] = [spans.0, spans.1].map(|span| if is_gap(span) { 8.0 } else { 0.0 });
    if down + across > 0.0 {
        for step in [-1.0, 0.0, 1.0] {
            svg.dot((x + step * across, y + step * down), 2.5, fill);
        }
    } else if square.is_poison() {
        draw_poison(svg, (x, y), CELL - GROOVE);
    } else if bites.contains(square) {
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

fn draw_key(svg: &mut Svg, bites: &[Square]) {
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
        let [row, column] = [bite.row(), bite.column()].map(|index| label(index, Unicode));
        let at = entry(svg, &format!("winning bite: row {row}, column {column}"));
        draw_bite(svg, at, ICON);
    }
    if !bites.is_empty() {
        let at = entry(svg, "eaten by a winning bite");
        draw_square(svg, at, ICON, EATEN);
    }
}
