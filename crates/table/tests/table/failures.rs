//! The ordinary ways in which a storage or a clock fails. None loses anything.

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::*;
use rig::*;

fn games_played(rig: &Rig) -> Vec<u32> {
    rig.lobby().people.iter().map(|person| person.total().games).collect()
}

fn in_bin(rig: &Rig) -> Vec<bool> {
    rig.lobby().saves.iter().map(|save| save.deleted).collect()
}

#[test]
fn a_round_won_on_a_full_disk_is_never_in_the_tally_without_its_result_and_replay() {
    let mut rounds_found = Vec::new();
    for changes in 0..30 {
        let mut rig = Rig::start(setup(FirstServed, 2, 0), 1);
        rig.disk.lock().changes_left = Some(0);
        for _ in 0..2 {
            rig.finish();
            rig.make(Move::NextRound);
        }
        assert!(rig.scene.unsaved.is_some() && rig.scene.full);
        rig.disk.lock().changes_left = Some(changes);
        rig.send(Request::Hello);

        let after = Rig::on(rig.disk.copy(), 0);
        let tally: u16 = after.lobby().saves[0].scores.iter().sum();
        assert_eq!(
            (games_played(&after), after.lobby().replays.len()),
            (vec![tally.into(); 2], tally.into())
        );
        rounds_found.push(tally);
    }
    rounds_found.dedup();
    assert_eq!(rounds_found, [0, 1, 2]);
}

#[test]
fn on_a_full_storage_games_go_to_the_bin_and_emptying_it_makes_room() {
    let mut rig = Rig::on(Disk::default(), 1);
    (0..3).for_each(|_| rig.send(Request::Start(setup(OrdersUp, 2, 0))));
    let used = rig.disk.lock().used();
    rig.disk.lock().capacity = Some(used);
    rig.step(&mut Chance::seeded(1));
    let (playing, board) = (rig.table.open_game().unwrap(), rig.play().board.clone());
    rig.send(Request::Leave);
    for save in &rig.lobby().saves.clone()[1..] {
        rig.send(SavesRequest::Delete(save.id));
    }
    assert!(rig.scene.full);
    assert_eq!(in_bin(&Rig::on(rig.disk.copy(), 0)), [false, true, true]);

    rig.send(SavesRequest::EmptyBin);
    assert_eq!(
        (rig.scene.unsaved.clone(), rig.scene.full, in_bin(&rig)),
        (None, false, vec![false])
    );
    let after = Rig::resumed(rig.disk.copy());
    assert_eq!((after.table.open_game(), &after.play().board), (Some(playing), &board));
}

#[test]
fn a_game_that_the_first_release_binned_is_still_in_the_bin_and_comes_back() {
    let rig = Rig::start(setup(OrdersUp, 2, 0), 1);
    let id = rig.table.open_game().unwrap();
    let mut rig = Rig::on(rig.edited(|save| save["deleted"] = NOW.into()), 0);
    assert_eq!((in_bin(&rig), in_bin(&Rig::on(rig.disk.copy(), 0))), (vec![true], vec![true]));
    rig.send(SavesRequest::Undelete(id));
    rig.send(SavesRequest::EmptyBin);
    assert_eq!(in_bin(&Rig::on(rig.disk.copy(), 0)), [false]);
}

#[test]
fn the_open_game_is_still_saved_after_a_read_of_it_fails() {
    let mut rig = Rig::start(setup(OrdersUp, 2, 0), 1);
    let (id, before) = (rig.table.open_game().unwrap(), rig.save());
    rig.disk.lock().hiccup_in = Some(0);
    assert_eq!(rig.ask(Request::Resume(id)), Err(Refusal::Unreadable("a hiccup".into())));
    rig.step(&mut Chance::seeded(1));
    assert!(rig.scene.unsaved.is_none() && rig.save()["position"] != before["position"]);
}

#[test]
fn a_game_or_replay_that_fails_to_open_stays_in_the_list() {
    let mut rig = Rig::start(setup(FirstServed, 2, 0), 1);
    rig.finish();
    rig.send(Request::Leave);
    let lobby = rig.lobby().clone();
    for open in
        [Request::Resume(lobby.saves[0].id), Request::Replay { id: lobby.replays[0].id, frame: 0 }]
    {
        rig.disk.lock().hiccup_in = Some(0);
        assert!(matches!(rig.ask(open.clone()), Err(Refusal::Unreadable(_))));
        rig.send(Request::Leave);
        assert_eq!(rig.lobby(), &lobby);
        rig.send(open);
    }
}

