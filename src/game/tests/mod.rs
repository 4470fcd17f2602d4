mod levels;
mod saves;
mod seeds;
mod turns;

use super::*;

fn against(level: Level, plays: Player, start: &str, seed: u64) -> Game {
    let opponent = Opponent::Computer { level, plays };
    Game::new(start.parse().unwrap(), Settings { opponent, seed, ..Settings::default() }).unwrap()
}

fn square(text: &str) -> Square {
    text.parse().unwrap()
}

fn reply(game: &mut Game) -> Move {
    game.computer_move(&Game::prompt_budget()).unwrap()
}
