//! `/api/play`: takes a game and an action, and gives the game after it.

use std::iter;

use serde::{Deserialize, Serialize};

use super::read;
use crate::budget::Budget;
use crate::game::{Basis, Game, Level, MoveError, Opponent, Player, Settings};
use crate::ordinal::{Notation, Ordinal};
use crate::position::{Board, IllegalBite, Square};
use crate::render::verdict::InFull;
use crate::report::front_end::on_page;
use crate::report::picture::{MOST_DIMENSIONS, Scene, fits_whole};
use crate::report::solution::winning_squares;
use crate::report::{BadInput, FrontEnd, GameWords, Picture};

/// How many of the latest bites are listed.
const MOST_LISTED: usize = 200;
/// The seeds that are picked for a player are below this, to be short enough to copy.
const SEEDS: u64 = 1_000_000;

/// A game, and what to do in it.
#[derive(Deserialize)]
pub struct PlayRequest {
    game: Source,
    action: Action,
    /// Whether to mark the winning bites.
    #[serde(default)]
    analyse: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Source {
    Saved(String),
    /// With no level, two people play. With no seed, the host's is used.
    New {
        position: String,
        level: Option<Level>,
        computer_first: bool,
        seed: Option<String>,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Show,
    /// Brings a square into view, without biting it.
    Aim(Vec<String>),
    Bite(Vec<String>),
    /// The computer's move.
    Reply,
    Undo,
    Redo,
    Hint,
}

/// All that the page shows of a game.
#[derive(Serialize)]
pub struct GameState {
    save: String,
    start: Board,
    start_name: String,
    position: Board,
    level: Option<Level>,
    computer: Option<Player>,
    seed: String,
    turn: Player,
    winner: Option<Player>,
    computers_turn: bool,
    can_undo: bool,
    can_redo: bool,
    history: Vec<Bite>,
    picture: Picture,
    /// The hint, the analysis, and notes on how typed text was read.
    advice: Vec<String>,
}

#[derive(Serialize)]
struct Bite {
    player: Player,
    at: String,
    leaves: String,
    guess: bool,
}

/// Answers [`Route::Play`](super::Route::Play). A new game with no seed takes one from `random`.
pub fn play(request: PlayRequest, budget: &Budget, random: u64) -> Result<GameState, BadInput> {
    let mut advice = Vec::new();
    let mut game = request.game.open(random, &mut advice)?;
    let aim = request.action.apply(&mut game, budget, &mut advice)?;
    let mut stars = Vec::new();
    if request.analyse && game.winner().is_none() {
        let analysis = game.analysis(budget);
        stars = winning_squares(&analysis);
        advice.push(words(&game).analysis(&analysis));
    }
    GameState::of(&game, aim, stars, advice)
}

fn words(game: &Game) -> GameWords<'_> {
    GameWords::new(game, Notation::Unicode).read_by(FrontEnd::Page)
}

impl Source {
    fn open(self, random: u64, notes: &mut Vec<String>) -> Result<Game, BadInput> {
        match self {
            Source::Saved(save) => Game::from_save(&save).map_err(BadInput::new),
            Source::New { position, level, computer_first, seed } => {
                let plays = if computer_first { Player::A } else { Player::B };
                let opponent =
                    level.map_or(Opponent::Person, |level| Opponent::Computer { level, plays });
                let seed = seed.map_or(Ok(random % SEEDS), read_seed)?;
                let settings = Settings { opponent, seed, ..Settings::default() };
                let board = read(&position, Board::parse, notes)?;
                Game::new(board, settings).map_err(BadInput::new)
            }
        }
    }
}

fn read_seed(text: String) -> Result<u64, BadInput> {
    text.trim().parse().map_err(|_| {
        BadInput::new("the seed is not a whole number below 2^64")
            .with_hint("write one such as `42`, or leave it empty")
    })
}

impl Action {
    /// Gives the square to preview, if there is one.
    fn apply(
        self,
        game: &mut Game,
        budget: &Budget,
        advice: &mut Vec<String>,
    ) -> Result<Option<Square>, BadInput> {
        match self {
            Action::Show => {}
            Action::Aim(typed) => {
                let at = read_square(&typed, advice)?;
                game.board().bite(&at).map_err(|why| refused(why.into(), game))?;
                return Ok(Some(at));
            }
            Action::Bite(typed) => {
                game.bite(read_square(&typed, advice)?).map_err(|why| refused(why, game))?;
            }
            Action::Reply => _ = game.computer_move(budget).map_err(|why| refused(why, game))?,
            Action::Undo => _ = game.undo(),
            Action::Redo => _ = game.redo(),
            Action::Hint => {
                let hint = game.hint(budget).map_err(|why| refused(why, game))?;
                advice.push(words(game).hint(&hint));
                return Ok(Some(hint.at));
            }
        }
        Ok(None)
    }
}

fn read_square(typed: &[String], notes: &mut Vec<String>) -> Result<Square, BadInput> {
    let typed = typed.iter().take(MOST_DIMENSIONS + 1);
    let coordinates = typed.map(|text| read(text, Ordinal::parse, notes)).collect::<Result<_, _>>();
    Square::from_coordinates(coordinates?)
        .ok_or_else(|| BadInput::new("a square has a row and a column"))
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

impl GameState {
    fn of(
        game: &Game,
        aim: Option<Square>,
        stars: Vec<Square>,
        advice: Vec<String>,
    ) -> Result<GameState, BadInput> {
        let moves = game.moves();
        let mut bites = moves.iter();
        let next = |board: &Board| board.bite(&bites.next()?.at).ok();
        let boards = iter::successors(Some(game.start().clone()), next);
        // Only the latest boards are kept, since a long game's would fill the memory.
        let first_listed = moves.len().saturating_sub(MOST_LISTED);
        let boards: Vec<Board> = boards.skip(first_listed).collect();
        let history = (first_listed..).zip(&moves[first_listed..]).zip(&boards[1..]);
        let history = history.map(|((index, made), leaves)| Bite {
            player: Player::making_move(index),
            at: on_page(&made.at.in_full()),
            leaves: on_page(&leaves.in_full()),
            guess: made.basis == Some(Basis::Guess),
        });

        // The frame holds still where it can. Otherwise it follows the game, a round behind.
        let round_ago = boards.len().saturating_sub(3);
        let still = iter::once(game.start()).chain(&boards[..round_ago]).find(|b| fits_whole(b));
        let last_round = (0..moves.len()).rev().take(2);
        let scene = Scene {
            board: game.board(),
            frame: still.unwrap_or(&boards[round_ago]),
            before: &boards[boards.len().saturating_sub(2)],
            bites: last_round.map(|n| (moves[n].at.clone(), Player::making_move(n))).collect(),
            stars,
            aim,
        };
        let picture = scene.picture().ok_or_else(|| {
            BadInput::new(format!("the page draws at most {MOST_DIMENSIONS} dimensions"))
                .with_hint("play it in a terminal, with `chomp play`")
        })?;

        let opponent = game.settings().opponent;
        Ok(GameState {
            save: game.to_save(),
            start: game.start().clone(),
            start_name: words(game).board(game.start()),
            position: game.board().clone(),
            level: match opponent {
                Opponent::Computer { level, .. } => Some(level),
                Opponent::Person => None,
            },
            computer: opponent.computer(),
            seed: game.settings().seed.to_string(),
            turn: game.turn(),
            winner: game.winner(),
            computers_turn: game.is_computers_turn(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            history: history.collect(),
            picture,
            advice,
        })
    }
}
