use proptest::prelude::*;

use crate::ordinal::tests::{NOTATIONS, ordinal, seeded, small};
use crate::ordinal::{Notation, Ordinal};
use crate::position::{Board, Cuboid, Square, Tail};

fn ascii(text: &str) -> String {
    let board: Board = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
    board.display(Notation::Ascii).to_string()
}

#[test]
fn nested_lists_are_heights() {
    for (heights, bitten) in [
        ("[[w+1,w+1],[2,2]]", "2x2x(w+1) without (1,0,2)"),
        ("[[w,2],[w,0],[4,0]]", "3x2xw without (0,1,2), (1,1,0), (2,0,4)"),
        ("[[w,2],[w],[4],[]]", "3x2xw without (0,1,2), (1,1,0), (2,0,4)"),
        ("([[2, 2], [2, 1]]).", "2x2x2 without (1,1,1)"),
        ("[[2 2]\n [2 1]]", "2x2x2 without (1,1,1)"),
        (r"$[[\omega^{2},(1+1)*2],[nimsum(1,2)]]$", "2x2xw^2 without (0,1,4), (1,0,3), (1,1,0)"),
        ("[[[3,3],[3,3]],[[3,3],[3,1]]]", "2x2x2x3 without (1,1,1,1)"),
        ("[[[3,3],[3,3]]]", "1x2x2x3"),
        ("[[2,2],[0,0]]", "1x2x2"),
    ] {
        assert_eq!(ascii(heights), bitten);
    }
}

#[test]
fn brackets_around_rows_leave_them_rows() {
    for (text, rows) in [("[[2,2]]", "2,2"), ("[[2],[1]]", "2,1"), ("[[w+1]*2,3]", "w*2+1,3")] {
        assert_eq!(ascii(text), rows);
        assert_eq!(text.parse::<Tail>().unwrap().rows(), rows.parse().ok());
    }
}

#[test]
fn rising_heights_are_cut_with_a_note() {
    let text = "[[3,1],[2,2],[0,5]]";
    let read = Board::parse(text).unwrap();
    assert_eq!(read.value, "[[3,1],[2,1]]".parse().unwrap());
    assert_eq!(read.notes.iter().map(|note| note.span()).collect::<Vec<_>>(), [10..11; 1]);
    assert_eq!(Tail::parse("[[?,w],[w^2,2]]").unwrap().notes, []);
}

#[test]
fn what_is_no_nest_of_heights_is_refused() {
    let stairs = |row: usize| format!("{:?}", (0..50).map(|i| 100 - row - i).collect::<Vec<_>>());
    for (text, words) in [
        ("[[2,2],1]", "within 2 square brackets"),
        ("[[2,2],[[1]]]", "within 2 square brackets"),
        ("[[2,2],[1,1]", "never closed"),
        ("[[0,2],[1,1]]", "empty"),
        ("[[?,2],[1,1]]", "first stack of a tail"),
        ("[[2,2],[1,500]]", "thousands"),
        ("[[2,2],[w 2]]", "two ways"),
        ("((2,2),(1,1))", "`[[2,2],[1,1]]`"),
        ("[2,2],[1,1]", "`[[2,2],[1,1]]`"),
        (&format!("{}1,1],[1{}", "[".repeat(17), "]".repeat(17)), "16 deep"),
        (&format!("[{}]", "[1,1],".repeat(5000) + "[1]"), "10000 heights"),
        (&format!("[{}]", (0..50).map(stairs).collect::<String>()), "1000 bites"),
    ] {
        let error = Board::parse(text).expect_err(text);
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
    for (text, words) in [("[[5,w],[2,2]]", "`[[?,w],[2,2]]`"), ("[[?,?],[2,2]]", "only for")] {
        let error = Tail::parse(text).expect_err(text);
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}

#[test]
fn tails_and_heights_print() {
    for (text, printed) in [
        ("[[?, w], [2]]", "[[?,w],[2,0]]"),
        ("[[?,3]]", "[[?,3]]"),
        ("?,w,w", "w,w"),
        ("?", "0"),
        ("tail of 2x2x3", "[[?,3],[3,3]]"),
        ("tail of wxwxw", "tail of wxwxw"),
    ] {
        let tail: Tail = text.parse().unwrap();
        assert_eq!(serde_json::to_value(&tail).unwrap(), printed);
    }
    let heights = |text: &str| {
        let Ok(Board::Box(cuboid)) = text.parse() else { panic!("{text}") };
        cuboid.display_heights(Notation::Unicode).map(|heights| heights.to_string())
    };
    assert_eq!(heights("2x2xw without (1,1,0)").unwrap(), "[[ω, ω], [ω, 0]]");
    assert_eq!(heights("11x10x2"), None);
}

#[test]
fn a_base_is_its_sides() {
    for (text, sides) in [("2x2", "2,2"), ("(2 × 3)", "2,3"), ("w (w+1)", "w^2+w"), ("4", "4")] {
        let sides: Vec<Ordinal> = sides.split(',').map(|side| side.parse().unwrap()).collect();
        let read = Board::parse_base(text).unwrap();
        assert_eq!((read.value, read.notes), (sides, Vec::new()));
    }
    assert_eq!(Board::parse_base("2,2").unwrap_err().hint(), "write `2x2` for the edges of a base");
    assert!(Board::parse_base("2x0").is_err());
}

fn cuboid() -> impl Strategy<Value = Cuboid> {
    let number = |range: std::ops::Range<u32>| range.prop_map(Ordinal::from);
    (2..5usize).prop_flat_map(move |depth| {
        let side = prop_oneof![12 => number(1..4), 1 => Just(Ordinal::omega())];
        let bites = (prop::collection::vec(number(0..3), depth), small());
        (prop::collection::vec(side, depth), ordinal(), prop::collection::vec(bites, 0..8))
            .prop_map(|(base, height, bites)| {
                let whole = Cuboid::new([base, vec![height.successor()]].concat()).unwrap();
                bites.into_iter().fold(whole, |cuboid, (place, height)| {
                    let bite = Square::from_coordinates([place, vec![height]].concat()).unwrap();
                    cuboid.bite(&bite).unwrap_or(cuboid)
                })
            })
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn heights_and_tails_read_back(cuboid in cuboid()) {
        let board = Board::Box(cuboid.clone());
        let tail = Tail::of(&board);
        for notation in NOTATIONS {
            prop_assert_eq!(tail.display(notation).to_string().parse(), Ok(tail.clone()));
            let heights = cuboid.display_heights(notation);
            prop_assert_eq!(heights.is_some(), board.stacks(100).is_some());
            if let Some(heights) = heights {
                let read = Board::parse(&heights.to_string()).unwrap();
                prop_assert_eq!((&read.value, read.notes.len()), (&board, 0));
            }
        }
    }
}
