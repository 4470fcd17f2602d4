//! The value G(h, k) of two rows h ≥ k, and its inverses ([HS] §9, completed in [C18], [C21]).
//!
//! | case | G(h, k) |
//! |---|---|
//! | finite, d = h − k even | d + ⌊(3k + 1)/2⌋ |
//! | finite, d odd | min(d + ⌊k/2⌋, (3d − 1)/2) |
//! | h = ω^i·u + a, k = ω^i·v + b, u > v | ω^i·(u − v) + (a ⊕ b) |
//! | the same, u = v, i = 1 | 3^u·G(a, b) + (3^u − 1)/2 |
//! | the same, u = v, i ≥ 2 | ω^(i−1)·u + G(a, b) |
//! | h = Ω·u + a ≥ ω^ω, k = Ω·v + b | Ω·G(u, v) + (G(a, b) if u = v, else a ⊕ b) |
//!
//! Each function walks down the terms in a loop, and calls itself only on u and v, which lie
//! below ω^ω. So the depth of calls never passes two.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::rough::Rough;
use super::terms::{Scale, Terms};
use super::{join, scaled};
use crate::ordinal::{MAX_COEFFICIENT_BITS, Ordinal};

/// G(h, k), for h ≥ k.
pub(crate) fn value(h: &Ordinal, k: &Ordinal) -> Rough {
    let (mut h, mut k, mut head) = (Terms::of(h), Terms::of(k), Vec::new());
    let mut size = Ordinal::zero().size();
    let rest: Rough = loop {
        match h.scale() {
            Scale::Finite => break natural(finite_value(&integer(&h), &integer(&k))).into(),
            Scale::Power(i) => {
                let (u, v) = (h.take(&i), k.take(&i));
                if u > v {
                    let difference = u.finite_part() - v.finite_part();
                    break join(&i, &difference.into(), &h.rest().nim_sum(&k.rest())).into();
                }
                let Some(lower) = exponent_below(&i) else {
                    break append_ternary_ones(finite_value(&integer(&h), &integer(&k)), &u);
                };
                head.push(scaled(&lower, &u));
            }
            Scale::Tower(e) => {
                let (u, v) = (h.take(&e), k.take(&e));
                let part = value(&u, &v).map(|g| scaled(&e, g));
                let Ok(written) = part.exact() else { break part };
                // Many large powers of 3 are as unwritable as one huge one.
                size = size + written.size();
                if size.check().is_err() {
                    break part;
                }
                head.push(written);
                if u > v {
                    break h.rest().nim_sum(&k.rest()).into();
                }
            }
        }
    };
    rest.map(|rest| total(head, rest.clone()))
}

/// Whether G(h, k) = g, for h ≥ k. It never writes G down.
pub(crate) fn has_value(h: &Ordinal, k: &Ordinal, g: &Ordinal) -> bool {
    first(k, g) == *h
}

/// The one t with G(t, t) = g.
pub(crate) fn diagonal(g: &Ordinal) -> Ordinal {
    let (mut g, mut head) = (Terms::of(g), Vec::new());
    loop {
        match g.scale() {
            Scale::Finite => {
                let n = g.rest().finite_part();
                let ones = n.to_radix_le(3).iter().take_while(|&&digit| digit == 1).count();
                let finite = n / power_of_three(ones) * 2u8 / 3u8;
                return total(head, join(&Ordinal::one(), &ones.into(), &finite.into()));
            }
            Scale::Power(i) => head.push(scaled(&i.successor(), &g.take(&i))),
            Scale::Tower(e) => head.push(scaled(&e, &diagonal(&g.take(&e)))),
        }
    }
}

/// The one h with G(h, min(h, k)) = g.
pub(crate) fn first(k: &Ordinal, g: &Ordinal) -> Ordinal {
    let on_diagonal = diagonal(g);
    if on_diagonal <= *k {
        return on_diagonal;
    }
    // From here on diagonal(g) > k, so g is large enough for every step below.
    let (mut k, mut g, mut head) = (Terms::of(k), Terms::of(g), Vec::new());
    let (exponent, u) = loop {
        match k.scale().max(g.scale()) {
            Scale::Finite => return total(head, natural(finite_first(&integer(&k), &integer(&g)))),
            Scale::Power(i) => {
                let (v, w) = (k.take(&i), g.take(&i));
                if !w.is_zero() {
                    break (i, v + w);
                }
                undo_equal_heads(&mut g, &i, &v).expect("diagonal(g) is past ω^i·v");
                head.push(scaled(&i, &v));
            }
            Scale::Tower(e) => {
                let v = k.take(&e);
                let u = first(&v, &g.take(&e));
                if u > v {
                    break (e, u);
                }
                head.push(scaled(&e, &v));
            }
        }
    };
    total(head, join(&exponent, &u, &k.rest().nim_sum(&g.rest())))
}

