//! The two rules that define a set of wins for B: no bite stays in it, and from outside some bite
//! enters it.

use std::fmt;

use super::{Dice, unlimited};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::counts::plain_rows;
use crate::position::{Position, Square};
use crate::prover::{Prover, Solution, Winner};
use crate::solver::conditional::beside_three::SidesBesideThree;
use crate::solver::conditional::three_rows_with_side::ThreeRowsWithSide;
use crate::transfinite::three_rows;

const STEPS_PER_QUERY: u64 = 300_000;
const BITES_PER_WIN_FOR_B: usize = 40;

pub struct Judge {
    pub prover: Prover,
    meter: Meter,
    /// With one, the conditional rule decides three infinite rows beside a side.
    sides: Option<SidesBesideThree>,
    wins_for_a: usize,
    wins_for_b: usize,
    /// Wins for A whose bite has no number.
    unnamed: usize,
    bites: usize,
    skipped: usize,
}

impl Judge {
    pub fn new(sides: Option<SidesBesideThree>) -> Judge {
        let meter = unlimited();
        let prover = Prover::default();
        let [wins_for_a, wins_for_b, unnamed, bites, skipped] = [0; 5];
        Judge { prover, meter, sides, wins_for_a, wins_for_b, unnamed, bites, skipped }
    }

    fn proved_winner(&mut self, position: &Position) -> Option<Winner> {
        let meter = self.meter.at_most(STEPS_PER_QUERY);
        Some(self.prover.winner(&position.clone().into(), &meter).ok()?.into_value())
    }

    fn winner(&mut self, position: &Position) -> Option<Winner> {
        let Some((_, sides)) = ThreeRowsWithSide::of_position(position).zip(self.sides.as_ref())
        else {
            return self.proved_winner(position);
        };
        let [u, v, x] = [0, 1, 2].map(|row| position.nth_row(row));
        let top = sides.value(&plain_rows(&position.without_first_rows(3)).ok()?);
        Some(Winner::b_if(top.is_some_and(|top| three_rows::has_top([&u, &v, &x], &top.into()))))
    }

    fn solve(&mut self, position: &Position) -> Option<Solution> {
        if let Some((case, sides)) =
            ThreeRowsWithSide::of_position(position).zip(self.sides.as_ref())
        {
            return Some(case.solution_by(sides)?.value);
        }
        let meter = self.meter.at_most(STEPS_PER_QUERY);
        Some(self.prover.solve(&position.clone().into(), &meter).ok()?.into_value())
    }

    /// The position that B provably wins with this tail.
    pub fn with_companion(&mut self, tail: &Position) -> Option<Position> {
        let companion =
            self.prover.companion(&tail.into(), &self.meter.at_most(STEPS_PER_QUERY)).ok()?;
        Some(tail.with_first_row(companion.into_value()))
    }

    /// Holds a win for B against the rules: sampled bites leave wins for A, each with its reply.
    pub fn hold_win_for_b(&mut self, position: &Position, dice: &mut Dice) {
        assert_ne!(self.winner(position), Some(Winner::A), "{position}");
        assert_ne!(self.proved_winner(position), Some(Winner::A), "{position}");
        assert!(self.solve(position).is_none_or(|found| found.winner == Winner::B), "{position}");
        self.wins_for_b += 1;
        for (turn, bite) in random_bites(position, dice).iter().enumerate() {
            let option = position.bite(bite).unwrap();
            self.expect(&option, Winner::A, position);
            if turn % 4 == 0 {
                self.hold_win_for_a(&option);
            }
        }
    }

    /// Checks every named bite, and gives what they leave.
    fn hold_win_for_a(&mut self, position: &Position) -> Option<Solution> {
        let solution = self.solve(position)?;
        assert_eq!(solution.winner, Winner::A, "{position}");
        self.wins_for_a += 1;
        if solution.winning_bites.is_empty() {
            let by_rule =
                self.sides.is_some() && ThreeRowsWithSide::of_position(position).is_some();
            let has_excuse = !by_rule && solution.incomplete.is_some();
            assert!(has_excuse || !solution.described_bites.is_empty(), "no bite wins {position}");
            self.unnamed += 1;
        }
        for bite in &solution.winning_bites {
            self.expect(&position.bite(&bite.at).unwrap(), Winner::B, position);
        }
        Some(solution)
    }

    /// Holds any position against the rules, and then a win for B that it leads to.
    pub fn hold(&mut self, position: &Position, dice: &mut Dice) {
        match self.winner(position) {
            None => self.skipped += 1,
            Some(Winner::B) => self.hold_win_for_b(position, dice),
            Some(Winner::A) => {
                let Some(solution) = self.hold_win_for_a(position) else { return };
                let named: Vec<_> = solution.winning_bites.iter().map(|bite| &bite.at).collect();
                let others = random_bites(position, dice).into_iter().take(8);
                for bite in others.filter(|at| solution.all_bites_found() && !named.contains(&at)) {
                    self.expect(&position.bite(&bite).unwrap(), Winner::A, position);
                }
                if let Some(bite) = dice.rng.choice(named) {
                    self.hold_win_for_b(&position.bite(bite).unwrap(), dice);
                }
            }
        }
    }

    fn expect(&mut self, option: &Position, winner: Winner, from: &Position) {
        match self.winner(option) {
            None => self.skipped += 1,
            Some(found) => {
                assert_eq!(found, winner, "{option}, one bite from {from}");
                self.bites += 1;
            }
        }
    }

    /// Prints the figures, which must show that most of the sample was within reach.
    pub fn report(&self, subject: &str) {
        println!("{subject}: {self}");
        assert!(self.wins_for_a > 0 && self.wins_for_b > 0 && self.bites > 2 * self.skipped);
    }
}

impl fmt::Display for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Judge { wins_for_a, wins_for_b, unnamed, bites, skipped, .. } = self;
        write!(f, "{wins_for_b} wins for B, {wins_for_a} for A ({unnamed} with no named bite), ")?;
        write!(f, "{bites} bites, {skipped} skipped")
    }
}

fn random_bites(position: &Position, dice: &mut Dice) -> Vec<Square> {
    let rows = position.row_count();
    let bite = |_| {
        let near_top = rows.clone().min(Ordinal::from(3u8));
        let among = if dice.rng.bool() { &near_top } else { &rows };
        let row = dice.below(among);
        let column = dice.below(&position.row(&row));
        Square::new(row, column)
    };
    (0..BITES_PER_WIN_FOR_B).map(bite).filter(|bite| !bite.is_poison()).collect()
}
