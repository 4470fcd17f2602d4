//! The full-screen game.

mod app;
mod board;
mod grid;
mod input;
mod palette;
mod remarks;
mod terminal;
#[cfg(test)]
mod tests;
mod thinking;
mod view;

use std::time::Duration;

use ordinal_chomp::report::Counting;
use ordinal_chomp::{Board, Budget, Game};
use ratatui::crossterm::event;

use super::save_file::SaveFile;
use crate::error::Error;
use crate::interrupt;
use crate::output::Notice;
use app::{App, Exit};
use palette::Palette;
use terminal::Screen;
use view::Renderer;

/// How often a thought is looked in on.
const TICK: Duration = Duration::from_millis(40);

/// Boxes and divisors are for the line game.
pub fn can_show(game: &Game) -> bool {
    matches!(game.start(), Board::Plane(_)) && game.divisors().is_none()
}

/// Plays until the player quits, or starts a game that the screen cannot show. `notes` are
/// on how its board was read.
pub fn play(
    game: Game,
    file: Option<&mut SaveFile>,
    budget: Budget,
    counting: Counting,
    notes: Vec<Notice>,
) -> Result<Game, Error> {
    let mut renderer = Renderer::new(Palette::of_terminal());
    let mut app = App::new(game, file, budget);
    (app.counting, app.notes) = (counting, notes);
    let mut screen = Screen::enter()?;
    while app.exit.is_none() && !interrupt::is_requested() {
        screen.draw(|frame| renderer.draw(frame, &app))?;
        while !event::poll(TICK)? && !app.collect_thought() && !interrupt::is_requested() {}
        // Drawing after each of a burst of mouse events would lag behind the pointer.
        while app.exit.is_none() && event::poll(Duration::ZERO)? {
            app.handle(&event::read()?, &renderer.targets);
        }
        app.collect_thought();
    }
    if app.exit == Some(Exit::Interrupt) {
        screen.interrupt();
    }
    Ok(app.game)
}