/// The k ≤ h with G(h, k) = g, if there is one.
pub(crate) fn second(h: &Ordinal, g: &Ordinal) -> Option<Ordinal> {
    let (mut h, mut g, mut head) = (Terms::of(h), Terms::of(g), Vec::new());
    let (exponent, v) = loop {
        match h.scale() {
            Scale::Finite => {
                let k = finite_second(&integer(&h), &g.rest().to_natural()?.into())?;
                return Some(total(head, natural(k)));
            }
            Scale::Power(i) => {
                let (u, w) = (h.take(&i), g.take(&i));
                if !w.is_zero() {
                    break (i, u.left_sub(&w)?);
                }
                undo_equal_heads(&mut g, &i, &u)?;
                head.push(scaled(&i, &u));
            }
            Scale::Tower(e) => {
                let u = h.take(&e);
                let v = second(&u, &g.take(&e))?;
                if u > v {
                    break (e, v);
                }
                head.push(scaled(&e, &u));
            }
        }
    };
    Some(total(head, join(&exponent, &v, &h.rest().nim_sum(&g.rest()))))
}

/// Turns g = G(ω^i·u + a, ω^i·u + b), which is below ω^i, into G(a, b), if g has that form.
fn undo_equal_heads(g: &mut Terms, i: &Ordinal, u: &Ordinal) -> Option<()> {
    if let Some(lower) = exponent_below(i) {
        return g.subtract(&lower, &u.finite_part());
    }
    let n = g.rest().finite_part();
    let power = power_of_three(u.to_usize().filter(|&ones| ones as u64 <= n.bits())?);
    let (inner, ones) = n.div_rem(&power);
    *g = Terms::of(&inner.into());
    (ones == power >> 1).then_some(())
}

fn total(head: Vec<Ordinal>, rest: Ordinal) -> Ordinal {
    head.into_iter().chain([rest]).sum()
}

/// i − 1, for i ≥ 2.
fn exponent_below(i: &Ordinal) -> Option<Ordinal> {
    i.predecessor().filter(|lower| !lower.is_zero())
}

/// 3^u·n + (3^u − 1)/2, which in base 3 is n followed by u ones.
fn append_ternary_ones(n: BigInt, u: &Ordinal) -> Rough {
    // Past this many ones the result has more bits than a coefficient may.
    match u.to_usize().filter(|&ones| ones as u64 <= MAX_COEFFICIENT_BITS).map(power_of_three) {
        Some(power) => Ordinal::from(n.magnitude() * &power + (&power >> 1)).into(),
        None => Rough::huge(),
    }
}

fn power_of_three(exponent: usize) -> BigUint {
    num_traits::pow(BigUint::from(3u8), exponent)
}

fn finite_value(h: &BigInt, k: &BigInt) -> BigInt {
    let d: BigInt = h - k;
    if d.is_even() { d + (3 * k + 1) / 2 } else { BigInt::min(&d + k / 2, (3 * &d - 1) / 2) }
}

/// Solves each of the table's three finite expressions for d, and keeps the d that fits.
fn finite_first(k: &BigInt, g: &BigInt) -> BigInt {
    let differences: [BigInt; 3] = [g - (3 * k + 1) / 2, g - k / 2, (2 * g + 1) / 3];
    let fits = |h: &BigInt| h >= k && finite_value(h, k) == *g;
    differences.into_iter().map(|d| k + d).find(fits).expect("every value has a first row")
}

fn finite_second(h: &BigInt, g: &BigInt) -> Option<BigInt> {
    let twice: BigInt = 2 * (g - h);
    let rows: [BigInt; 5] = [&twice - 1, -&twice - 1, -&twice, twice, h - (2 * g + 1) / 3];
    rows.into_iter().find(|k| (&BigInt::ZERO..=h).contains(&k) && finite_value(h, k) == *g)
}

fn integer(finite: &Terms) -> BigInt {
    finite.rest().finite_part().into()
}

fn natural(integer: BigInt) -> Ordinal {
    integer.into_parts().1.into()
}
