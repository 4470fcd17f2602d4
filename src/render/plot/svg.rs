//! A figure as an SVG document that needs no fonts, scripts or other files.

use std::fmt::Write;

use super::figure::{
    Anchor, Colour, FAINT_INK, Figure, INK, LINE, MARGIN, Point, Shape, TEXT_SIZE, short,
    text_width,
};
use crate::ordinal::Notation::Unicode;
use crate::render::verdict::shortened;

const TITLE_SIZE: f64 = 18.0;
const LONGEST_TITLE: usize = 72;
const LONGEST_LINE: usize = 110;

pub(super) fn document(figure: &Figure) -> String {
    let title = shortened(figure.title.display(Unicode), LONGEST_TITLE);
    let caption = figure.caption.iter().flat_map(|it| wrapped(&it.display(Unicode).to_string()));
    let caption: Vec<String> = caption.collect();

    let (mut body, mut right, mut top) = (String::new(), figure.corner.0, 0.0);
    let heading = figure.shows_title.then_some((&title, TITLE_SIZE, INK, LINE + 8.0));
    let lines = caption.iter().map(|line| (line, TEXT_SIZE, FAINT_INK, LINE));
    for (line, size, ink, height) in heading.into_iter().chain(lines) {
        body += &text((MARGIN, MARGIN + top + 9.0), line, Anchor::Start, size, ink);
        right = right.max(MARGIN + 0.9 * text_width(line) * size / TEXT_SIZE);
        top += height;
    }
    top += if top > 0.0 { LINE } else { 0.0 };
    let _ = writeln!(body, r#"<g transform="translate(0 {top})">"#);
    body.extend(figure.shapes.iter().map(|(shape, colour)| element(shape, *colour)));

    let (width, height) = ((right + MARGIN).ceil(), (top + figure.corner.1 + MARGIN).ceil());
    let (title, caption) = (escaped(&title), escaped(&caption.join(" ")));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif">
<title>{title}</title>
<desc>{caption}</desc>
<rect width="100%" height="100%" fill="#fff"/>
{body}</g>
</svg>
"##
    )
}

fn element(shape: &Shape, colour: Colour) -> String {
    let paint = format!("\"#{colour:06x}\"");
    let markup = match shape {
        Shape::Rectangle(corner, size) => {
            let [x, y, width, height] = [corner.0, corner.1, size.0, size.1].map(short);
            format!(r#"rect x="{x}" y="{y}" width="{width}" height="{height}" fill={paint}"#)
        }
        Shape::Cells(cells) => {
            let outline = |(corner, size): &(Point, Point)| {
                let [x, y, width, height] = [corner.0, corner.1, size.0, size.1].map(short);
                format!("M{x} {y}h{width}v{height}H{x}z")
            };
            let data: String = cells.iter().map(outline).collect();
            format!(r#"path shape-rendering="crispEdges" fill={paint} d="{data}""#)
        }
        Shape::Line(from, to) => {
            let [x, y, to_x, to_y] = [from.0, from.1, to.0, to.1].map(short);
            format!(r#"path d="M{x} {y}L{to_x} {to_y}" stroke={paint}"#)
        }
        Shape::Dot(centre, radius) => {
            let [x, y, radius] = [centre.0, centre.1, *radius].map(short);
            format!(r#"circle cx="{x}" cy="{y}" r="{radius}" fill={paint}"#)
        }
        Shape::Polygon(corners) => {
            let corners = corners.iter().map(|&(x, y)| format!("{},{}", short(x), short(y)));
            format!(r#"polygon points="{}" fill={paint}"#, Vec::from_iter(corners).join(" "))
        }
        Shape::Text { at, text: words, anchor, size } => {
            return text(*at, words, *anchor, *size, colour);
        }
    };
    format!("<{markup}/>\n")
}

fn text((x, y): Point, words: &str, anchor: Anchor, size: f64, ink: Colour) -> String {
    let (anchor, turn) = match anchor {
        Anchor::Start => ("start", String::new()),
        Anchor::Middle => ("middle", String::new()),
        Anchor::End => ("end", String::new()),
        Anchor::Upright => {
            ("middle", format!(r#" transform="rotate(-90 {} {})""#, short(x), short(y)))
        }
    };
    let (x, y, words) = (short(x), short(y + 0.35 * size), escaped(words));
    let style = format!(r##"font-size="{size}" text-anchor="{anchor}" fill="#{ink:06x}"{turn}"##);
    format!("<text x=\"{x}\" y=\"{y}\" {style}>{words}</text>\n")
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

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
