use ordinal_chomp::{Opponent, Settings};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::Color;

use super::*;

const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

/// A game on a screen that is drawn again after every event.
struct Seat<'a> {
    app: App<'a>,
    renderer: Renderer,
    terminal: Terminal<TestBackend>,
}

fn game(start: &str, opponent: Opponent) -> Game {
    let mut settings = Settings::default();
    settings.opponent = opponent;
    Game::new(start.parse().unwrap(), settings).unwrap()
}

impl<'a> Seat<'a> {
    fn new(game: Game, file: Option<&'a mut SaveFile>) -> Self {
        let app = App::new(game, file, Budget::default().with_step_limit(20_000_000));
        let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let mut seat = Seat { app, renderer: Renderer::new(Palette::None), terminal };
        seat.draw();
        seat
    }

    fn against_hard(start: &str) -> Self {
        Seat::new(game(start, Opponent::default()), None)
    }

    fn for_two(start: &str) -> Self {
        Seat::new(game(start, Opponent::Person), None)
    }

    fn draw(&mut self) -> &mut Self {
        self.terminal.draw(|frame| self.renderer.draw(frame, &self.app)).unwrap();
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self.draw()
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(&event, &self.renderer.targets);
        self.draw()
    }

    fn press(&mut self, key: KeyCode) -> &mut Self {
        self.send(Event::Key(key.into()))
    }

    fn type_in(&mut self, text: &str) -> &mut Self {
        let key = |c| if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) };
        text.chars().fold(self, |seat, c| seat.press(key(c)))
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Lets the solver finish.
    fn wait(&mut self) -> &mut Self {
        while let Some(thought) = self.app.thought.take() {
            self.app.take_up(thought.conclusion());
        }
        self.draw()
    }

    fn buffer(&self) -> &Buffer {
        self.terminal.backend().buffer()
    }

    fn text(&self) -> String {
        let lines = self.buffer().content.chunks(self.buffer().area.width.into());
        let line = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        };
        lines.map(line).collect()
    }

    /// The column and line at which `text` is first shown.
    #[track_caller]
    fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.text();
        let place = |(y, line): (u16, &str)| Some((line[..line.find(text)?].chars().count(), y));
        let Some((x, y)) = (0..).zip(screen.lines()).find_map(place) else {
            panic!("no {text:?} in\n{screen}")
        };
        (x as u16, y)
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    fn left(&self) -> String {
        self.app.game.board().to_string()
    }
}

#[test]
fn the_bite_is_previewed_without_colour() {
    let mut seat = Seat::for_two("3x4");
    seat.resize(30, 14).press(KeyCode::Up).press(KeyCode::Left);
    let board = ["0   1   2   3", "0 █☠█ ███ ███ ███", "1 ███ ███ [▒] ▒▒▒", "2 ███ ███ ▒▒▒ ▒▒▒"];
    assert!(board.map(|line| seat.find(line).1).is_sorted());
    let is_plain = |cell: &ratatui::buffer::Cell| [cell.fg, cell.bg] == [Color::Reset; 2];
    assert!(seat.buffer().content.iter().all(is_plain));
    seat.renderer = Renderer::new(Palette::Indexed);
    assert!(!seat.draw().buffer().content.iter().all(is_plain));
}

#[test]
fn a_game_is_played_to_its_end_by_keys() {
    let mut seat = Seat::against_hard("2x2");
    seat.shows("Row 1, column 1 leaves (2, 1).").type_in("\n").shows("The computer is thinking");
    seat.wait().shows("The computer bites").type_in("h").wait().shows("wins.").shows("★");
    seat.type_in("\n").shows("Only the poison is left. You win!");
    seat.type_in("ns").wait().shows("you (B) against Hard (A)").shows("bites row 1, column 1.");
}

