//! One game on two devices, and what a restore between them does.

use protocol::GameKind::FirstServed;
use protocol::first_served::Stage;
use protocol::*;
use rig::*;
use serde_json::{Value, json};

use crate::frozen;

/// A match to two wins, begun on one device and restored on another.
fn copied_match() -> (Rig, Rig, GameId) {
    let (mut one, mut other) = (Rig::tablet(1), Rig::tablet(2));
    let mut table = party(FirstServed, &["Ana", "Ben", "Cy"]);
    table.options.target = Some(2);
    one.send(Request::Start(table));
    let id = one.table.open_game().unwrap();
    other.restore(&one.back_up()).unwrap();
    (one, other, id)
}

/// Plays the next round so that `winner` wins it, and goes back to the lobby.
fn win_round(rig: &mut Rig, id: GameId, winner: usize) {
    let play = |seed| {
        let (mut trial, mut rng) = (Rig::at(rig.disk.copy(), 0, rig.now + 1), Chance::seeded(seed));
        trial.send(Request::Resume(id));
        if trial.play().finished.is_some() {
            trial.make(Move::NextRound);
        }
        while trial.keen_step(&mut rng) {}
        trial.send(Request::Leave);
        trial
    };
    let has_won = |it: &Rig| it.lobby().replays[0].winners.first().unwrap().index() == winner;
    *rig = (0..200).map(play).find(has_won).unwrap();
}

fn totals(rig: &Rig) -> Vec<(u32, u32)> {
    rig.records().iter().map(|(_, it)| (it.games, it.wins)).collect()
}

fn scores(rig: &Rig) -> Vec<Vec<u16>> {
    let mut scores = Vec::from_iter(rig.lobby().saves.iter().map(|it| it.scores.clone()));
    scores.sort();
    scores
}

fn retitle(rig: &mut Rig, id: GameId, title: &str) {
    rig.send(SavesRequest::Rename { id, title: title.into() });
}

#[test]
fn a_match_that_went_two_ways_is_kept_twice_with_all_its_replays() {
    let (mut a, mut b, id) = copied_match();
    for mut b in [Rig::at(a.disk.copy(), 3, b.now), Rig::at(b.disk.copy(), 3, b.now)] {
        let mut a = Rig::at(a.disk.copy(), 4, a.now);
        win_round(&mut a, id, 0);
        win_round(&mut b, id, 1);
        win_round(&mut b, id, 2);
        let file = b.back_up();
        let offer = a.restore(&file).unwrap();
        assert_eq!((offer.forked, offer.further, offer.replays, offer.results), (1, 0, 2, 6));
        b.restore(&a.back_up()).unwrap();
        for rig in [&a, &b] {
            assert_eq!(scores(rig), [[0, 1, 1], [1, 0, 0]]);
            assert_eq!((totals(rig), rig.lobby().replays.len()), (vec![(3, 1); 3], 3));
        }
        assert!(a.restore(&file).unwrap().is_known());
    }
    assert!(b.restore(&a.back_up()).unwrap().is_known());
}

#[test]
fn a_match_that_only_went_on_takes_the_place_of_the_one_here() {
    let (mut a, mut b, id) = copied_match();
    let early = a.back_up();
    retitle(&mut a, id, "Sunday");
    win_round(&mut b, id, 1);
    win_round(&mut b, id, 2);
    b.send(SavesRequest::DeleteAllReplays);
    assert!(b.restore(&early).unwrap().is_known());
    assert_eq!(a.restore(&b.back_up()).unwrap().further, 1);
    assert_eq!((scores(&a), &*a.lobby().saves[0].title), (vec![vec![0, 1, 1]], "Sunday"));
}

#[test]
fn rounds_on_a_copy_count_after_the_match_was_finished_elsewhere() {
    let (mut a, mut b, id) = copied_match();
    (0..2).for_each(|_| win_round(&mut a, id, 0));
    b.restore(&a.back_up()).unwrap();
    win_round(&mut b, id, 0);
    win_round(&mut b, id, 1);
    a.restore(&b.back_up()).unwrap();
    for rig in [a, b] {
        assert_eq!((totals(&rig), rig.lobby().replays.len()), (vec![(4, 3), (4, 1), (4, 0)], 4));
        assert_eq!(scores(&rig), [[1, 1, 0]]);
    }
}

#[test]
fn a_round_that_was_copied_with_only_its_call_to_come_counts_once() {
    let (mut a, mut b, id) = copied_match();
    a.send(Request::Resume(id));
    let mut rng = Chance::seeded(1);
    while a.cards().view.stage != Stage::Call {
        a.keen_step(&mut rng);
    }
    b.restore(&a.back_up()).unwrap();
    for rig in [&mut a, &mut b] {
        rig.play_through(Request::Resume(id));
    }
    a.restore(&b.back_up()).unwrap();
    assert_eq!((totals(&a)[0].0, a.lobby().replays.len()), (1, 1));
}

