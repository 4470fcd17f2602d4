use fastrand::Rng;
use proptest::prelude::*;

use super::{quick, seeded, squares};
use crate::solver::Solver;
use crate::transfinite::two_rows::{diagonal, first, second, value};
use crate::*;

/// Small coefficients, so that rows often share terms and the rare cases of each formula come up.
fn ordinal() -> impl Strategy<Value = Ordinal> + Clone {
    let exponents = ["w^w", "w*2", "w+2", "w+1", "w", "3", "2", "1", "0"];
    let exponents = exponents.map(|text| text.parse::<Ordinal>().unwrap());
    let highest = prop_oneof![1 => 0..5usize, 4 => 5..8usize];
    (highest, prop::array::uniform9(0..3u32), 0..6u32).prop_map(move |(highest, counts, finite)| {
        let terms = exponents.iter().zip(counts).skip(highest);
        let terms =
            terms.map(|(exponent, count)| Ordinal::monomial(exponent.clone(), count.into()));
        terms.sum::<Ordinal>() + Ordinal::from(finite)
    })
}

fn infinite() -> impl Strategy<Value = Ordinal> + Clone {
    ordinal().prop_map(|row| if row.is_finite() { Ordinal::omega() + row } else { row })
}

fn side(rows: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Ordinal>> {
    prop::collection::vec((1..6u32).prop_map(Ordinal::from), rows)
}

fn sorted(mut rows: Vec<Ordinal>) -> Position {
    rows.sort_by(|a, b| b.cmp(a));
    Position::from_rows(rows)
}

/// Tails of every class for which a theorem gives the companion.
fn tail() -> impl Strategy<Value = Position> {
    prop_oneof![
        1 => infinite().prop_map(|row| sorted(vec![row])),
        4 => (infinite(), infinite()).prop_map(|(v, x)| sorted(vec![v, x])),
        2 => (infinite(), side(1..4)).prop_map(|(v, side)| sorted([vec![v], side].concat())),
        1 => (infinite(), side(0..3)).prop_map(|(column, rest)| {
            sorted([vec![column], rest].concat()).transposed()
        }),
    ]
}

fn random_bite(position: &Position, rng: &mut Rng) -> Option<Square> {
    let row = position.row_count().random_below(rng, 3)?;
    let column = position.row(&row).random_below(rng, 2)?;
    Some(Square::new(row, column)).filter(|square| !square.is_poison())
}

fn g(h: &Ordinal, k: &Ordinal) -> Ordinal {
    value(h, k.min(h)).exact().unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn two_row_values_obey_the_mex_rule(a in ordinal(), b in ordinal(), seed: u64) {
        let (h, k, mut rng) = ((&a).max(&b), (&a).min(&b), Rng::with_seed(seed));
        let here = g(h, k);
        prop_assert_eq!(&first(k, &here), h);
        prop_assert_eq!(second(h, &here), Some(k.clone()));
        prop_assert_eq!(&diagonal(&g(k, k)), k);
        for _ in 0..8 {
            let options = [
                h.random_below(&mut rng, 2).map(|height| g(&height, k)),
                k.random_below(&mut rng, 2).map(|height| g(h, &height)),
            ];
            prop_assert!(!options.contains(&Some(here.clone())));
            let Some(lower) = here.random_below(&mut rng, 3) else { break };
            let in_first = Some(first(k, &lower)).filter(|row| row < h).map(|row| g(&row, k));
            let in_second = second(h, &lower).filter(|row| row < k).map(|row| g(h, &row));
            prop_assert_eq!(in_first.or(in_second), Some(lower));
        }
    }

    /// From a companion's position every bite loses, and the reply that was undone is listed.
    #[test]
    fn b_wins_with_the_companion_and_answers_every_bite(tail in tail(), seed: u64) {
        let (budget, mut rng) = (quick(), Rng::with_seed(seed));
        let mut solver = Solver::on(&budget.start());
        let h = solver.companion_on(&tail, &budget.start()).proved().unwrap();
        let won = tail.with_first_row(h);
        let solution = solver.solve_on(&won.clone().into(), &budget.start()).proved().unwrap();
        prop_assert!(solution.winner == Winner::B && solution.all_bites_found());
        for bite in (0..12).filter_map(|_| random_bite(&won, &mut rng)) {
            let option = won.bite(&bite).unwrap().into();
            let reply = solver.solve_on(&option, &budget.start()).proved().unwrap();
            prop_assert_eq!(reply.winner, Winner::A, "{}", option);
            prop_assert!(!reply.winning_bites.is_empty() || !reply.all_bites_found());
            for bite in reply.winning_bites {
                prop_assert_eq!(solver.winner_on(&bite.leaves, &budget.start()).proved(), Some(Winner::B));
            }
        }
    }

    /// Undoes a bite that leaves a win for B: the solver must list it.
    #[test]
    fn no_winning_bite_is_missed(tail in tail(), row in 0..3usize, growth in ordinal(), both: bool) {
        let h = companion(&tail, &quick()).proved().unwrap();
        let won = tail.with_first_row(h);
        prop_assume!(won.row_count().is_finite() && won.row_count() >= row.into());
        let mut rows: Vec<_> = (0..5).map(|row| won.nth_row(row)).collect();
        let bite = Square::new(row, &rows[row]);
        let longer = (&rows[row] + growth).successor();
        if both && rows[row + 1] == rows[row] {
            rows[row + 1] = longer.clone();
        }
        rows[row] = longer;
        let grown = Position::from_rows(rows);
        if grown.bite(&bite).is_ok_and(|left| left == won) {
            let solution = solve(&grown.clone().into(), &quick()).proved().unwrap();
            prop_assert!(squares(&solution).contains(&bite) || !solution.all_bites_found(), "{}", grown);
            prop_assert_eq!(solution.winner, Winner::A);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Beyond the theorems, whatever the search does prove must still obey the rules.
    #[test]
    fn searched_answers_obey_the_rules(
        long_rows in prop::collection::vec(0..3u32, 0..4),
        rest in side(0..3),
        long_columns in 0..4u32,
        seed: u64,
    ) {
        let (budget, mut rng) = (Budget::default().with_step_limit(5_000_000), Rng::with_seed(seed));
        let long_rows = long_rows.iter().map(|&extra| Ordinal::omega() + Ordinal::from(extra));
        let top = sorted(long_rows.chain(rest).collect());
        let columns = Run { count: Ordinal::omega(), length: long_columns.into() };
        let position = Position::from_runs(top.runs().iter().cloned().chain([columns]));
        let Some(solution) = solve(&position.clone().into(), &budget).proved() else { return Ok(()) };
        let winner = |board: Board| solve(&board, &budget).proved().map(|solution| solution.winner);
        for bite in &solution.winning_bites {
            prop_assert_eq!(winner(bite.leaves.clone()), Some(Winner::B));
        }
        for bite in (0..6).filter_map(|_| random_bite(&position, &mut rng)) {
            if solution.all_bites_found() && !squares(&solution).contains(&bite) {
                prop_assert_ne!(winner(position.bite(&bite).unwrap().into()), Some(Winner::B));
            }
        }
    }
}
