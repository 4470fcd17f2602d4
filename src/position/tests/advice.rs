//! What notes and refusals offer, and that the reader which offered it accepts it.

use proptest::prelude::*;

use crate::ordinal::tests::seeded;
use crate::ordinal::{Note, Ordinal, ParseError};
use crate::position::{Board, Position, Square, Tail};

type Read = fn(&str) -> Result<Vec<Note>, ParseError>;

const ORDINAL: Read = |text| Ordinal::parse(text).map(|read| read.notes);
const BASE: Read = |text| Board::parse_base(text).map(|read| read.notes);
const ROWS: Read = |text| Position::parse(text).map(|read| read.notes);
const TAIL: Read = |text| Tail::parse(text).map(|read| read.notes);
const BOARD: Read = |text| Board::parse(text).map(|read| read.notes);
const SQUARE: Read = |text| Square::parse(text).map(|read| read.notes);

const READERS: [(&str, Read); 6] = [
    ("ordinal", ORDINAL),
    ("base", BASE),
    ("rows", ROWS),
    ("tail", TAIL),
    ("board", BOARD),
    ("square", SQUARE),
];

const OTHER_READINGS: &[(Read, &str, &[&str])] = &[
    (BOARD, "3*3", &["3x3"]),
    (BOARD, "(4 · 7).", &["(4x7)."]),
    (BOARD, "2*2*2", &["2x2x2"]),
    (BOARD, "w*w", &["wxw"]),
    (BOARD, "2*w", &["w*2", "2xw"]),
    (BOARD, "2*5, 3", &["2x5, 3"]),
    (TAIL, "3*3", &["3x3"]),
    (TAIL, "2*2*2", &[]),
    (BASE, "2*2", &["2x2"]),
    (BOARD, "1,2", &["2,1"]),
    (BOARD, "[1 2x2 w]", &["[w, 2x2, 1]"]),
    (BOARD, "3,5,2", &[]),
    (BOARD, "ω×2", &["ω·2"]),
    (BOARD, "ω×2, ω, ω", &["ω·2, ω, ω"]),
    (BOARD, "ω²×3+ω×2+1", &["ω²·3+ω·2+1"]),
    (BOARD, r"\omega\times2+1", &[r"\omega\cdot2+1"]),
    (BASE, "ω×2", &["ω·2"]),
    (ORDINAL, "ω2⋅3+1", &["ω^2*3+1"]),
    (ORDINAL, "ω3+ω2", &["ω^3+ω^2"]),
    (ORDINAL, r"\omega12", &[r"\omega^{12}"]),
    (ORDINAL, "1+w+w^2", &["w^2+w+1"]),
    (BOARD, "3w+1, 2w", &["w*3+1, w*2"]),
];

#[test]
fn a_note_offers_the_other_reading() {
    for (read, text, readings) in OTHER_READINGS {
        let notes = read(text).unwrap();
        let offered: Vec<_> = notes.iter().filter_map(Note::other_reading).collect();
        assert_eq!(offered, *readings, "{text}");
    }
    for (text, meaning) in [("3*3", "9"), ("1,2", "1,1"), ("ω×2", "wx2"), ("ω2⋅3+1", "w*6+1")]
    {
        assert_eq!(text.parse::<Board>(), meaning.parse());
    }
}

#[test]
fn ordinary_input_earns_no_note() {
    let ordinary = "3x4 3×4 2xw 2×ω wx2 ω×ω ω×1 ω×2×2 2×ω×2 5,5,3 w*2,w w*2 ω²·3 w*2+1 2xw*2 \
        (w+1)*2 w*w,w 2*(5) 2^3 2x2xw^3 1xw,wx1 [[w*2,w],[2,2]]";
    for text in ordinary.split(' ') {
        assert_eq!(BOARD(text), Ok(Vec::new()), "{text}");
    }
}

#[test]
fn punctuation_after_a_position_is_not_part_of_it() {
    for text in ["(5, 3, 1),", "(5, 3, 1).", "5,3,1; ", "5 3 1,", "$(5,3,1)$.", "$(5,3,1),$"] {
        assert_eq!(text.parse::<Board>(), "5,3,1".parse(), "{text}");
    }
    for text in ["5,3,...", "5,3..", "5,3,,", "w.2"] {
        assert!(BOARD(text).is_err(), "{text}");
    }
}

