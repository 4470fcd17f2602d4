//! Numbered axes, and points between them.

use std::collections::HashSet;

use super::figure::{
    Anchor, Colour, FAINT_INK, Figure, INK, LINE, MARGIN, Medium, Point, RULE, TEXT_SIZE,
    text_width,
};
use crate::budget::{Meter, OverBudget};

/// Okabe and Ito's colours, which stay apart for readers who are colour-blind.
const COLOURS: [Colour; 7] = [0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0];

/// The whole numbers from `least` to `most`, each in the middle of an equal share of `pixels`.
pub(super) struct Axis {
    pub name: String,
    pub least: usize,
    pub most: usize,
    pub pixels: f64,
}

impl Axis {
    /// The pixels for each number.
    pub fn unit(&self) -> f64 {
        self.pixels / ((self.most - self.least) as f64 + 1.0)
    }

    fn offset(&self, value: usize) -> f64 {
        ((value - self.least) as f64 + 0.5) * self.unit()
    }

    /// Round numbers that are at least `room` pixels apart.
    fn ticks(&self, room: f64) -> impl Iterator<Item = usize> {
        let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
        let step = steps.find(|&step| step as f64 * self.unit() >= room).unwrap_or(1);
        (self.least.next_multiple_of(step)..=self.most).step_by(step)
    }
}

/// Two axes drawn in a picture, with the least values at the bottom left.
pub(super) struct Chart {
    pub x: Axis,
    pub y: Axis,
    pub origin: Point,
}

impl Chart {
    /// Draws the axes below what is in the picture so far.
    pub fn draw(figure: &mut Figure, x: Axis, y: Axis) -> Chart {
        let left = (MARGIN + LINE + text_width(&y.most.to_string()) + 12.0).round();
        let (top, right) = (figure.below(), left + x.pixels);
        let bottom = top + y.pixels;
        for tick in
            x.ticks(text_width(&x.most.to_string()).mul_add(1.4, 4.0).max(x.unit().min(22.0)))
        {
            let at = left + x.offset(tick);
            figure.line((at, top), (at, bottom), RULE);
            figure.text((at, bottom + TEXT_SIZE), &tick.to_string(), Anchor::Middle, FAINT_INK);
        }
        for tick in y.ticks(if y.unit() >= LINE { LINE } else { 2.0 * LINE }) {
            let at = bottom - y.offset(tick);
            figure.line((left, at), (right, at), RULE);
            figure.text((left - 6.0, at), &tick.to_string(), Anchor::End, FAINT_INK);
        }
        figure.line((left, top), (left, bottom), INK);
        figure.line((left, bottom), (right, bottom), INK);
        figure.text(((left + right) / 2.0, bottom + 2.0 * LINE), &x.name, Anchor::Middle, INK);
        figure.text((MARGIN + 4.0, (top + bottom) / 2.0), &y.name, Anchor::Upright, INK);
        Chart { x, y, origin: (left, bottom) }
    }

    pub fn place(&self, x: usize, y: usize) -> Point {
        (self.origin.0 + self.x.offset(x), self.origin.1 - self.y.offset(y))
    }

    /// Draws the key: on a screen to the right of the chart, and on a page in lines below it.
    /// `mark` draws the mark of the entry with an index, centred on a point.
    pub fn draw_key(
        &self,
        figure: &mut Figure,
        heading: Option<&str>,
        names: &[String],
        mark: impl Fn(&mut Figure, usize, Point),
    ) {
        figure.begin_key();
        let (left, right) = (self.origin.0, figure.medium.width());
        let mut next = figure.medium.pick(
            (left + self.x.pixels + MARGIN, self.origin.1 - self.y.pixels + LINE / 2.0),
            (left, figure.below()),
        );
        let mut room_for = |medium: Medium, width: f64| {
            if medium == Medium::Tikz && next.0 > left && next.0 + width > right {
                next = (left, next.1 + LINE);
            }
            let at = next;
            next = medium.pick((at.0, at.1 + LINE), (at.0 + width, at.1));
            at
        };
        if let Some(heading) = heading {
            let at = room_for(figure.medium, 0.9 * text_width(heading));
            figure.text(at, heading, Anchor::Start, INK);
        }
        for (index, name) in names.iter().enumerate() {
            let (x, y) = room_for(figure.medium, 0.8 * text_width(name) + LINE + 16.0);
            mark(figure, index, (x + 7.5, y));
            figure.text((x + LINE + 2.0, y), name, Anchor::Start, INK);
        }
    }

    /// Marks each point in the style of a series, but no pixel twice.
    pub fn scatter(
        &self,
        figure: &mut Figure,
        series: usize,
        points: impl IntoIterator<Item = (usize, usize)>,
        meter: &Meter,
    ) -> Result<(), OverBudget> {
        let radius = (0.4 * self.x.unit()).clamp(figure.medium.pick(2.0, 1.5), 4.5);
        let mut marked = HashSet::new();
        for at in points.into_iter().map(|(x, y)| self.place(x, y)) {
            meter.check()?;
            if marked.insert((at.0 as u32, at.1 as u32)) {
                marker(figure, at, radius, series);
            }
        }
        Ok(())
    }

    /// Names each series in the key.
    pub fn name_series(&self, figure: &mut Figure, names: &[String]) {
        self.draw_key(figure, None, names, |figure, series, at| marker(figure, at, 4.5, series));
    }
}

/// Series differ in shape as well as in colour.
fn marker(figure: &mut Figure, at: Point, radius: f64, series: usize) {
    let colour = COLOURS[series % COLOURS.len()];
    match series % 4 {
        0 => figure.dot(at, radius, colour),
        1 => figure.polygon(at, &[1.35 * radius; 3], colour),
        2 => figure.polygon(at, &[1.2 * radius; 4], colour),
        _ => figure.star(at, 1.5 * radius, colour),
    }
}
