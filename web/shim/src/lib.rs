//! The page's requests, answered in a browser's worker. Every word of an answer is `report`'s.

use std::time::Duration;

use ordinal_chomp::Budget;
use ordinal_chomp::report::page::{self, Route};
use wasm_bindgen::prelude::wasm_bindgen;

// These are in web/site/host.js.
#[wasm_bindgen(raw_module = "chomp-host")]
extern "C" {
    fn milliseconds() -> f64;
    fn report(task: &str, fraction: Option<f64>);
}

/// A [`page::Response`], in a form that a script can read.
#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    /// As in HTTP.
    pub status: u16,
    /// One object.
    pub json: String,
}

/// [`page::respond`], with the route's usual steps and the device's limits on time and memory.
#[wasm_bindgen]
pub fn respond(path: &str, body: &str, seconds: u32, mebibytes: u32, random: u32) -> Reply {
    let budget = Budget::default()
        .with_step_limit(Route::at(path).map_or(0, Route::steps))
        .with_time_limit(Duration::from_secs(seconds.into()))
        .with_memory_limit(u64::from(mebibytes) << 20)
        .with_clock(|| Duration::from_millis(milliseconds() as u64))
        .with_progress(|progress| report(progress.task, progress.fraction));
    let response = page::respond(path, body.as_bytes(), &budget, random.into());
    Reply { status: response.status, json: response.json }
}
