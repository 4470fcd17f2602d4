//! The conditional rule for four infinite rows.

use super::{Dice, size, unlimited};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::{Board, Position, Square};
use crate::prover::{Prover, Solution, Winner};
use crate::solver::conditional::beside_three::{SidesBesideThree, finite_top};
use crate::solver::conditional::four_rows::FourRows;
use crate::solver::conditional::three_rows_with_side::ThreeRowsWithSide;
use crate::solver::conditional::{Rule, Wanted};
use crate::solver::{Answer, Solver};
use crate::transfinite::three_rows::has_top;

const STEPS_PER_QUERY: u64 = 1_000_000;
const BITES_PER_POSITION: usize = 30;

fn quick() -> Meter {
    unlimited().at_most(STEPS_PER_QUERY)
}

fn omega_squared() -> Ordinal {
    Ordinal::omega_pow(2usize.into())
}

impl Dice {
    /// ω·k + c, for a k in this range.
    fn in_blocks(&mut self, blocks: std::ops::RangeInclusive<usize>) -> Ordinal {
        Ordinal::omega() * &self.rng.usize(blocks).into() + Ordinal::from(self.rng.usize(..6))
    }

    /// A tail whose companion the rule gives: by Theorem 9, line 4 or 5 of Theorem 5, or Theorem 7.
    fn decided_tail(&mut self) -> Position {
        self.shake();
        let (tall, lower) = (omega_squared() + self.ordinal(), self.rng.usize(1..4));
        let mut rows = match self.rng.u8(..7) {
            0..=2 => [self.in_blocks(1..=lower), self.in_blocks(1..=1), self.in_blocks(1..=1)],
            3 => [tall, self.in_blocks(1..=1), self.in_blocks(1..=1)],
            4 | 5 => [tall, self.in_blocks(lower + 1..=lower + 1), self.in_blocks(lower..=lower)],
            _ => [tall, omega_squared() + self.ordinal(), omega_squared()],
        };
        rows.sort_by(|a, b| b.cmp(a));
        Position::from_rows(rows)
    }

    /// A bite in one of the four rows, most often at an infinite height.
    fn bite_of(&mut self, position: &Position) -> Square {
        let row = self.rng.usize(..4);
        let length = position.nth_row(row);
        let near = length.limit_part() + Ordinal::from(self.rng.usize(..8));
        let heights = [near, self.in_blocks(0..=5), omega_squared() + self.in_blocks(0..=1)];
        let height = self.rng.choice(heights).filter(|height| *height < length);
        Square::new(row, height.unwrap_or_else(|| self.below(&length)))
    }

    fn bites_of(&mut self, position: &Position) -> Vec<Square> {
        let bites = (0..BITES_PER_POSITION).map(|_| self.bite_of(position));
        bites.filter(|bite| !bite.is_poison()).collect()
    }
}

/// Asks the rule and the prover apart, so that neither hides the other.
#[derive(Default)]
struct Referee {
    solver: Solver,
    prover: Prover,
    wins_for_b: usize,
    wins_for_a: usize,
    /// Wins for A whose bite has no number.
    unnamed: usize,
    bites: usize,
    skipped: usize,
    /// Verdicts of the rule that a proof confirms.
    confirmed: usize,
}

impl Referee {
    fn rule(&mut self, position: &Position, wanted: Wanted) -> Option<FourRows> {
        let mut rule = FourRows::of_board(&position.clone().into(), wanted).next()?;
        rule.look_further(&mut self.prover, &unlimited().at_most(8 * STEPS_PER_QUERY));
        Some(rule)
    }

    fn with_companion(&mut self, tail: &Position) -> Option<Position> {
        let mut rule = FourRows::of_tail(tail)?;
        rule.look_further(&mut self.prover, &quick());
        Some(tail.with_first_row(rule.companion()?.value))
    }

    fn winner(&mut self, position: &Position) -> Option<Winner> {
        let board = Board::from(position.clone());
        let Some(assumed) = self.rule(position, Wanted::Winner).and_then(|rule| rule.winner())
        else {
            return self.solver.winner_on(&board, &quick()).value().copied();
        };
        if let Ok(proved) = self.prover.winner(&board, &quick()) {
            assert_eq!(*proved.value(), assumed.value, "{position}");
            self.confirmed += 1;
        }
        Some(assumed.value)
    }

