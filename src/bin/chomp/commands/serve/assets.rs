//! The page's files, embedded in the binary.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/web/page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "api.js",
    "asking.js",
    "best-play.js",
    "board.css",
    "board.js",
    "cell.js",
    "commentary.js",
    "dialogs.js",
    "dom.js",
    "explanation.js",
    "explore.css",
    "explore.js",
    "fields.js",
    "files.js",
    "finding.js",
    "history.js",
    "icon.svg",
    "index.html",
    "learn.js",
    "link.js",
    "main.js",
    "messages.js",
    "names.js",
    "page.css",
    "picking.js",
    "play.js",
    "remarks.js",
    "scrolling.js",
    "stage.js",
    "store.js",
    "stretch.js",
    "table.css",
    "table.js",
    "transport.js",
    "typeset.js",
];

pub fn routes() -> Router {
    FILES.iter().fold(Router::new(), |router, &(name, text)| {
        let path = format!("/{}", name.strip_suffix("index.html").unwrap_or(name));
        router.route(&path, get(([(CONTENT_TYPE, media_type(name))], text)))
    })
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    }
}
