use super::*;
use crate::Budget;
use crate::finite::naive::{Naive, bites, bitten, positions_within};

fn meter() -> Meter {
    Budget::default().start()
}

fn ragged(rng: &mut fastrand::Rng, height: usize, width: usize) -> Vec<usize> {
    let mut rows: Vec<_> = (0..rng.usize(1..=height)).map(|_| rng.usize(1..=width)).collect();
    rows.sort_unstable_by(|a, b| b.cmp(a));
    rows
}

fn small_shapes() -> impl Iterator<Item = Vec<usize>> {
    let mut rng = fastrand::Rng::with_seed(1);
    let boxes = [(7, 7), (3, 20), (20, 3), (5, 10)].into_iter().cycle().take(60);
    let random = boxes.map(move |(height, width)| ragged(&mut rng, height, width));
    positions_within(&[4; 4]).into_iter().chain(random)
}

fn b_wins_within(rows: &[usize], meter: &Meter) -> Vec<Vec<usize>> {
    let mut wins = vec![];
    let visit = |win: &[usize]| {
        wins.push(win.to_vec());
        Continue(())
    };
    for_each_b_win(rows, visit, meter).unwrap();
    wins
}

#[test]
fn wins_agree_with_the_naive_search() {
    let mut naive = Naive::default();
    for rows in small_shapes() {
        let mut wins = positions_within(&rows);
        wins.retain(|position| naive.b_wins(position));
        assert_eq!(b_wins_within(&rows, &meter()), wins, "{rows:?}");
        assert_eq!(count_b_wins(&rows, &meter()), Ok(wins.len() as u64), "{rows:?}");
        assert_eq!(winning_bites(&rows, &meter()), Ok(naive.winning_bites(&rows)), "{rows:?}");
    }
}

#[test]
fn values_agree_with_the_naive_search() {
    let mut naive = Naive::default();
    for rows in small_shapes() {
        let value = naive.grundy(&rows);
        assert_eq!(grundy(&rows, &meter()), Ok(value), "{rows:?}");
        for value in [1, value / 2, value, value + 1, usize::MAX] {
            let leaves = |&bite: &Bite| naive.grundy(&bitten(&rows, bite)) == value;
            let expected = bites(&rows).filter(leaves).collect();
            assert_eq!(bites_to_grundy(&rows, value, &meter()), Ok(expected), "{rows:?} {value}");
        }
    }
}

#[test]
fn companions_agree_with_the_naive_search() {
    let mut naive = Naive::default();
    for tail in small_shapes().take(100).chain([vec![]]) {
        let topped = |t| [vec![t], bitten(&tail, (0, t))].concat();
        let companion = (1..).find(|&t| naive.b_wins(&topped(t))).unwrap();
        for limit in [0, companion - 1, companion, companion + 1, usize::MAX] {
            let expected = (companion <= limit).then_some(companion);
            assert_eq!(companion_up_to(&tail, limit, &meter()), Ok(expected), "{tail:?} {limit}");
        }
    }
}

#[test]
fn tables_of_bars_agree_with_the_naive_search() {
    let mut naive = Naive::default();
    for (m, n) in [(1, 1), (1, 5), (5, 1), (6, 8), (8, 6), (2, 30), (20, 3)] {
        let bars = || (1..=m).map(|i| (1..=n).map(move |j| vec![j; i]));
        let wins = bars().map(|row| row.map(|bar| naive.winning_bites(&bar)).collect()).collect();
        assert_eq!(bar_bites(m, n, &meter()), Ok(wins), "{m}x{n}");
        let values = bars().map(|row| row.map(|bar| naive.grundy(&bar)).collect()).collect();
        assert_eq!(bar_grundies(m, n, &meter()), Ok(values), "{m}x{n}");
    }
}
