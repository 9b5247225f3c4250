//! The server, over loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddrV4, TcpStream};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use protocol::first_served::Action;
use protocol::*;
use rig::{Disk, seat, setup};
use room::limits::FRAME_BYTES;
use seal::{Call, Seal};
use serde_json::{Value, json};
use table::Table;
use tempfile::TempDir;

use super::door::CONNECTIONS_EACH;
use super::network::Adapter;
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
            phone_book: folder.path().join("phones.json"),
            listen_on: SocketAddrV4::new(Ipv4Addr::LOCALHOST, 0),
            adapters: || {
                let (address, netmask) = ([192, 168, 1, 2].into(), [255, 255, 255, 0].into());
                vec![Adapter { name: "wlan0".into(), address, netmask, is_point_to_point: false }]
            },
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
        let r#move = Move::FirstServed(Action::Deal(rig::diner::all_meals()));
        rig.send(Request::Move { step: scene.play.unwrap().step, r#move });
        rig.send(HostingRequest::Open);
        rig
    }

    fn send(&self, request: impl Into<Request>) -> Scene {
        self.hub.answer(request.into()).unwrap()
    }

    fn hosting(&self) -> Hosting {
        self.send(Request::Look).hosting
    }

    /// On loopback, and not the one that is shown.
    fn address(&self) -> String {
        self.hosting()
            .sign
            .unwrap()
            .address
            .replace("http://192.168.1.2", "127.0.0.1")
            .replace('/', "")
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

fn request(address: &str, line: &str, headers: &str, body: &str) -> TcpStream {
    let (mut stream, length) = (connect(address), body.len());
    let _ = write!(
        stream,
        "{line} HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}"
    );
    stream
}

/// The head of the answer, or nothing if the connection is refused.
fn head(stream: TcpStream) -> String {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    lines.take_while(|line| !line.is_empty()).collect()
}

fn get(address: &str, path: &str) -> String {
    head(request(address, &format!("GET {path}"), "Host: diner", ""))
}

struct Line {
    address: String,
    events: BufReader<TcpStream>,
    name: String,
    seal: Option<Seal>,
}

impl Line {
    fn open(address: &str) -> Line {
        let events = BufReader::new(request(address, "GET /line", "Host: diner", ""));
        let mut line = Line { address: address.into(), events, name: String::new(), seal: None };
        line.name = line.event().unwrap();
        line
    }

    fn greeting(rig: &Rig, token: &str) -> Line {
        let (mut line, (call, frame)) = (Line::open(&rig.address()), Call::place().unwrap());
        line.post(&frame);
        line.seal = Some(call.finish(&line.event().unwrap()).unwrap().0);
        line.say(json!({"hello": {"code": rig.hosting().sign.unwrap().code, "token": token}}));
        line
    }

    fn seated(rig: &Rig, index: usize) -> Line {
        let mut line = Line::greeting(rig, &format!("{index:22}"));
        let id = line.next().unwrap()["view"]["players"][index]["id"].take();
        line.say(json!({"ask": id}));
        line.next();
        rig.send(HostingRequest::Admit(rig.hosting().knocks().map(|it| it.0).collect()));
        assert_eq!(line.next().unwrap()["view"]["hands"][0]["own-seat"], index);
        line
    }

    /// `None` once the line has ended.
    fn event(&mut self) -> Option<String> {
        let mut lines =
            self.events.by_ref().lines().map(|line| line.expect("the line is still open"));
        lines.find_map(|line| Some(line.strip_prefix("data: ")?.to_owned()))
    }

    fn next(&mut self) -> Option<Value> {
        let frame = self.event()?;
        serde_json::from_str(&self.seal.as_mut()?.open(&frame)?).ok()
    }

    fn post(&self, frame: &str) -> String {
        head(request(&self.address, &format!("POST /line/{}", self.name), "Host: diner", frame))
    }

    fn say(&mut self, message: Value) {
        let frame = self.seal.as_mut().unwrap().close(&message.to_string()).unwrap();
        assert!(self.post(&frame).contains(" 204 "));
    }
}

#[test]
fn only_the_embedded_files_are_served_and_under_a_policy() {
    let rig = Rig::open(|_| {});
    let address = rig.address();
    for path in ["/", "/?x=1", "/ui_bg.wasm", "/phone.css", "/host.js"] {
        let head = get(&address, path);
        assert!(head.contains(" 200 ") && head.contains("policy: default-src 'none'"), "{head}");
    }
    assert!(get(&address, "/bcdf/?x=1").contains("location: /#bcdf"));
    for path in ["/../phones.json", "/saves/players.json", "/%2e%2e/x", "/screen.css"] {
        assert!(get(&address, path).contains(" 404 "), "{path}");
    }
    assert!(head(request(&address, "POST /", "Host: diner", "")).contains(" 405 "));
    assert!(!get(&address, &format!("/{}", "A".repeat(20_000))).contains(" 303 "));
}

#[test]
fn no_website_can_join_by_its_origin_or_by_its_own_name() {
    let rig = Rig::open(|_| {});
    for (headers, is_let_in) in [
        ("Host: diner:7325\r\nOrigin: http://diner:7325", true),
        ("Host: iPad.local", true),
        ("Host: 192.168.1.2:7325", true),
        ("Host: diner:7325\r\nOrigin: http://diner:8080", false),
        ("Host: 192.168.1.2:7325\r\nOrigin: https://cards.example", false),
        ("Host: 192.168.1.2:7325\r\nOrigin: null", false),
        ("Host: cards.example:7325", false),
        ("Host: 127.0.0.1.cards.example\r\nOrigin: http://127.0.0.1.cards.example", false),
    ] {
        let head = head(request(&rig.address(), "GET /line", headers, ""));
        assert!(head.contains(if is_let_in { " 200 " } else { " 403 " }), "{headers}");
    }
}

#[test]
fn a_post_that_is_too_long_or_names_no_line_is_refused_and_rubbish_ends_its_line() {
    let rig = Rig::open(|_| {});
    let mut line = Line::seated(&rig, 1);
    assert!(line.post(&"A".repeat(FRAME_BYTES + 1)).contains(" 413 "));
    assert!(head(request(&line.address, "POST /line/0", "Host: diner", "A")).contains(" 404 "));
    line.say(json!("ping"));
    assert_eq!(line.next(), Some(json!("pong")));
    line.post("rubbish");
    assert_eq!(line.next(), None);
    assert_eq!(rig.hosting().places[1].hold, Hold::Away);
}

#[test]
fn a_phone_that_hangs_up_is_away() {
    let rig = Rig::open(|_| {});
    let (ana, mut ben) = (Line::seated(&rig, 0), Line::seated(&rig, 1));
    drop(ana);
    assert_eq!(ben.next().unwrap()["view"]["hands"][0]["away"], json!([0]));
}

#[test]
fn connections_past_the_limit_are_refused_and_silent_ones_are_ended() {
    let rig = Rig::open(|_| {});
    let (address, mut silent) = (rig.address(), Line::seated(&rig, 0));
    let idle = Vec::from_iter((0..CONNECTIONS_EACH).map(|_| connect(&address)));
    assert_eq!(get(&address, "/"), "");

    idle.into_iter().for_each(|mut idle| assert!(idle.read_to_end(&mut Vec::new()).is_ok()));
    assert_eq!(silent.next(), None);
    assert_eq!(rig.hosting().places[0].hold, Hold::Away);
    assert!(get(&address, "/").contains(" 200 "));
}

#[test]
fn a_port_that_is_in_use_gives_way_to_another() {
    let other = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = other.local_addr().unwrap();
    let rig = Rig::open(|it| it.listen_on.set_port(taken.port()));
    assert!(rig.address() != taken.to_string() && get(&rig.address(), "/").contains(" 200 "));
}

#[test]
fn the_port_closes_with_phones_and_is_the_same_after_a_restart() {
    let rig = Rig::open(|_| {});
    let (mut ben, address) = (Line::seated(&rig, 1), rig.address());
    rig.send(HostingRequest::Open);
    ben.say(json!("ping"));
    assert_eq!(ben.next(), Some(json!("pong")));
    rig.send(HostingRequest::Close);
    assert_eq!([ben.next(), ben.next()], [Some(json!({"farewell": "closed"})), None]);
    assert!(TcpStream::connect(&address).is_err());

    let rig = Rig::on(rig.disk, rig.folder, |_| {});
    let id = rig.send(HostingRequest::Open).lobby.unwrap().saves[0].id;
    rig.send(Request::Resume(id));
    assert_eq!(rig.address(), address);
    let mut ben = Line::greeting(&rig, &format!("{:22}", 1));
    assert_eq!(ben.next().unwrap()["view"]["hands"][0]["own-seat"], 1);
}

#[test]
fn the_screen_is_told_of_no_network_of_a_refusal_and_of_phones_that_are_not_stored() {
    let obstacle = |change: fn(&mut Surroundings)| Rig::open(change).hosting().sign?.obstacle;
    assert_eq!(obstacle(|it| it.adapters = Vec::new), Some(Obstacle::NoNetwork));
    assert_eq!(obstacle(|it| it.may_use_network = Box::new(|| false)), Some(Obstacle::Forbidden));
    assert!(Rig::open(|it| it.phone_book.push("phones.json")).hosting().is_unsaved);
}

#[test]
fn a_call_that_is_held_is_made_with_nobody_asking() {
    let (nudged, nudges) = mpsc::channel();
    let rig = Rig::open(|it| it.nudge = Box::new(move || nudged.send(()).unwrap_or(())));
    let mut cleo = Line::seated(&rig, 2);
    let step = rig.hub.with(|venue| venue.table().play_for(seat(2), None)).unwrap().step;
    let r#move = Move::FirstServed(Action::Call(rig::diner::TACO));
    cleo.say(json!(FromPhone::Move { seat: seat(2), step, r#move }));
    while !cleo.next().unwrap().to_string().contains(r#""called-wrong":{"#) {}
    assert_eq!(rig.position()["called-wrong"], json!([2]));
    // For getting through, the knock, the call, and its being made.
    (0..4).for_each(|_| nudges.recv_timeout(Duration::from_secs(30)).unwrap());
}
