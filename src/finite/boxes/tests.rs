use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::Level as SimdLevel;

use super::groups::{Groups, Plan};
use super::lifts::Lifts;
use super::naive::Naive;
use super::ranking::Ranking;
use super::stacks::Turned;
use super::*;
use crate::{Budget, finite};

fn meter() -> Meter {
    Budget::default().start()
}

fn positions(sides: &[usize], bites: &[Vec<usize>]) -> u64 {
    Ranking::new(&Turned::new(sides, bites).stacks(), &meter()).unwrap().whole().len()
}

fn fewest_positions(sides: &[usize], bites: &[Vec<usize>]) -> u64 {
    let turned = Turned::new(sides, bites);
    turned.fewest_positions(&turned.stacks()).max(turned.volume())
}

fn listed(sides: &[usize], bites: &[Vec<usize>], most: usize) -> Vec<Vec<usize>> {
    let mut wins = Vec::new();
    let keep = |heights: &[usize]| {
        wins.push(heights.to_vec());
        if wins.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    for_each_b_win(sides, bites, keep, &meter()).unwrap();
    wins
}

fn assert_agrees_with_search(sides: &[usize], bites: &[Vec<usize>]) {
    let (naive, case) = (Naive::new(sides, bites), format!("{sides:?} without {bites:?}"));
    assert_eq!(winning_bites(sides, bites, &meter()), Ok(naive.winning_bites()), "{case}");
    assert_eq!(grundy(sides, bites, &meter()), Ok(naive.grundy()), "{case}");
    assert_eq!(count_b_wins(sides, bites, &meter()), Ok(naive.b_wins()), "{case}");
    assert_eq!(positions(sides, bites), naive.positions() + 1, "{case}");
    assert!(fewest_positions(sides, bites) <= naive.positions() + 1, "{case}");
    let mut wins = listed(sides, bites, usize::MAX);
    wins.sort();
    assert_eq!(wins, naive.heights_of_b_wins(sides), "{case}");
}

#[test]
fn the_wins_of_a_cube_are_listed_in_lexicographic_order_until_the_visitor_stops() {
    let wins = listed(&[3, 3, 3], &[], usize::MAX);
    assert_eq!(wins, Naive::new(&[3, 3, 3], &[]).heights_of_b_wins(&[3, 3, 3]));
    assert_eq!(listed(&[3, 3, 3], &[], 7), wins[..7]);
}

#[test]
fn whole_boxes_agree_with_a_search() {
    let boxes: [&[usize]; 9] = [
        &[],
        &[1, 1, 1],
        &[1, 100, 1],
        &[2, 2, 2],
        &[3, 4, 4],
        &[2, 20, 2],
        &[5, 2, 1, 4],
        &[2, 3, 2, 3],
        &[2; 5],
    ];
    for sides in boxes {
        assert_agrees_with_search(sides, &[]);
    }
}

/// Seeded boxes that a search can handle.
fn bitten_boxes(seed: u64) -> impl Iterator<Item = (Vec<usize>, Vec<Vec<usize>>)> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let draw = move |tried: usize| loop {
        let dimension = rng.usize(2..=6);
        let sides: Vec<usize> = (0..dimension).map(|_| rng.usize(1..=18 / dimension)).collect();
        // A bite may lie outside the box, or within another.
        let mut bite = || sides.iter().map(|&side| rng.usize(..=side) * rng.usize(..2)).collect();
        let mut bites: Vec<Vec<usize>> = (0..tried % 6).map(|_| bite()).collect();
        bites.retain(|bite| bite.iter().any(|&at| at > 0));
        if sides.iter().product::<usize>() <= 128 && (30..8000).contains(&positions(&sides, &bites))
        {
            break (sides, bites);
        }
    };
    (0..).map(draw)
}

#[test]
fn bitten_boxes_agree_with_a_search() {
    for (sides, bites) in bitten_boxes(1).take(300) {
        assert_agrees_with_search(&sides, &bites);
    }
}

/// Every answer of one engine. The wins are in the order in which they are listed.
fn answers(sides: &[usize], admitted: &Admitted, engine: &dyn Engine) -> impl PartialEq + use<> {
    let (mut wins, meter) = (Vec::new(), meter());
    let mut keep = |win: &[usize]| {
        wins.push(win.to_vec());
        ControlFlow::Continue(())
    };
    let flow = engine.list_b_wins(&mut Listing::new(sides, admitted, &mut keep, &meter).unwrap());
    (engine.winning_heights(), engine.count_b_wins(), engine.grundy(), flow, wins)
}

#[test]
fn groups_agree_with_lifts_whatever_the_plan_the_threads_and_the_vectors() {
    let whole: [&[usize]; 5] = [&[], &[70], &[3, 3, 4], &[2, 2, 2, 3], &[2, 1, 30]];
    let boxes = whole.map(|sides| (sides.to_vec(), Vec::new()));
    for (sides, bites) in boxes.into_iter().chain(bitten_boxes(2).take(12)) {
        let meter = &meter();
        let admitted = Admitted::new(&sides, &bites, Goal::Value, meter).unwrap();
        let (ranking, stacks) = (&admitted.ranking, &admitted.stacks[..]);
        let by_lifts = answers(&sides, &admitted, &Lifts { ranking, meter });
        for (depth, plan) in Plan::all(ranking, stacks, 2, meter).unwrap().into_iter().enumerate() {
            let plan = Plan { kept_bytes: plan.kept_bytes.filter(|_| depth % 2 == 0), ..plan };
            let simd = [SimdLevel::new(), SimdLevel::baseline()][depth / 2 % 2];
            let groups = Groups { ranking, stacks, plan, threads: 1 + depth % 3, simd, meter };
            let case = format!("{sides:?} without {bites:?} at depth {depth}");
            assert!(answers(&sides, &admitted, &groups) == by_lifts, "{case}");
        }
    }
}

