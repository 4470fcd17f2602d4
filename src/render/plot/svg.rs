//! The few shapes that every plot is drawn with.

use std::fmt::{Display, Write};

/// A place in the picture, in pixels from its top left.
pub(super) type Point = (f64, f64);

pub(super) const INK: &str = "#222";
pub(super) const FAINT_INK: &str = "#666";
pub(super) const RULE: &str = "#ddd";
pub(super) const PAPER: &str = "#fff";
pub(super) const CHOCOLATE: &str = "#6b4226";
pub(super) const EATEN: &str = "#e3c9a8";
pub(super) const WINNING: &str = "#0059b3";

pub(super) const MARGIN: f64 = 24.0;
const TITLE_SIZE: f64 = 18.0;
pub(super) const TEXT_SIZE: f64 = 13.0;
pub(super) const LINE: f64 = 19.0;

/// The room that `text` needs at the usual size. A picture cannot measure its font, so it errs high.
pub(super) fn text_width(text: &str) -> f64 {
    text.chars().count() as f64 * TEXT_SIZE * 0.64
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// A picture under a title and a caption. It grows to hold what is drawn.
pub(super) struct Svg {
    title: String,
    caption: String,
    body: String,
    corner: Point,
}

impl Svg {
    pub fn new(title: &str, caption: &[String]) -> Svg {
        let mut svg = Svg {
            title: escaped(title),
            caption: escaped(&caption.join(" ")),
            body: String::new(),
            corner: (0.0, 0.0),
        };
        let y = MARGIN + TITLE_SIZE / 2.0;
        svg.sized_text((MARGIN, y), title, Anchor::Start, INK, TITLE_SIZE);
        for (index, line) in caption.iter().enumerate() {
            let y = y + 8.0 + LINE * (index + 1) as f64;
            svg.text((MARGIN, y), line, Anchor::Start, FAINT_INK);
        }
        svg
    }

    /// The height at which the next part can start.
    pub fn below(&self) -> f64 {
        (self.corner.1 + MARGIN).round()
    }

    /// Makes the picture reach this point, with a margin beyond.
    pub fn reach(&mut self, (x, y): Point) {
        self.corner = (self.corner.0.max(x), self.corner.1.max(y));
    }

    fn element(&mut self, markup: impl Display) {
        let _ = writeln!(self.body, "{markup}");
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, fill: &str) {
        self.reach((x + width, y + height));
        let [x, y, width, height] = [x, y, width, height].map(short);
        self.element(format_args!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#
        ));
    }

    pub fn line(&mut self, from: Point, to: Point, colour: &str) {
        self.reach(to);
        let [x, y, to_x, to_y] = [from.0, from.1, to.0, to.1].map(short);
        self.element(format_args!(r#"<path d="M{x} {y}L{to_x} {to_y}" stroke="{colour}"/>"#));
    }

    pub fn dot(&mut self, centre: Point, radius: f64, fill: &str) {
        let [x, y, radius] = [centre.0, centre.1, radius].map(short);
        self.element(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#));
    }

    /// A filled outline through points at these distances from `centre`, evenly turned from the top.
    pub fn polygon(&mut self, (x, y): Point, radii: &[f64], fill: &str) {
        let corners = radii.iter().enumerate().map(|(index, radius)| {
            let (sin, cos) = (std::f64::consts::TAU * index as f64 / radii.len() as f64).sin_cos();
            format!("{},{}", short(x + radius * sin), short(y - radius * cos))
        });
        let corners = corners.collect::<Vec<_>>().join(" ");
        self.element(format_args!(r#"<polygon points="{corners}" fill="{fill}"/>"#));
    }

    pub fn star(&mut self, centre: Point, radius: f64, fill: &str) {
        self.polygon(centre, &[radius, 0.42 * radius].repeat(5), fill);
    }

    /// Many cells of one colour, as path data on a grid with this corner and size of cell.
    pub fn cells(&mut self, (x, y): Point, (across, down): Point, data: &str, fill: &str) {
        let place = format!("matrix({across:.5} 0 0 {down:.5} {} {})", short(x), short(y));
        let crisp = r#"shape-rendering="crispEdges""#;
        self.element(format_args!(
            r#"<path transform="{place}" {crisp} fill="{fill}" d="{data}"/>"#
        ));
    }

    /// One line of text, centred on the height of `at`.
    pub fn text(&mut self, at: Point, text: &str, anchor: Anchor, fill: &str) {
        self.sized_text(at, text, anchor, fill, TEXT_SIZE);
    }

    pub fn sized_text(&mut self, (x, y): Point, text: &str, anchor: Anchor, fill: &str, size: f64) {
        let (anchor, share_to_the_right) = match anchor {
            Anchor::Start => ("start", 0.9),
            Anchor::Middle => ("middle", 0.5),
            Anchor::End => ("end", 0.0),
        };
        self.reach((x + share_to_the_right * text_width(text) * size / TEXT_SIZE, y + size / 2.0));
        let (x, y, text) = (short(x), short(y + 0.35 * size), escaped(text));
        let style = format!(r#"font-size="{size}" text-anchor="{anchor}" fill="{fill}""#);
        self.element(format_args!(r#"<text x="{x}" y="{y}" {style}>{text}</text>"#));
    }

    /// The name of a vertical axis, read upwards and centred on `at`.
    pub fn upright_text(&mut self, (x, y): Point, text: &str) {
        self.element(format_args!(r#"<g transform="rotate(-90 {} {})">"#, short(x), short(y)));
        self.text((x, y), text, Anchor::Middle, INK);
        self.element("</g>");
    }

    pub fn finish(self) -> String {
        let Svg { title, caption, body, corner } = self;
        let (width, height) = ((corner.0 + MARGIN).ceil(), (corner.1 + MARGIN).ceil());
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif">
<title>{title}</title>
<desc>{caption}</desc>
<rect width="100%" height="100%" fill="{PAPER}"/>
{body}</svg>
"#
        )
    }
}

/// A coordinate with no more digits than a screen can show.
fn short(pixels: f64) -> f64 {
    (pixels * 100.0).round() / 100.0
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
