mod advice;
mod heights;

use proptest::prelude::*;

use super::*;
use crate::ordinal::tests::{NOTATIONS, ordinal, seeded, small};
use crate::ordinal::{Notation, Parsed};

fn position() -> impl Strategy<Value = Position> {
    let count = prop_oneof![small(), (0..12u32).prop_map(Ordinal::from)];
    prop::collection::vec((ordinal(), count), 0..5).prop_map(|mut runs| {
        runs.sort();
        Position::from_runs(runs.into_iter().rev().map(|(length, count)| Run { count, length }))
    })
}

fn square(dimension: usize) -> impl Strategy<Value = Square> {
    prop::collection::vec(small(), dimension).prop_map(|at| Square::from_coordinates(at).unwrap())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn finite_positions_agree_with_a_list_of_rows(
        mut rows in prop::collection::vec(0..9usize, 0..9),
        (row, height) in (0..9usize, 0..9usize),
    ) {
        let position = Position::from_rows(rows.clone());
        (1..rows.len()).for_each(|i| rows[i] = rows[i].min(rows[i - 1]));
        rows.retain(|&length| length > 0);
        prop_assert_eq!(position.finite_rows(9), Some(rows.clone()));
        prop_assert_eq!(position.finite_rows(3).is_some(), rows.len() <= 3);
        prop_assert_eq!(position.without_first_rows(row), Position::from_rows(rows.iter().skip(row).copied()));
        let columns = (0..9).map(|column| rows.iter().filter(|&&length| length > column).count());
        prop_assert_eq!(position.transposed(), Position::from_rows(columns));
        rows.iter_mut().skip(row).for_each(|length| *length = height.min(*length));
        prop_assert_eq!(position.cut(&row.into(), &height.into()), Position::from_rows(rows));
    }

    #[test]
    fn a_bite_takes_just_the_squares_it_eats(p in position(), bite in square(2), other in square(2)) {
        let Ok(rest) = p.bite(&bite) else {
            prop_assert!(bite.is_poison() || !p.contains(&bite));
            return Ok(());
        };
        prop_assert_eq!(rest.contains(&other), p.contains(&other) && !bite.eats(&other));
        prop_assert_eq!(p.transposed().bite(&bite.transposed()), Ok(rest.transposed()));
    }

    #[test]
    fn transposing_mirrors_every_square(p in position(), square in square(2)) {
        prop_assert_eq!(p.transposed().contains(&square.transposed()), p.contains(&square));
        prop_assert_eq!(p.transposed().nth_row(0), p.row_count());
        prop_assert_eq!(p.transposed().transposed(), p);
    }

    #[test]
    fn a_position_is_its_first_row_and_its_tail(p in position()) {
        prop_assert_eq!(p.without_first_rows(1).with_first_row(p.nth_row(0)), p);
    }

    #[test]
    fn positions_and_squares_read_back(p in position(), flat in square(2), solid in square(4)) {
        for notation in NOTATIONS {
            let read = Position::parse(&p.display(notation).to_string());
            let Parsed { value, notes } = read.unwrap();
            prop_assert_eq!(&value, &p);
            // Only a block such as ω×2 may be mistaken.
            prop_assert!(notes.iter().all(|note| note.to_string().contains("rows of length")));
            prop_assert!(notes.is_empty() || notation != Notation::Ascii);
            let tail = Tail::from(p.clone());
            prop_assert_eq!(tail.display(notation).to_string(), p.display(notation).to_string());
            prop_assert_eq!(tail.display(notation).to_string().parse(), Ok(tail));
            for square in [&flat, &solid] {
                prop_assert_eq!(square.display(notation).to_string().parse(), Ok(square.clone()));
            }
        }
        let json = serde_json::to_string(&(&p, &flat)).unwrap();
        prop_assert_eq!(serde_json::from_str::<(Position, Square)>(&json).unwrap(), (p, flat));
    }

    #[test]
    fn a_bitten_box_keeps_the_right_squares_and_reads_back(
        sides in prop::collection::vec(ordinal().prop_map(|side| side.successor()), 3),
        mut bites in prop::collection::vec(square(3), 0..8),
        other in square(3),
    ) {
        let whole = Cuboid::new(sides).unwrap();
        bites.retain(|bite| !bite.is_poison());
        let eat = |cuboid: Cuboid, bite| cuboid.bite(bite).unwrap_or(cuboid);
        let rest = bites.iter().fold(whole.clone(), eat);
        prop_assert_eq!(&bites.iter().rev().fold(whole.clone(), eat), &rest);
        let eaten = bites.iter().any(|bite| bite.eats(&other));
        prop_assert_eq!(rest.contains(&other), whole.contains(&other) && !eaten);
        for notation in NOTATIONS {
            prop_assert_eq!(rest.display(notation).to_string().parse(), Ok(Board::Box(rest.clone())));
        }
    }
}

