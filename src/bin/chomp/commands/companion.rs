use ordinal_chomp::render::draw_board;
use ordinal_chomp::{Answer, Budget, Notation, Ordinal, Position, companion, rectangle_companion};
use serde::Serialize;

use crate::certainty::{self, Certainty, caveat, grounds, shown};
use crate::error::{Error, Status};
use crate::options::{Format, Limits};
use crate::query::{Queries, Reply, read};

const GUIDE: &str = r#"A tail is the rows below the first, longest first. Exactly one first row, its companion, makes a
position that B wins. Write w or ω for omega, and COUNTxLENGTH for a block of equal rows.

Examples:
  chomp companion "w,w"
  chomp companion "5,3"
  chomp companion "w,8x8"
  chomp companion --rectangle 3"#;

/// Find the one first row with which Player B wins
#[derive(clap::Args)]
#[command(after_help = GUIDE, mut_arg("query", |query| query.value_name("TAIL").help("The rows below the first")))]
pub struct Args {
    #[command(flatten)]
    queries: Queries,
    /// Read one side of a rectangle in place of a tail, and find the other side with which B wins
    #[arg(long)]
    rectangle: bool,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    question: Question,
    companion: Option<Ordinal>,
    position: Option<Position>,
    #[serde(flatten)]
    certainty: Certainty,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Question {
    Tail(Position),
    Side(Ordinal),
}

pub fn run(args: Args) -> Result<Status, Error> {
    let (budget, notation) = (args.limits.budget(), args.format.notation);
    let answer = if args.rectangle { answer_side } else { answer_tail };
    args.queries.answer(&args.format, |text| answer(text, &budget, notation))
}

pub fn answer_tail(
    text: &str,
    budget: &Budget,
    notation: Notation,
) -> Result<Reply<Report>, Error> {
    let mut notes = Vec::new();
    let tail = read(text, Position::parse, &mut notes)?;
    if tail.row_count() == Ordinal::one() {
        let side = tail.nth_row(0).display(Notation::Ascii).to_string();
        notes.push(format!(
            "this is a tail of one row; for the rectangle that B wins, try --rectangle \"{side}\""
        ));
    }
    let answer = companion(&tail, budget);
    Ok(reply(Question::Tail(tail), &answer, notes, notation))
}

fn answer_side(text: &str, budget: &Budget, notation: Notation) -> Result<Reply<Report>, Error> {
    let mut notes = Vec::new();
    let side = read(text, Ordinal::parse, &mut notes)?;
    if side.is_zero() {
        let error =
            Error::bad_input("a rectangle has no side of 0").pointing_at(text, 0..text.len());
        return Err(error.with_hint("give a side of 1 or more, such as 2 or w"));
    }
    let answer = rectangle_companion(&side, budget);
    Ok(reply(Question::Side(side), &answer, notes, notation))
}

fn reply(
    question: Question,
    answer: &Answer<Ordinal>,
    notes: Vec<String>,
    notation: Notation,
) -> Reply<Report> {
    let companion = shown(answer).cloned();
    let (subject, position) = match &question {
        Question::Tail(tail) => (
            format!("The companion of {}", tail.display(notation)),
            companion.clone().map(|h| tail.with_first_row(h)),
        ),
        Question::Side(side) => (
            format!("Beside a side of {}, the side that makes B win", side.display(notation)),
            companion.clone().map(|other| Position::rectangle(side.clone(), other)),
        ),
    };
    let mut text = match companion.as_ref().zip(position.as_ref()) {
        None => format!("{subject} is unknown.\n"),
        Some((h, won)) => {
            let cuts = matches!(&question, Question::Tail(tail) if tail.nth_row(0) > *h);
            format!(
                "{caveat}{subject} is {}.\n{caveat}B wins {}{}.\n\n{}\n",
                h.display(notation),
                won.display(notation),
                if cuts { ", with the longer rows cut to the first" } else { "" },
                draw_board(won, &[], notation),
                caveat = caveat(answer),
            )
        }
    };
    text += &grounds(answer, notation);
    let json = Report { question, companion, position, certainty: Certainty::of(answer) };
    Reply { text, json, notes, status: certainty::status(answer) }
}
