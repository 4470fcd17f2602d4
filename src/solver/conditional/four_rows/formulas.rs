//! The closed forms of `papers/four-rows.md`, for infinite rows u ≥ v ≥ x ≥ y.
//!
//! Every win for B here, and so every bite, rests on (D), (Y) and (C).

use crate::ordinal::Ordinal;
use crate::transfinite::rough::Rough;
use crate::transfinite::{join, past_omega, split, two_rows};

pub(super) fn omega_squared() -> Ordinal {
    Ordinal::omega_pow(2usize.into())
}

/// ω²\`row`, if the row is that long.
pub(super) fn past_omega_squared(row: &Ordinal) -> Option<Ordinal> {
    row.left_sub(&omega_squared())
}

/// The k and c of a row ω·k + c below ω².
pub(super) fn blocks(row: &Ordinal) -> Option<(Ordinal, Ordinal)> {
    Some(split(row, &Ordinal::one())).filter(|(count, _)| count.is_finite())
}

/// ω·`count` + `rest`.
fn in_blocks(count: &Ordinal, rest: &Ordinal) -> Ordinal {
    join(&Ordinal::one(), count, rest)
}

/// The c of a row ω + c below ω·2.
fn in_second_block(row: &Ordinal) -> Option<Ordinal> {
    Some(past_omega(row)).filter(Ordinal::is_finite)
}

/// σ(x, y), where lines 4 and 5 of Theorem 5 give it.
pub(super) fn side_value(x: &Ordinal, y: &Ordinal) -> Option<Rough> {
    let ((k, c), (l, d)) = (blocks(x)?, blocks(y)?);
    if k == Ordinal::one() {
        return Some(two_rows::value(&c, &d).map(|value| Ordinal::omega() + value));
    }
    (k == l.successor()).then(|| c.nim_sum(&d).into())
}

/// w = G(ω²\u, ω²\v), if both rows reach ω².
pub(super) fn tall_value(u: &Ordinal, v: &Ordinal) -> Option<Rough> {
    Some(two_rows::value(&past_omega_squared(u)?, &past_omega_squared(v)?))
}

/// The companion of (v, x, y), where v reaches ω² and the side's value is known, or y reaches ω².
pub(super) fn tall_companion([v, x, y]: [&Ordinal; 3]) -> Option<Ordinal> {
    if *y >= omega_squared() {
        return Some(omega_squared());
    }
    let (above, value) = (past_omega_squared(v)?, side_value(x, y)?.exact().ok()?);
    Some(omega_squared() + two_rows::first(&above, &value))
}

/// A tail (ω·q + b, ω + c, ω + d), as in Theorem 9.
pub(super) struct LowTail {
    pub q: Ordinal,
    /// b, c and d.
    pub finite_parts: [Ordinal; 3],
}

impl LowTail {
    pub fn of([v, x, y]: [&Ordinal; 3]) -> Option<LowTail> {
        let (q, b) = blocks(v)?;
        Some(LowTail { q, finite_parts: [b, in_second_block(x)?, in_second_block(y)?] })
    }

    /// Whether a cut of b also cuts c and d, so that the finite parts play as three rows.
    pub fn is_joined(&self) -> bool {
        self.q == Ordinal::one()
    }

    /// K, unless it is the value of three finite rows, for which there is no formula.
    pub fn value(&self) -> Option<Rough> {
        let [b, c, d] = &self.finite_parts;
        match self.is_joined() {
            true => d.is_zero().then(|| two_rows::value(b, c)),
            false => Some(two_rows::value(c, d).map(|value| value.nim_sum(b))),
        }
    }

    /// The companion, if K is `value`.
    pub fn companion(&self, value: &Ordinal) -> Ordinal {
        in_blocks(&(&self.q + &2usize.into()), value)
    }
}

/// The new lengths of rows 1 to 3 that would leave a win for B, apart from those that take a search.
/// A length counts only if it shortens its row.
pub(super) fn lengths([u, v, x, y]: [&Ordinal; 4]) -> Vec<(usize, Rough)> {
    match tall_value(u, v) {
        Some(value) => lengths_beside_tall_rows(&value, u, x, y),
        None => lengths_below_omega_squared(u, v, x, y).unwrap_or_default(),
    }
}

/// The moves of the two rows to the side's value, and of the side to theirs, which is w.
fn lengths_beside_tall_rows(
    w: &Rough,
    u: &Ordinal,
    x: &Ordinal,
    y: &Ordinal,
) -> Vec<(usize, Rough)> {
    let value = side_value(x, y).and_then(|value| value.exact().ok());
    let second = value.zip(past_omega_squared(u)).and_then(|(g, h)| two_rows::second(&h, &g));
    let mut lengths: Vec<(usize, Rough)> =
        second.map(|rest| (1, (omega_squared() + rest).into())).into_iter().collect();
    if w.is_below(&Ordinal::omega()) {
        if let Some((l, d)) = blocks(y) {
            lengths.push((2, w.map(|w| in_blocks(&l.successor(), &d.nim_sum(w)))));
        }
        if let Some((k, c)) = blocks(x)
            && let Some(fewer) = k.predecessor().filter(|fewer| !fewer.is_zero())
        {
            lengths.push((3, w.map(|w| in_blocks(&fewer, &c.nim_sum(w)))));
        }
    } else if let Some(value) = w.exact().ok().and_then(|w| in_second_block(&w)) {
        lengths.extend(to_second_block(x, y, &value));
    }
    lengths
}

/// The moves to a position of Theorem 9 in which row 1 has at least two blocks.
fn lengths_below_omega_squared(
    u: &Ordinal,
    v: &Ordinal,
    x: &Ordinal,
    y: &Ordinal,
) -> Option<Vec<(usize, Rough)>> {
    let ((p, a), (q, b)) = (blocks(u)?, blocks(v)?);
    let wanted = p.left_sub(&2usize.into()).filter(|wanted| *wanted > Ordinal::one())?;
    let mut lengths = if q == wanted { to_second_block(x, y, &a.nim_sum(&b)) } else { Vec::new() };
    if let Some((c, d)) = in_second_block(x).zip(in_second_block(y)) {
        lengths.push((1, two_rows::value(&c, &d).map(|g| in_blocks(&wanted, &a.nim_sum(g)))));
    }
    Some(lengths)
}

/// The lengths of rows 2 and 3 that leave them as ω + c and ω + d, with G(c, d) = `value`.
fn to_second_block(x: &Ordinal, y: &Ordinal, value: &Ordinal) -> Vec<(usize, Rough)> {
    let upper = Some(two_rows::first(&past_omega(y), value)).filter(Ordinal::is_finite);
    let lower = in_second_block(x).and_then(|c| two_rows::second(&c, value));
    let length =
        |(row, rest): (usize, Option<Ordinal>)| Some((row, (Ordinal::omega() + rest?).into()));
    [(2, upper), (3, lower)].into_iter().filter_map(length).collect()
}
