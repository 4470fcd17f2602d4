use fastrand::Rng;

use super::{Drawing, Layout, Span};
use crate::game::Corner;
use crate::ordinal::{Notation, Ordinal};
use crate::position::{Board, Position, Square};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn ascii() -> Drawing {
    Drawing::new(Notation::Ascii)
}

#[test]
fn spans_tile_the_row_within_the_room_and_keep_the_mark() {
    let mut rng = Rng::with_seed(1);
    let bound = Ordinal::omega_pow(Ordinal::omega_pow(2u32.into()));
    for room in 4..200 {
        let mut rows: Vec<_> = (0..5).filter_map(|_| bound.random_below(&mut rng, 6)).collect();
        rows.sort_by(|a, b| b.cmp(a));
        let Some(mark) = rows[0].random_below(&mut rng, 6) else { continue };
        let marks = [Square::new(0u32, mark.clone())];
        let layout = Layout::new(&Position::from_rows(rows.clone()), &marks, 9, room % 30 + 4);
        assert!(layout.columns.len() <= room % 30 + 4);
        assert!(layout.columns.contains(&Span::One(mark)));
        let end = layout.columns.iter().fold(Ordinal::zero(), |next, span| {
            assert_eq!(*span.start(), next);
            match span {
                Span::One(column) => column.successor(),
                Span::Gap { to, .. } => to.clone(),
            }
        });
        assert_eq!(end, rows[0]);
    }
}

#[test]
fn a_box_is_a_grid_for_each_layer_that_is_left() {
    let marks = ["1,0,1".parse().unwrap()];
    assert_eq!(
        ascii().board(&board("2x2x2 without (0,1,1)"), &marks).unwrap(),
        "(row, column, 0)\n   0 1\n0  X #\n1  # #\n(row, column, 1)\n   0 1\n0  #\n1  *\n"
    );
    let bitten = ascii().board(&board("1x2x2x2 without (0,0,1,1)"), &[]).unwrap();
    assert_eq!(bitten.matches("(row, column").count(), 3);
    assert_eq!(ascii().board(&board("2x2x2x2x2x2x2"), &[]), None);
}

#[test]
fn a_run_of_layers_is_named_and_ends_at_each_bite() {
    let drawn = ascii().board(&board("2x2xw without (0,1,13)"), &[]).unwrap();
    assert!(drawn.contains("(row, column, 5 to 11)\n   0 1\n0  # #\n"), "{drawn}");
    assert!(drawn.ends_with("from 14 and below w)\n   0 1\n0  #\n1  #\n"), "{drawn}");
}

#[test]
fn only_finite_boards_count_from_one() {
    let drawing = Drawing { counts_from_one: true, ..ascii() };
    let long = drawing.board(&board("100"), &[]).unwrap();
    assert_eq!(long, "   1 2 3 4 5 ... 100\n1  X # # # # ...  #    length 100\n");
    assert!(drawing.board(&board("2x2x2"), &[]).unwrap().starts_with("(row, column, 1)\n   1 2"));
    assert_eq!(drawing.board(&board("2xw"), &[]), ascii().board(&board("2xw"), &[]));
}

#[test]
fn the_poison_at_the_bottom_mirrors_the_drawing() {
    let upright = Drawing::default().board(&board("wxw"), &[]).unwrap();
    let mirrored: String = upright.lines().rev().map(|row| row.replace('⋱', "⋰") + "\n").collect();
    let drawing = Drawing { poison: Corner::BottomLeft, ..Drawing::default() };
    assert_eq!(drawing.board(&board("wxw"), &[]), Some(mirrored));
}

#[test]
fn heights_stand_over_the_base() {
    let heights = |text: &str| ascii().heights(&board(text));
    assert_eq!(heights("2x2xw without (1,1,0), (0,1,12)").unwrap(), "   0 1\n0  w 12\n1  w\n");
    assert_eq!(heights("1xwx3 without (0,2,1)").unwrap(), "   0 1 2 3 4 ...\n0  3 3 1 1 1  1\n");
    assert_eq!([heights("3x3"), heights("2x2x2x2")], [None, None]);
}

#[test]
fn a_stretch_with_too_many_bites_to_follow_says_so() {
    let stairs = |rows: u32| Position::from_rows((1..=rows).rev()).into();
    assert!(!ascii().board(&stairs(40), &[]).unwrap().contains('~'));
    let steep = ascii().board(&stairs(5000), &[]).unwrap();
    assert!(steep.contains('~') && steep.lines().count() <= 22, "{steep}");
}
