//! Any table as LaTeX, with the rules of `booktabs`.

mod fit;
mod width;

use std::fmt::Write;

use super::{Column, Reader, Record};
use crate::budget::OverBudget;
use crate::ordinal::Notation;
use crate::phrase::{Phrase, say};
use crate::render::latex::{self, formula, label, prose};
use crate::report::BadInput;
use fit::{Fit, Part};
use width::width;

/// A table waits in memory, since its widest cells decide how it is set.
const MOST_LINES: usize = 100_000;
const MOST_BYTES: usize = 64 << 20;
/// A cell cannot break across pages, and TeX reads a few hundred lines of a table at once.
const LONGEST_CELL: usize = 5000;
/// Up to this many lines of print, a table is one box, which may stand in a float.
const MOST_UNBROKEN: usize = 32;

/// The cells of a record for text mode: see [`Record::latex_cells`].
pub(super) fn latex_cells(record: &(impl Record + ?Sized)) -> Vec<String> {
    let written = |notation| {
        let mut cells = Vec::new();
        record.cells(Reader::Person(notation), &mut |cell| cells.push(cell.to_string()));
        cells
    };
    let cell = |(math, words): (String, String)| match math.as_str() {
        "" => "--".into(),
        number if number.len() <= 10 && number.bytes().all(|digit| digit.is_ascii_digit()) => {
            format!("${number}$")
        }
        math if is_formula(math) => formula(math),
        _ => prose(&label(&words)),
    };
    written(Notation::Latex).into_iter().zip(written(Notation::Unicode)).map(cell).collect()
}

/// Whether it has only numbers, signs and commands, and words only in braces.
fn is_formula(text: &str) -> bool {
    let (mut in_command, mut depth) = (false, 0);
    text.chars().all(|symbol| {
        in_command = symbol == '\\' || in_command && symbol.is_ascii_alphabetic();
        depth += i32::from(symbol == '{') - i32::from(symbol == '}');
        let is_word = depth > 0 && symbol.is_ascii_alphabetic();
        in_command || is_word || symbol.is_ascii_digit() || "()[]{}^+,;? ".contains(symbol)
    })
}

/// A heading as words: `least_missing` and `row0` get their spaces.
fn heading(name: &str) -> String {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let words = format!("{stem} {}", &name[stem.len()..]).replace('_', " ");
    prose(&label(words.replace(", ", ",").replace(',', ", ").trim()))
}

/// A table that gathers its records, to be written once they are all there.
pub struct LatexTable {
    columns: Vec<Column>,
    /// In a grid, the name of what changes from column to column.
    across: Option<String>,
    headings: Vec<String>,
    lines: Vec<Vec<String>>,
    bytes: usize,
}

impl LatexTable {
    /// A table with no lines yet.
    pub fn new(columns: Vec<Column>) -> LatexTable {
        let mut headings = Vec::from_iter(columns.iter().map(|it| heading(&it.heading)));
        let names = columns.first().and_then(|first| first.heading.split_once('/'));
        let across = names.map(|(down, across)| {
            headings[0] = heading(down);
            heading(across)
        });
        LatexTable { columns, across, headings, lines: Vec::new(), bytes: 0 }
    }

    /// Adds a line.
    ///
    /// # Errors
    ///
    /// If the table or one of its cells is now longer than a document can use.
    pub fn add(&mut self, record: &impl Record) -> Result<(), BadInput> {
        let cells = record.latex_cells();
        self.bytes += cells.iter().map(|cell| size_of::<String>() + cell.len()).sum::<usize>();
        let refusal = if cells.iter().any(|cell| cell.len() > LONGEST_CELL) {
            "a cell of this table is too long for a page".into()
        } else if self.lines.len() >= MOST_LINES || self.bytes > MOST_BYTES {
            format!("a LaTeX table has at most {MOST_LINES} lines and {} MiB", MOST_BYTES >> 20)
        } else {
            self.lines.push(cells);
            return Ok(());
        };
        Err(BadInput::new(refusal).with_hint("ask for a smaller table, or use --format csv"))
    }

