//! Keys and the mouse.

use ordinal_chomp::Corner;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

use super::app::{Action, App, Exit, LONGEST_ENTRY, Mode};
use super::grid::Cell;

/// How many cells Page Up, Page Down and a shifted arrow go.
const LEAP: isize = 10;

/// What lies under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell(Cell),
    Button(Action),
}

impl App<'_> {
    /// `targets` are those of the screen as it was last drawn.
    pub fn handle(&mut self, event: &Event, targets: &[(Rect, Target)]) {
        match event {
            Event::Key(key) if !key.is_release() => {
                self.complaint = None;
                self.press(*key);
            }
            Event::Mouse(mouse) => self.point(*mouse, targets),
            _ => {}
        }
    }

    fn press(&mut self, key: KeyEvent) {
        // AltGr, which types `^` on some keyboards, comes as Control with Alt.
        if key.modifiers == KeyModifiers::CONTROL {
            match key.code {
                KeyCode::Char('c') => self.exit = Some(Exit::Interrupt),
                KeyCode::Char('d') => self.perform(Action::Quit),
                KeyCode::Char('h') => self.press(KeyCode::Backspace.into()),
                KeyCode::Char('j') => self.press(KeyCode::Enter.into()),
                _ => {}
            }
            return;
        }
        match (&self.mode, key.code) {
            (Mode::Typing(text), _) => self.edit(text.clone(), key.code, Mode::Typing),
            (Mode::NamingBoard(text), _) => self.edit(text.clone(), key.code, Mode::NamingBoard),
            (Mode::Restarting, KeyCode::Char('b' | 'B')) => self.perform(Action::NameBoard),
            (Mode::Restarting, KeyCode::Char(digit @ '1'..='9')) => {
                self.set_mode(Mode::NamingBoard(digit.into()));
            }
            (Mode::Picking, _) => self.pick(key),
            (Mode::Restarting, KeyCode::Char('y' | 'Y')) => {
                self.perform(Action::Restart { swap_sides: false });
            }
            (Mode::Restarting, KeyCode::Char('s' | 'S')) => {
                self.perform(Action::Restart { swap_sides: true });
            }
            (Mode::Restarting, KeyCode::Enter) if self.game.winner().is_some() => {
                self.perform(Action::Restart { swap_sides: false });
            }
            (Mode::Restarting | Mode::Help, _) => self.perform(Action::Cancel),
        }
    }

    fn edit(&mut self, mut text: String, key: KeyCode, mode: fn(String) -> Mode) {
        match key {
            KeyCode::Enter => return self.perform(Action::Choose),
            KeyCode::Esc => return self.perform(Action::Cancel),
            KeyCode::Backspace if text.pop().is_none() => return self.perform(Action::Cancel),
            KeyCode::Char(c) if text.len() <= LONGEST_ENTRY => text.push(c),
            _ => {}
        }
        self.set_mode(mode(text));
    }

    fn pick(&mut self, key: KeyEvent) {
        let stride = if key.modifiers.contains(KeyModifiers::SHIFT) { LEAP } else { 1 };
        let action = match key.code {
            KeyCode::Up => return self.walk(-stride, 0),
            KeyCode::Down => return self.walk(stride, 0),
            KeyCode::Left => return self.walk(0, -stride),
            KeyCode::Right => return self.walk(0, stride),
            KeyCode::PageUp => return self.walk(-LEAP, 0),
            KeyCode::PageDown => return self.walk(LEAP, 0),
            KeyCode::Home => return self.walk(0, isize::MIN),
            KeyCode::End => return self.walk(0, isize::MAX),
            KeyCode::Enter | KeyCode::Char(' ') => Action::Choose,
            KeyCode::Char(c @ ('0'..='9' | 'w' | 'W' | 'ω' | 'o' | '(' | '\\')) => {
                if self.awaits_a_bite() {
                    self.set_mode(Mode::Typing(c.into()));
                }
                return;
            }
            KeyCode::Char(c) => match c.to_ascii_lowercase() {
                't' | ':' => Action::Type,
                'u' => Action::Undo,
                'r' => Action::Redo,
                'h' => Action::Hint,
                'a' => Action::Analyse,
                'l' => Action::NextOpponent,
                'f' => Action::Flip,
                'n' => Action::OfferRestart,
                's' if self.game.winner().is_some() => Action::Restart { swap_sides: true },
                '?' => Action::Help,
                'q' => Action::Quit,
                _ => return,
            },
            KeyCode::F(1) => Action::Help,
            _ => return,
        };
        self.perform(action);
    }

    /// Moves the cursor so far down the screen and to the right, without leaving the chocolate.
    fn walk(&mut self, down: isize, right: isize) {
        let outward = if self.game.settings().poison == Corner::TopLeft { down } else { -down };
        let (row, column) = self.cursor;
        let goal = (row.saturating_add_signed(outward), column.saturating_add_signed(right));
        self.cursor = self.grid.nearest_left(goal);
    }

    fn point(&mut self, mouse: MouseEvent, targets: &[(Rect, Target)]) {
        let pointer = Position::new(mouse.column, mouse.row);
        let target = targets.iter().find(|(area, _)| area.contains(pointer)).map(|&(_, it)| it);
        let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        if is_click {
            self.complaint = None;
        }
        match (mouse.kind, target) {
            (_, Some(Target::Button(action))) if is_click => self.perform(action),
            _ if self.mode != Mode::Picking && is_click => self.perform(Action::Cancel),
            _ if self.mode != Mode::Picking => {}
            (MouseEventKind::ScrollUp, _) => self.walk(-1, 0),
            (MouseEventKind::ScrollDown, _) => self.walk(1, 0),
            (MouseEventKind::ScrollLeft, _) => self.walk(0, -1),
            (MouseEventKind::ScrollRight, _) => self.walk(0, 1),
            (MouseEventKind::Up(_), _) => {}
            // The grid may have changed since it was drawn.
            (_, Some(Target::Cell(cell))) if self.grid.nearest_left(cell) == cell => {
                // Where the terminal reports no hovering, the first click is the preview.
                if is_click && self.cursor == cell {
                    self.perform(Action::Choose);
                } else {
                    self.cursor = cell;
                }
            }
            _ => {}
        }
    }
}
