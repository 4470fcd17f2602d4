//! `chomp play`: a full-screen game at a terminal, and a line game anywhere else.

mod help;
mod line;
mod next_game;
mod opening;
mod question;
mod save_file;
mod screen;
mod words;

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ordinal_chomp::{Divisors, Game, Level, Notation, Opponent, Player, Position, Settings};

use crate::error::{Error, Status};
use crate::options::{Limits, View};
use crate::output::{self, Notice};
use crate::query::{Drawn, read};
use words::Words;

const GUIDE: &str = r#"A bite eats one square, and all that lie as far or further from the poison in both directions.
Whoever is left with the poison loses. Rows and columns are counted from 0, at the poison,
unless --count-from 1 is given.

The full-screen game lists its keys. The line game reads one ROW COLUMN a line, or one of
undo, redo, hint, analyse, board, new, swap, help and quit. In a box, a move is one coordinate
for each edge, such as 0 1 1. In either game, ? shows the help.

☠ is the poison, and ★ a bite that is proved to win. On the full screen, ? on a square marks a
suggestion that is not proved to win.

Examples:
  chomp play --level easy
  chomp play 2xw
  chomp play "w*2,w,w" --computer-first
  chomp play 2x2x2
  chomp play --divisors 720
  chomp play --load chomp-game.json"#;

/// Play against the computer or a friend, on a finite or an infinite board
#[derive(clap::Args)]
#[command(after_help = GUIDE, mut_arg("time_limit", |limit| limit.help("How long Hard, a hint or an analysis may think")))]
#[command(mut_arg("drawn", |drawn| drawn.help("Play on a finite position drawn in this file, a line to a row").conflicts_with_all(["position", "divisors", "load"])))]
pub struct Args {
    /// The board, such as 5x8, "5,3,3", 2xw or 2x2x2 [default: 4x7]
    position: Vec<String>,
    #[command(flatten)]
    drawn: Drawn,
    /// Play the divisor game on N: name divisors in turn, but no multiple of one already named
    #[arg(long, value_name = "N", conflicts_with = "position", allow_negative_numbers = true)]
    #[arg(value_parser = divisors)]
    divisors: Option<Divisors>,
    /// How well the computer plays [default: hard]
    #[arg(long, ignore_case = true)]
    level: Option<LevelName>,
    /// Play against another person at this keyboard
    #[arg(long, conflicts_with_all = ["level", "computer_first"])]
    two_players: bool,
    /// Let the computer make the first move
    #[arg(long)]
    computer_first: bool,
    /// Fix the computer's random choices, so that the game can be repeated
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start a new game, though there is a saved one
    #[arg(long, help_heading = "Saving")]
    new: bool,
    /// Save to this file and resume from it; a piped game is saved only with this flag
    #[arg(long, help_heading = "Saving", value_name = "PATH")]
    save: Option<PathBuf>,
    /// Open a saved game, such as one downloaded from the page, and leave its file as it is
    #[arg(long, help_heading = "Saving", value_name = "PATH")]
    #[arg(conflicts_with_all = ["position", "divisors"])]
    load: Option<PathBuf>,
    #[command(flatten)]
    view: View,
    /// Play the line game, even at a terminal
    #[arg(long, help_heading = "Display")]
    plain: bool,
    /// Play the line game in words alone, for a screen reader or a script
    #[arg(long, help_heading = "Display")]
    no_board: bool,
    /// How the line game writes ordinals and draws the board
    #[arg(long, help_heading = "Display", default_value = "unicode")]
    #[arg(value_parser = PossibleValuesParser::new(["unicode", "ascii"]).map(notation))]
    notation: Notation,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, ValueEnum)]
enum LevelName {
    /// Takes the smaller of two random bites
    Easy,
    /// Looks three bites ahead for each player
    Medium,
    /// Plays a winning bite whenever the solver finds one
    Hard,
}

fn notation(name: String) -> Notation {
    if name == "ascii" { Notation::Ascii } else { Notation::Unicode }
}

fn divisors(text: &str) -> Result<Divisors, String> {
    let divisors = text.parse().ok().and_then(Divisors::new);
    divisors.ok_or_else(|| format!("write a whole number from 1 to {}, such as 720", u64::MAX))
}

