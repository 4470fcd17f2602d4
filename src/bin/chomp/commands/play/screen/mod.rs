//! The full-screen game.

mod app;
mod board;
mod grid;
mod input;
mod palette;
mod terminal;
#[cfg(test)]
mod tests;
mod thinking;
mod view;

use std::time::Duration;

use ordinal_chomp::{Budget, Game};
use ratatui::crossterm::event;

use super::save_file::SaveFile;
use crate::error::Error;
use crate::interrupt;
use app::{App, Exit};
use palette::Palette;
use terminal::Screen;
use view::View;

/// How often a thought is looked in on.
const TICK: Duration = Duration::from_millis(40);

/// Plays a game in the plane until the player quits.
pub fn play(game: Game, file: Option<&mut SaveFile>, budget: Budget) -> Result<Game, Error> {
    let mut view = View::new(Palette::of_terminal());
    let mut app = App::new(game, file, budget);
    let mut screen = Screen::enter()?;
    while app.exit.is_none() && !interrupt::is_requested() {
        screen.draw(|frame| view.draw(frame, &app))?;
        while !event::poll(TICK)? && !app.collect_thought() && !interrupt::is_requested() {}
        // Drawing after each of a burst of mouse events would lag behind the pointer.
        while app.exit.is_none() && event::poll(Duration::ZERO)? {
            app.handle(&event::read()?, &view.targets);
        }
        app.collect_thought();
    }
    if app.exit == Some(Exit::Interrupt) {
        screen.interrupt();
    }
    Ok(app.game)
}
