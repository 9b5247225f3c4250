//! Requests, with the replies that a released version gave to them.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use engine::Chance;
use protocol::bell::Press;
use protocol::*;
use serde_json::{Value, json};
use table::{Storage, Table};

use crate::player::{random_request, setup};
use crate::program::Folder;

const NOW: u64 = 1_800_000_000_000;

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../tests/released")
}

/// The release gave a record to anyone who started a game, and was slow to settle their head
/// start. Both are corrected, so here the players are two whom it had already stored.
fn table_that_knows_the_players() -> Table {
    let person = |player: &Player| {
        json!({"name": player.name, "colour": player.colour, "symbol": player.symbol, "games": 0,
            "wins": 0, "latest-rings": [], "fair-head-start": 0, "meals": {}})
    };
    let people = Vec::from_iter(setup(GameKind::OrdersUp, 2, 0).players.iter().map(person));
    let mut folder = Folder::default();
    folder.write("players.json", &json!({"version": 1, "people": people, "counted": {}})).unwrap();
    Table::open(Box::new(folder), [1; 32], NOW)
}

fn assert_keeps(reply: &Value, released: &Value, path: &str) {
    match (reply, released) {
        (Value::Object(reply), Value::Object(released)) => {
            for (key, old) in released {
                let new = reply.get(key).unwrap_or_else(|| panic!("{path}/{key} is gone"));
                assert_keeps(new, old, &format!("{path}/{key}"));
            }
        }
        // Before the first game, the release had met nobody.
        (_, Value::Array(released)) if released.is_empty() && path.ends_with("/records") => {}
        (Value::Array(reply), Value::Array(released)) if reply.len() == released.len() => {
            reply.iter().zip(released).for_each(|(new, old)| assert_keeps(new, old, path));
        }
        _ => assert_eq!(reply, released, "{path}"),
    }
}

#[test]
fn replies_keep_every_field_and_value_that_they_had() {
    let mut kinds = BTreeSet::new();
    for file in fs::read_dir(folder()).unwrap() {
        let mut table = table_that_knows_the_players();
        for (number, line) in (1..).zip(fs::read_to_string(file.unwrap().path()).unwrap().lines()) {
            let [request, released]: [Value; 2] = serde_json::from_str(line).unwrap();
            let reply = json!(table.handle_json(&request.to_string(), NOW));
            assert_keeps(&reply, &released, &format!("line {number}: "));
            kinds.extend(reply.get("scene").map(|_| kind(&request)));
        }
    }
    assert!(kinds.len() >= 24, "14 requests and 10 moves, but only {kinds:?}");
}

fn kind(request: &Value) -> String {
    let request = request.pointer("/move/move").unwrap_or(request);
    request.as_str().or_else(|| Some(request.as_object()?.keys().next()?)).unwrap().to_owned()
}

fn fields(value: &Value, path: String, found: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| fields(item, path.clone(), found)),
        Value::Object(object) => {
            object.iter().for_each(|(key, item)| fields(item, format!("{path}/{key}"), found));
        }
        _ => drop(found.insert(format!("{path} {}", value.is_null()))),
    }
}

struct Recorder {
    table: Table,
    lines: String,
    seen: BTreeSet<String>,
    scene: Scene,
}

impl Recorder {
    /// A reply is written whole only if it shows something new.
    fn send(&mut self, request: Request) {
        let (request, known) = (json!(request), self.seen.len());
        let reply = self.table.handle_json(&request.to_string(), NOW);
        self.seen.insert(kind(&request));
        fields(&json!(reply), String::new(), &mut self.seen);
        let is_dull = self.seen.len() == known && matches!(reply, Reply::Scene(_));
        let kept = if is_dull { json!({"scene": {}}) } else { json!(reply) };
        self.lines += &format!("{}\n", json!([request, kept]));
        if let Reply::Scene(scene) = reply {
            self.scene = *scene;
        }
    }

    fn play(&self) -> &Play {
        self.scene.play.as_ref().unwrap()
    }

    fn make(&mut self, r#move: Move) {
        self.send(Request::Move { step: self.play().step, r#move });
    }

    fn play_to_a_win(&mut self, rng: &mut Chance) {
        let mut has_taken_back = false;
        while let Some(request) = random_request(self.play(), rng) {
            if self.play().can_take_back && !std::mem::replace(&mut has_taken_back, true) {
                self.make(Move::TakeBack);
            } else if self.play().can_hint {
                self.make(Move::Hint);
                self.make(self.play().hint.clone().unwrap().r#move);
            } else if let Request::Move { r#move: Move::Bell(mut batch), .. } = request {
                let late = (batch.presses.len() > 1).then(|| batch.presses.remove(1));
                self.make(Move::Bell(batch));
                late.inspect(|&late| {
                    self.send(Request::LateRing(Press { at: Millis(2100), ..late }))
                });
            } else {
                self.send(request);
            }
        }
    }
}

/// Run at a release that adds requests: `cargo test -p table -- --ignored record`.
#[test]
#[ignore = "writes this version's conversation"]
fn record() {
    let (lines, seen, scene) = Default::default();
    let (mut talk, mut rng) =
        (Recorder { table: table_that_knows_the_players(), lines, seen, scene }, Chance::seeded(1));
    talk.send(Request::Hello);
    talk.send(Request::Settings(Settings { language: Language::Es, ..Settings::default() }));
    talk.send(Request::Start(setup(GameKind::OrdersUp, 7, 0)));
    for game in [GameKind::OrdersUp, GameKind::FirstServed] {
        talk.send(Request::Tutorial(game));
        let options =
            Options { checks: Some(1), fair_bell: true, target: Some(2), ..Options::default() };
        talk.send(Request::Start(Setup { options, ..setup(game, 2, 1) }));
        let id = talk.table.open_game().unwrap();
        for level in [Some(Level::Chef), None] {
            talk.make(Move::StandIn { seat: Seat::FIRST, level });
        }
        talk.send(Request::Move { step: Step(0), r#move: Move::Wake });
        talk.send(Request::Rename { id, title: "Sunday".into() });
        for request in [Request::Delete, Request::Restore, Request::Resume] {
            talk.send(request(id));
        }
        talk.play_to_a_win(&mut rng);
        let replay = talk.play().finished.unwrap();
        if game == GameKind::FirstServed {
            talk.make(Move::NextRound);
            talk.send(random_request(talk.play(), &mut rng).unwrap());
            talk.make(Move::Redeal);
        }
        talk.send(Request::Replay { id: replay, frame: 9 });
        talk.send(Request::Leave);
    }
    talk.send(Request::Forget("p0".into()));
    talk.send(Request::DismissNotices);

    let file = folder().join(format!("{}.jsonl", env!("CARGO_PKG_VERSION")));
    assert!(!file.exists(), "this version is already recorded");
    fs::write(file, talk.lines).unwrap();
}
