use super::{position, quick, squares};
use crate::*;

fn ordinal(text: &str) -> Ordinal {
    text.parse().unwrap()
}

fn solved(text: &str) -> Solution {
    solve(&position(text).into(), &quick()).proved().unwrap_or_else(|| panic!("{text}"))
}

/// The complete list of winning bites, as "row,column".
#[track_caller]
fn assert_bites(text: &str, bites: &[&str]) {
    let solution = solved(text);
    let bites: Vec<Square> = bites.iter().map(|bite| bite.parse().unwrap()).collect();
    assert_eq!(squares(&solution), bites);
    assert_eq!(solution.winner, Winner::b_if(bites.is_empty()));
    assert_eq!(solution.incomplete, None);
}

fn unknown<T: std::fmt::Debug>(answer: Answer<T>) -> Unknown {
    match answer {
        Answer::Unknown(unknown) => unknown,
        other => panic!("{other:?}"),
    }
}

#[test]
fn companions_by_each_theorem() {
    for (tail, h) in [
        ("0", "1"),
        ("10^30", "10^30+1"),
        ("10^30, 2", "10^30+2"),
        ("10^30, 10^30, 1", "2"),
        ("1000000000x1", "1000000001"),
        ("w+5", "w"),
        ("w, 5", "w+2"),
        ("w, 5x6, 2", "528"),
        ("w, 10^30, 10^30, 1", "2"),
        ("w, w", "w*2"),
        ("w^w, w^2+w+1", "w^3+w^2+w"),
        ("w^w^w, w^w+1", "w^w"),
        ("w, w, 7", "9"),
        ("2, wx1", "w+1"),
    ] {
        assert_eq!(companion(&position(tail), &quick()).proved(), Some(ordinal(h)), "{tail}");
    }
}

#[test]
fn rectangles_of_huddleston_and_shurman() {
    for (one, other) in [("1", "1"), ("2", "w"), ("3", "w^w")] {
        for (side, partner) in [(one, other), (other, one)] {
            assert_eq!(
                rectangle_companion(&ordinal(side), &quick()).proved(),
                Some(ordinal(partner))
            );
            assert_bites(&format!("({side})x({partner})"), &[]);
        }
    }
    assert_eq!(rectangle_companion(&ordinal("4"), &quick()).proved(), None);
    let five = unknown(rectangle_companion(&ordinal("5"), &quick()));
    assert!(!five.open_problem && five.lower_bound > Some(ordinal("w*2")));
}

#[test]
fn complete_lists_of_bites() {
    // Kitatai (2025) gives the two bites of 8×10.
    assert_bites("8x10", &["3,8", "4,5"]);
    assert_bites("2x10^30", &[&format!("1,{}", "9".repeat(30))]);
    assert_bites("1000x1000", &["1,1"]);
    assert_bites("2x(w+1)", &["0,w"]);
    assert_bites("3xw", &["2,0"]);
    assert_bites("3x(w*2)", &["1,w", "2,2"]);
    assert_bites("1000xw", &["2,0"]);
    assert_bites("wx1000", &["0,2"]);
    assert_bites("wxw", &["0,2", "1,1", "2,0"]);
    assert_bites("(w^w)x(w^w)", &["0,3", "1,1", "3,0"]);
    assert_bites("w+3, 3, wx1", &["0,w+2"]);
}

#[test]
fn a_winner_is_proved_even_when_its_bite_is_out_of_reach() {
    for (text, described) in
        [("1013x1019", 0), ("3x(w*30)", 1), ("w, 40x50", 1), ("3x(w*10^30)", 1)]
    {
        let solution = solved(text);
        assert_eq!(solution.winner, Winner::A);
        assert_eq!(solution.described_bites.len(), described, "{text}");
        assert!(matches!(solution.incomplete, Some(Reason::Budget(_))), "{text}");
    }
}

