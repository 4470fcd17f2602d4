//! Cells of text in columns, under their headings.

use super::{BoardLayout, Span};
use crate::game::Corner;

/// One row of a drawing.
pub(super) struct GridRow {
    pub heading: String,
    pub cells: Vec<String>,
    /// What stands after the last column.
    pub remark: String,
}

/// The rows that `row` gives for their index in `layout`, with the headings next to the poison's row.
pub(super) fn grid(
    layout: &BoardLayout,
    heading: impl Fn(&Span) -> String,
    row: impl Fn(usize) -> Option<GridRow>,
) -> String {
    let cells = layout.columns.iter().map(heading).collect();
    let headings = GridRow { heading: String::new(), cells, remark: String::new() };
    let mut rows: Vec<GridRow> = layout.rows_from_top().filter_map(row).collect();
    match layout.poison() {
        Corner::TopLeft => rows.insert(0, headings),
        Corner::BottomLeft => rows.push(headings),
    }

    let widest = |text: &dyn Fn(&GridRow) -> &str| {
        rows.iter().map(|row| text(row).chars().count()).max().unwrap_or(0)
    };
    let margin = widest(&|row| &row.heading);
    let widths: Vec<usize> =
        (0..layout.columns.len()).map(|column| widest(&|row| &row.cells[column])).collect();
    let line = |GridRow { heading, cells, remark }: &GridRow| {
        let cells = cells.iter().zip(&widths).map(|(cell, &width)| format!(" {cell:^width$}"));
        let line = format!("{heading:>margin$} {}   {remark}", cells.collect::<String>());
        line.trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
