//! The prime factors of a 64-bit number.
//!
//! The crates for this draw on the system's random numbers, which bare WebAssembly lacks.

use num_integer::Integer;

/// As bases of the Miller–Rabin test, these decide every 64-bit number (OEIS A014233).
const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

/// The primes of a positive number, smallest first, each with its exponent.
pub(super) fn factors(number: u64) -> Vec<(u64, u32)> {
    let (mut primes, mut parts) = (Vec::new(), vec![number]);
    while let Some(part) = parts.pop() {
        match proper_divisor(part) {
            Some(divisor) => parts.extend([divisor, part / divisor]),
            None => primes.extend((part > 1).then_some(part)),
        }
    }
    primes.sort_unstable();
    primes.chunk_by(u64::eq).map(|equal| (equal[0], equal.len() as u32)).collect()
}

/// There is none for 1 or a prime.
fn proper_divisor(n: u64) -> Option<u64> {
    if n == 1 || SMALL_PRIMES.contains(&n) {
        return None;
    }
    SMALL_PRIMES.into_iter().find(|&prime| n.is_multiple_of(prime)).or_else(|| {
        let is_prime = SMALL_PRIMES.iter().all(|&base| is_strong_probable_prime(n, base));
        if is_prime { None } else { (1..).find_map(|shift| rho(n, shift)) }
    })
}

fn product_mod(a: u64, b: u64, n: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(n)) as u64
}

/// One round of the Miller–Rabin test, for an odd `n` above `base`.
fn is_strong_probable_prime(n: u64, base: u64) -> bool {
    let twos = (n - 1).trailing_zeros();
    let odd = (n - 1) >> twos;
    let power = (0..=odd.ilog2()).rev().fold(1, |power, bit| {
        product_mod(product_mod(power, power, n), if odd >> bit & 1 == 1 { base } else { 1 }, n)
    });
    let squares = std::iter::successors(Some(power), |&x| Some(product_mod(x, x, n)));
    power == 1 || squares.take(twos as usize).any(|x| x == n - 1)
}

/// Pollard's rho method on x² + `shift`. It fails if every prime of `n` cycles at the same step.
fn rho(n: u64, shift: u128) -> Option<u64> {
    let next = |x: u64| ((u128::from(x) * u128::from(x) + shift) % u128::from(n)) as u64;
    let (mut slow, mut fast) = (2, 2);
    loop {
        (slow, fast) = (next(slow), next(next(fast)));
        match slow.abs_diff(fast).gcd(&n) {
            1 => {}
            common => return (common < n).then_some(common),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_numbers_split_into_primes() {
        for number in 1..20_000 {
            let found = factors(number);
            assert_eq!(found.iter().map(|&(prime, e)| prime.pow(e)).product::<u64>(), number);
            assert!(found.iter().all(|&(p, _)| (2..=p.isqrt()).all(|d| !p.is_multiple_of(d))));
        }
    }

    #[test]
    fn strong_pseudoprimes_and_powers_are_split() {
        assert_eq!(factors(3_215_031_751), [(151, 1), (751, 1), (28_351, 1)]);
        // It passes the test in the first eleven bases.
        let primes = [(149_491, 1), (747_451, 1), (34_233_211, 1)];
        assert_eq!(factors(3_825_123_056_546_413_051), primes);
        assert_eq!(factors(41u64.pow(11)), [(41, 11)]);
        assert_eq!(factors(u64::MAX - 58), [(u64::MAX - 58, 1)]);
    }
}
