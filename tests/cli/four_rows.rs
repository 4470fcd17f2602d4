//! The conditional rules, what each answer assumes, and the tables of evidence.

use ordinal_chomp::{Basis, Game, Level, Opponent, Player, Settings};
use ordinal_chomp::{Budget, Certainty, Ordinal, Position, Square, verify, why_not, winner};
use serde_json::{Value, json};

use crate::run::chomp;

fn quick() -> Budget {
    Budget::default().with_step_limit(30_000_000)
}

/// The names of these assumptions, such as "DYC".
fn names(assumptions: impl IntoIterator<Item = String>) -> String {
    let name = |text: String| text.rsplit_once("(assumption ").unwrap().1.replace(')', "");
    assumptions.into_iter().map(name).collect()
}

/// A conditional answer, and the names of its assumptions.
#[track_caller]
fn conditional(arguments: &[&str]) -> (Value, String) {
    let answer = chomp(&[arguments, &["--json"]].concat()).exits(3).json();
    assert_eq!(answer["certainty"], "conditional", "{answer}");
    let assumptions = answer["assumptions"].as_array().unwrap().iter();
    let names = names(assumptions.map(|text| text.as_str().unwrap().to_owned()));
    (answer, names)
}

#[test]
fn companions_and_partners() {
    for (arguments, companion) in [
        (&["w,w,w"][..], "w*3"),
        // G(3, 3, 3) is 6.
        (&["w+3,w+3,w+3"], "w*3+6"),
        // 4 ⊕ G(2, 1) is 5.
        (&["w*2+4,w+2,w+1"], "w*4+5"),
        (&["w^2,w*2,w"], "w^2"),
        (&["w^2,w,w"], "w^2+w"),
        (&["3xw^3"], "w^2"),
        (&["w^2x7"], "4"),
        (&["--rectangle", "4"], "w^2"),
        (&["--rectangle", "w^2"], "4"),
    ] {
        let (answer, names) = conditional(&[&["companion"], arguments].concat());
        assert_eq!([&answer["companion"], &answer["method"]], [companion, "four-rows"]);
        assert_eq!(names, "DYC");
    }
}

#[test]
fn winners_and_bites() {
    for (board, bites, assumed) in [
        ("4xw^2", json!([]), "DYC"),
        ("w^2x4", json!([]), "DYC"),
        ("4x1xw^2", json!([]), "DYC"),
        ("5xw^2", json!([["4", "0"]]), "DYC"),
        ("w^2x1000", json!([["0", "4"]]), "DYC"),
        ("4xw^3", json!([["0", "w^2"]]), "DYC"),
        ("4x(w^2*2)", json!([["0", "w^2"], ["2", "w"]]), "DYC"),
        ("w^2,w^2,w^2,w*3+5", json!([["2", "w*4+5"]]), "DYC"),
        ("w*3,w,w,w,w,w", json!([["4", "0"]]), "DYC"),
        ("w*2+1,w,w,w", json!([["3", "2"]]), "1C"),
        // These bites are only described.
        ("w*2+10^9,w,w,w", json!([]), "YC"),
        ("4x(w*30)", json!([]), "D"),
    ] {
        let (answer, names) = conditional(&["solve", board]);
        let found = answer["winning_bites"].as_array().unwrap().iter().map(|bite| &bite["at"]);
        assert_eq!(
            (json!(found.collect::<Vec<_>>()), &names[..]),
            (bites.clone(), assumed),
            "{board}"
        );
        let b_wins = bites == json!([]) && answer["described_bites"].is_null();
        assert_eq!(answer["winner"], if b_wins { "B" } else { "A" }, "{board}");
        assert_eq!(b_wins, bites == json!([]) && assumed == "DYC", "{board}");
    }
}

#[test]
fn a_winner_assumes_no_more_than_its_own_proof_does() {
    for (board, assumed) in [
        ("w*2+1,w,w,w", "YC"),
        ("w*2+1,w,w,2", "12"),
        ("w^2,w^2,w+1,2,(w*2)x1", "12"),
        // The rows are not balanced, so the side's fate and value do not matter.
        ("w*3,w*2,w*2,2", "2"),
        ("w*3,w*2,w*2,10^30", "2"),
    ] {
        let ordinal_chomp::Answer::Conditional(answer) = winner(&board.parse().unwrap(), &quick())
        else {
            panic!("{board}")
        };
        assert_eq!(names(answer.assumptions().iter().map(|it| it.to_string())), assumed, "{board}");
    }
}

#[test]
fn a_proof_comes_first() {
    for board in
        ["4xw", "4x(w*2)", "4x(w*3)", "4xw^w", "w*2,w,w,w", "w*2+1,w,w,7", "w^2xw^2", "wxw^2"]
    {
        let answer = chomp(&["solve", board, "--json"]).exits(0).json();
        assert_ne!(answer["winning_bites"], json!([]), "{board}");
    }
}

