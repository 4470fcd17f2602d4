use serde_json::json;

use crate::run::chomp;

#[test]
fn json_is_ascii_in_any_notation() {
    let outcome = chomp(&["ordinal", "ω²", "+", "1", "--json", "--notation", "latex"]).exits(0);
    assert_eq!(outcome.json(), json!({ "value": "w^2+1" }));
}

#[test]
fn people_choose_the_notation() {
    for (name, text) in [("unicode", "ω²·3"), ("ascii", "w^2*3"), ("LaTeX", r"\omega^{2}\cdot 3")]
    {
        assert_eq!(chomp(&["ordinal", "w*w*3", "--notation", name]).stdout.trim_end(), text);
    }
}

#[test]
fn notes_stay_off_standard_output() {
    assert_eq!(chomp(&["ordinal", "2w"]).exits(0).tells("`w*2`").stdout, "ω\n");
}

#[test]
fn compare_orders_two() {
    assert_eq!(chomp(&["ordinal", "--compare", "2^w", "w^2"]).exits(0).stdout, "ω < ω²\n");
    let outcome = chomp(&["ordinal", "w+1", "--compare", "1+w", "--json"]).exits(0);
    assert_eq!(
        outcome.json(),
        json!({ "left": "w+1", "order": ">", "right": "w", "other_readings": ["w+1"] })
    );
    chomp(&["ordinal", "--compare", "w"]).exits(2).tells("two expressions");
}
