//! The commands that the manual gives for sequences in the OEIS.

use crate::run::chomp;

/// The first n and the first terms of each, as the OEIS publishes them.
const PUBLISHED: [(&str, usize, [usize; 10]); 9] = [
    ("A029899", 0, [0, 1, 3, 5, 7, 10, 13, 17, 20, 25]),
    ("A029900", 0, [1, 3, 4, 6, 8, 10, 11, 13, 15, 16]),
    ("A029901", 0, [2, 5, 7, 9, 12, 14, 17, 19, 22, 23]),
    ("A029902", 0, [1, 3, 4, 6, 8, 10, 12, 13, 15, 16]),
    ("A029903", 0, [1, 2, 4, 5, 6, 7, 9, 11, 12, 14]),
    ("A029904", 0, [0, 2, 7, 10, 12, 19, 20, 24, 27, 31]),
    ("A029905", 0, [0, 2, 5, 7, 9, 11, 14, 17, 19, 22]),
    ("A069001", 1, [2, 4, 5, 9, 11, 12, 13, 16, 19, 21]),
    ("A225366", 1, [0, 2, 5, 6, 6, 13, 20, 13, 20, 19]),
];

#[test]
fn each_command_in_the_manual_gives_its_published_terms() {
    let manual = include_str!("../../docs/sides.md");
    for (name, first, terms) in PUBLISHED {
        let line = manual.lines().find(|line| line.starts_with(&format!("| {name} "))).unwrap();
        let command = line.split('`').nth(1).unwrap().replace('"', "").replace("1000", "100");
        let written = chomp(&Vec::from_iter(command.split(' ').skip(1))).exits(0).stdout;
        let expected = (first..).zip(terms).map(|(n, term)| format!("{n} {term}"));
        assert_eq!(Vec::from_iter(written.lines().skip(1).take(10)), Vec::from_iter(expected));
    }
}

#[test]
fn a_pattern_gives_the_first_rows_with_which_b_wins() {
    let sides = chomp(&["table", "sides", "2x9", "--json"]).exits(0).json_lines();
    let number = |text: &serde_json::Value| text.as_str().unwrap().parse::<usize>().unwrap();
    let periodic = sides.iter().filter(|side| side["fate"] == "open" && side["period"] != "1");
    let mut checked = 0;
    for side in periodic {
        let pattern = side["pattern"].as_array().unwrap();
        assert_eq!((pattern.len(), &pattern[0]), (number(&side["period"]), &side["lead"]));
        for (level, lead) in (number(&side["start"])..).zip(pattern.iter().cycle()).take(5) {
            let tail = format!("{level},{}", side["side"].as_str().unwrap());
            let companion = &chomp(&["companion", &tail, "--json"]).json()["companion"];
            assert_eq!(number(companion), level + number(lead), "{tail}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_table_of_counts_agrees_with_single_counts() {
    for (rows, columns) in [(1, 4), (2, 5), (5, 6), (30, 3)] {
        let table = chomp(&["table", "counts", &format!("{rows}x{columns}"), "--json"]);
        let table = table.exits(0).json_lines();
        assert_eq!(table.len(), columns + 1);
        for (width, line) in table.iter().enumerate().skip(1) {
            let count = chomp(&["count", &format!("{rows}x{width}"), "--json"]).json();
            assert_eq!(
                [&line["positions"], &line["b_wins"]],
                [&count["positions"], &count["b_wins"]]
            );
        }
    }
}

#[test]
fn only_sides_of_one_row_make_a_sequence() {
    chomp(&["table", "sides", "2x5", "--sequence", "constant-leads"]).exits(2).tells("one row");
}
