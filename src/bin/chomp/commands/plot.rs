use std::io::{self, IsTerminal};
use std::path::PathBuf;

use ordinal_chomp::report::plots::{self, Figure, Medium, NoBoxPicture};
use ordinal_chomp::report::{Given, Question};
use ordinal_chomp::{Board, Certainty, OverBudget, Solver};

use crate::destination::{Destination, TEX_ENDINGS, check_ending, ending};
use crate::error::{Error, Status};
use crate::options::{Limits, View};
use crate::query::{Drawn, notices};
use crate::{extent, output};

const GUIDE: &str = r#"Examples:
  chomp plot board 8x10 --output board.svg
  chomp plot board "3x(w*2)" --output infinite.svg
  chomp plot board 2x3x4 --poison bottom-left --count-from 1 --output box.svg
  chomp plot board 3x4 --bare --output figure.tex
  chomp plot bites 10x12 --output bars.svg
  chomp plot bites 3x200 --output three-rows.svg
  chomp plot wins 3x300 --output wins.svg
  chomp plot wins 3x500 --third 200 --output side.svg
  chomp plot wins 2x2x4 --standalone --output box.tex"#;

const SVG_ENDINGS: [&str; 4] = ["svg", "xml", "html", "htm"];

/// Draw a board, winning bites or wins for B, as SVG or TikZ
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
    /// The winning bites across bar sizes: each bar or box drawn, or a chart if an edge is over 24
    Bites {
        /// The largest bar, or a box such as 3x3x4
        #[arg(value_name = "MxN")]
        bar: String,
        #[command(flatten)]
        common: Common,
    },
    /// The positions of three rows, or within a small box, that B wins
    Wins {
        /// The bar that holds them, or a box such as 2x2x4
        #[arg(value_name = "3xN")]
        bar: String,
        /// Chart only those whose third row has this length
        #[arg(long, value_name = "LENGTH")]
        third: Option<usize>,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For a screen
    Svg,
    /// For LaTeX
    #[value(alias = "latex", alias = "tex")]
    Tikz,
}

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
struct Common {
    /// Write the picture to this file, or to standard output for - [default: standard output]
    #[arg(long, short, value_name = "PATH", help_heading = "Output")]
    output: Option<PathBuf>,
    /// The picture's format [default: tikz if --output ends in .tex, else svg]
    #[arg(long, ignore_case = true, help_heading = "Output")]
    format: Option<Format>,
    /// Write a whole LaTeX document, and not a fragment for \input
    #[arg(long, help_heading = "Output")]
    standalone: bool,
    /// Leave out the title
    #[arg(long, help_heading = "Output")]
    no_title: bool,
    /// Leave out the caption
    #[arg(long, help_heading = "Output")]
    no_caption: bool,
    /// Short for --no-title --no-caption
    #[arg(long, help_heading = "Output")]
    bare: bool,
    /// Leave out the key to the marks
    #[arg(long, help_heading = "Output")]
    no_key: bool,
    #[command(flatten)]
    limits: Limits,
}

impl Common {
    fn medium(&self) -> Medium {
        match self.format {
            Some(Format::Tikz) => Medium::Tikz,
            None if TEX_ENDINGS.contains(&&*ending(self.output.as_deref())) => Medium::Tikz,
            Some(Format::Svg) | None => Medium::Svg,
        }
    }

    fn open(&self) -> Result<Destination, Error> {
        let is_svg = self.medium() == Medium::Svg;
        if let Some(path) = &self.output {
            let (what, fitting) = match self.format {
                None if is_svg => ("a plot", &SVG_ENDINGS),
                _ if is_svg => ("an SVG picture", &SVG_ENDINGS),
                _ => ("a TikZ picture", &TEX_ENDINGS),
            };
            let hint = "end the name in .svg, or in .tex for TikZ; other tools can convert either";
            check_ending(path, what, fitting).map_err(|error| error.with_hint(hint))?;
        }
        if self.standalone && is_svg {
            let error = Error::bad_input("--standalone is for LaTeX");
            return Err(error.with_hint("add --format tikz, or end the name in .tex"));
        }
        if is_svg && self.output.is_none() && io::stdout().is_terminal() {
            let error = Error::bad_input("a plot is an SVG file, which a terminal cannot show");
            return Err(
                error.with_hint("add --output picture.svg, or --output - to see its source")
            );
        }
        Destination::open(self.output.as_deref())
    }

