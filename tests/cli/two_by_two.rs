//! The base 2×2, in every orientation.

use serde_json::{Value, json};

use crate::run::chomp;

fn ask(arguments: &[&str]) -> Value {
    chomp(&[arguments, &["--json"]].concat()).exits(0).json()
}

#[test]
fn a_lower_box_has_its_bites_named() {
    for (board, bites) in [
        ("2x2xw^2", json!([["0", "1", "w"], ["1", "0", "w"]])),
        ("2xw^2x2", json!([["0", "w", "1"], ["1", "w", "0"]])),
        ("w^2x2x2", json!([["w", "0", "1"], ["w", "1", "0"]])),
        ("2x1xw^2x2", json!([["0", "0", "w", "1"], ["1", "0", "w", "0"]])),
        ("2x5000x2", json!([["1", "4999", "1"]])),
    ] {
        let answer = ask(&["solve", board]);
        let named =
            answer["winning_bites"].as_array().unwrap().iter().map(|bite| bite["at"].clone());
        assert_eq!((named.collect::<Value>(), &answer["all_bites_found"]), (bites, &json!(true)));
    }
}

#[test]
fn companions() {
    assert_eq!(ask(&["companion", "--rectangle", "2x2"])["companion"], "w^3");
    for (tail, companion) in [
        ("[[?,w],[2,2]]", "w+2"),
        ("[[?,2],[w,2]]", "w+2"),
        ("[[?,w],[1000,1000]]", "w+1000"),
        ("[[?,w+1],[w,w]]", "w*2+1"),
        ("[[?,w*2],[w*2,w*2]]", "w*3+1"),
        ("[[?,w^2],[w^2,w]]", "w^2*2"),
    ] {
        assert_eq!(ask(&["companion", tail])["companion"], companion, "{tail}");
    }
}

/// Huddleston and Shurman's examples, as note C32 reports them.
#[test]
fn published_wins_for_b() {
    for [u, v, y, z] in
        [["w+1", "w+1", "2", "2"], ["w*2+1", "w+1", "w", "w"], ["w^2*2", "w^2", "w^2", "w"]]
    {
        let second = if v == u { String::new() } else { format!(", ({v},0,1)") };
        let turned = format!("({u})x2x2 without ({z},1,1), ({y},1,0){second}");
        for board in [format!("[[{u},{v}],[{y},{z}]]"), format!("[[{u},{y}],[{v},{z}]]"), turned] {
            let answer = ask(&["solve", &board]);
            assert_eq!((&answer["winner"], &answer["certainty"]), (&json!("B"), &json!("proved")));
        }
    }
}

#[test]
fn verify_answers_every_first_bite_of_the_box_that_b_wins() {
    let found = chomp(&["verify", "2x2xw^3", "--json"]).exits(0).json();
    assert_eq!(found["sample"]["first_bites_skipped"], "0");
}
