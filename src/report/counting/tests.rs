use super::Counting::{self, FromOne, FromZero};
use crate::ordinal::Notation;
use crate::phrase::{Phrase, Piece};
use crate::render::Drawing;
use crate::report::{BadInput, FrontEnd, Question};
use crate::{Block, Board, Budget, Solver, Square, verify};

fn text(question: Result<Question, BadInput>, counting: Counting) -> String {
    let budget = Budget::default().with_step_limit(50_000_000);
    let report = question.unwrap().explained(true).answer(&mut Solver::new(), &budget);
    let drawing = Drawing { counts_from_one: counting == FromOne, ..Drawing::default() };
    report.text(FrontEnd::Python, &drawing).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn solved(board: &str, counting: Counting) -> String {
    text(Question::solve(FromZero.given(board), []), counting)
}

/// Each number that follows the word "row" or "column", unless it is the length of a first row.
fn places(text: &str) -> Vec<u128> {
    let words: Vec<&str> = text.split(' ').collect();
    let named = words.windows(3).filter(|three| {
        ["row", "column"].contains(&three[1].to_lowercase().as_str()) && three[0] != "first"
    });
    named.filter_map(|three| three[2].trim_end_matches([',', '.', ':']).parse().ok()).collect()
}

#[test]
fn every_row_and_column_of_an_explanation_moves_by_one() {
    let boards =
        ["3x4", "4x4", "5,4", "2x7", "4,2,2", "9,1,1", "20x3", "10^20,10^20,5", "10^20,40x40"];
    let said = |counting: Counting| {
        let tails =
            ["2,2", "5", "10^9,5", "3x1"].map(|tail| Question::companion(counting.given(tail)));
        let tried = ["2", "4", "9"]
            .map(|row| Question::why_not(counting.given("2,2"), counting.given(row)));
        let others = tails.into_iter().chain(tried).map(|question| text(question, counting));
        boards.iter().map(|board| solved(board, counting)).chain(others).collect::<Vec<_>>()
    };
    for (from_zero, from_one) in said(FromZero).iter().zip(said(FromOne)) {
        let moved: Vec<_> = places(from_zero).iter().map(|index| index + 1).collect();
        assert!(!moved.is_empty(), "{from_zero}");
        assert_eq!(places(&from_one), moved, "{from_one}");
    }
}

/// The ways in which a sentence could name a place that [`Counting::phrase`] does not know.
fn assert_names_places_plainly(phrase: &Phrase) {
    let text = phrase.display(Notation::Unicode).to_string().to_lowercase();
    let words: Vec<&str> = text.split(' ').collect();
    for pair in words.windows(2) {
        let is_number = pair[1].starts_with(|c: char| c.is_ascii_digit());
        let is_unknown = ["rows", "columns", "line", "stack", "layer"].contains(&pair[0]);
        assert!(!(is_number && is_unknown), "{text}");
    }
    for pair in phrase.pieces.windows(2) {
        if let [Piece::Words(words), Piece::Ordinal(_) | Piece::Symbols(_)] = pair {
            let is_place = words.ends_with("row ") || words.ends_with("column ");
            let is_known = ["first row ", "at column "].iter().any(|lead| words.ends_with(lead));
            assert!(!is_place || is_known, "{text}");
        }
    }
}

#[test]
fn no_phrasing_of_a_finite_explanation_escapes_the_renumbering() {
    let lengths = || 0..=4u8;
    let rows =
        lengths().flat_map(|a| lengths().flat_map(move |b| lengths().map(move |c| [a, b, c])));
    let rows = rows.filter(|[a, b, c]| a >= b && b >= c && *a > 0);
    let others = ["2,2,2,2,1", "4,1,1,1", "20x20", "19x20", "2x2x3", "1x3x2", "[[3,1],[1,1]]"];
    for board in rows.map(|[a, b, c]| format!("{a},{b},{c}")).chain(others.map(String::from)) {
        let given = || FromZero.given(&board);
        let mut questions = vec![Question::solve(given(), []), Question::grundy(given(), false)];
        if !board.contains(['x', '[']) {
            questions.push(Question::companion(FromZero.given(&board)));
            let why_not = |row| Question::why_not(FromZero.given(&board), FromZero.given(row));
            questions.extend(["2", "5"].map(why_not));
        }
        for question in questions {
            let budget = Budget::default().with_step_limit(5_000_000);
            let report = question.unwrap().explained(true).answer(&mut Solver::new(), &budget);
            for block in &report.explanation().unwrap().blocks {
                if let Block::Heading(phrase) | Block::Paragraph(phrase) = block {
                    assert_names_places_plainly(phrase);
                }
            }
            let [from_zero, from_one] = [false, true].map(|counts_from_one| {
                let text = report
                    .text(FrontEnd::Python, &Drawing { counts_from_one, ..Drawing::default() });
                places(&text.split_whitespace().collect::<Vec<_>>().join(" "))
            });
            assert!(from_zero.iter().map(|index| index + 1).eq(from_one), "{board}");
        }
    }
}

#[test]
fn the_lesson_on_heights_and_its_table_count_from_one() {
    let said = text(Question::companion(FromOne.given("1")), FromOne);
    assert!(said.contains("A bite at column γ + 1 is said to have height γ."), "{said}");
    assert!(said.contains("enters H? 2 0 () 1 yes"), "{said}");
}

#[test]
fn a_bitten_box_is_printed_and_read_from_one() {
    let said = solved("2x2x2", FromOne);
    assert!(said.contains("(2,2,2), leaving 2×2×2 without (2,2,2)"), "{said}");
    assert!(said.contains("counted from 1") && !said.contains("(1,1,1)"), "{said}");
    let bitten: Board = "3x3x2 without (1,1,1), (2,0,0)".parse().unwrap();
    for typed in [
        "3×3×2 without (2,2,2), (3,1,1)",
        "(3x3x2 without (2 2 2)[1+(1+1),1,1])",
        r"$3 \times 3 \times 2 \text{ without } \left(2,2,2\right), (3,1,1)$",
    ] {
        assert_eq!(FromOne.parse_board(typed).unwrap().value, bitten, "{typed}");
    }
    assert!(FromOne.parse_board("2x2x2 without (1,1,1)").unwrap_err().message().contains("poison"));
    assert_eq!(FromOne.parse_board("2x2x2 without (0,2,2)").unwrap_err().span(), 15..20);
}

#[test]
fn an_explanation_whose_squares_are_abridged_says_how_it_counts() {
    let said = solved("2x10^400", FromOne);
    assert!(said.contains(&format!("row 2, column 1{:0400},", 0)), "{said}");
    assert!(said.contains("This explanation counts rows and columns from 0"));
}

#[test]
fn only_a_finite_board_is_counted_from_one() {
    for refusal in [
        Question::solve(FromOne.given("2xw"), [FromOne.given("2,w")]),
        Question::grundy(FromOne.given("w"), false),
        Question::companion(FromOne.given("w,1")),
        Question::why_not(FromOne.given("2,1"), FromOne.given("w")),
        Question::rectangle(FromOne.given("2")),
    ] {
        assert!(refusal.unwrap_err().message.contains("only on a finite board"));
    }
    assert_eq!(FromOne.parse_square("2,1").unwrap().value, Square::new(1u32, 0u32));
    assert!(FromOne.parse_square("0,1").is_err());
    assert!(FromOne.parse_square("3").unwrap_err().hint().contains("counted from 1"));
}

#[test]
fn a_verification_counts_from_one_in_every_notation() {
    let said = |board: &str, notation| {
        let board: Board = board.parse().unwrap();
        let found = verify(&board, None, 0, &Budget::default().with_step_limit(50_000_000));
        FromOne.verification(&found, &board, notation)
    };
    for (board, notation, part) in [
        ("3x4", Notation::Unicode, "A bites row 2, column 3 and leaves (4, 2, 2)"),
        ("3x4", Notation::Latex, r"\text{row }2, \text{ column }3 and leaves (4, 2, 2)"),
        ("2x2x2", Notation::Ascii, "A bites (2,2,2) and leaves 2x2x2 without (2,2,2)"),
        ("2x2x2", Notation::Latex, r"\text{ without } (2,2,2)"),
        ("5000,4999", Notation::Unicode, "row 1, column n + 1, for 1 ≤ n <"),
    ] {
        let said = said(board, notation);
        assert!(said.contains(part), "{said}");
    }
}
