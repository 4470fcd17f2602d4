//! A game as a notebook or a prompt shows it.

use super::refusal::no_such_choice;
use super::{board_svg, html};
use crate::game::{Basis, Game, Level, MoveError, Opponent, Player};
use crate::ordinal::Notation;
use crate::position::Square;
use crate::report::{BadInput, FrontEnd, GameWords, draw_game, sentence, shortened};

/// The computer, at this level and as this player. With no player, a second person.
pub fn opponent(level: &str, computer: Option<&str>) -> Result<Opponent, BadInput> {
    let level = match &*level.to_ascii_lowercase() {
        "easy" => Level::Easy,
        "medium" => Level::Medium,
        "hard" => Level::Hard,
        _ => return Err(no_such_choice("level", &["easy", "medium", "hard"])),
    };
    match computer {
        None => Ok(Opponent::Person),
        Some("A" | "a") => Ok(Opponent::Computer { level, plays: Player::A }),
        Some("B" | "b") => Ok(Opponent::Computer { level, plays: Player::B }),
        Some(_) => Err(no_such_choice("computer", &["A", "B"])),
    }
}

/// The name that a saved game has for a basis.
pub fn basis_name(basis: Basis) -> &'static str {
    match basis {
        Basis::Winning => "winning",
        Basis::Losing => "losing",
        Basis::Guess => "guess",
    }
}

fn words(game: &Game) -> GameWords<'_> {
    GameWords::new(game, Notation::Unicode).read_by(FrontEnd::Python)
}

/// Why the bite at `at` was not made.
pub fn refused_bite(game: &Game, at: &Square, error: MoveError) -> BadInput {
    BadInput::new(shortened(words(game).refusal(at, error), 300))
}

/// The last move, and whose move it is or who has won.
fn state(game: &Game) -> String {
    let words = words(game);
    let next = words.result().unwrap_or_else(|| sentence(words.whose_move()));
    Vec::from_iter(words.last_move().into_iter().chain([next])).join("\n")
}

/// What is left, and how the game stands.
pub fn game_text(game: &Game) -> String {
    let board = draw_game(game, &[], Notation::Unicode);
    board.unwrap_or_else(|| format!("{}\n", game.board())) + &state(game)
}

/// The same for a notebook.
pub fn game_html(game: &Game) -> String {
    match board_svg(game.board(), &[]).filter(|_| game.divisors().is_none()) {
        Some(picture) => html::framed("", "", &(picture + &html::lines(&state(game)))),
        None => html::framed(&html::lines(&game_text(game)), "", ""),
    }
}
