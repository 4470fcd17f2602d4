//! `/api/play`: takes a game and an action, and gives the game after it.

use serde::Deserialize;

use super::best_play::BestPlay;
use super::legend;
use super::pointing::{Pointer, member};
use super::reading::Reading;
use super::state::{GameState, Remarks, words};
use crate::budget::Budget;
use crate::divisors::Divisors;
use crate::game::{Game, Level, MoveError, Opponent, Player, Settings};
use crate::ordinal::Ordinal;
use crate::position::{Board, IllegalBite, Square};
use crate::report::picture::MOST_DIMENSIONS;
use crate::report::solution::winning_squares;
use crate::report::{BadInput, Review};
use crate::solver::Answer;

/// The seeds that are picked for a player are below this, to be short enough to copy.
const SEEDS: u64 = 1_000_000;

/// A game, and what to do in it.
#[derive(Deserialize)]
pub struct PlayRequest {
    game: Source,
    action: Action,
    /// Whether to mark the winning bites, and to rate every bite of a small finite board.
    #[serde(default)]
    analyse: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Source {
    Saved(String),
    New(Setup),
}

/// With no level, two people play. With no seed, the host's is used.
#[derive(Deserialize)]
struct Setup {
    position: String,
    /// Whether `position` is the number of a divisor game.
    #[serde(default)]
    divisors: bool,
    level: Option<Level>,
    computer_first: bool,
    seed: Option<String>,
    /// The moves so far, by both players.
    #[serde(default)]
    bites: Vec<Vec<String>>,
}

/// A typed square is its coordinates, or in a divisor game the divisor alone.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Show,
    /// Brings a square into view, without biting it.
    Aim(Vec<String>),
    /// Aims at the square that lies under the pointer in a stretch.
    Point(Vec<Pointer>),
    Bite(Vec<String>),
    /// The computer's move.
    Reply,
    Undo,
    Redo,
    Hint,
}

/// Answers [`Route::Play`](super::Route::Play). A new game with no seed takes one from `random`.
pub fn play(request: PlayRequest, budget: &Budget, random: u64) -> Result<GameState, BadInput> {
    let mut remarks = Remarks::default();
    let mut game = match request.game {
        Source::Saved(save) => Game::from_save(&save).map_err(BadInput::new)?,
        Source::New(setup) => setup.open(random, &mut remarks.typed)?,
    };
    remarks.aim = request.action.apply(&mut game, budget, &mut remarks)?;
    if request.analyse && game.winner().is_none() {
        let analysis = game.analysis(budget);
        remarks.stars = winning_squares(&analysis);
        remarks.advice.push(words(&game).analysis(&analysis));
        let reason = match &analysis {
            Answer::Unknown(unknown) => Some(unknown.reason),
            _ => analysis.value().and_then(|solution| solution.incomplete),
        };
        remarks.advice.extend(reason.and_then(legend::cost).map(String::from));
        remarks.best_play = BestPlay::of(&game, budget);
    }
    remarks.review = Review::of(&game, budget);
    GameState::of(&game, remarks)
}

impl Setup {
    fn open(self, random: u64, typed: &mut Reading) -> Result<Game, BadInput> {
        let seed = self.seed.map_or(Ok(random % SEEDS), read_seed)?;
        // Until the bites so far are made, nobody moves for the computer.
        let settings = Settings { opponent: Opponent::Person, seed, ..Settings::default() };
        let mut game = match self.divisors {
            true => Game::of_divisors(read_divisors(&self.position, typed)?, settings.clone()),
            false => Game::new(typed.read(&self.position, Board::parse)?, settings.clone())
                .map_err(BadInput::new)?,
        };
        for (number, bite) in (1..).zip(&self.bites) {
            let at = read_square(bite, &game, &mut Reading::default())?;
            game.bite(at).map_err(|why| BadInput::new(format!("at move {number}, {why}")))?;
        }
        if let Some(level) = self.level {
            let plays = if self.computer_first { Player::A } else { Player::B };
            game.set_settings(Settings {
                opponent: Opponent::Computer { level, plays },
                ..settings
            });
        }
        Ok(game)
    }
}

