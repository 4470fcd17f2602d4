//! `count`, `table` and `plot`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::run::{CHOMP, Outcome, chomp};

fn run(line: &str) -> Outcome {
    chomp(&line.split(' ').collect::<Vec<_>>())
}

fn into_file(line: &str, path: &std::path::Path) -> Outcome {
    chomp(&line.split(' ').chain(["--output", path.to_str().unwrap()]).collect::<Vec<_>>())
}

#[test]
fn count_gives_a_proved_number_or_none() {
    // Garg, arXiv:2604.25952.
    assert_eq!(run("count 4x40 --json").exits(0).json()["b_wins"], "2770");
    let declined = run("count 40x40 --json").exits(3).json();
    assert_eq!((&declined["b_wins"], &declined["reason"]), (&json!(null), &json!("budget")));
    run("count 2xw").exits(2).tells("finite box");
}

#[test]
fn each_format_holds_the_same_bites() {
    // Kitatai (2025) gives the two bites of 8×10.
    let last = |format| {
        let table = run(&format!("table bites 8x10 --along row --format {format}")).exits(0);
        table.stdout.lines().last().unwrap().to_owned()
    };
    assert_eq!(last("text"), "   8       10      2  3,8  4,5");
    assert_eq!(last("csv"), r#"8,10,2,"3,8;4,5""#);
    assert_eq!(last("bfile"), "10 2");
    let bites = r#"[{"at":["3","8"]},{"at":["4","5"]}]"#;
    assert_eq!(last("jsonl"), format!(r#"{{"rows":"8","columns":"10","winning_bites":{bites}}}"#));
}

#[test]
fn listed_wins_read_back_as_wins_for_b() {
    let wins = run("table wins 10x3 --json").exits(0).json_lines();
    assert_eq!(run("count 3x10 --json").json()["b_wins"], wins.len().to_string());
    let positions: Vec<_> = wins.iter().map(|win| win["position"].as_str().unwrap()).collect();
    let solved =
        crate::run::chomp_reading(&["solve", "--file", "-", "--json"], positions.join("\n"));
    assert!(solved.exits(0).json_lines().iter().all(|answer| answer["winner"] == "B"));
}

#[test]
fn sides_agree_with_and_without_periods() {
    let fates = |flags| {
        let sides = run(&format!("table sides 1x60 {flags}")).exits(0).json_lines();
        Vec::from_iter(
            sides.iter().map(|side| ["side", "level", "value"].map(|key| side[key].clone())),
        )
    };
    assert_eq!(fates("--json"), fates("--json --no-periods"));
}

#[test]
fn n_stands_for_a_number_wherever_it_is_written() {
    for (family, tail) in [
        ("n,n", "100,100"),
        ("2n", "200"),
        ("wn,w", "w*100,w"),
        ("nx1", "100x1"),
        ("min(n,7)", "7"),
        ("w^n n", "w^100,100"),
    ] {
        let row = chomp(&["table", "companions", family, "100..100", "--json"]).exits(0).json();
        assert_eq!(row["tail"], tail);
    }
    run("table companions min(3,w) 0..3").exits(2).tells("no n");
    run("table companions w,n 5..2").exits(2).tells("0..20");
}

#[test]
fn an_unknown_companion_sets_the_status_and_stops_no_other() {
    let table = run("table companions w,10^(30*rem(n,2)) 0..2 --json").exits(3).json_lines();
    let certainties = Vec::from_iter(table.iter().map(|row| &row["certainty"]));
    assert_eq!(certainties, ["proved", "unknown", "proved"]);
}

#[test]
fn what_is_no_sequence_gets_no_b_file() {
    for table in ["bites 3x3", "grundy 3x3", "wins 3x3", "sides 2x2", "companions w,n 0..3"] {
        let refusal = run(&format!("table {table} --format bfile")).exits(2).tells("a sequence");
        assert_eq!(refusal.stdout, "");
    }
}

#[test]
fn a_table_says_whether_it_began() {
    assert_eq!(run("table wins 99x99 --json").exits(3).tells("No table").stdout, "");
    assert_eq!(run("table wins 99x99").exits(3).tells("No table").stdout, "");
    let begun = run("table sides 9x9 --memory-limit 100K --json").exits(3).tells("unfinished");
    assert_eq!(begun.json_lines()[1]["level"], "2");
}

#[test]
fn a_file_appears_whole_or_is_left_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table.csv");
    into_file("table grundy 1x2", &path).exits(0);
    let whole = "rows,columns,grundy\n1,1,0\n1,2,1\n";
    assert_eq!(fs::read_to_string(&path).unwrap(), whole);

    into_file("table sides 9x9 --memory-limit 100K", &path).exits(3).tells("No file was written");
    into_file("table bites 99x99", &path).exits(3);
    into_file("plot wins 3x10^30", &path.with_extension("svg")).exits(3);
    assert_eq!(fs::read_to_string(&path).unwrap(), whole);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    into_file("table wins 3x3", &path.join("within")).exits(1).tells("cannot write");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_stream_on_a_whole_line_and_leaves_no_file() {
    use std::io::Read;
    use std::os::unix::process::ExitStatusExt;

    let interrupt = |child: &mut std::process::Child| {
        let signal = format!("kill -INT {}", child.id());
        assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
        assert_eq!(child.wait().unwrap().signal(), Some(2));
    };
    let folder = tempfile::tempdir().unwrap();
    let mut command = crate::run::interruptible();
    command.args(["table", "wins", "2x100000000"]).current_dir(&folder).stdout(Stdio::piped());

    let mut to_pipe = command.spawn().unwrap();
    let mut to_file = command.args(["--output", "wins.txt"]).spawn().unwrap();
    let mut stream = BufReader::new(to_pipe.stdout.take().unwrap());
    stream.fill_buf().unwrap();
    interrupt(&mut to_pipe);
    interrupt(&mut to_file);

    let mut lines = String::new();
    stream.read_to_string(&mut lines).unwrap();
    assert!(lines.ends_with('\n'));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_log_that_is_standard_output_is_added_to_and_not_replaced() {
    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(&log, "earlier\n").unwrap();
    let mut command = Command::new(CHOMP);
    command.args(["table", "wins", "1", "--json", "--output", "/dev/stdout"]);
    command.stdout(fs::File::options().append(true).open(&log).unwrap());
    assert!(command.status().unwrap().success());
    assert_eq!(fs::read_to_string(&log).unwrap(), "earlier\n{\"position\":\"1\"}\n");
}

#[test]
fn a_flat_box_is_counted_in_the_plane() {
    assert_eq!(
        chomp(&["count", "1x2x10^20", "--json"]).exits(0).json()["b_wins"],
        format!("1{:020}", 0)
    );
}

#[test]
fn a_digit_after_n_is_refused() {
    chomp(&["table", "companions", "w,n2", "3..3"]).exits(2).tells("write `*`");
}

#[test]
fn a_closed_pipe_ends_a_table_quietly() {
    let mut command = Command::new(CHOMP);
    command.args(["table", "wins", "3x2000"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).fill_buf().unwrap();
    let outcome = child.wait_with_output().unwrap();
    assert_eq!((outcome.status.code(), &outcome.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn the_manuals_picture_is_current() {
    assert!(run("plot wins 3x24").stdout == include_str!("../../docs/three-row-wins.svg"));
}

#[test]
fn plots_are_svg_by_default() {
    for plot in ["board 2xw", "bites 4x5", "bites 3x40", "wins 3x9", "wins 3x9 --third 3"] {
        let svg = run(&format!("plot {plot}")).exits(0).stdout;
        assert!(svg.starts_with("<svg") && svg.ends_with("</svg>\n"), "{plot}");
    }
    run("plot wins 4x9").exits(2).tells("3xN");
    run("plot board 3x3 --output board.png").exits(2).tells(".svg");
}

#[test]
fn a_name_that_promises_another_format_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let write = |command, name| into_file(command, &folder.path().join(name));
    for name in ["b.csv", "b.PDF", "b.svg.gz"] {
        write("plot board 3x3", name).exits(2).tells(".svg");
    }
    for name in ["t.pdf", "t.svg", "t.xlsx", "t.tsv"] {
        write("table bites 3x3", name).exits(2).tells(".csv");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    write("table bites 3x3", "t.txt").exits(0);
    write("table bites 3x3 --format text", "t.tex").exits(0);
}

#[test]
fn a_b_file_is_ascii() {
    let table = run("table companions n×n 1..2 --format bfile").exits(0).stdout;
    assert_eq!(table, "# a(n) is the companion in Chomp of the tail nxn.\n1 2\n2 4\n");
}

#[test]
fn long_tables_and_plots_need_no_memory_and_keep_to_the_time_limit() {
    for command in ["table bites", "table grundy", "plot bites"] {
        let line = format!("{command} 1x2500000000 --time-limit 0.1 --memory-limit 1M");
        run(&line).exits(3).tells("the time limit passed");
    }
    assert_eq!(run("table wins 200000x1 --json").exits(0).json()["position"], "1");
}
