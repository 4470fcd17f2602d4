use std::io::{self, IsTerminal};
use std::path::PathBuf;

use ordinal_chomp::render::plot;
use ordinal_chomp::report::{Given, Question};
use ordinal_chomp::{Certainty, Solver};

use crate::destination::{Destination, check_ending};
use crate::error::{Error, Status};
use crate::options::{Limits, View};
use crate::query::{Drawn, notices};
use crate::{extent, output};

const GUIDE: &str = r#"Examples:
  chomp plot board 8x10 --output board.svg
  chomp plot board "3x(w*2)" --output infinite.svg
  chomp plot board 2x3x4 --poison bottom-left --count-from 1 --output box.svg
  chomp plot bites 10x12 --output bars.svg
  chomp plot bites 3x200 --output three-rows.svg
  chomp plot wins 3x300 --output wins.svg
  chomp plot wins 3x500 --third 200 --output side.svg"#;

/// Draw a labelled SVG picture of a board, of winning bites or of wins for B
#[derive(clap::Args)]
#[command(after_help = GUIDE)]
pub struct Args {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// A position or a box, finite or not, with its winning bites
    Board {
        /// The rows, or a box; several arguments are joined with spaces
        #[arg(required_unless_present = "drawn", conflicts_with = "drawn")]
        position: Vec<String>,
        #[command(flatten)]
        drawn: Drawn,
        #[command(flatten)]
        view: View,
        #[command(flatten)]
        common: Common,
    },
    /// The winning bites across bar sizes: each bar drawn, or a chart if a side is over 24
    Bites {
        /// The largest bar
        #[arg(value_name = "MxN")]
        bar: String,
        #[command(flatten)]
        common: Common,
    },
    /// The positions of three rows that B wins
    Wins {
        /// The box that holds them
        #[arg(value_name = "3xN")]
        bar: String,
        /// Chart only those whose third row has this length
        #[arg(long, value_name = "LENGTH")]
        third: Option<usize>,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
struct Common {
    /// Write the SVG to this file, or to standard output for - [default: standard output]
    #[arg(long, short, value_name = "PATH", help_heading = "Output")]
    output: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(Args { subject }: Args) -> Result<Status, Error> {
    let (Subject::Board { common, .. }
    | Subject::Bites { common, .. }
    | Subject::Wins { common, .. }) = &subject;
    let open = || open(common);
    let budget = common.limits.budget();
    let mut status = Status::Success;
    let (mut destination, picture) = match &subject {
        Subject::Board { position, drawn, view, .. } => {
            let text = position.join(" ");
            let board = drawn.board()?.map_or(view.counting().given(&text), Given::Value);
            let (question, destination) = (Question::solve(board, [])?, open()?);
            let report = question.answer(&mut Solver::new(), &budget);
            notices(&report).iter().for_each(output::note);
            let picture = report.plot(&view.drawing()).ok_or_else(|| {
                let error = Error::bad_input("this box has too many layers to draw");
                error.with_hint("give its two longest sides first, or fewer sides")
            })?;
            if report.certainty() != Certainty::Proved {
                let certainty = report.certainty().name();
                output::note(&format!("the winner is {certainty}, as the picture says"));
            }
            status = report.status().into();
            (destination, Ok(picture))
        }
        Subject::Bites { bar, .. } => {
            let (rows, columns) = extent::bar(bar)?;
            (open()?, plot::bar_bites(rows, columns, &budget))
        }
        Subject::Wins { bar, third, .. } => match (three_rows(bar)?, *third) {
            (longest, None) => (open()?, plot::three_row_wins(longest, &budget)),
            (longest, Some(third)) if third <= longest => {
                (open()?, plot::one_side(longest, third, &budget))
            }
            (longest, Some(third)) => {
                let message = format!("a third row of {third} does not fit within 3x{longest}");
                return Err(
                    Error::bad_input(message).with_hint("give a longer box or a shorter row")
                );
            }
        },
    };
    match picture {
        Ok(svg) => {
            let written = svg.lines().try_for_each(|line| destination.line(line));
            status.unless_failed(written.and_then(|()| destination.finish()))
        }
        Err(stop) => Ok(extent::out_of_reach("No picture was drawn", stop)),
    }
}

fn open(Common { output, .. }: &Common) -> Result<Destination, Error> {
    if let Some(path) = output {
        check_ending(path, "a plot", &["svg", "xml", "html", "htm"]).map_err(|error| {
            error.with_hint("end the name in .svg, and convert it with a tool for pictures")
        })?;
    }
    if output.is_none() && io::stdout().is_terminal() {
        let error = Error::bad_input("a plot is an SVG file, which a terminal cannot show");
        return Err(error.with_hint("add --output picture.svg, or --output - to see its source"));
    }
    Destination::open(output.as_deref())
}

fn three_rows(text: &str) -> Result<usize, Error> {
    match extent::bar(text)? {
        (3, longest) => Ok(longest),
        _ => Err(Error::bad_input("this plot is of three rows")
            .pointing_at(text, 0..text.len())
            .with_hint("write 3xN, such as 3x100")),
    }
}
