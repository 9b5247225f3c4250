//! Striking a finished game from the records, and putting it back.

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::*;
use rig::*;

use crate::frozen;

const FAMILY: &[&str] = &["Ana", "Ben"];

/// All that a result adds to.
fn totals(rig: &Rig) -> Vec<impl PartialEq + std::fmt::Debug + use<>> {
    let people = Rig::on(rig.disk.copy(), 0).lobby().people.clone();
    people.into_iter().map(|it| (it.scores, it.earlier, it.meals, it.rivals)).collect()
}

fn latest(rig: &Rig) -> GameId {
    rig.lobby().replays[0].id
}

#[test]
fn a_struck_game_leaves_the_totals_and_comes_back_whole() {
    for game in [OrdersUp, FirstServed] {
        let mut rig = Rig::tablet(1);
        rig.play_through(start(FirstServed, FAMILY));
        let without = totals(&rig);
        rig.play_through(start(game, FAMILY));
        let (with, id) = (rig.lobby().clone(), latest(&rig));
        (0..2).for_each(|_| rig.send(SavesRequest::Strike(id)));
        assert!(totals(&rig) == without && rig.lobby().replays[0].is_struck);
        rig.send(SavesRequest::Unstrike(id));
        assert_eq!(*rig.lobby(), with);
        assert_eq!(rig.ask(SavesRequest::Strike(GameId(5))), Err(Refusal::NotFound));
    }
}

#[test]
fn a_strike_goes_to_a_new_device_and_no_backup_changes_one_here() {
    let mut rig = Rig::tablet(1);
    rig.play_through(start(FirstServed, FAMILY));
    let (counted, id) = (rig.back_up(), latest(&rig));
    rig.send(SavesRequest::Strike(id));
    let (struck, mut new) = (rig.back_up(), Rig::tablet(2));
    new.restore(&struck).unwrap();
    rig.restore(&counted).unwrap();
    assert_eq!((rig.games(), new.games()), (vec![], vec![]));

    rig.send(SavesRequest::Unstrike(id));
    rig.restore(&struck).unwrap();
    assert_eq!(rig.games(), [("Ana", 1), ("Ben", 1)]);
}

#[test]
fn no_later_game_pushes_a_struck_one_off_the_list() {
    let mut rig = Rig::tablet(1);
    rig.play_through(start(FirstServed, FAMILY));
    let id = latest(&rig);
    rig.send(SavesRequest::Strike(id));
    for _ in 0..101 {
        rig.play_through(start(FirstServed, FAMILY));
    }
    rig.send(SavesRequest::Unstrike(id));
    assert_eq!(rig.games(), [("Ana", 102), ("Ben", 102)]);
}

#[test]
fn a_game_that_an_older_format_counted_can_be_struck_too() {
    for version in [1, 2] {
        let files =
            [("players.json", "players.json"), ("replay-1.json", "replay-first-served.json")];
        let files = files.map(|(to, from)| (to.into(), frozen::file(version, from)));
        let mut rig = Rig::on(Disk::holding(files), 1);
        let sums =
            |rig: &Rig| rig.records().iter().fold(Score::default(), |sum, it| sum.plus(it.1));
        let before = rig.lobby().clone();
        assert_eq!(sums(&rig), Score { games: 24, wins: 8 });
        rig.send(SavesRequest::Strike(GameId(1)));
        assert_eq!(sums(&rig), Score { games: 21, wins: 7 });
        rig.send(SavesRequest::Unstrike(GameId(1)));
        assert_eq!(*rig.lobby(), before);
    }
}
