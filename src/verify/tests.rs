use std::time::Duration;

use fastrand::Rng;

use super::family::Outline;
use super::strategy::Advice;
use super::*;
use crate::finite::naive::{Naive, positions_within};
use crate::{Notation, Ordinal, Position};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn quick() -> Budget {
    Budget::default().with_step_limit(60_000_000)
}

fn verified(text: &str, claim: Option<Winner>) -> Verification {
    verify(&board(text), claim, 0, &quick())
}

#[track_caller]
fn assert_says(verification: &Verification, words: &str) {
    let text = verification.display(Notation::Unicode).to_string();
    assert!(text.contains(words), "no {words:?} in:\n{text}");
}

/// The first release drew this game, and these many bites.
#[test]
fn a_seed_gives_the_sample_that_it_always_gave() {
    let sample = |text, seed| verify(&board(text), None, seed, &Budget::default());
    assert_eq!([0, 5].map(|seed| sample("2x(w^2)", seed).bites_checked()), [183, 157]);
    let hook = sample("w^2,(w^2)x1", 5);
    assert_eq!(hook.bites_checked(), 287);
    assert_says(&hook, "(ω, ω²×1) → (ω, ω×1) → (2, ω×1) → (2, 1) → (1, 1) → (1)");
}

#[test]
fn the_search_of_every_line_agrees_with_the_textbook() {
    let (mut naive, meter) = (Naive::default(), Budget::default().start());
    for rows in positions_within(&[6; 4]) {
        let searched = every_line::search(&Position::from_rows(rows.clone()).into(), 99, &meter);
        let first = naive.winning_bites(&rows).first().map(|&(row, at)| Square::new(row, at));
        assert_eq!(searched.unwrap().winning_bite, first, "{rows:?}");
    }
}

#[test]
fn small_boards_are_searched_in_full() {
    for text in ["1", "5,5,3", "5x7", "2x40", "30x30", "2x3x3", "2x2x2x2", "w,4,4"] {
        let found = verified(text, None);
        assert_eq!((found.holds(), found.is_exhaustive()), (Some(true), true), "{text}");
        let other = Winner::b_if(found.claim == Some(Winner::A));
        assert_eq!(verified(text, Some(other)).holds(), Some(false), "{text}");
    }
}

#[test]
fn large_and_infinite_boards_are_sampled() {
    for text in ["2x10^30", "10^30x10^30", "3x(w*2)", "w+2,w,5", "w^2+1,3,2,w^2x1", "wxw", "2x1xw"]
    {
        let found = verified(text, None);
        assert_eq!((found.holds(), found.is_exhaustive()), (Some(true), false), "{text}");
        assert_says(&found, "This is a sample, not a proof.");
    }
}

#[test]
fn general_forms_come_from_the_replies() {
    for (text, form) in [
        ("2xw", "(n, n) is answered by (n, n − 1)"),
        ("2xw", "(ω, n) is answered by (n + 1, n)"),
        ("2xw", "row 0, column n, for 1 ≤ n < ω"),
        ("w+1,w,2", "(n, n, 2) is answered by (n, n − 2, 2)"),
        ("w^w,w^wx1", "(γ, ω^ω×1) is answered by (γ, γ×1)"),
        ("w*2+1,2,(w*2)x1", "(ω + n, 2, (ω·2)×1) is answered by (ω + n, 2, (ω + (n ⊕ 1))×1)"),
        ("3xw^w", "(ω^ω, γ, γ) is answered by cutting row 0 to the companion of (γ, γ)"),
    ] {
        assert_says(&verified(text, None), form);
    }
}

#[test]
fn bites_out_of_reach_are_counted_apart() {
    let found = verified("3xw^w", None);
    assert_eq!(found.holds(), Some(true));
    assert!(found.bites_skipped() > 0 && found.bites_checked() > found.bites_skipped());
}

#[test]
fn a_false_claim_is_refuted() {
    assert_eq!(
        verified("3xw", Some(Winner::B)).counterexample(),
        Some(&[Square::new(2u8, 0u8)][..])
    );
    assert_eq!(verified("2xw", Some(Winner::A)).counterexample(), Some(&[][..]));
}

#[test]
fn what_nobody_knows_neither_holds_nor_fails() {
    for (text, claim) in [("5xw^3", None), ("5xw^3", Some(Winner::B)), ("3x(w*31)", None)] {
        assert_eq!(verified(text, claim).holds(), None, "{text}");
    }
    // The solver knows that A wins, but it names no bite that could be checked.
    assert_eq!(verified("1013x1019", Some(Winner::B)).holds(), None);
    assert_eq!(verify(&Position::empty().into(), Some(Winner::B), 0, &quick()).holds(), None);
}

#[test]
fn a_conditional_verdict_lists_its_assumptions() {
    for (claim, holds) in [(Winner::B, true), (Winner::A, false)] {
        let found = verified("w*2+1,w,w,2", Some(claim));
        assert_eq!(found.holds(), Some(holds));
        assert_says(&found, "This is conditional.");
    }
    assert!(verified("w*2,w,w", None).assumptions().is_empty());
}

#[test]
fn the_seed_fixes_the_sample() {
    let text =
        |seed| verify(&board("2xw"), None, seed, &quick()).display(Notation::Ascii).to_string();
    assert_eq!(text(1), text(1));
    assert_ne!(text(1).replace("seed 1", "seed 2"), text(2));
}