    fn written(&self, mut figure: Figure) -> Result<String, Error> {
        if self.bare || self.no_title {
            figure = figure.without_title();
        }
        if self.bare || self.no_caption {
            figure = figure.without_caption();
        }
        if self.no_key {
            figure = figure.without_key();
        }
        figure.file(self.standalone).map_err(|refusal| {
            Error::bad_input(refusal).with_hint("draw a smaller one, or draw it as SVG")
        })
    }
}

pub fn run(Args { subject }: Args) -> Result<Status, Error> {
    let (Subject::Board { common, .. }
    | Subject::Bites { common, .. }
    | Subject::Wins { common, .. }) = &subject;
    let (open, medium) = (|| common.open(), common.medium());
    let budget = common.limits.budget();
    let mut status = Status::Success;
    let (mut destination, picture) = match &subject {
        Subject::Board { position, drawn, view, .. } => {
            let text = position.join(" ");
            let board = drawn.board()?.map_or(view.counting().given(&text), Given::Value);
            let (question, destination) = (Question::solve(board, [])?, open()?);
            let report = question.answer(&mut Solver::new(), &budget);
            notices(&report).iter().for_each(output::note);
            let picture = report.figure(&view.drawing(), medium).ok_or_else(|| {
                let error = Error::bad_input("this box has too many layers to draw");
                error.with_hint("give its two longest edges first, or fewer edges")
            })?;
            if report.certainty() != Certainty::Proved {
                let certainty = report.certainty().name();
                let is_said = !common.bare && !common.no_title;
                let source = if is_said { ", as the picture says" } else { "" };
                output::note(&format!("the winner is {certainty}{source}"));
            }
            status = report.status().into();
            (destination, Ok(picture))
        }
        Subject::Bites { bar, .. } => match extent::edges(bar, &extent::finite_board(bar)?)?[..] {
            [rows, columns] => (open()?, plots::bar_bites_figure(rows, columns, medium, &budget)),
            ref edges => {
                (open()?, of_box(plots::box_bites_figure(edges, medium, &budget), "bites")?)
            }
        },
        Subject::Wins { bar, third, .. } => match (extent::finite_board(bar)?, *third) {
            (Board::Box(within), None) => {
                (open()?, of_box(plots::box_wins_figure(&within, medium, &budget), "wins")?)
            }
            (board, third) => {
                let longest = three_rows(bar, &board, third)?;
                let destination = open()?;
                (
                    destination,
                    match third {
                        None => plots::three_row_figure(longest, medium, &budget),
                        Some(third) => plots::one_side_figure(longest, third, medium, &budget),
                    },
                )
            }
        },
    };
    match picture {
        Ok(figure) => {
            let written = destination.lines(&common.written(figure)?);
            status.unless_failed(written.and_then(|()| destination.finish()))
        }
        Err(stop) => Ok(extent::out_of_reach("No picture was drawn", stop)),
    }
}

/// Refuses a box that has no picture, and names the `table` that lists the same.
fn of_box(
    figure: Result<Figure, NoBoxPicture>,
    table: &str,
) -> Result<Result<Figure, OverBudget>, Error> {
    match figure {
        Ok(figure) => Ok(Ok(figure)),
        Err(NoBoxPicture::Budget(stop)) => Ok(Err(stop)),
        Err(refusal) => Err(Error::bad_input(refusal)
            .with_hint(format!("give a smaller box, or list them with `chomp table {table}`"))),
    }
}

/// The length of a bar of three rows, which has room for a `third` row of that length.
fn three_rows(text: &str, board: &Board, third: Option<usize>) -> Result<usize, Error> {
    let [3, longest] = extent::edges(text, board)?[..] else {
        let or_box = if third.is_none() { ", or a box such as 2x2x4" } else { "" };
        return Err(Error::bad_input("this plot is of three rows")
            .pointing_at(text, 0..text.len())
            .with_hint(format!("write 3xN, such as 3x100{or_box}")));
    };
    match third.filter(|&third| third > longest) {
        None => Ok(longest),
        Some(third) => {
            let message = format!("a third row of {third} does not fit within 3x{longest}");
            Err(Error::bad_input(message).with_hint("give a longer box or a shorter row"))
        }
    }
}
