//! The colours. Nothing is told by colour alone, so without them the screen says as much.

use ordinal_chomp::Player;
use ratatui::style::{Color, Style};

/// Mid tones from the 256 that nearly all terminals have, to suit light and dark backgrounds.
#[derive(Clone, Copy)]
pub struct Palette {
    pub colored: bool,
}

impl Palette {
    fn ink(self, index: u8) -> Style {
        if self.colored { Style::new().fg(Color::Indexed(index)) } else { Style::new() }
    }

    pub fn chocolate(self) -> Style {
        self.ink(130)
    }

    pub fn poison(self) -> Style {
        self.ink(64)
    }

    pub fn win(self) -> Style {
        self.ink(178)
    }

    pub fn player(self, player: Player) -> Style {
        self.ink(if player == Player::A { 33 } else { 167 })
    }

    pub fn warning(self) -> Style {
        self.ink(166).bold()
    }

    pub fn faint(self) -> Style {
        if self.colored { self.ink(244) } else { Style::new().dim() }
    }

    /// For a sign on a tile that is painted in `tile`.
    pub fn upon(self, tile: Style) -> Style {
        match tile.fg {
            Some(paint) => Style::new().fg(Color::Indexed(231)).bg(paint).bold(),
            None => Style::new().reversed().bold(),
        }
    }
}
