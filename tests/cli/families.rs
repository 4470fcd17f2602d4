//! Tables over two variables, of winners and values, and of boxes.

use serde_json::Value;

use crate::run::{Outcome, chomp, chomp_reading};

fn run(line: &str) -> Outcome {
    chomp(&line.split(' ').collect::<Vec<_>>())
}

/// What `command` says, alone, of the text in a `field` of each record.
fn asked_alone(command: &str, field: &str, records: &[Value]) -> Vec<Value> {
    let queries = Vec::from_iter(records.iter().map(|record| record[field].as_str().unwrap()));
    let answers = chomp_reading(&[command, "--file", "-", "--json"], queries.join("\n"));
    answers.exits(0).json_lines()
}

fn column(records: &[Value], field: &str) -> Vec<Value> {
    records.iter().map(|record| record[field].clone()).collect()
}

#[test]
fn each_record_is_what_its_own_command_says() {
    for (table, command, asked, answer, count) in [
        ("companions w+n,w+m 0..3", "companion", "tail", "companion", 16),
        ("companions n,m 2..4 0..1", "companion", "tail", "companion", 6),
        ("companions [[?,w],[n,m]] 1..3 0..1", "companion", "tail", "companion", 6),
        ("winners w+n,w+m 0..3", "solve", "position", "winner", 16),
        ("winners 2x2x(w+n) 0..3", "solve", "position", "winner", 4),
        ("winners [[n,m],[1,1]] 1..3", "solve", "position", "winner", 9),
        ("values mxn 1..4", "grundy", "position", "grundy", 16),
        ("values w+n,2 0..3", "grundy", "position", "grundy", 4),
        ("grundy 2x3x3", "grundy", "position", "grundy", 18),
        ("grundy 2x2x1x2", "grundy", "position", "grundy", 8),
    ] {
        let records = run(&format!("table {table} --json")).exits(0).json_lines();
        assert_eq!(records.len(), count, "{table}");
        assert!(records.iter().all(|record| record[answer].is_string()), "{table}");
        let alone = asked_alone(command, asked, &records);
        assert_eq!(column(&records, answer), column(&alone, answer), "{table}");
    }
}

#[test]
fn n_goes_down_and_m_across() {
    // Within two rows, B wins exactly the positions (k + 1, k).
    let grid = run("table winners n,m 2..3 0..2").exits(0).stdout;
    assert!(grid.starts_with("n/m  0  1  2\n  2  A  B  A\n  3  A  A  B\n"), "{grid}");
    let csv = run("table winners n,m 2..3 0..2 --format csv").exits(0).stdout;
    assert!(csv.starts_with("n,m,position,winner,certainty,grounds,rises\n2,0,2,A,proved,"));
}

#[test]
fn a_list_that_rises_is_marked_or_left_out() {
    for family in ["companions w+n,w+m", "winners [[n,m],[1,1]]"] {
        let records = run(&format!("table {family} 1..2 --json")).exits(0).json_lines();
        assert_eq!(column(&records, "rises"), [Value::Null, true.into(), Value::Null, Value::Null]);
        let kept = run(&format!("table {family} 1..2 --json --skip-rising")).exits(0).json_lines();
        assert_eq!(kept, [0, 2, 3].map(|index| records[index].clone()));
    }
    let grid = run("table winners n,m 1..1 1..2").exits(0).stdout;
    assert!(grid.contains("A  [A]") && grid.contains("m = 2 it is read as (1, 1)"), "{grid}");
    let grid = run("table winners n,m 1..1 1..2 --skip-rising").exits(0).stdout;
    assert!(grid.contains("A  -") && grid.contains("left out"), "{grid}");
}

#[test]
fn a_cell_that_is_not_proved_is_marked_and_sets_the_status() {
    let grid = run("table companions w^w,w,w,n*m 0..0").exits(3).stdout;
    assert!(grid.contains("0  ω²·2†\n") && grid.contains("† marks a conditional"), "{grid}");
    assert!(run("table companions w^w,w,w,n*m 0..0 --notation ascii").exits(3).stdout.is_ascii());
    let grid = run("table values (40*n)x(40*m) 1..1 --time-limit 0.1").exits(3).stdout;
    assert!(grid.contains("an unknown answer"), "{grid}");
}

#[test]
fn ranges_and_variables_must_fit() {
    run("table companions w,n 0..3 0..3").exits(2).tells("no m");
    run("table companions w,m 0..3").exits(2).tells("no n");
    run("table companions n,m2 0..3").exits(2).tells("a digit after m");
    run("table winners n,m 1..1001").exits(2).tells("1000 values");
    run("table values n 1..18446744073709551615").exits(2).tells("values");
    for family in ["nxm", "n,m", "2x2xn"] {
        assert_eq!(
            run(&format!("table winners {family} 0..3")).exits(2).tells("at n = 0").stdout,
            ""
        );
    }
    run("table winners n 1..3 --format bfile").exits(2).tells("a sequence");
    run("table values n,m 1..3 --format bfile").exits(2).tells("a sequence");
    assert!(run("table values n 1..2 --format bfile").exits(0).stdout.ends_with("n.\n1 0\n2 1\n"));
}

#[test]
fn the_bites_of_boxes_are_those_that_solve_finds() {
    let records = run("table bites 2x3x4 --json").exits(0).json_lines();
    assert_eq!(records.len(), 24);
    let squares = |record: &Value| {
        let bites = record["winning_bites"].as_array().unwrap().iter();
        std::collections::BTreeSet::from_iter(bites.map(|bite| bite["at"].to_string()))
    };
    for (record, alone) in records.iter().zip(asked_alone("solve", "position", &records)) {
        assert_eq!(squares(record), squares(&alone), "{record}");
    }
    assert_eq!(run("table bites 9x9x9 --time-limit 0.2").exits(3).tells("No table").stdout, "");
    run("table bites 3x3x3 --along row").exits(2).tells("for bars");
}

#[test]
fn the_wins_within_a_box_are_all_there_and_in_order() {
    for within in ["2x3x4", "4x1x3", "[[4,3],[3,1]]", "2x2x2x2"] {
        let wins = run(&format!("table wins {within} --json")).exits(0).json_lines();
        assert_eq!(run(&format!("count {within} --json")).json()["b_wins"], wins.len().to_string());
        for field in ["position", "heights"] {
            assert!(asked_alone("solve", field, &wins).iter().all(|it| it["winner"] == "B"));
        }
    }
    let wins = run("table wins 2x2x2 --notation ascii").exits(0).stdout;
    assert!(wins.starts_with("heights\n[[1,0],[0,0]]\n[[1,1],[1,0]]\n"), "{wins}");
}

#[test]
fn a_plot_of_boxes_has_a_number_for_each_bite_or_stack() {
    let numbers = |svg: &str| svg.matches(r#"font-size="12""#).count();
    let records = run("table bites 2x3x3 --json").json_lines();
    let bites: usize = records.iter().map(|it| it["winning_bites"].as_array().unwrap().len()).sum();
    assert_eq!(numbers(&run("plot bites 2x3x3").exits(0).stdout), bites);

    let wins = run("table wins 2x2x3").stdout;
    let stacks = wins.chars().filter(|digit| ('1'..='9').contains(digit)).count();
    assert_eq!(numbers(&run("plot wins 2x2x3").exits(0).stdout), stacks);

    run("plot bites 2x2x2x2").exits(2).tells("three dimensions");
    run("plot bites 2x2x25").exits(2).tells("table bites");
    run("plot wins 3x3x5").exits(2).tells("table wins");
    run("plot wins 2x2x3 --third 1").exits(2).tells("3xN");
}