    fn solution(&mut self, position: &Position) -> Option<Solution> {
        Some(self.rule(position, Wanted::Bites)?.solution()?.value)
    }

    fn expect(&mut self, position: &Position, bite: &Square, winner: Winner) {
        let option = position.bite(bite).unwrap();
        match self.winner(&option) {
            None => self.skipped += 1,
            Some(found) => {
                assert_eq!(found, winner, "{option}, one bite from {position}");
                self.bites += 1;
            }
        }
    }

    fn hold_win_for_b(&mut self, position: &Position, dice: &mut Dice) {
        assert_eq!(self.winner(position), Some(Winner::B), "{position}");
        assert_eq!(self.winner(&position.transposed()), Some(Winner::B), "{position}");
        self.wins_for_b += 1;
        for bite in dice.bites_of(position) {
            self.expect(position, &bite, Winner::A);
            self.hold_win_for_a(&position.bite(&bite).unwrap(), dice);
        }
    }

    fn hold_win_for_a(&mut self, position: &Position, dice: &mut Dice) {
        let Some(solution) = self.solution(position) else { return };
        assert_eq!(solution.winner, Winner::A, "{position}");
        self.wins_for_a += 1;
        let named: Vec<_> = solution.winning_bites.iter().map(|bite| &bite.at).collect();
        named.iter().for_each(|bite| self.expect(position, bite, Winner::B));
        // The paper's excuse: a finite length that only a search can find, or one too large.
        if named.is_empty() {
            assert!(!solution.described_bites.is_empty(), "no bite wins {position}");
            self.unnamed += 1;
        }
        // The rule misses no bite that leaves one of its own wins for B.
        for bite in dice.bites_of(position).into_iter().take(6).filter(|at| !named.contains(&at)) {
            let option = position.bite(&bite).unwrap();
            let winner = self.rule(&option, Wanted::Winner).and_then(|rule| rule.winner());
            let is_covered = position.nth_row(2) < Ordinal::omega() + Ordinal::omega()
                || position.nth_row(1) >= omega_squared();
            assert!(
                !is_covered || winner.is_none_or(|it| it.value == Winner::A),
                "{bite} wins {position}"
            );
        }
    }
}

#[test]
fn the_rule_obeys_the_rules_of_the_game() {
    let (mut dice, mut referee) = (Dice::new(), Referee::default());
    for _ in 0..20 * size() {
        let tail = dice.decided_tail();
        let Some(won) = referee.with_companion(&tail) else { continue };
        referee.hold_win_for_b(&won, &mut dice);
        // The tail under other first rows.
        for first in [dice.in_blocks(1..=7), omega_squared() + dice.ordinal()] {
            let position = tail.with_first_row(first);
            if position != won {
                referee.hold_win_for_a(&position, &mut dice);
            }
        }
    }
    let Referee { wins_for_b, wins_for_a, unnamed, bites, skipped, confirmed, .. } = referee;
    println!(
        "four infinite rows: {wins_for_b} wins for B, {wins_for_a} for A ({unnamed} with no named \
         bite), {bites} bites, {skipped} skipped, {confirmed} verdicts confirmed by proofs"
    );
    assert!(wins_for_b >= 15 && confirmed > wins_for_b && bites > 4 * skipped);
    assert!(wins_for_a > 2 * unnamed);
}

#[test]
fn a_finite_top_is_the_one_that_the_rows_have() {
    let (mut dice, mut balanced) = (Dice::new(), 0);
    for _ in 0..2000 * size() {
        dice.shake();
        let rows = dice.rows::<3>();
        let rows = rows.each_ref();
        if *rows[2] >= Ordinal::omega_pow(Ordinal::omega()) {
            continue;
        }
        match finite_top(rows).map(|top| top.exact()) {
            Some(Ok(top)) => {
                assert!(has_top(rows, &top), "{rows:?}");
                balanced += 1;
            }
            _ => assert!(!(0..16usize).any(|top| has_top(rows, &top.into())), "{rows:?}"),
        }
    }
    assert!(balanced > 0);
}

