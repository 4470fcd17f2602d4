//! Accepts connections, and lets none that is idle or slow keep others out.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;

/// How long a connection may take to send a request's header, or stay idle between requests.
const HEADER_TIME: Duration = Duration::from_secs(5);
/// A browser opens about six.
const MOST_CONNECTIONS: usize = 128;

pub async fn serve(listener: TcpListener, routes: Router) -> Infallible {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME);
    let mut open = VecDeque::<JoinHandle<_>>::new();
    loop {
        let accepted = listener.accept().await;
        open.retain(|connection| !connection.is_finished());
        // Accepting fails when the process has no descriptor left.
        if (accepted.is_err() || open.len() >= MOST_CONNECTIONS)
            && let Some(oldest) = open.pop_front()
        {
            oldest.abort();
        }
        match accepted {
            Ok((stream, _)) => {
                let service = TowerToHyperService::new(routes.clone());
                open.push_back(tokio::spawn(http.serve_connection(TokioIo::new(stream), service)));
            }
            Err(_) => tokio::time::sleep(Duration::from_millis(10)).await,
        }
    }
}
