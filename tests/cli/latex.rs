//! The LaTeX of every kind of table and plot compiles, and keeps within the page.

use std::io::{self, ErrorKind, Write};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::run::chomp;

/// If this is set, as it is in CI, a missing `pdflatex` is a failure.
const REQUIRED: &str = "CHOMP_REQUIRE_PDFLATEX";

/// Runs `pdflatex` once on a whole document. It gives the log, or the log's complaints if there is
/// an error or an overfull box. If there is no `pdflatex`, it says so and gives nothing.
fn try_to_compile(document: &str) -> Option<Result<String, String>> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("test.tex"), document).unwrap();
    let mut command = Command::new("pdflatex");
    command.args(["-interaction=batchmode", "-halt-on-error", "-no-shell-escape", "test.tex"]);
    command.current_dir(&folder).stdin(Stdio::null());
    let run = match command.output() {
        Err(error) if error.kind() == ErrorKind::NotFound && env::var_os(REQUIRED).is_none() => {
            // The test harness would swallow `eprintln!`.
            io::stderr().write_all(b"skipped: there is no pdflatex to compile LaTeX\n").unwrap();
            return None;
        }
        run => run.expect("pdflatex runs"),
    };
    let log = fs::read(folder.path().join("test.log")).unwrap();
    let log = String::from_utf8_lossy(&log).into_owned();
    let lines = Vec::from_iter(log.lines());
    let is_fault =
        |line: &str| ["!", "Overfull", "Missing character"].iter().any(|it| line.starts_with(it));
    let faults = (0..lines.len()).filter(|&at| is_fault(lines[at]));
    let faults = Vec::from_iter(faults.map(|at| lines[at..lines.len().min(at + 6)].join("\n")));
    Some(if run.status.success() && faults.is_empty() { Ok(log) } else { Err(faults.join("\n\n")) })
}

/// Asserts that a whole document compiles with no error and no overfull box, and gives its count
/// of pages. It gives nothing if the machine has no `pdflatex` and need not have one.
#[track_caller]
pub fn compile(document: &str) -> Option<usize> {
    let log = try_to_compile(document)?.unwrap_or_else(|faults| panic!("pdflatex says:\n{faults}"));
    let (_, written) = log.split_once("Output written on test.pdf (").expect("a page");
    Some(written.split(' ').next().unwrap().parse().unwrap())
}

/// An article of `fragments`, with only the packages that their first lines name.
pub fn article(options: &str, fragments: &[String]) -> String {
    let needs = |fragment: &String| {
        let first = fragment.lines().next().unwrap();
        format!("{}\n", first.strip_prefix("% Needs ").expect("a comment that names packages"))
    };
    let (preamble, body) = (String::from_iter(fragments.iter().map(needs)), fragments.join("\n"));
    format!(
        "\\documentclass[{options}]{{article}}\n{preamble}\\begin{{document}}\n{body}\\end{{document}}\n"
    )
}

fn latex(line: &str, status: i32) -> String {
    chomp(&Vec::from_iter(line.split(' ').chain(["--format", "latex"]))).exits(status).stdout
}

#[test]
fn the_check_finds_errors_and_overfull_boxes() {
    for (fault, complaint) in [(r"\nonsense", "Undefined"), (r"\rule{999pt}{1pt}", "Overfull")] {
        let document =
            format!(r"\documentclass{{article}}\begin{{document}}{fault}\end{{document}}");
        if let Some(outcome) = try_to_compile(&document) {
            assert!(outcome.unwrap_err().contains(complaint));
        }
    }
}

#[test]
fn every_kind_of_table_compiles() {
    let tables = [
        ("bites 8x10", 0),
        ("bites 2x3x3", 0),
        ("grundy 4x24", 0),
        ("grundy 3x30", 0),
        ("grundy 2x3x4", 0),
        ("wins 4x5", 0),
        ("wins 60x2", 0),
        ("wins 2x2x3", 0),
        ("sides 2x14", 0),
        ("counts 3x9", 0),
        ("sides 9x9 --memory-limit 100K", 3),
        ("evidence equal-rows 4", 0),
        ("evidence beside-three 1x4 --level 12 --tops 4", 0),
        ("companions w,10^(30*rem(n,2)) 0..2", 3),
        ("companions w^w,w,w,n 0..0", 3),
        ("companions 10^200+n 0..1", 0),
        ("companions w+n,w+m 0..14", 0),
        ("companions w^w,w,w,n*m 0..0", 3),
        ("companions [[?,w],[n,n]] 1..3", 0),
        ("winners w+n,w+m 0..3 --skip-rising", 0),
        ("winners 2x2x(w+n) 0..2", 0),
        (r"values \omega^{n}+m,3 0..2", 0),
    ];
    let tables = tables.map(|(table, status)| latex(&format!("table {table}"), status));
    for size in ["10pt", "12pt"] {
        compile(&article(size, &tables));
    }
}

