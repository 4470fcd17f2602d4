//! A handout as a whole document for `pdflatex`.

use super::handout::{Handout, Item, NAME_AND_DATE, Paper, Part, Style, fitted};
use super::tex_text::escaped;
use crate::phrase::Phrase;
use crate::render::latex;

/// Up to this many headings and paragraphs stay on the page of the question that follows them.
const KEPT_WITH_QUESTION: usize = 3;
/// A formula whose source is no longer than this does not break at its commas.
const SHORT_FORMULA: usize = 40;

const PREAMBLE: &str = r"\usepackage[T1]{fontenc}
\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
\usepackage{amsmath,tikz}
\setlength{\parindent}{0pt}
\setlength{\parskip}{6pt}
\raggedbottom
\interlinepenalty=10000
% A line to write on.
\newcommand{\answerline}{\par\nointerlineskip
  \vbox to 22pt{\vfill\hbox to\linewidth{\color{black!35}\hrulefill}}}
% A column of this width, with its first line level with those beside it.
\newenvironment{column}[1]
  {\begin{minipage}[t]{#1}\raggedright\setlength{\parskip}{3pt}}{\end{minipage}}
% A question is one box, so no page ends within it. Its picture takes under half a page.
\newenvironment{question}[1]
  {\par\medskip\makebox[2.4em][l]{\bfseries#1.}%
   \begin{column}{\dimexpr\linewidth-2.5em}\setlength{\textheight}{.5\textheight}}
  {\end{column}\par\medskip}
";

pub(super) fn document(handout: &Handout, style: &Style) -> String {
    let paper = if style.paper == Paper::A4 { "a4paper" } else { "letterpaper" };
    let mut text = format!(
        "\\documentclass[11pt]{{article}}\n\\usepackage[{paper},margin=2cm]{{geometry}}\n{PREAMBLE}\
         \\begin{{document}}\n\\raggedright\n{{\\LARGE\\bfseries\\boldmath {}\\par}}\n",
        escaped(&handout.title)
    );
    if handout.is_to_fill_in {
        let [name, date] = NAME_AND_DATE;
        text += &format!(
            "\\bigskip\n\\makebox[.66\\linewidth]{{{name}\\ \\hrulefill}}\\hfill\n\
             \\makebox[.3\\linewidth]{{{date}\\ \\hrulefill}}\\par\\smallskip\n"
        );
    }
    for (index, part) in handout.parts.iter().enumerate() {
        text += &match part {
            Part::Heading(title) => {
                format!("\n\\bigskip{{\\Large\\bfseries\\boldmath {}\\par}}", escaped(title))
            }
            Part::Text(words) => format!("\n{}\\par", escaped(words)),
            Part::Note(words) => format!("\n{{\\small {}\\par}}", phrase(words)),
            Part::Item(item) => question(item, style),
        };
        let is_item = |part: &Part| matches!(part, Part::Item(_));
        let leads = handout.parts[index + 1..].iter().take(KEPT_WITH_QUESTION).any(is_item);
        text += if leads && !is_item(part) { "\\nopagebreak\n" } else { "\n" };
    }
    text + "\\end{document}\n"
}

fn question(item: &Item, style: &Style) -> String {
    let shape = if item.verdict.is_some() { r"\itshape " } else { "" };
    let wording = item.wording.iter().map(|words| format!("{{{shape}{}}}", escaped(words)));
    let verdict = item.verdict.iter().map(|it| format!("{{\\bfseries\\boldmath {}}}", phrase(it)));
    let paragraphs = wording.chain(verdict).chain(item.paragraphs.iter().map(phrase));
    let words: String = paragraphs.map(|paragraph| paragraph + "\\par\n").collect();
    let lines = "\\answerline".repeat(style.lines.into());
    let picture = item.picture.as_ref().and_then(|figure| figure.tikz().ok());
    let body = match (picture, item.share_of_picture()) {
        (Some(picture), Some(share)) => format!(
            "\\begin{{column}}{{.{}\\linewidth}}\n{words}{lines}\n\\end{{column}}\\hfill\n\
             \\begin{{column}}{{.{share}\\linewidth}}\\vspace{{-8pt}}\n{picture}\\end{{column}}",
            96 - share
        ),
        (Some(picture), None) => format!("{words}\\medskip\n{picture}{lines}"),
        (None, _) => words + &lines,
    };
    format!("\n\\begin{{question}}{{{}}}%\n{body}\n\\end{{question}}", item.number)
}

/// A phrase for text mode, whose long formulas are free to break.
pub(super) fn phrase(phrase: &Phrase) -> String {
    let whole_if_short = |part: &str| {
        let whole = part.replace(r"\allowbreak", "");
        if whole.len() <= SHORT_FORMULA { whole } else { part.into() }
    };
    Vec::from_iter(latex::in_full(&fitted(phrase)).split('$').map(whole_if_short)).join("$")
}
