//! The rules for the base 2×2, with one position's heights put in.

use super::author::Author;
use super::formulas;
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, joined, say};
use crate::prover::Winner;
use crate::prover::families::TwoByTwo;
use crate::prover::families::two_by_two::Cut;
use crate::prover::families::two_by_two::heights::{Heights, Levels, Type, above, power, tower};
use crate::transfinite::past_omega;

impl Author {
    pub(super) fn two_by_two(&mut self, stacks: &TwoByTwo) -> Phrase {
        self.lesson(say!(
            "Over the base $2×2$ a position is four stacks, with heights $u ≥ v ≥ y ≥ z$. The \
             stack $u$ holds the poison, $v$ and $y$ stand next to it, and $z$ is in the far \
             corner. The heights sort positions into six types, and each type has a rule that \
             says when B wins. The rules are proved together: no bite leads from one losing position to \
             another, and from every other position some bite leads to one."
        ));
        let TwoByTwo { heights, ruling, cuts, .. } = stacks;
        let Heights { u, v, y, z, kind } = heights;
        let value = ruling.as_ref().and_then(|ruling| ruling.value.as_ref());
        let rule = match kind {
            Type::A => self.equal_low_stacks(heights),
            Type::B => say!(
                "The stack $z$ is finite and lower than $y$. In this type B wins only if the other \
                 three stacks all have the height $z + 1 = {height}$. If $u$ is taller, A cuts it \
                 to that height.",
                height = z.successor()
            ),
            Type::C(levels) => self.near_one_base(u, levels, value),
            Type::D => self.two_pairs(heights, ruling.as_ref().map(|ruling| ruling.winner)),
            Type::E => self.three_tall_stacks(heights, value),
            Type::F => say!(
                "All four heights are at least $ω³$. In this type B wins only if they all equal \
                 $ω³$, and A cuts any taller position down to that box. A lower box is one bite \
                 away from it, which is why B wins $2×2×β$ only for $β = ω³$."
            ),
        };
        let heights = say!("Here $u = {u}$, $v = {v}$, $y = {y}$ and $z = {z}$.", u, v, y, z);
        let by_cuts = cuts.as_ref().filter(|_| ruling.is_none()).map(|cuts| winning_cut(cuts));
        joined([heights, rule].into_iter().chain(by_cuts), " ")
    }

    /// Type A.
    fn equal_low_stacks(&mut self, Heights { u, v, z, .. }: &Heights) -> Phrase {
        if v.is_finite() {
            return say!(
                "The stacks $y$ and $z$ are equal, and $v$ is finite. In this type B wins exactly \
                 when $u = v + z + 1$, which is {height}.",
                height = (v + z).successor()
            );
        }
        say!(
            "The stacks $y$ and $z$ are finite and equal, and $v$ is infinite. In this type the \
             parts of $u$ and $v$ above $ω$ play as two rows, and B wins exactly when their value \
             is $z$. We have {equation}.",
            equation = formulas::two_row_value(&past_omega(u), &past_omega(v))
        )
    }

    /// Type C.
    fn near_one_base(&mut self, u: &Ordinal, levels: &Levels, k: Option<&Ordinal>) -> Phrase {
        let (Levels { base, q, b, r, c, d }, (p, a)) = (levels, levels.of(u));
        let tail =
            say!("The stacks $v$, $y$ and $z$ all end less than $ω²$ above $β = {base}$.", base);
        if !p.is_finite() {
            return say!(
                "{tail} The companion of such a tail does too. But $u$ is taller, and A cuts it \
                 to the companion.",
                tail
            );
        }
        let letters = say!(
            "Write $u = β + ω·p + a$, $v = β + ω·q + b$, $y = β + ω·r + c$ and $z = β + d$. Then \
             $p = {p}$, $q = {q}$ and $r = {r}$, with $a = {a}$, $b = {b}$, $c = {c}$ and $d = {d}$.",
            p,
            q,
            r,
            a,
            b,
            c,
            d
        );
        let rule = if p == *q {
            say!(
                "As $p = q$, the parts of $u$ and $v$ above $β$ are two rows with a finite value. \
                 A cuts $y$, and $z$ with it, to the one height below $β$ that matches that value."
            )
        } else if d.is_finite() {
            self.balance(levels, &p, k)
        } else {
            say!("When $p > q$ and $d$ is infinite, no formula for the winner is known.")
        };
        joined([tail, letters, rule], " ")
    }

