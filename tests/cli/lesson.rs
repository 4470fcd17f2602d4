//! What `docs/lesson.md` and its sheet tell a class is what the solver finds.

use std::fs;

use ordinal_chomp::Ordinal;
use serde_json::Value;

use crate::run::chomp;

const QUESTIONS: &str = "examples/lesson.txt";

/// The cells of the lesson's table whose first column has this title.
fn table(title: &str) -> Vec<Vec<String>> {
    let (lesson, head) = (fs::read_to_string("docs/lesson.md").unwrap(), format!("| {title} |"));
    let lines = lesson.lines().skip_while(|line| !line.starts_with(&head)).skip(2);
    let cells = |line: &str| {
        line.trim_matches('|').split('|').map(|cell| cell.trim_matches([' ', '`']).into()).collect()
    };
    lines.take_while(|line| line.starts_with('|')).map(cells).collect()
}

fn proved(command: &str, query: &str) -> Value {
    chomp(&[command, query, "--json"]).exits(0).json()
}

fn ordinal(value: &Value) -> Ordinal {
    value.as_str().unwrap().parse().unwrap()
}

fn winner(position: &str) -> String {
    let found = proved("solve", position);
    assert_eq!(found["all_bites_found"], true, "{position}");
    let bite =
        |it: &Value| format!("row {}, column {}", ordinal(&it["at"][0]), ordinal(&it["at"][1]));
    let bites = Vec::from_iter(found["winning_bites"].as_array().unwrap().iter().map(bite));
    match found["winner"] == "B" {
        true => "B wins.".into(),
        false => format!("A wins by biting {}.", bites.join(" or ")),
    }
}

fn answer(question: &str) -> String {
    match question.split_once(' ') {
        None => winner(question),
        Some(("companion", tail)) => {
            format!("The companion is {}.", ordinal(&proved("companion", tail)["companion"]))
        }
        Some(("ordinal", sum)) => format!("It is {}.", ordinal(&proved("ordinal", sum)["value"])),
        Some(("why-not", rows)) => {
            format!("It is not the companion. {}", winner(&rows.replace(" above ", ",")))
        }
        Some(other) => panic!("{other:?}"),
    }
}

#[test]
fn the_lesson_answers_each_question_of_its_file_rightly() {
    let file = fs::read_to_string(QUESTIONS).unwrap();
    let questions = file.lines().filter(|line| !line.is_empty() && !line.contains([':', '#']));
    let row = |(number, it): (usize, &str)| vec![number.to_string(), it.into(), answer(it)];
    let expected = Vec::from_iter((1..).zip(questions).map(row));
    assert_eq!(table("exercise"), expected);

    let key = chomp(&["worksheet", QUESTIONS, "--key", "-", "--format", "html"]).exits(0);
    assert_eq!(key.stderr, "");
    let items = Vec::from_iter(key.stdout.split("<section").skip(1));
    assert_eq!(items.len(), expected.len());
    for (item, row) in items.iter().zip(&expected) {
        let bites = row[2].split_once("biting ").map_or("", |it| it.1.trim_end_matches('.'));
        assert!(bites.split(" or ").all(|bite| item.contains(bite)), "{row:?}: {item}");
    }
}

#[test]
fn the_facts_that_the_class_is_given_are_true() {
    let rows = table("first row");
    for row in &rows {
        let tail = format!("w,{}", row[1]);
        assert_eq!(ordinal(&proved("companion", &tail)["companion"]).to_string(), row[0]);
        assert_eq!(winner(&row[2]), "B wins.");
    }
    let is_finite =
        |x: &String| ordinal(&proved("companion", &format!("w,{x}"))["companion"]).is_finite();
    let (finite, others): (Vec<_>, Vec<_>) = (0..8).map(|x| x.to_string()).partition(is_finite);
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row[1].clone())), others);
    let file = fs::read_to_string(QUESTIONS).unwrap();
    assert!(file.contains(&format!("finite companion for x = {} and", finite.join(", "))));
    assert!(file.contains(&format!("which are {} and", others.join(", "))));
    for losing in ["1", "2,1", "3,2", "3,1,1", "2,2,1", "3xw^w"] {
        assert_eq!(winner(losing), "B wins.");
    }
}
