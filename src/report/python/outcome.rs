//! Any answer that Python can hold, whether just found or taken from a pickle.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::refusal::no_certificate;
use super::{board_svg, html, stored};
use crate::budget::Budget;
use crate::ordinal::Notation;
use crate::position::{Board, Square};
use crate::render::Drawing;
use crate::report::tables::CountRecord;
use crate::report::{BadInput, FrontEnd, Report, Value, shortened};
use crate::solver::Certainty;
use crate::verify::{Certificate, NoCertificate, Verification};

const LONGEST_SUMMARY: usize = 200;
const NOTATIONS: [Notation; 3] = [Notation::Unicode, Notation::Ascii, Notation::Latex];

/// An answer of any kind. Nothing is worded until it is asked for.
pub struct Outcome {
    /// The field of the JSON that holds the value.
    field: Cow<'static, str>,
    certainty: Certainty,
    body: Body,
}

enum Body {
    Report(Box<Report>),
    Verification(Box<Verification>),
    Count(CountRecord),
    Stored(Box<Stored>),
}

/// An answer as it was given, since only the prover can make a proof. The value and its certainty
/// stand once, in the JSON.
#[derive(Serialize, Deserialize)]
struct Stored {
    field: String,
    json: String,
    summary: String,
    /// In each of [`NOTATIONS`].
    text: [String; 3],
    html: String,
    explanation: Option<[String; 3]>,
    explanation_html: String,
}

/// The parts of the JSON that are drawn.
#[derive(Deserialize)]
struct Drawn {
    position: Board,
    #[serde(default)]
    winning_bites: Vec<Star>,
}

#[derive(Deserialize)]
struct Star {
    at: Square,
}

fn written(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("an answer holds only strings, lists and records")
}

fn pick(texts: &[String; 3], notation: Notation) -> String {
    notation.pick(&texts[0], &texts[1], &texts[2]).clone()
}

impl Outcome {
    /// The answer to a question. Its JSON has the value under `field`.
    pub fn of_report(report: Report, field: &'static str) -> Outcome {
        let certainty = report.certainty();
        Outcome { field: field.into(), certainty, body: Body::Report(report.into()) }
    }

    /// What came of holding a claim against the rules.
    pub fn of_verification(verification: Verification) -> Outcome {
        let certainty = match verification.holds() {
            None => Certainty::Unknown,
            Some(_) if verification.assumptions().is_empty() => Certainty::Proved,
            Some(_) => Certainty::Conditional,
        };
        Outcome { field: "holds".into(), certainty, body: Body::Verification(verification.into()) }
    }

    /// A count of the positions that B wins.
    pub fn of_count(count: CountRecord) -> Outcome {
        let certainty = if count.b_wins.is_ok() { Certainty::Proved } else { Certainty::Unknown };
        Outcome { field: "b_wins".into(), certainty, body: Body::Count(count) }
    }

    /// The field of the JSON that holds the value.
    pub fn field(&self) -> &str {
        &self.field
    }

    /// How far the value can be trusted.
    pub fn certainty(&self) -> Certainty {
        self.certainty
    }

    /// The value, where it can be had without the JSON.
    pub fn value_at_hand(&self) -> Option<Value> {
        if let Body::Report(report) = &self.body { report.value() } else { None }
    }

    /// What the command line prints with `--json`.
    pub fn json(&self) -> String {
        match &self.body {
            Body::Report(report) => written(report),
            Body::Verification(verification) => written(verification),
            Body::Count(count) => written(count),
            Body::Stored(stored) => stored.json.clone(),
        }
    }

    /// One short line of ASCII that starts with how sure the answer is.
    pub fn summary(&self) -> String {
        let (verdict, claim) = match &self.body {
            Body::Stored(stored) => return stored.summary.clone(),
            Body::Report(report) => {
                let headline = report.headline(FrontEnd::Python);
                (self.verdict(), headline.display(Notation::Ascii).to_string())
            }
            _ => (self.verdict(), self.text(Notation::Ascii).lines().take(1).collect()),
        };
        let claim = claim.trim_start_matches("Conditional: ").trim_start_matches("Claim: ");
        format!("{verdict}: {}", shortened(claim.trim_end_matches('.'), LONGEST_SUMMARY))
    }

