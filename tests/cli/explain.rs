//! `--explain`, `--theorem` and `--why`.

use serde_json::json;

use crate::run::{chomp, chomp_reading};

#[test]
fn json_gains_an_explanation_and_keeps_the_answer() {
    for query in [["companion", "w,2"], ["solve", "3x4"], ["solve", "--divisors=720"]] {
        let plain = chomp(&[query[0], query[1], "--json"]).exits(0).json();
        let mut full = chomp(&[query[0], query[1], "--json", "--explain"]).exits(0).json();
        let explanation = full.as_object_mut().unwrap().remove("explanation").unwrap();
        assert_eq!(full, plain);
        assert_eq!(explanation["complete"], true);
        assert!(explanation["blocks"][0]["heading"][0]["words"].is_string());
    }
}

#[test]
fn why_gives_the_bite_as_data() {
    let reply = chomp(&["companion", "w,w", "--why", "w+1", "--json"]).exits(0).json();
    assert_eq!(reply["companion"], "w*2");
    let why = json!({
        "first_row": "w+1",
        "position": "w+1,w,w",
        "winner": "A",
        "bite": {"at": ["2", "2"], "leaves": "w+1,w,2"},
        "certainty": "proved",
    });
    assert_eq!(reply["why"], why);
}

#[test]
fn why_follows_the_explanation_when_both_are_asked() {
    let text = chomp(&["companion", "2,2", "--explain", "--why", "9"]).exits(0).stdout;
    assert!(text.find("Why the companion").unwrap() < text.find("Why not 9?").unwrap());
}

#[test]
fn a_bad_first_row_is_refused() {
    chomp(&["companion", "w", "--why", "w+"]).exits(2).tells("w+");
    chomp(&["companion", "--rectangle", "2", "--why", "3"]).exits(2).tells("--why");
}

#[test]
fn each_line_of_a_file_is_explained() {
    let arguments = ["companion", "--file", "-", "--explain", "--why", "1", "--json"];
    let replies = chomp_reading(&arguments, "w,w\n5,3\n").exits(0).json_lines();
    assert_eq!(replies.len(), 2);
    assert!(replies.iter().all(|r| r["explanation"].is_object() && r["why"]["winner"] == "A"));
}

#[test]
fn latex_is_ready_to_typeset() {
    let text = chomp(&["solve", "2xw", "--explain", "--notation", "latex"]).exits(0).stdout;
    let (answer, explanation) = text.split_once("\n\n").unwrap();
    assert!(answer.lines().all(|line| line.starts_with('%')), "{answer}");
    assert!(explanation.starts_with(r"\subsection*{\raggedright Why B wins $(\omega, \omega)$}"));
}

#[test]
fn the_theorem_is_shown_only_when_asked_for() {
    for (query, most_lines) in [
        (["solve", "2xw"], 32),
        (["solve", "3xw"], 36),
        (["companion", "5"], 32),
        (["companion", "w,w"], 54),
        (["grundy", "2,2"], 24),
    ] {
        let short = chomp(&[query[0], query[1], "--explain"]).exits(0).stdout;
        let (before, last) = short.trim_end().rsplit_once('\n').unwrap();
        assert!(last.contains("--theorem") && short.lines().count() <= most_lines, "{short}");
        let whole = chomp(&[query[0], query[1], "--theorem"]).exits(0).stdout;
        let theorem = whole.strip_prefix(before).unwrap();
        assert!(theorem.starts_with("\nThe general theorem") && !theorem.contains("--theorem"));
    }
}

#[test]
fn json_holds_the_whole_explanation_and_tells_its_parts_apart() {
    let [short, whole] = ["--explain", "--theorem"]
        .map(|flag| chomp(&["solve", "3xw", flag, "--json"]).exits(0).json());
    assert_eq!(short, whole);
    let explanation = &whole["explanation"];
    assert_eq!(explanation["parts"]["reason"], json!({"start": 0, "end": 2}));
    assert_eq!(
        explanation["parts"]["theorem"]["end"],
        explanation["blocks"].as_array().unwrap().len()
    );
    assert!(explanation["short_reason"].as_str().unwrap().contains("leaves 2xw"));
}

#[test]
fn the_title_gives_the_value_that_was_asked_for() {
    let text = chomp(&["grundy", "2,2", "--unrestricted", "--explain"]).exits(0).stdout;
    assert!(text.contains("Why (2, 2) has the unrestricted value 3"), "{text}");
}

#[test]
fn the_divisor_game_is_explained_by_naming_numbers() {
    let text = chomp(&["solve", "--divisors", "36", "--theorem"]).exits(0).stdout;
    assert!(text.contains("B names   A answers") && !text.contains("column"), "{text}");
}

/// Without that condition the rule would give the tail (3, 1) the companion 5.
#[test]
fn the_short_rule_for_a_companion_keeps_the_height_condition() {
    let text = chomp(&["companion", "3,1", "--explain"]).exits(0).stdout.replace('\n', " ");
    assert!(text.contains("has not cut off the square to be bitten"), "{text}");
}

#[test]
fn an_unrestricted_bound_is_the_same_in_its_explanation() {
    let asked = ["grundy", "4xw", "--unrestricted", "--explain"];
    let text = chomp(&asked).exits(3).stdout.replace('\n', " ");
    let number = |rest: &str| String::from_iter(rest.chars().take_while(char::is_ascii_digit));
    let bounds = Vec::from_iter(text.split("at least ").skip(1).map(number));
    assert!(bounds.len() == 2 && bounds[0] == bounds[1], "{text}");
}
