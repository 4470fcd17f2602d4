use super::tasks::Grain;
use super::*;
use crate::Budget;
use crate::finite::naive::{Naive, bites, bitten, positions_within};
use fearless_simd::Level as SimdLevel;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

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
    for tail in small_shapes().take(100).chain([vec![], vec![2; 20]]) {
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

/// The ranks of each of the first `count` layers.
fn layers(sweep: &Sweep, count: usize, threads: usize) -> Vec<Vec<usize>> {
    let meter = Budget::default().with_threads(threads).start();
    let mut layers = vec![vec![]; count];
    let visit = |value: usize, finds: &finds::Finds| {
        layers[value].extend(finds.iter().map(|rank| rank as usize));
        Continue(())
    };
    sweep.layers(Layers::Exactly(count), &meter, visit).unwrap();
    layers
}

/// The same sweep with a random grain, vector instructions and number of threads.
fn retuned(sweep: &mut Sweep, rng: &mut fastrand::Rng, least_task: u64) -> usize {
    let leaf = [0, rng.usize(..80), rng.usize(..mask::BITS), mask::BITS][rng.usize(..4)];
    sweep.grain = Grain { leaf, task: least_task << rng.usize(..12), written: u64::MAX };
    if rng.bool() {
        sweep.grain = sweep.grain.listing(&sweep.shape);
    }
    sweep.simd = if rng.bool() { SimdLevel::new() } else { SimdLevel::baseline() };
    rng.usize(1..=5)
}

#[test]
fn every_tuning_agrees_with_the_naive_search() {
    let (mut naive, mut rng) = (Naive::default(), fastrand::Rng::with_seed(2));
    for rows in small_shapes().skip(50).chain([vec![7; 7], vec![90; 2], vec![2; 50]]) {
        let mut expected = vec![vec![]; 4];
        for (index, position) in positions_within(&rows).iter().enumerate() {
            if let Some(layer) = expected.get_mut(naive.grundy(position)) {
                layer.push(index + 1);
            }
        }
        let mut sweep = Sweep::new(rows.clone(), &meter()).unwrap();
        for _ in 0..6 {
            let threads = retuned(&mut sweep, &mut rng, 1);
            assert_eq!(layers(&sweep, 4, threads), expected, "{rows:?} {:?}", sweep.grain);
        }
    }
}

/// These are beyond the naive search. With tasks of one row the ropes do nearly all the work, and
/// share no code for it with the leaves and blocks.
#[test]
fn tunings_agree_on_larger_shapes() {
    let mut rng = fastrand::Rng::with_seed(3);
    let long_foot = [vec![9, 9, 7, 2], vec![1; 300]].concat();
    let mut shapes = vec![vec![9; 9], vec![700; 2], vec![300, 280, 3], vec![35; 4], long_foot];
    shapes.extend(
        [(11, 11), (5, 30), (20, 5)].repeat(2).iter().map(|&(m, n)| ragged(&mut rng, m, n)),
    );
    for rows in shapes {
        let mut sweep = Sweep::new(rows.clone(), &meter()).unwrap();
        sweep.grain = Grain { leaf: 0, task: 1, written: u64::MAX };
        let expected = layers(&sweep, 2, 1);
        for _ in 0..6 {
            let threads = retuned(&mut sweep, &mut rng, 256);
            assert!(layers(&sweep, 2, threads) == expected, "{rows:?} {:?}", sweep.grain);
        }
    }
}

#[test]
fn published_results_come_out() {
    let meter = Budget::default().with_threads(2).start();
    // A. Garg, arXiv:2604.25952.
    assert_eq!(count_b_wins(&[40; 4], &meter), Ok(2770));
    // Kitatai, the repository chomp-memoized-search.
    assert_eq!(winning_bites(&[10; 8], &meter), Ok(vec![(3, 8), (4, 5)]));
    assert_eq!(winning_bites(&[13; 16], &meter), Ok(vec![(4, 10), (5, 4)]));
    // OEIS A225366.
    assert_eq!(grundy(&[10; 10], &meter), Ok(19));
}

#[test]
fn values_pass_255() {
    assert_eq!(grundy(&[300], &meter()), Ok(299));
    // The arms of a hook are two heaps of Nim.
    let hook = [vec![401], vec![1; 100]].concat();
    assert_eq!(grundy(&hook, &meter()), Ok(400 ^ 100));
    assert_eq!(bites_to_grundy(&hook, 300, &meter()), Ok(vec![(0, (300 ^ 100) + 1)]));
}

#[test]
fn very_tall_and_very_long_shapes_are_swept() {
    let column = vec![1; 100_000];
    assert_eq!(winning_bites(&column, &meter()), Ok(vec![(1, 0)]));
    assert_eq!(b_wins_within(&column, &meter()), [[1]]);
    let mut sweep = Sweep::new([&[2; 3][..], &column].concat(), &meter()).unwrap();
    sweep.grain.task = 1000;
    assert_eq!(layers(&sweep, 1, 2)[0].len(), b_wins_within(&[2, 2, 2, 1, 1, 1], &meter()).len());
    let hook = [vec![3], column].concat();
    assert_eq!(winning_bites(&hook, &meter()), Ok(vec![(3, 0)]));
    assert_eq!(b_wins_within(&hook, &meter()), [&[1][..], &[2, 1], &[3, 1, 1]]);
    assert_eq!(winning_bites(&[usize::MAX, 5], &meter()), Ok(vec![(0, 6)]));
    assert_eq!(companion_up_to(&[1; 3000], usize::MAX, &meter()), Ok(Some(3001)));
    assert_eq!(companion_up_to(&[usize::MAX, usize::MAX, 1], usize::MAX, &meter()), Ok(Some(2)));
}

#[test]
fn a_deep_task_needs_little_stack() {
    let count = || b_wins_within(&[2; 1000], &meter()).len();
    let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(count).unwrap();
    // B wins two columns when the first is one square taller.
    assert_eq!(thread.join().unwrap(), 1000);
}

#[test]
fn what_cannot_fit_is_declined() {
    let declined = |result: Result<(), OverBudget>| {
        matches!(result, Err(OverBudget::Memory { .. } | OverBudget::TooLong { .. }))
    };
    let huge = usize::MAX;
    let shapes = [vec![30; 30], vec![100_000; 100_000], vec![huge; 2], vec![huge; 3]];
    for rows in shapes.into_iter().chain([vec![1 << 24; 2], vec![3; 1 << 20]]) {
        assert!(declined(winning_bites(&rows, &meter()).map(drop)), "{}", rows[0]);
        assert!(declined(grundy(&rows, &meter()).map(drop)), "{}", rows[0]);
        assert!(declined(for_each_b_win(&rows, |_| Continue(()), &meter())), "{}", rows[0]);
    }
    for rows in [vec![huge], vec![huge, 1], vec![1 << 50, 2, 2]] {
        assert!(declined(grundy(&rows, &meter()).map(drop)), "{rows:?}");
    }
    // These are declined for the sweep's own needs, and not after 800 MB went on turning them.
    let refusal = grundy(&[100_000_000, 2, 2], &Budget::default().with_memory_limit(1).start());
    assert!(matches!(refusal, Err(OverBudget::Memory { needed, .. }) if needed > 1 << 30));
    assert!(declined(companion_up_to(&[30; 30], huge, &meter()).map(drop)));
    assert!(declined(companion_up_to(&[huge], huge, &meter()).map(drop)));
    assert!(declined(bar_bites(huge, huge, &meter()).map(drop)));
    assert!(declined(bar_bites(0, huge, &meter()).map(drop)));
    assert!(declined(bar_grundies(40, 40, &meter()).map(drop)));
}

/// A sweep, and a meter with too little memory for it to write out every reach.
fn sweep_that_must_list(threads: usize) -> (Sweep, Meter) {
    let sweep = Sweep::new(vec![15; 14], &meter()).unwrap();
    let bytes = cost::bytes(&sweep.shape, sweep.grain, 1, false) - 1;
    (sweep, Budget::default().with_memory_limit(bytes).with_threads(threads).start())
}

#[test]
fn a_sweep_that_is_short_of_memory_lists_its_finds() {
    let (sweep, tight) = sweep_that_must_list(2);
    let mut ranks = vec![];
    let visit = |finds: &finds::Finds| {
        ranks.extend(finds.iter().map(|rank| rank as usize));
        Continue(())
    };
    sweep.b_wins(&tight, visit).unwrap();
    assert!(ranks == layers(&sweep, 1, 1)[0]);
    assert_eq!(tight.cut_short(), None);
}

#[test]
fn lists_that_outgrow_the_memory_stop_the_sweep() {
    let (sweep, tight) = sweep_that_must_list(1);
    let mut rival = tight.lease();
    let swept = sweep.b_wins(&tight, |_| {
        while rival.try_grow(1000).is_ok() {}
        Continue(())
    });
    assert!(matches!(swept, Err(OverBudget::Memory { .. })), "{swept:?}");
    drop(rival);
    assert_eq!(tight.lease().try_grow(tight.memory_limit()), Ok(()), "every lease is back");
}

#[test]
fn a_bar_of_21_by_22_is_admitted_in_20_gibibytes() {
    let refusal = winning_bites(&[22; 21], &meter());
    assert!(matches!(refusal, Err(OverBudget::Memory { needed, .. }) if needed < 20 << 30));
}

#[test]
fn nothing_is_found_in_an_empty_shape() {
    assert_eq!(count_b_wins(&[], &meter()), Ok(0));
    assert_eq!(winning_bites(&[], &meter()), Ok(vec![]));
    assert_eq!(bar_bites(0, 3, &meter()), Ok(vec![]));
    assert_eq!(bar_grundies(2, 0, &meter()), Ok(vec![vec![], vec![]]));
}

#[test]
fn a_visitor_can_stop_the_stream() {
    let mut seen = 0;
    let visit = |_: &[usize]| {
        seen += 1;
        if seen == 10 { Break(()) } else { Continue(()) }
    };
    for_each_b_win(&[16; 16], visit, &Budget::default().with_threads(3).start()).unwrap();
    assert_eq!(seen, 10);
}

#[test]
fn progress_rises_until_the_sweep_is_cancelled() {
    for threads in [1, 3] {
        let (flag, fractions) = (Arc::new(AtomicBool::new(false)), Arc::new(Mutex::new(vec![])));
        let budget = Budget::default().with_threads(threads).with_cancel_flag(flag.clone());
        let record = fractions.clone();
        let budget = budget.with_progress(move |progress| {
            record.lock().unwrap().push(progress.fraction.unwrap());
            flag.store(progress.fraction > Some(0.01), Relaxed);
        });
        assert_eq!(winning_bites(&[16; 16], &budget.start()), Err(OverBudget::Cancelled));
        let fractions = fractions.lock().unwrap();
        assert!(fractions.is_sorted() && fractions[fractions.len() - 1] < 0.02);
    }
}
