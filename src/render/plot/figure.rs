//! The few shapes that every plot is drawn with, whatever it is then written as.

use super::{svg, tikz};
use crate::phrase::Phrase;

/// A place in the picture, in pixels from its top left.
pub(super) type Point = (f64, f64);
/// Red, green and blue, a byte each.
pub(super) type Colour = u32;

pub(super) const INK: Colour = 0x222222;
pub(super) const FAINT_INK: Colour = 0x666666;
pub(super) const RULE: Colour = 0xdddddd;
pub(super) const PAPER: Colour = 0xffffff;
pub(super) const CHOCOLATE: Colour = 0x6b4226;
pub(super) const GROOVE: Colour = 0x997d6a;
pub(super) const EATEN: Colour = 0xe3c9a8;
pub(super) const WINNING: Colour = 0x0059b3;

pub(super) const MARGIN: f64 = 24.0;
pub(super) const TEXT_SIZE: f64 = 13.0;
pub(super) const LINE: f64 = 19.0;

/// The room that `text` needs at the usual size. A picture cannot measure its font, so it errs high.
pub(super) fn text_width(text: &str) -> f64 {
    text.chars().count() as f64 * TEXT_SIZE * 0.64
}

/// What a picture is laid out for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// SVG, for a screen.
    Svg,
    /// TikZ, for the narrower text of a printed page.
    Tikz,
}

impl Medium {
    /// The size that suits this medium.
    pub(super) fn pick<T>(self, on_screen: T, on_page: T) -> T {
        if self == Medium::Svg { on_screen } else { on_page }
    }

    /// Parts of a picture stand side by side up to this many pixels from its left.
    pub(super) fn width(self) -> f64 {
        self.pick(900.0, 570.0)
    }
}

/// A picture with more shapes than TeX has memory for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this picture has more shapes than TeX has memory for")]
pub struct TooDetailed;

/// Which part of a text stands at its point.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
    /// The middle, of a text that is read upwards.
    Upright,
}

pub(super) enum Shape {
    /// Its top left, and its width and height.
    Rectangle(Point, Point),
    /// Many rectangles, which meet with no seam.
    Cells(Vec<(Point, Point)>),
    Line(Point, Point),
    Dot(Point, f64),
    Polygon(Vec<Point>),
    /// One line of Unicode, centred on the height of `at`.
    Text {
        at: Point,
        text: String,
        anchor: Anchor,
        size: f64,
    },
}

/// A picture with its title, caption and key. It grows to hold what is drawn.
pub struct Figure {
    pub(super) medium: Medium,
    pub(super) title: Phrase,
    pub(super) shows_title: bool,
    /// Its sentences, each of which may start a line.
    pub(super) caption: Vec<Phrase>,
    /// What is left of the caption when it is not wanted: that something drawn is not proved.
    pub(super) caution: Option<Phrase>,
    pub(super) shapes: Vec<(Shape, Colour)>,
    pub(super) corner: Point,
    /// The count of shapes, and the corner, before the key was drawn.
    before_key: Option<(usize, Point)>,
}

impl Figure {
    /// The same with no title to be seen. SVG keeps it as the picture's name.
    #[must_use]
    pub fn without_title(self) -> Figure {
        Figure { shows_title: false, ..self }
    }

    /// The same with no caption, except for a line that says so if it shows what is not proved.
    #[must_use]
    pub fn without_caption(self) -> Figure {
        Figure { caption: self.caution.iter().cloned().collect(), ..self }
    }

    /// The same with no key to its marks.
    #[must_use]
    pub fn without_key(mut self) -> Figure {
        if let Some((count, corner)) = self.before_key.take() {
            self.shapes.truncate(count);
            self.corner = corner;
        }
        self
    }

    /// A whole SVG document.
    pub fn svg(&self) -> String {
        svg::document(self)
    }

    /// LaTeX for text mode, which shrinks to fit the line and the page. It needs the packages
    /// `amsmath` and `tikz`. With no title or caption it is one box.
    ///
    /// # Errors
    ///
    /// If TeX could not hold it.
    pub fn tikz(&self) -> Result<String, TooDetailed> {
        tikz::fragment(self)
    }

