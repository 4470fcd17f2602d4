//! The line game, with its input piped.

use std::fs;

use crate::run::{Outcome, chomp_reading};

fn play(arguments: &[&str], input: &str) -> Outcome {
    chomp_reading(&[&["play", "--seed", "1"], arguments].concat(), input)
}

#[track_caller]
fn says_in_order(outcome: Outcome, sentences: &[&str]) {
    let outcome = outcome.exits(0);
    sentences.iter().fold(outcome.stdout.as_str(), |rest, sentence| {
        rest.split_once(sentence).unwrap_or_else(|| panic!("no {sentence:?} in {outcome:#?}")).1
    });
}

#[test]
fn the_usual_game_is_four_by_seven_against_hard() {
    let said =
        ["4×7: you (A) against Hard (B)", "☠", "You bite row 1, column 1.", "row 0, column 4"];
    says_in_order(play(&[], "1 1\n"), &said);
    says_in_order(play(&["2x2"], "0 1\n"), &["The computer wins."]);
    says_in_order(play(&["2x2", "--two-players"], "1 1\n0,1\n1 0\n"), &["Player A wins!"]);
    says_in_order(play(&["1"], ""), &["Only the poison is left. The computer wins."]);
}

#[test]
fn an_illegal_move_says_why_and_loses_nothing() {
    let input =
        "\u{feff}1 2\r\n0 0\n1 2\n2 0\n1\nbanana\n1 1 1\n-1 0\n\n# a comment\n1 1\nquit\n0 1\n";
    let outcome = play(&["2x3", "--two-players"], input);
    assert_eq!(outcome.stdout.matches(" bites ").count(), 2);
    let said = [
        "Player A bites row 1, column 2.",
        "That is the poison",
        "Row 1, column 2 has been eaten",
        "There is no row 2, column 0",
        "a row and a column",
        "That is not a move",
        "has 2 coordinates, not 3",
        "Player B bites row 1, column 1.",
    ];
    says_in_order(outcome, &said);
    play(&[], &"1".repeat(2 << 20)).exits(2).tells("a line is longer");
}

#[test]
fn there_are_undo_redo_hints_and_analysis() {
    let said = [
        "nothing to undo",
        "Hint: row 1, column 2 wins.",
        "Proved: the one winning move is row 1, column 2.",
        "★",
        "The computer bites",
        "Hint: every move loses",
        "Undone.\nLeft: 3×4",
        "Redone.",
    ];
    says_in_order(play(&["3x4"], "undo\nhint\nanalyse\n0 3\nhint\nundo\nredo\n"), &said);
}

#[test]
fn infinite_boards_boxes_and_divisors_are_playable() {
    says_in_order(play(&["2xw"], "1 10^30\n"), &[&format!("row 0, column 1{:030}.", 1)]);
    says_in_order(play(&["wxw"], "3 0\n"), &["The computer bites row 2, column 0.", "Left: 2×ω"]);
    says_in_order(play(&["1013x1019", "--computer-first"], ""), &["(a guess)."]);
    says_in_order(play(&["2x2x2"], "0 0 1\n"), &["The computer bites (1,1,0)."]);
    let said = ["divisors of 720", "You name 12.", "60 is a multiple of 12", "7 is not a divisor"];
    says_in_order(play(&["--divisors", "720"], "12\n60\n7\n"), &said);
    play(&["--divisors", "0"], "").exits(2);
}

#[test]
fn the_board_is_drawn_as_asked() {
    let drawn = play(&["3,1", "--poison", "bottom-left", "--notation", "ascii"], "");
    assert!(drawn.stdout.is_ascii() && drawn.stdout.ends_with("1  #\n0  X # #\n   0 1 2\n"));
    assert!(play(&["3,1", "--no-board"], "").stdout.ends_with("Left: (3, 1)\n"));
}

