use proptest::prelude::*;

use super::*;
use crate::ordinal::Notation;
use crate::ordinal::tests::{NOTATIONS, seeded};
use crate::position::{Board, Position, Square, Tail};

#[track_caller]
fn reads(text: &str, ascii: &str) -> Vec<String> {
    let parsed = Ordinal::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(parsed.value.display(Notation::Ascii).to_string(), ascii, "{text}");
    parsed.notes.iter().map(Note::to_string).collect()
}

#[test]
fn every_spelling_reads() {
    let spellings: [(&str, &[&str]); 8] = [
        (
            "w",
            &["w", "W", "ω", "omega", r"\omega", "𝜔", r" $\omega$ ", r"\( w \)", "$$w$$", "[{w}]"],
        ),
        ("w*2", &["w*2", "w·2", "ω⋅2", r"\omega\cdot2", "w2", r"\omega2", r"\omega 2", "w * 2"]),
        ("w^2", &["w^2", "w**2", "ω²", r"\omega^2", r"\omega^{2}", r"\omega\omega", "w ^ 2"]),
        ("w^2+w", &["w(w+1)", "ω (ω + 1)", r"\omega\,\left(\omega+1\right)"]),
        ("w^(w+1)", &[r"\omega^{\omega+1}", r"$\omega^{\omega + 1}$", "w^w*w", "w^(w)w"]),
        ("w^2*3", &["ω²3", r"\omega^{2}3", r"\omega^2 3", "w^2*3", "w^(2)3"]),
        ("w^23", &["w^23", "ω²³", r"\omega^{23}"]),
        ("512", &["2^3^2", "2^3²", "$2^9$", "2+510", "(8)(64)"]),
    ];
    for (ascii, texts) in spellings {
        texts.iter().for_each(|text| drop(reads(text, ascii)));
    }
}

#[test]
fn products_read_as_books_set_them() {
    for text in ["w.2", "ω . 2", "ω×2", r"\omega\times2", r"$\omega \times 2$.", "(w).2"] {
        assert_eq!(reads(text, "w*2"), [""; 0]);
    }
    reads("ω²×3+ω.2+1", "w^2*3+w*2+1");
    reads(r"\omega^\omega\omega^2", "w^(w+2)");
    reads(r"\omega^2\omega", "w^3");
    for text in ["1.5", "1 . 5", ".5", "w.2.3", "w..2", r"\omega^\omega^2\omega"] {
        assert!(Ordinal::parse(text).is_err(), "{text}");
    }
}

#[test]
fn surprises_get_one_note() {
    let surprises = [
        ("2w", "w", "`w*2`"),
        ("2*w", "w", "`w*2`"),
        ("1+w", "w", "ω+1"),
        ("1+w+w^2+w^3", "w^3", "ω+1"),
        ("w2", "w*2", "`w^2`"),
        ("ω10+1", "w*10+1", "`ω^10+1`"),
    ];
    for (text, ascii, advice) in surprises {
        let notes = reads(text, ascii);
        assert!(matches!(&notes[..], [note] if note.contains(advice)), "{text}: {notes:?}");
    }
    assert_eq!(reads("0+1*w+w+2*3", "w*2+6"), [""; 0]);
}

#[test]
fn functions_reach_every_operation() {
    let calls = [
        ("nimsum(w*3+5, w+6)", "w*2+3"),
        ("nim_sum(1, 2, 4)", "7"),
        ("natsum(1, w)", "w+1"),
        ("natprod(w+1, w+1)", "w^2+w*2+1"),
        ("sub(w*2+1, w+5)", "w+1"),
        ("div(w^2+w*7+1, w*2+3)", "w+3"),
        ("rem(w^2+w*7+1, w*2+3)", "w+1"),
        ("succ(w)+pred(3)", "w+3"),
        ("fund(w^w*2, 3)", "w^w+w^3"),
        ("islimit(w)*10+issucc(w)", "10"),
        ("limitpart(w+4)*finitepart(w+4)", "w*4"),
        ("max(1, w, 2)+min(w, 1,500)", "w+1"),
    ];
    calls.iter().for_each(|(text, ascii)| drop(reads(text, ascii)));
}