    /// The table with `legend` below it: a fragment for `\input`, unless it is `standalone`. If
    /// the work came to a `stop`, it says so.
    ///
    /// A table that is too wide for a page is set smaller, then has its widest columns wrapped, and
    /// at last is cut into parts that each repeat the first column.
    pub fn file(&self, legend: &[Phrase], stop: Option<OverBudget>, standalone: bool) -> String {
        let unfinished =
            stop.map(|it| say!("The table stops here, unfinished: {it}.", it = it.to_string()));
        let legend = Vec::from_iter(unfinished.iter().chain(legend));
        let widest = Vec::from_iter((0..self.columns.len()).map(|column| {
            let cells = self.lines.iter().map(|line| &line[column]).chain([&self.headings[column]]);
            let cells = cells.map(|cell| (width(cell), cell.as_str()));
            cells.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
        }));
        let fit = Fit::of(&Vec::from_iter(widest.iter().map(|it| it.0)));
        let mut body =
            format!("\\begingroup{}\\setlength{{\\tabcolsep}}{{{}pt}}\n", fit.size, fit.gap / 2.0);
        let notes: String = legend.iter().map(|line| prose(line) + "\\par\n").collect();
        let mut has_long_part = false;
        for (index, part) in fit.parts.iter().enumerate() {
            let is_long = self.printed_lines(part) + legend.len() > MOST_UNBROKEN;
            has_long_part |= is_long;
            let mut table = self.part(part, is_long.then_some(&widest));
            if index + 1 == fit.parts.len() && !notes.is_empty() {
                table += "\\par\\nopagebreak\\medskip\n";
                let _ = writeln!(table, "{{\\footnotesize\\raggedright\n{notes}}}");
            }
            body += &if is_long {
                table
            } else {
                format!("\\begin{{center}}\n{table}\\end{{center}}\n")
            };
        }
        let packages = if has_long_part {
            "amsmath,array,booktabs,longtable"
        } else {
            "amsmath,array,booktabs"
        };
        latex::file(packages, &(body + "\\endgroup\n"), standalone)
    }

    fn printed_lines(&self, part: &Part) -> usize {
        let height = |line: &Vec<String>| {
            let wrapped = part.iter().filter_map(|(column, wrap)| Some((column, wrap.as_ref()?)));
            let heights = wrapped.map(|(&column, wrap)| (width(&line[column]) / wrap.room).ceil());
            heights.fold(1.0, f64::max) as usize
        };
        self.lines.iter().map(height).sum()
    }

    /// One table. If it may break across pages, it comes with the `widest` cell of each column.
    fn part(&self, part: &Part, widest: Option<&Vec<(f64, &str)>>) -> String {
        let kinds =
            part.iter().map(|(column, wrap)| match (wrap, self.columns[*column].is_numeric) {
                (None, is_numeric) => if is_numeric { "r" } else { "l" }.into(),
                (Some(wrap), is_numeric) => format!(
                    ">{{\\ragged{}\\arraybackslash}}p{{{:.3}\\linewidth}}",
                    if is_numeric { "left" } else { "right" },
                    wrap.share
                ),
            });
        let kinds = format!("{{@{{}}{}@{{}}}}", String::from_iter(kinds));
        let joined = |cells: Vec<&str>| {
            // After the end of a line, TeX would take either for an option.
            let guard =
                if cells.first().is_some_and(|it| it.starts_with(['[', '*'])) { "{}" } else { "" };
            format!("{guard}{}", cells.join(" & "))
        };
        let line = |cells: &Vec<String>| {
            joined(part.iter().map(|&(column, _)| cells[column].as_str()).collect()) + " \\\\\n"
        };

        let mut head = String::from("\\toprule\n");
        if let (Some(across), count @ 2..) = (&self.across, part.len()) {
            let _ = writeln!(head, " & \\multicolumn{{{}}}{{c}}{{{across}}} \\\\", count - 1);
            let _ = writeln!(head, "\\cmidrule(l){{2-{count}}}");
        }
        head += &(line(&self.headings) + "\\midrule\n");
        let lines: String = self.lines.iter().map(line).collect();
        let Some(widest) = widest else {
            return format!(
                "\\begin{{tabular}}{kinds}\n{head}{lines}\\bottomrule\n\\end{{tabular}}\n"
            );
        };
        // A line that is never printed sets the widths, which would otherwise take a second run.
        let sample = joined(part.iter().map(|&(column, _)| widest[column].1).collect());
        format!(
            "\\begin{{longtable}}{kinds}\n{sample} \\kill\n{head}\\endhead\n\\bottomrule\n\\endfoot\n\
             {lines}\\end{{longtable}}\n"
        )
    }
}
