//! The theorems on two and three rows, with one position's numbers put in.

use super::Phrase;
use crate::ordinal::Ordinal;
use crate::phrase::{Say, factor, say};
use crate::transfinite::terms::{Scale, Terms};
use crate::transfinite::three_rows::{Parts, exponent};
use crate::transfinite::{join, past_omega, split, two_rows};

/// G(`h`, `k`), by its line of the two-row table.
pub(super) fn two_row_value(h: &Ordinal, k: &Ordinal) -> Phrase {
    let value = |h, k| match two_rows::value(h, k).exact() {
        Ok(value) => value.say(),
        Err(_) => say!("a value too large to write down"),
    };
    let line = match Terms::of(h).scale() {
        Scale::Finite => {
            let d = h.left_sub(k).unwrap_or_default();
            if d.finite_part().bit(0) {
                say!("$min({d} + ⌊{k}/2⌋, (3·{d} − 1)/2)$", d, k)
            } else {
                say!("${d} + ⌊(3·{k} + 1)/2⌋$", d, k)
            }
        }
        Scale::Power(i) => {
            let ((u, a), (v, b)) = (split(h, &i), split(k, &i));
            let block = Ordinal::omega_pow(i.clone());
            match i.predecessor().filter(|lower| !lower.is_zero()) {
                _ if u > v => {
                    say!(
                        "${block}·({u} − {v}) + ({a} ⊕ {b})$",
                        block,
                        u,
                        v,
                        a = factor(&a),
                        b = factor(&b)
                    )
                }
                None => {
                    let power =
                        if u < 10usize.into() { say!("$3^{u}$", u) } else { say!("$3^({u})$", u) };
                    say!("${power}·G({a}, {b}) + ({power} − 1)/2$", power, a, b)
                }
                Some(lower) => {
                    say!("${lower}·{u} + G({a}, {b})$", lower = Ordinal::omega_pow(lower), u, a, b)
                }
            }
        }
        Scale::Tower(e) => {
            let ((u, a), (v, b)) = (split(h, &e), split(k, &e));
            let rest = if u == v {
                say!("$G({a}, {b})$", a, b)
            } else {
                say!("$({sum})$", sum = nim_sum(&[&a, &b]))
            };
            say!("${block}·G({u}, {v}) + {rest}$", block = Ordinal::omega_pow(e), u, v, rest)
        }
    };
    say!("$G({h}, {k}) = {line} = {value}$", h, k, line, value = value(h, k))
}

pub(super) fn nim_sum(parts: &[&Ordinal]) -> Phrase {
    crate::phrase::joined(parts.iter().map(|part| factor(part)), "$ ⊕ $")
}

/// Why `h` is the companion of the infinite row `v` above an open side of this value.
pub(super) fn beside_open_side(v: &Ordinal, value: usize, h: &Ordinal) -> Phrase {
    let (a, b) = (past_omega(h), past_omega(v.min(h)));
    let cut = if h < v { say!(", which cuts row 1 to the same length") } else { say!("") };
    say!(
        "So B needs a first row $ω + a$ that makes the two-row value {value}, and exactly one \
         does. It has $a = {a}${cut}, since {equation}. The companion is {h}.",
        value,
        a,
        cut,
        equation = two_row_value(&a, &b),
        h
    )
}

/// The three-row theorem's letters for the rows u ≥ v ≥ x, whether they balance, and their top.
pub(super) fn three_rows([u, v, x]: [&Ordinal; 3]) -> Phrase {
    let Some(i) = exponent(x) else {
        let are = if *u == Ordinal::omega_pow(Ordinal::omega()) { "are" } else { "are not" };
        return say!("Here $x = {x}$ is at least $ω^ω$, and the rows {are} all $ω^ω$.", x, are);
    };
    let [u, v, x] = [u, v, x].map(|row| Parts::of(row, &i));
    let letters = say!(
        "Here $i = {i}$. Row 0 has $U = {high_u}$, $p = {p}$, $a = {a}$. Row 1 has \
         $V = {high_v}$, $q = {q}$, $b = {b}$. Row 2 has $r = {r}$, $c = {c}$.",
        i,
        high_u = u.high,
        p = u.middle,
        a = u.low,
        high_v = v.high,
        q = v.middle,
        b = v.low,
        r = x.middle,
        c = x.low
    );
    let (r, high, p, q) = (&x.middle, &u.high, &u.middle, &v.middle);
    let balance = if u.high != v.high || !u.high.is_finite() {
        say!("The rows are not balanced, as $U$ and $V$ are not the same finite number.")
    } else if r + q != high + p {
        say!("The rows are not balanced, as ${r} ≠ {high} + {p} − {q}$.", r, high, p, q)
    } else {
        let top = top(&i, [&u, &v, &x]);
        say!("The rows are balanced, as ${r} = {high} + {p} − {q}$. {top}", r, high, p, q, top)
    };
    say!("{letters} {balance}", letters, balance)
}

fn top(i: &Ordinal, [u, v, x]: [&Parts; 3]) -> Phrase {
    let with_value = |case: Phrase, other: &Ordinal, h: &Ordinal, k: &Ordinal| {
        let equation = two_row_value(h, k);
        let top = match two_rows::value(h, k).exact() {
            Ok(value) => say!(
                "${sum} = {top}$",
                sum = nim_sum(&[other, &value]),
                top = other.nim_sum(&value)
            ),
            Err(_) => say!("too large to write down"),
        };
        say!("{case}. With {equation}, the top is {top}.", case, equation, top)
    };
    if u.high.is_zero() && v.middle == x.middle {
        let case = say!("As $U = 0$ and $q = r$, the top is $a ⊕ G(b, c)$");
        with_value(case, &u.low, &v.low, &x.low)
    } else if u.middle == v.middle {
        let case = say!("As $p = q$, the top is $c ⊕ G(ω^i·p + a, ω^i·p + b)$");
        with_value(case, &x.low, &join(i, &u.middle, &u.low), &join(i, &v.middle, &v.low))
    } else {
        let top = u.low.nim_sum(&v.low).nim_sum(&x.low);
        say!("The top is ${sum} = {top}$.", sum = nim_sum(&[&u.low, &v.low, &x.low]), top)
    }
}