    /// A sample is no proof, so a verification says what was done.
    fn verdict(&self) -> &'static str {
        match (&self.body, self.certainty) {
            (Body::Verification(check), Certainty::Conditional) => match check.holds() {
                Some(true) => "Conditional, and holds on a sample",
                _ => "Conditional, and refuted",
            },
            (Body::Verification(check), _) => match check.holds() {
                Some(true) if check.is_exhaustive() => "Holds in every line of play",
                Some(true) => "Holds on a sample",
                Some(false) => "Refuted",
                None => "Unknown",
            },
            (_, Certainty::Proved) => "Proved",
            (_, Certainty::Conditional) => "Conditional",
            (_, Certainty::Unknown) => "Unknown",
        }
    }

    /// All of the answer, as the command line prints it for people.
    pub fn text(&self, notation: Notation) -> String {
        let text = match &self.body {
            Body::Report(report) => report.text(FrontEnd::Python, &Drawing::new(notation)),
            Body::Verification(verification) => verification.display(notation).to_string(),
            Body::Count(count) => {
                let advice = count.b_wins.as_ref().err();
                let advice = advice.and_then(|&stop| FrontEnd::Python.advice(stop.into()));
                format!("{} {}", count.text(notation), advice.unwrap_or_default().display(notation))
            }
            Body::Stored(stored) => pick(&stored.text, notation),
        };
        text.trim_end().into()
    }

    /// The explanation, if one was asked for.
    pub fn explanation(&self, notation: Notation) -> Option<String> {
        match &self.body {
            Body::Report(report) => Some(report.explanation()?.display(notation).to_string()),
            Body::Stored(stored) => Some(pick(stored.explanation.as_ref()?, notation)),
            Body::Verification(_) | Body::Count(_) => None,
        }
    }

    /// The proof that the answer's side is open.
    ///
    /// # Errors
    ///
    /// If there is none, or the answer is a stored one.
    pub fn certificate(&self, budget: &Budget) -> Result<Certificate, BadInput> {
        match &self.body {
            Body::Report(report) => report
                .certificate(FrontEnd::Python, budget)
                .map_err(|cause| no_certificate(cause.display(Notation::Unicode))),
            Body::Stored(_) => Err(no_certificate("the answer comes from a pickle or a copy")
                .with_hint("ask the question again")),
            _ => Err(no_certificate(NoCertificate::NoSide)),
        }
    }

    /// The answer with its certainty, grounds, picture and explanation, for a notebook.
    pub fn html(&self) -> String {
        let picture = serde_json::from_str(&self.json()).ok().and_then(|drawn: Drawn| {
            let stars: Vec<_> = drawn.winning_bites.into_iter().map(|star| star.at).collect();
            board_svg(&drawn.position, &stars)
        });
        let [words, explanation] = self.words_in_html();
        html::framed(&words, &picture.unwrap_or_default(), &explanation)
    }

    fn words_in_html(&self) -> [String; 2] {
        let badge = html::badge(self.verdict(), self.certainty);
        match &self.body {
            Body::Stored(stored) => [stored.html.clone(), stored.explanation_html.clone()],
            Body::Report(report) => [
                badge
                    + &html::report(report)
                    + &String::from_iter(
                        report.table_of_bites(FrontEnd::Python).as_ref().map(html::explanation),
                    ),
                report.explanation().map(html::explanation).unwrap_or_default(),
            ],
            _ => [badge + &html::lines(&self.text(Notation::Unicode)), String::new()],
        }
    }

    /// The text of its pickle.
    pub fn to_stored(&self) -> String {
        let [html, explanation_html] = self.words_in_html();
        let [unicode, ascii, latex] = NOTATIONS.map(|notation| self.explanation(notation));
        written(&Stored {
            field: self.field.to_string(),
            json: self.json(),
            summary: self.summary(),
            text: NOTATIONS.map(|notation| self.text(notation)),
            html,
            explanation: unicode.zip(ascii).zip(latex).map(|((u, a), l)| [u, a, l]),
            explanation_html,
        })
    }

    /// The answer that [`Outcome::to_stored`] wrote.
    ///
    /// # Errors
    ///
    /// If its certainty has no known name, does not fit its value, or the value is not in normal form.
    pub fn from_stored(text: &str) -> Result<Outcome, BadInput> {
        use serde_json::Value::{Bool, Null, String};

        let kept: Stored = serde_json::from_str(text).map_err(|_| stored::damaged())?;
        let json: serde_json::Value =
            serde_json::from_str(&kept.json).map_err(|_| stored::damaged())?;
        let is_known = match (&*kept.field, json.get(&kept.field)) {
            (_, Some(Null)) => false,
            ("holds", Some(Bool(_))) => true,
            ("winner", Some(String(winner))) if winner == "A" || winner == "B" => true,
            ("companion" | "grundy" | "b_wins" | "length", Some(String(value))) => {
                stored::ordinal(value).map(|_| true)?
            }
            _ => return Err(stored::damaged()),
        };
        let certainty = match (json["certainty"].as_str(), is_known) {
            (Some("proved"), true) => Certainty::Proved,
            (Some("conditional"), true) => Certainty::Conditional,
            (Some("unknown"), false) => Certainty::Unknown,
            _ => return Err(stored::damaged()),
        };
        Ok(Outcome { field: kept.field.clone().into(), certainty, body: Body::Stored(kept.into()) })
    }
}
