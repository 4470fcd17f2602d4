//! Other readings, counting from 1, the poison's corner, drawings, heights and their certificates.

use std::fs;

use serde_json::json;

use crate::run::{chomp, chomp_reading};

#[test]
fn every_command_asks_about_another_reading_and_gives_it_as_json() {
    for (arguments, other) in [
        (&["solve", "3*3"][..], "3x3"),
        (&["solve", "1,2"], "2,1"),
        (&["solve", "ω×2, ω, ω"], "ω·2, ω, ω"),
        (&["grundy", "ω×2"], "ω·2"),
        (&["ordinal", "ω2⋅3+1"], "ω^2*3+1"),
        (&["companion", "2*3"], "2x3"),
        (&["companion", "w", "--why", "1+w"], "w+1"),
        (&["count", "3*3"], "3x3"),
        (&["verify", "3*3"], "3x3"),
    ] {
        let told = chomp(arguments).stderr;
        assert!(told.ends_with(&format!("====> Did you mean `{other}`?\n")), "{told}");
        let outcome = chomp(&[arguments, &["--json"]].concat());
        assert_eq!(outcome.json()["other_readings"], json!([other]), "{arguments:?}");
        assert_eq!(outcome.stdout.matches("other_readings").count(), 1);
    }
    for command in [&["play"][..], &["plot", "board"], &["table", "wins"]] {
        chomp(&[command, &["4*7"]].concat()).exits(0).tells("Did you mean `4x7`?");
    }
    chomp_reading(&["play", "2x2"], "new 4*7\n").tells("Did you mean `4x7`?");
}

#[test]
fn a_line_of_a_file_gets_its_own_other_reading() {
    let outcome = chomp_reading(&["solve", "--file", "-", "--json"], "3x3\n3*3\n");
    let lines = outcome.tells("note: line 2: ").tells("Did you mean `3x3`?").json_lines();
    assert_eq!(lines[0].get("other_readings"), None);
    assert_eq!(lines[1]["other_readings"], json!(["3x3"]));
}

#[test]
fn squares_are_typed_and_printed_from_one_but_json_counts_from_zero() {
    let solve = |more: &[&str]| chomp(&[&["solve", "3x5", "--count-from", "1"], more].concat());
    let shown = solve(&["--after", "1,5", "--poison", "bottom-left"]).exits(0).stdout;
    assert!(shown.contains("3  ■ ■ ■ ■\n2  ■ ■ ★ ■\n1  ☠ ■ ■ ■\n   1 2 3 4\n"), "{shown}");
    assert!(shown.contains("row 2, column 3, leaving (4, 2, 2)"), "{shown}");
    assert_eq!(solve(&["--after", "1,5", "--json"]), chomp(&["solve", "3x4", "--json"]));
    solve(&["--after", "0,2"]).exits(2).tells("counting starts at 1");
    solve(&["--after", "1,1"]).exits(2).tells("poison");
    solve(&["--after", "4,1"]).exits(2).tells("columns from 1");
    let verified = chomp(&["verify", "3x4", "--count-from", "1"]).exits(0).stdout;
    assert!(verified.contains("A bites row 2, column 3"), "{verified}");
}

#[test]
fn an_infinite_board_is_not_counted_from_one() {
    for command in
        [&["solve"][..], &["companion"], &["grundy"], &["verify"], &["play"], &["plot", "board"]]
    {
        let refused = chomp(&[command, &["2xw", "--count-from", "1"]].concat());
        assert_eq!(refused.exits(2).tells("only on a finite board").stdout, "");
    }
}

#[test]
fn a_game_counts_from_one_and_its_save_from_zero() {
    let directory = tempfile::tempdir().unwrap();
    let save = directory.path().join("game.json");
    let play =
        ["play", "3x4", "--two-players", "--count-from", "1", "--save", save.to_str().unwrap()];
    let said = chomp_reading(&play, "hint\n0 1\n4 1\nnew wxw\nhelp\n2 3\n").exits(0).stdout;
    for part in [
        "   1 2 3 4\n1  ☠",
        "Hint: row 2, column 3 wins.",
        "no square has a coordinate of 0",
        "There is no row 4, column 1 on 3×4. Counting starts at 1",
        "only on a finite board",
        "counted from 1 at the poison",
        "bites row 2, column 3.\nLeft: (4, 2, 2)",
    ] {
        assert!(said.contains(part), "no {part} in {said}");
    }
    let saved: serde_json::Value = serde_json::from_slice(&fs::read(&save).unwrap()).unwrap();
    assert_eq!(saved["moves"][0]["at"], json!(["1", "2"]));
}

