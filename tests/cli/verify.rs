//! `chomp verify`, `--certificate` and `chomp check`.

use std::fs;

use serde_json::json;

use crate::run::{chomp, chomp_reading};

const SAMPLE: &str = include_str!("../samples/certificate-v1.json");

#[test]
fn a_claim_that_holds_says_whether_it_is_a_sample() {
    for (position, exhaustive) in [("2xw", false), ("4x5", true), ("2x2x3", true)] {
        let json = chomp(&["verify", position, "--json"]).exits(0).json();
        assert_eq!([&json["holds"], &json["exhaustive"]], [&json!(true), &json!(exhaustive)]);
        assert_eq!([&json["bites_skipped"], &json["counterexample"]], [&json!("0"), &json!(null)]);
        assert!(json["bites_checked"].as_str().unwrap().parse::<u64>().unwrap() > 0);
    }
}

#[test]
fn a_refuted_claim_exits_with_one() {
    let json = chomp(&["verify", "3xw", "--claim", "b", "--json"]).exits(1).json();
    assert_eq!(json["holds"], false);
    assert_eq!(json["counterexample"]["at"], json!(["2", "0"]));
    assert_eq!(json["counterexample"]["leaves"], "w,w");
    let json = chomp(&["verify", "2,1", "--claim", "A", "--json"]).exits(1).json();
    assert_eq!(json["counterexample"]["kind"], "no-winning-bite");
}

#[test]
fn an_unchecked_claim_exits_with_three() {
    let json = chomp(&["verify", "3x(w*31)", "--json"]).exits(3).json();
    assert_eq!([&json["holds"], &json["reason"]], [&json!(null), &json!("budget")]);
}

#[test]
fn bad_input_is_refused() {
    chomp(&["verify", "2xw", "--claim", "C"]).exits(2);
    chomp(&["verify", "w,-1"]).exits(2);
    chomp(&["solve", "--file", "-", "--certificate", "side.json"]).exits(2);
}

#[test]
fn a_written_certificate_is_confirmed() {
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("side.json");
    let file = file.to_str().unwrap();
    for (command, query, side) in [
        ("companion", "w,5", "5"),
        ("companion", "10^30,7", "7"),
        ("solve", "w+2,w,5", "5"),
        ("solve", "3x(w+1)", "5"),
    ] {
        chomp(&[command, query, "--certificate", file, "--json"]).exits(0).json();
        let json = chomp(&["check", file, "--json"]).exits(0).json();
        assert_eq!([&json["valid"], &json["side"]], [&json!(true), &json!(side)], "{query}");
    }
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 1);
}

#[test]
fn without_an_open_side_the_answer_is_shown_and_no_file_is_touched() {
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("side.json");
    fs::write(&file, "mine").unwrap();
    let run = |tail, file: &std::path::Path| {
        chomp(&["companion", tail, "--json", "--certificate", file.to_str().unwrap()]).exits(1)
    };
    assert_eq!(run("w,w", &file).tells("open side").json()["companion"], "w*2");
    assert_eq!(run("w,3", &file).tells("closes at 5").json()["companion"], "5");
    run("w,5", &file.join("below")).tells("cannot write").json();
    assert_eq!(fs::read_to_string(&file).unwrap(), "mine");
}

#[test]
fn a_bad_certificate_is_rejected_with_its_cause() {
    let check = |json: &str| chomp_reading(&["check", "-", "--json"], json);
    let changed = check(&SAMPLE.replace(r#""closes":5"#, r#""closes":6"#));
    assert_eq!(changed.exits(1).tells("the side (3) fails").json()["valid"], false);
    check(&SAMPLE[..200]).exits(2).tells("cut short");
    check(&SAMPLE.replace(r#""version":1"#, r#""version":3"#)).exits(2).tells("version 3");
    check("w,5").exits(2).tells("not a certificate");
}
