//! Each formula that the solver relies on, held against the rules of the game on seeded samples.
//!
//! The ordinary tests run it at size 1. `CHOMP_CAMPAIGN=100 cargo test --lib campaign --
//! --nocapture` runs a hundred times as many cases, and prints the figures of `docs/verify.md`.

mod beside_three;
mod four_rows;
mod judge;
mod sides;
mod two_by_two;
mod values;
mod winners;

use fastrand::Rng;

use crate::budget::{Budget, Meter};
use crate::ordinal::Ordinal;
use crate::position::Position;

fn setting(name: &str) -> Option<usize> {
    std::env::var(name).ok().map(|text| text.parse().expect("a natural number"))
}

fn size() -> usize {
    setting("CHOMP_CAMPAIGN").unwrap_or(1)
}

fn unlimited() -> Meter {
    Budget::default().with_step_limit(u64::MAX).start()
}

/// Draws ordinals that share a few exponents and small coefficients, so that the rare cases of each
/// formula come up often.
struct Dice {
    rng: Rng,
    menu: Vec<Ordinal>,
    exponents: Vec<Ordinal>,
}

impl Dice {
    fn new() -> Dice {
        let menu = "1 1 1 2 2 3 4 10^30 w w+1 w+2 w*2 w*2+1 w^2 w^2+w+1 w^w w^w+1 w^w^w";
        let menu = menu.split(' ').map(|text| text.parse().unwrap()).collect();
        let rng = Rng::with_seed(setting("CHOMP_SEED").unwrap_or(2002) as u64);
        Dice { rng, menu, exponents: Vec::new() }
    }

    /// Picks the exponents for the next case. Half of the cases stay below ω^ω.
    fn shake(&mut self) {
        let finite = self.menu.iter().filter(|exponent| exponent.is_finite()).count();
        let end = if self.rng.bool() { finite } else { self.menu.len() };
        let picks = (0..self.rng.usize(0..4)).map(|_| self.menu[self.rng.usize(..end)].clone());
        self.exponents = picks.chain([Ordinal::one(), Ordinal::zero()]).collect();
        self.exponents.sort_by(|a, b| b.cmp(a));
        self.exponents.dedup();
    }

    fn ordinal(&mut self) -> Ordinal {
        let skipped = self.rng.usize(..self.exponents.len()).saturating_sub(1);
        let term = |exponent: &Ordinal| {
            let small = self.rng.u128(..if exponent.is_zero() { 8 } else { 4 });
            let huge = if self.rng.u8(..40) == 0 { 10u128.pow(30) } else { 0 };
            Ordinal::monomial(exponent.clone(), (huge + small).into())
        };
        self.exponents[skipped..].iter().map(term).sum()
    }

    fn infinite(&mut self) -> Ordinal {
        let ordinal = self.ordinal();
        if ordinal.is_finite() { Ordinal::omega() + ordinal } else { ordinal }
    }

    /// Infinite rows, longest first. Often they begin alike.
    fn rows<const N: usize>(&mut self) -> [Ordinal; N] {
        let first = self.infinite();
        let mut rows = std::array::from_fn(|_| match self.rng.u8(..4) {
            0 => first.clone(),
            1 => self.below(&first).max(Ordinal::omega()),
            _ => self.infinite(),
        });
        rows.sort_by(|a, b| b.cmp(a));
        rows
    }

    /// An ordinal below `bound`, which is not 0.
    fn below(&mut self, bound: &Ordinal) -> Ordinal {
        let alike = self.ordinal();
        if alike < *bound && self.rng.bool() {
            return alike;
        }
        let bits = [1, 2, 2, 3, 3, 100][self.rng.usize(..6)];
        bound.random_below(&mut self.rng, bits).unwrap()
    }

    /// A side within `rows`×`columns`, perhaps empty.
    fn side(&mut self, rows: usize, columns: usize) -> Vec<usize> {
        let mut side: Vec<_> = (0..rows).map(|_| self.rng.usize(..=columns)).collect();
        side.retain(|&row| row > 0);
        side.sort_by(|a, b| b.cmp(a));
        side
    }
}

fn beside(rows: &[Ordinal], side: &[usize]) -> Position {
    Position::from_rows(rows.iter().cloned().chain(side.iter().map(|&row| row.into())))
}