#[test]
fn keys_are_live_while_the_computer_thinks() {
    let mut seat = Seat::against_hard("4x7");
    let start = seat.left();
    seat.type_in("\n\n").shows("thinking");
    assert_eq!(seat.app.game.moves().len(), 1);
    seat.type_in("u").wait().shows("Your move");
    assert_eq!(seat.left(), start);
    seat.type_in("r").wait().shows("The computer bites");
    seat.send(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
    assert!(seat.app.exit == Some(Exit::Interrupt));
}

#[test]
fn the_mouse_previews_then_bites_and_presses_buttons() {
    let mut seat = Seat::for_two("4x7");
    seat.type_in("f");
    let (x, y) = seat.find("☠");
    seat.mouse(MouseEventKind::Moved, (x, y)).mouse(CLICK, (x, y)).shows("That is the poison");
    // With the poison at the bottom, row 1 is above it.
    seat.mouse(CLICK, (x + 8, y - 4)).shows("Row 1, column 1 leaves (7, 1, 1, 1).");
    assert!(seat.app.game.moves().is_empty());
    seat.mouse(CLICK, (x + 8, y - 4)).mouse(CLICK, (x + 8, y - 4));
    assert_eq!(seat.left(), "(7, 1, 1, 1)");
    let undo = seat.find("undo");
    seat.mouse(CLICK, undo);
    assert!(seat.app.game.moves().is_empty());
}

#[test]
fn an_ordinal_is_typed_and_read_back_before_it_is_bitten() {
    let mut seat = Seat::for_two("3xw^w");
    seat.type_in("1 w^2*3").shows("Row 1, column ω²·3 leaves").type_in("\n");
    assert_eq!(seat.left(), "(ω^ω, ω²·3, ω²·3)");
    seat.type_in("2w").shows("Row 2, column ω leaves").shows("Note: 2·ω is ω").press(KeyCode::Esc);
    seat.type_in("1 w^3\n").shows("Row 1, column ω³ has been eaten.").shows("Bite at: 1 w^3");
    assert_eq!(seat.app.game.moves().len(), 1);
}

#[test]
fn a_gap_opens_to_show_more_of_itself() {
    let mut seat = Seat::for_two("2xw");
    seat.shows("▊▌▍▎▏").press(KeyCode::End).shows("Infinitely many columns from 8 to below ω");
    seat.type_in("\n").press(KeyCode::Right).type_in("\n");
    assert_eq!(seat.left(), "(ω, 9)");

    let mut seat = Seat::for_two("2x10^30");
    seat.press(KeyCode::End).press(KeyCode::Left).shows("The columns from 8 to below 99");
    assert!(!seat.text().contains('▊'));
}

#[test]
fn a_large_board_scrolls_to_the_cursor() {
    let mut seat = Seat::for_two("50x120");
    seat.shows("▶").shows("▼").press(KeyCode::End);
    (0..5).for_each(|_| _ = seat.press(KeyCode::PageDown));
    seat.shows("◀").shows("▲").shows("118 119").shows("Row 49, column 119 leaves");
    let cursor = seat.resize(50, 12).find("]");
    seat.mouse(CLICK, cursor);
    assert_eq!(seat.left(), "(49×120, 119)");
}

#[test]
fn only_proved_bites_get_a_star() {
    let mut seat = Seat::for_two("8x10");
    seat.type_in("a").wait().shows("Proved: the winning moves are");
    assert_eq!(seat.text().matches('★').count(), 2);

    let mut seat = Seat::for_two("w*2+2,w,w,2");
    seat.resize(120, 30).type_in("a").wait().shows("Not proved");
    assert!(!seat.text().contains('★'));
    Seat::against_hard("5xw^3").type_in("4 w^2\n").wait().shows("(a guess).");
}

#[test]
fn every_move_is_saved_and_a_new_game_asks_first() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let saved = || SaveFile::open(path.clone()).unwrap().game().unwrap().unwrap();
    let mut file = SaveFile::open(path.clone()).unwrap();
    let mut seat = Seat::new(game("4x7", Opponent::default()), Some(&mut file));
    seat.type_in("\n");
    assert_eq!(saved().moves().len(), 1);
    seat.wait().type_in("n").shows("Give up this game").type_in("\n");
    assert_eq!(saved().moves().len(), 2);

    std::fs::write(&path, "another run's game").unwrap();
    seat.type_in("ny").shows("Cannot save");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "another run's game");
}

