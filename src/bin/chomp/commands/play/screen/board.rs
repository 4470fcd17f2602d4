//! Drawing the board: as large as fits, and scrolled to the cursor when even the least does not.

use ordinal_chomp::render::Span;
use ordinal_chomp::report::{Counting, shortened};
use ordinal_chomp::{Basis, Corner, Ordinal, Square};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::grid::{Cell, is_endless};
use super::input::Target;
use super::palette::Palette;

/// The sizes of a cell, with the groove at its right and its foot.
const SIZES: [Size; 4] = [Size::new(8, 4), Size::new(6, 3), Size::new(4, 2), Size::new(3, 1)];
const LONGEST_LABEL: usize = 14;
/// Ever thinner slices, across and down: the usual picture of ω.
const SLIVERS: [&str; 5] = ["▊", "▌", "▍", "▎", "▏"];
const SHEETS: [&str; 3] = ["▀", "━", "─"];

fn label(ordinal: &Ordinal) -> String {
    shortened(ordinal, LONGEST_LABEL)
}

fn labels(spans: &[Span], dots: &str, counting: Counting) -> Vec<String> {
    let name = |span: &Span| {
        if let Span::One(at) = span { label(&counting.number(at)) } else { dots.into() }
    };
    spans.iter().map(name).collect()
}

fn widest(labels: &[String]) -> u16 {
    labels.iter().map(|label| label.width()).max().unwrap_or(0) as u16
}

/// The cells of one direction that fit in `room`, each with its offset. `first` is moved as little
/// as brings `focus` into view.
fn window(sizes: &[u16], room: u16, focus: usize, first: &mut usize) -> Vec<(usize, u16)> {
    let fit = |range: std::ops::Range<usize>| sizes[range].iter().sum::<u16>() <= room;
    let earliest_with = |last: usize| (0..last).find(|&start| fit(start..last + 1)).unwrap_or(last);
    *first = (*first).clamp(earliest_with(focus), focus).min(earliest_with(sizes.len() - 1));
    let shown =
        (*first..sizes.len()).take_while(|&index| index == *first || fit(*first..index + 1));
    shown.map(|index| (index, sizes[*first..index].iter().sum())).collect()
}

