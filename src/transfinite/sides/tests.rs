use std::collections::{BTreeSet, HashMap};

use num_integer::Integer;

use super::one_row::{self, RowFate};
use super::*;
use crate::Budget;
use crate::position::base::{bites, tails_within};

fn unlimited() -> Meter {
    Budget::default().with_step_limit(u64::MAX - 1).start()
}

/// The offsets of a side at the levels from its first up to `last`, straight from Lemma 1 of
/// `papers/limits.md`. The side is of rows, with or without a heap. Those before it are in `known`.
fn plain_offsets(
    base: &Base,
    side: &[usize],
    last: usize,
    known: &HashMap<Vec<usize>, Vec<usize>>,
) -> Vec<usize> {
    let mut earlier = BTreeSet::from([0]);
    for level in 0..base.tallest(side) {
        match known[&base.under(side, level)].first() {
            Some(&offset) if offset > 0 => earlier.insert(level + offset),
            _ => return Vec::new(),
        };
    }
    let options = bites(side).map(|(stack, height)| base.bitten(side, stack, height));
    let options: Vec<_> = options.map(|option| (base.tallest(&option), &known[&option])).collect();
    let mut offsets = Vec::new();
    for level in base.tallest(side)..=last {
        let beside: BTreeSet<_> =
            options.iter().filter_map(|(first, its)| its.get(level - first)).collect();
        let is_free =
            |offset: &usize| !earlier.contains(&(level + offset)) && !beside.contains(offset);
        let offset = (0..).find(is_free).unwrap();
        offsets.push(offset);
        earlier.insert(level + offset);
        if offset == 0 {
            break;
        }
    }
    offsets
}

fn assert_plain(base: Base, sides: impl Iterator<Item = Vec<usize>>, last: usize) {
    let (meter, mut known) = (unlimited(), HashMap::new());
    let mut table = SideTable::over(base.clone(), &meter);
    for side in sides {
        let offsets = plain_offsets(&base, &side, last, &known);
        let levels = table.levels(&side, &meter).unwrap();
        for (level, offset) in (levels.first_level..).zip(&offsets) {
            assert_eq!(levels.companion(&level.into()), (level + offset).into(), "{side:?}");
        }
        let has_closed = offsets.last().is_none_or(|&offset| offset == 0);
        assert_eq!(has_closed, matches!(levels.fate, Fate::Closes(t) if t <= last), "{side:?}");
        known.insert(side, offsets);
    }
}

#[test]
fn the_table_agrees_with_the_plain_induction() {
    assert_plain(Base::rows_from(2), tails_within(&[5; 5]), 300);
    // These have offsets in several words, and run past several batches.
    assert_plain(Base::rows_from(2), tails_within(&[100, 3]), 1200);
}

#[test]
fn the_table_agrees_with_the_plain_induction_beside_a_heap() {
    let base = Base::rows_from(2).with_heap();
    let with_heaps = |rows: Vec<usize>| {
        (0..=70).map(move |heap| {
            Base::rows_from(2).with_heap().under(&[&[heap], &rows[..]].concat(), usize::MAX)
        })
    };
    assert_plain(base, tails_within(&[4, 3]).flat_map(with_heaps), 400);
}

/// The longer sides here have offsets too far apart for a byte.
#[test]
fn the_recurrence_and_the_table_give_the_same_patterns() {
    let meter = unlimited();
    let mut table = SideTable::new(&meter);
    let fates = one_row::fates(1000, &meter).unwrap();
    for (side, fate) in tails_within(&[1000]).zip(&fates) {
        let levels = table.levels(&side, &meter).unwrap();
        let expected = match levels.fate {
            Fate::Closes(level) => RowFate::Closes(level),
            Fate::Open(_) => {
                RowFate::Open { start: levels.start(), pattern: levels.pattern().collect() }
            }
        };
        assert_eq!(*fate, expected, "{side:?}");
    }
    let common = fates.iter().fold(1, |common, fate| match fate {
        RowFate::Open { pattern, .. } => common.lcm(&pattern.len()),
        RowFate::Closes(_) => common,
    });
    assert_eq!(common, 4);
}

/// Nivasch found the first periods above 1: the side 120 has period 2, and 402 has period 4.
#[test]
fn too_few_levels_prove_nothing() {
    let meter = unlimited();
    let fates = one_row::fates(402, &meter).unwrap();
    let period = |side: usize| match &fates[side] {
        RowFate::Open { pattern, .. } => pattern.len(),
        RowFate::Closes(_) => 0,
    };
    assert_eq!([period(120), period(402)], [2, 4]);
    for (last, window) in (410..1300).step_by(37).flat_map(|last| [2, 4, 8].map(|it| (last, it))) {
        match one_row::fates_by(last, window, 402, &meter).unwrap() {
            Some(found) => assert_eq!(found, fates),
            None => assert!(last < 1150 || window < 8, "{last} {window}"),
        }
    }
}

#[test]
fn every_processor_gets_the_same_levels() {
    let meter = unlimited();
    let [mut best, mut baseline] = [(); 2].map(|()| SideTable::new(&meter));
    baseline.simd = SimdLevel::baseline();
    for side in tails_within(&[40, 40]) {
        let [one, other] = [&mut best, &mut baseline].map(|it| it.levels(&side, &meter).unwrap());
        assert!(one.fate == other.fate && one.offsets().eq(other.offsets()), "{side:?}");
    }
}
