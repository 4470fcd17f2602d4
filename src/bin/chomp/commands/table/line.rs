//! Cells, lined up or separated by commas.

use std::fmt::{Display, Write};
use std::iter;

use unicode_width::UnicodeWidthStr;

/// One line of a table of text or of CSV.
#[derive(Default)]
pub struct Line {
    is_csv: bool,
    /// Each column's width, and whether it is set to the right. A cell that is wider widens it.
    pub columns: Vec<(usize, bool)>,
    pub text: String,
    cell: String,
    cells: usize,
}

impl Line {
    pub fn new(is_csv: bool) -> Line {
        Line { is_csv, ..Line::default() }
    }

    pub fn cell(&mut self, content: &dyn Display) {
        let Line { text, cell, .. } = self;
        cell.clear();
        let _ = write!(cell, "{content}");
        if self.is_csv {
            // Cells hold numbers, positions and fixed words, so a comma is all that needs quoting.
            let quote = if cell.contains(',') { "\"" } else { "" };
            text.extend([if self.cells > 0 { "," } else { "" }, quote, cell, quote]);
        } else {
            let (width, to_the_right) = &mut self.columns[self.cells];
            let shown = if cell.is_empty() { "-" } else { cell };
            *width = shown.width().max(*width);
            let padding = *width - shown.width();
            let before = if *to_the_right { padding } else { 0 };
            text.extend(iter::repeat_n(' ', before));
            text.push_str(shown);
            text.extend(iter::repeat_n(' ', padding - before + 2));
        }
        self.cells += 1;
    }

    pub fn write(&mut self, cells: impl FnOnce(&mut Line)) -> &str {
        self.text.clear();
        self.cells = 0;
        cells(self);
        self.text.trim_end()
    }
}
