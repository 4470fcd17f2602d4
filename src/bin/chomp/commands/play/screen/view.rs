//! The screen around the board: the title, the moves so far, what is going on, and the keys.

use ordinal_chomp::report::shortened;
use ordinal_chomp::{Basis, Opponent, Player};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Clear, Padding, Paragraph, Wrap};

use super::super::save_file::is_unfinished;
use super::app::{Action, App, Mode};
use super::board;
use super::grid::Cell;
use super::input::Target;
use super::palette::Palette;
use super::remarks::{doubt, preview, remark};
use crate::output::harmless;

const LEAST_WIDTH: u16 = 24;
const LEAST_HEIGHT: u16 = 9;
/// The list of moves needs a screen this wide.
const WIDE: u16 = 110;

const HELP: &str = "\
A bite eats one square and everything beyond it, away from the poison ☠.
Whoever is left with the poison loses.

arrows, mouse  aim; Shift, Home, End, PgUp and PgDn go further
Enter, click   bite, or open a gap to see more of it
0-9, w, t      type ROW COLUMN, such as 1 w*2+3, or a column alone
u, r           undo, redo
h, a           hint; analysis, which marks the winning bites
l              level: Easy, Medium, Hard or two players
f              flip the board, top to bottom
n              new game, with a choice of board and of who starts
?, q           this help; quit

[ ] is your aim, and ▒ what the bite would eat.
× is what the last bite ate, and · what went before it.
★ is proved to win, and ? is a suggestion that is not.
▊▌▍▎▏ stands for infinitely many squares, and ⋯ for finitely many.
Every game ends all the same, since ordinals cannot fall for ever.

Easy takes the smaller of two random bites, Medium looks three bites
ahead, and Hard asks the solver.";

pub struct Renderer {
    palette: Palette,
    /// The first row and column on screen.
    scroll: Cell,
    /// What can be clicked.
    pub targets: Vec<(Rect, Target)>,
}

impl Renderer {
    pub fn new(palette: Palette) -> Renderer {
        Renderer { palette, scroll: (0, 0), targets: Vec::new() }
    }

    pub fn draw(&mut self, frame: &mut Frame, app: &App) {
        let area = frame.area();
        self.targets.clear();
        if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
            return frame.render_widget(wrapped("Enlarge the window, or press q to quit."), area);
        }
        let status_height = if area.height >= 20 { 4 } else { 3 };
        let [title, middle, status, keys] =
            area.inner(Margin::new(1, 0)).layout(&Layout::vertical([
                Constraint::Length(1),
                Constraint::Fill(1),
                Constraint::Length(status_height),
                Constraint::Length(1),
            ]));
        let list_width = if area.width >= WIDE { 28 } else { 0 };
        let [table, list] = middle
            .layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(list_width)]));

        frame.render_widget(self.title(app), title);
        self.targets = board::draw(app, self.palette, &mut self.scroll, table, frame.buffer_mut());
        self.moves(frame, app, list.inner(Margin::new(0, 1)));
        self.status(frame, app, status);
        self.buttons(frame, app, keys);
        if app.mode == Mode::Help {
            let page = area.centered(Constraint::Length(78), Constraint::Length(23));
            let edge = Block::bordered().border_type(BorderType::Rounded).title(" How to play ");
            frame.render_widget(Clear, page);
            frame.render_widget(wrapped(HELP).block(edge.padding(Padding::horizontal(2))), page);
        }
    }

    fn title(&self, app: &App) -> Line<'static> {
        let (words, settings) = (app.words(), app.game.settings());
        let seed = settings.opponent.computer().map(|_| format!("   seed {}", settings.seed));
        Line::from(vec![
            Span::styled("Chomp", self.palette.chocolate().bold()),
            format!(" on {}", shortened(words.start(), 24)).bold(),
            format!("   {}", words.sides()).into(),
            Span::styled(seed.unwrap_or_default(), self.palette.faint()),
        ])
    }

    fn moves(&self, frame: &mut Frame, app: &App, area: Rect) {
        let moves = app.game.moves();
        let hidden = moves.len().saturating_sub(usize::from(area.height.saturating_sub(1)));
        let lines = moves.iter().enumerate().skip(hidden).map(|(index, made)| {
            let player = Player::making_move(index);
            let guess = if made.basis == Some(Basis::Guess) { " guess" } else { "" };
            let [row, column] = [made.at.row(), made.at.column()].map(|at| app.counting.number(at));
            let at = format!("{row}, {column}");
            Line::from(vec![
                Span::styled(format!("{:>3} ", index + 1), self.palette.faint()),
                Span::styled(format!("{player} "), self.palette.player(player).bold()),
                shortened(&at, 20 - guess.len()).into(),
                Span::styled(guess, self.palette.faint()),
            ])
        });
        let heading = Line::styled("Moves: row, column", self.palette.faint());
        let edge = Block::new().borders(Borders::LEFT).border_style(self.palette.faint());
        let list = Paragraph::new([heading].into_iter().chain(lines).collect::<Vec<_>>());
        frame.render_widget(list.block(edge.padding(Padding::left(1))), area);
    }

    /// The last move, what to do now, and a remark, which gets the lines that are left.
    fn status(&self, frame: &mut Frame, app: &App, area: Rect) {
        let [last, now, rest] = area.layout(&Layout::vertical([1, 1, area.height - 2]));
        let room = usize::from(area.width);
        let mover = self.palette.player(app.game.turn());
        let last_move = clipped(&app.words().last_move().unwrap_or_default(), room);
        let last_mover = self.palette.player(app.game.turn().other());
        frame.render_widget(Line::styled(last_move, last_mover), last);

        let line = match (&app.mode, app.words().result()) {
            (Mode::Restarting, _) if is_unfinished(&app.game) => {
                Line::styled("Give up this game for a new one?", self.palette.warning())
            }
            (Mode::Restarting, _) => Line::from("Start a new game?").bold(),
            (Mode::NamingBoard(text), _) => entry(frame, now, "New board: ", Style::new(), text),
            (_, Some(result)) => Line::styled(result, last_mover.bold()),
            (Mode::Typing(text), _) => entry(frame, now, "Bite at: ", mover, text),
            _ if app.game.is_computers_turn() => Line::styled("The computer is thinking…", mover),
            _ => {
                let whose = app.words().whose_move() + ". ";
                let preview = clipped(&preview(app), room.saturating_sub(whose.len()));
                Line::from(vec![Span::styled(whose, mover.bold()), preview.into()])
            }
        };
        frame.render_widget(line, now);

        let (remark, style) = match app.complaint.clone().or_else(|| doubt(app)) {
            Some(complaint) => (complaint, self.palette.warning()),
            None => (remark(app), Style::new()),
        };
        let remark = clipped(&harmless(&remark), room * usize::from(rest.height));
        frame.render_widget(wrapped(&remark).style(style), rest);
    }

    fn buttons(&mut self, frame: &mut Frame, app: &App, area: Rect) {
        let mut buttons = buttons(app);
        let width = |(key, name, _): &Button| (key.chars().count() + name.len() + 3) as u16;
        // Help and quit come last, and stay.
        while buttons.len() > 2 && buttons.iter().map(width).sum::<u16>() > area.width + 2 {
            buttons.remove(buttons.len() - 3);
        }
        let mut x = area.x;
        for button @ (key, name, action) in buttons {
            let place = Rect::new(x, area.y, width(&button) - 2, 1).intersection(area);
            let name = Span::styled(format!(" {name}"), self.palette.faint());
            frame.render_widget(Line::from(vec![key.bold(), name]), place);
            self.targets.push((place, Target::Button(action)));
            x += width(&button);
        }
    }
}

