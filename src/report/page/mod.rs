//! The page's requests and their answers, whatever carries them.
//!
//! Nothing is kept between requests. The page holds the saved game and sends it along with each
//! action, so every rule is applied by the library and none by the script.

mod answer;
mod best_play;
mod explore;
mod legend;
mod play;
mod pointing;
mod reading;
mod state;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{BadInput, FrontEnd, shortened};
use crate::budget::Budget;
use crate::game::Game;
pub use explore::{Exploration, ExploreRequest, explore};
pub use play::{PlayRequest, play};
pub use state::GameState;

const LONGEST_MESSAGE: usize = 400;

const OK: u16 = 200;
const MALFORMED: u16 = 400;
const NOT_FOUND: u16 = 404;
const TOO_LARGE: u16 = 413;
/// The request is well formed, but what it asks makes no sense.
const SENSELESS: u16 = 422;

/// What the page can ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// Takes a game and an action, and gives the game after it.
    Play,
    /// A question to the solver, answered, drawn and explained.
    Explore,
}

impl Route {
    /// The route at this path, if there is one.
    pub fn at(path: &str) -> Option<Route> {
        [Route::Play, Route::Explore].into_iter().find(|route| route.path() == path)
    }

    /// Where the page asks it.
    pub const fn path(self) -> &'static str {
        match self {
            Route::Play => "/api/play",
            Route::Explore => "/api/explore",
        }
    }

    /// The size of its largest request.
    pub const fn request_bytes(self) -> usize {
        match self {
            Route::Play => Game::MAX_SAVE_BYTES,
            Route::Explore => 64 << 10,
        }
    }

    /// The refusal of a larger request, for a host that stops reading at the limit.
    pub fn too_large(self) -> Response {
        let limit = self.request_bytes() >> 10;
        Response::refusal(TOO_LARGE, format!("it is larger than the limit of {limit} KiB"))
    }

    /// The step limit with which every host gives the same answers.
    pub const fn steps(self) -> u64 {
        match self {
            Route::Play => Game::PROMPT_STEPS,
            Route::Explore => 4_000_000_000,
        }
    }
}

/// An answer or a refusal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Response {
    /// As in HTTP.
    pub status: u16,
    /// One object.
    pub json: String,
}

/// Answers the JSON request `body` to the route at `path`.
///
/// `random` is any number that the host draws. It seeds a new game that names no seed.
///
/// ```
/// use ordinal_chomp::{Budget, report::page};
///
/// let response = page::respond("/api/explore", br#"{"solve":"2xw"}"#, &Budget::default(), 0);
/// assert!(response.status == 200 && response.json.contains("B wins 2×ω"));
/// ```
pub fn respond(path: &str, body: &[u8], budget: &Budget, random: u64) -> Response {
    match Route::at(path) {
        None => Response::refusal(NOT_FOUND, "the page has no such request"),
        Some(route) if body.len() > route.request_bytes() => route.too_large(),
        Some(Route::Play) => answer(body, |request| play(request, budget, random)),
        Some(Route::Explore) => answer(body, |request| explore(request, budget)),
    }
}

fn answer<Request: DeserializeOwned, Reply: Serialize>(
    body: &[u8],
    work: impl FnOnce(Request) -> Result<Reply, BadInput>,
) -> Response {
    match serde_json::from_slice(body).map(work) {
        Ok(Ok(reply)) => Response::new(OK, &reply),
        Ok(Err(bad)) => bad.into(),
        Err(cause) => Response::refusal(MALFORMED, format!("the request is malformed: {cause}")),
    }
}

#[derive(Serialize)]
struct Refusal<'a> {
    message: String,
    hint: Option<&'a str>,
    /// The input before the fault, the fault itself, and the input after it.
    excerpt: Option<[String; 3]>,
}

impl Response {
    fn new(status: u16, reply: &impl Serialize) -> Response {
        let json = serde_json::to_string(reply).expect("strings and lists make valid JSON");
        Response { status, json }
    }

    /// A refusal in the form that the page shows, for a host that has reasons of its own.
    pub fn refusal(status: u16, message: impl Display) -> Response {
        Response { status, ..BadInput::new(message).into() }
    }
}

impl From<BadInput> for Response {
    fn from(bad: BadInput) -> Response {
        let (message, excerpt) = (shortened(&bad.message, LONGEST_MESSAGE), bad.excerpt());
        Response::new(SENSELESS, &Refusal { message, hint: bad.hint(FrontEnd::Page), excerpt })
    }
}
