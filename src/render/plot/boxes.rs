//! Boxes of three dimensions, seen from above: a cell for each stack.

use std::ops::ControlFlow;

use super::figure::{
    Anchor, CHOCOLATE, Colour, FAINT_INK, Figure, INK, LINE, MARGIN, Medium, PAPER, Point, RULE,
    WINNING, text_width,
};
use super::three_rows::{SHADES, ink_on};
use crate::budget::{Budget, OverBudget};
use crate::phrase::say;
use crate::position::{Board, Cuboid};
use crate::render::verdict::board_name;
use crate::survey::boxes::{Boxes, for_each_box_win, whole};

/// The most rows, columns and layers up to which every box is drawn.
const LARGEST: [usize; 3] = [6, 6, 24];
const MOST_WINS: usize = 400;
/// The longest edge of the base over which wins are drawn.
const WIDEST_BASE: usize = 24;
/// The pixels from one stack to the next, and between one box and the next.
const PITCH: f64 = 17.0;
const SPACING: f64 = 12.0;

/// Why there is no picture of a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoBoxPicture {
    /// The box has more than three dimensions.
    #[error("this plot is of boxes of three dimensions at most")]
    Dimensions,
    /// There are too many smaller boxes.
    #[error("every box can be drawn only up to {}", whole(&LARGEST))]
    ManyBoxes,
    /// There are too many wins, or they are too wide.
    #[error(
        "this plot has room for {MOST_WINS} positions, of up to {WIDEST_BASE} rows and columns"
    )]
    ManyWins,
    /// The work is beyond the budget.
    #[error(transparent)]
    Budget(#[from] OverBudget),
}

/// The winning bites of every box up to one with these `edges`, with a panel for each height.
///
/// A stack holds at most one winning bite, since the lower of two could answer the higher.
///
/// # Errors
///
/// If there are too many boxes to draw, or the largest is beyond the budget.
pub fn box_bites_figure(
    edges: &[usize],
    medium: Medium,
    budget: &Budget,
) -> Result<Figure, NoBoxPicture> {
    let &[rows, columns, layers] = edges else { return Err(NoBoxPicture::Dimensions) };
    if edges.iter().zip(LARGEST).any(|(&edge, most)| edge > most) {
        return Err(NoBoxPicture::ManyBoxes);
    }
    let title = say!("The winning bites of every box up to {it}", it = board_name(&whole(edges)));
    let caption = vec![
        say!("Each box is seen from above, with the poison under its top left cell."),
        say!(
            "A blue cell is a stack with a winning bite, and its number is the bite's layer, from 0."
        ),
    ];
    let mut figure = Figure::new(medium, title, caption);

    // Where the boxes with n rows, or with n columns, start within their panel.
    let start = |n: usize| (n * (n - 1) / 2) as f64 * PITCH + (n - 1) as f64 * SPACING;
    let width = start(columns + 1).max(0.8 * text_width("24 layers")) + 1.5 * SPACING;
    let panel = flow(medium, layers, (width, start(rows + 1) + LINE + SPACING));
    for layer in 0..layers {
        let name = if layer == 0 { "1 layer".into() } else { format!("{} layers", layer + 1) };
        let (x, y) = panel(layer);
        figure.text((x, y), &name, Anchor::Start, INK);
        figure.line((x, y + 9.0), (x + start(columns + 1) - SPACING, y + 9.0), FAINT_INK);
    }
    Boxes::bites(edges, budget)?.for_each(|edges, bites| {
        let (x, y) = panel(edges[2] - 1);
        let corner = (x + start(edges[1]), y + LINE + start(edges[0]));
        draw_stacks(&mut figure, corner, [edges[0], edges[1]], |row, column| {
            let is_here = |at: &&[_]| at[..2] == [row.into(), column.into()];
            match bites.iter().map(|bite| bite.coordinates()).find(is_here) {
                Some(at) => (WINNING, at[2].to_usize().map(|layer| (layer, PAPER))),
                None => (CHOCOLATE, None),
            }
        });
        ControlFlow::Continue(())
    })?;
    Ok(figure)
}

/// Each position within a finite box that B wins, as the heights of its stacks.
///
/// # Errors
///
/// If there are too many to draw, or the box is beyond the budget.
pub fn box_wins_figure(
    within: &Cuboid,
    medium: Medium,
    budget: &Budget,
) -> Result<Figure, NoBoxPicture> {
    let [rows, columns, _] = within.sides() else { return Err(NoBoxPicture::Dimensions) };
    let base = [rows, columns].map(|edge| edge.to_usize().filter(|&edge| edge <= WIDEST_BASE));
    let [Some(rows), Some(columns)] = base else { return Err(NoBoxPicture::ManyWins) };
    let mut wins = Vec::new();
    for_each_box_win(within, &budget.start(), |heights| {
        wins.push(heights.to_vec());
        if wins.len() > MOST_WINS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    if wins.len() > MOST_WINS {
        return Err(NoBoxPicture::ManyWins);
    }

    let name = board_name(&Board::from(within.clone()));
    let caption = vec![
        say!("Each position is seen from above, with the poison under its top left cell."),
        say!("A cell's number is the height of its stack."),
    ];
    let mut figure =
        Figure::new(medium, say!("The positions within {name} that B wins", name), caption);
    let tallest = wins.iter().map(|heights| heights[0]).max().unwrap_or(1);
    let place =
        flow(medium, wins.len(), (PITCH * columns as f64 + SPACING, PITCH * rows as f64 + SPACING));
    for (index, heights) in wins.iter().enumerate() {
        draw_stacks(&mut figure, place(index), [rows, columns], |row, column| {
            let height = heights[row * columns + column];
            let Some(rise) = height.checked_sub(1) else { return (RULE, None) };
            let shade = SHADES[rise * (SHADES.len() - 1) / (tallest - 1).max(1)];
            (shade, Some((height, ink_on(shade))))
        });
    }
    Ok(figure)
}

/// Where each of `count` parts of one size starts, when they fill lines from the top left. Many
/// parts take longer lines, so that the whole keeps the shape of a page.
fn flow(medium: Medium, count: usize, (width, height): Point) -> impl Fn(usize) -> Point {
    let to_keep_shape = (count as f64 * height / width / 1.2).sqrt().round();
    let across = ((medium.width() - MARGIN + SPACING) / width).max(to_keep_shape).max(1.0) as usize;
    move |n| (MARGIN + width * (n % across) as f64, MARGIN + height * (n / across) as f64)
}

/// Draws a cell for each stack of a base. `look` gives its colour, and any number with its ink.
fn draw_stacks(
    figure: &mut Figure,
    (left, top): Point,
    [rows, columns]: [usize; 2],
    look: impl Fn(usize, usize) -> (Colour, Option<(usize, Colour)>),
) {
    const SIDE: f64 = PITCH - 1.0;
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let (x, y) = (left + PITCH * column as f64, top + PITCH * row as f64);
        let (fill, number) = look(row, column);
        figure.rectangle((x, y), (SIDE, SIDE), fill);
        if let Some((number, ink)) = number {
            figure.number((x + SIDE / 2.0, y + SIDE / 2.0), number, ink);
        }
    }
}
