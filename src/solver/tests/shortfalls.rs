//! What an answer says of its sources, and of why it is missing.

use std::time::Duration;

use serde_json::json;

use crate::*;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn unknown<T: std::fmt::Debug>(answer: Answer<T>) -> Unknown {
    let Answer::Unknown(unknown) = answer else { panic!("{answer:?}") };
    unknown
}

fn short() -> Budget {
    Budget::default().with_step_limit(60_000_000)
}

#[test]
fn a_search_that_a_limit_cut_short_blames_the_limit() {
    let starved = [
        Budget::default().with_memory_limit(1),
        Budget::default().with_time_limit(Duration::from_nanos(1)),
        Budget::default().with_step_limit(1),
    ];
    for budget in &starved {
        for text in ["4x(w*2)", "5xw", "w+1,w,w,w,w", "3x3xw", "2x3x3xw without (1,1,1,4)"] {
            let reason = match solve(&board(text), budget) {
                Answer::Unknown(unknown) => Some(unknown.reason),
                answer => answer.value().unwrap().incomplete,
            };
            assert_ne!(reason, Some(Reason::Open), "{text} under {budget:?}");
        }
        let answer = companion(&"w*2,w,1".parse().unwrap(), budget);
        assert!(answer.value().is_some() || unknown(answer).reason.name() == "budget");
    }
    assert_eq!(unknown(winner(&board("wxwxw"), &Budget::default())).reason, Reason::Open);
}

#[test]
fn only_published_questions_are_open_problems() {
    let is_open = |text| unknown(winner(&board(text), &short())).open_problem;
    assert_eq!(["wxwxw", "3xwx3", "3x3x1xw", "3x5xw"].map(is_open), [true, true, true, false]);
    let is_open = |text| unknown(grundy(&board(text), &short())).open_problem;
    assert_eq!(["4xw", "wx4", "5xw", "wxwxw"].map(is_open), [true, true, false, false]);
}

#[test]
fn an_unknown_answer_has_the_bound_that_the_solver_can_prove() {
    let bound = |answer: Answer<Ordinal>| unknown(answer).lower_bound.unwrap();
    assert!(bound(companion(&"w,w,w,w".parse().unwrap(), &short())) > "w+1".parse().unwrap());
    let value = bound(grundy(&board("4xw"), &Budget::default()));
    assert!(value >= 10u8.into() && value.is_finite(), "{value}");
    assert_eq!(bound(grundy(&board("w^2+5,w,w,w,w"), &short())), "w^2".parse().unwrap());
}

#[test]
fn sources_are_those_that_the_proof_used() {
    let keys = |tail: &str| {
        let sources = companion(&tail.parse().unwrap(), &Budget::default()).sources();
        sources.into_iter().map(Source::key).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(["5,3", "w", "w,3", "w,2"].map(keys), [""; 4]);
    assert_eq!(keys("w+3,2"), "HS");
    assert_eq!(keys("w,1001"), "S C13");
    assert_eq!(keys("w^w,w^w"), "HS C13 C16 C18");
    // A search that passes over such options does not make its answer rest on them.
    assert!(winner(&board("5xw"), &Budget::default()).sources().is_empty());
}

#[test]
fn an_answer_serialises_with_its_standing() {
    let answer = companion(&"w+3,2".parse().unwrap(), &Budget::default());
    let sources = json!([{"key": "HS", "refereed": true}]);
    let expected =
        json!({"value": "w+4", "certainty": "proved", "method": "side-levels", "sources": sources});
    assert_eq!(json!(answer), expected);
    let solution = &json!(solve(&board("2x2"), &Budget::default()))["value"];
    assert_eq!(solution["winning_bites"], json!([{"at": ["1", "1"], "leaves": "2,1"}]));
    let open = json!(solve(&board("wxwxw"), &short()));
    assert_eq!((&open["value"], &open["open_problem"]), (&json!(null), &json!(true)));
    assert!(
        open["refuted_bites"]
            .as_array()
            .unwrap()
            .iter()
            .any(|bite| bite["reply"] == json!(["0", "0", "1"]))
    );
}

#[test]
fn a_box_past_the_size_limits_is_refused() {
    let huge = Ordinal::from(BigUint::from(1u8) << 300_000);
    let cuboid = Cuboid::new(vec![2u8.into(), 2u8.into(), Ordinal::omega() * huge]).unwrap();
    let reason = unknown(solve(&cuboid.into(), &Budget::default())).reason;
    assert_eq!(reason, Reason::Budget(OverBudget::TooLarge));
}

#[test]
fn a_solver_keeps_its_tables_but_not_at_the_cost_of_an_answer() {
    let tail = |text: &str| text.parse::<Position>().unwrap();
    let (mut solver, few_steps) = (Solver::new(), Budget::default().with_step_limit(300_000));
    assert_eq!(solver.companion(tail("w,5x5"), &few_steps).standing(), Certainty::Unknown);
    let h = solver.companion(tail("w,6,6,6,6,6,2"), &Budget::default()).proved();
    assert_eq!(solver.companion(tail("w+1,6,6,6,6,6,2"), &few_steps).proved(), h);
    assert_eq!(Solver::new().companion(tail("w+1,6,6,6,6,6,2"), &few_steps).proved(), None);

    // Tables from the earlier questions would crowd out the later ones.
    let little_memory = Budget::default().with_memory_limit(400_000);
    for text in ["w,6,6,6,6,6,2", "w,30,30", "w,12x2,8x1", "w,6,6,6,6,6,2"] {
        let alone = Solver::new().companion(tail(text), &little_memory).proved();
        assert!(
            alone.is_none() || solver.companion(tail(text), &little_memory).proved() == alone,
            "{text}"
        );
    }
}

/// The search asks its options only for the missing value. Here each is valued in full.
#[test]
fn every_value_below_a_bound_is_that_of_an_option() {
    let (mut solver, budget) = (Solver::new(), Budget::default());
    let bound =
        unknown(grundy(&board("4xw"), &budget.clone().with_step_limit(1 << 28))).lower_bound;
    let options = (1..=23).flat_map(|a| [format!("w,w,{a},{a}"), format!("4x{a}")]);
    let mut values = vec![Ordinal::zero()];
    values.extend(options.map(|option| solver.grundy(&board(&option), &budget).proved().unwrap()));
    let bound = bound.unwrap().to_usize().unwrap();
    assert!(bound >= 10 && (0..bound).all(|value| values.contains(&value.into())), "{bound}");
}