#[test]
fn a_piped_game_is_saved_only_on_request() {
    let home = tempfile::tempdir().unwrap();
    let mut command = assert_cmd::Command::new(crate::run::CHOMP);
    command.env("HOME", home.path()).env("XDG_STATE_HOME", home.path()).current_dir(home.path());
    command.arg("play").write_stdin("3 6\n").assert().success();
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_save_is_resumed_and_replaced_only_with_new() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let save = ["--save", path.to_str().unwrap()];
    let with = |more: &[&str], input| play(&[&save, more].concat(), input);
    with(&["2xw"], "1 5\n").exits(0).tells("The game is saved");
    let saved = fs::read(&path).unwrap();

    with(&["3x4"], "1 1\n").exits(1).tells("unfinished game on 2×ω").tells("--new");
    says_in_order(with(&[], ""), &["Resumed after move 2", "Left: (6, 5)"]);
    assert_eq!(fs::read(&path).unwrap(), saved);
    says_in_order(with(&["2xw"], "undo\n"), &["Undone.\nLeft: 2×ω"]);
    says_in_order(with(&["2x2", "--new"], "0 1\n"), &["The computer wins."]);
    says_in_order(with(&[], ""), &["Chomp on 4×7"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_damaged_or_newer_save_is_explained_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let newer = br#"{"format":"ordinal-chomp game","version":9}"#;
    for (bytes, cause) in [(&b"{\"form\xff"[..], "damaged"), (newer, "a newer chomp")] {
        fs::write(&path, bytes).unwrap();
        play(&["--new", "--save", path.to_str().unwrap()], "1 1\n").exits(1).tells(cause);
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
    play(&["--save", folder.path().to_str().unwrap()], "").exits(1).tells("not a plain file");
}

#[test]
fn the_last_move_can_be_undone() {
    let said = ["The computer wins.", "Undone.\nLeft: 2×2", "You win!"];
    says_in_order(play(&["2x2"], "0 1\nundo\n1 1\n0 1\n1 0\n"), &said);
    assert!(!play(&["2x2"], "0 1\n1 1\nundo\n").exits(0).stdout.contains("Undone"));
}

#[test]
fn a_new_game_can_be_on_another_board() {
    let said = ["Chomp on 4×7", "Chomp on 3×ω", "Chomp on 2×2×2", "Chomp on 2×2×2"];
    says_in_order(play(&[], "n 3xw\nnew 0\nnew 2x\nNew 2x2x2\nnew\n"), &said);
    says_in_order(play(&["--divisors", "12"], "new 60\n"), &["Chomp on the divisors of 60"]);
}

#[test]
fn help_explains_the_marks_and_gives_a_move_that_is_legal() {
    says_in_order(play(&[], "?\n"), &["☠ is the poison", "★ is a bite", "new [BOARD]"]);
    assert!(play(&["2xw", "--notation", "ascii"], "help\n1 w\n0 1\n").stdout.is_ascii());
    says_in_order(play(&["2x3x2x1"], "help\n0 0 1 0\n"), &["such as 0 0 1 0.", "You bite"]);
    says_in_order(play(&["--help"], ""), &["the smaller of two random bites"]);
}

#[test]
fn a_limit_is_no_square() {
    for (board, bite, why) in [
        ("2xw", "1 w", "There is no column ω on 2×ω."),
        ("wx2", "w 0", "There is no row ω on ω×2."),
        ("2xw+1", "1 w", "You bite row 1, column ω."),
        ("2xw", "2 5", "There is no row 2, column 5"),
    ] {
        says_in_order(play(&[board], bite), &[why]);
    }
}

#[test]
fn the_loser_is_told_why_and_offered_the_side_that_wins() {
    let said = [
        "whoever moves second wins 2×ω. Each reply leaves row 0 one square longer than row 1.",
        "Type swap to play again and move second.",
        "you (B) against Hard (A)",
    ];
    says_in_order(play(&["2xw"], "1 3\n0 1\nswap\n"), &said);
    let said = ["whoever moves first wins 2×2.", "again and move first."];
    says_in_order(play(&["2x2", "--computer-first"], "0 1\n"), &said);
    let slipped = play(&["3x4"], "0 1\n");
    assert!(!slipped.stdout.contains("swap"));
    says_in_order(
        slipped,
        &["At move 1, row 1, column 2 would have won. You chose row 0, column 1."],
    );
}

#[test]
fn a_game_from_the_page_is_loaded_and_its_file_left_alone() {
    let download = "tests/browser/samples/game-v1.json";
    let before = fs::read(download).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let both = ["--load", download, "--save", path.to_str().unwrap()];
    let said = ["Resumed after move 2", "Left: (4, 2, 2)", "Undone.\nLeft: 3×4"];
    says_in_order(play(&both, "undo\n"), &said);
    assert_eq!(fs::read(download).unwrap(), before);

    play(&both, "").exits(1).tells("holds an unfinished game");
    play(&["--load", "Cargo.toml"], "").exits(1).tells("not a saved game");
    play(&["--load", "no such file"], "").exits(1).tells("cannot read");
}
