//! The four heights of a position over the base 2×2, and the type that they give it.

use crate::ordinal::Ordinal;
use crate::transfinite::pair_value::rounded_to_omega_squared;
use crate::transfinite::{join, split};

/// The heights u ≥ v ≥ y ≥ z, over (0, 0), (0, 1), (1, 0) and (1, 1).
#[derive(Clone, Debug)]
pub(crate) struct Heights {
    pub u: Ordinal,
    pub v: Ordinal,
    pub y: Ordinal,
    pub z: Ordinal,
    pub kind: Type,
}

/// The types of Theorem 1. They depend on the tail alone.
#[derive(Clone, Debug)]
pub(crate) enum Type {
    /// z is finite and y = z.
    A,
    /// z is finite and y > z.
    B,
    /// ω ≤ z < ω³, and the whole tail lies within ω² of one base.
    C(Box<Levels>),
    /// ω ≤ z < ω³ and y < ω^ω, with v in a later stretch of length ω² than z.
    D,
    /// ω ≤ z < ω³ and y ≥ ω^ω.
    E,
    /// z ≥ ω³.
    F,
}

/// The letters of type C: v = β + ω·q + b, y = β + ω·r + c and z = β + d.
#[derive(Clone, Debug)]
pub(crate) struct Levels {
    pub base: Ordinal,
    pub q: Ordinal,
    pub b: Ordinal,
    pub r: Ordinal,
    pub c: Ordinal,
    pub d: Ordinal,
}

impl Heights {
    pub(super) fn new([u, v, y, z]: [Ordinal; 4]) -> Heights {
        let kind = if z.is_finite() {
            if y == z { Type::A } else { Type::B }
        } else if z >= power(3) {
            Type::F
        } else if y >= tower() {
            Type::E
        } else if rounded_to_omega_squared(&v) > rounded_to_omega_squared(&z) {
            Type::D
        } else {
            let base = rounded_to_omega_squared(&z).max(Ordinal::omega());
            let [(q, b), (r, c)] = [&v, &y].map(|height| level(&base, height));
            Type::C(Box::new(Levels { d: above(&base, &z), base, q, b, r, c }))
        };
        Heights { u, v, y, z, kind }
    }

    /// In type E, whether a formula gives the winner. That is type E1.
    pub fn has_formula_above_tower(&self) -> bool {
        self.y == tower() || self.z == Ordinal::omega()
    }

    /// The three stacks of the game L.
    pub fn above_tower(&self) -> [Ordinal; 3] {
        [&self.u, &self.v, &self.y].map(|height| above(&tower(), height))
    }
}

impl Levels {
    /// The level and the finite part of a height from the base on. For u they are p and a, and p is
    /// infinite in type C1.
    pub fn of(&self, height: &Ordinal) -> (Ordinal, Ordinal) {
        level(&self.base, height)
    }

    /// β + ω·`level` + `rest`.
    pub(super) fn height(&self, level: &Ordinal, rest: &Ordinal) -> Ordinal {
        &self.base + join(&Ordinal::one(), level, rest)
    }

    /// q + r + 1, the level of the companion if d is finite.
    pub fn winning_level(&self) -> Ordinal {
        (&self.q + &self.r).successor()
    }
}

fn level(base: &Ordinal, height: &Ordinal) -> (Ordinal, Ordinal) {
    split(&above(base, height), &Ordinal::one())
}

/// `base`\`height`, or 0 for a lower height.
pub(crate) fn above(base: &Ordinal, height: &Ordinal) -> Ordinal {
    height.left_sub(base).unwrap_or_default()
}

/// ω^`exponent`.
pub(crate) fn power(exponent: u32) -> Ordinal {
    Ordinal::omega_pow(exponent.into())
}

/// ω^ω.
pub(crate) fn tower() -> Ordinal {
    Ordinal::omega_pow(Ordinal::omega())
}
