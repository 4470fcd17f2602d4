//! Schuh's divisor game, which is Chomp on a box.

mod primes;

use crate::ordinal::Ordinal;
use crate::position::{Board, Cuboid, Position, Square};

/// The divisor game on a number N. Each turn picks a divisor of N, which rules out that divisor and
/// its multiples. The player left with 1 loses.
///
/// It is Chomp with an edge e + 1 for each prime power pᵉ in N, smallest prime first: a divisor is
/// the square whose coordinates are its exponents. A power of one prime gives a single row.
///
/// ```
/// use ordinal_chomp::Divisors;
///
/// let game = Divisors::new(720).unwrap();
/// let board = game.board();
/// assert_eq!(board.to_string(), "5×3×2");
///
/// let square = game.bite_for(&board, 12)?;
/// assert_eq!(square.to_string(), "(2,1,0)");
/// assert_eq!(game.divisor_at(&square), Some(12));
///
/// let refusal = game.bite_for(&board.bite(&square)?, 60).unwrap_err();
/// assert_eq!(refusal.to_string(), "60 is a multiple of 12, which has been named");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Divisors {
    number: u64,
    factors: Vec<(u64, u32)>,
}

/// Why a number cannot be named in the divisor game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalDivisor {
    /// The number is 1.
    #[error("1 is the poison: whoever names it loses")]
    Poison,
    /// The number does not divide the game's.
    #[error("{named} is not a divisor of {number}")]
    #[non_exhaustive]
    NotADivisor {
        /// What was named.
        named: u64,
        /// The game's number.
        number: u64,
    },
    /// The number is a multiple of one already named, perhaps itself.
    #[error("{}", taken(*named, *earlier))]
    #[non_exhaustive]
    Taken {
        /// What was named.
        named: u64,
        /// A divisor of it that was named before.
        earlier: u64,
    },
}

fn taken(named: u64, earlier: u64) -> String {
    if named == earlier {
        format!("{named} has been named already")
    } else {
        format!("{named} is a multiple of {earlier}, which has been named")
    }
}

impl Divisors {
    /// The game on `number`, unless that is 0.
    pub fn new(number: u64) -> Option<Divisors> {
        (number > 0).then(|| Divisors { number, factors: primes::factors(number) })
    }

    /// The number whose divisors are named.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Its primes, smallest first, each with its exponent.
    pub fn factors(&self) -> &[(u64, u32)] {
        &self.factors
    }

    /// The board before any divisor is named. With at most two primes it lies in the plane.
    pub fn board(&self) -> Board {
        let sides: Vec<_> = self.axes().map(|(_, exponent)| Ordinal::from(exponent + 1)).collect();
        let bar = Position::rectangle(sides[0].clone(), sides[1].clone());
        Cuboid::new(sides).map_or(Board::Plane(bar), Board::Box)
    }

    /// The divisor that `square` stands for, if it is a square of [`Divisors::board`].
    pub fn divisor_at(&self, square: &Square) -> Option<u64> {
        if square.coordinates().len() != self.axes().count() {
            return None;
        }
        let power = |((prime, exponent), at): ((u64, u32), &Ordinal)| {
            at.to_usize().filter(|&at| at <= exponent as usize).map(|at| prime.pow(at as u32))
        };
        self.axes().zip(square.coordinates()).map(power).product()
    }

    /// The bite that names `divisor` on `board`, which is [`Divisors::board`] after the game so far.
    ///
    /// # Errors
    ///
    /// If the number is 1, is no divisor, or is a multiple of one already named.
    pub fn bite_for(&self, board: &Board, divisor: u64) -> Result<Square, IllegalDivisor> {
        if !self.number.is_multiple_of(divisor) {
            return Err(IllegalDivisor::NotADivisor { named: divisor, number: self.number });
        }
        if divisor == 1 {
            return Err(IllegalDivisor::Poison);
        }
        let is_gone = |divisor| !board.contains(&self.square(divisor));
        if !is_gone(divisor) {
            return Ok(self.square(divisor));
        }
        // A divisor that is gone, though all its own divisors remain, must have been named.
        let mut earlier = divisor;
        for &(prime, _) in &self.factors {
            while earlier.is_multiple_of(prime) && is_gone(earlier / prime) {
                earlier /= prime;
            }
        }
        Err(IllegalDivisor::Taken { named: divisor, earlier })
    }

