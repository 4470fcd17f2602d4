use serde_json::json;

use crate::run::{Outcome, chomp, chomp_reading};

fn calculate(file: impl Into<Vec<u8>>) -> Outcome {
    chomp_reading(&["ordinal", "--file", "-", "--json"], file)
}

#[test]
fn a_bad_line_does_not_stop_the_others() {
    let outcome = calculate("Results\n\n# squares\nw*w\n").exits(2).tells("standard input:1");
    let [title, square] = &outcome.json_lines()[..] else { panic!("{outcome:?}") };
    assert_eq!(title["error"], "unknown name `Results`");
    assert_eq!((&title["line"], &title["input"]), (&json!(1), &json!("Results")));
    assert_eq!(*square, json!({ "line": 4, "input": "w*w", "value": "w^2" }));
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let plain = calculate("ω+1\nnimsum(5, 6)\n").exits(0);
    let saved = "\u{feff}\"ω+1\",,\r\n\"nimsum(5, 6)\",,\r\n,,\r\n";
    assert_eq!(calculate(saved), plain);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(calculate(saved.encode_utf16().flat_map(order).collect::<Vec<_>>()), plain);
    }
}

#[test]
fn a_code_fence_and_a_zero_fraction_change_nothing() {
    let outcome = calculate("```csv\n12.0\n```\n").exits(0);
    assert_eq!(outcome.json(), json!({ "line": 2, "input": "12", "value": "12" }));
}

#[test]
fn an_endless_or_undecodable_line_is_one_bad_line() {
    let file = [&vec![b'1'; 5 << 20][..], b"\nw\xb72\n7"].concat();
    let outcome = calculate(file).exits(2).tells("longer than 4 MiB").tells("neither UTF-8");
    assert_eq!(outcome.json_lines()[2], json!({ "line": 3, "input": "7", "value": "7" }));
    assert!(outcome.stdout.len() < 1000);
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    chomp(&["ordinal", "--file", "no-such-file"]).exits(1).tells("cannot read no-such-file");
    calculate(*b"PK\x03\x04").exits(2).tells("not a text file");
    calculate("# nothing\n").exits(0).tells("no queries");
}
