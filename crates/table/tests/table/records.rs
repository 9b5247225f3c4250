//! Who gets a record, and under which name.

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::first_served::Stage;
use protocol::*;
use rig::*;
use serde_json::{Value, json};

use crate::frozen;

const COMPOSED: &str = "José";
const DECOMPOSED: &str = "Jose\u{301}";

fn totals(rig: &mut Rig) -> Vec<(String, u32, u32)> {
    rig.send(Request::Leave);
    rig.records().iter().map(|&(name, it)| (name.into(), it.games, it.wins)).collect()
}

fn table_of(names: [&str; 2]) -> Setup {
    let mut setup = setup(FirstServed, 2, 0);
    setup.players.iter_mut().zip(names).for_each(|(player, name)| player.name = name.into());
    setup
}

#[test]
fn nobody_has_a_record_before_finishing_a_game() {
    let (mut rig, mut rng) = (Rig::start(setup(OrdersUp, 2, 0), 1), Chance::seeded(1));
    let id = rig.table.open_game().unwrap();
    (0..30).for_each(|_| assert!(rig.step(&mut rng)));
    assert_eq!(totals(&mut rig), []);
    rig.send(Request::Resume(id));
    rig.finish();
    assert_eq!((totals(&mut rig).len(), rig.lobby().people.len()), (2, 2));
}

#[test]
fn one_name_is_one_person_however_it_is_typed() {
    let mut rig = Rig::start(table_of([COMPOSED, "Ben"]), 1);
    rig.finish();
    let twice = Request::Start(table_of([COMPOSED, DECOMPOSED]));
    assert_eq!(rig.ask(twice), Err(Refusal::SameName(DECOMPOSED.into())));
    rig.send(Request::Start(table_of([DECOMPOSED, "BEN"])));
    rig.finish();
    let games = Vec::from_iter(totals(&mut rig).into_iter().map(|(name, games, _)| (name, games)));
    assert_eq!(games, [(COMPOSED.into(), 2), ("Ben".into(), 2)]);
}

#[test]
fn two_stored_spellings_are_joined_whole_and_their_game_still_opens() {
    let mut save: Value =
        serde_json::from_slice(&frozen::file(1, "first-served-draw.json")).unwrap();
    (save["players"][0]["name"], save["players"][1]["name"]) = (COMPOSED.into(), DECOMPOSED.into());
    let disk = Disk::holding([("game-65536.json".into(), save.to_string().into_bytes())]);
    let person = |name, games, wins, ring, meals: Value| {
        json!({"name": name, "colour": "red", "symbol": "star", "games": games, "wins": wins,
            "best-ring": ring, "latest-rings": [ring], "fair-head-start": 0, "meals": meals})
    };
    let people = [
        person(COMPOSED, 5, 2, 310, json!({"taco": 2})),
        person(DECOMPOSED, 3, 3, 420, json!({"taco": 1, "pizza": 2})),
    ];
    let last = json!({"game": "first-served", "players": save["players"]});
    let family = json!({"version": 1, "people": people, "counted": {}, "last-setup": last});
    disk.lock().files.insert("players.json".into(), family.to_string().into_bytes());

    let mut rig = Rig::resumed(disk);
    assert_eq!(totals(&mut rig), [(DECOMPOSED.into(), 8, 5)]);
    let Profile { best_ring, meals, .. } = &rig.lobby().people[0];
    assert_eq!((*best_ring, json!(meals)), (Some(Millis(310)), json!({"taco": 3, "pizza": 2})));
}

/// Plays until a call is asked for, hands the caller's seat over or back, and finishes the round.
fn change_hands_at_the_call(mut rig: Rig, level: Option<Level>) -> Option<Vec<(String, u32, u32)>> {
    let mut rng = Chance::seeded(1);
    while rig.cards().view.stage != Stage::Call {
        rig.send(keen_request(rig.play(), &mut rng).unwrap());
    }
    rig.cards().view.awaited.contains(seat(0)).then(|| {
        rig.make(Move::StandIn { seat: seat(0), level });
        let mut rig = Rig::resumed(rig.disk.copy());
        rig.finish();
        totals(&mut rig)
    })
}

#[test]
fn a_round_goes_to_whoever_played_most_of_it() {
    let start = |seed| Rig::start(setup(FirstServed, 2, 0), seed);
    let left_late =
        (1..20).find_map(|seed| change_hands_at_the_call(start(seed), Some(Level::Cook)));
    assert_eq!(left_late.unwrap(), [("P0".into(), 1, 1), ("P1".into(), 1, 0)]);

    let came_late = (1..20).find_map(|seed| {
        let mut rig = start(seed);
        rig.make(Move::StandIn { seat: seat(0), level: Some(Level::Chef) });
        change_hands_at_the_call(rig, None)
    });
    assert_eq!(came_late.unwrap(), [("P1".into(), 1, 0)]);
}

#[test]
fn records_that_come_back_from_their_backup_still_have_the_last_result() {
    let mut rig = Rig::start(setup(FirstServed, 2, 0), 1);
    rig.finish();
    let (before, disk) = (totals(&mut rig), rig.disk.copy());
    disk.lock().files.insert("players.json".into(), b"{".into());
    assert_eq!(totals(&mut Rig::on(disk, 1)), before);
}
