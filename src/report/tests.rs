use serde_json::{Value as Json, json, to_value};

use super::{BadInput, FrontEnd, GameWords, Given, Question, Report, Value};
use crate::budget::Budget;
use crate::game::{Game, Settings};
use crate::ordinal::{Notation, Ordinal};
use crate::position::{Position, Square};
use crate::prover::Winner;
use crate::render::Drawing;
use crate::solver::{Certainty, Solver};
use Given::Text;

fn ask(question: Result<Question, BadInput>, budget: &Budget) -> Report {
    question.unwrap().answer(&mut Solver::new(), budget)
}

fn json(question: Result<Question, BadInput>) -> Json {
    to_value(ask(question, &Budget::default())).unwrap()
}

#[test]
fn values_and_text_give_the_same_report() {
    let (bar, at) = ("2xw".parse().unwrap(), Square::new(1u32, 7u32));
    let from_values = json(Question::solve(Given::Value(bar), [Given::Value(at)]));
    assert_eq!(from_values, json(Question::solve(Text("2xw"), [Text("1,7")])));
    assert_eq!(from_values["winning_bites"], json!([{ "at": ["0", "8"], "leaves": "8,7" }]));

    let tail = Position::from_rows([5u32, 3]).into();
    assert_eq!(
        json(Question::companion(Given::Value(tail))),
        json(Question::companion(Text("5,3")))
    );
}

#[test]
fn one_solver_answers_each_kind_of_question() {
    let (mut solver, budget) = (Solver::new(), Budget::default());
    let ordinal = |text: &str| Value::Ordinal(text.parse().unwrap());
    for (question, value) in [
        (Question::companion(Text("w,w")), ordinal("w*2")),
        (Question::rectangle(Text("2")), ordinal("w")),
        (Question::why_not(Text("2,2"), Text("3")), ordinal("4")),
        (Question::grundy(Text("3x3"), true), ordinal("6")),
        (Question::solve(Text("2xw"), []), Value::Winner(Winner::B)),
        (Question::divisors(Text("12"), [Text("12")]), Value::Winner(Winner::B)),
    ] {
        let report = question.unwrap().answer(&mut solver, &budget);
        assert_eq!((report.value(), report.status()), (Some(value), Certainty::Proved));
    }
}

#[test]
fn a_question_beyond_the_plane_says_what_was_read() {
    let budget = Budget::default().with_step_limit(1000);
    let tail = ask(Question::companion(Text("[[?,w],[2,2]]")), &budget);
    assert_eq!(to_value(&tail).unwrap()["tail"], "[[?,w],[2,2]]");
    let text = tail.text(FrontEnd::Python, &Drawing::new(Notation::Ascii));
    assert!(text.contains("The companion of [[?, w], [2, 2]] is"), "{text}");

    let base = ask(Question::rectangle(Text("2x(w+1)")), &budget);
    assert_eq!(to_value(&base).unwrap()["base"], json!(["2", "w+1"]));
    let text = base.text(FrontEnd::Python, &Drawing::default());
    assert!(text.contains("Over the base 2×(ω+1),"), "{text}");
}

#[test]
fn values_that_make_no_sense_are_refused_like_text() {
    let refusals = [
        Question::solve(Given::Value(Position::empty().into()), []),
        Question::grundy(Given::Value(Position::empty().into()), false),
        Question::solve(Text("2x2"), [Given::Value(Square::new(0u32, 0u32))]),
        Question::rectangle(Given::Value(vec![Ordinal::zero()])),
        Question::rectangle(Given::Value(Vec::new())),
        Question::divisors(Given::Value(Ordinal::omega()), []),
    ];
    for refusal in refusals.map(Result::unwrap_err) {
        assert!(refusal.place.is_none() && refusal.hint(FrontEnd::Python).is_some(), "{refusal}");
    }
}

#[test]
fn a_refusal_shows_its_place_and_its_hint() {
    let refusal = Question::companion(Text("ω,\tw^w2")).unwrap_err().to_string();
    let lines: Vec<&str> = refusal.lines().collect();
    assert_eq!(lines[1..3], ["  ω, w^w2", "     ^^^^"]);
    assert!(lines[3].starts_with("help: "), "{refusal}");
}

#[test]
fn only_the_command_line_is_told_of_flags() {
    let starved = ask(Question::grundy(Text("9x10"), false), &Budget::default().with_step_limit(9));
    let one_row = ask(Question::companion(Text("2")), &Budget::default());
    let comparison = Question::companion(Text("w<w+1")).unwrap_err();
    for reader in [FrontEnd::CommandLine, FrontEnd::Page, FrontEnd::Python] {
        for said in [
            starved.text(reader, &Drawing::default()),
            one_row.notes(reader).concat(),
            comparison.hint(reader).unwrap().into(),
        ] {
            assert_eq!(said.contains("--"), reader == FrontEnd::CommandLine, "{said}");
        }
    }
    assert!(!comparison.to_string().contains("--"));
}

#[test]
fn a_note_offers_the_other_reading() {
    let report = ask(Question::solve(Text("3*3"), []), &Budget::default());
    assert_eq!(report.other_readings().collect::<Vec<_>>(), ["3x3"]);
    assert!(report.notes(FrontEnd::Python)[0].contains("`3x3`"));
}

#[test]
fn long_values_are_cut_only_on_the_page() {
    let report = ask(Question::companion(Text("10^200")), &Budget::default());
    let written = |reader: FrontEnd| reader.write(&report.headline(reader), Notation::Unicode);
    assert!(written(FrontEnd::Python).ends_with(&format!("is 1{:0200}", 1)));
    assert!(written(FrontEnd::Page).contains('…') && written(FrontEnd::Page).len() < 150);
}

#[test]
fn a_bar_is_named_by_its_sides() {
    let game = Game::new("2x2".parse().unwrap(), Settings::default()).unwrap();
    for (board, notation, name) in [
        ("4x7", Notation::Unicode, "4×7"),
        ("(w+1)x(w*2)", Notation::Unicode, "(ω+1)×(ω·2)"),
        ("2xw^(w+1)", Notation::Ascii, "2xw^(w+1)"),
        ("2x(w+1)", Notation::Latex, r"$2\times (\omega+1)$"),
        ("3,1", Notation::Unicode, "(3, 1)"),
    ] {
        assert_eq!(GameWords::new(&game, notation).board(&board.parse().unwrap()), name);
    }
}

#[test]
fn an_analysis_names_the_player_who_cannot_win() {
    let game = Game::new("2xw".parse().unwrap(), Settings::default()).unwrap();
    let analysis = game.analysis(&Budget::default());
    let said =
        |reader| GameWords::new(&game, Notation::Unicode).read_by(reader).analysis(&analysis);
    assert_eq!(said(FrontEnd::CommandLine), "Proved: Player A has no winning bite.");
    assert_eq!(said(FrontEnd::Page), "Proved: Blue has no winning bite.");
}
