//! The limits that a question takes as keywords.

use std::time::Duration;

use crate::report::{BadInput, shortened};

/// The most threads that may be asked for.
pub const MOST_THREADS: u64 = 1024;

/// A time limit of so many seconds, if that is above 0.
pub fn seconds(seconds: f64) -> Option<Duration> {
    (seconds > 0.0).then(|| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// A size above 0, such as `500M`. K, M, G and T are powers of 1024, with or without `B` or `iB`.
pub fn bytes(text: &str) -> Option<u64> {
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = text[number.len()..].to_ascii_lowercase();
    let prefix = unit.strip_suffix("ib").or(unit.strip_suffix('b')).unwrap_or(&unit);
    let power = ["", "k", "m", "g", "t"].iter().position(|&known| known == prefix)?;
    let size = number.trim().parse::<f64>().ok()? * (1u64 << (10 * power)) as f64;
    Some(size as u64).filter(|&bytes| bytes > 0)
}

/// The refusal of a value for `keyword`, or of the keyword itself if there is none such.
pub fn refusal(keyword: &str) -> BadInput {
    let hint = match keyword {
        "time_limit" => "give a number of seconds above 0, such as 60 or 0.5".into(),
        "memory_limit" => "give a count of bytes above 0, or text such as \"500M\"".into(),
        "threads" => format!("give an integer from 1 to {MOST_THREADS}"),
        "step_limit" => "give an integer from 1 to 2**64 - 1".into(),
        "seed" => "give an integer from 0 to 2**64 - 1".into(),
        "progress" => "give a function of the task and the fraction done".into(),
        _ => {
            let hint = "the limits are time_limit, memory_limit, threads, step_limit and progress";
            return BadInput::new(format!("there is no keyword `{}`", shortened(keyword, 60)))
                .with_hint(hint);
        }
    };
    BadInput::new(format!("`{keyword}` cannot take this value")).with_hint(hint)
}

/// The note that a memory limit was more than the process can have.
pub fn lowered(ceiling: u64) -> String {
    format!("memory_limit is lowered to {} MiB, the most that this process can have", ceiling >> 20)
}

/// Passes if one more move may follow so many, before a question is asked.
pub fn check_moves(count: usize) -> Result<(), BadInput> {
    const MOST: usize = 5000;
    match count < MOST {
        true => Ok(()),
        false => Err(BadInput::new(format!("there are more than {MOST} moves"))
            .with_hint("give the position that they leave")),
    }
}