/// What is being typed at `place`, with the cursor after it.
fn entry(
    frame: &mut Frame,
    place: Rect,
    label: &'static str,
    style: Style,
    text: &str,
) -> Line<'static> {
    let room = usize::from(place.width);
    let text = shortened(harmless(text), room - label.len() - 1);
    let line = Line::from(vec![Span::styled(label, style.bold()), text.into()]);
    frame.set_cursor_position((place.x + (line.width().min(room) as u16), place.y));
    line
}

/// As much of `text` as fits.
fn clipped(text: &str, room: usize) -> String {
    match text.chars().nth(room) {
        None => text.into(),
        Some(_) => text.chars().take(room.saturating_sub(1)).chain(['…']).collect(),
    }
}

fn wrapped(text: &str) -> Paragraph<'_> {
    Paragraph::new(text).wrap(Wrap { trim: false })
}

/// A key, its name and its action.
type Button = (&'static str, &'static str, Action);

/// The most useful first.
fn buttons(app: &App) -> Vec<Button> {
    let (help, quit) = (("?", "help", Action::Help), ("q", "quit", Action::Quit));
    let (undo, new) = (("u", "undo", Action::Undo), ("n", "new", Action::OfferRestart));
    let level = ("l", "level", Action::NextOpponent);
    let board = ("b", "another board", Action::NameBoard);
    let restart = |key, name, swap_sides| (key, name, Action::Restart { swap_sides });
    match (&app.mode, app.game.settings().opponent) {
        (Mode::Help, _) => vec![("Esc", "back", Action::Cancel)],
        (Mode::Typing(_), _) => {
            vec![("Enter", "bite", Action::Choose), ("Esc", "cancel", Action::Cancel)]
        }
        (Mode::NamingBoard(_), _) => {
            vec![("Enter", "start", Action::Choose), ("Esc", "cancel", Action::Cancel)]
        }
        (Mode::Restarting, Opponent::Person) => {
            vec![board, restart("y", "yes", false), ("n", "no", Action::Cancel)]
        }
        (Mode::Restarting, Opponent::Computer { plays, .. }) => {
            let swapped = match plays {
                Player::A => "yes, and you start",
                Player::B => "yes, and the computer starts",
            };
            vec![
                board,
                restart("s", swapped, true),
                restart("y", "yes", false),
                ("n", "no", Action::Cancel),
            ]
        }
        (Mode::Picking, Opponent::Computer { .. }) if app.game.winner().is_some() => {
            vec![new, restart("s", "swap who starts", true), undo, level, help, quit]
        }
        (Mode::Picking, _) if app.game.winner().is_some() => vec![new, undo, level, help, quit],
        (Mode::Picking, _) => vec![
            ("Enter", "bite", Action::Choose),
            undo,
            ("h", "hint", Action::Hint),
            ("a", "analyse", Action::Analyse),
            ("t", "type", Action::Type),
            new,
            level,
            ("r", "redo", Action::Redo),
            ("f", "flip", Action::Flip),
            help,
            quit,
        ],
    }
}
