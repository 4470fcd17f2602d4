use crate::budget::Meter;
use crate::budget::{Budget, OverBudget};
use crate::finite::boxes::naive::Naive;
use crate::ordinal::Ordinal;
use crate::position::{Board, Cuboid, Square};
use crate::prover::*;

fn square(coordinates: Vec<Ordinal>) -> Square {
    Square::from_coordinates(coordinates).unwrap()
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn attempt(board: &Board, budget: &Budget) -> Attempt<Solution> {
    let meter = budget.start();
    Prover::default().solve(board, &meter)
}

fn quick() -> Budget {
    Budget::default().with_step_limit(4_000_000)
}

fn winner(board: &Board) -> Option<Winner> {
    let meter = quick().start();
    Prover::default().winner(board, &meter).ok().map(Proved::into_value)
}

/// The winner, the method and the bites, with "…" if there may be more.
fn summary(text: &str) -> String {
    let Proved { value, method, .. } = attempt(&board(text), &Budget::default()).unwrap();
    let bites = value.winning_bites.iter().map(|bite| format!(" {:?}", bite.at));
    let more = if value.all_bites_found() { "" } else { " …" };
    format!("{} {}{}{more}", value.winner, method.name(), bites.collect::<String>())
}

fn value(text: &str) -> Result<String, Unknown> {
    let meter = Budget::default().start();
    Ok(format!("{:?}", Prover::default().grundy(&board(text), &meter)?.value))
}

#[test]
fn pairs_of_sides_are_dropped() {
    assert_eq!(summary("2x2xwxw"), "B dropped-sides");
    assert_eq!(summary("wx3x1x2xw^w"), "B dropped-sides");
    assert_eq!(summary("wxwx2"), "A dropped-sides (0,1,0) (1,0,0)");
    assert_eq!(summary("2x2xw"), "A two-by-two (0,1,0) (1,0,0)");
    assert_eq!(summary("2x5xw"), "A dropped-sides (0,1,0) …");
    assert_eq!(summary("2x3xwx3 without (0,1,0,1)"), "B dropped-sides");
    assert_eq!(value("wxwx2").unwrap(), "w");
    assert_eq!(value("2x5xw").unwrap(), "4");
    assert_eq!(value("4x4x2xwx4"), value("4x4x4"));
}

#[test]
fn a_bitten_pair_of_sides_stays() {
    let meter = quick().start();
    let value = Prover::default().grundy(&board("2x5xw without (1,1,0)"), &meter);
    assert_eq!(value.unwrap_err().lower_bound.map(|bound| bound.is_zero()), Some(false));
}

#[test]
fn flat_and_finite_boxes_keep_their_coordinates() {
    assert_eq!(summary("1x1x1"), "B two-rows");
    assert_eq!(summary("1xwx1"), "A two-rows (0,1,0)");
    assert_eq!(summary("3x1x4"), "A recurrence (1,0,2)");
    assert_eq!(summary("wxwxw without (0,1,0)"), "A option-search (0,0,2) (1,0,1) (2,0,0)");
    assert_eq!(summary("wx1x2x2 without (2,0,0,0)"), "A sweep (1,0,1,1)");
}

#[test]
fn two_by_two_has_one_companion() {
    assert_eq!(summary("2x2xw^3"), "B two-by-two");
    assert_eq!(summary("2xw^2x2"), "A two-by-two (0,w,1) (1,w,0)");
    assert_eq!(summary("w^4x2x2"), "A two-by-two (w^3,0,0)");
    assert_eq!(value("2xw^3x2").unwrap(), "0");
    assert_eq!(value("2x2xw^2").unwrap_err().reason, Reason::Open);
}

#[test]
fn neighbours_of_a_win_for_b_are_wins_for_a() {
    assert_eq!(summary("2x3x5xw^w"), "A product (1,0,4,0) …");
    assert_eq!(winner(&board("2x2xw^3 without (1,1,w)")), Some(Winner::A));
    assert!(summary("2x3xw^wxw without (1,2,w,5)").starts_with("A "));
    assert_eq!(summary("3x7xw^w"), "A option-search (0,1,0) …");
    assert_eq!(summary("2x3x3xw without (1,1,1,4)"), "A option-search (0,1,1,0) …");
}

#[test]
fn a_last_square_decides_boxes_of_any_size() {
    assert_eq!(summary("(w+1)x3x(w^2+5)"), "A stealing …");
    for text in ["1000x1000x1000", "2x3x10^30"] {
        let solution = attempt(&board(text), &Budget::default()).unwrap();
        assert_eq!((solution.value.winner, solution.method), (Winner::A, Method::Stealing));
        assert!(matches!(solution.value.incomplete, Some(Reason::Budget(_))));
    }
    let unknown = attempt(&board("100x100x100 without (50,50,50)"), &quick()).unwrap_err();
    assert!(matches!(unknown.reason, Reason::Budget(OverBudget::Memory { .. })));
}

#[test]
fn arms_are_nim_heaps() {
    let arms = |sides| format!("{sides} without (1,1,0), (1,0,1), (0,1,1)");
    assert_eq!(summary(&arms("wxwxw")), "A arms (0,0,1) (0,1,0) (1,0,0)");
    assert_eq!(summary(&arms("wx(w+3)x4")), "B arms");
    assert_eq!(value(&arms("w^2x(w+3)x2")).unwrap(), "w^2+w+2");
}

#[test]
fn a_lone_infinite_edge_is_cut_to_its_companion() {
    let bites = "without (1,0,3), (0,1,2)";
    let long_enough = summary(&format!("2x3x20 {bites}"));
    let infinite = summary(&format!("2x3xw^2 {bites}"));
    assert_eq!(infinite, long_enough.replace("sweep", "long-first-row"));
}

#[test]
fn gales_problems_stay_open_with_their_refuted_bites() {
    for (text, refuted) in [
        ("wxwxw", "The first bite (1,1,0) loses to the reply (0,0,1)."),
        ("3x3xw", "The first bite (2,0,0) loses to the reply (0,1,0)."),
    ] {
        let unknown = attempt(&board(text), &Budget::default().with_step_limit(100_000_000));
        let Unknown { reason, remarks, .. } = unknown.unwrap_err();
        assert_eq!(reason, Reason::Open);
        assert!(remarks[0].to_string().contains("Gale's unsolved problems"));
        assert!(remarks.iter().any(|remark| remark.to_string() == refuted), "{remarks:#?}");

        let (Board::Box(whole), meter) = (board(text), quick().start()) else { panic!("a box") };
        for refutation in Prover::default().refutations(&whole, &meter) {
            let Some(reply) = refutation.reply else { continue };
            let left = whole.bite(&refutation.at).unwrap().bite(&reply).unwrap();
            assert_eq!(winner(&left.into()), Some(Winner::B));
        }
    }
}

fn random_square(cuboid: &Cuboid, rng: &mut fastrand::Rng) -> Square {
    let coordinate = |side: &Ordinal| match rng.u32(..8) {
        0..3 => Ordinal::zero(),
        3..7 => Ordinal::from(rng.u32(1..4)).min(side.predecessor().unwrap_or(side.clone())),
        _ => side.random_below(rng, 2).unwrap(),
    };
    square(cuboid.sides().iter().map(coordinate).collect())
}

fn random_box(lengths: &[&str], rng: &mut fastrand::Rng) -> Cuboid {
    let sides = (0..rng.usize(3..=4)).map(|_| rng.choice(lengths).unwrap().parse().unwrap());
    let whole = Cuboid::new(sides.collect()).unwrap();
    let bites: Vec<_> = (0..rng.usize(..5)).map(|_| random_square(&whole, rng)).collect();
    bites.iter().fold(whole, |rest, bite| rest.bite(bite).unwrap_or(rest))
}

/// The rules and the search must be sound by themselves, since they stand in for a sweep that is
/// beyond the budget.
#[test]
fn finite_boxes_agree_with_a_search() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let cuboid = random_box(&["1", "2", "2", "2", "3", "4"], &mut rng);
        let meter = Budget::default().start();
        let small = |sides: &[usize], bites: &[Vec<usize>], _: &Meter| {
            Ok((sides.iter().product::<usize>() <= 32).then(|| Naive::new(sides, bites)))
        };
        let Some(naive) = swept(&cuboid, small, &meter).unwrap() else { continue };
        let to_square = |bite: Vec<usize>| square(bite.into_iter().map(Ordinal::from).collect());
        let wins: Vec<Square> = naive.winning_bites().into_iter().map(to_square).collect();

        let mut prover = Prover::default();
        let board = Board::from(cuboid.clone());
        let solution = prover.solve(&board, &meter).unwrap().value;
        assert!(solution.winning_bites.iter().map(|bite| &bite.at).eq(&wins), "{cuboid:?}");
        assert_eq!(prover.grundy(&board, &meter).unwrap().value, naive.grundy().into());
        assert_eq!(prover.winner(&board, &meter).unwrap().value, solution.winner);

        let mut found = Vec::new();
        prover.search_box(&cuboid, &mut found, &meter).unwrap();
        assert!(found.iter().all(|bite| wins.contains(bite)), "{cuboid:?}");
        let complete = prover.no_other_bite_wins(&cuboid, &found, &meter);
        assert_eq!(complete, found.len() == wins.len(), "{cuboid:?}");
        assert!(!(prover.lost_parent(&board, &meter).unwrap().is_some() && wins.is_empty()));
    }
}

