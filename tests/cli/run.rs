//! Running `chomp` and looking at what it did.

use std::time::Duration;

use serde_json::Value;

pub const CHOMP: &str = env!("CARGO_BIN_EXE_chomp");

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    /// There is none if a signal ended the run.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `chomp` with nothing on standard input.
pub fn chomp(arguments: &[&str]) -> Outcome {
    chomp_reading(arguments, "")
}

/// Runs `chomp` with `input` on standard input.
pub fn chomp_reading(arguments: &[&str], input: impl Into<Vec<u8>>) -> Outcome {
    let mut command = assert_cmd::Command::new(CHOMP);
    command.args(arguments).write_stdin(input).timeout(Duration::from_secs(120));
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

impl Outcome {
    /// Asserts the exit status.
    #[track_caller]
    pub fn exits(self, status: i32) -> Outcome {
        assert_eq!(self.status, Some(status), "{self:#?}");
        self
    }

    /// Asserts that standard error holds `text`.
    #[track_caller]
    pub fn tells(self, text: &str) -> Outcome {
        assert!(self.stderr.contains(text), "no {text:?} in {self:#?}");
        self
    }

    /// The object on each line of standard output.
    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The object on the only line of standard output.
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.stdout.lines().count(), 1, "{self:#?}");
        self.json_lines().remove(0)
    }
}

/// `chomp`, open to Ctrl-C and SIGHUP even if the tests run where a shell has them ignored.
#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library cannot reset a signal")]
pub fn interruptible() -> std::process::Command {
    use std::os::unix::process::CommandExt;

    let mut command = std::process::Command::new(CHOMP);
    // SAFETY: `signal` is safe to call between `fork` and `exec`.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            libc::signal(libc::SIGHUP, libc::SIG_DFL);
            Ok(())
        })
    };
    command
}
