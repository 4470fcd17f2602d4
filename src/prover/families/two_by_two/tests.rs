//! The rules for the base 2×2 against the other families, and on numbers too large to write down.

use fastrand::Rng;

use super::heights::Heights;
use super::{Cut, TwoByTwo};
use crate::budget::OverBudget;
use crate::ordinal::Ordinal;
use crate::position::{Board, Square, Tail};
use crate::prover::families::{Class, Classified, classify};
use crate::prover::{Bites, Method, Prover, Reason, Winner};
use crate::{Budget, Notation, explain_solution};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn stacks([u, v, y, z]: &[Ordinal; 4]) -> Board {
    board(&format!("[[{u},{v}],[{y},{z}]]"))
}

fn sorted(bites: &Bites) -> Vec<Square> {
    let mut squares = bites.squares.clone();
    squares.sort();
    squares.dedup();
    squares
}

/// The winner and the bites, with `…` after a list that is not complete.
fn summary(text: &str) -> String {
    let meter = Budget::default().with_step_limit(20_000_000).start();
    let found = match Prover::default().solve(&board(text), &meter) {
        Ok(found) => found,
        Err(unknown) => return unknown.reason.name().into(),
    };
    assert_eq!(found.method, Method::TwoByTwo, "{text}");
    let bites = found.value.winning_bites.iter();
    let bites = bites.map(|bite| format!(" {}", bite.at.display(Notation::Ascii)));
    let more = if found.value.all_bites_found() { "" } else { " …" };
    format!("{}{}{more}", found.value.winner, bites.collect::<String>())
}

#[test]
fn finite_heights_agree_with_the_sweep() {
    let (mut prover, meter) = (Prover::default(), Budget::default().start());
    let all = (0..7usize.pow(4)).map(|n| [n / 343, n / 49 % 7, n / 7 % 7, n % 7]);
    for heights in all.filter(|h| h.is_sorted_by(|a, b| a >= b) && h[0] > 1 && h[2] > 0) {
        let heights = heights.map(Ordinal::from);
        let swept = prover.bites(&stacks(&heights), &meter).unwrap();
        assert_ne!(swept.method, Method::TwoByTwo);
        let upright = crate::position::Section::of(&stacks(&heights), vec![0, 1, 2]);
        let mut rules =
            TwoByTwo { upright, heights: Heights::new(heights), ruling: None, cuts: None };
        assert_eq!(rules.by_rule(&mut prover, &meter).ok(), swept.value.winner(), "{rules:?}");
        assert_eq!(sorted(&rules.by_cuts(&meter)), sorted(&swept.value), "{rules:?}");
    }
}

#[test]
fn every_other_family_agrees() {
    let (mut prover, mut rng) = (Prover::default(), Rng::with_seed(22));
    let limits = ["0", "0", "0", "w", "w", "w*2", "w*4", "w^2", "w^2*2", "w^3", "w^w"];
    let limits = limits.map(|limit| limit.parse::<Ordinal>().unwrap());
    let mut compared = std::collections::HashSet::new();
    for _ in 0..400 {
        let mut height = || &limits[rng.usize(..limits.len())] + Ordinal::from(rng.usize(..4));
        let mut heights: [Ordinal; 4] = std::array::from_fn(|_| height());
        heights.sort_by(|a, b| b.cmp(a));
        if heights[0].is_finite() || heights[2].is_zero() {
            continue;
        }
        let board = stacks(&heights);
        let (ours, others): (Vec<Classified>, Vec<Classified>) =
            classify(&board).partition(|found| matches!(found.class, Class::TwoByTwo(_)));
        let mut ask = |class: &Classified| {
            let meter = || Budget::default().with_step_limit(2_000_000).start();
            (
                prover.ask(class.clone(), |family, prover| family.winner(prover, &meter())).ok(),
                prover.ask(class.clone(), |family, prover| family.bites(prover, &meter())).ok(),
                prover.ask(class.clone(), |family, prover| family.companion(prover, &meter())).ok(),
            )
        };
        let (winner, bites, companion) = ask(&ours[0]);
        for (its_winner, its_bites, its_companion) in others.iter().map(ask) {
            if let Some(theirs) = its_winner {
                assert_eq!(winner.as_ref().map(|ours| ours.value), Some(theirs.value), "{board}");
                compared.insert(theirs.method);
            }
            if let Some((ours, theirs)) = companion.as_ref().zip(its_companion) {
                assert_eq!(ours.value, theirs.value, "{board}");
            }
            let Some((ours, theirs)) = bites.as_ref().zip(its_bites.as_ref()) else { continue };
            for (list, other) in [(&ours.value, &theirs.value), (&theirs.value, &ours.value)] {
                let has_all = other.squares.iter().all(|at| list.squares.contains(at));
                assert!(has_all || list.incomplete.is_some(), "{board}: {}", theirs.method);
            }
        }
    }
    for method in
        [Method::LongFirstRow, Method::SideLevels, Method::SizeBound, Method::TwoTallStacks]
    {
        assert!(compared.contains(&method), "{method}");
    }
}

