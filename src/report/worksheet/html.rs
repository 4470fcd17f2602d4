//! A handout as one page of HTML to print, which needs no script and no other file.

use super::handout::{Handout, Item, NAME_AND_DATE, Paper, Part, Style, fitted};
use crate::ordinal::Notation;
use crate::phrase::{Phrase, TIE, tied};
use crate::render::plot::figure::Figure;

/// A formula of no more characters than this does not break across lines.
const SHORT_FORMULA: usize = 24;

const CSS: &str = "\
body { font: 11pt/1.35 Georgia, 'Times New Roman', serif; font-variant-numeric: lining-nums;
  color: #000; background: #fff; max-width: 175mm; margin: 2em auto; padding: 0 1em;
  overflow-wrap: anywhere; }
h1 { font-size: 18pt; margin: 0 0 .5em; }
h2 { font-size: 14pt; margin: 1em 0 .3em; }
p { margin: 0 0 .4em; }
h2, body > p { break-after: avoid; break-inside: avoid; }
sup { line-height: 0; }
.note { font-size: 10pt; }
.name { display: flex; gap: .4em; margin: 1.6em 0 1em; }
.name i { flex: 1; border-bottom: 1px solid #000; }
.name i:first-of-type { flex: 2.5; margin-right: 1em; }
.question { display: flex; margin: .9em 0; break-inside: avoid; }
.number { flex: 0 0 2.4em; }
.body { flex: 1; min-width: 0; }
.beside { display: flex; gap: 4%; align-items: flex-start; }
.beside > div { flex: 1; min-width: 0; }
.beside > figure { flex: none; }
figure { margin: 0; }
svg { display: block; max-width: 100%; max-height: 95mm; width: auto; height: auto; }
.line { height: 22pt; border-bottom: 1px solid #aaa; }
@media print { body { max-width: none; margin: 0; padding: 0; } }
";

pub(super) fn document(handout: &Handout, style: &Style) -> String {
    let (title, paper) =
        (escaped(&handout.title), if style.paper == Paper::A4 { "A4" } else { "letter" });
    let mut html = format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n@page {{ size: {paper}; margin: 20mm; }}\n{CSS}</style>\n\
         </head>\n<body>\n<h1>{title}</h1>\n"
    );
    if handout.is_to_fill_in {
        let [name, date] = NAME_AND_DATE;
        html += &format!("<div class=\"name\">{name}<i></i>{date}<i></i></div>\n");
    }
    html.extend(handout.parts.iter().map(|part| match part {
        Part::Heading(title) => format!("<h2>{}</h2>\n", escaped(title)),
        Part::Text(words) => format!("<p>{}</p>\n", escaped(words)),
        Part::Note(words) => format!("<p class=\"note\">{}</p>\n", phrase(words)),
        Part::Item(item) => question(item, style),
    }));
    html + "</body>\n</html>\n"
}

fn question(item: &Item, style: &Style) -> String {
    let wording = item.wording.iter().map(|words| match item.verdict {
        Some(_) => format!("<em>{}</em>", escaped(words)),
        None => escaped(words),
    });
    let verdict = item.verdict.iter().map(|it| format!("<strong>{}</strong>", phrase(it)));
    let paragraphs = wording.chain(verdict).chain(item.paragraphs.iter().map(phrase));
    let words: String = paragraphs.map(|paragraph| format!("<p>{paragraph}</p>\n")).collect();
    let lines = "<div class=\"line\"></div>".repeat(style.lines.into());
    let body = match (item.picture.as_ref().map(Figure::tight_svg), item.share_of_picture()) {
        (Some(svg), Some(share)) => format!(
            "<div class=\"body beside\"><div>\n{words}{lines}</div>\n\
             <figure style=\"width: {share}%\">{svg}</figure></div>"
        ),
        (Some(svg), None) => {
            format!("<div class=\"body\">\n{words}<figure>{svg}</figure>{lines}</div>")
        }
        (None, _) => format!("<div class=\"body\">\n{words}{lines}</div>"),
    };
    format!(
        "<section class=\"question\"><b class=\"number\">{}.</b>\n{body}</section>\n",
        item.number
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A phrase with its exponents raised.
fn phrase(phrase: &Phrase) -> String {
    let loosened = |word: &str| match word.chars().count() > SHORT_FORMULA {
        true => word.replace(TIE, " "),
        false => word.into(),
    };
    let text = tied(&fitted(phrase), Notation::Unicode);
    let text = escaped(&String::from_iter(text.split_inclusive(' ').map(loosened)));
    // What closes each open bracket: one that follows a caret holds an exponent.
    let (mut html, mut closers) = (String::new(), Vec::new());
    let mut symbols = text.chars().peekable();
    while let Some(symbol) = symbols.next() {
        match symbol {
            '^' if symbols.next_if_eq(&'(').is_some() => {
                html += "<sup>";
                closers.push("</sup>");
            }
            '^' => {
                html += "<sup>";
                html.extend(std::iter::from_fn(|| symbols.next_if(|next| next.is_alphanumeric())));
                html += "</sup>";
            }
            '(' => {
                html.push('(');
                closers.push(")");
            }
            ')' => html += closers.pop().unwrap_or(")"),
            _ => html.push(symbol),
        }
    }
    html.extend(closers.into_iter().filter(|&closer| closer != ")"));
    html
}