#[test]
fn the_rule_beside_three_rows_agrees_on_each_finite_cut_of_the_last_row() {
    let sides = SidesBesideThree::search(&[24], 72, &unlimited()).unwrap();
    let (mut dice, mut referee, mut wins) = (Dice::new(), Referee::default(), 0);
    for _ in 0..40 * size() {
        let (tail, first) = (dice.decided_tail(), dice.in_blocks(2..=4));
        let tall = Position::from_rows([omega_squared(), omega_squared(), dice.in_blocks(1..=1)]);
        let tall =
            Position::from_rows(tall.first_rows::<3>().into_iter().chain([Ordinal::omega()]));
        for position in [tail.with_first_row(first), tall] {
            let Some(solution) = referee.solution(&position) else { continue };
            for length in 1..=24usize {
                let bite = Square::new(3usize, length);
                let rule = ThreeRowsWithSide::of_position(&position.bite(&bite).unwrap()).unwrap();
                let b_wins =
                    rule.solution_by(&sides).is_some_and(|it| it.value.winner == Winner::B);
                let is_named = solution.winning_bites.iter().any(|win| win.at == bite);
                let is_described = !solution.described_bites.is_empty();
                assert!(b_wins == is_named || b_wins && is_described, "{bite} in {position}");
                wins += usize::from(is_named);
            }
        }
    }
    assert!(wins >= 10, "{wins}");
}

/// Whatever a solver that has used the rules calls proved, a prover that has never met them proves.
#[test]
fn no_conditional_fact_feeds_a_proved_answer() {
    let (mut dice, mut solver, mut referee) = (Dice::new(), Solver::new(), Referee::default());
    let beside_sides = ["w*2+1,w,w,2", "w*2+2,w,w,3", "w^2,w^2,w+1,2", "4xw^2"];
    let mut wins: Vec<Position> = beside_sides.map(|text| text.parse().unwrap()).into();
    wins.extend((0..4 * size()).filter_map(|_| referee.with_companion(&dice.decided_tail())));
    for won in &wins {
        let (board, tail) = (Board::from(won.clone()), won.without_first_rows(1));
        assert!(matches!(solver.solve_on(&board, &quick()), Answer::Conditional(_)), "{won}");
        assert!(matches!(solver.grundy_on(&board, &quick()), Answer::Conditional(_)), "{won}");
        assert!(solver.companion_on(tail, &quick()).proved().is_none(), "{won}");
    }

    let (ample, mut proved) = (|| unlimited().at_most(200 * STEPS_PER_QUERY), 0);
    for won in &wins {
        let mut near: Vec<_> = (0..4).filter_map(|_| won.bite(&dice.bite_of(won)).ok()).collect();
        let (rows, tail) = (won.first_rows::<4>(), won.without_first_rows(1));
        near.push(Position::from_rows(rows.iter().cloned().chain([Ordinal::one()])));
        near.push(tail.with_first_row(rows[0].successor()));
        near.push(tail.with_first_row(&rows[0] + &Ordinal::omega_pow(rows[0].clone())));
        for position in near {
            let (board, tail) = (Board::from(position.clone()), position.without_first_rows(1));
            let mut fresh = Prover::default();
            let mut winner = |board: &Board| Some(fresh.winner(board, &ample()).ok()?.into_value());
            if let Some(found) = solver.winner_on(&board, &quick()).proved() {
                assert_eq!(winner(&board), Some(found), "{position}");
                proved += 1;
            }
            if let Some(found) = solver.solve_on(&board, &quick()).proved() {
                assert_eq!(winner(&board), Some(found.winner), "{position}");
                for bite in &found.winning_bites {
                    assert_eq!(winner(&bite.leaves), Some(Winner::B), "{} in {position}", bite.at);
                }
            }
            if let Some(h) = solver.companion_on(tail.clone(), &quick()).proved() {
                assert_eq!(winner(&tail.with_first_row(h).into()), Some(Winner::B), "{tail}");
            }
            if let Some(value) = solver.grundy_on(&board, &quick()).proved() {
                let again = fresh.grundy(&board, &ample()).ok().map(|it| it.into_value());
                assert_eq!(again, Some(value), "{position}");
            }
        }
    }
    assert!(proved > wins.len(), "{proved}");
}
