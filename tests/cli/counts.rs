//! `count`: the number of positions, and the counts by area.

use serde_json::{Value, json};

use crate::run::chomp;

fn counts(arguments: &[&str], status: i32) -> [Value; 2] {
    let answer = chomp(&[&["count", "--json"], arguments].concat()).exits(status).json();
    ["positions", "b_wins"].map(|field| answer[field].clone())
}

#[test]
fn every_count_has_its_positions() {
    assert_eq!(counts(&["4x40"], 0), ["135750", "2770"]);
    assert_eq!(counts(&["3x3x3"], 0), ["979", "150"]);
    assert_eq!(counts(&["2x2x2 without (1,1,1)"], 0)[0], "18");
    assert_eq!(counts(&["1"], 0), ["1", "1"]);
}

#[test]
fn the_positions_are_counted_where_the_wins_are_out_of_reach() {
    assert_eq!(counts(&["30x30"], 3), [json!("118264581564861423"), json!(null)]);
    let tight = ["--area", "100", "--memory-limit", "10M"];
    assert_eq!(counts(&tight, 3), [json!("190569292"), json!(null)]);
}

/// The count for 30 is Herchen's.
#[test]
fn an_area_is_counted_or_refused() {
    assert_eq!(counts(&["--area", "30"], 0), ["5604", "220"]);
    assert_eq!(counts(&["--area", "10^30"], 3), [json!(null), json!(null)]);
    for area in ["0", "w"] {
        chomp(&["count", "--area", area]).exits(2).tells("from 1 up");
    }
    chomp(&["count", "--area", "5", "3x3"]).exits(2);
}
