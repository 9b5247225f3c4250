//! What the worst backups cost. It prints times, so it is no part of the ordinary run.

use std::time::Instant;

use protocol::{MAX_BACKUP_GAMES, MAX_BACKUP_PEOPLE};
use rig::{Disk, Rig};
use serde_json::{Value, json};

use crate::frozen;

type Make<'a> = &'a dyn Fn() -> Vec<u8>;

fn frozen(name: &str) -> Value {
    serde_json::from_slice(&frozen::file(3, name)).unwrap()
}

/// The files must be canonical, and in ASCII.
fn backup<'a>(files: impl Iterator<Item = (String, &'a str)>) -> Vec<u8> {
    let (mut text, mut checksum) = (r#"{"files":{"#.to_owned(), 0);
    for (name, file) in files {
        checksum ^= crc32fast::hash(format!("{name}{file}").as_bytes());
        text += &format!(r#""{name}":{file},"#);
    }
    text.pop();
    text +=
        &format!(r#"}},"about":"Short Order backup","version":3,"made":0,"checksum":{checksum}}}"#);
    text.into_bytes()
}

fn games(count: usize, file: &str) -> Vec<u8> {
    backup((1..=count).map(|number| (format!("game-{}.json", number << 16), file)))
}

/// Each is merged into the one before.
fn people(count: usize) -> Vec<u8> {
    let mut family = frozen("players.json");
    let mut person = family["people"][0].clone();
    let chain = (0..count).map(|id| {
        person["id"] = json!(id);
        person["standing"] =
            id.checked_sub(1).map_or(json!("present"), |id| json!({"merged-into": id}));
        person.clone()
    });
    family["people"] = chain.collect();
    backup([("players.json".to_owned(), &*family.to_string())].into_iter())
}

#[test]
#[ignore = "a benchmark"]
fn the_cost_of_backups_at_the_limits() {
    let save = frozen("first-served-drop.json").to_string();
    let races = format!(r#""moves":[{}"#, r#"{"race":{}},"#.repeat(49_000));
    let padded = save.replace(r#""moves":["#, &races);
    let tiny = |count| backup((0..count).map(|number| (format!("{number:x}"), "0")));
    let cases: [(&str, Make, bool); 8] = [
        ("100 MiB of games", &|| games((100 << 20) / save.len(), &save), false),
        (
            "one game of 30 MB",
            &|| {
                backup(
                    [("game-1.json".into(), &*format!("[{}0]", "0,".repeat(15_000_000)))]
                        .into_iter(),
                )
            },
            false,
        ),
        ("2,700,000 files", &|| tiny(2_700_000), false),
        ("too many people", &|| people(MAX_BACKUP_PEOPLE + 1), false),
        ("the most people", &|| people(MAX_BACKUP_PEOPLE), true),
        ("the most games", &|| games(MAX_BACKUP_GAMES, &save), true),
        ("games padded to the limit", &|| games(20, &padded), true),
        ("games padded past it", &|| games(50, &padded), false),
    ];
    for (name, make, is_offered) in cases {
        let (file, mut rig) = (make(), Rig::on(Disk::default(), 0));
        let started = Instant::now();
        let outcome = rig.table.offer_backup(&file);
        println!("{name}, {} MB: {outcome:?} in {:.2?}", file.len() / 1_000_000, started.elapsed());
        assert_eq!(outcome.is_ok(), is_offered);
    }
}
