//! `length` and `solve --every-bite`, and the library's functions behind them.

use std::collections::HashMap;

use ordinal_chomp::report::page;
use ordinal_chomp::{Answer, Board, Budget, Ordinal, Reason, Square, Winner, every_bite, length};
use serde_json::json;

use crate::run::{chomp, chomp_reading};

/// The textbook search, straight from the rules. It remembers each length and Grundy value.
#[derive(Default)]
struct Textbook(HashMap<Board, (usize, usize)>);

fn options(board: &Board) -> Vec<(Square, Board)> {
    let mut squares = vec![Vec::new()];
    for edge in board.sides() {
        let along = |start: Vec<Ordinal>| {
            (0..edge.to_usize().unwrap()).map(move |at| [&start[..], &[at.into()]].concat())
        };
        squares = squares.into_iter().flat_map(along).collect();
    }
    let squares = squares.into_iter().filter_map(Square::from_coordinates);
    squares.filter_map(|at| Some((at.clone(), board.bite(&at).ok()?))).collect()
}

impl Textbook {
    fn rate(&mut self, board: &Board) -> (usize, usize) {
        if let Some(&known) = self.0.get(board) {
            return known;
        }
        let rated: Vec<_> = options(board).iter().map(|(_, left)| self.rate(left)).collect();
        let quickest_win = rated.iter().filter(|it| it.1 == 0).map(|it| it.0 + 1).min();
        let length = quickest_win.or(rated.iter().map(|it| it.0 + 1).max()).unwrap_or(0);
        let value = (0..).find(|&value| rated.iter().all(|it| it.1 != value)).unwrap();
        self.0.insert(board.clone(), (length, value));
        (length, value)
    }
}

fn winner(value: usize) -> Winner {
    if value == 0 { Winner::B } else { Winner::A }
}

#[test]
fn every_position_within_some_boards_agrees_with_the_textbook_search() {
    let (mut textbook, budget) = (Textbook::default(), Budget::default());
    let boxes = ["3x2x3", "2x2x2x2", "[[9,2],[2,1]]", "2x1x4x3"];
    for text in ["6x6", "16,4,2", "3,3,2,10x1"].into_iter().chain(boxes) {
        textbook.rate(&text.parse().unwrap());
    }
    assert!(textbook.0.len() > 1500);
    for (board, &(bites, value)) in &textbook.0 {
        let options = options(board);
        let is_best = |left: &Board| {
            let (after, left_value) = textbook.0[left];
            after + 1 == bites && (value == 0 || left_value == 0)
        };
        let best = options.iter().filter(|(_, left)| is_best(left)).map(|(at, _)| at.clone());
        let game = length(board, &budget).proved().unwrap();
        assert_eq!((game.length, game.winner), (bites.into(), winner(value)), "{board}");
        assert_eq!(game.best_bites, Vec::from_iter(best), "{board}");

        let expected = options.into_iter().map(|(at, left)| {
            let (bites, value) = textbook.0[&left];
            (at, left, winner(value), Ordinal::from(value), Ordinal::from(bites))
        });
        let found = every_bite(board, &budget).proved().unwrap().into_iter();
        let found = found.map(|it| (it.at, it.leaves, it.winner, it.grundy, it.length));
        assert_eq!(Vec::from_iter(found), Vec::from_iter(expected), "{board}");
    }
}

#[test]
fn the_library_gives_no_number_for_an_infinite_board() {
    let (board, budget) = ("w,2".parse().unwrap(), Budget::default());
    assert!(matches!(length(&board, &budget), Answer::Unknown(it) if it.reason == Reason::Open));
    assert!(every_bite(&board, &budget).value().is_none());
}

#[test]
fn long_boards_are_answered_by_their_proofs() {
    let length = |text| chomp(&["length", text, "--json"]).exits(0).json();
    assert_eq!(length("1x10^30")["length"], "1");
    assert_eq!(length("2x5000")["length"], "9999");
    assert_eq!(length("10^30x10^30")["length"], format!("1{}", "9".repeat(30)));
    let (long, short) = (length("10^30,5,3,3"), length("13,5,3,3"));
    assert_eq!((&long["length"], &long["best_bites"]), (&short["length"], &short["best_bites"]));
}

