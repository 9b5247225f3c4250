//! Files that something has happened to.

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rig::*;
use serde_json::{Value, json};

const FILE: &str = "game-65536.json";

fn under_way(game: GameKind, moves: usize) -> Rig {
    let (mut rig, mut rng) = (Rig::start(setup(game, 3, 0), 1), Chance::seeded(1));
    (0..moves).for_each(|_| assert!(rig.step(&mut rng)));
    rig
}

fn alone(bytes: &[u8]) -> Rig {
    Rig::on(Disk::holding([(FILE.to_owned(), bytes.to_vec())]), 0)
}

fn damage(bytes: &[u8]) -> Option<Damage> {
    let rig = alone(bytes);
    let Some(Notice::Damaged { damage, .. }) = rig.scene.notices.first() else { return None };
    assert!(
        rig.lobby().saves.is_empty()
            && rig.disk.lock().files[&format!("{FILE}.damaged-1")] == bytes
    );
    Some(damage.clone())
}

#[test]
fn a_damaged_file_falls_back_is_set_aside_for_good_and_hides_no_other() {
    let mut rig = under_way(OrdersUp, 9);
    let name = rig.file_name();
    rig.send(Request::Start(setup(FirstServed, 2, 0)));
    rig.send(Request::Settings(Settings::default()));
    rig.send(Request::Settings(Settings::default()));
    let disk = rig.disk.copy();
    for (round, junk) in [(1, "{\"version\": 1, \"pla"), (2, "\0\0\0")] {
        for file in [&name, "players.json", "settings.json"] {
            disk.lock().files.insert(file.to_owned(), junk.into());
        }
        let rig = Rig::on(disk.clone(), 0);
        assert!(
            rig.scene.notices.len() == 3
                && rig
                    .scene
                    .notices
                    .iter()
                    .all(|n| matches!(n, Notice::Damaged { recovered: true, .. }))
        );
        assert_eq!((rig.lobby().saves.len(), rig.lobby().people.len()), (2, 3));
        assert_eq!(disk.lock().files[&format!("{name}.damaged-{round}")], junk.as_bytes());
    }
    assert_eq!(disk.lock().files[&format!("{name}.damaged-1")], b"{\"version\": 1, \"pla");
    assert_eq!(Rig::on(disk, 0).scene.notices, []);
}

#[test]
fn a_damaged_file_that_cannot_be_moved_yet_is_not_overwritten() {
    let disk = Disk::holding([("settings.json".into(), b"oops".into())]);
    disk.lock().changes_left = Some(0);
    let mut rig = Rig::on(disk.clone(), 0);
    rig.send(Request::Settings(Settings::default()));
    disk.lock().changes_left = None;
    rig.send(Request::Hello);
    assert_eq!(disk.lock().files["settings.json.damaged-1"], b"oops");
}

