//! The game that follows another in the same run.

use ordinal_chomp::report::Counting;
use ordinal_chomp::{Divisors, Game, Opponent, Parsed, Settings};

use super::words::sentence;

/// A new seed gives a new game, and this one keeps a whole run repeatable from its first.
fn next_settings(game: &Game) -> Settings {
    let mut settings = game.settings().clone();
    settings.seed = settings.seed.wrapping_add(1);
    settings
}

/// A new game on the same board.
pub fn again(game: &Game, swap_sides: bool) -> Game {
    let mut settings = next_settings(game);
    if swap_sides && let Opponent::Computer { plays, .. } = &mut settings.opponent {
        *plays = plays.other();
    }
    game.rematch(settings)
}

/// A new game on the board in `text`, or why there is none. After a divisor game, a number is the
/// next one to divide.
pub fn on_board(game: &Game, text: &str, counting: Counting) -> Result<Parsed<Game>, String> {
    let settings = next_settings(game);
    if let Some(divisors) = game.divisors().and_then(|_| Divisors::new(text.parse().ok()?)) {
        return Ok(Parsed { value: Game::of_divisors(divisors, settings), notes: Vec::new() });
    }
    let Parsed { value, notes } = counting.parse_board(text).map_err(sentence)?;
    Ok(Parsed { value: Game::new(value, settings).map_err(sentence)?, notes })
}
