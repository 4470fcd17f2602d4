//! Numbered axes, and points between them.

use std::collections::HashSet;

use super::svg::{Anchor, FAINT_INK, INK, LINE, MARGIN, Point, RULE, Svg, TEXT_SIZE, text_width};
use crate::budget::{Meter, OverBudget};

/// Okabe and Ito's colours, which stay apart for readers who are colour-blind.
const COLOURS: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000"];

/// The whole numbers from `least` to `most`, each in the middle of an equal share of `pixels`.
pub(super) struct Axis {
    pub name: &'static str,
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
    pub fn draw(svg: &mut Svg, x: Axis, y: Axis) -> Chart {
        let left = (MARGIN + LINE + text_width(&y.most.to_string()) + 12.0).round();
        let (top, right) = (svg.below(), left + x.pixels);
        let bottom = top + y.pixels;
        for tick in
            x.ticks(text_width(&x.most.to_string()).mul_add(1.4, 4.0).max(x.unit().min(22.0)))
        {
            let at = left + x.offset(tick);
            svg.line((at, top), (at, bottom), RULE);
            svg.text((at, bottom + TEXT_SIZE), &tick.to_string(), Anchor::Middle, FAINT_INK);
        }
        for tick in y.ticks(if y.unit() >= LINE { LINE } else { 2.0 * LINE }) {
            let at = bottom - y.offset(tick);
            svg.line((left, at), (right, at), RULE);
            svg.text((left - 6.0, at), &tick.to_string(), Anchor::End, FAINT_INK);
        }
        svg.line((left, top), (left, bottom), INK);
        svg.line((left, bottom), (right, bottom), INK);
        svg.text(((left + right) / 2.0, bottom + 2.0 * LINE), x.name, Anchor::Middle, INK);
        svg.upright_text((MARGIN + 4.0, (top + bottom) / 2.0), y.name);
        Chart { x, y, origin: (left, bottom) }
    }

    pub fn place(&self, x: usize, y: usize) -> Point {
        (self.origin.0 + self.x.offset(x), self.origin.1 - self.y.offset(y))
    }

    /// Where a line of the key starts, to the right of the chart.
    pub fn key(&self, line: usize) -> Point {
        let top = self.origin.1 - self.y.pixels;
        (self.origin.0 + self.x.pixels + MARGIN, top + LINE * (line as f64 + 0.5))
    }

    /// Marks each point in the style of a series, but no pixel twice.
    pub fn scatter(
        &self,
        svg: &mut Svg,
        series: usize,
        points: impl IntoIterator<Item = (usize, usize)>,
        meter: &Meter,
    ) -> Result<(), OverBudget> {
        let radius = (0.4 * self.x.unit()).clamp(2.0, 4.5);
        let mut marked = HashSet::new();
        for at in points.into_iter().map(|(x, y)| self.place(x, y)) {
            meter.check()?;
            if marked.insert((at.0 as u32, at.1 as u32)) {
                marker(svg, at, radius, series);
            }
        }
        Ok(())
    }

    /// Names a series on a line of the key.
    pub fn name_series(&self, svg: &mut Svg, series: usize, name: &str) {
        let (x, y) = self.key(series);
        marker(svg, (x, y), 4.5, series);
        svg.text((x + 12.0, y), name, Anchor::Start, INK);
    }
}

/// Series differ in shape as well as in colour.
fn marker(svg: &mut Svg, at: Point, radius: f64, series: usize) {
    let colour = COLOURS[series % COLOURS.len()];
    match series % 4 {
        0 => svg.dot(at, radius, colour),
        1 => svg.polygon(at, &[1.35 * radius; 3], colour),
        2 => svg.polygon(at, &[1.2 * radius; 4], colour),
        _ => svg.star(at, 1.5 * radius, colour),
    }
}