const GUESSES: &[(Read, &str, &[&str])] = &[
    (BOARD, "4 by 7", &["4x7"]),
    (BOARD, "2-by-3-by-4", &["2x3x4"]),
    (BOARD, "4 rows of 7", &["4x7"]),
    (BOARD, "4-7", &["4x7"]),
    (BOARD, "5-3-1", &["5x3x1", "5,3,1"]),
    (ORDINAL, "7 - 4", &["sub(7, 4)"]),
    (SQUARE, "1-2", &["1,2"]),
    (BOARD, "2xn", &["2x5", "2xw"]),
    (BOARD, "m×n", &["5×5", "w×w"]),
    (BOARD, "2x∞", &["2xw"]),
    (BOARD, "P = (5,3)", &["(5,3)"]),
    (BOARD, "5 ≥ 3 ≥ 1", &["5,3,1"]),
    (BOARD, "５，３", &["5,3"]),
    (BOARD, "0,1,2", &["2,1,0"]),
    (BOARD, "w.2", &["w*2", "w,2"]),
    (BOARD, "5.3", &["5", "5,3"]),
    (BOARD, "2xomgea", &["2xomega"]),
    (ORDINAL, "omgea+Omeag", &["omega+omega"]),
    (ORDINAL, r"\omgea", &[r"\omega"]),
    (ORDINAL, "nimsun(1, 2)", &["nimsum(1, 2)"]),
    (ORDINAL, "omega squared plus 1", &["omega^2+1"]),
    (ORDINAL, "wx2", &["w*2"]),
    (ORDINAL, "w^2.3", &["w^2*3"]),
    (ORDINAL, "1.5", &["1"]),
];

fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

#[test]
fn a_refusal_offers_the_nearest_meaning() {
    for (read, text, meanings) in GUESSES {
        let error = read(text).unwrap_err();
        assert_eq!(quoted(error.hint()).collect::<Vec<_>>(), *meanings, "{text}");
    }
    assert!(!ORDINAL("Results").unwrap_err().hint().contains("nimsum"));
    assert!(ORDINAL("gcd(4, 6)").unwrap_err().hint().contains("nimsum"));
}

/// Whether `read` takes the advice: a whole input, a sign, a pattern with letters for its
/// arguments, or one coordinate of a square.
fn accepts(read: Read, advice: &str) -> bool {
    let filled = |a: &str| {
        let named = advice.replace("(a", &format!("({a}")).replace("a^(", "2^(");
        named.replace(" b)", " 2)").replace(" d)", " 2)").replace("^b", "^2").replace("(b", "(2")
    };
    let forms = match advice {
        "+" | "*" | "^" | "," => vec![format!("2{advice}1")],
        "(" => vec!["(1)".to_owned()],
        ")" | "]" | "}" => ["(", "[", "{"].map(|open| format!("{open}1{advice}")).into(),
        _ => ["w", "5"].map(|a| filled(a).replace("^c", "^2")).into(),
    };
    let as_coordinate = |form: &str| read("1").is_err() && read(&format!("{form}, 1")).is_ok();
    forms.iter().any(|form| read(form).is_ok() || as_coordinate(form))
}

fn check_advice(text: &str) {
    for (name, read) in READERS {
        match read(text) {
            Ok(notes) => {
                for note in notes {
                    let said = note.to_string();
                    let advised =
                        said.split_once("write ").and_then(|(_, rest)| quoted(rest).next());
                    assert_eq!(advised, note.other_reading(), "{name} {text:?}");
                    assert!(advised.is_none_or(|other| read(other).is_ok()), "{name} {text:?}");
                }
            }
            Err(error) => {
                for advice in quoted(error.hint()) {
                    // Advice on a part of the input may need the rest, as `0*2` does among rows.
                    let among_rows = format!("w^w^w^w, {advice}");
                    let is_part = error.span().len() < text.len() && read(&among_rows).is_ok();
                    assert!(accepts(read, advice) || is_part, "{name} {text:?}: {error}");
                }
            }
        }
    }
}

#[test]
fn all_advice_is_accepted() {
    let faults = r"e_0|aleph|w...|w/2|w#1|$w|'w'|-1|w-1|w&|1E+30|1.500|0.5|1.05|1,000|1,500|0,500|
        12,345,678|1 000|007|w0|w1|w_1|w^w2|w2^2|\omega^23|ωω|ω²^3|2 3|0 3|w 2, 1|(2x2)+1|w+||(w|[w|
        {w|w)|pred|pred(w)|fund(1,1)|div(1)|min(1)|islimit(1,2)|9^9^9^9|3x3 without (1,1)|2x2x2, 1|
        2x2x2 without 1|2x2x2 without (5,5,5)|2x2x2 without (1)|0|2x0|w?|w row|w<w+1|(5,3),2|
        [[2,2],1]|[[5,w],[2,2]]|[[?,w],[2,2]]|[[],[1,1]]|tail of 0";
    faults.split('|').for_each(check_advice);
    OTHER_READINGS.iter().chain(GUESSES).for_each(|(_, text, _)| check_advice(text));
    check_advice(&"(".repeat(300));
    check_advice(&"1".repeat(crate::MAX_INPUT_BYTES + 1));
}

const PIECES: &[&str] = &[
    "w",
    "w",
    "ω",
    r"\omega",
    "0",
    "1",
    "2",
    "2",
    "3",
    "500",
    "+",
    "*",
    "^",
    "²",
    "x",
    "×",
    ",",
    ",",
    " ",
    " ",
    "(",
    ")",
    "[[",
    "],[",
    "]]",
    "?",
    "$",
    "pred(",
    " without ",
    "-",
    ".",
    "n",
    " by ",
    "omgea",
    "<",
    "=",
    "\\",
    "∞",
    "，",
    "α",
];

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn advice_on_garbage_is_accepted(pieces in prop::collection::vec(prop::sample::select(PIECES), 1..7)) {
        check_advice(&pieces.concat());
    }
}
