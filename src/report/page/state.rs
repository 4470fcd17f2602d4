//! A game as the page shows it.

use std::iter;

use serde::Serialize;

use super::best_play::BestPlay;
use super::legend;
use super::reading::{OtherReading, Reading};
use crate::divisors::Divisors;
use crate::game::{Basis, Game, Level, Opponent, Player};
use crate::ordinal::{Notation, Ordinal};
use crate::position::{Board, Square};
use crate::render::verdict::{InFull, board_name};
use crate::report::front_end::on_page;
use crate::report::picture::{MOST_DIMENSIONS, Scene, fits_whole};
use crate::report::{BadInput, FrontEnd, GameWords, Picture, Review};

/// How many of the latest bites are listed.
const MOST_LISTED: usize = 200;

/// All that the page shows of a game.
#[derive(Serialize)]
pub struct GameState {
    save: String,
    start: Board,
    start_name: String,
    /// What to type for the same start: a board, or the number of a divisor game.
    start_text: String,
    /// In a divisor game, the prime of each axis, or 1 for an axis that has none.
    primes: Option<Vec<String>>,
    position: Board,
    level: Option<Level>,
    computer: Option<Player>,
    seed: String,
    turn: Player,
    winner: Option<Player>,
    computers_turn: bool,
    can_undo: bool,
    can_redo: bool,
    /// Every move so far.
    moves: Vec<Square>,
    /// The latest of them, in words.
    history: Vec<Bite>,
    /// How to read the positions in the history.
    legend: Option<String>,
    picture: Picture,
    /// Notes on how typed text was read, the hint and the analysis.
    advice: Vec<String>,
    other_readings: Vec<OtherReading>,
    /// Why the person lost to the computer.
    lesson: Option<String>,
    /// Whether that is because the computer wins from the start.
    lost_from_start: bool,
    /// With the analysis of a small finite board.
    best_play: Option<BestPlay>,
}

#[derive(Serialize)]
struct Bite {
    player: Player,
    at: String,
    leaves: String,
    guess: bool,
}

/// What a request adds to the game itself.
#[derive(Default)]
pub(super) struct Remarks {
    pub typed: Reading,
    pub advice: Vec<String>,
    pub aim: Option<Square>,
    pub stars: Vec<Square>,
    pub review: Option<Review>,
    pub best_play: Option<BestPlay>,
}

pub(super) fn words(game: &Game) -> GameWords<'_> {
    GameWords::new(game, Notation::Unicode).read_by(FrontEnd::Page)
}

impl GameState {
    pub(super) fn of(game: &Game, remarks: Remarks) -> Result<GameState, BadInput> {
        let Remarks { typed, advice, aim, stars, review, best_play } = remarks;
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
            at: words(game).square(&made.at),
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
            start_name: words(game).start(),
            start_text: match game.divisors() {
                Some(divisors) => divisors.number().to_string(),
                None => board_name(game.start()).display(Notation::Ascii).to_string(),
            },
            primes: game.divisors().map(primes),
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
            moves: moves.iter().map(|made| made.at.clone()).collect(),
            history: history.collect(),
            legend: legend::notation(boards[1..].iter().rev()),
            picture,
            advice: [typed.notes, advice].concat(),
            other_readings: typed.other_readings,
            lesson: review.as_ref().map(|review| words(game).review(review)),
            lost_from_start: matches!(review, Some(Review::LostFromTheStart { .. })),
            best_play,
        })
    }
}

fn primes(divisors: &Divisors) -> Vec<String> {
    let dimension = divisors.board().dimension();
    let first_step = |axis| Square::along(dimension, [(axis, Ordinal::one())]);
    let prime = |axis| divisors.divisor_at(&first_step(axis)).unwrap_or(1).to_string();
    (0..dimension).map(prime).collect()
}