#[test]
fn a_time_limit_ends_with_the_work() {
    let budget = Budget::default().with_time_limit(Duration::MAX);
    assert_eq!(verify(&board("2xw"), None, 0, &budget).holds(), Some(true));
    assert!(verify(&board("7x9"), None, 0, &budget).is_exhaustive());
}

#[test]
fn families_hold_every_bite_once() {
    let staircase = (1..=50).rev().map(|row| format!("{row},")).collect::<String>() + "1";
    let boards = ["w*2+3,w,7,7,wx1", "9x9", &staircase, "2x7xw without (1,2,3)", "2x2x2x2x2x2xw"];
    let (mut rng, meter) = (Rng::with_seed(1), quick().start());
    for board in boards.map(board) {
        let outline = Outline::of(&board);
        let families = outline.families();
        let all = families.iter().chain(&outline.families_by_axis()).cloned().collect::<Vec<_>>();
        for bite in all.iter().flat_map(|family| outline.members(family, 32, &mut rng, &meter)) {
            assert!(board.bite(&bite).is_ok(), "{bite} of {board}");
            let holds = |family: &&family::Family| {
                family.0.iter().zip(bite.coordinates()).all(|(s, at)| s.start <= *at && *at < s.end)
            };
            assert_eq!(families.iter().filter(holds).count(), 1, "{bite} of {board}");
        }
    }
}

/// The solver, but for the positions in which `flaw` has a plan of its own.
struct Broken<F> {
    solver: Solver,
    flaw: F,
    /// Whether it backs its plans up, by calling whatever they leave a win for B.
    bluffs: bool,
    promised: Vec<Board>,
}

impl<F: Fn(&[Ordinal; 2]) -> Option<Choice>> Strategy for Broken<F> {
    fn winner(&mut self, board: &Board, meter: &Meter) -> Result<Advice<Winner>, Reason> {
        let advice = Strategy::winner(&mut self.solver, board, meter)?;
        let bluff = self.bluffs && self.promised.contains(board);
        Ok(Advice { value: if bluff { Winner::B } else { advice.value }, ..advice })
    }

    fn choose(&mut self, board: &Board, meter: &Meter) -> Result<Advice<Choice>, Reason> {
        let (advice, Board::Plane(position)) = (self.solver.choose(board, meter)?, board) else {
            unreachable!("the flaws are in the plane")
        };
        let value = (self.flaw)(&[0, 1].map(|row| position.nth_row(row))).unwrap_or(advice.value);
        if let Choice::Bite(bite) = &value {
            self.promised.extend(board.bite(bite));
        }
        Ok(Advice { value, ..advice })
    }
}

#[track_caller]
fn caught(
    text: &str,
    bluffs: bool,
    flaw: impl Fn(&[Ordinal; 2]) -> Option<Choice>,
) -> Counterexample {
    let meter = quick().start();
    let mut broken = Broken { solver: Solver::on(&meter), flaw, bluffs, promised: Vec::new() };
    let found = examine(&board(text), None, 0, &mut broken, &meter);
    assert_eq!(found.holds(), Some(false));
    assert_says(&found, "strategy fails");
    let failure = found.failure.unwrap();
    let played = failure.line.iter().fold(board(text), |at, bite| at.bite(bite).unwrap_or(at));
    assert_eq!(played, failure.leaves);
    failure
}

fn bite(row: u8, column: Ordinal) -> Option<Choice> {
    Some(Choice::Bite(Square::new(row, column)))
}

#[test]
fn a_reply_that_is_off_by_one_is_caught_even_if_the_strategy_stands_by_it() {
    for bluffs in [false, true] {
        let failure = caught("2xw", bluffs, |[u, v]| {
            bite(0, v.successor().successor()).filter(|_| !u.is_finite() && v.is_finite())
        });
        assert_eq!(failure.fault, Fault::BiteLoses);
    }
}

#[test]
fn a_flaw_at_huge_heights_alone_is_caught() {
    let is_huge = |row: &Ordinal| row.is_finite() && row.to_usize().is_none();
    let failure =
        caught("2xw", false, |[u, v]| bite(1, 7u8.into()).filter(|_| u == v && is_huge(u)));
    assert_eq!(failure.fault, Fault::BiteLoses);
}

#[test]
fn a_flaw_that_shows_only_late_in_a_game_is_caught() {
    let is_late = |u: &Ordinal, v: &Ordinal| u.is_finite() && *u > v.successor();
    let failure = caught("2xw", false, |[u, v]| is_late(u, v).then_some(Choice::Resign));
    assert_eq!(failure.fault, Fault::BiteWins);
    assert!(failure.line.len() > 2);
}

#[test]
fn an_illegal_reply_is_caught() {
    let failure = caught("2xw", false, |[u, _]| bite(1, u.clone()).filter(|_| u.is_finite()));
    assert!(matches!(failure.fault, Fault::IllegalBite(_)));
}

#[test]
fn a_wrong_first_move_is_caught() {
    let four = Ordinal::from(4u8);
    let finite = caught("3x4", true, |[u, _]| bite(1, 1u8.into()).filter(|_| *u == four));
    assert_eq!(finite.fault, Fault::BiteLoses);
    let infinite =
        caught("w+1,w", false, |[u, v]| (u > v && v.is_limit()).then_some(Choice::Resign));
    assert_eq!(infinite.line, [Square::new(0u8, Ordinal::omega())]);
}