#[test]
fn files_from_a_newer_version_are_left_alone() {
    let files = [FILE, "players.json", "settings.json"]
        .map(|name| (name.to_owned(), br#"{"version": 99, "new": []}"#.to_vec()));
    let mut rig = Rig::on(Disk::holding(files.clone()), 0);
    assert!(
        rig.scene.notices.len() == 3
            && rig.scene.notices.iter().all(|notice| matches!(notice, Notice::Newer { .. }))
    );
    rig.send(Request::Settings(Settings::default()));
    rig.send(Request::Start(setup(OrdersUp, 2, 0)));
    assert!(rig.scene.unsaved.is_some());
    assert_eq!(rig.ask(SavesRequest::Delete(GameId(65536))), Err(Refusal::NotFound));
    assert!(files.iter().all(|(name, bytes)| rig.disk.lock().files[name] == *bytes));
}

#[test]
fn an_illegal_position_is_refused_with_its_cause() {
    let flaw = |game, key: &str, change: fn(&mut Value)| {
        let mut save = under_way(game, 1).save();
        change(&mut save["position"][key]);
        match damage(save.to_string().as_bytes()) {
            Some(Damage::Illegal(flaw)) => flaw,
            other => panic!("{other:?}"),
        }
    };
    fn push(list: &mut Value, item: Value) {
        list.as_array_mut().unwrap().push(item);
    }
    assert_eq!(
        flaw(OrdersUp, "orders-up", |game| push(&mut game["serving"], json!("pie"))),
        Flaw::Tiles
    );
    assert_eq!(flaw(OrdersUp, "orders-up", |game| game["roller"] = json!(3)), Flaw::Seat);
    assert_eq!(
        flaw(OrdersUp, "orders-up", |game| game["seats"][0][0]["id"] = json!(16)),
        Flaw::Checks
    );
    assert_eq!(
        flaw(OrdersUp, "orders-up", |game| game["phase"] = json!({"check-please": {"seat": 0}})),
        Flaw::Phase
    );
    assert_eq!(
        flaw(FirstServed, "first-served", |game| push(&mut game["discards"], json!("rice"))),
        Flaw::Cards
    );
    assert_eq!(
        flaw(FirstServed, "first-served", |game| game["menu"]["on"] = json!([])),
        Flaw::Menu
    );
    let six_cards = |game: &mut Value| {
        let card = game["deck"].as_array_mut().unwrap().pop().unwrap();
        push(&mut game["hands"][1], card);
    };
    assert_eq!(flaw(FirstServed, "first-served", six_cards), Flaw::HandSize);
}

#[test]
fn a_file_past_the_size_or_depth_limit_is_refused() {
    assert_eq!(damage(&vec![b'['; 4 * 1024 * 1024 + 1]), Some(Damage::TooLarge));
    assert_eq!(damage(&[b'['; 128]), Some(Damage::TooDeep));
}

#[test]
fn a_save_opens_as_before_whatever_an_editor_has_done_to_its_form() {
    let save = under_way(FirstServed, 12).save();
    let pretty =
        serde_json::to_string_pretty(&save).unwrap().replace('\n', "\r\n").replace("  ", "\t");
    let marked = format!("\u{feff}{pretty}\r\n");
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let opened = |bytes: &[u8]| Rig::resumed(alone(bytes).disk).scene;
    for form in [
        pretty.into_bytes(),
        marked.clone().into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(opened(&form), opened(save.to_string().as_bytes()));
    }
}

#[test]
fn a_save_cut_or_zero_filled_at_any_length_is_refused() {
    for game in [OrdersUp, FirstServed] {
        let whole = under_way(game, 6).save().to_string().into_bytes();
        for length in 0..whole.len() {
            let mut cut = whole[..length].to_vec();
            assert!(damage(&cut).is_some());
            cut.resize(whole.len(), 0);
            assert!(damage(&cut).is_some());
        }
    }
}

fn places(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => items
            .iter()
            .enumerate()
            .take(7)
            .for_each(|(n, item)| places(item, format!("{path}/{n}"), found)),
        Value::Object(fields) => {
            fields.iter().for_each(|(key, item)| places(item, format!("{path}/{key}"), found))
        }
        _ => {}
    }
    found.push(path);
}

#[test]
fn a_mutated_save_is_refused_or_else_plays_on_legally() {
    let (mut rng, mut opened) = (Chance::seeded(7), 0);
    for game in [OrdersUp, FirstServed] {
        let saves: Vec<Value> =
            (0..60).step_by(3).map(|moves| under_way(game, moves).save()).collect();
        for _ in 0..1500 {
            let (mut save, donor) =
                (saves.choose(&mut rng).unwrap().clone(), saves.choose(&mut rng).unwrap());
            let mut paths = Vec::new();
            places(&save, String::new(), &mut paths);
            let (path, other) = (paths.choose(&mut rng).unwrap(), paths.choose(&mut rng).unwrap());
            *save.pointer_mut(path).unwrap() = match rng.random_range(0..5) {
                0 => json!([0, 1, 2, 7, 255, 65535, u64::MAX].choose(&mut rng)),
                1 => json!([]),
                2 => donor.pointer(other).cloned().unwrap_or_default(),
                _ => donor.pointer(path).cloned().unwrap_or_default(),
            };
            let mut bytes = save.to_string().into_bytes();
            if rng.random_ratio(1, 5) {
                let at = rng.random_range(0..bytes.len());
                bytes[at] ^= 1 << rng.random_range(0..8);
            }
            let rig = alone(&bytes);
            if !rig.lobby().saves.is_empty() {
                let mut rig = Rig::resumed(rig.disk);
                (0..8).for_each(|_| {
                    assert!(
                        rig.step(&mut rng) || rig.play().finished.is_some(),
                        "stuck after {path}"
                    )
                });
                assert_eq!(Rig::on(rig.disk.copy(), 0).scene.notices, [], "after {path}");
                opened += 1;
            }
        }
    }
    assert!((500..2700).contains(&opened), "{opened} of 3,000 opened");
}

#[test]
fn a_notice_comes_with_what_is_known_of_its_game() {
    let mut rig = Rig::start(setup(GameKind::OrdersUp, 2, 0), 1);
    let (id, file) = (rig.table.open_game().unwrap(), rig.file_name());
    for _ in 0..2 {
        rig.send(SavesRequest::Rename { id, title: "Sunday".into() });
    }
    let label = |damaged: &[String]| {
        let disk = rig.disk.copy();
        disk.lock().files.extend(damaged.iter().map(|name| (name.clone(), b"{".to_vec())));
        let GameLabel { title, players, started, .. } = Rig::on(disk, 1).scene.labels.remove(0);
        (title, players.len(), started)
    };
    let both = [file.clone(), format!("{file}.bak")];
    assert_eq!(label(&both[..1]), ("Sunday".into(), 2, Some(rig.now)));
    assert_eq!(label(&both), (String::new(), 0, Some(rig.now)));
}