#[test]
fn a_later_title_is_taken_an_earlier_one_is_not_and_a_rival_one_is_asked_about() {
    let (mut a, mut b, id) = copied_match();
    retitle(&mut b, id, "Sunday");
    let sunday = b.back_up();
    assert!(a.restore(&sunday).unwrap().questions[0].yes);
    assert_eq!(a.lobby().saves[0].title, "Sunday");
    retitle(&mut a, id, "Monday");
    assert!(a.restore(&sunday).unwrap().is_known());

    retitle(&mut b, id, "Tuesday");
    for (yes, title) in [(false, "Monday"), (true, "Tuesday")] {
        a.restore_answering(&b.back_up(), |question| question.yes != yes).unwrap();
        assert_eq!(a.lobby().saves[0].title, title);
    }
}

#[test]
fn a_game_that_was_deleted_here_comes_back_only_if_that_is_wanted() {
    for is_for_good in [false, true] {
        let (mut a, mut b, id) = copied_match();
        a.send(SavesRequest::Delete(id));
        if is_for_good {
            a.send(SavesRequest::EmptyBin);
        }
        let (file, before) = (b.back_up(), a.lobby().clone());
        let offer = a.restore_answering(&file, |_| false).unwrap();
        assert!(matches!(offer.questions[..], [Question { change: Change::GameBack(_), .. }]));
        assert!(!offer.is_known() && *a.lobby() == before);
        a.restore(&file).unwrap();
        assert_eq!(a.lobby().saves, b.lobby().saves);

        (0..2).for_each(|_| win_round(&mut a, id, 0));
        assert_eq!(Rig::on(a.disk.copy(), 0).lobby().saves, []);
    }
}

/// The backups, and so the folders, of a match that format 2 stored. The folder was copied at its
/// `start`, after a game that Ana won. On `one` Cy won a round, and on the `other` Ana and Ben.
fn from_format_2(name: &str) -> (Rig, Vec<u8>) {
    let path = frozen::folder(2).with_file_name(format!("v2-copies/{name}.json"));
    let file = std::fs::read(path).unwrap();
    let backup: Value = serde_json::from_slice(&file).unwrap();
    let files = backup["files"].as_object().unwrap().iter();
    let disk = Disk::holding(files.map(|(name, it)| (name.clone(), it.to_string().into_bytes())));
    (Rig::on(disk, 1), file)
}

#[test]
fn a_folder_that_was_copied_under_format_2_comes_to_exact_totals_either_way() {
    for [here, there] in [["one", "other"], ["other", "one"]] {
        let [(mut here, _), (mut there, file)] = [here, there].map(from_format_2);
        assert_eq!(here.restore(&file).unwrap().forked, 1);
        there.restore(&here.back_up()).unwrap();
        for mut rig in [here, there] {
            assert_eq!(scores(&rig), [[0, 0, 1], [1, 1, 0]]);
            assert_eq!(rig.lobby().replays.len(), 4);
            for save in rig.lobby().saves.clone() {
                rig.send(Request::Resume(save.id));
                let end = rig.cards().view.clone();
                rig.send(Request::Replay { id: rig.play().finished.unwrap(), frame: usize::MAX });
                assert_eq!(rig.cards().view, end);
            }
            rig.send(SavesRequest::DeleteReplay(rig.play().replay.unwrap().id));
            rig.restore(&file).unwrap();
            assert_eq!(totals(&Rig::on(rig.disk.copy(), 0)), [(4, 2), (4, 1), (4, 1)]);
        }
    }
}

#[test]
fn a_match_that_went_on_under_format_2_is_still_one_match() {
    let [(mut start, early), (mut other, late)] = ["start", "other"].map(from_format_2);
    assert!(other.restore(&early).unwrap().is_known());
    assert_eq!(start.restore(&late).unwrap().further, 1);
    assert_eq!((scores(&start), totals(&start)), (scores(&other), totals(&other)));

    let id = other.lobby().saves[0].id;
    win_round(&mut other, id, 0);
    for file in [early, late] {
        assert_eq!((other.restore(&file).unwrap().finished, scores(&other).len()), (1, 0));
    }
}

#[test]
fn a_replay_that_format_2_dropped_in_a_restore_comes_without_counting_again() {
    let [(one, _), (other, file)] = ["one", "other"].map(from_format_2);
    // As that restore left it: the other's tallies, and its own round under an origin of its own.
    let mut family: Value =
        serde_json::from_slice(&other.disk.lock().files["players.json"]).unwrap();
    let score = |games, wins| json!({"games": games, "wins": wins});
    for (person, wins) in family["people"].as_array_mut().unwrap().iter_mut().zip([0, 0, 1]) {
        person["tallies"]["7"] = json!({"earlier": score(0, 0), "orders-up": score(0, 0),
            "first-served": score(1, wins), "meals": {}, "rivals": []});
    }
    one.disk.lock().files.insert("players.json".into(), family.to_string().into_bytes());
    let mut rig = Rig::on(one.disk, 1);
    rig.restore(&file).unwrap();
    assert_eq!((totals(&rig), rig.lobby().replays.len()), (vec![(4, 2), (4, 1), (4, 1)], 4));
}
