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
    // Whether a square is there can change only at a coordinate of a corner, or at an edge.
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

fn act(game: &Value, action: Value, status: u16) -> Value {
    ask("/api/play", json!({ "game": { "saved": game["save"] }, "action": action }), status)
}

fn aimed(game: &Value) -> Vec<&str> {
    let picture = &game["picture"];
    let cell = picture["cells"].as_array().unwrap().iter().find(|it| it["aimed"] == true).unwrap();
    let place = cell["place"].as_array().unwrap().iter().enumerate();
    let lines = place.map(|(axis, at)| &picture["axes"][axis][at.as_u64().unwrap() as usize]);
    lines.map(|line| line["start"].as_str().unwrap()).collect()
}

#[test]
fn the_explorer_takes_each_kind_of_question() {
    for (request, headline) in [
        (json!({ "companion": "w,w" }), "The companion is ω·2"),
        (json!({ "why": ["w", "5"] }), "The companion is ω"),
        (json!({ "why": ["[[?,w],[2,2]]", "3"] }), "The companion is ω+2"),
        (json!({ "grundy": "2,1" }), "The Grundy value of (2, 1) is 0"),
        (json!({ "rectangle": "2" }), "Beside an edge of 2, the edge that makes B win is ω"),
        (json!({ "solve": "[[2,2],[2,1]]" }), "B wins 2×2×2 without (1,1,1)"),
        (json!({ "divisors": "12" }), "A wins the divisor game on 12"),
        (json!({ "ordinal": "(w+1)*2" }), "ω·2+1"),
        (json!({ "compare": ["2*w", "w*2"] }), "ω < ω·2"),
    ] {
        assert_eq!(ask("/api/explore", request, 200)["headline"], headline);
    }
    let stacks = ask("/api/explore", json!({ "companion": "[[?,w],[2,2]]" }), 200);
    assert_eq!(stacks["reading"], "the tail [[?, ω], [2, 2]]");
}

#[test]
fn a_row_that_is_tried_is_drawn_with_the_bite_that_beats_it() {
    let tried = &ask("/api/explore", json!({ "why": ["w", "5"] }), 200)["tried"];
    assert_eq!(tried["playable"], "5,5");
    let cells = tried["picture"]["cells"].as_array().unwrap();
    assert_eq!(cells.iter().find(|cell| cell["wins"] == true).unwrap()["place"], json!([1, 4]));
    let empty = ask("/api/explore", json!({ "why": ["w", "0"] }), 200);
    assert!(empty["tried"]["picture"].is_null());
}

#[test]
fn another_reading_names_its_field() {
    let offer = &ask("/api/explore", json!({ "why": ["2,2", "1+w"] }), 200)["other_readings"][0];
    assert_eq!((&offer["field"], &offer["text"]), (&json!(1), &json!("w+1")));
    assert_eq!(new_game("4*7")["other_readings"][0]["text"], "4x7");
}

#[test]
fn a_start_reads_back_from_its_text() {
    for start in ["4x7", "1x5", "2x(w+1)", "(w*2)xw^w", "w*2,w,w", "2x2x2 without (1,1,1)"] {
        let game = new_game(start);
        assert_eq!(new_game(game["start_text"].as_str().unwrap())["start"], game["start"]);
    }
}

#[test]
fn a_new_game_may_bring_the_moves_of_both_sides() {
    let open = |bites: Value, status| {
        let new =
            json!({ "position": "3x4", "level": "hard", "computer_first": false, "bites": bites });
        ask("/api/play", json!({ "game": { "new": new }, "action": "show" }), status)
    };
    let bites = json!([["2", "3"], ["1", "2"]]);
    let game = open(bites.clone(), 200);
    assert_eq!([&game["position"], &game["computer"]], ["4,2,2", "B"]);
    assert_eq!(game["moves"], bites);
    let refusal = open(json!([["1", "2"], ["2", "3"]]), 422);
    assert!(refusal["message"].as_str().unwrap().starts_with("at move 2"));
}

#[test]
fn the_divisor_game_speaks_in_divisors() {
    let open = |number: &str, status| {
        let new = json!({ "position": number, "divisors": true, "computer_first": false });
        ask("/api/play", json!({ "game": { "new": new }, "action": "show" }), status)
    };
    let game = act(&open("720", 200), json!({ "bite": ["12"] }), 200);
    assert_eq!(game["primes"], json!(["2", "3", "5"]));
    assert_eq!(game["history"][0]["at"], "12");
    let refusal = act(&game, json!({ "aim": ["60"] }), 422);
    assert_eq!(refusal["message"], "60 is a multiple of 12, which has been named");
    assert_eq!(open("49", 200)["primes"], json!(["1", "7"]));
    for number in ["0", "w", "2^64", "30030"] {
        open(number, 422);
    }
}

#[test]
fn pointing_along_a_stretch_reaches_its_later_members() {
    for (start, from, before, parts, column) in [
        ("2xw", "5", None, vec![], "5"),
        ("2xw", "5", None, vec![3], "8"),
        ("2x1000", "5", Some("999"), vec![1], "501"),
        ("2x1000", "5", Some("999"), vec![200], "998"),
        ("2xw^2", "w+2", None, vec![2, 4], "w*3+4"),
        ("2xw^w", "w+2", None, vec![3, 2, 1], "w^3*3+w^2"),
    ] {
        let row = json!({ "from": "1", "parts": [] });
        let point = json!([row, { "from": from, "before": before, "parts": parts }]);
        assert_eq!(aimed(&act(&new_game(start), json!({ "point": point }), 200)), ["1", column]);
    }
}

#[test]
fn a_loser_is_told_whether_the_game_was_lost_from_its_start() {
    let lose = |start: &str| {
        let bites = json!([["1", "0"], ["0", "1"]]);
        let new =
            json!({ "position": start, "level": "easy", "computer_first": false, "bites": bites });
        ask("/api/play", json!({ "game": { "new": new }, "action": "show" }), 200)
    };
    let (endless, finite) = (lose("2xw"), lose("2x5"));
    assert!(endless["lesson"].as_str().unwrap().contains("whoever moves second wins 2×ω"));
    assert!(finite["lesson"].as_str().unwrap().contains("row 1, column 4 would have won"));
    assert_eq!([&endless["lost_from_start"], &finite["lost_from_start"]], [true, false]);
}

#[test]
fn a_block_of_rows_is_explained() {
    let game = bite(&new_game("wxw"), &Square::new(1000u32, 1000u32));
    assert!(game["legend"].as_str().unwrap().contains("1000×ω stands for 1000 rows of length ω"));
    assert!(bite(&new_game("3x4"), &Square::new(1u32, 1u32))["legend"].is_null());
}