#[test]
fn no_run_of_events_on_any_screen_breaks_the_game() {
    use KeyCode::{Backspace, Down, End, Enter, Esc, Home, Left, PageDown, Right, Up};
    let named = [Up, Down, Left, Right, Home, End, PageDown, Enter, Enter, Enter, Esc, Backspace];
    let keys: Vec<_> = "urhafnbyst?0129w^+ é".chars().map(KeyCode::Char).chain(named).collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for start in ["1", "4x7", "200x200", "wxw", "(w*2+1)x(w^w^2+5)", "2x10^300"] {
        let mut seat = Seat::for_two(start);
        seat.app = App::new(seat.app.game, None, Budget::default().with_step_limit(1000));
        for _ in 0..250 {
            match rng.u8(..10) {
                0 => seat.resize(rng.u16(..130), rng.u16(..40)).wait(),
                1 => seat.mouse(CLICK, (rng.u16(..80), rng.u16(..24))),
                _ => seat.press(*rng.choice(&keys).unwrap()),
            };
            assert!(seat.app.grid.is_left(seat.app.cursor), "{start}");
        }
    }
}

#[test]
fn a_new_game_can_be_on_another_board() {
    let mut seat = Seat::for_two("4x7");
    seat.type_in("\nn").shows("another board").type_in("b").shows("Type a board");
    seat.type_in("3x\n").shows("New board: 3x");
    assert_eq!(seat.app.game.moves().len(), 1);
    seat.type_in("w")
        .shows("Enter starts on 3×ω.")
        .type_in("\n")
        .shows("Chomp on 3×ω")
        .shows("Row 2, column 4 leaves");
    seat.type_in("n2x2x2").shows("as a line game");
    seat.app.handle(&Event::Key(KeyCode::Enter.into()), &[]);
    assert!(seat.app.exit == Some(Exit::Quit) && !can_show(&seat.app.game));
}

#[test]
fn the_loser_of_two_by_omega_is_told_why_and_offered_the_second_move() {
    let mut seat = Seat::against_hard("2xw");
    seat.type_in("1 w").shows("There is no column ω on 2×ω.").press(KeyCode::Esc);
    seat.type_in("0 1\n").wait().shows("whoever moves second wins 2×ω").shows("Press s to play");
    seat.type_in("s").wait().shows("you (B) against Hard (A)");
}

#[test]
fn the_help_fits_the_usual_window_and_explains_the_marks() {
    Seat::for_two("4x7").type_in("?").shows("? is a suggestion").shows("Hard asks the solver.");
}

#[test]
fn the_screen_counts_from_one() {
    let mut seat = Seat::for_two("3x4");
    seat.app.counting = Counting::FromOne;
    seat.draw().shows("Row 3, column 4 leaves (4, 4, 3).");
    seat.type_in("0 2").shows("no square has a coordinate of 0").press(KeyCode::Esc);
    seat.type_in("2\n").shows("bites row 3, column 2.");
    assert_eq!(seat.type_in("2 3\n").left(), "(4, 2, 1)");
    seat.type_in("nbwxw").shows("only on a finite board");
}

#[test]
fn another_reading_of_the_board_stays_on_screen_until_the_first_move() {
    let mut seat = Seat::for_two("2x2");
    seat.type_in("nb4*7\n").shows("Did you mean 4x7? This board is 1×28.");
    assert!(!seat.type_in("0 9\n").text().contains("Did you mean"));
}
