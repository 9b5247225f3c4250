//! The server, over loopback.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddrV4, TcpStream};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use protocol::first_served::{Action, Meal};
use protocol::*;
use rand::RngExt;
use rig::{Chance, Disk, seat, setup};
use serde_json::{Value, json};
use table::Table;
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use super::limits::{CONNECTIONS_EACH, MESSAGE_BYTES, MESSAGES};
use super::{Hub, Surroundings};

/// An app at which seat 0 has dealt to three under Spot it yourself, and which is open to phones.
struct Rig {
    hub: Arc<Hub>,
    disk: Disk,
    folder: TempDir,
}

impl Rig {
    fn on(disk: Disk, folder: TempDir, change: impl FnOnce(&mut Surroundings)) -> Rig {
        let mut surroundings = Surroundings {
            bookings: folder.path().join("phones.json"),
            listen_on: SocketAddrV4::new(Ipv4Addr::LOCALHOST, 0),
            addresses: || vec![Ipv4Addr::LOCALHOST],
            may_use_network: Box::new(|| true),
            nudge: Box::new(|| ()),
        };
        change(&mut surroundings);
        let hub = super::open(Table::open(Box::new(disk.clone()), [1; 32]), surroundings);
        Rig { hub, disk, folder }
    }

    fn open(change: impl FnOnce(&mut Surroundings)) -> Rig {
        let rig = Rig::on(Disk::default(), tempfile::tempdir().unwrap(), change);
        let options = Options { spot_it_yourself: true, ..Options::default() };
        let scene =
            rig.send(Request::Start(Setup { options, ..setup(GameKind::FirstServed, 3, 0) }));
        let r#move = Move::FirstServed(Action::Deal(Meal::all()));
        rig.send(Request::Move { step: scene.play.unwrap().step, r#move });
        rig.send(HostingRequest::Open);
        rig
    }

    fn send(&self, request: impl Into<Request>) -> Scene {
        self.hub.answer(request.into()).unwrap()
    }

    fn hosting(&self) -> Hosting {
        self.send(Request::Look).hosting.unwrap()
    }

    fn position(&self) -> Value {
        let files = &self.disk.lock().files;
        let (_, save) = files.iter().find(|(name, _)| name.starts_with("game-")).unwrap();
        serde_json::from_slice::<Value>(save).unwrap()["position"]["first-served"].take()
    }
}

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

    /// Returns the token too.
    fn seated(rig: &Rig, index: usize) -> (Socket, Value) {
        let Hosting { address, code, .. } = rig.hosting();
        let mut socket = Socket::open(&address).unwrap();
        socket.ask(json!({"hello": {"code": code, "token": null}}).to_string());
        socket.ask(json!({"ask": index}).to_string());
        rig.send(HostingRequest::Admit(rig.hosting().knocks[0].0));
        let token = socket.next().unwrap()["token"].take();
        assert!(socket.next().unwrap()["play"].is_object());
        (socket, token)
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
    let rig = Rig::open(|_| {});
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
    let rig = Rig::open(|_| {});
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
    let (rig, mut rng) = (Rig::open(|_| {}), Chance::seeded(5));
    let (mut socket, files) = (Socket::seated(&rig, 1).0, rig.disk.lock().files.clone());
    let requests = [
        json!("leave"),
        json!({"phones": {"reclaim": 0}}),
        json!(Request::Settings(Settings::default())),
        json!({"reseat": {"step": 1, "players": []}}),
        json!({"move": {"step": 1, "move": "wake", "seat": 0}}),
        json!({"ask": 8}),
    ];
    let noise = (0..18).map(|length| Vec::from_iter((0..length * 28).map(|_| rng.random::<u8>())));
    let requests = requests.iter().map(Value::to_string).chain(["[".repeat(MESSAGE_BYTES)]);
    for message in requests.map(Message::text).chain(noise.map(Message::binary)) {
        assert!(socket.ask(message).unwrap()["refused"]["malformed"].is_string());
    }
    assert_eq!(socket.ask(" ".repeat(MESSAGE_BYTES + 1)), None);
    assert!(rig.disk.lock().files == files && rig.send(Request::Look).play.is_some());
}

#[test]
fn a_flood_is_cut_off_and_the_others_play_on() {
    let rig = Rig::open(|_| {});
    let (mut flooder, mut ben) = (Socket::seated(&rig, 0).0, Socket::seated(&rig, 1).0);
    (0..10 * MESSAGES.count).for_each(|_| drop(flooder.0.send(Message::text(r#""ping""#))));
    assert!(std::iter::from_fn(|| flooder.next()).count() <= 2 * MESSAGES.count as usize);
    let step = ben.next().unwrap()["play"]["step"].clone();
    let drawn = ben.ask(json!({"move": {"step": step, "move": "wake"}}).to_string()).unwrap();
    let hand = &drawn["play"]["board"]["first-served"]["view"]["hand"]["cards"];
    assert_eq!(*hand, rig.position()["hands"][1]);
    assert_eq!((hand.as_array().unwrap().len(), &drawn["play"]["away"]), (6, &json!([0])));
}

#[test]
fn connections_past_the_limit_are_refused_and_silent_ones_are_ended() {
    let rig = Rig::open(|_| {});
    let address = rig.hosting().address;
    let (mut silent, mut idle) = (Socket::seated(&rig, 0).0, connect(&address));
    let strangers = Vec::from_iter((2..CONNECTIONS_EACH).map(|_| Socket::open(&address).unwrap()));
    assert_eq!(head(&address, "GET /", &address), "");

    idle.read_to_end(&mut Vec::new()).unwrap();
    assert_eq!(silent.next(), None);
    assert!(strangers.into_iter().all(|mut stranger| stranger.next().is_none()));
    assert_eq!(rig.send(Request::Look).play.unwrap().away, Seats::of(seat(0)));
    assert!(head(&address, "GET /", &address).contains(" 200 "));
}

#[test]
fn a_port_that_is_in_use_gives_way_to_another() {
    let other = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = other.local_addr().unwrap();
    let rig = Rig::open(|it| it.listen_on.set_port(taken.port()));
    let address = rig.hosting().address;
    assert!(address != taken.to_string() && Socket::open(&address).is_some());
}

#[test]
fn the_port_closes_with_the_table_and_opens_with_its_seats_after_a_restart() {
    let rig = Rig::open(|_| {});
    let ((mut ben, token), address) = (Socket::seated(&rig, 1), rig.hosting().address);
    rig.send(HostingRequest::Open);
    assert!(TcpStream::connect(&address).is_ok() && ben.ask(r#""ping""#) == Some(json!("pong")));
    let id = rig.send(Request::Leave).lobby.unwrap().saves[0].id;
    assert!(TcpStream::connect(&address).is_err());

    let rig = Rig::on(rig.disk, rig.folder, |_| {});
    assert_eq!(rig.send(Request::Resume(id)).hosting.unwrap().address, address);
    let hello = json!({"hello": {"code": "", "token": token}}).to_string();
    assert_eq!(Socket::open(&address).unwrap().ask(hello).unwrap()["play"]["own-seat"], 1);
    rig.send(HostingRequest::Close);
    assert!(TcpStream::connect(&address).is_err());
}

#[test]
fn the_screen_is_told_of_no_network_of_a_refusal_and_of_seats_that_are_not_stored() {
    let obstacle = |change: fn(&mut Surroundings)| Rig::open(change).hosting().obstacle;
    assert_eq!(obstacle(|it| it.addresses = Vec::new), Some(Obstacle::NoNetwork));
    assert_eq!(obstacle(|it| it.may_use_network = Box::new(|| false)), Some(Obstacle::Forbidden));
    let in_no_folder = Rig::open(|it| it.bookings.push("phones.json"));
    Socket::seated(&in_no_folder, 0);
    assert!(in_no_folder.hosting().is_unsaved);
}

#[test]
fn a_call_that_is_held_is_made_with_nobody_asking() {
    let (nudged, nudges) = mpsc::channel();
    let rig = Rig::open(|it| it.nudge = Box::new(move || nudged.send(()).unwrap_or(())));
    let (mut cleo, _) = Socket::seated(&rig, 2);
    let step = rig.hub.with(|venue| venue.table().play_for(seat(2), None)).unwrap().step;
    let r#move = Move::FirstServed(Action::Call(Meal::Taco));
    let mut frame = cleo.ask(json!(FromPhone::Move { step, r#move }).to_string());
    while !frame.unwrap()["play"].to_string().contains(r#""called-wrong":{"#) {
        frame = cleo.next();
    }
    assert_eq!(rig.position()["called-wrong"], json!([2]));
    // For getting through, the knock, the call, and its being made.
    (0..4).for_each(|_| nudges.recv_timeout(Duration::from_secs(30)).unwrap());
}
