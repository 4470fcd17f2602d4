//! The sentences under the board.

use ordinal_chomp::render::Span;
use ordinal_chomp::report::Counting;
use ordinal_chomp::{Notation, Note, Ordinal, Parsed, Player, Square};

use super::super::words::{Words, sentence};
use super::app::{App, Mode};
use super::grid::is_endless;
use super::thinking::Question;

/// What choosing the cell under the cursor would do.
pub fn preview(app: &App) -> String {
    let (row, column) = (&app.grid.rows[app.cursor.0], &app.grid.columns[app.cursor.1]);
    match (row, column) {
        (_, gap @ Span::Gap { from, to }) => gap_preview(app, "columns", from, to, is_endless(gap)),
        (gap @ Span::Gap { from, to }, _) => gap_preview(app, "rows", from, to, is_endless(gap)),
        _ => outcome(app, &app.grid.square(app.cursor)),
    }
}

fn gap_preview(app: &App, what: &str, from: &Ordinal, to: &Ordinal, is_endless: bool) -> String {
    let [from, to] = [from, to].map(|at| app.counting.number(at));
    let many = if is_endless { "Infinitely many" } else { "The" };
    format!("{many} {what} from {from} to below {to}. Enter shows more.")
}

fn outcome(app: &App, square: &Square) -> String {
    let words = app.words();
    match app.game.board().bite(square) {
        Ok(rest) => sentence(format!("{} leaves {}", words.square(square), words.board(&rest))),
        Err(_) => "This is the poison. Leave it for your opponent.".into(),
    }
}

/// Until the player moves or asks for something, the other board that they may have meant.
pub fn doubt(app: &App) -> Option<String> {
    let first_own_move = usize::from(app.game.settings().opponent.computer() == Some(Player::A));
    let is_idle = app.mode == Mode::Picking && app.hint.is_none() && !app.shows_analysis;
    let reading = app.notes.iter().find_map(|note| note.other_reading.as_ref())?;
    (is_idle && app.game.moves().len() <= first_own_move).then(|| {
        let start = app.words().start();
        format!("Did you mean {reading}? This board is {start}. Press n and then b for another.")
    })
}

/// The most pressing thing there is to add.
pub fn remark(app: &App) -> String {
    match app.named_game() {
        Some(_) if app.mode == Mode::NamingBoard(String::new()) => {
            return "Type a board, such as 5x8, 5,3,3 or 2xw. w stands for ω.".into();
        }
        Some(Ok(Parsed { value, notes })) => {
            let board = Words::new(&value, Notation::Unicode).counting(app.counting).start();
            let how = if super::can_show(&value) { "" } else { ", as a line game" };
            return format!("Enter starts on {board}{how}.{}", noted(&notes));
        }
        Some(Err(why)) => return why,
        None => {}
    }
    if let Some(review) = &app.review {
        let place = review.better_place();
        let offer = place.map(|place| format!(" Press s to play again and move {place}."));
        return app.words().review(review) + &offer.unwrap_or_default();
    }
    let question = app.thought.as_ref().map(|thought| thought.question);
    match (app.typed(), &app.hint, &app.analysis) {
        (Some(Ok(typed)), ..) => outcome(app, &typed.value) + &noted(&typed.notes),
        _ if app.mode == Mode::Typing(String::new()) && app.counting == Counting::FromOne => {
            "Type ROW COLUMN, counted from 1, such as 2 3, or a column alone.".into()
        }
        _ if app.mode == Mode::Typing(String::new()) => {
            "Type ROW COLUMN, such as 1 3 or 0 w+2, or a column alone. w stands for ω.".into()
        }
        (Some(Err(why)), ..) => why,
        _ if question == Some(Question::Hint) => "Looking for a hint…".into(),
        (_, Some(hint), _) => app.words().hint(hint),
        (.., Some(answer)) if app.shows_analysis => app.words().analysis(answer),
        _ if app.shows_analysis && question == Some(Question::Analysis) => "Analysing…".into(),
        _ if app.game.moves().len() < 2 && app.awaits_a_bite() => {
            "Whoever is left with the poison ☠ loses. Aim with the arrows or the mouse.".into()
        }
        _ => String::new(),
    }
}

fn noted(notes: &[Note]) -> String {
    notes.iter().map(|note| format!(" Note: {note}.")).collect()
}