/// Draws the board within `area`, and returns where its cells are.
pub fn draw(
    app: &App,
    palette: Palette,
    scroll: &mut Cell,
    area: Rect,
    buffer: &mut Buffer,
) -> Vec<(Rect, Target)> {
    let grid = &app.grid;
    let (row_labels, column_labels) =
        (labels(&grid.rows, "⋮", app.counting), labels(&grid.columns, "⋯", app.counting));
    let lengths = row_lengths(app, area.width);
    // The margins hold the labels, and arrows where there is more to scroll to.
    let (left, right) = (widest(&row_labels) + 2, widest(&lengths) + 2);
    let room = Size::new(area.width.saturating_sub(left + right), area.height.saturating_sub(2));
    let widths = |size: Size| -> Vec<u16> {
        let least = |span| if is_endless(span) { SLIVERS.len() as u16 } else { 0 };
        let width = |(span, label): (_, &String)| (label.width() as u16).max(least(span)) + 1;
        grid.columns.iter().zip(&column_labels).map(|it| width(it).max(size.width)).collect()
    };
    let fits = |size: &Size| {
        widths(*size).iter().sum::<u16>() <= room.width
            && size.height * grid.rows.len() as u16 <= room.height
    };
    // A board that is too wide at any size may as well have rows that are easy to see.
    let scrolled = if SIZES[2].height * grid.rows.len() as u16 <= room.height { 2 } else { 3 };
    let size = SIZES.into_iter().find(fits).unwrap_or(SIZES[scrolled]);

    let (aim, widths) = (app.aim(), widths(size));
    let focus = aim.unwrap_or(app.cursor);
    let rows = window(&vec![size.height; grid.rows.len()], room.height, focus.0, &mut scroll.0);
    let columns = window(&widths, room.width, focus.1, &mut scroll.1);
    let width: u16 = columns.iter().map(|&(column, _)| widths[column]).sum();
    let height = size.height * rows.len() as u16;
    let x = area.x + left + room.width.saturating_sub(width) / 2;
    let y = area.y + 1 + room.height.saturating_sub(height) / 2;
    let flipped = app.game.settings().poison == Corner::BottomLeft;
    let (near, far) = if flipped { (y + height, y - 1) } else { (y - 1, y + height) };

    let (wins, proved) = app.marked_wins();
    let mut painter = Painter { app, palette, aim, wins, proved, flipped, area, buffer };
    let heading =
        |is_aimed| if is_aimed { palette.player(app.game.turn()).bold() } else { palette.faint() };
    let mut targets = Vec::new();
    for &(column, offset) in &columns {
        let style = heading(aim.is_some_and(|aim| aim.1 == column));
        let place = Rect::new(x + offset, near, widths[column] - 1, 1);
        painter.write(Line::styled(&column_labels[column], style).centered(), place);
    }
    for &(row, offset) in &rows {
        let top = if flipped { y + height - size.height - offset } else { y + offset };
        let middle = top + (size.height - 1) / 2;
        let style = heading(aim.is_some_and(|aim| aim.0 == row));
        let place = Rect::new(x - left, middle, left - 1, 1);
        painter.write(Line::styled(&row_labels[row], style).right_aligned(), place);
        if let Some(length) = lengths.get(row + 1) {
            let place = Rect::new(x + width + 2, middle, right - 2, 1);
            painter.write(Line::styled(length, palette.faint()), place);
        }
        for &(column, offset) in &columns {
            let place = Rect::new(x + offset, top, widths[column], size.height);
            painter.cell((row, column), place);
            targets.push((place.intersection(area), Target::Cell((row, column))));
        }
    }
    let title = lengths.first().map_or("", String::as_str);
    painter.write(Line::styled(title, palette.faint()), Rect::new(x + width + 2, near, right, 1));

    let (inward, outward) = if flipped { ("▼", "▲") } else { ("▲", "▼") };
    for (is_more, arrow, x, y) in [
        (scroll.1 > 0, "◀", x - 1, near),
        (scroll.1 + columns.len() < grid.columns.len(), "▶", x + width, near),
        (scroll.0 > 0, inward, x - 2, near),
        (scroll.0 + rows.len() < grid.rows.len(), outward, x - 2, far),
    ] {
        if is_more {
            painter.write(Line::styled(arrow, Style::new().bold()), Rect::new(x, y, 1, 1));
        }
    }
    targets
}

/// A heading and each row's length, where gaps keep the picture from telling it.
fn row_lengths(app: &App, screen_width: u16) -> Vec<String> {
    let grid = &app.grid;
    if screen_width < 50 || grid.columns.iter().all(|span| matches!(span, Span::One(_))) {
        return Vec::new();
    }
    let lengths = grid.rows.iter().map(|span| grid.board.row(span.start()));
    let written =
        lengths.map(|length| if length.is_zero() { String::new() } else { label(&length) });
    ["length".into()].into_iter().chain(written).collect()
}

struct Painter<'a> {
    app: &'a App<'a>,
    palette: Palette,
    aim: Option<Cell>,
    wins: Vec<Square>,
    proved: bool,
    flipped: bool,
    area: Rect,
    buffer: &'a mut Buffer,
}