#[test]
fn refusals_name_the_fault_and_point_at_it() {
    let refusals = [
        ("1+e_0", "e_0", "ε₀"),
        ("ε₀", "ε₀", "ε₀"),
        (r"\varepsilon_0", r"\varepsilon_0", "ε₀"),
        ("w_1+1", "w_1", "uncountable"),
        ("ω₁", "ω₁", "uncountable"),
        ("w0", "w0", "ω₀ or ω·0"),
        ("w1", "w1", "ω₁"),
        ("-1", "-1", "negative"),
        ("w-1", "-1", "`pred(a)`"),
        ("w+1.5", "1.5", "decimal"),
        ("1E+30", "1E+30", "scientific"),
        ("1.5e3", "1.5e3", "scientific"),
        ("1,000", "1,000", "`1000`"),
        ("12,345,678", "12,345,678", "`12345678`"),
        ("1 000", "1 000", "`1000`"),
        (r"1\,500", r"1\,500", "`1500`"),
        ("007", "007", "start with 0"),
        ("w^w2", "w^w2", "`w^(w*2)` or `w^w*2`"),
        ("w^2w", "w^2w", "`w^(2*w)` or `w^2*w`"),
        ("w2^2", "w2^2", "`(w*2)^2` or `w*2^2`"),
        (r"\omega^23", r"\omega^23", r"`\omega^{23}` or `\omega^{2}\cdot 3`"),
        ("ωω", "ωω", "`ω^ω` or `ω*ω`"),
        ("ω²^3", "ω²^", "two exponents"),
        ("2 3", "2 3", "`2*3`"),
        ("2xw", "x", "never a product"),
        ("width", "width", "unknown name"),
        ("w+", "", "missing after `+`"),
        ("", "", "empty"),
        ("(w+1", "(", "never closed"),
        ("(w]", "(", "`)`"),
        ("w)", ")", "never opened"),
        ("pred(w)", "pred(w", "no predecessor"),
        ("div(w, 0)", "div(w, 0", "division by 0"),
        ("sub(w)", "sub(w", "`sub(a, b)`"),
        ("sub(3, 2, 1)", "sub(3, 2, 1", "too many"),
        ("1\u{200b}2", "\u{200b}", "U+200B"),
    ];
    for (text, place, words) in refusals {
        let error = Ordinal::parse(text).expect_err(text);
        assert_eq!(&text[error.span()], place, "{text}");
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let refusals = [
        ("9^9^9^9".to_owned(), "bits"),
        ("2^262144".to_owned(), "bits"),
        ("9".repeat(1_000_000), "bits"),
        ("(w+1)^(10^12)".to_owned(), "terms"),
        ("(w+1)^60000".to_owned(), "terms"),
        ("(w+2^200000)^100".to_owned(), "bits in all"),
        ("natprod((w+1)^9000, (w+1)^9000)".to_owned(), "terms"),
        ("w^((w+1)^9000)*(w+1)^9000".to_owned(), "terms"),
        ("(".repeat(100_000), "nested"),
        ("w^".repeat(100_000), "nested"),
        ("succ(".repeat(100_000), "nested"),
        ("w^".repeat(100) + "w", "tower"),
        ("1+".repeat(MAX_INPUT_BYTES), "longer"),
        ("0*(w+1)^40000+".repeat(1000), "too much arithmetic"),
        ("0*3^160000+".repeat(1000), "too much arithmetic"),
    ];
    for (text, words) in refusals {
        let error = Ordinal::parse(&text).expect_err(words);
        assert!(error.message().contains(words), "{}: {error}", excerpt(&text));
    }
}

#[test]
fn the_largest_values_read_back() {
    let under_a_tower = "w^(".repeat(98) + "(w+1)^49000" + &")*2+1".repeat(98);
    for text in ["2^262143", "(w+1)^49999", "(w+2^200000)^19", &under_a_tower] {
        let value: Ordinal = text.parse().unwrap();
        for notation in NOTATIONS {
            let printed = value.display(notation).to_string();
            assert!(printed.parse::<Ordinal>().unwrap() == value, "{text}");
        }
    }
}

const PIECES: &[&str] = &[
    "w", "ω", r"\omega", "0", "1", "2", "500", "+", "*", "^", "²", "x", ",", ";", " ", "(", ")",
    "(", ")", "{", "}", "$", "nimsum(", "pred(", "fund(", "without", "row", "column", "-", ".",
    "e", "_", "\\", "\u{a0}", "2x2x2", "(1,1,1)", "[[", "],[", "]]", "?", "<",
];

fn garbage() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        30 => prop::sample::select(PIECES).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..9).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(30_000))]

    #[test]
    fn garbage_reads_or_gets_an_error_within_it(text in garbage()) {
        let errors = [
            Ordinal::parse(&text).err(),
            Position::parse(&text).err(),
            Board::parse(&text).err(),
            Square::parse(&text).err(),
            Tail::parse(&text).err(),
            Board::parse_base(&text).err(),
        ];
        for error in errors.into_iter().flatten() {
            prop_assert!(text.get(error.span()).is_some());
            prop_assert!(!error.to_string().contains(char::is_control));
        }
        // A lone row means the same as the ordinal does.
        let spaced = text.contains(char::is_whitespace) || text.contains('~');
        if let (Ok(ordinal), Ok(position)) = (text.parse::<Ordinal>(), text.parse::<Position>()) {
            prop_assert!(spaced || text.contains('×') || position == Position::from_rows([ordinal]));
        }
    }
}
