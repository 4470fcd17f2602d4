//! A figure as a TikZ picture, with its title and caption as ordinary text around it.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::figure::{Anchor, Colour, Figure, Point, Shape, TEXT_SIZE, TooDetailed, short};
use crate::render::latex::{self, label, prose};

const PACKAGES: &str = "amsmath,tikz";
/// The points in a pixel. It makes the usual text 8 points high.
const UNIT: f64 = 0.62;
/// TeX keeps a whole picture in its 5 million words of memory, and holds no length past 16,383 pt.
const MOST_WORDS: usize = 3_000_000;
const MOST_PIXELS: f64 = 20_000.0;
/// TikZ takes time in the square of a path's length.
const LONGEST_PATH: usize = 40;

/// Shrinks box 0, if it must, to leave room on its page for a caption, and then to the line.
const FITTED: &str = r"\sbox0{\resizebox{!}{\ifdim\height>.75\textheight .75\textheight\else\height\fi}{\box0}}%
\resizebox{\ifdim\width>.995\linewidth .995\linewidth\else\width\fi}{!}{\box0}%";

pub(super) fn file(figure: &Figure, standalone: bool) -> Result<String, TooDetailed> {
    let start = if is_bare(figure) { "\\noindent\n" } else { "" };
    Ok(latex::file(PACKAGES, &(start.to_owned() + &fragment(figure)?), standalone))
}

fn is_bare(figure: &Figure) -> bool {
    !figure.shows_title && figure.caption.is_empty()
}

pub(super) fn fragment(figure: &Figure) -> Result<String, TooDetailed> {
    let picture = picture(figure)?;
    if is_bare(figure) {
        return Ok(picture);
    }
    let mut text = String::from("\\noindent\\begin{minipage}{\\linewidth}\\centering\n");
    if figure.shows_title {
        let _ = writeln!(text, "{{\\bfseries\\boldmath {}\\par}}\\medskip", prose(&figure.title));
    }
    text += &picture;
    if !figure.caption.is_empty() {
        let caption = Vec::from_iter(figure.caption.iter().map(prose)).join("\n");
        let _ = writeln!(text, "\\par\\medskip{{\\footnotesize\\raggedright\n{caption}\\par}}");
    }
    Ok(text + "\\end{minipage}\n")
}

fn picture(figure: &Figure) -> Result<String, TooDetailed> {
    let words: usize = figure.shapes.iter().map(|(shape, _)| words_of_memory(shape)).sum();
    if words > MOST_WORDS || figure.corner.0.max(figure.corner.1) > MOST_PIXELS {
        return Err(TooDetailed);
    }
    let mut text = format!(
        "\\leavevmode\\begingroup\\setbox0\\hbox{{\\medmuskip=1mu\\relax\n\
         \\begin{{tikzpicture}}[x={UNIT}pt, y=-{UNIT}pt, line width=.4pt, inner sep=0pt,\n  \
         font=\\normalfont\\fontsize{{8}}{{9}}\\selectfont]\n"
    );
    for colour in BTreeSet::from_iter(figure.shapes.iter().map(|&(_, colour)| colour)) {
        let _ = writeln!(text, "\\definecolor{{{}}}{{HTML}}{{{colour:06X}}}", name(colour));
    }
    // Shapes of one kind and colour share a path, which is far less work for TeX.
    let is_alike = |a: &(Shape, Colour), b: &(Shape, Colour)| {
        a.1 == b.1 && std::mem::discriminant(&a.0) == std::mem::discriminant(&b.0)
    };
    for run in figure.shapes.chunk_by(is_alike) {
        let command = match run[0].0 {
            Shape::Line(..) => "draw",
            Shape::Text { .. } => "path",
            _ => "fill",
        };
        let parts: Vec<String> = run.iter().flat_map(|(shape, _)| path_parts(shape)).collect();
        for path in parts.chunks(LONGEST_PATH) {
            let _ = writeln!(text, "\\{command}[{}] {};", name(run[0].1), path.join("\n  "));
        }
    }
    if figure.shapes.is_empty() {
        // A box of no size cannot be scaled.
        text += "\\path (0,0) (1,1);\n";
    }
    Ok(format!("{text}\\end{{tikzpicture}}}}%\n{FITTED}\n\\endgroup\n"))
}

/// What pdfTeX needs to hold a shape until its page is written, on the high side.
fn words_of_memory(shape: &Shape) -> usize {
    match shape {
        Shape::Rectangle(..) | Shape::Line(..) => 300,
        Shape::Cells(cells) => 200 * cells.len(),
        Shape::Dot(..) => 400,
        Shape::Polygon(corners) => 100 + 40 * corners.len(),
        Shape::Text { text, .. } => 600 + 10 * text.len(),
    }
}

fn name(colour: Colour) -> String {
    format!("chomp{colour:06x}")
}

fn place((x, y): Point) -> String {
    format!("({},{})", short(x), short(y))
}

fn path_parts(shape: &Shape) -> Vec<String> {
    let rectangle = |&(corner, size): &(Point, Point)| {
        format!("{} rectangle {}", place(corner), place((corner.0 + size.0, corner.1 + size.1)))
    };
    vec![match shape {
        Shape::Cells(cells) => return cells.iter().map(rectangle).collect(),
        Shape::Rectangle(corner, size) => rectangle(&(*corner, *size)),
        Shape::Line(from, to) => format!("{} -- {}", place(*from), place(*to)),
        Shape::Dot(at, radius) => format!("{} circle ({}pt)", place(*at), short(radius * UNIT)),
        Shape::Polygon(corners) => {
            corners.iter().map(|&corner| place(corner) + " -- ").collect::<String>() + "cycle"
        }
        Shape::Text { at, text, anchor, size } => {
            let anchor = match anchor {
                Anchor::Start => "mid west",
                Anchor::Middle => "mid",
                Anchor::End => "mid east",
                Anchor::Upright => "mid, rotate=90",
            };
            // `mid` is the middle of a small letter, which is lower than that of a digit.
            let at = place((at.0, at.1 + 0.11 * size));
            let font = if *size < TEXT_SIZE { r"\fontsize{7}{8}\selectfont" } else { "" };
            format!("{at} node[anchor={anchor}] {{{font}{}}}", prose(&label(text)))
        }
    }]
}
