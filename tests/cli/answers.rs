//! `companion`, `solve` and `grundy`: their fields and exit statuses.

use serde_json::json;

use crate::run::{chomp, chomp_reading};

#[test]
fn a_companion_comes_with_the_position_that_b_wins() {
    assert_eq!(
        chomp(&["companion", "(ω,", "ω)", "--json"]).exits(0).json(),
        json!({
            "tail": "w,w", "companion": "w*2", "position": "w*2,w,w",
            "certainty": "proved", "method": "three-rows",
            "sources": [
                { "key": "HS", "refereed": true },
                { "key": "C13", "refereed": false },
                { "key": "C16", "refereed": false },
                { "key": "C18", "refereed": false },
            ],
        })
    );
    assert_eq!(chomp(&["companion", "w,1", "--json"]).json()["position"], "2,2,1");
    assert_eq!(chomp(&["companion", "0", "--json"]).json()["companion"], "1");
}

#[test]
fn a_one_row_tail_hints_at_rectangles() {
    let tail = chomp(&["companion", "2", "--json"]).exits(0).tells("--rectangle");
    assert_eq!(tail.json()["companion"], "3");
    let side = chomp(&["companion", "--rectangle", "2", "--json"]).exits(0);
    assert_eq!(side.json()["companion"], "w");
    chomp(&["companion", "--rectangle", "0"]).exits(2).tells("1 or more");
}

#[test]
fn an_unknown_answer_is_null_with_its_reason() {
    for (arguments, field, reason) in [
        (&["companion", "w,10^30"][..], "companion", "budget"),
        (&["companion", "w^2+w*10^30,w^2+w*10^30"], "companion", "budget"),
        (&["companion", "--rectangle", "3x3"], "companion", "open"),
        (&["solve", "wxwxw"], "winner", "open"),
        (&["solve", "5x(w*2)", "--memory-limit", "1"], "winner", "budget"),
        (&["companion", "w*2,w,1", "--time-limit", "0.000001"], "companion", "budget"),
        (&["grundy", "w*2,w+1,wx1"], "grundy", "open"),
        (&["grundy", "14x15", "--memory-limit", "100K"], "grundy", "budget"),
        (&["grundy", "16x16", "--time-limit", "0.05"], "grundy", "budget"),
    ] {
        let answer = chomp(&[arguments, &["--json"]].concat()).exits(3).json();
        assert_eq!(answer["open_problem"], arguments[1] == "wxwxw", "{answer}");
        assert_eq!(answer.get(field), Some(&json!(null)), "{answer}");
        assert_eq!([&answer["certainty"], &answer["reason"]], ["unknown", reason], "{answer}");
    }
}

#[test]
fn a_conditional_answer_lists_its_assumptions_and_never_says_proved() {
    let answer = chomp(&["companion", "w,w,2", "--time-limit", "1", "--json"]).exits(3).json();
    assert_eq!([&answer["certainty"], &answer["companion"]], ["conditional", "w*2+1"]);
    let level = answer["level_searched"].as_str().unwrap();
    assert!(answer["assumptions"][0].as_str().unwrap().contains(level));
    let text = chomp(&["solve", "w*2+1,w,w,2", "--time-limit", "1"]).exits(3).stdout;
    assert!(text.starts_with("Conditional: B wins") && !text.contains("Proved"), "{text}");
}

#[test]
fn solve_makes_the_given_bites_first() {
    let answer = chomp(&["solve", "2xw", "--after", "1,7", "--json"]).exits(0).json();
    assert_eq!([&answer["position"], &answer["winner"]], ["w,7", "A"]);
    assert_eq!(answer["winning_bites"], json!([{ "at": ["0", "8"], "leaves": "8,7" }]));
    assert_eq!(answer["all_bites_found"], true);
    chomp(&["solve", "2xw", "--after", "1,7", "--after", "1,7"]).exits(2).tells("1,7");
    chomp(&["solve", "2xw", "--after", "0,0"]).exits(2).tells("poison");
}

#[test]
fn a_winner_without_all_its_bites_is_still_proved() {
    let answer = chomp(&["solve", "3x(w*31)", "--json"]).exits(0).json();
    assert_eq!(
        [&answer["winner"], &answer["certainty"], &answer["reason"]],
        ["A", "proved", "budget"]
    );
    assert_eq!(answer["all_bites_found"], false);
    assert_eq!(answer["described_bites"].as_array().unwrap().len(), 1);
}

#[test]
fn unrestricted_values_are_one_more_until_omega() {
    let values =
        chomp_reading(&["grundy", "--unrestricted", "--json", "--file", "-"], "3x3\nw+1\n");
    let values = values.exits(0).json_lines();
    assert_eq!([&values[0]["grundy"], &values[1]["grundy"]], ["6", "w+1"]);
}

#[test]
fn an_unrestricted_lower_bound_is_one_more_too() {
    let bound = |more: &[&str]| {
        let arguments = [&["grundy", "30x31", "--memory-limit", "1", "--json"], more].concat();
        let bound = &chomp(&arguments).exits(3).json()["lower_bound"];
        bound.as_str().unwrap().parse::<u32>().unwrap()
    };
    assert_eq!(bound(&["--unrestricted"]), bound(&[]) + 1);
}

#[test]
fn ascii_notation_prints_only_ascii() {
    for arguments in [
        &["solve", "3x(w*10^30)"][..],
        &["solve", "wxw"],
        &["solve", "3x(w*10^30+1)", "--explain"],
        &["companion", "--rectangle", "4", "--explain"],
        &["solve", "2x2xwxw"],
        &["solve", "wxwxw"],
        &["verify", "2xw"],
        &["companion", "--rectangle", "4"],
        &["companion", "w,w,2", "--time-limit", "0.3"],
    ] {
        let text = chomp(&[arguments, &["--notation", "ascii"]].concat()).stdout;
        assert!(text.is_ascii() && text.contains('w'), "{text}");
    }
}