#[test]
fn every_kind_of_plot_compiles() {
    let plots = [
        ("board 8x10", 0),
        ("board 2x30 --bare", 0),
        ("board 30x3 --poison bottom-left --count-from 1 --no-title", 0),
        ("board w^w^w+5,w*3 --no-caption --no-key", 0),
        ("board 10^500x2", 0),
        ("board 10^90x2", 0),
        ("board 4xw^2", 3),
        ("board 5x(w^3) --time-limit 0.01", 3),
        ("board 2x2xw", 0),
        ("board 2x2x2x2", 0),
        ("bites 4x5", 0),
        ("bites 3x40", 0),
        ("bites 2x2x3", 0),
        ("wins 3x12", 0),
        ("wins 3x50", 0),
        ("wins 3x30 --third 7", 0),
        ("wins 2x2x4", 0),
    ];
    compile(&article("", &plots.map(|(plot, status)| latex(&format!("plot {plot}"), status))));
}

#[test]
fn a_long_table_breaks_across_pages_and_a_short_one_can_float() {
    if let Some(pages) = compile(&latex("table bites 2x60 --standalone", 0)) {
        assert_eq!(pages, 3);
    }
    let floating = |line| format!("\\begin{{figure}}\n{}\\end{{figure}}\n", latex(line, 0));
    let mut parts = ["table grundy 3x4", "plot bites 5x9 --bare"].map(floating);
    parts[0].insert_str(0, "% Needs \\usepackage{amsmath,array,booktabs}\n");
    parts[1].insert_str(0, "% Needs \\usepackage{tikz}\n");
    compile(&article("twocolumn", &parts));
    compile(&latex("plot board 3x4 --standalone", 0));
}

#[test]
fn a_table_holds_its_values_and_its_doubts() {
    assert!(latex("table bites 8x10", 0).contains(r"$8$ & $10$ & $2$ & $(3,8),\allowbreak (4,5)$"));
    let list = latex("table companions w^w,w,w,n 0..0", 3);
    assert!(list.contains(r"$\omega^{2}\cdot 2$ & \emph{conditional}"), "{list}");
    let grid = latex("table companions w^w,w,w,n*m 0..0", 3);
    assert!(grid.contains(r"{}^{\dagger}$ \\") && grid.contains("marks a conditional answer"));
    assert!(latex("table sides 9x9 --memory-limit 100K", 3).contains("stops here, unfinished"));
    assert_eq!(latex("table wins 99x99", 3), "");
    let typed = latex(r"table values \omega^{n},m 1..1", 0);
    assert!(typed.contains(r"\textbackslash{}omega\textasciicircum{}\{n\},m"), "{typed}");
}

#[test]
fn what_tex_cannot_hold_is_refused() {
    let refused = |line: &str| chomp(&Vec::from_iter(line.split(' '))).exits(2);
    let endless = refused("table wins 2x100000000 --format latex").tells("at most 100000 lines");
    assert_eq!(endless.stdout, "");
    refused("table companions 10^9000+n 0..0 --format latex").tells("too long for a page");
    refused("plot board 24x30x16 --format tikz --memory-limit 1M --time-limit 0.01")
        .tells("as SVG");
    refused("table bites 2x2 --standalone").tells("--format latex");
    refused("plot bites 2x2 --standalone").tells("--format tikz");
}

#[test]
fn a_name_that_ends_in_tex_chooses_latex() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("part.TeX");
    for (command, environment) in [("table", "tabular"), ("plot", "tikzpicture")] {
        chomp(&[command, "bites", "2x2", "--output", path.to_str().unwrap()]).exits(0);
        assert!(fs::read_to_string(&path).unwrap().contains(&format!("\\begin{{{environment}}}")));
    }
    let path = path.to_str().unwrap();
    chomp(&["plot", "bites", "2x2", "--format", "svg", "--output", path]).exits(2).tells(".svg");
}

#[test]
fn a_plot_can_go_without_its_title_caption_or_key() {
    for format in ["svg", "tikz"] {
        let shown = |flags: &[&str]| {
            let plot = chomp(&[&["plot", "board", "3x4", "--format", format], flags].concat());
            let plot = plot.exits(0).stdout;
            // SVG keeps its name for those who cannot see it.
            let seen = plot.lines().filter(|line| !line.starts_with("<title>"));
            let seen = String::from_iter(seen);
            ["A wins", "Proved by", "the poison"].map(|words| seen.contains(words))
        };
        assert_eq!(shown(&[]), [true, true, true]);
        assert_eq!(shown(&["--no-title"]), [false, true, true]);
        assert_eq!(shown(&["--no-caption"]), [true, false, true]);
        assert_eq!(shown(&["--bare"]), [false, false, true]);
        assert_eq!(shown(&["--bare", "--no-key"]), [false; 3]);

        let assumed = chomp(&["plot", "board", "w^3,w^3,w^3,w^2", "--bare", "--format", format]);
        assert!(assumed.exits(3).stdout.contains("not proved"));
    }
}

/// A transcript cannot hold backslashes, so this sample is checked apart.
#[test]
fn the_sample_in_the_manual_is_true() {
    assert!(include_str!("../../docs/tables.md").contains(&latex("table grundy 2x3", 0)));
}

#[test]
fn a_table_for_a_paper_names_its_assumptions_and_no_flag() {
    let list = latex("table winners 4xw^n 2..2", 3);
    assert!(list.contains("It is true if:") && !list.contains("json"), "{list}");
    assert!(latex("table winners w^n,m 1..2", 0).contains(r"\omega ^"));
    assert!(latex("table winners w^12+n,m 1..2", 0).contains("12+n,m"));
}