    /// The divisors that are still on `board`, from 1 upwards.
    pub fn remaining(&self, board: &Board) -> Vec<u64> {
        let mut divisors = vec![1];
        for &(prime, exponent) in &self.factors {
            let multiples = |divisor: u64| (0..=exponent).map(move |e| divisor * prime.pow(e));
            divisors = divisors.into_iter().flat_map(multiples).collect();
        }
        divisors.retain(|&divisor| board.contains(&self.square(divisor)));
        divisors.sort_unstable();
        divisors
    }

    /// The prime and exponent of each edge. A board has at least two, so 1⁰ stands in for any missing.
    fn axes(&self) -> impl Iterator<Item = (u64, u32)> {
        let missing = 2usize.saturating_sub(self.factors.len());
        std::iter::repeat_n((1, 0), missing).chain(self.factors.iter().copied())
    }

    fn square(&self, divisor: u64) -> Square {
        let at = |(prime, exponent): (u64, u32)| {
            (1..=exponent).take_while(|&e| divisor.is_multiple_of(prime.pow(e))).count().into()
        };
        Square::from_coordinates(self.axes().map(at).collect()).expect("there are two axes or more")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_has_a_side_for_each_prime() {
        let board = |number| format!("{:?}", Divisors::new(number).unwrap().board());
        assert_eq!(board(1), "1");
        assert_eq!(board(1 << 63), "64");
        assert_eq!(board(12), "2,2,2");
        assert_eq!(board(u64::MAX), "2x2x2x2x2x2x2");
        assert_eq!(board(4_294_967_291 * 4_294_967_279), "2,2");
        assert_eq!(board(4_294_967_291 * 4_294_967_291), "3");
        assert_eq!(Divisors::new(0), None);
    }

    #[test]
    fn large_numbers_are_the_product_of_their_factors() {
        let mut rng = fastrand::Rng::with_seed(1);
        for number in (0..200).map(|_| rng.u64(2..)) {
            let game = Divisors::new(number).unwrap();
            let corner = game.bite_for(&game.board(), number).unwrap();
            assert_eq!(game.divisor_at(&corner), Some(number));
        }
    }

    #[test]
    fn bites_follow_the_rules_of_naming() {
        let mut rng = fastrand::Rng::with_seed(2);
        for number in (1..100).chain([720, 2310]) {
            let game = Divisors::new(number).unwrap();
            let (mut board, mut named) = (game.board(), Vec::new());
            loop {
                let free = |n: &u64| {
                    number.is_multiple_of(*n) && !named.iter().any(|&m| n.is_multiple_of(m))
                };
                let remaining: Vec<u64> = (1..=number).filter(free).collect();
                assert_eq!(game.remaining(&board), remaining);
                for n in 0..=number + 1 {
                    match game.bite_for(&board, n) {
                        Ok(square) => {
                            assert!(remaining[1..].contains(&n));
                            assert_eq!(game.divisor_at(&square), Some(n));
                        }
                        Err(IllegalDivisor::Poison) => assert_eq!(n, 1),
                        Err(IllegalDivisor::NotADivisor { .. }) => {
                            assert!(n == 0 || number % n > 0)
                        }
                        Err(IllegalDivisor::Taken { earlier, .. }) => {
                            assert!(named.contains(&earlier) && n % earlier == 0);
                        }
                    }
                }
                let Some(&next) = rng.choice(&remaining[1..]) else { break };
                board = board.bite(&game.bite_for(&board, next).unwrap()).unwrap();
                named.push(next);
            }
        }
    }

    #[test]
    fn a_square_off_the_board_is_no_divisor() {
        let game = Divisors::new(12).unwrap();
        assert_eq!(game.divisor_at(&Square::new(3u32, 0u32)), None);
        assert_eq!(game.divisor_at(&Square::new(0u32, Ordinal::omega())), None);
        let solid = Square::from_coordinates(vec![Ordinal::zero(); 3]).unwrap();
        assert_eq!(game.divisor_at(&solid), None);
    }
}