#[test]
fn large_boxes_go_by_groups_and_thin_ones_by_lifts() {
    let admit = |sides: &[usize], meter: &Meter| Admitted::new(sides, &[], Goal::Winner, meter);
    assert!(admit(&[5, 5, 5], &meter()).unwrap().plan.is_some());
    assert!(admit(&[2, 2, 100], &meter()).unwrap().plan.is_none());

    let meter = &Budget::default().with_threads(2).start();
    let admitted = admit(&[4, 4, 5], meter).unwrap();
    let lifts = Lifts { ranking: &admitted.ranking, meter };
    assert!(admitted.plan.is_some());
    assert_eq!(admitted.engine(meter).count_b_wins(), lifts.count_b_wins());
    assert_eq!(admitted.engine(meter).winning_heights(), lifts.winning_heights());
}

#[test]
fn flat_boxes_agree_with_the_plane() {
    for (rows, columns) in [(2, 300), (3, 70), (8, 10), (11, 9)] {
        let (sides, bar) = ([rows, 1, columns], vec![columns; rows]);
        let mut in_plane = finite::winning_bites(&bar, &meter()).unwrap();
        in_plane.sort();
        let in_plane = in_plane.into_iter().map(|(row, column)| vec![row, 0, column]).collect();
        assert_eq!(winning_bites(&sides, &[], &meter()), Ok(in_plane));
        assert_eq!(count_b_wins(&sides, &[], &meter()), finite::count_b_wins(&bar, &meter()));
    }
    let ragged = grundy(&[7, 8, 1], &[vec![2, 6, 0], vec![5, 3, 0]], &meter());
    assert_eq!(ragged, finite::grundy(&[8, 8, 6, 6, 6, 3, 3], &meter()));
}

#[test]
fn three_long_arms_are_nim() {
    let off_the_arms = [vec![1, 1, 0], vec![1, 0, 1], vec![0, 1, 1]];
    assert_eq!(grundy(&[31, 46, 21], &off_the_arms, &meter()), Ok(30 ^ 45 ^ 20));
    // A stack taller than a mask.
    let bites = winning_bites(&[301, 281, 271], &off_the_arms, &meter());
    let [a, b, c] = [280 ^ 270, 300 ^ 270, 300 ^ 280].map(|heap| heap + 1);
    assert_eq!(bites, Ok(vec![vec![0, 0, c], vec![0, b, 0], vec![a, 0, 0]]));
}

#[test]
fn the_ranking_has_macmahons_and_dedekinds_counts() {
    assert_eq!(positions(&[5, 5, 5], &[]), 267_227_532);
    assert_eq!(fewest_positions(&[5, 5, 5], &[]), 267_227_531);
    assert_eq!(positions(&[2; 6], &[]), 7_828_354);
}

#[test]
fn hopeless_boxes_are_declined_before_any_step_is_spent() {
    let boxes: [&[usize]; 7] = [
        &[2; 7],
        &[2; 15],
        &[2; 5000],
        &[1000; 3],
        &[3, 3, 100],
        &[2, 2, 1 << 30],
        &[usize::MAX; 3],
    ];
    for sides in boxes {
        let meter = meter();
        let steps = meter.steps_left();
        let refusal = winning_bites(sides, &[], &meter);
        assert!(matches!(refusal, Err(OverBudget::Memory { .. })), "{sides:?}: {refusal:?}");
        assert_eq!(meter.steps_left(), steps);
    }
    assert!(matches!(grundy(&[2, 2, 300], &[], &meter()), Err(OverBudget::TooLong { .. })));
}

#[test]
fn a_step_limit_is_charged_once() {
    let cost = Lifts::cost(Goal::Winner, positions(&[3, 4, 4], &[]), 48).steps;
    let limited = |steps| Budget::default().with_step_limit(steps).start();
    assert!(winning_bites(&[3, 4, 4], &[], &limited(cost * 3 / 2)).is_ok());
    assert_eq!(winning_bites(&[3, 4, 4], &[], &limited(cost - 1)), Err(OverBudget::Steps));
}

#[test]
fn a_sweep_reports_progress_and_can_be_cancelled() {
    let flag = Arc::new(AtomicBool::new(false));
    let budget = Budget::default().with_cancel_flag(flag.clone()).with_progress({
        let flag = flag.clone();
        move |progress| flag.store(progress.fraction.is_some(), Relaxed)
    });
    assert_eq!(winning_bites(&[5, 5, 5], &[], &budget.start()), Err(OverBudget::Cancelled));
    flag.store(false, Relaxed);
    let meter = budget.with_threads(3).start();
    assert_eq!(winning_bites(&[5, 5, 5], &[], &meter), Err(OverBudget::Cancelled));
}