    /// Type C3.
    fn balance(&self, levels: &Levels, p: &Ordinal, k: Option<&Ordinal>) -> Phrase {
        let Levels { q, r, c, d, .. } = levels;
        let level = levels.winning_level();
        if *p != level {
            return say!("With $d$ finite, B needs $p = q + r + 1$, which is {level}.", level);
        }
        let game = if !r.is_zero() {
            say!("They play as three Nim heaps, so $K = b ⊕ c ⊕ d$.")
        } else if !q.is_zero() {
            say!(
                "They play as a Nim heap beside two rows, so $K = b ⊕ G(c, d)$, where {equation}.",
                equation = formulas::two_row_value(c, d)
            )
        } else {
            say!("They are three finite stacks, in which a cut of $b$ or $c$ also cuts $d$.")
        };
        let value = match k {
            Some(k) => say!("That gives $K = {k}$.", k),
            None => say!("Working out $K$ was beyond the budget."),
        };
        say!(
            "B needs $p = q + r + 1$, which holds, and also $a = K$, where $K$ is the value of \
             $b$, $c$ and $d$ as a game of their own. {game} {value}",
            game,
            value
        )
    }

    /// Type D.
    fn two_pairs(
        &mut self,
        Heights { u, v, y, z, .. }: &Heights,
        winner: Option<Winner>,
    ) -> Phrase {
        let values = match winner {
            Some(Winner::A) => " These differ.",
            Some(Winner::B) => " These are equal.",
            None => "",
        };
        say!(
            "The stack $z$ is infinite but below $ω³$, a multiple of $ω²$ lies above it that $v$ \
             reaches, and $y$ is below $ω^ω$. In this type the parts of $u$ and $v$ above $ω²$ \
             play as two rows, and so do the parts of $y$ and $z$ above $ω$. B wins exactly when \
             the two pairs have the same value. The first has {top}, and the second has \
             {side}.{values}",
            top = formulas::two_row_value(&above(&power(2), u), &above(&power(2), v)),
            side = formulas::two_row_value(&past_omega(y), &past_omega(z)),
            values
        )
    }

    /// Type E.
    fn three_tall_stacks(&mut self, heights: &Heights, l: Option<&Ordinal>) -> Phrase {
        let ([a, b, c], heap) = (heights.above_tower(), past_omega(&heights.z));
        let value = match l {
            Some(l) => say!("Working up from the smaller positions gives them the value {l}.", l),
            None if heap.is_zero() => say!("They have the value 0 only if they are all empty."),
            None if heights.y == tower() => {
                let equation = formulas::two_row_value(&a, &b);
                say!("The third is empty, so they are two rows, and {equation}.", equation)
            }
            None => say!("No formula for that value is known."),
        };
        say!(
            "The stack $z$ is infinite but below $ω³$, and the others reach $ω^ω$. In this type \
             their parts above $ω^ω$ are a game of three stacks with no poison. B wins exactly \
             when its value equals the part of $z$ above $ω$, which is {heap}. The three stacks \
             are {a}, {b} and {c}. {value}",
            heap,
            a,
            b,
            c,
            value
        )
    }
}

/// The argument where the rule for the type gave no winner.
fn winning_cut(cuts: &[Cut; 4]) -> Phrase {
    let stacks = || [say!("$u$"), say!("$v$"), say!("$y$"), say!("$z$")].into_iter().zip(cuts);
    let named = stacks().find_map(|(stack, cut)| match cut {
        Cut::To(height) => Some(say!(
            "But cutting {stack} to {height} leaves a losing position, by these rules.",
            stack,
            height
        )),
        _ => None,
    });
    let described = || {
        stacks().find_map(|(stack, cut)| match cut {
            Cut::Described(height, _) => {
                Some(say!("But {stack} is tall enough for A to cut it to {height}.", stack, height))
            }
            _ => None,
        })
    };
    named.or_else(described).unwrap_or_else(|| {
        say!("But the rules decide every position one bite away, and each is a winning position.")
    })
}