impl Args {
    /// Whether the arguments name a game, `fresh`, that is not the `saved` one.
    fn name_another(&self, fresh: &Game, saved: &Game) -> bool {
        let same_start = fresh.start() == saved.start() && fresh.divisors() == saved.divisors();
        match &self.load {
            Some(_) => !same_start || fresh.moves() != saved.moves(),
            None if self.drawn.is_given() => !same_start,
            None => !same_start && (!self.position.is_empty() || self.divisors.is_some()),
        }
    }

    fn new_game(&self, notes: &mut Vec<Notice>) -> Result<Game, Error> {
        if let Some(path) = &self.load {
            let mut game = save_file::load(path)?;
            game.set_settings(self.applied_to(game.settings().clone()));
            return Ok(game);
        }
        let mut settings = Settings::default();
        settings.seed = random_seed();
        let settings = self.applied_to(settings);
        if let Some(divisors) = &self.divisors {
            return Ok(Game::of_divisors(divisors.clone(), settings));
        }
        if self.drawn.is_standard_input() {
            let error =
                Error::bad_input("standard input is for the moves, and cannot hold the board");
            return Err(error.with_hint("give --drawn the name of a file"));
        }
        let start = match (self.drawn.board()?, &self.position[..]) {
            (Some(drawn), _) => drawn,
            (None, []) => Position::rectangle(4u32.into(), 7u32.into()).into(),
            (None, words) => {
                read(&words.join(" "), |text| self.view.counting().parse_board(text), notes)?
            }
        };
        Game::new(start, settings).map_err(Error::bad_input)
    }

    /// `settings`, but for those that a flag changes.
    fn applied_to(&self, mut settings: Settings) -> Settings {
        if self.two_players {
            settings.opponent = Opponent::Person;
        } else if self.level.is_some() || self.computer_first {
            let level = match (self.level, settings.opponent) {
                (Some(LevelName::Easy), _) => Level::Easy,
                (Some(LevelName::Medium), _) => Level::Medium,
                (None, Opponent::Computer { level, .. }) => level,
                (Some(LevelName::Hard), _) | (None, Opponent::Person) => Level::Hard,
            };
            let plays = self.computer_first.then_some(Player::A).or(settings.opponent.computer());
            settings.opponent = Opponent::Computer { level, plays: plays.unwrap_or(Player::B) };
        }
        settings.poison = self.view.poison.unwrap_or(settings.poison);
        settings.seed = self.seed.unwrap_or(settings.seed);
        settings
    }

    fn wants_the_screen(&self) -> bool {
        let capable = env::var_os("TERM").is_none_or(|term| term != "dumb");
        let at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        capable && at_terminal && !self.plain && !self.no_board
    }
}

/// Short enough to copy from the screen.
fn random_seed() -> u64 {
    fastrand::u64(..1_000_000)
}

pub fn run(args: Args) -> Result<Status, Error> {
    let mut input = io::stdin().lock();
    let can_ask = input.is_terminal();
    let (mut notes, counting) = (Vec::new(), args.view.counting());
    let fresh = args.new_game(&mut notes)?;
    notes.iter().for_each(output::note);
    let person = can_ask.then_some(&mut input);
    let Some((mut game, mut file)) = opening::open(&args, fresh, person)? else {
        return Ok(Status::Success);
    };
    // A saved game may be infinite.
    let allowed = counting.check(game.start().is_finite(), 0..0);
    allowed.map_err(|why| Error::bad_input(why.message()).with_hint(why.hint()))?;
    let mut budget = args.limits.silent_budget();
    if args.limits.time_limit.is_none() {
        budget = budget.with_step_limit(Game::PROMPT_STEPS);
    }
    let mut played = None;
    if screen::can_show(&game) && args.wants_the_screen() {
        game = screen::play(game, file.as_mut(), budget.clone(), counting, notes)?;
        // A board that the screen cannot show may have been chosen there, for the line game.
        if screen::can_show(&game) {
            let result = Words::new(&game, Notation::Unicode).result();
            played = Some(result.map_or(Ok(()), |result| output::print(&result)));
        }
    }
    let played = played.unwrap_or_else(|| {
        let style =
            line::Style { notation: args.notation, counting, draws: !args.no_board, asks: can_ask };
        line::play(&mut game, file.as_mut(), &budget, style, &mut input)
    });
    file.map_or(Ok(()), |file| file.close(&game, args.save.is_some()))?;
    Status::Success.unless_failed(played)
}