#[test]
fn results_wait_for_players_that_cannot_be_read_even_across_a_restart() {
    let mut rig = Rig::start(setup(FirstServed, 2, 0), 1);
    rig.finish();
    rig.disk.lock().unreadable = Some("players.json".into());
    let mut rig = Rig::on(rig.disk.clone(), 2);
    assert!(matches!(
        rig.scene.notices[..],
        [Notice::Unreadable { document: Document::Players, .. }]
    ));
    rig.send(Request::Start(setup(OrdersUp, 3, 0)));
    rig.finish();
    assert!(rig.scene.unsaved.is_some());
    assert_eq!(games_played(&Rig::on(rig.disk.copy(), 0)), [2, 2, 1]);

    rig.disk.lock().unreadable = None;
    rig.send(Request::Leave);
    assert!(rig.scene.unsaved.is_none() && rig.scene.notices.is_empty());
    assert!(games_played(&rig) == [2, 2, 1] && rig.lobby().people[2].best_ring.is_some());
    assert_eq!(Rig::on(rig.disk.copy(), 0).lobby(), rig.lobby());
}

#[test]
fn a_phones_request_also_tries_an_unread_file_again() {
    let disk = Disk::default();
    disk.lock().unreadable = Some("players.json".into());
    let mut rig = Rig::on(disk, 1);
    rig.send(Request::Start(setup(FirstServed, 2, 0)));
    rig.table.seat_phones(Seats::of(seat(0)), Seats::EMPTY).unwrap();
    let step = rig.table.play_for(seat(0), None).unwrap().step;
    rig.disk.lock().unreadable = None;
    let deal = Move::FirstServed(first_served::Action::Deal(diner::all_meals()));
    rig.table.move_for(seat(0), step, &deal, NOW).unwrap();
    rig.table.play_for(seat(0), None).unwrap();
    assert!(rig.disk.lock().files.contains_key("players.json"));
}

#[test]
fn players_recovered_from_their_backup_get_the_last_result_back() {
    let mut rig = Rig::start(setup(FirstServed, 2, 0), 1);
    rig.finish();
    rig.disk.lock().files.insert("players.json".into(), b"{".into());
    assert_eq!(games_played(&Rig::on(rig.disk.copy(), 0)), [1, 1]);
}

#[test]
fn a_new_game_replaces_no_old_one_when_the_listing_fails_and_the_clock_says_1970() {
    let disk = Disk::default();
    Rig::at(disk.clone(), 1, 0).send(Request::Start(setup(OrdersUp, 2, 0)));
    disk.lock().unreadable = Some(LISTING.into());
    let mut rig = Rig::at(disk.clone(), 1, 0);
    assert!(matches!(rig.scene.notices[..], [Notice::Unreadable { .. }]));
    rig.send(Request::Start(setup(FirstServed, 2, 0)));
    disk.lock().unreadable = None;
    rig.send(Request::Leave);
    assert_eq!((rig.lobby().saves.len(), rig.scene.notices.len()), (2, 0));
    assert_eq!(Rig::on(disk, 0).lobby().saves.len(), 2);
}

#[test]
fn the_latest_hundred_replays_are_kept_after_the_clock_goes_back() {
    let mut rig = Rig::start(setup(FirstServed, 1, 1), 1);
    for round in 1..=103 {
        if round == 101 {
            rig = Rig::at(rig.disk.copy(), 1, 0);
            rig.send(Request::Resume(rig.lobby().saves[0].id));
        }
        rig.finish();
        rig.make(Move::NextRound);
    }
    let rig = Rig::on(rig.disk.copy(), 1);
    assert!(rig.lobby().replays.iter().map(|replay| replay.round).eq((4..=103).rev()));
    assert_eq!(games_played(&rig), [103]);
}

#[test]
fn the_game_played_last_comes_first_after_the_clock_goes_back() {
    let mut rig = Rig::at(Rig::start(setup(OrdersUp, 2, 0), 1).disk, 1, 0);
    rig.send(Request::Start(setup(FirstServed, 2, 0)));
    assert_eq!(Rig::on(rig.disk.copy(), 1).lobby().saves[0].game, FirstServed);
}
