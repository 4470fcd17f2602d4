//! The table of companions over a range.

use std::ops::RangeInclusive;

use ordinal_chomp::survey::companions;
use ordinal_chomp::{Answer, Notation, Ordinal, Position};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::sheet::{Column, Format, Line, Output, no_sequence};
use crate::certainty::{self, Certainty, grounds, shown};
use crate::error::{Error, Status};
use crate::options::Limits;
use crate::{output, query};

const GUIDE: &str = r#"Each tail has a budget of its own.

Examples:
  chomp table companions "w,n" 0..20
  chomp table companions "n,n" 0..100 --format bfile
  chomp table companions "w*n,w" 1..5"#;

/// The companion of a tail that depends on n, for each n in a range
#[derive(clap::Args)]
#[command(after_help = GUIDE)]
pub struct Args {
    /// The rows below the first, with n for the number that changes
    tail: String,
    /// The values of n, both ends included
    #[arg(value_name = "FROM..TO", value_parser = range)]
    range: RangeInclusive<u64>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Serialize)]
struct Record<'a> {
    n: Ordinal,
    tail: &'a Position,
    companion: Option<&'a Ordinal>,
    position: Option<Position>,
    #[serde(flatten)]
    certainty: Certainty,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let (format, notation) = (args.output.format(), args.output.notation());
    let mut family = Family::new(&args.tail)?;
    let ends = [family.tail(*args.range.start())?, family.tail(*args.range.end())?];
    let mut sheet = args.output.open()?;
    if format == Format::Bfile {
        let rows: String = args.tail.split_whitespace().collect::<Vec<_>>().join(" ");
        sheet.sequence(format_args!(
            "the companion in Chomp of the tail {}",
            output::harmless(&rows)
        ));
    } else {
        let widths = ends.map(|tail| tail.display(notation).to_string().width());
        let width = widths[0].max(widths[1]).min(40);
        sheet.columns([
            Column::up_to("n", args.range.end()),
            Column::Words("tail", width),
            Column::Words("companion", width),
            Column::Words("certainty", "conditional".len()),
            Column::Words("grounds", 0),
        ]);
    }

    let (mut status, mut unreadable) = (Status::Success, None);
    let tails =
        args.range.clone().map_while(|n| family.tail(n).map_err(|bad| unreadable = Some(bad)).ok());
    for (n, (tail, answer)) in args.range.clone().zip(companions(tails, &args.limits.budget())) {
        let companion = shown(&answer);
        status = status.and(certainty::status(&answer));
        match (format, &answer) {
            (Format::Bfile, Answer::Proved(h)) if h.value().is_finite() => {
                sheet.term(n, h.value())?
            }
            (Format::Bfile, Answer::Proved(h)) => {
                let why = format!("the companion at n = {n} is {}", h.value());
                return Err(no_sequence(&why, "use --format csv"));
            }
            (Format::Bfile, _) => {
                let why = grounds(&answer, Notation::Ascii);
                output::tell(&format!("The b-file is unfinished: n = {n} is not proved.\n{why}"));
                return Ok(status);
            }
            _ => {
                let cells = |line: &mut Line| {
                    line.cell(n).cell(tail.display(notation));
                    line.optional(companion.map(|h| h.display(notation)));
                    line.cell(answer.certainty()).cell(brief_grounds(&answer, notation));
                };
                sheet.row(cells, || Record {
                    n: n.into(),
                    tail: &tail,
                    companion,
                    position: companion.map(|h| tail.with_first_row(h.clone())),
                    certainty: Certainty::of(&answer),
                })?;
            }
        }
        // The next tail may take seconds.
        if let Err(error) = sheet.flush() {
            return status.unless_failed(Err(error));
        }
    }
    unreadable.map_or(Ok(()), Err)?;
    Ok(sheet.finish(Ok(()))?.and(status))
}

fn brief_grounds(answer: &Answer<Ordinal>, notation: Notation) -> String {
    match answer {
        Answer::Proved(proved) => proved.method().name().into(),
        Answer::Conditional(conditional) => {
            format!(
                "searched to level {}; --json lists the assumptions",
                conditional.level_searched()
            )
        }
        Answer::Unknown(unknown) => match &unknown.lower_bound {
            Some(bound) => format!("{}; at least {}", unknown.reason, bound.display(notation)),
            None => unknown.reason.to_string(),
        },
    }
}

/// A tail's text, cut at each n.
struct Family<'a> {
    pieces: Vec<&'a str>,
    has_noted: bool,
}

impl<'a> Family<'a> {
    fn new(text: &'a str) -> Result<Self, Error> {
        // The n of `nxn` or `wn` is the number, but not that of `min` or `nimsum`.
        let is_number = |at: usize| {
            let in_word = char::is_ascii_alphabetic;
            let word = text[..at].chars().rev().take_while(in_word).take(16);
            let mut word = word.chain(text[at..].chars().take_while(in_word).take(16));
            word.all(|letter| "nxXwW".contains(letter))
        };
        let (mut pieces, mut start) = (Vec::new(), 0);
        for (at, _) in text.match_indices('n').filter(|&(at, _)| is_number(at)) {
            if text[at + 1..].starts_with(|next: char| next.is_ascii_digit()) {
                let error = Error::bad_input("a digit after n can be read in more than one way");
                let hint = "write `*` for a product or `^` for a power, as in `n*2` or `n^2`";
                return Err(error.pointing_at(text, at..at + 1).with_hint(hint));
            }
            pieces.push(&text[start..at]);
            start = at + 1;
        }
        if pieces.is_empty() {
            let error = Error::bad_input("this tail has no n").pointing_at(text, 0..text.len());
            return Err(error.with_hint(r#"write n for the number that changes, as in "w,n""#));
        }
        pieces.push(&text[start..]);
        Ok(Family { pieces, has_noted: false })
    }

    /// The tail at `n`. Notes are shown for the first that has any, since the rest repeat them.
    fn tail(&mut self, n: u64) -> Result<Position, Error> {
        // Without brackets, 2n at 5 would read as 25.
        let text = self.pieces.join(&format!("({n})"));
        let mut notes = Vec::new();
        let tail = query::read(&text, Position::parse, &mut notes)?;
        if !self.has_noted {
            self.has_noted = !notes.is_empty();
            notes.iter().for_each(|note| output::note(&format!("at n = {n}: {note}")));
        }
        Ok(tail)
    }
}

fn range(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let ends = text.split_once("..=").or(text.split_once(".."));
    let ends = ends.and_then(|(from, to)| from.trim().parse().ok().zip(to.trim().parse().ok()));
    let range = ends.map(|(from, to)| from..=to).filter(|range| !range.is_empty());
    range.ok_or("write two whole numbers below 2^64, the lesser first, as in 0..20")
}
