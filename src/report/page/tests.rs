use fastrand::Rng;
use serde_json::{Value, json};

use super::respond;
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::{Board, Position, Square};

#[track_caller]
fn ask(path: &str, request: Value, status: u16) -> Value {
    let budget = Budget::default().with_step_limit(10_000_000);
    let response = respond(path, request.to_string().as_bytes(), &budget, 7_000_042);
    assert_eq!(response.status, status, "{}", response.json);
    serde_json::from_str(&response.json).unwrap()
}

fn new_game(position: &str) -> Value {
    let new = json!({ "position": position, "computer_first": false });
    ask("/api/play", json!({ "game": { "new": new }, "action": "show" }), 200)
}

fn bite(game: &Value, at: &Square) -> Value {
    ask("/api/play", json!({ "game": { "saved": game["save"] }, "action": { "bite": at } }), 200)
}

fn board(game: &Value) -> Board {
    game["position"].as_str().unwrap().parse().unwrap()
}

/// Holds each cell against the board, and gives the count of those that are partly eaten.
#[track_caller]
fn check_picture(game: &Value) -> usize {
    let (board, picture) = (board(game), &game["picture"]);
    let start = |line: &Value| line["start"].as_str().unwrap().parse::<Ordinal>().unwrap();
    let starts = |axis: &Value| axis.as_array().unwrap().iter().map(start).collect::<Vec<_>>();
    let axes: Vec<_> = picture["axes"].as_array().unwrap().iter().map(starts).collect();
    // Whether a square is there can change only at a coordinate of a corner, or at a side.
    let mut changes: Vec<Vec<Ordinal>> = board.sides().into_iter().map(|side| vec![side]).collect();
    for corner in board.corners() {
        changes.iter_mut().zip(corner.coordinates()).for_each(|(all, at)| all.push(at.clone()));
    }
    let frame_ends = |axis: usize, line: usize| {
        let members = picture["axes"][axis][line]["stretch"]["members"].as_str();
        match members.map(|members| members.rsplit_once(' ').unwrap()) {
            None => axes[axis][line].successor(),
            Some((before, end)) if before.ends_with("below") => end.parse().unwrap(),
            Some((_, last)) => last.parse::<Ordinal>().unwrap().successor(),
        }
    };

    let mut partial = 0;
    for cell in picture["cells"].as_array().unwrap() {
        let place =
            cell["place"].as_array().unwrap().iter().map(|at| at.as_u64().unwrap() as usize);
        let nearest_and_furthest = place.enumerate().map(|(axis, line)| {
            let end = axes[axis].get(line + 1).cloned().unwrap_or_else(|| frame_ends(axis, line));
            let inside = changes[axis].iter().filter(|&at| *at < end);
            (axes[axis][line].clone(), inside.fold(&axes[axis][line], Ord::max).clone())
        });
        let (nearest, furthest) = nearest_and_furthest.unzip();
        let there =
            [nearest, furthest].map(|at| board.contains(&Square::from_coordinates(at).unwrap()));
        let drawn = match cell["state"].as_str().unwrap() {
            "poison" | "whole" => [true, true],
            "partial" => [true, false],
            _ => [false, false],
        };
        assert_eq!(drawn, there, "{cell} of {board}");
        partial += usize::from(drawn == [true, false]);
    }
    partial
}

#[test]
fn layers_that_are_partly_eaten_are_not_drawn_whole() {
    let bites = ["0,1,0,13", "0,0,0,28"].map(|at| at.parse().unwrap());
    let game = bites.iter().fold(new_game("2x2x2xw"), |game, at| bite(&game, at));
    assert_eq!(check_picture(&game), 0);
    let layers = game["picture"]["axes"][3].as_array().unwrap();
    assert!(["13", "28"].iter().all(|at| layers.iter().any(|layer| layer["start"] == *at)));
}

#[test]
fn every_stretch_in_a_random_game_is_wholly_there_or_wholly_gone() {
    let (mut rng, mut pictures) = (Rng::with_seed(1), 0);
    let starts = [
        "wxw",
        "3xw^2",
        "500x900",
        "2x2xw^3",
        "wxwxw",
        "40x3x(w*2)",
        "2x2x2xw",
        "2xwx2xw^2",
        "30x2x30x30",
    ];
    for start in starts.iter().cycle().take(3 * starts.len()) {
        let mut game = new_game(start);
        while game["winner"].is_null() && game["history"].as_array().unwrap().len() < 12 {
            let board = board(&game);
            // The greatest of a few draws, so that bites are small and games long.
            let mut far =
                |side: &Ordinal| (0..3).filter_map(|_| side.random_below(&mut rng, 6)).max();
            let at = board.sides().iter().map(|side| far(side).unwrap()).collect();
            let at = Square::from_coordinates(at).unwrap();
            if board.bite(&at).is_ok() {
                game = bite(&game, &at);
                assert_eq!(check_picture(&game), 0, "{board} bitten at {at}");
                pictures += 1;
            }
        }
    }
    assert!(pictures > 180, "{pictures}");
}

#[test]
fn a_stretch_with_too_many_bites_to_follow_is_marked() {
    let stairs = Position::from_rows((1..=600u32).rev());
    let game = new_game(&stairs.to_string());
    assert!(check_picture(&game) > 0);
    assert!(game["picture"]["cells"].as_array().unwrap().len() < 2000);
}

#[test]
fn the_host_seeds_a_game_that_names_no_seed() {
    assert_eq!(new_game("3x4")["seed"], "42");
}

#[test]
fn each_refusal_has_its_status_and_one_shape() {
    for (path, request, status) in [
        ("/api/other", json!({}), 404),
        ("/api/explore", json!({ "solve": 3 }), 400),
        ("/api/explore", json!({ "solve": "1".repeat(70_000) }), 413),
        ("/api/explore", json!({ "solve": "w<w+1" }), 422),
    ] {
        let refusal = ask(path, request, status);
        let fields: Vec<&String> = refusal.as_object().unwrap().keys().collect();
        assert_eq!(fields, ["excerpt", "hint", "message"]);
        assert!(!refusal.to_string().contains("--"), "{refusal}");
    }
}

#[test]
fn remarks_are_in_the_notation_of_the_rest() {
    let answer = ask("/api/explore", json!({ "solve": "wxwxw" }), 200);
    let remarks = answer["remarks"].to_string();
    assert!(remarks.contains("ω×ω×ω") && !remarks.contains("wxw"), "{remarks}");
}
