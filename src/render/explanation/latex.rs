//! Explanations as the body of a LaTeX document.

use crate::explain::Block;
use crate::ordinal::Notation;
use crate::phrase::Phrase;

pub(super) fn block(block: &Block) -> String {
    match block {
        Block::Heading(title) => format!("\\subsection*{{{}}}\n", phrase(title)),
        Block::Paragraph(text) => phrase(text) + "\n",
        Block::Table { columns, rows } => {
            let rows: String = rows.iter().map(|row| table_row(row)).collect();
            format!(
                "\\begin{{center}}\\small\n\\begin{{tabular}}{{{}}}\n{}\\hline\n{rows}\
                 \\end{{tabular}}\n\\end{{center}}\n",
                "l".repeat(columns.len()),
                table_row(columns),
            )
        }
    }
}

fn table_row(cells: &[Phrase]) -> String {
    let cells: Vec<String> = cells.iter().map(phrase).collect();
    format!("{} \\\\\n", if cells.is_empty() { r"$\vdots$".into() } else { cells.join(" & ") })
}

fn phrase(phrase: &Phrase) -> String {
    phrase.display(Notation::Latex).to_string()
}
