//! The reason and the small cases: their shape, their words, and their claims against the solver.

use std::sync::LazyLock;

use super::super::explain_divisors;
use super::super::glossary::{self, GLOSSES, TERMS};
use super::super::short::Pattern;
use super::super::{explain_base, explain_tail, try_first_stack};
use super::*;
use crate::position::Tail;
use crate::{Divisors, Winner, explain_companion, explain_grundy, explain_solution, solve};

fn board(text: &str) -> Board {
    Board::parse(text).unwrap().value
}

/// Explanations of every kind of question and answer.
static MANY: LazyLock<Vec<Explanation>> = LazyLock::new(many);

fn many() -> Vec<Explanation> {
    let budget = Budget::default().with_step_limit(10_000_000);
    let boards = "1; 7; 2xw; wx2; 3xw; wxw; 5x5; 3x4; 4,2,2; 30x31; 1013x1019; 3xw^w; w^wx3; w*2,w,w; \
        w^2,w^2,w; w+1,w,2; w,3,2; w+1,3,2,wx1; w*2,w,wx1; 3x(w*30); 4x(w*2); w*2+1,w,w,2; 4xw^2; \
        5xw^2; 5xw^3; w^2,w,w,w,w; w^5,w^5,w,w,w; 2x2x2; 2x2xw; 2x2xw^3; 2x2xwxw; 3x3xw; 1x2xw; \
        3x3x3 without (1,1,0), (1,0,1), (0,1,1); wxwxw without (0,1,1); [[w+2,w],[2,2]]";
    let mut all = Vec::new();
    for board in boards.split(';').map(board) {
        all.push(explain_solution(&board, &budget).explanation);
        all.push(explain_grundy(&board, &budget).explanation);
    }
    let named = "0; 5; 1,1; 3,1; w; w,w; w,2; w,3; w^w,w^w; w,w,2; w,w,w; w,w,w,w; w,10^30; \
        [[?,w],[2,2]]; [[?,2],[2,1]]";
    let named = named.split(';').map(|text| Tail::parse(text).unwrap().value);
    for tail in named.chain(tails(2).iter().map(Tail::from)) {
        all.push(explain_tail(&tail, &budget).explanation);
        for first_row in ["0", "2", "w+1", "w*2+1"] {
            all.push(try_first_stack(&tail, &ordinal(first_row), false, &budget).0.explanation);
        }
    }
    for base in ["1", "2", "3", "4", "5", "w", "2x2", "3x3"] {
        all.push(explain_base(&Board::parse_base(base).unwrap().value, &budget).explanation);
    }
    all
}

#[test]
fn the_reason_comes_first_and_can_stand_alone() {
    for explanation in &*MANY {
        let (parts, blocks) = (&explanation.parts, &explanation.blocks);
        let reason = explanation.short_reason.to_string();
        assert_eq!((parts.reason.clone(), parts.cases.start), (0..2, 2), "{reason}");
        assert_eq!((parts.cases.end, parts.theorem.end), (parts.theorem.start, blocks.len()));
        assert!(matches!(&blocks[0], Block::Heading(title) if text_of(title).starts_with("Why")));
        assert!(matches!(&blocks[1], Block::Paragraph(text) if text_of(text) == reason));
        assert!(
            blocks[parts.theorem.clone()].first().is_none_or(|it| matches!(it, Block::Heading(_)))
        );
        assert!(reason.matches(". ").count() < 5 && reason.len() < 700, "{reason}");
        for word in ["table", "picture", "--", "β = ", "⊕", "G("] {
            assert!(!reason.contains(word), "{reason}");
        }
    }
}

#[test]
fn each_term_is_defined_once_where_it_first_appears() {
    for explanation in &*MANY {
        let texts: Vec<String> = explanation.blocks.iter().map(glossary::text_of).collect();
        let whole = texts.concat();
        for term in &TERMS {
            let Some(first) = texts.iter().position(|text| term.is_used_in(text)) else { continue };
            assert_eq!(whole.matches(term.mark).count(), 1, "{}: {whole}", term.mark);
            assert!(texts[..=first].concat().contains(term.mark), "{}: {whole}", term.mark);
        }
        for (term, meaning) in GLOSSES {
            let glosses = whole.matches(&format!("that {meaning})")).count();
            assert_eq!(glosses, usize::from(whole.contains(term)), "{whole}");
        }
        for word in ["mex", "option", "hook", "sweep", "is called A", "a win for B", "settled this"]
        {
            assert!(!whole.contains(word), "{word}: {whole}");
        }
    }
}

