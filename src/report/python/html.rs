//! Answers as HTML for a notebook. Every word passes through [`escaped`].

use crate::explain::{Block, Explanation};
use crate::ordinal::Notation;
use crate::phrase::Phrase;
use crate::report::{FrontEnd, Listing, Report};
use crate::solver::Certainty;

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn element(tag: &str, phrase: &Phrase) -> String {
    format!("<{tag}>{}</{tag}>", escaped(&phrase.display(Notation::Unicode).to_string()))
}

/// Words with a picture beside them, and more below. The classes keep MathJax off the text.
pub(super) fn framed(words: &str, picture: &str, below: &str) -> String {
    format!(
        "<div class=\"tex2jax_ignore mathjax_ignore\" style=\"overflow-wrap:anywhere\">\
         <div style=\"display:flex;flex-wrap:wrap;gap:0.5em 2em;align-items:flex-start\">\
         <div style=\"max-width:44em\">{words}</div>{picture}</div>{below}</div>"
    )
}

pub(super) fn badge(verdict: &str, certainty: Certainty) -> String {
    let colours = match certainty {
        Certainty::Proved => "background:#1b6b34;color:#fff",
        Certainty::Conditional => "background:#ffd54a;color:#222",
        Certainty::Unknown => "background:#5c5c5c;color:#fff",
    };
    format!(
        "<p><strong style=\"{colours};padding:2px 8px;border-radius:4px\">{}</strong></p>",
        escaped(verdict)
    )
}

/// Text with its lines and indents kept.
pub(super) fn lines(text: &str) -> String {
    format!("<div style=\"white-space:pre-wrap\">{}</div>", escaped(text))
}

pub(super) fn report(report: &Report) -> String {
    let headline = report.headline(FrontEnd::Python).display(Notation::Unicode).to_string();
    let mut html = format!("<p><strong>{}.</strong></p>", escaped(&headline));
    html.extend(report.consequence().map(|sentence| element("p", &sentence)));
    html + &listing(&report.bites(FrontEnd::Python)) + &listing(&report.grounds(FrontEnd::Python))
}

fn listing(listing: &Listing) -> String {
    let mut html: String = listing.opening.iter().map(|opening| element("p", opening)).collect();
    if !listing.items.is_empty() {
        let tag = if listing.is_numbered { "ol" } else { "ul" };
        let items: String = listing.items.iter().map(|item| element("li", item)).collect();
        html += &format!("<{tag}>{items}</{tag}>");
    }
    html.extend(listing.closing.iter().map(|sentence| element("p", sentence)));
    html
}

pub(super) fn explanation(explanation: &Explanation) -> String {
    let row = |tag, cells: &[Phrase]| match cells {
        [] => "<tr><td>⋮</td></tr>".into(),
        _ => format!("<tr>{}</tr>", String::from_iter(cells.iter().map(|it| element(tag, it)))),
    };
    let block = |block: &Block| match block {
        Block::Heading(title) => element("h4", title),
        Block::Paragraph(text) => element("p", text),
        Block::Table { columns, rows } => {
            let rows: String = rows.iter().map(|cells| row("td", cells)).collect();
            format!("<table><thead>{}</thead><tbody>{rows}</tbody></table>", row("th", columns))
        }
    };
    let html = |blocks: &[Block]| blocks.iter().map(block).collect::<String>();
    match explanation.blocks.split_at(explanation.parts.theorem.start) {
        (short, [Block::Heading(title), theorem @ ..]) => {
            let summary = element("summary", title);
            format!("{}<details>{summary}{}</details>", html(short), html(theorem))
        }
        _ => html(&explanation.blocks),
    }
}

#[cfg(test)]
mod tests {
    use crate::{Budget, explain_solution};

    #[test]
    fn only_the_general_theorem_is_folded() {
        let explained = explain_solution(&"3xw".parse().unwrap(), &Budget::default());
        let html = super::explanation(&explained.explanation);
        let (shown, folded) = html.split_once("<details><summary>The general theorem").unwrap();
        assert!(shown.contains("one square longer") && shown.contains("<table>"));
        assert!(folded.contains("three-row theorem") && folded.ends_with("</details>"));
    }
}
