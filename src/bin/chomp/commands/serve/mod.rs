//! `chomp serve`: the page, and the two routes that it asks.
//!
//! The server keeps nothing between requests. The page holds the saved game and sends it along
//! with each action, so every rule is applied by the library and none by the script.

mod assets;
mod connections;
mod guard;
mod lane;
mod progress;
mod reply;

use std::io::{self, ErrorKind};
use std::net::Ipv4Addr;

use axum::routing::post;
use axum::{Router, middleware};
use ordinal_chomp::report::page::Route;
use tokio::net::TcpListener;

use crate::error::{Error, Status};
use crate::memory::Memory;
use crate::output;
use lane::Lane;

/// CHOMP on a telephone's keys. Browsers store by port, so a fixed one keeps the saved game.
const DEFAULT_PORT: u16 = 24667;
/// As much as the other commands have on the main thread.
const STACK_BYTES: usize = 8 << 20;
/// The memory for one request, on a computer with plenty.
const MOST_BYTES: u64 = 512 << 20;

/// How many requests of each route are worked on at once.
const PLAYS: usize = 3;
const EXPLORATIONS: usize = 2;

/// Play and explore in a browser, on this computer only
#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on, or 0 for any that is free
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().thread_stack_size(STACK_BYTES).build()?.block_on(async {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, args.port)).await;
        let listener = listener.map_err(|cause| cannot_listen(args.port, &cause))?;
        let address = listener.local_addr()?;
        output::print(&format!("http://{address}/"))?;
        output::tell("Open this address in a browser. Ctrl-C stops the server.");
        match connections::serve(listener, routes(address.port())).await {}
    })
}

fn routes(port: u16) -> Router {
    // The lanes are apart so that heavy questions cannot hold up a game.
    let at_once = PLAYS + EXPLORATIONS;
    // A stack here is four times the usual size.
    let spare = Memory::measure(4 * at_once).usual_limit();
    let bytes = spare.map_or(MOST_BYTES, |spare| MOST_BYTES.min(spare / at_once as u64));
    let with_lane = |router: Router, (route, at_once): (Route, usize)| {
        let lane = Lane::new(route, at_once, bytes);
        router.route(route.path(), post(move |request| lane.answer(request)))
    };
    [(Route::Play, PLAYS), (Route::Explore, EXPLORATIONS)]
        .into_iter()
        .fold(assets::routes(), with_lane)
        .layer(middleware::from_fn_with_state(port, guard::own_page_only))
}

fn cannot_listen(port: u16, cause: &io::Error) -> Error {
    let error = match cause.kind() {
        ErrorKind::AddrInUse => format!("port {port} is in use, perhaps by another `chomp serve`"),
        _ => format!("cannot listen on port {port}: {cause}"),
    };
    Error::failure(error).with_hint("choose another with --port N, or any free one with --port 0")
}