#[test]
fn infinite_boxes_obey_the_rules_of_the_game() {
    let mut rng = fastrand::Rng::with_seed(2);
    let (mut bites_checked, mut complete_lists) = (0, 0);
    for _ in 0..200 {
        let cuboid = random_box(&["1", "2", "2", "2", "3", "w", "w", "w+1", "w^3"], &mut rng);
        let Ok(proof) = attempt(&cuboid.clone().into(), &quick()) else { continue };
        let solution = proof.value;
        for bite in &solution.winning_bites {
            assert_eq!(winner(&bite.leaves), Some(Winner::B), "{cuboid:?} at {:?}", bite.at);
            bites_checked += 1;
        }
        if solution.all_bites_found() {
            complete_lists += 1;
            for bite in (0..8).map(|_| random_square(&cuboid, &mut rng)) {
                let Ok(option) = cuboid.bite(&bite) else { continue };
                let listed = solution.winning_bites.iter().any(|win| win.at == bite);
                assert_eq!(
                    winner(&option.into()) == Some(Winner::B),
                    listed,
                    "{cuboid:?} at {bite:?}"
                );
            }
        }
    }
    assert!(bites_checked > 50 && complete_lists > 50, "{bites_checked}, {complete_lists}");
}

#[test]
fn many_sides_end_promptly() {
    // Each look at the cancel check marks a short piece of work, so their number bounds the time.
    let looks = std::sync::Arc::new(std::sync::atomic::AtomicU64::new(0));
    let counter = looks.clone();
    let count = move || counter.fetch_add(1, std::sync::atomic::Ordering::Relaxed) == u64::MAX;
    let sides = ["2", "w", "3", "w"].repeat(500).iter().map(|side| side.parse().unwrap()).collect();
    let budget = quick().with_cancel_check(count);
    let unknown = attempt(&Cuboid::new(sides).unwrap().into(), &budget).unwrap_err();
    assert_eq!(unknown.reason, Reason::Open);
    // Far fewer than one for each of the two million pairs of edges.
    assert!((1..2000).contains(&looks.load(std::sync::atomic::Ordering::Relaxed)), "{looks:?}");
}

#[test]
fn a_declined_sweep_is_paid_for() {
    let Board::Box(cube) = board(&["2"; 39].join("x")) else { panic!("a box") };
    let meter = quick().start();
    assert!(crate::prover::finite::swept_bites(&cube, &meter).is_err());
    assert_eq!(meter.steps_left(), 0);
}
