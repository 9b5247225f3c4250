//! The bin keeps games by count, whatever the clock says.

use protocol::GameKind::OrdersUp;
use protocol::*;
use rig::*;
use serde_json::{Value, json};

use crate::frozen;

fn begin(rig: &mut Rig) -> GameId {
    rig.send(Request::Start(setup(OrdersUp, 2, 0)));
    rig.table.open_game().unwrap()
}

fn in_bin(rig: &Rig) -> Vec<GameId> {
    let mut ids = Vec::from_iter(rig.lobby().saves.iter().filter(|it| it.deleted).map(|it| it.id));
    ids.sort();
    ids
}

#[test]
fn no_clock_takes_anything_from_the_bin() {
    let mut rig = Rig::on(Disk::default(), 1);
    let id = begin(&mut rig);
    rig.send(SavesRequest::Delete(id));
    for now in (31..=40).chain([3650]).map(|days| NOW + days * DAY).chain([0, NOW]) {
        assert_eq!(in_bin(&Rig::at(rig.disk.clone(), 1, now)), [id]);
    }
}

#[test]
fn the_game_that_went_in_first_goes_when_the_bin_is_full() {
    let mut rig = Rig::on(Disk::default(), 1);
    let games = Vec::from_iter((0..22).map(|_| begin(&mut rig)));
    for (turn, &id) in (0..).zip(games.iter().rev()) {
        rig = Rig::at(rig.disk, 1, NOW - turn * DAY);
        [id, id].into_iter().for_each(|id| rig.send(SavesRequest::Delete(id)));
    }
    let rig = Rig::on(rig.disk, 1);
    assert_eq!((&in_bin(&rig)[..], rig.lobby().bin_size), (&games[..20], 20));
}

#[test]
fn a_fuller_bin_from_format_2_opens_whole_with_the_games_that_it_hid() {
    let file = frozen::file(2, "orders-up-roll.json");
    let mut junk: Value = serde_json::from_slice(&file).unwrap();
    let files = (1..=25).map(|number| {
        (junk["deleted"], junk["overdue"]) = (json!(NOW - 70 * DAY + number), json!(NOW - 9 * DAY));
        (format!("junk-{}.json", number << 16), junk.to_string().into_bytes())
    });
    let mut rig = Rig::on(Disk::holding(files), 1);
    let before = in_bin(&rig);
    assert_eq!((before.len(), rig.lobby().bin_size), (25, 25));
    let id = begin(&mut rig);
    rig.send(SavesRequest::Delete(id));
    assert_eq!(in_bin(&rig), [&before[1..], &[id]].concat());
}