#[test]
fn the_simplest_reason_is_chosen() {
    let reason = |text| explain_solution(&board(text), &budget()).explanation.short_reason;
    for (text, words) in [
        ("2xw", "B's plan is to leave row 0 exactly one square longer than row 1"),
        ("wx2", "B's plan is to leave column 0 exactly one square longer than column 1"),
        ("3xw", "row 2, column 0, which eats the whole last row and leaves 2×ω"),
        ("3xw", "until B is left with the poison"),
        ("3xw^w", "with none just below it"),
        ("wxw", "A mirrors each bite"),
        ("(w*2)x(w*2)", "A mirrors each bite"),
        ("30x31", "A can use strategy stealing"),
        ("9", "only the poison"),
        ("w*5,w*3,w*2", "5 = 3 + 2"),
    ] {
        assert!(reason(text).to_string().contains(words), "{}", reason(text));
    }
    let reason = explain_companion(&position("5"), &budget()).explanation.short_reason;
    assert!(reason.to_string().contains("one square longer"), "{reason}");
}

fn is_losing(board: &Board) -> bool {
    solve(board, &budget()).proved().unwrap().winner == Winner::B
}

#[test]
fn every_pattern_is_a_losing_position() {
    let lengths = ["1", "2", "3", "4", "w", "w+1", "w^2", "w^w", "w^w+1"];
    let mut found = 0;
    for (u, v) in lengths.iter().flat_map(|u| lengths.map(|v| (u, v))) {
        let shapes = [format!("{u},{v}"), format!("{u},{u},{v}"), format!("{u},({v})x1")];
        for rows in shapes.iter().filter_map(|text| Position::parse(text).ok()) {
            for board in [rows.value.transposed(), rows.value].map(Board::from) {
                if Pattern::of(&board).is_some() {
                    assert!(is_losing(&board), "{board}");
                    found += 1;
                }
            }
        }
    }
    assert!(found > 20, "{found}");
}

#[test]
fn the_argument_for_three_rows_without_a_power_below_holds() {
    for n in 2..8 {
        assert!(is_losing(&board(&format!("w^{n},w^{n},w^{}", n - 1))));
    }
    let (tower, mut rng) = (ordinal("w^w"), Rng::with_seed(1));
    for _ in 0..40 {
        let cut = tower.random_below(&mut rng, 3).unwrap();
        for tail in [[&cut, &cut], [&tower, &cut]] {
            assert!(proved_companion(&Position::from_rows(tail)) < tower, "{cut}");
        }
    }
}

#[test]
fn the_tails_under_an_endless_row_take_the_infinite_companions_in_turn() {
    let companions = (0..40).map(|x| proved_companion(&position(&format!("w,{x}"))));
    let infinite: Vec<Ordinal> = companions.filter(|h| !h.is_finite()).collect();
    assert!(infinite.len() > 10);
    for (n, h) in infinite.into_iter().enumerate() {
        assert_eq!(h, Ordinal::omega() + &Ordinal::from(n));
    }
    let text = explain_companion(&position("w,w"), &budget()).explanation.without_theorem();
    let text: String = text.blocks.iter().map(glossary::text_of).collect();
    assert!(text.contains("x = 1, 3, 4, 6, …") && text.contains("x = 0, 2, 5, 7, …"), "{text}");
}

#[test]
fn every_shorter_first_row_shown_is_beaten_as_shown() {
    for tail in tails(4) {
        let explanation = explain_companion(&tail, &budget()).explanation;
        let rows = rows_under(&explanation, "first row");
        assert!(!rows.is_empty(), "{tail}");
        for row in rows {
            let ([Piece::Square(at)], first_row) = (&row[1].pieces[..], ordinal_in(&row[0])) else {
                panic!("{row:?}")
            };
            assert_eq!(proved_companion(&tail_in(&row[2])), first_row);
            assert_eq!(tail.with_first_row(first_row).bite(at).unwrap(), tail_in(&row[3]));
        }
    }
}

#[test]
fn the_divisor_game_is_explained_in_divisors_and_its_pairs_are_the_solver_s_answers() {
    let mut paired = 0;
    for number in (1..=110).chain([216, 720, 1296]) {
        let game = Divisors::new(number).unwrap();
        let explanation = explain_divisors(&game, &game.board(), &budget()).explanation;
        let text = explanation.display(crate::Notation::Unicode).to_string();
        for word in ["row", "column", "square", "bite", "poison", "×", "(1,"] {
            assert!(!text.contains(word), "{text}");
        }
        let reason = explanation.short_reason.to_string();
        let &[(p, a), (q, b)] = game.factors() else { continue };
        for row in rows_under(&explanation, "B names") {
            let mut pair = [0, 1].map(|cell| text_of(&row[cell]).parse::<u64>().unwrap());
            if reason.contains("into pairs") {
                let (p, q) = if reason.contains(&format!("power {p}^k")) { (p, q) } else { (q, p) };
                pair.sort_by_key(|n| n.is_multiple_of(q));
                assert_eq!(pair[0] * q, pair[1] * p, "{text}");
                paired += 1;
            } else if reason.contains("same power") {
                pair.sort_by_key(|n| n.is_multiple_of(q));
                assert!(a == b && pair[0].ilog(p) == pair[1].ilog(q), "{text}");
            }
        }
    }
    assert!(paired > 30, "{paired}");
}