impl Painter<'_> {
    fn write(&mut self, line: Line, place: Rect) {
        line.render(place.intersection(self.area), self.buffer);
    }

    fn fill(&mut self, tile: Rect, style: Style, symbol: impl Fn(usize, usize) -> &'static str) {
        for at in tile.intersection(self.area).positions() {
            let symbol = symbol((at.x - tile.x).into(), (at.y - tile.y).into());
            self.buffer[at].set_symbol(symbol).set_style(style);
        }
    }

    fn sign(&mut self, tile: Rect, sign: &'static str, style: Style) {
        let middle = Rect::new(tile.x + (tile.width - 1) / 2, tile.y + (tile.height - 1) / 2, 1, 1);
        self.fill(middle, style, |_, _| sign);
    }

    fn cell(&mut self, cell: Cell, place: Rect) {
        let (app, palette, grid) = (self.app, self.palette, &self.app.grid);
        let (square, tile) = (grid.square(cell), Rect { width: place.width - 1, ..place });
        if !grid.board.contains(&square) {
            if grid.before.contains(&square) {
                self.sign(tile, "×", palette.player(app.game.turn().other()));
            } else if grid.outline.contains(&square) {
                self.sign(tile, "·", palette.faint());
            }
            return;
        }
        let bite = self.aim.filter(|&aim| aim != (0, 0));
        let is_doomed = bite.is_some_and(|(row, column)| row <= cell.0 && column <= cell.1);
        let paint = if is_doomed { palette.player(app.game.turn()) } else { palette.chocolate() };
        match (&grid.rows[cell.0], &grid.columns[cell.1]) {
            (Span::One(_), Span::One(_)) => self.square(&square, tile, paint, is_doomed),
            (row, column) => self.gap(row, column, tile, paint),
        }
        if self.aim == Some(cell) {
            self.cursor(tile, if square.is_poison() { palette.poison() } else { paint });
        }
    }

    fn square(&mut self, square: &Square, tile: Rect, paint: Style, is_doomed: bool) {
        let hint = self.app.hint.as_ref().filter(|hint| hint.at == *square);
        let hint_wins = hint.is_some_and(|hint| hint.basis == Some(Basis::Winning));
        let is_marked = self.wins.contains(square);
        let (paint, sign) = match square.is_poison() {
            true => (self.palette.poison(), Some("☠")),
            _ if hint_wins || is_marked && self.proved => (self.palette.win(), Some("★")),
            _ if hint.is_some() || is_marked => (paint, Some("?")),
            // The preview is not told by colour alone.
            _ if is_doomed && self.palette.is_colored() && tile.height > 1 => (paint, Some("×")),
            _ => (paint, None),
        };
        let foot = usize::from(tile.height) - 1;
        let is_shaded = is_doomed && sign.is_none();
        self.fill(tile, paint, |_, y| match (is_shaded, y == foot) {
            (true, true) if foot > 0 => "▀",
            (true, _) => "▒",
            (false, true) if foot == 0 => {
                if sign.is_some() {
                    "█"
                } else {
                    "▇"
                }
            }
            (false, true) => "▀",
            (false, false) => "█",
        });
        if let Some(sign) = sign {
            self.sign(tile, sign, self.palette.upon(paint));
        }
    }

    fn gap(&mut self, row: &Span, column: &Span, tile: Rect, paint: Style) {
        let (lines, flipped) = (tile.height.max(2) - 1, self.flipped);
        match (row, column) {
            (Span::One(_), _) if is_endless(column) => {
                let thinning = |x: usize, _| SLIVERS[x.min(SLIVERS.len() - 1)];
                self.fill(Rect { height: lines, ..tile }, paint, thinning);
            }
            (_, Span::One(_)) if is_endless(row) && tile.height > 1 => {
                let from_poison = |y| if flipped { usize::from(tile.height) - 1 - y } else { y };
                self.fill(tile, paint, |_, y| SHEETS[from_poison(y).min(SHEETS.len() - 1)]);
            }
            (_, Span::One(_)) if is_endless(row) => self.fill(tile, paint, |_, _| "≡"),
            (Span::One(_), _) => self.sign(tile, "⋯", paint.bold()),
            (_, Span::One(_)) => self.sign(tile, "⋮", paint.bold()),
            _ => self.sign(tile, if flipped { "⋰" } else { "⋱" }, paint.bold()),
        }
    }

    /// Brackets round the middle of a tile, or before it if the tile is narrow.
    fn cursor(&mut self, tile: Rect, paint: Style) {
        let y = tile.y + (tile.height - 1) / 2;
        let style = self.palette.upon(paint);
        self.fill(Rect::new(tile.x + tile.width.max(3) - 1, y, 1, 1), style, |_, _| "]");
        self.fill(Rect::new(tile.x - u16::from(tile.width < 3), y, 1, 1), style, |_, _| "[");
    }
}