#[test]
fn an_illegal_bite_says_why() {
    let bite = |board: &str, at: &str| board.parse::<Board>().unwrap().bite(&at.parse().unwrap());
    assert_eq!(bite("2xw", "0 0"), Err(IllegalBite::Poison));
    assert_eq!(bite("2xw", "1,w"), Err(IllegalBite::NotOnBoard));
    assert_eq!(bite("2x2x2", "1,1"), Err(IllegalBite::WrongDimension { expected: 3, found: 2 }));
    assert_eq!(bite("2x2xw", "0,0,5"), Ok("2x2x5".parse().unwrap()));
}

#[test]
fn every_spelling_of_a_board_reads() {
    let spellings: [(&str, &[&str]); 12] = [
        ("5,3,3", &["5,3,3", "5 3 3", "(5, 3, 3)", "[5;3;3]", "((5 3 3))", "5, 2x3", "5 3 3 0"]),
        ("w+1,w,2", &["(ω + 1, ω, 2)", "w + 1 w 2", "(w+1) (w) (2)", r"$(\omega+1,\ \omega,\ 2)$"]),
        ("w,w", &["w w", "2xw", "2Xw", "2 × ω", r"2\times\omega", r"\omega \omega", "(2)x(w)"]),
        ("w+1,w+1", &["2xw+1", "2 x w + 1", "1+1x(w+1)"]),
        ("w*2,3", &["w2 3", r"\omega 2, 3", "w * 2 nimsum(1, 2)", "(w+w),3"]),
        ("wxw", &["wxw", "omegaxomega", "1xw, wxw"]),
        ("w,wx1", &["1xw, wx1", "w wx1"]),
        ("9x(w*2),1,1,1,1,1,1,1,1", &["4xw*2, 5xw*2, 0x0, 8x1"]),
        ("500,300", &["500,300"]),
        ("1000000000xw^w", &["10^9xw^w"]),
        ("2x2xw^3", &["2x2xw^3", "(2 × 2 × ω³)"]),
        ("2x2x2 without (0,1,1), (1,1,0)", &["2x2x3 without (1,1,0) (0,1,1), (0,0,2)"]),
    ];
    for (ascii, texts) in spellings {
        for text in texts {
            let board: Board = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(board.display(Notation::Ascii).to_string(), ascii, "{text}");
        }
    }
}

#[test]
fn a_rising_list_is_its_running_minimum_with_a_note() {
    for (text, meant, place) in
        [("3,5,2,4", "3,3,2,2", 2..3), ("5,0,3", "5", 4..5), ("1, 500", "1,1", 3..6)]
    {
        let Parsed { value, notes } = Position::parse(text).unwrap();
        assert_eq!(value, meant.parse().unwrap());
        assert_eq!(notes.iter().map(|note| note.span()).collect::<Vec<_>>(), [place]);
    }
}

#[test]
fn what_is_no_board_is_refused() {
    let falling_counts: Vec<_> = (1..2000).rev().map(|n| format!("w^{n}x{n}")).collect();
    let refusals = [
        ("0", "empty"),
        ("0x5", "empty"),
        ("2x0x2", "empty"),
        ("()", "missing"),
        ("5,,3", "missing"),
        ("5,3,,", "missing"),
        ("(5,3", "never closed"),
        ("(5,3),2", "not a list"),
        ("5 3, 2", "`5, 3`"),
        ("w 2, 1", "`w*2`"),
        ("(w 2) 1", "`w, 2`"),
        (r"\omega 2", "two ways"),
        (r"\omega^{2}\,3", "two ways"),
        ("1,000", "`1000`"),
        ("2x1,500", "`1, 500`"),
        ("5, 2x2x2", "box"),
        ("2x2x2, 1", "box"),
        ("3x3 without (1,1)", "only a box"),
        ("2x2x2 without (0,0,0)", "poison"),
        ("2x2x2 without (1,1)", "3 coordinates"),
        (&("2x".repeat(300) + "2"), "dimensions"),
        (&falling_counts.join(","), "terms"),
    ];
    for (text, words) in refusals {
        let error = Board::parse(text).expect_err(text);
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
    assert_eq!("0".parse(), Ok(Position::empty()));
    assert!(Position::parse("2x2x2").is_err() && Square::parse("3").is_err());
}

#[test]
fn long_lists_read() {
    let ones = Position::rectangle(300_000u32.into(), Ordinal::one());
    assert_eq!("1 ".repeat(300_000).parse(), Ok(ones));
    let stairs = Position::from_rows((1..=100_000u32).rev());
    assert!(stairs.to_string().parse() == Ok(stairs));
}
