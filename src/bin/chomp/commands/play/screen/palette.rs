//! The colours. Nothing is told by colour alone, so without them the screen says as much.

use std::env;

use ordinal_chomp::Player;
use ratatui::style::{Color, Style};

/// The colours that a terminal has. Those used are mid tones, to suit light and dark backgrounds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Palette {
    None,
    Indexed,
    True,
}

impl Palette {
    pub fn of_terminal() -> Palette {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Palette::None
        } else if env::var_os("COLORTERM")
            .is_some_and(|value| value == "truecolor" || value == "24bit")
        {
            Palette::True
        } else {
            Palette::Indexed
        }
    }

    pub fn is_colored(self) -> bool {
        self != Palette::None
    }

    fn ink(self, index: u8) -> Style {
        if self.is_colored() { Style::new().fg(Color::Indexed(index)) } else { Style::new() }
    }

    pub fn chocolate(self) -> Style {
        if self == Palette::True { Style::new().fg(Color::Rgb(138, 82, 46)) } else { self.ink(130) }
    }

    pub fn poison(self) -> Style {
        self.ink(64)
    }

    pub fn win(self) -> Style {
        self.ink(178)
    }

    pub fn player(self, player: Player) -> Style {
        self.ink(if player == Player::A { 33 } else { 168 })
    }

    pub fn warning(self) -> Style {
        self.ink(166).bold()
    }

    pub fn faint(self) -> Style {
        if self.is_colored() { self.ink(244) } else { Style::new().dim() }
    }

    /// For a sign on a tile that is painted in `tile`.
    pub fn upon(self, tile: Style) -> Style {
        match tile.fg {
            Some(paint) => Style::new().fg(Color::Indexed(231)).bg(paint).bold(),
            None => Style::new().reversed().bold(),
        }
    }
}
