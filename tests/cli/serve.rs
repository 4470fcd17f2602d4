//! The server, spoken to directly. The page itself is tested in a browser, under tests/browser.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::run::{CHOMP, chomp};

struct Server {
    process: Child,
    port: u16,
}

struct Response {
    status: u16,
    head: String,
    body: String,
}

impl Server {
    fn start() -> Server {
        let mut command = Command::new(CHOMP);
        command.args(["serve", "--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Server { process: command.spawn().unwrap(), port: 0 };
        let line = BufReader::new(server.process.stdout.take().unwrap()).lines().next().unwrap();
        let port = line.as_ref().unwrap().strip_prefix("http://127.0.0.1:").unwrap();
        server.port = port.trim_end_matches('/').parse().unwrap();
        server
    }

    fn send(&self, target: &str, headers: &str, body: &str) -> Response {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        let ending = format!("Connection: close\r\nContent-Length: {}\r\n\r\n", body.len());
        let request = format!("{target} HTTP/1.1\r\n{headers}\r\n{ending}{body}");
        stream.write_all(request.as_bytes()).unwrap();
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Response { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    fn host(&self) -> String {
        format!("Host: 127.0.0.1:{}", self.port)
    }

    #[track_caller]
    fn ask(&self, route: &str, request: Value, status: u16) -> Value {
        let response = self.send(&format!("POST /api/{route}"), &self.host(), &request.to_string());
        assert_eq!(response.status, status, "{}", response.body);
        serde_json::from_str(&response.body).unwrap()
    }

    #[track_caller]
    fn play(&self, position: &str, action: Value, status: u16) -> Value {
        let new = json!({ "position": position, "level": "hard", "computer_first": false });
        self.ask("play", json!({ "game": { "new": new }, "action": action }), status)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
fn every_file_of_the_page_is_served_under_a_strict_policy() {
    let server = Server::start();
    for file in fs::read_dir("web/page").unwrap() {
        let file = file.unwrap();
        let path = file.file_name().to_str().unwrap().replace("index.html", "");
        let response = server.send(&format!("GET /{path}"), &server.host(), "");
        assert_eq!(response.body, fs::read_to_string(file.path()).unwrap(), "{path}");
        assert!(response.head.contains("content-security-policy: default-src 'none';"));
    }
    assert_eq!(server.send("GET /Cargo.toml", &server.host(), "").status, 404);
}

#[test]
fn foreign_hosts_and_origins_are_refused() {
    let server = Server::start();
    let (host, port) = (server.host(), server.port);
    for (headers, status) in [
        (format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}"), 200),
        (format!("{host}\r\nOrigin: http://127.0.0.1:{port}"), 200),
        (format!("Host: chomp.invalid:{port}"), 403),
        (format!("Host: localhost.invalid:{port}"), 403),
        ("Host: localhost".into(), 403),
        ("Accept: */*".into(), 403),
        (format!("{host}\r\nOrigin: http://chomp.invalid:{port}"), 403),
        (format!("{host}\r\nOrigin: http://127.0.0.1:{}", port ^ 1), 403),
        (format!("{host}\r\nOrigin: null"), 403),
    ] {
        assert_eq!(server.send("GET /", &headers, "").status, status, "{headers}");
        let asked = server.send("POST /api/explore", &headers, r#"{"solve":"2x2"}"#);
        assert_eq!(asked.status, status, "{headers}");
    }
}

#[test]
fn a_port_in_use_is_named() {
    let server = Server::start();
    let port = server.port.to_string();
    chomp(&["serve", "--port", &port]).exits(1).tells("is in use").tells("--port 0");
}

#[test]
fn large_or_malformed_requests_are_refused() {
    let server = Server::start();
    let status = |body: &str| server.send("POST /api/explore", &server.host(), body).status;
    assert_eq!(status(&" ".repeat((64 << 10) + 1)), 413);
    assert_eq!(status("{"), 400);
    for text in ["1,".repeat(6000), "10^20000".into(), "(".repeat(9000), "9^9^9^9".into()] {
        server.ask("explore", json!({ "solve": text }), 422);
    }
}

#[test]
fn a_fault_in_the_text_is_pointed_at() {
    let problem = Server::start().ask("explore", json!({ "companion": "ω, ?, 2" }), 422);
    assert_eq!(problem["excerpt"], json!(["ω, ", "?", ", 2"]));
}

#[test]
fn work_past_the_budget_is_unknown() {
    let finding = Server::start().ask("explore", json!({ "companion": "w,10^30" }), 200);
    assert_eq!((&finding["certainty"], &finding["reason"]), (&json!("unknown"), &json!("budget")));
}

#[test]
fn a_game_goes_on_from_its_save() {
    let server = Server::start();
    let bitten = server.play("2xw", json!({ "bite": ["1", "1000"] }), 200);
    let request = json!({ "game": { "saved": bitten["save"] }, "action": "reply" });
    assert_eq!(server.ask("play", request, 200)["position"], "1001,1000");
    for square in [json!(["0", "0"]), json!(["0", "w"]), json!(["1"]), json!(["0", "1", "1"])] {
        server.play("2xw", json!({ "bite": square }), 422);
    }
}

#[test]
fn a_bite_in_a_stretch_gets_a_cell_of_its_own() {
    let server = Server::start();
    for (position, at) in [
        ("3xw^w", json!(["2", "w^5*3+7"])),
        ("wxw", json!(["500", "70"])),
        ("2x2xw^3", json!(["1", "0", "w+9"])),
    ] {
        let picture = &server.play(position, json!({ "bite": at }), 200)["picture"];
        let cells = picture["cells"].as_array().unwrap();
        let bitten = cells.iter().find(|cell| cell["bitten_by"] == "A").unwrap();
        let place = bitten["place"].as_array().unwrap().iter().enumerate();
        let lines =
            place.map(|(axis, line)| &picture["axes"][axis][line.as_u64().unwrap() as usize]);
        assert_eq!(Value::from_iter(lines.map(|line| line["start"].clone())), at);
    }
}

#[test]
fn stretches_name_their_members() {
    let server = Server::start();
    for (position, members, depth) in [
        ("2xw", "5, 6, … all below ω", 1),
        ("2xw^2", "ω+2, ω+3, …, ω·2, …, ω·3, … all below ω²", 2),
        ("2xw^w", "ω+2, ω+3, …, ω², …, ω³, … all below ω^ω", 3),
        ("2x1000", "5 to 998", 0),
    ] {
        let view = server.play(position, json!("show"), 200);
        let columns = view["picture"]["axes"][1].as_array().unwrap();
        let last = columns.iter().map(|line| &line["stretch"]).rfind(|s| !s.is_null()).unwrap();
        assert_eq!(*last, json!({ "members": members, "depth": depth }));
    }
}

#[test]
fn idle_connections_are_closed_and_keep_nobody_out() {
    let server = Server::start();
    let half_sent = |_| {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, server.port)).unwrap();
        stream.write_all(b"GET / HTTP/1.1\r\nHo").unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    };
    let mut idle: Vec<_> = (0..140).map(half_sent).collect();
    assert_eq!(server.send("GET /", &server.host(), "").status, 200);
    idle.last_mut().unwrap().read_to_end(&mut Vec::new()).unwrap();
}