#[test]
fn a_conditional_win_for_b_has_the_value_0() {
    assert_eq!(conditional(&["grundy", "4xw^2"]).0["grundy"], "0");
    assert_eq!(conditional(&["grundy", "w*2+1,w,w,2", "--time-limit", "1"]).0["grundy"], "0");
    let lost = chomp(&["grundy", "w*3+1,w,w,w", "--time-limit", "0.3", "--json"]).exits(3).json();
    assert_eq!(lost["certainty"], "unknown");
}

#[test]
fn an_assumed_bite_is_never_among_the_proved_ones() {
    let answer = chomp(&["solve", "w^2,w,w,w", "--json"]).json();
    assert_eq!([&answer["certainty"], &answer["winner"]], ["proved", "A"]);
    assert_eq!([&answer["winning_bites"], &answer["all_bites_found"]], [&json!([]), &json!(false)]);
    let described = answer["described_bites"].to_string();
    assert!(
        described.contains("column w*3, leaving") && described.contains("not proved"),
        "{answer}"
    );

    let (board, bite) = ("w^2,w,w,w".parse().unwrap(), "0,w*3".parse::<Square>().unwrap());
    let verification = verify(&board, None, 0, &quick());
    assert_eq!(verification.holds(), Some(true));
    assert_eq!(names(verification.assumptions().iter().map(|it| it.to_string())), "DYC");

    let mut settings = Settings::default();
    settings.opponent = Opponent::Computer { level: Level::Hard, plays: Player::A };
    let played = Game::new(board, settings).unwrap().computer_move(&quick()).unwrap();
    assert_eq!((played.at, played.basis), (bite, Some(Basis::Guess)));
}

#[test]
fn a_first_row_is_proved_to_lose_only_by_a_proof() {
    let tail: Position = "w,w,w".parse().unwrap();
    for (first_row, bite, standing) in [
        ("w", Some("2,0"), Certainty::Proved),
        ("w*2", Some("3,0"), Certainty::Proved),
        ("w*2+1", Some("3,2"), Certainty::Conditional),
        ("w*3", None, Certainty::Conditional),
        // The size bound proves that A wins, but only the rule names the bite.
        ("w^2", Some("0,w*3"), Certainty::Conditional),
    ] {
        let found = why_not(&tail, &first_row.parse::<Ordinal>().unwrap(), &quick());
        let bite = bite.map(|at| at.parse::<Square>().unwrap());
        assert_eq!(
            (found.bite.map(|bite| bite.at), found.standing),
            (bite, standing),
            "{first_row}"
        );
    }
}

#[test]
fn the_strategy_on_the_bar_passes_a_sample() {
    let found = verify(&"4xw^2".parse().unwrap(), None, 0, &quick().with_step_limit(400_000_000));
    assert_eq!((found.holds(), found.assumptions().len()), (Some(true), 3));
    assert!(found.bites_checked() > 50, "{}", found.bites_checked());
}

#[test]
fn explanations_credit_the_conjecture_and_give_the_numbers() {
    for (arguments, words) in [
        (&["solve", "4xw^2"][..], "longer than row 3 by one block"),
        (&["solve", "w^2x5"], "bite all the others away"),
        (&["solve", "w^2,w^2,w*2+1,w"], "The side (ω·2+1, ω) has the value 1."),
        (&["solve", "4x(w*30)"], "did not reach it"),
        (&["companion", "w+1,w,w"], "So K = 1, and the companion is ω·3+1."),
        (&["companion", "--rectangle", "4"], "B wins only 4×ω²"),
    ] {
        let text = chomp(&[arguments, &["--theorem"]].concat()).exits(3).stdout;
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(text.contains(words) && text.contains("Huddleston conjectures"), "{text}");
    }
}

#[test]
fn the_values_of_equal_rows_are_evidence() {
    let table = chomp(&["table", "evidence", "equal-rows", "9", "--json"]).exits(0);
    let lines = table.tells("no proof").json_lines();
    assert_eq!([0, 4, 9].map(|length| &lines[length]["value"]), ["0", "3", "1"]);
    assert_eq!([8, 9].map(|length| lines[length]["least_missing"] == "1"), [true, false]);
}

#[test]
fn a_side_that_has_not_closed_is_never_called_open() {
    let arguments = ["table", "evidence", "beside-three", "1x7", "--level", "8", "--tops", "7"];
    let cells = |line: &Value| json!([line["fate"], line["level"], line["standing"]]);
    let lines =
        chomp(&[&arguments[..], &["--json"]].concat()).exits(0).tells("no proof").json_lines();
    assert_eq!(cells(&lines[1]), json!(["closes", "2", "proved"]));
    // It closes at 9.
    assert_eq!(cells(&lines[7]), json!(["unclosed", "8", "evidence"]));
    // The open sides of one row are 2, 5 and 7.
    assert_eq!([&lines[0]["open_tops"], &lines[0]["least_missing"]], ["3", "4"]);

    chomp(&[&arguments[..], &["--format", "bfile"]].concat()).exits(2).tells("csv");
    chomp(&["table", "evidence", "beside-three", "1xw"]).exits(2);
    let level = usize::MAX.to_string();
    chomp(&["table", "evidence", "beside-three", "1x7", "--level", &level]).exits(3);
}