fn read_seed(text: String) -> Result<u64, BadInput> {
    text.trim().parse().map_err(|_| {
        BadInput::new("the seed is not a whole number below 2^64")
            .with_hint("write one such as `42`, or leave it empty")
    })
}

fn read_number(text: &str, typed: &mut Reading) -> Result<u64, BadInput> {
    let number = typed.read(text, Ordinal::parse)?.to_natural();
    number.and_then(|number| u64::try_from(number).ok()).filter(|&it| it > 0).ok_or_else(|| {
        BadInput::new(format!("the divisor game takes whole numbers from 1 to {}", u64::MAX))
    })
}

fn read_divisors(text: &str, typed: &mut Reading) -> Result<Divisors, BadInput> {
    let divisors = Divisors::new(read_number(text, typed)?).expect("the number is not 0");
    match divisors.factors().len() {
        ..=MOST_DIMENSIONS => Ok(divisors),
        _ => Err(BadInput::new(format!(
            "the page draws numbers with at most {MOST_DIMENSIONS} different primes"
        ))
        .with_hint("play it in a terminal, with `chomp play`")),
    }
}

impl Action {
    /// Gives the square to preview, if there is one.
    fn apply(
        self,
        game: &mut Game,
        budget: &Budget,
        remarks: &mut Remarks,
    ) -> Result<Option<Square>, BadInput> {
        let aim = |at: Square, game: &Game| match game.board().bite(&at) {
            Ok(_) => Ok(Some(at)),
            Err(why) => Err(refused(why.into(), game)),
        };
        match self {
            Action::Show => {}
            Action::Aim(texts) => return aim(read_square(&texts, game, &mut remarks.typed)?, game),
            Action::Point(pointers) => return aim(pointed_at(&pointers, game.board())?, game),
            Action::Bite(texts) => {
                let at = read_square(&texts, game, &mut remarks.typed)?;
                game.bite(at).map_err(|why| refused(why, game))?;
            }
            Action::Reply => _ = game.computer_move(budget).map_err(|why| refused(why, game))?,
            Action::Undo => _ = game.undo(),
            Action::Redo => _ = game.redo(),
            Action::Hint => {
                let hint = game.hint(budget).map_err(|why| refused(why, game))?;
                remarks.advice.push(words(game).hint(&hint));
                return Ok(Some(hint.at));
            }
        }
        Ok(None)
    }
}

fn read_square(texts: &[String], game: &Game, typed: &mut Reading) -> Result<Square, BadInput> {
    if let (Some(divisors), [text]) = (game.divisors(), texts) {
        return divisors.bite_for(game.board(), read_number(text, typed)?).map_err(BadInput::new);
    }
    let texts = texts.iter().take(MOST_DIMENSIONS + 1);
    square(texts.map(|text| typed.read(text, Ordinal::parse)).collect::<Result<_, _>>()?)
}

fn square(coordinates: Vec<Ordinal>) -> Result<Square, BadInput> {
    Square::from_coordinates(coordinates)
        .ok_or_else(|| BadInput::new("a square has a row and a column"))
}

/// Where a stretch is partly eaten under the pointer, its first square stands in.
fn pointed_at(pointers: &[Pointer], board: &Board) -> Result<Square, BadInput> {
    let read = |text: &String| Reading::default().read(text, Ordinal::parse);
    let (mut first, mut pointed) = (Vec::new(), Vec::new());
    for (Pointer { from, before, parts }, side) in pointers.iter().zip(board.sides()) {
        let from = read(from)?;
        let end = before.iter().try_fold(side, |side, text| read(text).map(|it| it.min(side)))?;
        pointed.push(member(&from, &end, parts));
        first.push(from);
    }
    let pointed = square(pointed)?;
    if board.contains(&pointed) { Ok(pointed) } else { square(first) }
}

fn refused(why: MoveError, game: &Game) -> BadInput {
    let problem = BadInput::new(why);
    match why {
        MoveError::Illegal(IllegalBite::NotOnBoard) => problem.with_hint(format!(
            "the board is {}, and since squares count from 0, a row stops just short of its length",
            words(game).board(game.board())
        )),
        _ => problem,
    }
}
