//! Version 2.

use std::collections::HashMap;

use fastrand::Rng;
use serde_json::{Value, json};

use super::super::{File, stacks, write};
use super::{assert_rejected, check, make, mutations};
use crate::{Board, Budget, Certificate, NoCertificate, OverBudget, Rejection};

/// A file of version 2, which every later release must still accept.
const SAMPLE: &str = include_str!("../../../../tests/samples/certificate-v2.json");

fn beside_heap(board: &str, heap: u32) -> Result<Certificate, NoCertificate> {
    write::of_stacks(&board.parse().unwrap(), &heap.into(), &Budget::default())
}

fn file(board: &str, heap: u32) -> Value {
    serde_json::from_str(&beside_heap(board, heap).unwrap().to_json().unwrap()).unwrap()
}

/// Two infinite stacks beside a small side, in two, three or four dimensions.
fn random_board(rng: &mut Rng) -> String {
    let mut falling = |most: u32| {
        let first = rng.u32(1..=most);
        let second = rng.u32(..=first);
        (first, second, rng.u32(..=second))
    };
    let ((a, b, c), (d, ..), (e, ..)) = (falling(4), falling(3), falling(2));
    match rng.u8(..4) {
        0 => format!("w,w,{a},{b},{c}"),
        1 => format!("[[w,w],[{a},{b}],[{c}]]"),
        2 => format!("[[w,w,{d}],[{a},{b}]]"),
        _ => format!("[[[w,w],[{e}]],[[{d},{}]]]", c.min(d)),
    }
}

/// Whether the player to move loses these squares beside a heap, by the rules alone.
fn loses(squares: Vec<Vec<u32>>, heap: u32, known: &mut HashMap<Vec<Vec<u32>>, u32>) -> bool {
    fn value(squares: Vec<Vec<u32>>, known: &mut HashMap<Vec<Vec<u32>>, u32>) -> u32 {
        if let Some(&value) = known.get(&squares) {
            return value;
        }
        let after = |bite: &Vec<u32>| {
            let is_spared = |other: &&Vec<u32>| other.iter().zip(bite).any(|(at, bite)| at < bite);
            value(squares.iter().filter(is_spared).cloned().collect(), known)
        };
        let options: Vec<u32> = squares[1..].iter().map(after).collect();
        let least = (0..).find(|value| !options.contains(value)).unwrap();
        known.insert(squares, least);
        least
    }
    value(squares, known) == heap
}

#[test]
fn the_sample_of_version_two_is_accepted() {
    let certificate = check(SAMPLE).unwrap();
    assert_eq!(certificate.board(), "[[w,w],[2,2]]".parse().unwrap());
    assert_eq!((certificate.value(), certificate.heap(), certificate.side_count()), (2, 0, 6));
}

#[test]
fn honest_certificates_pass_and_their_companions_are_wins_for_b() {
    let (mut rng, mut known, mut open) = (Rng::with_seed(2), HashMap::new(), 0);
    for _ in 0..60 {
        let (board, heap) = (random_board(&mut rng), rng.u32(..3));
        let made = match beside_heap(&board, heap) {
            Err(NoCertificate::StacksClose { .. }) => continue,
            made => made.unwrap(),
        };
        open += 1;
        assert_eq!(check(made.to_json().unwrap()).as_ref(), Ok(&made), "{board}");
        assert_eq!((made.board(), made.heap()), (board.parse::<Board>().unwrap(), heap as usize));

        let File::Stacks(stacks::File { base, sides, .. }) = &made.0 else { panic!("{board}") };
        let side = &sides[rng.usize(..sides.len())];
        for (level, offset) in (0..5).zip(&side.offsets) {
            let first = level + offset;
            let heights = [first, level].into_iter().chain(side.heights.iter().copied());
            let squares = base.iter().zip(heights).flat_map(|(place, height)| {
                let is_cut = place.iter().zip(&base[1]).all(|(at, second)| at >= second);
                let height = height.min(if is_cut { level } else { first });
                (0..height).map(move |at| [&place[..], &[at]].concat())
            });
            assert!(loses(squares.collect(), side.heap, &mut known), "{board} {side:?} {level}");
        }
    }
    assert!(open >= 10, "{open}");
}