#[test]
fn a_drawing_stands_for_its_position() {
    let drawing = "\u{feff}# . .\r\n# # .\r\nP # #\r\n";
    let wide: Vec<u8> = drawing.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for command in [&["solve"][..], &["grundy"], &["verify"], &["plot", "board"]] {
        let typed = chomp(&[command, &["3,2,1"]].concat()).exits(0);
        let drawn = [command, &["--drawn", "-"]].concat();
        assert_eq!(chomp_reading(&drawn, drawing), typed);
        assert_eq!(chomp_reading(&drawn, wide.clone()), typed);
        chomp_reading(&[&drawn[..], &["3x3"]].concat(), drawing).exits(2);
    }
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("board.txt");
    fs::write(&file, drawing).unwrap();
    let game = chomp(&["play", "--drawn", file.to_str().unwrap()]).exits(0).stdout;
    assert!(game.starts_with("Chomp on (3, 2, 1)"), "{game}");
}

#[test]
fn a_bad_drawing_is_refused() {
    let solve = |drawing: &[u8]| chomp_reading(&["solve", "--drawn", "-"], drawing).exits(2);
    solve(b"P##\n#.#\n").tells("line 2, character 3").tells("#.#");
    solve(b"");
    solve(b"P\xff#").tells("not a text file");
    solve(&vec![b'#'; 5 << 20]).tells("longer than 4 MiB");
    chomp(&["play", "--drawn", "-"]).exits(2).tells("for the moves");
    chomp(&["solve", "--drawn", "no-such-drawing.txt"]).exits(1).tells("cannot read");
}

#[test]
fn a_box_is_shown_by_its_heights() {
    let shown = chomp(&["companion", "[[?,w],[2,2]]", "--notation", "ascii"]).exits(0).stdout;
    assert!(shown.contains("0  w+2 w\n1   2  2\nHeights: [[w+2,w],[2,2]]\n"), "{shown}");
    let heights =
        |command, query| chomp(&[command, query, "--json"]).json().get("heights").cloned();
    assert_eq!(heights("companion", "[[?,w],[2,2]]"), Some(json!("[[w+2,w],[2,2]]")));
    assert_eq!(heights("solve", "2x2x2 without (1,1,1)"), Some(json!("[[2,2],[2,1]]")));
    assert_eq!([heights("solve", "3x4"), heights("solve", "wxwx2")], [None, None]);
}

#[test]
fn a_plot_draws_each_layer_with_the_poison_where_it_is_asked_for() {
    let plot = |more: &[&str]| chomp(&[&["plot", "board"], more].concat());
    let cube = plot(&["2x2x2", "--count-from", "1"]).exits(0).stdout;
    for part in ["A wins 2×2×2", "(row, column, 1)", "(row, column, 2)", "winning bite: (2,2,2)"]
    {
        assert!(cube.contains(part), "no {part} in {cube}");
    }
    let poison_is_first = |corner| {
        let svg = plot(&["2x1", "--poison", corner]).exits(0).stdout;
        svg.find("<circle") < svg.find("<polygon")
    };
    assert!(poison_is_first("top-left") && !poison_is_first("bottom-left"));
    plot(&["2x2x2x2x2x2x2", "--time-limit", "0.01"]).exits(2).tells("too many layers");
}

#[test]
fn a_box_and_a_value_have_certificates() {
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("side.json");
    let file = file.to_str().unwrap();
    for (command, query, claim, heap) in [
        ("companion", "[[?,w],[2,2]]", "the side of [[ω, ω], [2, 2]] is open, with value 2", "0"),
        ("solve", "[[w+2,2],[w,2]]", "the side of [[ω, ω], [2, 2]] is open, with value 2", "0"),
        ("grundy", "w,w,1", "the side (1), with a heap of 1, is open, with value 0", "1"),
        ("grundy", "3,wx2", "the side (1), with a heap of 1, is open, with value 0", "1"),
        ("grundy", "w+2,w,5", "the side (5) is open, with value 2", "0"),
    ] {
        chomp(&[command, query, "--certificate", file]).exits(0).tells("proves that");
        let confirmed = chomp(&["check", file]).exits(0).stdout;
        assert!(confirmed.contains(claim), "{query}: {confirmed}");
        assert_eq!(chomp(&["check", file, "--json"]).json()["heap"], heap);
    }
    for query in ["3x3", "w*2,w,1"] {
        chomp(&["grundy", query, "--certificate", file]).exits(1).tells("no certificate");
    }
}