#[test]
fn products_agree() {
    let (mut prover, meter) = (Prover::default(), Budget::default().start());
    for text in ["2x2xw", "[[w+1,w+1],[w,w]]", "[[41,41],[40,40]]", "[[w,7],[w,7]]"] {
        let product = classify(&board(text)).find(|found| matches!(found.class, Class::Product(_)));
        let Some(product) = product else {
            assert_ne!(text, "2x2xw");
            continue;
        };
        let ours = prover.bites(&board(text), &meter).unwrap();
        assert_eq!(ours.method, Method::TwoByTwo);
        if let Ok(theirs) = prover.ask(product, |family, prover| family.winner(prover, &meter)) {
            assert_eq!(ours.value.winner(), Some(theirs.value), "{text}");
        }
    }
}

#[test]
fn each_type_gets_what_the_paper_says() {
    for (text, expected) in [
        ("2x2x10^30", "A (1,1,999999999999999999999999999999)"),
        ("100x2x2", "A (99,1,1)"),
        ("[[w+1000,w],[1000,1000]]", "B"),
        ("[[w+1000,1000],[w,1000]]", "B"),
        ("2x2xw", "A (0,1,0) (1,0,0)"),
        ("2x2xw^2", "A (0,1,w) (1,0,w)"),
        ("[[w*2+2,w+1],[w+1,w+1]]", "B"),
        ("[[w*3+1,w*2],[w*2,w*2]]", "B"),
        ("[[w^2,w*3],[w*3,w*3]]", "A …"),
        ("[[w*4+1,w*3],[w*3,w*3]]", "open"),
        ("[[w^w+1,w^w+1],[w^w+1,w+1]]", "B"),
        ("2x2x(w^w+1)", "A (0,0,w^3) (1,1,w+1)"),
        ("2x2x(w^w*2)", "A (0,0,w^3) …"),
    ] {
        assert_eq!(summary(text), expected, "{text}");
    }
}

#[test]
fn values_too_large_to_write_still_decide_the_winner() {
    assert_eq!(summary("[[w^2+w*10^30,w^2+w*10^30],[w*(10^30+1),w*(10^30+1)]]"), "B");
    assert!(summary("[[w^2+w*10^30+1,w^2+w*10^30],[w*(10^30+1),w*(10^30+1)]]").starts_with("A ("));
    let heights = Heights::new(std::array::from_fn(|_| "w*10^30".parse().unwrap()));
    let too_large = Reason::Budget(OverBudget::TooLarge);
    assert!(matches!(
        heights.cuts(&Budget::default().start()),
        [Cut::Loses, Cut::Described(..), Cut::Described(_, reason), Cut::Loses] if reason == too_large
    ));
}

#[test]
fn a_table_beyond_the_budget_is_declined() {
    let (mut prover, meter) =
        (Prover::default(), Budget::default().with_step_limit(1 << 20).start());
    for tail in ["[[?,w+10^6],[w+10^6,w+10^6]]", "[[?,w^w+10^30],[w^w+10^9,w+10^9]]"] {
        let tail: Tail = tail.parse().unwrap();
        assert!(matches!(prover.companion(&tail, &meter).unwrap_err().reason, Reason::Budget(_)));
        let winner = prover.winner(&tail.under(&"w^w^w".parse().unwrap()), &meter);
        assert_eq!(winner.unwrap().value, Winner::A);
    }
}

#[test]
fn each_type_is_explained_in_every_notation() {
    let budget = Budget::default().with_step_limit(5_000_000);
    for (text, words) in [
        ("[[41,20],[20,20]]", "u = v + z + 1, which is 41"),
        ("[[w+2,w],[2,2]]", "G(2, 0) ="),
        ("[[w,w],[3,2]]", "z + 1 = 3"),
        ("[[w^2,w],[w,w]]", "A cuts it to the companion"),
        ("2x2x(w*2)", "As p = q"),
        ("[[w*5,w],[w,w]]", "B needs p = q + r + 1, which is 1"),
        ("[[w*2+2,w+1],[w+1,w+1]]", "That gives K = 2"),
        ("[[w*3+1,w*2],[w+1,w+1]]", "K = b ⊕ G(c, d)"),
        ("[[w*4,w*2],[w*2,w]]", "three Nim heaps"),
        ("[[w*3+1,w*2],[w*2,w*2]]", "each is a winning position"),
        ("[[w*4,w*3],[w*3,w*3]]", "But cutting v to ω leaves"),
        ("[[w*50,w*3],[w*3,w*3]]", "But u is tall enough"),
        ("[[w^2*2,w^2],[w^2,w]]", "These are equal."),
        ("[[w^w,w^w],[w^w,w]]", "only if they are all empty"),
        ("[[w^w+1,w^w],[w^w,w+1]]", "so they are two rows"),
        ("[[w^w+1,w^w+1],[w^w+1,w+1]]", "gives them the value"),
        ("2x2xw^3", "B wins 2×2×β only for β = ω³"),
    ] {
        let explanation = explain_solution(&board(text), &budget).explanation;
        for notation in [Notation::Ascii, Notation::Latex] {
            assert!(explanation.display(notation).to_string().is_ascii(), "{text}");
        }
        let said = explanation.display(Notation::Unicode).to_string();
        let said = said.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(said.contains(words), "no {words:?} in: {said}");
    }
}
