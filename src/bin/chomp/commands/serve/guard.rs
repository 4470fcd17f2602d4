//! Keeps other sites away from the server, and the page away from other sites.

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::reply::Reply;

/// Trusted types make the browser refuse any attempt by the script to turn text into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-cache"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

pub async fn own_page_only(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = if is_ours(request.headers(), port) {
        next.run(request).await
    } else {
        let message = format!("this server answers only its own page, http://127.0.0.1:{port}/");
        Reply::refusal(StatusCode::FORBIDDEN, message).into_response()
    };
    let headers = HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value)));
    response.headers_mut().extend(headers);
    response
}

/// A site that points its own name at this computer shows in Host, and any other site in Origin.
fn is_ours(headers: &HeaderMap, port: u16) -> bool {
    let is_here = |authority: &str| {
        let (name, given) = authority.split_once(':').unwrap_or((authority, "80"));
        (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")) && given == port.to_string()
    };
    let values = |name| headers.get_all(name).iter().map(|value| value.to_str().unwrap_or(""));
    headers.contains_key(header::HOST)
        && values(header::HOST).all(is_here)
        && values(header::ORIGIN).all(|origin| origin.strip_prefix("http://").is_some_and(is_here))
}