#[test]
fn both_versions_give_a_side_of_rows_the_same_levels() {
    for board in ["w,w", "w,w,5", "w,w,4,2", "w,w,7"] {
        let [rows, stacks] = [make(board), beside_heap(board, 0)].map(|made| {
            made.map(|made| (made.board(), made.side(), made.value(), made.start(), made.period()))
        });
        assert_eq!(rows, stacks);
    }
}

#[test]
fn a_box_is_turned_so_that_its_infinite_stacks_come_first() {
    assert_eq!(make("[[w+2,2],[w,2]]"), check(SAMPLE).map_err(|_| NoCertificate::NoSide));
    assert_eq!(make("[[w,w],[1]]"), Err(NoCertificate::StacksClose { level: 1 }));
    for board in ["[[w,2],[2,2]]", "[[w,w],[w,1]]", "wxwx2", "3x3x3"] {
        assert_eq!(make(board), Err(NoCertificate::NoSide), "{board}");
    }
}

#[test]
fn every_change_to_one_field_is_rejected() {
    for original in [serde_json::from_str(SAMPLE).unwrap(), file("w,w,1", 1), file("w,w", 3)] {
        for changed in mutations(&original) {
            assert!(check(&changed).is_err(), "{changed}");
        }
    }
}

/// In a box a side's low levels are not those of its cuts, as they are in the plane.
#[test]
fn a_wrong_level_below_the_greatest_height_is_named() {
    let mut changed: Value = serde_json::from_str(SAMPLE).unwrap();
    assert_eq!(changed["sides"][1]["offsets"], json!([2, 0]));
    changed["sides"][1]["offsets"][0] = json!(1);
    assert_rejected(changed, "heights [1, 0] fails: at level 0 its offset is 2, not 1");
}

#[test]
fn hostile_files_are_refused_in_bounded_time_and_memory() {
    let changed = |pointer: &str, value: Value| {
        let mut json: Value = serde_json::from_str(SAMPLE).unwrap();
        *json.pointer_mut(pointer).unwrap() = value;
        json
    };
    let line: Vec<[u32; 1]> = (0..100_000).map(|row| [row]).collect();
    assert_rejected(changed("/base", json!(line)), "at most 1024 stacks");
    assert_rejected(changed("/base", json!([vec![0; 100_000]])), "at most 255 coordinates");
    assert_rejected(changed("/base", json!([[], [], [], []])), "distinct and in order");
    assert_rejected(changed("/base/3", json!([u32::MAX, 1])), "a place is missing");
    assert_rejected(changed("/side", json!([1, 2])), "rises away from the poison");
    assert_rejected(changed("/sides/0/heap", json!(u32::MAX)), "needed, but missing");
    assert_rejected(changed("/sides/1/heights/0", json!(u32::MAX)), "needed, but missing");
    assert_rejected(changed("/sides", json!([])), "does not end with it");
    for end in 0..SAMPLE.trim_end().len() {
        assert_eq!(check(&SAMPLE[..end]), Err(Rejection::CutShort), "{end}");
    }
    let starved = Certificate::check(SAMPLE.as_bytes(), &Budget::default().with_step_limit(500));
    assert_eq!(starved, Err(Rejection::Unfinished(OverBudget::Steps)));
}

#[test]
fn a_huge_heap_or_side_stops_at_the_budget() {
    let budget = Budget::default().with_step_limit(1 << 20);
    for (board, heap) in [("w,w,1", "10^9"), ("w,w,1", "10^30"), ("w,w,5000x1", "1")] {
        let made = Certificate::of_value(&board.parse().unwrap(), &heap.parse().unwrap(), &budget);
        assert!(matches!(made, Err(NoCertificate::OverBudget(_))), "{board}: {made:?}");
    }
}