#[test]
fn a_file_of_lengths_goes_on_past_an_infinite_line() {
    let lines = "2x2\n2xw\n100x101\n";
    let lines = chomp_reading(&["length", "--file", "-", "--json"], lines).exits(2).json_lines();
    assert_eq!(lines[0]["length"], "3");
    assert_eq!(lines[0]["best_bites"], json!([{"at": ["1", "1"], "leaves": "2,1"}]));
    assert!(lines[1]["error"].as_str().unwrap().contains("finite"));
    assert_eq!((&lines[2]["length"], &lines[2]["reason"]), (&json!(null), &json!("budget")));
}

#[test]
fn each_bite_has_the_winner_of_what_it_leaves() {
    let answer = chomp(&["solve", "2xw", "--after", "0,2", "--every-bite", "--json"]).exits(0);
    let expected = json!([
        {"at": ["0", "1"], "leaves": "1,1", "winner": "A", "grundy": "1", "length": "1"},
        {"at": ["1", "0"], "leaves": "2", "winner": "A", "grundy": "1", "length": "1"},
        {"at": ["1", "1"], "leaves": "2,1", "winner": "B", "grundy": "0", "length": "2"},
    ]);
    assert_eq!(answer.json()["bites"], expected);
    assert!(chomp(&["solve", "2x2", "--json"]).json().get("bites").is_none());
    assert_eq!(chomp(&["solve", "1", "--every-bite", "--json"]).json()["bites"], json!([]));
}

#[test]
fn divisors_are_listed_by_number() {
    let answer = chomp(&["solve", "--divisors", "30", "--every-bite", "--json"]).exits(0).json();
    let divisors = answer["bites"].as_array().unwrap().iter().map(|bite| &bite["divisor"]);
    assert_eq!(Vec::from_iter(divisors), ["2", "3", "5", "6", "10", "15", "30"]);
}

#[test]
fn the_table_counts_from_one_in_squares_but_not_in_values() {
    let table = chomp(&["solve", "2x2", "--every-bite", "--count-from", "1"]).exits(0).stdout;
    let winning = table.lines().find(|line| line.contains("  wins  ")).unwrap();
    let words = Vec::from_iter(winning.split_whitespace()).join(" ");
    assert_eq!(words, "row 2, column 2 wins 0 2 (2, 1)");
}

#[test]
fn bites_that_are_out_of_reach_leave_the_winner_proved() {
    let answer = chomp(&["solve", "2x10^30", "--every-bite", "--json"]).exits(3).json();
    assert_eq!((&answer["winner"], &answer["certainty"]), (&json!("A"), &json!("proved")));
    assert_eq!((answer.get("bites"), &answer["reason"]), (Some(&json!(null)), &json!("budget")));
    chomp(&["solve", "2xw", "--every-bite"]).exits(2).tells("too many bites to list");
}

#[test]
fn the_page_rates_only_what_takes_a_moment() {
    let best_play = |position| {
        let game = json!({"new": {"position": position, "computer_first": false}});
        let request = json!({"game": game, "action": "show", "analyse": true}).to_string();
        let budget = Budget::default().with_step_limit(page::Route::Play.steps());
        let reply = page::respond("/api/play", request.as_bytes(), &budget, 0).json;
        serde_json::from_str::<serde_json::Value>(&reply).unwrap()["best_play"].take()
    };
    let rows = best_play("10x10")["table"]["rows"].take();
    assert_eq!((rows.as_array().unwrap().len(), &rows[0]["wins"]), (99, &json!(true)));
    let larger = best_play("11x12");
    assert!(larger["table"].is_null() && larger["length"].as_str().unwrap().contains("87 bites"));
    assert!(best_play("13x14").is_null());
}
