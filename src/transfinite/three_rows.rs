//! Three infinite rows u ≥ v ≥ x ([HS] §10, completed in [C16]).
//!
//! From x = ω^ω on, B wins only 3×ω^ω. Below that, let i be the leading exponent of x and write
//!
//! ```text
//! u = ω^(i+1)·U + ω^i·p + a      v = ω^(i+1)·V + ω^i·q + b      x = ω^i·r + c
//! ```
//!
//! The rows are *balanced* if U = V is finite and r = U + p − q. B wins exactly when they are
//! balanced and their *top* is 0:
//!
//! | case | top |
//! |---|---|
//! | U = 0 and q = r | a ⊕ G(b, c) |
//! | p = q | c ⊕ G(ω^i·p + a, ω^i·p + b) |
//! | otherwise | a ⊕ b ⊕ c |
//!
//! Each function takes the `top` to aim for. The theorem is about 0; the conditional rule for
//! further rows aims for other natural numbers, and only while x < ω^ω.

use super::rough::Rough;
use super::two_rows::{self, diagonal, has_value};
use super::{join, split};
use crate::ordinal::Ordinal;

/// A row, split as ω^(i+1)·`high` + ω^i·`middle` + `low`.
#[derive(Clone, Debug)]
pub(crate) struct Parts {
    pub high: Ordinal,
    pub middle: Ordinal,
    pub low: Ordinal,
}

impl Parts {
    pub fn of(row: &Ordinal, i: &Ordinal) -> Parts {
        let (high, rest) = split(row, &i.successor());
        let (middle, low) = split(&rest, i);
        Parts { high, middle, low }
    }

    fn without_high(&self, i: &Ordinal) -> Ordinal {
        join(i, &self.middle, &self.low)
    }
}

/// The leading exponent of a row from ω up to, but not including, ω^ω.
pub(crate) fn exponent(row: &Ordinal) -> Option<Ordinal> {
    row.leading_exponent().filter(|i| i.is_finite() && !i.is_zero()).cloned()
}

fn omega_to_omega() -> Ordinal {
    Ordinal::omega_pow(Ordinal::omega())
}

/// Whether the rows are balanced with this top. For top 0, whether B wins.
pub(crate) fn has_top([u, v, x]: [&Ordinal; 3], top: &Ordinal) -> bool {
    let Some(i) = exponent(x) else { return *u == omega_to_omega() };
    let [u, v, x] = [u, v, x].map(|row| Parts::of(row, &i));
    if u.high != v.high || !u.high.is_finite() || &x.middle + &v.middle != &u.high + &u.middle {
        false
    } else if u.high.is_zero() && v.middle == x.middle {
        has_value(&v.low, &x.low, &u.low.nim_sum(top))
    } else if u.middle == v.middle {
        has_value(&u.without_high(&i), &v.without_high(&i), &x.low.nim_sum(top))
    } else {
        u.low.nim_sum(&v.low).nim_sum(&x.low) == *top
    }
}

/// The one first row that gives this top, cutting v to it if need be. For top 0, h(v, x).
pub(crate) fn companion(v: &Ordinal, x: &Ordinal, top: &Ordinal) -> Rough {
    let Some(i) = exponent(x) else { return omega_to_omega().into() };
    let (v, Parts { middle: r, low: c, .. }) = (Parts::of(v, &i), Parts::of(x, &i));
    if v.high >= r {
        let rest = if v.high == r {
            two_rows::first(&v.without_high(&i), &c.nim_sum(top))
        } else {
            diagonal(&c.nim_sum(top))
        };
        return join(&i.successor(), &r, &rest).into();
    }
    let p = (&v.middle + &r).left_sub(&v.high).unwrap_or_default();
    let a = if v.high.is_zero() && v.middle == r {
        two_rows::value(&v.low, &c)
    } else {
        v.low.nim_sum(&c).into()
    };
    a.map(|a| join(&i.successor(), &v.high, &join(&i, &p, &a.nim_sum(top))))
}

/// For each row, the infinite height at which a bite leaves this top, if there is one.
pub(crate) fn heights(rows: [&Ordinal; 3], top: &Ordinal) -> [Option<Rough>; 3] {
    let [u, v, x] = rows;
    let wins_as_second = |height: &Ordinal| {
        !height.is_finite() && height < v && has_top([u, height, x.min(height)], top)
    };
    let seconds = [second_above_third(u, x, top), second_with_third(u, top)];
    // U must be finite, so the third row's new exponent is that of u, or one less.
    let exponents = exponent(u).into_iter().flat_map(|i| [i.predecessor(), Some(i)]).flatten();
    [
        Some(companion(v, x, top)).filter(|height| height.is_below(u)),
        seconds.into_iter().flatten().find(wins_as_second).map(Rough::from),
        exponents
            .filter(|i| !i.is_zero())
            .filter_map(|i| third(u, v, &i, top))
            .find(|height| height.is_below(x)),
    ]
}

/// The only candidate for a second row that leaves the third alone.
fn second_above_third(u: &Ordinal, x: &Ordinal, top: &Ordinal) -> Option<Ordinal> {
    let i = exponent(x)?;
    let (u, Parts { middle: r, low: c, .. }) = (Parts::of(u, &i), Parts::of(x, &i));
    let q = (&u.high + &u.middle).left_sub(&r).filter(Ordinal::is_finite)?;
    let rest = if u.high.is_zero() && q == r {
        join(&i, &q, &two_rows::first(&c, &u.low.nim_sum(top)))
    } else if u.middle == q {
        two_rows::second(&u.without_high(&i), &c.nim_sum(top))?
    } else {
        join(&i, &q, &u.low.nim_sum(&c).nim_sum(top))
    };
    Some(join(&i.successor(), &u.high, &rest))
}

/// The only candidate for a second row that cuts the third to itself: then U = 0 and p = 2q.
fn second_with_third(u: &Ordinal, top: &Ordinal) -> Option<Ordinal> {
    let i = exponent(u)?;
    let (p, a) = split(u, &i);
    Some(join(&i, &(p.finite_part() / 2u8).into(), &diagonal(&a.nim_sum(top))))
}

/// The third row with leading exponent `i` that gives this top.
fn third(u: &Ordinal, v: &Ordinal, i: &Ordinal, top: &Ordinal) -> Option<Rough> {
    let (u, v) = (Parts::of(u, i), Parts::of(v, i));
    let r = (&u.high + &u.middle).left_sub(&v.middle)?;
    if u.high != v.high || r.is_zero() {
        return None;
    }
    let c: Rough = if u.high.is_zero() && v.middle == r {
        two_rows::second(&v.low, &u.low.nim_sum(top))?.into()
    } else if u.middle == v.middle {
        two_rows::value(&u.without_high(i), &v.without_high(i)).map(|g| g.nim_sum(top))
    } else {
        u.low.nim_sum(&v.low).nim_sum(top).into()
    };
    Some(c.map(|c| join(i, &r, c)))
}
