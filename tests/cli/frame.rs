//! What all commands share: errors, exit statuses, pipes and signals.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use crate::run::{CHOMP, chomp};

#[test]
fn an_error_points_at_the_place() {
    let outcome = chomp(&["ordinal", "ω+1.5+2"]).exits(2).tells("help: write");
    let line = |text| outcome.stderr.lines().find(|line| line.contains(text)).unwrap();
    let column = |line: &str, mark| line.chars().position(|c| c == mark);
    assert_eq!(column(line("ω+1.5+2"), '1'), column(line("^^^"), '^'));
    assert_eq!(outcome.stdout, "");
}

#[test]
fn a_negative_number_is_not_taken_for_a_flag() {
    for argument in ["-1", "-12+w", "-w", "-1.5"] {
        chomp(&["ordinal", argument]).exits(2).tells("no negative ordinals");
    }
    chomp(&["ordinal", "1", "--jsno"]).exits(2).tells("--json");
}

#[test]
fn input_past_a_limit_gets_a_short_refusal() {
    for input in ["9^9^9^9", "(w+1)^(10^12)", &"(".repeat(30_000), &"w^".repeat(10_000)] {
        let outcome = chomp(&["ordinal", input]).exits(2).tells("more than");
        assert!(outcome.stderr.len() < 600, "{}", outcome.stderr);
    }
}

#[test]
fn echoed_input_cannot_drive_the_terminal() {
    let hostile = "w\u{1b}]0;title\u{7}\u{9b}2J\u{202e}";
    let flag = format!("--{hostile}");
    let runs: [&[&str]; 4] =
        [&["ordinal", hostile], &[hostile], &["ordinal", &flag], &["ordinal", "--file", hostile]];
    for arguments in runs {
        let stderr = chomp(arguments).tells("error").stderr;
        assert!(!stderr.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']), "{stderr:?}");
    }
}

#[test]
fn completions_name_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(chomp(&["completions", shell]).exits(0).stdout.contains("notation"), "{shell}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in [&["ordinal", "w"][..], &["completions", "bash"], &["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(CHOMP).args(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}

/// A calculator that has answered one line, and whose standard input is still open.
fn waiting_calculator() -> Child {
    #[cfg(unix)]
    let mut command = crate::run::interruptible();
    #[cfg(not(unix))]
    let mut command = Command::new(CHOMP);
    command.args(["ordinal", "--file", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"w+w\n").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "ω·2\n");
    child
}

#[test]
fn each_line_is_answered_as_it_comes() {
    assert!(waiting_calculator().wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_run_that_is_waiting_or_stuck_on_a_full_pipe() {
    use std::os::unix::process::ExitStatusExt;

    for more in ["", "(w+1)^40000\n"] {
        let mut child = waiting_calculator();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(more.as_bytes()).unwrap();
        if !more.is_empty() {
            BufReader::new(child.stdout.as_mut().unwrap()).fill_buf().unwrap();
        }
        let signal = format!("kill -INT {}", child.id());
        assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
        assert_eq!(child.wait().unwrap().signal(), Some(2));
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_is_refused() {
    use std::os::unix::ffi::OsStrExt;

    let latin1 = std::ffi::OsStr::from_bytes(b"w\xb72");
    let output = Command::new(CHOMP).arg("ordinal").arg(latin1).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("not valid UTF-8"));
}
