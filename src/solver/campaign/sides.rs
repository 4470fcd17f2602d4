//! Two rows beside a side: the levels against a sweep, and the figures quoted for them.

use std::ops::ControlFlow;

use super::{Dice, beside, size, unlimited};
use crate::finite::for_each_b_win;
use crate::finite::three_rows::closing_levels;
use crate::ordinal::Ordinal;
use crate::position::base::tails_within;
use crate::transfinite::sides::{Fate, SideTable};
use crate::{Budget, Certificate, NoCertificate};

#[test]
fn periods_foretell_the_sweep() {
    let (side, level) = if size() > 1 { ([6; 6], 600) } else { ([3; 6], 60) };
    let (meter, mut wins) = (unlimited(), 0);
    let mut table = SideTable::new(&meter);
    let compare = |rows: &[usize]| {
        if let [first, second, side @ ..] = rows {
            let companion = table.levels(side, &meter).unwrap().companion(&(*second).into());
            assert_eq!(companion, (*first).into(), "{rows:?}");
            wins += 1;
        }
        ControlFlow::Continue(())
    };
    for_each_b_win(&[&[level; 2][..], &side].concat(), compare, &meter).unwrap();
    let mut foretold = 0;
    for side in tails_within(&side) {
        let levels = table.levels(&side, &meter).unwrap();
        let is_win = |&b: &usize| (b.into()..=level.into()).contains(&levels.companion(&b.into()));
        foretold += (levels.first_level.max(1)..=level).filter(is_win).count();
    }
    assert_eq!(wins, foretold);
    println!("sides within {side:?}: all {wins} wins for B up to level {level} match the sweep");
}

#[test]
fn late_closings_and_long_periods() {
    let meter = unlimited();
    let mut table = SideTable::new(&meter);
    assert_eq!(table.levels(&[5, 3, 3, 1, 1, 1], &meter).unwrap().fate, Fate::Closes(28));
    assert_eq!(table.levels(&[6, 6, 6, 6, 6, 2], &meter).unwrap().fate, Fate::Closes(528));
    let boxes = [(&[8; 8][..], 288), (&[100; 2], 2304)];
    for (within, longest_period) in boxes.into_iter().filter(|_| size() > 1) {
        let [mut sides, mut offsets, mut period, mut latest] = [0; 4];
        for side in tails_within(within) {
            let levels = table.levels(&side, &meter).unwrap();
            (sides, offsets) = (sides + 1, offsets + levels.offsets().len());
            period = period.max(levels.period);
            if let Fate::Closes(t) = levels.fate {
                latest = latest.max(t);
            }
        }
        println!("{sides} sides within {within:?}: {offsets} offsets, latest closing {latest}");
        assert_eq!(period, longest_period);
    }
}

/// The table follows each side to its end, while the recurrence stops at level 2x + 1.
#[test]
fn one_row_sides_close_early_or_never() {
    let (meter, longest) = (unlimited(), 60 + 8 * size().min(100));
    let (mut table, mut open) = (SideTable::new(&meter), vec![0]);
    let closings = closing_levels(longest, &meter).unwrap();
    for (x, &closing) in closings.iter().enumerate().skip(1) {
        let fate = table.levels(&[x], &meter).unwrap().fate;
        assert_eq!(fate, closing.map_or(Fate::Open(open.len()), Fate::Closes), "{x}");
        assert!(closing.is_none_or(|t| t <= 2 * x + 1));
        open.extend(closing.is_none().then_some(x));
    }
    assert_eq!(open[..10], [0, 2, 5, 7, 9, 11, 14, 17, 19, 22]);
    println!("one-row sides up to {longest}: {} are open", open.len());
}

#[test]
fn the_checker_accepts_every_open_side() {
    let (mut dice, budget, mut accepted) = (Dice::new(), Budget::default(), 0);
    for _ in 0..10 + 3 * size() {
        let (rows, columns) = [(5, 6), (2, 20), (9, 3), (3, 10)][dice.rng.usize(..4)];
        let board = beside(&[Ordinal::omega(), Ordinal::omega()], &dice.side(rows, columns)).into();
        match Certificate::of(&board, &budget) {
            Err(NoCertificate::Closes { .. }) => {}
            made => {
                let json = made.clone().and_then(|made| made.to_json()).unwrap();
                assert_eq!(Certificate::check(json.as_bytes(), &budget), Ok(made.unwrap()));
                accepted += 1;
            }
        }
    }
    println!("certificates: {accepted} accepted");
    assert!(accepted > 0);
}
