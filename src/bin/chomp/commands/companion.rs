use ordinal_chomp::render::draw_board;
use ordinal_chomp::{
    Answer, Board, Budget, Notation, Ordinal, Position, companion, explain_companion,
    explain_rectangle, explain_why_not, rectangle_companion, why_not,
};
use serde::Serialize;

use crate::certainty::{self, Certainty, caveat, grounds, shown};
use crate::certificate::CertificateFile;
use crate::error::{Error, Status};
use crate::explanation::{Reasoned, Reasons};
use crate::options::{Format, Limits};
use crate::output;
use crate::query::{Queries, Reply, read};

const GUIDE: &str = r#"A tail is the rows below the first, longest first. Exactly one first row, its companion, makes a
position that B wins. Write w or ω for omega, and COUNTxLENGTH for a block of equal rows.

Examples:
  chomp companion "w,w"
  chomp companion "5,3" --explain
  chomp companion "w,w" --why "w+1"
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
    /// Show the induction or the theorem behind the answer
    #[arg(long)]
    explain: bool,
    /// Show the bite by which A wins if the first row is this ordinal
    #[arg(long, value_name = "ORDINAL", conflicts_with = "rectangle")]
    why: Option<String>,
    #[command(flatten)]
    certificate: CertificateFile,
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

impl Report {
    /// The position that B wins, and then the tail uncut, which shows a side that closes.
    fn boards(&self) -> Vec<Board> {
        let uncut = match &self.question {
            Question::Tail(tail) => Some(tail.with_first_row(tail.nth_row(0))),
            Question::Side(_) => None,
        };
        self.position.iter().cloned().chain(uncut).map(Board::from).collect()
    }
}

pub fn run(args: Args) -> Result<Status, Error> {
    let (budget, notation) = (args.limits.budget(), args.format.notation);
    let mut notes = Vec::new();
    let why = args.why.as_deref().map(|text| read(text, Ordinal::parse, &mut notes)).transpose()?;
    notes.iter().for_each(|note| output::note(note));
    args.queries.answer(&args.format, |text| {
        let reply = if args.rectangle {
            answer_side(text, args.explain, &budget, notation)?
        } else {
            answer_tail(text, args.explain, why.as_ref(), &budget, notation)?
        };
        let boards = reply.json.answer.boards();
        Ok(args.certificate.write(reply, &boards, &budget))
    })
}

pub fn answer_tail(
    text: &str,
    explain: bool,
    why: Option<&Ordinal>,
    budget: &Budget,
    notation: Notation,
) -> Result<Reply<Reasoned<Report>>, Error> {
    let mut notes = Vec::new();
    let tail = read(text, Position::parse, &mut notes)?;
    if tail.row_count() == Ordinal::one() {
        let side = tail.nth_row(0).display(Notation::Ascii).to_string();
        notes.push(format!(
            "this is a tail of one row; for the rectangle that B wins, try --rectangle \"{side}\""
        ));
    }
    let (answer, reasons) = match why {
        Some(first_row) => {
            let ask = if explain { explain_why_not } else { why_not };
            Reasons::why_not(first_row.clone(), ask(&tail, first_row, budget))
        }
        None => {
            Reasons::ask(explain, || companion(&tail, budget), || explain_companion(&tail, budget))
        }
    };
    Ok(reply(Question::Tail(tail), &answer, notes, notation).with_reasons(reasons, notation))
}

fn answer_side(
    text: &str,
    explain: bool,
    budget: &Budget,
    notation: Notation,
) -> Result<Reply<Reasoned<Report>>, Error> {
    let mut notes = Vec::new();
    let side = read(text, Ordinal::parse, &mut notes)?;
    if side.is_zero() {
        let error =
            Error::bad_input("a rectangle has no side of 0").pointing_at(text, 0..text.len());
        return Err(error.with_hint("give a side of 1 or more, such as 2 or w"));
    }
    let plain = || rectangle_companion(&side, budget);
    let (answer, reasons) = Reasons::ask(explain, plain, || explain_rectangle(&side, budget));
    Ok(reply(Question::Side(side), &answer, notes, notation).with_reasons(reasons, notation))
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
