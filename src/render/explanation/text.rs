//! Explanations for a terminal.

use std::iter;

use crate::explain::Block;
use crate::ordinal::Notation;
use crate::phrase::{Phrase, TIE, tied};

const WIDTH: usize = 80;

pub(super) fn block(block: &Block, notation: Notation) -> String {
    match block {
        Block::Heading(title) => {
            let title = phrase(title, notation);
            format!("{title}\n{}\n", rule(width(&title).min(WIDTH), notation))
        }
        Block::Paragraph(text) => {
            wrapped(&with_places_tied(&tied(text, notation))).replace(TIE, " ")
        }
        Block::Table { columns, rows } => table(columns, rows, notation),
    }
}

fn phrase(phrase: &Phrase, notation: Notation) -> String {
    phrase.display(notation).to_string()
}

/// Keeps "row 1" and "column 2" on one line.
fn with_places_tied(text: &str) -> String {
    let mut tied = String::new();
    for word in text.split(' ') {
        let is_place = (tied.ends_with("row") || tied.ends_with("column"))
            && word.starts_with(|symbol: char| symbol.is_ascii_digit());
        if !tied.is_empty() {
            tied += if is_place { TIE } else { " " };
        }
        tied += word;
    }
    tied
}

fn wrapped(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    let words = text.split(' ').flat_map(|word| {
        // A formula that would take most of a line may break after all.
        let is_long = width(word) > WIDTH / 2;
        word.split(move |symbol| is_long && TIE.contains(symbol))
    });
    for word in words {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(word) <= WIDTH => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n") + "\n"
}

fn table(columns: &[Phrase], rows: &[Vec<Phrase>], notation: Notation) -> String {
    let cells = |row: &[Phrase]| row.iter().map(|cell| phrase(cell, notation)).collect::<Vec<_>>();
    let lines: Vec<_> =
        iter::once(cells(columns)).chain(rows.iter().map(|row| cells(row))).collect();
    let widest =
        |column| lines.iter().filter_map(|line| line.get(column)).map(|c: &String| width(c)).max();
    let widths: Vec<usize> = (0..columns.len()).filter_map(widest).collect();
    let line = |cells: &Vec<String>| {
        let padded = cells.iter().zip(&widths).map(|(cell, &width)| format!("  {cell:width$} "));
        match padded.collect::<String>().trim_end() {
            "" => format!("  {}\n", notation.pick("⋮", "...", "")),
            line => format!("{line}\n"),
        }
    };
    lines.iter().map(line).collect()
}

fn rule(width: usize, notation: Notation) -> String {
    notation.pick("─", "-", "").repeat(width)
}

/// Every symbol in an explanation is one column wide.
fn width(text: &str) -> usize {
    text.chars().count()
}
