//! The conditional rule for three infinite rows beside a side, and the evidence on its assumptions.

use super::judge::Judge;
use super::{Dice, beside, size, unlimited};
use crate::induction::{least_missing, tails_within};
use crate::ordinal::Ordinal;
use crate::solver::beside_three::Outlook;
use crate::solver::conditional::Case;
use crate::transfinite::sides::{Fate, SideTable};
use crate::{Answer, Budget, companion};

/// Tries the sides within `rows`×`columns`. The full campaign searches them to `level`, and tops
/// them with rows up to `longest_top`.
fn run(rows: usize, columns: usize, level: usize, longest_top: usize) {
    let (within, subject) = (vec![columns; rows], format!("sides within {rows}×{columns}"));
    let level = if size() > 1 { level } else { 2 * (rows + columns) };
    let outlook = Outlook::search(&within, level, &unlimited()).unwrap();
    let is_open = |side: &Vec<usize>| outlook.value(side).is_some();
    let open: Vec<_> = tails_within(&within).filter(is_open).collect();
    if size() > 1 {
        report_closings(&subject, &within, &outlook);
        report_tops(&subject, &open, longest_top);
    }

    let mut dice = Dice::new();
    let mut cases = Vec::new();
    while cases.len() < 8 * size() {
        dice.shake();
        let side = dice.rng.choice(&open[1..]).unwrap();
        let position = beside(&dice.rows::<3>(), side);
        let tail = position.without_first_rows(1);
        let won = Case::of_tail(&tail).and_then(|case| case.companion(&outlook));
        cases.extend(won.map(|h| (position, tail.with_first_row(h.value))));
    }
    let mut judge = Judge::new(Some(outlook));
    for (position, won) in cases {
        dice.shake();
        judge.hold(&position, &mut dice);
        judge.hold_win_for_b(&won, &mut dice);
    }
    judge.report(&subject);
}

/// The first assumption: how late sides close, beside how far the default budget looks.
fn report_closings(subject: &str, within: &[usize], outlook: &Outlook) {
    let closing = |side: Vec<usize>| match outlook.fates[&side] {
        Fate::Closes(t) if t >= side[0] => Some((t, side)),
        _ => None,
    };
    let mut closings: Vec<_> = tails_within(within).filter_map(closing).collect();
    closings.sort_by(|a, b| b.cmp(a));
    let open = tails_within(within).filter(|side| outlook.value(side).is_some());
    let largest = open.max_by_key(|side| tails_within(side).count()).unwrap();
    let open = outlook.fates.values().filter_map(|fate| fate.value()).count();
    let (level, latest) = (outlook.level, &closings[..closings.len().min(8)]);
    println!(
        "{subject}: {open} of {} open at level {level}; latest {latest:?}",
        outlook.fates.len()
    );

    let tail = beside(&[Ordinal::omega(), Ordinal::omega()], &largest);
    let Answer::Conditional(answer) = companion(&tail, &Budget::default()) else {
        panic!("{tail}")
    };
    let hasty = Outlook::search(&largest, answer.level_searched, &unlimited()).unwrap();
    let changed = tails_within(&largest).filter(|side| hasty.value(side) != outlook.value(side));
    let (level, changed) = (hasty.level, changed.count());
    println!("{subject}: by default {largest:?} is searched to {level}; {changed} values differ");
}

/// The second assumption: the open sides (t, R cut to t) should take every value in turn.
fn report_tops(subject: &str, open: &[Vec<usize>], longest_top: usize) {
    let meter = unlimited();
    let mut table = SideTable::new(&meter);
    let mut covered = |side: &Vec<usize>, longest: usize| {
        let values = (1..=longest).filter_map(|t| {
            let topped: Vec<_> = [t].iter().chain(side).map(|&row| row.min(t)).collect();
            table.levels(&topped, &meter).unwrap().fate.value()
        });
        least_missing(1, values)
    };
    for longest in [longest_top / 2, longest_top] {
        let (least, side) = open.iter().map(|side| (covered(side, longest), side)).min().unwrap();
        println!("{subject}: tops up to {longest} give all values below {least}; worst {side:?}");
    }
}

#[test]
fn within_six_by_six() {
    run(6, 6, 300, 24);
}

#[test]
fn within_two_by_twelve() {
    run(2, 12, 600, 48);
}

#[test]
fn within_eight_by_two() {
    run(8, 2, 800, 60);
}

#[test]
fn one_row_up_to_thirty() {
    run(1, 30, 900, 100);
}