    /// The file for its medium. TikZ is a fragment for `\input`, unless it is `standalone`.
    ///
    /// # Errors
    ///
    /// As for [`Figure::tikz`].
    pub fn file(&self, standalone: bool) -> Result<String, TooDetailed> {
        match self.medium {
            Medium::Svg => Ok(self.svg()),
            Medium::Tikz => tikz::file(self, standalone),
        }
    }

    pub(super) fn new(medium: Medium, title: Phrase, caption: Vec<Phrase>) -> Figure {
        Figure {
            medium,
            title,
            shows_title: true,
            caption,
            caution: None,
            shapes: Vec::new(),
            corner: (0.0, 0.0),
            before_key: None,
        }
    }

    /// All that is drawn from here on is the key.
    pub(super) fn begin_key(&mut self) {
        self.before_key = Some((self.shapes.len(), self.corner));
    }

    /// The height at which the next part can start.
    pub(super) fn below(&self) -> f64 {
        (self.corner.1 + MARGIN).round()
    }

    /// Makes the picture reach this point, with a margin beyond.
    pub(super) fn reach(&mut self, (x, y): Point) {
        self.corner = (self.corner.0.max(x), self.corner.1.max(y));
    }

    pub(super) fn rectangle(&mut self, corner: Point, size: Point, fill: Colour) {
        self.reach((corner.0 + size.0, corner.1 + size.1));
        self.shapes.push((Shape::Rectangle(corner, size), fill));
    }

    /// Many rectangles of one colour, within what is drawn already.
    pub(super) fn cells(&mut self, cells: Vec<(Point, Point)>, fill: Colour) {
        if !cells.is_empty() {
            self.shapes.push((Shape::Cells(cells), fill));
        }
    }

    pub(super) fn line(&mut self, from: Point, to: Point, colour: Colour) {
        self.reach(to);
        self.shapes.push((Shape::Line(from, to), colour));
    }

    pub(super) fn dot(&mut self, centre: Point, radius: f64, fill: Colour) {
        self.shapes.push((Shape::Dot(centre, radius), fill));
    }

    /// A filled outline through points at these distances from `centre`, evenly turned from the top.
    pub(super) fn polygon(&mut self, (x, y): Point, radii: &[f64], fill: Colour) {
        let corners = radii.iter().enumerate().map(|(index, radius)| {
            let (sin, cos) = (std::f64::consts::TAU * index as f64 / radii.len() as f64).sin_cos();
            (x + radius * sin, y - radius * cos)
        });
        self.shapes.push((Shape::Polygon(corners.collect()), fill));
    }

    pub(super) fn star(&mut self, centre: Point, radius: f64, fill: Colour) {
        self.polygon(centre, &[radius, 0.42 * radius].repeat(5), fill);
    }

    pub(super) fn text(&mut self, at: Point, text: &str, anchor: Anchor, fill: Colour) {
        self.sized_text(at, text, anchor, fill, TEXT_SIZE);
    }

    /// A number in the middle of a small cell.
    pub(super) fn number(&mut self, at: Point, number: usize, fill: Colour) {
        self.sized_text(
            at,
            &number.to_string(),
            Anchor::Middle,
            fill,
            self.medium.pick(12.0, 11.0),
        );
    }

    fn sized_text(&mut self, at: Point, text: &str, anchor: Anchor, fill: Colour, size: f64) {
        if text.is_empty() {
            return;
        }
        let width = text_width(text) * size / TEXT_SIZE;
        let (right, down) = match anchor {
            Anchor::Start => (0.9 * width, size / 2.0),
            Anchor::Middle => (width / 2.0, size / 2.0),
            Anchor::End => (0.0, size / 2.0),
            Anchor::Upright => (size / 2.0, size / 2.0),
        };
        self.reach((at.0 + right, at.1 + down));
        self.shapes.push((Shape::Text { at, text: text.into(), anchor, size }, fill));
    }
}

/// A coordinate with no more digits than can be seen.
pub(super) fn short(pixels: f64) -> f64 {
    (pixels * 100.0).round() / 100.0
}
