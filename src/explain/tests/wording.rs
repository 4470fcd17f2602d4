//! What is said for each kind of answer, how long it gets, and what a small budget does.

use super::super::formulas::two_row_value;
use super::*;
use crate::{Notation, Run, explain_companion, explain_rectangle, explain_solution, why_not};

fn small_budget() -> Budget {
    Budget::default().with_step_limit(30_000_000)
}

/// The text on one line, after a check that its other notations are sound.
fn read(explanation: &Explanation) -> String {
    let [ascii, latex] =
        [Notation::Ascii, Notation::Latex].map(|n| explanation.display(n).to_string());
    assert!(ascii.is_ascii(), "{ascii}");
    assert!(latex.is_ascii() && !latex.contains("$$"), "{latex}");
    assert_eq!(latex.matches('{').count(), latex.matches('}').count(), "{latex}");
    let text = explanation.display(Notation::Unicode).to_string();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(explanation: &Explanation, words: &str) {
    let text = read(explanation);
    assert!(text.contains(words), "no {words:?} in: {text}");
}

#[test]
fn each_kind_of_tail_gets_its_reason() {
    for (tail, words) in [
        ("0", "The empty tail has no bites"),
        ("5,3", "So H = {1, 2, 3, 4, 6, 7}. The least ordinal from 1 on that is missing is 5."),
        ("w^w", "No bite gives ω"),
        ("w,3", "The side closes at 5: B wins (5, 5, 3)."),
        ("w,22", "from level 31 on, the offsets repeat with period 1"),
        ("w,5,3,3,1,1,1", "The side closes at 28"),
        ("10^30,2", "The tail is this side at level 1000000000000000000000000000000"),
        ("w*2,w+3", "The top is 3 ⊕ 0 ⊕ 3 = 0."),
        ("w^w,w^w", "Here x = ω^ω is at least ω^ω, and the rows are all ω^ω."),
        ("3,2,wx1", "the arms give (ω+1) ⊕ ω = 1, and the interior (2, 1) has G(I) = 1"),
        ("w,w,7", "that row makes the position (9, 9, 9, 7)"),
        (
            "w,w,2",
            "the side (2) has the value 1. By the rule, (ω·2+1, ω, ω, 2) is a losing position.",
        ),
        ("w,w,w,w", "The solver tried these one at a time"),
        ("w,10^30", "The solver did not find it, because"),
    ] {
        assert_says(&explain_companion(&position(tail), &small_budget()).explanation, words);
    }
}

#[test]
fn each_kind_of_board_gets_its_reason() {
    for (board, words) in [
        ("1", "B wins (1)"),
        ("3x4", "and its companion is 8"),
        ("1000x1000", "A wins every square bar"),
        ("1013x1019", "strategy stealing"),
        ("w,3,2", "so the companion is at most 6"),
        ("w*2,w,2", "no side has an infinite value"),
        ("1000xw", "After the bite at row 2, column 0"),
        ("wx3", "Exchanging rows and columns keeps the winner"),
        ("3x(w*30)", "known only by description"),
        ("wxw", "There is no other winning bite."),
        ("4x(w*2)", "one bite that leaves a losing position is enough"),
        ("w*2+1,w,w,2", "This is not proved."),
        ("4xw^2", "Huddleston conjectures"),
        ("3x3x3", "3×3×3 is a winning position"),
        ("2x2xwxw", "has the same winner as (ω, ω)"),
        ("2x2xw^3", "B wins 2×2×β only for β = ω³"),
        ("3x3xw", "an unsolved problem"),
        ("3x3x3 without (1,1,0), (1,0,1), (0,1,1)", "with heaps 2, 2, 2"),
    ] {
        let board = Board::parse(board).unwrap().value;
        assert_says(&explain_solution(&board, &small_budget()).explanation, words);
    }
    for (side, words) in [
        ("3", "Take (ω^ω, ω^ω, ω^ω)"),
        ("w", "So ω×2 is a losing position"),
        ("5", "It is proved to be at least"),
    ] {
        assert_says(&explain_rectangle(&ordinal(side), &small_budget()).explanation, words);
    }
}

#[test]
fn each_line_of_the_two_row_table_has_its_formula() {
    for (h, k, formula) in [
        ("5", "3", "G(5, 3) = 2 + ⌊(3·3 + 1)/2⌋ = 7"),
        ("9", "4", "G(9, 4) = min(5 + ⌊4/2⌋, (3·5 − 1)/2) = 7"),
        ("w*3+1", "w+2", "G(ω·3+1, ω+2) = ω·(3 − 1) + (1 ⊕ 2) = ω·2+3"),
        ("w*2+1", "w*2", "G(ω·2+1, ω·2) = 3^2·G(1, 0) + (3^2 − 1)/2 = 13"),
        ("w^3*2+1", "w^3*2", "G(ω³·2+1, ω³·2) = ω²·2 + G(1, 0) = ω²·2+1"),
        ("w^w*2+1", "w^w", "G(ω^ω·2+1, ω^ω) = ω^ω·G(2, 1) + (1 ⊕ 0) = ω^ω+1"),
    ] {
        assert_eq!(text_of(&two_row_value(&ordinal(h), &ordinal(k))), formula);
    }
}

#[test]
fn huge_inputs_get_short_explanations() {
    let terms = (1..=3000u32).rev().map(|i| Ordinal::monomial(i.into(), i.into()));
    let long: Ordinal = terms.sum();
    let tower = (0..90).fold(Ordinal::omega(), |tower, _| Ordinal::omega_pow(tower));
    let stairs =
        (1..=3000u32).rev().map(|length| Run { count: Ordinal::one(), length: length.into() });
    for tail in [
        Position::from_rows([&long, &long]),
        Position::from_rows([&tower, &tower]),
        Position::from_runs(stairs),
        position("10^20000"),
        position("w*10^30,w*10^30"),
        position("w^2*10^30+w*10^30,w*10^30+5"),
        position("10^30x1"),
    ] {
        let board = tail.with_first_row(tail.nth_row(0)).into();
        for explanation in [
            explain_companion(&tail, &small_budget()).explanation,
            explain_solution(&board, &small_budget()).explanation,
            why_not(&tail, &long, &small_budget()).explanation,
        ] {
            let length = read(&explanation).len();
            assert!(length < 15_000, "{length} bytes: {}", read(&explanation));
        }
    }
}

#[test]
fn running_out_of_budget_is_said_and_spares_the_answer() {
    let (tail, budget) = (position("w*9,w*9"), Budget::default().with_step_limit(0));
    let explained = explain_companion(&tail, &budget);
    assert_eq!(explained.answer, companion(&tail, &budget));
    assert_eq!(explained.answer.proved(), Some(ordinal("w*18")));
    assert!(!explained.explanation.complete);
    assert_says(&explained.explanation, "beyond this explanation's budget");
    assert!(explain_companion(&tail, &Budget::default()).explanation.complete);
}

#[test]
fn wide_tables_and_long_numbers_can_wrap_in_latex() {
    let latex = |board| {
        let explained = explain_solution(&position(board).into(), &small_budget());
        explained.explanation.display(Notation::Latex).to_string()
    };
    assert!(latex("2xw").contains(r"\begin{tabular}{llll}"));
    let wide = latex("2x10^60");
    assert!(wide.contains(r"\linewidth}") && !wide.contains("99999999"), "{wide}");
}

#[test]
fn words_stay_words_in_latex() {
    let phrase = Phrase { pieces: vec![Piece::Words(r"4×ω² is 100% {odd} & \so_on".into())] };
    assert_eq!(
        phrase.display(Notation::Latex).to_string(),
        r"4$\times \omega {}^2$ is 100\% \{odd\} \& \textbackslash{}so\_on"
    );
}
