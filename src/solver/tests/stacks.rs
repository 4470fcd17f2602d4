//! Published and worked examples of the theorems on stacks.

use crate::*;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn ascii(answer: Answer<Ordinal>) -> String {
    format!("{:?}", answer.proved().unwrap())
}

/// The winner of the board, which must be the same in every orientation that reverses or rotates it.
fn proved_winner(text: &str) -> Winner {
    let (board, budget) = (board(text), Budget::default());
    let mut axes: Vec<usize> = (0..board.dimension()).collect();
    let expected = winner(&board, &budget).proved().expect(text);
    for turn in 0..2 * axes.len() {
        if turn == axes.len() {
            axes.reverse()
        } else {
            axes.rotate_left(1)
        }
        assert_eq!(
            winner(&board.section(&axes), &budget).proved(),
            Some(expected),
            "{text} {axes:?}"
        );
    }
    expected
}

#[test]
fn companions_in_a_box() {
    let companion = |text: &str| {
        ascii(Solver::new().companion(text.parse::<Tail>().unwrap(), &Budget::default()))
    };
    assert_eq!(companion("[[?,w],[2,2]]"), "w+2");
    assert_eq!(companion("[[?,2],[w,2]]"), "w+2");
    assert_eq!(companion("[[?,w],[1]]"), "1");
    assert_eq!(companion("[[?,1,1],[1]]"), "4");
    let partner = |sides: &str| {
        ascii(Solver::new().rectangle_companion(&board(sides).sides(), &Budget::default()))
    };
    assert_eq!(
        [partner("2x2"), partner("2xw"), partner("2x2xw"), partner("1x3")],
        ["w^3", "1", "w", "w^w"]
    );
}

/// From note 07 of calr3/transfinite-chomp-wxwxw, and from Huddleston and Shurman.
#[test]
fn published_wins_for_b() {
    for text in ["[[w,1],[w,0],[1,0]]", "[[w,2],[w,0],[4,0]]", "[[w+1,w+1],[2,2]]", "w*2,w,wx1"] {
        assert_eq!(proved_winner(text), Winner::B, "{text}");
    }
}

#[test]
fn tall_stacks_are_wins_for_a() {
    assert_eq!(proved_winner("w^2,w,w,w,w"), Winner::A);
    assert_eq!(proved_winner("w^5,w^5,w,w,w"), Winner::A);
    let method = |text| winner(&board(text), &Budget::default()).method();
    assert_eq!(method("w^2,w,w,w,w"), Some(Method::SizeBound));
    assert_eq!(method("w^5,w^5,w,w,w"), Some(Method::TwoTallStacks));
}

/// Those with two rows ω are from notes 23 and 30 of the same repository.
#[test]
fn values_of_infinite_boards() {
    for (text, value) in [
        ("w,w,1", "1"),
        ("w,w,3", "6"),
        ("w,w,10", "15"),
        ("w,w,1,1", "5"),
        ("w,w,7,7", "8"),
        ("w,w,11,11", "1"),
        ("w*2,w,2,1", "w+1"),
        ("w^3,w*2+1,w+2", "w^3+w+3"),
        ("wxwxw without (0,1,1)", "w"),
    ] {
        assert_eq!(ascii(grundy(&board(text), &Budget::default())), value, "{text}");
    }
}

#[test]
fn a_long_column_is_cut_to_the_side_that_the_rows_want() {
    let solution = solve(&board("w,w,2,wx1"), &Budget::default()).proved().unwrap();
    assert!(solution.all_bites_found());
    assert!(solution.winning_bites.iter().any(|bite| bite.at == Square::new(2u8, 0u8)));
    let solution = solve(&board("wx(w^2)"), &Budget::default()).proved().unwrap();
    assert!(solution.winning_bites.iter().any(|bite| bite.at == Square::new(2u8, 1u8)));
}

#[test]
fn every_first_bite_of_a_product_has_its_reply() {
    for seed in [0, 3] {
        let verification = verify(&board("2x2xwxw"), None, seed, &Budget::default());
        assert_eq!((verification.holds(), verification.bites_skipped()), (Some(true), 0));
    }
}
