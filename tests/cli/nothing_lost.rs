//! Files, verdicts and runs under signals, closed pipes, rivals and the process's own limits.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use crate::run::{CHOMP, chomp, chomp_reading, interruptible};

/// `chomp`, started by a shell after `setup`.
fn after(setup: &str, arguments: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{setup}; exec \"$0\" \"$@\""), CHOMP]).args(arguments.split(' '));
    command
}

fn piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn send(signal: &str, child: &Child) {
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn told(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into()
}

fn count_files(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn of_two_runs_that_save_at_once_only_one_says_so() {
    for _ in 0..10 {
        let folder = tempfile::tempdir().unwrap();
        let mut runs = ["3x4", "5x6"].map(|board| {
            let arguments = ["play", board, "--two-players", "--save", "r.json"];
            let mut run = piped(Command::new(CHOMP).args(arguments).current_dir(&folder));
            // It has looked at the file by the time that it speaks.
            run.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
            run
        });
        runs.iter_mut().for_each(|run| run.stdin.take().unwrap().write_all(b"1 1\n").unwrap());
        let saved =
            runs.map(|run| told(&run.wait_with_output().unwrap()).contains("game is saved"));
        let kept = fs::read_to_string(folder.path().join("r.json")).unwrap();
        assert_eq!(saved, [kept.contains("4,4,4"), kept.contains("6,6,6")]);
        assert_eq!(count_files(folder.path()), 1);
    }
}

#[test]
fn a_signal_during_a_write_leaves_no_draft() {
    for (name, number) in [("TERM", libc::SIGTERM), ("HUP", libc::SIGHUP), ("INT", libc::SIGINT)] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = interruptible();
        // Wide lines make a large file quickly.
        command.args(["table", "wins", "1500x2", "-o", "wins.txt"]).current_dir(&folder);
        let mut run = command.spawn().unwrap();
        while count_files(folder.path()) == 0 && run.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        if run.try_wait().unwrap().is_none() {
            send(name, &run);
        }
        let status = run.wait().unwrap();
        assert!(status.success() || status.signal() == Some(number), "{status}");
        for file in fs::read_dir(&folder).unwrap() {
            assert_eq!(file.unwrap().file_name(), "wins.txt");
        }
    }
}

#[test]
fn a_limit_on_file_size_fails_the_save_and_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = after("ulimit -f 0", "play --computer-first --save r.json");
    let output = command.current_dir(&folder).output().unwrap();
    assert_eq!((output.status.code(), count_files(folder.path())), (Some(1), 0));
}

#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    let mut run = piped(&mut after("trap '' INT HUP", "ordinal --file -"));
    let mut answers = BufReader::new(run.stdout.take().unwrap()).lines();
    for signal in ["INT", "HUP", "INT"] {
        run.stdin.as_mut().unwrap().write_all(b"w+w\n").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "ω·2");
        send(signal, &run);
    }
    assert!(run.wait().unwrap().success());
}

#[test]
fn a_read_only_file_is_kept_and_a_dangling_link_is_followed() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for command in ["table wins 3x3 -o", "play --save", "companion w,5 --certificate"] {
        let write = |name| {
            let path = path(name);
            let arguments = Vec::from_iter(command.split(' ').chain(path.to_str()));
            chomp_reading(&arguments, "1 1\n")
        };
        File::create(path("kept"))
            .unwrap()
            .set_permissions(PermissionsExt::from_mode(0o444))
            .unwrap();
        write("kept").exits(1).tells("read-only");
        assert_eq!(fs::read(path("kept")).unwrap(), b"");

        symlink("target", path("link")).unwrap();
        write("link").exits(0);
        assert!(path("link").is_symlink() && !fs::read(path("target")).unwrap().is_empty());

        symlink("circle", path("circle")).unwrap();
        write("circle").exits(1);
        assert!(path("circle").is_symlink());
        ["kept", "link", "target", "circle"]
            .map(path)
            .iter()
            .for_each(|it| fs::remove_file(it).unwrap());
    }
}

#[test]
fn a_verdict_keeps_its_status_when_nobody_reads_it() {
    for (arguments, status) in [
        ("verify 3x4 --claim B", 1),
        ("check Cargo.toml --json", 2),
        ("count 40x40", 3),
        ("solve --file Cargo.toml --json", 2),
        ("companion w,10^30 --json", 3),
        ("table companions w,10^(30+n) 0..9", 3),
        ("plot board 4xw^2 --time-limit 0.01", 3),
        ("table wins 3x9 -o /dev/stdout", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(CHOMP).args(arguments.split(' ')).stdout(writer).output();
        assert_eq!(output.unwrap().status.code(), Some(status), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_a_failure() {
    for arguments in ["--help", "--version", "help solve", "completions bash", "table wins 3x3"] {
        let output = after("exec >/dev/full", arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert!(told(&output).contains("No space left"), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn work_past_the_limits_of_the_process_is_declined() {
    for limit in ["ulimit -v 500000", "ulimit -d 500000"] {
        for flags in ["", " --memory-limit 1000G"] {
            let output = after(limit, &format!("count 2x3x100 --json{flags}")).output().unwrap();
            assert_eq!(output.status.code(), Some(3), "{}", told(&output));
            assert!(String::from_utf8_lossy(&output.stdout).contains("of memory"));
        }
    }
}

#[test]
fn a_memory_limit_past_the_machine_is_lowered() {
    chomp(&["solve", "2x2", "--memory-limit", "1000000T"]).exits(0).tells("is lowered to");
}
