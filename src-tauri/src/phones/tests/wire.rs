//! The server, over loopback.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use rand::RngExt;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use super::super::limits::{CONNECTIONS_EACH, MESSAGE_BYTES, MESSAGES};
use super::*;

fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

/// The head of the answer, or nothing if the connection is refused.
fn head(address: &str, line: &str, host: &str) -> String {
    let (mut stream, mut answer) = (connect(address), Vec::new());
    let _ = write!(stream, "{line} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n");
    let _ = stream.read_to_end(&mut answer);
    String::from_utf8_lossy(&answer).split("\r\n\r\n").next().unwrap().to_owned()
}

struct Socket(WebSocket<TcpStream>);

impl Socket {
    fn from(address: &str, host: &str, origin: Option<&str>) -> Option<Socket> {
        let mut request = format!("ws://{host}/socket").into_client_request().unwrap();
        request.headers_mut().extend(origin.map(|it| {
            ("origin".parse().unwrap(), it.parse().unwrap()) as (axum::http::HeaderName, _)
        }));
        tungstenite::client(request, connect(address)).ok().map(|(socket, _)| Socket(socket))
    }

    fn open(address: &str) -> Option<Socket> {
        Socket::from(address, address, Some(&format!("http://{address}")))
    }

    fn seated(rig: &mut Rig, index: usize) -> Socket {
        let token = rig.join(index).token();
        let mut socket = Socket::open(&rig.hosting().address).unwrap();
        let hello = json!({"hello": {"code": "", "token": token}}).to_string();
        assert!(socket.ask(hello).unwrap()["play"].is_object());
        socket
    }

    fn next(&mut self) -> Option<Value> {
        match self.0.read() {
            Err(tungstenite::Error::Io(error))
                if error.kind() == std::io::ErrorKind::WouldBlock =>
            {
                panic!("the connection is still open")
            }
            message => serde_json::from_slice(&message.ok()?.into_data()).ok(),
        }
    }

    fn ask(&mut self, message: impl Into<Message>) -> Option<Value> {
        self.0.send(message.into()).ok()?;
        self.next()
    }
}

#[test]
fn only_the_embedded_files_are_served_and_under_a_policy() {
    let mut rig = Rig::open(2, 0);
    let address = rig.hosting().address;
    for path in ["/", "/BCDF", "/bcdf/?x=1", "/ui_bg.wasm", "/phone.css"] {
        let head = head(&address, &format!("GET {path}"), &address);
        assert!(head.contains(" 200 ") && head.contains("policy: default-src 'none'"), "{head}");
    }
    for path in ["/../phones.json", "/saves/players.json", "/%2e%2e/x", "/host.js", "/index.html"] {
        assert!(head(&address, &format!("GET {path}"), &address).contains(" 404 "), "{path}");
    }
    assert!(head(&address, "POST /", &address).contains(" 405 "));
    assert!(!head(&address, &format!("GET /{}", "A".repeat(20_000)), &address).contains(" 200 "));
}

#[test]
fn no_website_can_join_by_its_origin_or_by_its_own_name() {
    let mut rig = Rig::open(2, 0);
    let address = rig.hosting().address;
    for (host, origin, is_let_in) in [
        ("diner:7325", Some("http://diner:7325"), true),
        ("iPad.local", Some("http://iPad.local"), true),
        ("diner:7325", Some("http://diner:8080"), false),
        (&address, Some("https://cards.example"), false),
        (&address, Some("null"), false),
        (&address, None, false),
        ("cards.example:7325", Some("http://cards.example:7325"), false),
        ("127.0.0.1.cards.example", Some("http://127.0.0.1.cards.example"), false),
    ] {
        assert_eq!(Socket::from(&address, host, origin).is_some(), is_let_in, "{host}, {origin:?}");
    }
    assert!(head(&address, "GET /", "cards.example").contains(" 403 "));
}

#[test]
fn the_shared_screens_requests_and_noise_are_refused_as_malformed() {
    let (mut rig, mut rng) = (Rig::open(2, 0), Chance::seeded(5));
    let (mut socket, files) = (Socket::seated(&mut rig, 1), rig.disk.lock().files.clone());
    let requests = [
        json!("leave"),
        json!({"phones": {"take-back": 0}}),
        json!({"play": {"settings": {}}}),
        json!({"play": {"move": {"step": 1, "move": {"lift": 0}}}}),
        json!({"play": {"act": [1, "draw", 0]}}),
        json!({"ask": 8}),
    ];
    let noise = (0..18).map(|length| Vec::from_iter((0..length * 28).map(|_| rng.random::<u8>())));
    let requests = requests.iter().map(Value::to_string).chain(["[".repeat(MESSAGE_BYTES)]);
    for message in requests.map(Message::text).chain(noise.map(Message::binary)) {
        assert!(socket.ask(message).unwrap()["refused"]["malformed"].is_string());
    }
    assert_eq!(socket.ask(" ".repeat(MESSAGE_BYTES + 1)), None);
    assert!(rig.disk.lock().files == files && rig.scene.play.is_some());
}

#[test]
fn a_flood_is_cut_off_and_the_others_play_on() {
    let mut rig = Rig::open(2, 0);
    let (mut flooder, mut ben) = (Socket::seated(&mut rig, 0), Socket::seated(&mut rig, 1));
    (0..10 * MESSAGES.count).for_each(|_| drop(flooder.0.send(Message::text(r#""ping""#))));
    assert!(std::iter::from_fn(|| flooder.next()).count() <= 2 * MESSAGES.count as usize);
    let step = ben.next().unwrap()["play"]["step"].clone();
    let drawn = ben.ask(json!({"play": {"act": [step, "draw"]}}).to_string()).unwrap();
    assert_eq!(drawn["play"]["board"]["first-served"]["view"]["hand"]["cards"], json!(rig.hand(1)));
    assert_eq!((rig.hand(1).len(), &drawn["play"]["away"]), (6, &json!([0])));
}

#[test]
fn connections_past_the_limit_are_refused_and_silent_ones_are_ended() {
    let mut rig = Rig::open(2, 0);
    let address = rig.hosting().address;
    let (mut silent, mut idle) = (Socket::seated(&mut rig, 0), connect(&address));
    let strangers = Vec::from_iter((2..CONNECTIONS_EACH).map(|_| Socket::open(&address).unwrap()));
    assert_eq!(head(&address, "GET /", &address), "");

    idle.read_to_end(&mut Vec::new()).unwrap();
    assert_eq!(silent.next(), None);
    assert!(strangers.into_iter().all(|mut stranger| stranger.next().is_none()));
    assert_eq!(rig.look().away, Seats::of(seat(0)));
    assert!(head(&address, "GET /", &address).contains(" 200 "));
}

#[test]
fn a_port_that_is_in_use_gives_way_to_another() {
    let other = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = other.local_addr().unwrap();
    let on_it = |it: &mut Surroundings| it.listen_on.set_port(taken.port());
    let mut rig = Rig::start(setup(GameKind::FirstServed, 2, 0), 1, on_it);
    rig.send(HostingRequest::Open);
    let address = rig.hosting().address;
    assert!(address != taken.to_string() && Socket::open(&address).is_some());
}