#[test]
fn searches_prove_wins_for_a_beside_three_infinite_rows() {
    for text in ["4x(w*2)", "w+1, w, w, 5, 2", "(w*2)x4"] {
        let bite = &solved(text).winning_bites[0];
        assert_bites(&bite.leaves.to_string(), &[]);
    }
}

#[test]
fn work_beyond_the_budget_is_unknown_with_its_bound() {
    let wide = unknown(companion(&position("w, 10^30"), &Budget::default()));
    assert_eq!((wide.reason.name(), wide.lower_bound), ("budget", Some(ordinal("10^30+1"))));
    let tall = unknown(companion(&position("4xw^3"), &Budget::default()));
    assert!(tall.reason == Reason::Open && tall.lower_bound > Some(Ordinal::omega()));
}

#[test]
fn a_power_of_three_is_compared_without_being_written() {
    let too_large = unknown(companion(&position("2x(w^2+w*10^30)"), &quick()));
    assert_eq!(too_large.reason, Reason::Budget(OverBudget::TooLarge));
    assert_eq!(solved("w^2*2+5, 2x(w^2+w*10^30)").described_bites.len(), 0);
    assert_eq!(solved("w^2*2+w, 2x(w^2+w*10^30)").described_bites.len(), 1);
}

#[test]
fn rows_with_many_terms_are_walked_once() {
    let row = ordinal("(w+1)^30000");
    let won = Position::from_rows([row.clone(), row.clone()]);
    let won = won.with_first_row(companion(&won, &quick()).proved().unwrap());
    assert_eq!(solve(&won.into(), &quick()).proved().unwrap().winner, Winner::B);
}

#[test]
fn the_rule_beside_three_rows_is_only_ever_conditional() {
    for (tail, h) in [("w, w, 2", "w*2+1"), ("w, w, 3", "w*2+2")] {
        let Answer::Conditional(answer) = companion(&position(tail), &quick()) else { panic!() };
        assert_eq!(*answer.assumed_value(), ordinal(h));
        assert!(answer.assumptions()[0].to_string().contains(&answer.level_searched().to_string()));
    }
    for (text, winner, bites) in [
        ("w*2+1, w, w, 2", Winner::B, 0),
        ("w*2+2, w, w, 2", Winner::A, 1),
        ("w*2+1, 3xw", Winner::A, 1),
    ] {
        let Answer::Conditional(answer) = solve(&position(text).into(), &quick()) else {
            panic!("{text}")
        };
        let solution = answer.assumed_value();
        assert_eq!((solution.winner, solution.winning_bites.len()), (winner, bites), "{text}");
        assert!(!solution.all_bites_found());
    }
}

#[test]
fn grundy_values_of_infinite_positions() {
    for (text, value) in [
        ("1xw", "w"),
        ("2xw", "0"),
        ("2x(w*2)", "3"),
        ("w^2, w+1", "w^2+w+1"),
        ("w+1, 3x3", "w+7"),
        ("w*2, 2, wx1", "w*3+1"),
        ("3xw^w", "0"),
    ] {
        assert_eq!(
            grundy(&position(text).into(), &quick()).proved(),
            Some(ordinal(value)),
            "{text}"
        );
    }
    assert!(unknown(grundy(&position("4xw").into(), &quick())).open_problem);
}

#[test]
fn an_empty_board_is_no_game() {
    assert_eq!(unknown(solve(&Position::empty().into(), &quick())).reason, Reason::Empty);
    assert_eq!(unknown(rectangle_companion(&Ordinal::zero(), &quick())).reason, Reason::Empty);
}

#[test]
fn a_conditional_bite_that_cannot_be_written_is_described() {
    let board = position("w^3+w*10^30, w^3+w*10^30, w^3, 2").into();
    let Answer::Conditional(answer) = solve(&board, &quick()) else { panic!("{board}") };
    let described = answer.assumed_value().described_bites[0].to_string();
    assert_eq!(described, "cut row 2 to the length that the rule gives");
}
