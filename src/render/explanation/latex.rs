//! Explanations as the body of a LaTeX document, which keeps inside the margins of an article.

use crate::explain::Block;
use crate::ordinal::Notation;
use crate::phrase::Phrase;

/// About how many characters of a table fit on a line, and how many the gap between columns takes.
const LINE: usize = 72;
const GAP: usize = 3;

/// A column this narrow is never wrapped.
const NARROW: usize = 8;

/// A number may break after this many digits.
const UNBROKEN: usize = 6;

/// Outside a table, a formula whose source is longer than this may break after each comma.
const LONG_FORMULA: usize = 32;

pub(super) fn block(block: &Block) -> String {
    match block {
        Block::Heading(title) => {
            format!("\\subsection*{{\\raggedright {}}}\n", breakable(title, LONG_FORMULA))
        }
        // Justified text would push a long formula into the margin.
        Block::Paragraph(text) => {
            format!("\\begin{{flushleft}}\n{}\n\\end{{flushleft}}\n", breakable(text, LONG_FORMULA))
        }
        Block::Table { columns, rows } => table(columns, rows),
    }
}

fn table(columns: &[Phrase], rows: &[Vec<Phrase>]) -> String {
    let lines = || [columns].into_iter().chain(rows.iter().map(Vec::as_slice));
    let widest = |column| lines().filter_map(|line| line.get(column)).map(width).max();
    let widths: Vec<usize> = (0..columns.len()).filter_map(widest).collect();
    let room = LINE.saturating_sub(GAP * widths.len());
    let fits = |most: &usize| widths.iter().map(|width| width.min(most)).sum::<usize>() <= room;
    let most = (NARROW..=LINE).rfind(fits).unwrap_or(NARROW);
    let format = |&width: &usize| match width > most {
        true => format!("p{{{:.2}\\linewidth}}", most as f64 / LINE as f64),
        false => "l".into(),
    };
    let line = |cells: &[Phrase]| {
        let cell = |(cell, &width): (&Phrase, &usize)| match width > most {
            true => format!("\\raggedright {}", breakable(cell, 0)),
            false => cell.display(Notation::Latex).to_string(),
        };
        let cells: Vec<String> = cells.iter().zip(&widths).map(cell).collect();
        let cells = if cells.is_empty() { r"$\vdots$".into() } else { cells.join(" & ") };
        format!("{cells} \\tabularnewline\n")
    };
    format!(
        "\\begin{{center}}\\small\n\\begin{{tabular}}{{{}}}\n{}\\hline\n{}\
         \\end{{tabular}}\n\\end{{center}}\n",
        widths.iter().map(format).collect::<String>(),
        line(columns),
        rows.iter().map(|row| line(row)).collect::<String>(),
    )
}

/// A formula takes more room than its characters do, for the space around its signs.
fn width(phrase: &Phrase) -> usize {
    let text = phrase.display(Notation::Unicode).to_string();
    text.chars().map(|symbol| if "+×·⊕ω".contains(symbol) { 2 } else { 1 }).sum()
}

/// The phrase, with places to break a line where TeX has none: in long numbers and long lists.
fn breakable(phrase: &Phrase, long_formula: usize) -> String {
    let text = phrase.display(Notation::Latex).to_string();
    let part = |(index, part): (usize, &str)| {
        let is_long_formula = index % 2 == 1 && part.len() > long_formula;
        let (mut broken, mut digits) = (String::new(), 0);
        for symbol in part.chars() {
            digits = if symbol.is_ascii_digit() { digits + 1 } else { 0 };
            if digits > UNBROKEN {
                broken += r"\allowbreak ";
                digits = 1;
            }
            let ends_item = symbol == ',' && is_long_formula && !broken.ends_with('\\');
            broken.push(symbol);
            broken += if ends_item { r"\allowbreak " } else { "" };
        }
        broken.replace(r"\dots ", r"\dots \allowbreak ")
    };
    text.split('$').enumerate().map(part).collect::<Vec<_>>().join("$")
}
