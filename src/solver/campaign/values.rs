//! The formulas for Grundy values against the mex rule: no option has the position's value, and
//! every smaller value is that of some option.

use super::{Dice, beside, size, unlimited};
use crate::finite::naive::{Naive, positions_within};
use crate::ordinal::Ordinal;
use crate::position::{Position, Run, Square};
use crate::prover::Prover;
use crate::transfinite::two_rows::{diagonal, first, second, value};

/// G of the running minimum of two rows, unless it is too large to write down.
fn two_row_value(h: &Ordinal, k: &Ordinal) -> Option<Ordinal> {
    value(h, k.min(h)).exact().ok()
}

#[test]
fn two_finite_rows() {
    let (mut naive, longest) = (Naive::default(), 20 + size().min(130));
    for rows in positions_within(&[longest; 2]) {
        let [h, k] = [0, 1].map(|row| Ordinal::from(rows.get(row).copied().unwrap_or(0)));
        assert_eq!(two_row_value(&h, &k), Some((naive.grundy(&rows) + 1).into()), "{rows:?}");
    }
    println!("two finite rows: every position within 2×{longest}");
}

#[test]
fn two_rows() {
    let mut dice = Dice::new();
    let [mut pairs, mut towers, mut options, mut smaller] = [0; 4];
    for _ in 0..100 * size() {
        dice.shake();
        let [h, k] = dice.rows();
        let k = if dice.rng.u8(..8) == 0 { dice.below(&k) } else { k };
        let Some(g) = two_row_value(&h, &k) else { continue };
        assert_eq!((first(&k, &g), second(&h, &g)), (h.clone(), Some(k.clone())));
        let t = diagonal(&g);
        assert_eq!(two_row_value(&t, &t).as_ref(), Some(&g), "diagonal({g})");
        pairs += 1;
        towers += usize::from(h >= Ordinal::omega_pow(Ordinal::omega()));
        for _ in 0..8 {
            let mut cuts = vec![(dice.below(&h), k.clone())];
            cuts.extend((!k.is_zero()).then(|| (h.clone(), dice.below(&k))));
            for (u, v) in cuts {
                assert_ne!(two_row_value(&u, &v).as_ref(), Some(&g), "({h}, {k}) to ({u}, {v})");
                options += 1;
            }
            // The inverses only suggest the option. Its value is worked out afresh.
            let wanted = dice.below(&g);
            let by_first = Some(first(&k, &wanted)).filter(|u| *u < h).map(|u| (u, k.clone()));
            let by_second = second(&h, &wanted).filter(|v| *v < k).map(|v| (h.clone(), v));
            let found: Vec<_> = by_first.into_iter().chain(by_second).collect();
            assert!(!found.is_empty(), "no option of ({h}, {k}) has the value {wanted}");
            for (u, v) in found {
                assert_eq!(two_row_value(&u, &v).as_ref(), Some(&wanted), "({u}, {v})");
            }
            smaller += 1;
        }
    }
    println!("two rows: {pairs} pairs ({towers} from ω^ω on), {options} options, {smaller} values");
    assert!(towers > 0);
}

/// Finite parts are kept small, so that an option of each smaller value is near at hand.
const NEAR: usize = 32;

#[test]
fn one_infinite_row_and_hooks() {
    let (mut dice, meter) = (Dice::new(), unlimited());
    let mut prover = Prover::default();
    let mut grundy =
        |position: &Position| prover.grundy(&position.clone().into(), &meter).unwrap().into_value();
    let near = |ordinal: Ordinal| ordinal.limit_part() + Ordinal::from(ordinal.finite_part() % 8u8);
    let (cases, mut options, mut smaller) = (6 * size(), 0, 0);
    for case in 0..cases {
        dice.shake();
        let [row, column] = [dice.infinite(), dice.infinite()].map(near);
        let mut position = beside(std::slice::from_ref(&row), &dice.side(3, 4));
        if case % 2 == 1 {
            let arm = Run { count: column, length: Ordinal::one() };
            position = Position::from_runs(position.runs().iter().cloned().chain([arm]));
        }
        let g = grundy(&position);
        for _ in (0..4).filter(|_| !g.is_zero()) {
            let wanted = near(dice.below(&g));
            let mut reached = false;
            for bite in likely_bites(&position, &wanted) {
                let Ok(option) = position.bite(&bite) else { continue };
                let found = grundy(&option);
                assert_ne!(found, g, "{position} to {option}");
                options += 1;
                reached = found == wanted;
                if reached {
                    break;
                }
            }
            assert!(reached, "no option of {position} has the value {wanted}");
            smaller += 1;
        }
    }
    println!("one infinite row, and hooks: {cases} positions, {options} options, {smaller} values");
}

/// The bites near the poison, and those that leave the arms the right limit part.
fn likely_bites(position: &Position, wanted: &Ordinal) -> Vec<Square> {
    let [for_row, for_column] =
        [position.row_count(), position.nth_row(0)].map(|other| other.nim_sum(wanted).limit_part());
    let along_arms = (0..NEAR)
        .map(Ordinal::from)
        .flat_map(|n| [Square::new(0u8, &for_row + &n), Square::new(&for_column + &n, 0u8)]);
    let inside = (1..4u8).flat_map(|row| (0..4u8).map(move |column| Square::new(row, column)));
    inside.chain(along_arms).collect()
}
