//! The sentences under the board.

use ordinal_chomp::render::Span;
use ordinal_chomp::{Notation, Note, Ordinal, Parsed, Square};

use super::super::next_game::place_after_swap;
use super::super::words::{Words, sentence};
use super::app::{App, Mode};
use super::grid::is_endless;
use super::thinking::Question;

/// What choosing the cell under the cursor would do.
pub fn preview(app: &App) -> String {
    let (row, column) = (&app.grid.rows[app.cursor.0], &app.grid.columns[app.cursor.1]);
    match (row, column) {
        (_, gap @ Span::Gap { from, to }) => gap_preview("columns", from, to, is_endless(gap)),
        (gap @ Span::Gap { from, to }, _) => gap_preview("rows", from, to, is_endless(gap)),
        _ => outcome(app, &app.grid.square(app.cursor)),
    }
}

fn gap_preview(what: &str, from: &Ordinal, to: &Ordinal, is_endless: bool) -> String {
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

/// The most pressing thing there is to add.
pub fn remark(app: &App) -> String {
    match app.named_game() {
        Some(_) if app.mode == Mode::NamingBoard(String::new()) => {
            return "Type a board, such as 5x8, 5,3,3 or 2xw. w stands for ω.".into();
        }
        Some(Ok(Parsed { value, notes })) => {
            let board = Words::new(&value, Notation::Unicode).start();
            let how = if super::can_show(&value) { "" } else { ", as a line game" };
            return format!("Enter starts on {board}{how}.{}", noted(&notes));
        }
        Some(Err(why)) => return why,
        None => {}
    }
    if let Some(review) = &app.review {
        let place = place_after_swap(&app.game).filter(|_| review.other_side_wins);
        let offer = place.map(|place| format!(" Press s to play again and move {place}."));
        return review.reason.clone() + &offer.unwrap_or_default();
    }
    let question = app.thought.as_ref().map(|thought| thought.question);
    match (app.typed(), &app.hint, &app.analysis) {
        (Some(Ok(typed)), ..) => outcome(app, &typed.value) + &noted(&typed.notes),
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
