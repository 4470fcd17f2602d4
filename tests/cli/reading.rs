//! What people type from puzzles, courses and papers.

use crate::run::chomp;

#[test]
fn a_likely_other_reading_is_offered_and_can_be_pasted() {
    for (command, field, typed, read, other, other_read) in [
        ("solve", "position", "3*3", "9", "3x3", "3,3,3"),
        ("solve", "position", "1,2", "1,1", "2,1", "2,1"),
        ("solve", "position", "ω×2", "wx2", "ω·2", "w*2"),
        ("ordinal", "value", "ω2⋅3+1", "w*6+1", "ω^2*3+1", "w^2*3+1"),
    ] {
        assert_eq!(chomp(&[command, typed, "--json"]).exits(0).tells(other).json()[field], read);
        let pasted = chomp(&[command, other, "--json"]).exits(0);
        assert_eq!((pasted.json()[field].as_str(), &*pasted.stderr), (Some(other_read), ""));
    }
}

#[test]
fn a_refusal_names_the_nearest_meaning() {
    for (typed, meant) in [("4 by 7", "`4x7`"), ("4-7", "`4x7`"), ("2xn", "`2xw`")] {
        chomp(&["solve", typed]).exits(2).tells(meant);
    }
    let slip = chomp(&["ordinal", "omgea"]).exits(2).tells("`omega`");
    assert!(!slip.stderr.contains("nimsum"));
}

#[test]
fn a_comparison_gets_the_command_that_makes_it() {
    chomp(&["ordinal", "w<w+1"]).exits(2).tells(r#"chomp ordinal --compare "w" "w+1""#);
    chomp(&["ordinal", "2^w ≤ w^2"]).exits(2).tells(r#"--compare "2^w" "w^2""#);
    assert_eq!(chomp(&["ordinal", "--compare", "w", "w+1"]).exits(0).stdout, "ω < ω+1\n");
}

#[test]
fn heights_are_a_box() {
    let by_heights = chomp(&["solve", "[[2,2],[2,1]]", "--json"]).exits(0);
    assert_eq!(by_heights, chomp(&["solve", "2x2x2 without (1,1,1).", "--json"]));
    assert_eq!(by_heights.json()["winner"], "B");
}
