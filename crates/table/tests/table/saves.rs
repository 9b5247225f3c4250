//! The list of saved games, replays, records, and a disk that fails.

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::*;
use rig::*;
use serde_json::json;

#[test]
fn games_are_listed_renamed_deleted_and_brought_back() {
    let mut rig = Rig::start(setup(OrdersUp, 2, 0), 1);
    rig.send(Request::Start(setup(FirstServed, 3, 0)));
    let id = rig.table.open_game().unwrap();
    rig.send(SavesRequest::Rename { id, title: "Christmas Eve at Grandma's".into() });
    rig.send(SavesRequest::Rename { id, title: " Sunday ".into() });
    assert_eq!(
        rig.ask(SavesRequest::Rename { id, title: "x".repeat(61) }),
        Err(Refusal::TitleTooLong)
    );
    rig.send(SavesRequest::Delete(id));

    let mut rig = Rig::on(rig.disk.copy(), 1);
    let listed = |rig: &Rig| {
        Vec::from_iter(
            rig.lobby().saves.iter().map(|save| (save.game, save.title.clone(), save.deleted)),
        )
    };
    assert_eq!(
        listed(&rig),
        [(FirstServed, "Sunday".into(), true), (OrdersUp, String::new(), false)]
    );
    rig.send(SavesRequest::Undelete(id));
    assert!(!listed(&rig)[0].2);
}

#[test]
fn saving_and_loading_after_every_action_changes_nothing() {
    for (game, seed) in [(OrdersUp, 1), (OrdersUp, 2), (FirstServed, 1), (FirstServed, 2)] {
        let mut setup = setup(game, 2, 2);
        setup.players[3] = Regular::Bruna.player();
        let (mut steady, mut restarted) =
            (Rig::start(setup.clone(), seed), Rig::start(setup, seed));
        let mut rng = Chance::seeded(seed.into());
        for _ in 0..250 {
            let Some(request) = endless_request(steady.play(), &mut rng) else { break };
            steady.send(request.clone());
            // A draw that waits while a Mix Up is watched would not wait for a lift.
            if game == FirstServed && steady.cards().actions == [first_served::Action::Draw] {
                steady.make(Move::Wake);
            }
            if let Request::Move { r#move, .. } = request
                && !matches!(r#move, Move::Lift(_))
            {
                restarted = Rig::resumed(restarted.disk.copy());
                if let (Move::FirstServed(_), Some(handover)) =
                    (&r#move, (game == FirstServed).then(|| restarted.cards().handover).flatten())
                {
                    assert!(restarted.cards().view.hand.is_none());
                    restarted.make(Move::Lift(handover.to));
                }
                restarted.make(r#move);
                // A draw that came at once to a hand on the screen waits here for the lift.
                if game == FirstServed && steady.holder().is_some() && restarted.holder().is_none()
                {
                    let next = restarted.cards().handover;
                    next.inspect(|next| restarted.make(Move::Lift(next.to)));
                }
                if steady.play().finished.is_some() && game == OrdersUp {
                    assert_eq!(steady.play().board, restarted.play().board);
                    break;
                }
                assert_eq!(steady.save()["position"], restarted.save()["position"]);
                assert_eq!(steady.save()["moves"], restarted.save()["moves"]);
            }
        }
    }
}

#[test]
fn on_a_full_disk_play_goes_on_with_a_notice_and_saving_picks_up() {
    let (mut rig, mut rng) = (Rig::start(setup(OrdersUp, 2, 0), 1), Chance::seeded(1));
    let on_disk = rig.save();
    rig.disk.lock().changes_left = Some(0);
    (0..20).for_each(|_| assert!(rig.step(&mut rng)));
    assert!(rig.scene.unsaved.is_some() && rig.save() == on_disk);

    let (id, board) = (rig.table.open_game().unwrap(), rig.play().board.clone());
    rig.send(Request::Leave);
    rig.send(Request::Resume(id));
    assert_eq!(rig.play().board, board);
    rig.disk.lock().changes_left = None;
    rig.send(Request::Hello);
    assert_eq!(
        (rig.scene.unsaved.clone(), &Rig::resumed(rig.disk.copy()).play().board),
        (None, &board)
    );
}

/// The disk just before the winning move of a game or round, and that move.
fn at_the_brink(game: GameKind) -> (Disk, Move) {
    let (mut rig, mut rng) = (Rig::start(setup(game, 2, 0), 3), Chance::seeded(3));
    loop {
        let (disk, request) = (rig.disk.copy(), random_request(rig.play(), &mut rng).unwrap());
        rig.send(request.clone());
        if let (Some(_), Request::Move { r#move, .. }) = (rig.play().finished, request) {
            return (disk, r#move);
        }
    }
}

fn win(disk: Disk, r#move: &Move, changes_left: Option<usize>) -> Rig {
    let mut rig = Rig::resumed(disk);
    if let Board::FirstServed(FirstServedBoard { handover: Some(handover), .. }) = rig.play().board
    {
        rig.make(Move::Lift(handover.to));
    }
    rig.disk.lock().changes_left = changes_left;
    if rig.play().finished.is_none() {
        rig.make(r#move.clone());
    }
    rig
}

#[test]
fn a_result_counts_once_wherever_a_crash_cuts_its_saving_short() {
    for game in [OrdersUp, FirstServed] {
        let (disk, r#move) = at_the_brink(game);
        for changes in 0..14 {
            let crashed = win(disk.copy(), &r#move, Some(changes)).disk.copy();
            let mut after = Rig::on(crashed, 0);
            if !after.lobby().saves.is_empty() {
                after = Rig::on(win(after.disk, &r#move, None).disk, 0);
            }
            let records = &after.lobby().people;
            assert_eq!(
                Vec::from_iter(records.iter().map(|record| record.total().games)),
                [1, 1],
                "after {changes} changes"
            );
            assert_eq!(records.iter().map(|record| record.total().wins).sum::<u32>(), 1);
            let meals: u32 = records.iter().flat_map(|record| record.meals.values()).sum();
            assert_eq!((meals, after.lobby().replays.len()), ((game == FirstServed).into(), 1));
        }
    }
}

#[test]
fn a_finished_round_replays_both_ways_with_all_hands_open_and_one_in_play_does_not() {
    let (disk, r#move) = at_the_brink(FirstServed);
    let mut rig = win(disk, &r#move, None);
    let (id, end) = (rig.play().finished.unwrap(), rig.cards().view.clone());
    let game = rig.table.open_game().unwrap();
    rig.make(Move::NextRound);
    for id in [game, GameId(id.0 + 1)] {
        assert_eq!(rig.ask(Request::Replay { id, frame: 0 }), Err(Refusal::NotFound));
    }
    let mut frame = |frame| {
        rig.send(Request::Replay { id, frame });
        rig.cards().clone()
    };
    let third = frame(3);
    assert_eq!(frame(usize::MAX).view, end);
    assert_eq!(frame(3), third);
    assert!(
        third.open_hands.len() == 2 && third.open_hands.iter().all(|hand| hand.cards.len() == 5)
    );
}

#[test]
fn a_save_in_play_cannot_be_opened_as_a_replay() {
    let rig = Rig::holding(setup(FirstServed, 2, 0), diner::RICE);
    let mut disguised = rig.save();
    disguised["finished"] = json!(0);
    let mut rig =
        Rig::on(Disk::holding([("replay-1.json".into(), disguised.to_string().into_bytes())]), 0);
    assert_eq!(rig.ask(Request::Replay { id: GameId(1), frame: 0 }), Err(Refusal::NotFound));
}

#[test]
fn settings_and_the_last_players_are_remembered() {
    let mut rig = Rig::start(setup(OrdersUp, 2, 1), 1);
    let settings = Settings { haptics: false, language: Some("de".into()), ..Settings::default() };
    let last = Setup { players: rig.play().players.clone(), ..setup(OrdersUp, 2, 1) };
    rig.send(Request::Settings(settings.clone()));
    let rig = Rig::on(rig.disk.copy(), 1);
    assert_eq!((&rig.scene.settings, &rig.lobby().last_tables[..]), (&settings, &[last][..]));
    assert_eq!(rig.lobby().people.len(), 2, "bots are not remembered");
}

#[test]
fn an_erased_player_loses_their_records_and_stays_in_their_games_as_a_guest() {
    let mut rig = Rig::start(setup(OrdersUp, 2, 0), 1);
    rig.finish();
    rig.send(Request::Start(setup(OrdersUp, 2, 0)));
    rig.send(Request::Leave);
    let mut before = rig.lobby().clone();
    let id = before.people[0].id;
    for request in [PeopleRequest::Remove(id), PeopleRequest::Erase(id)] {
        rig.send(request.clone());
        assert_eq!(rig.ask(request), Err(Refusal::NoSuchPerson));
    }
    let Lobby { people, saves, replays, .. } = Rig::on(rig.disk.copy(), 1).lobby().clone();
    assert_eq!(people, [Profile { rivals: Vec::new(), ..before.people[1].clone() }]);
    for players in [&mut before.saves[0].players, &mut before.replays[0].players] {
        players[0].role = Role::Guest(Portrait::Fox);
    }
    assert_eq!((saves, replays), (before.saves, before.replays));
}

#[test]
fn any_language_is_kept_until_another_is_chosen() {
    let mut rig = Rig::on(Disk::default(), 1);
    for tag in [Some("es"), Some("pt-BR"), Some("de"), None] {
        rig.send(Request::Settings(Settings {
            language: tag.map(Into::into),
            ..Settings::default()
        }));
        rig.send(Request::Settings(Settings { sound: false, ..rig.scene.settings.clone() }));
        assert_eq!(Rig::on(rig.disk.copy(), 1).scene.settings.language.as_deref(), tag);
    }
}

#[test]
fn closing_a_replay_goes_back_to_its_match() {
    for target in [2, 1] {
        let options = Options { target: Some(target), ..Options::default() };
        let mut rig = Rig::start(Setup { options, ..setup(FirstServed, 2, 0) }, 1);
        rig.finish();
        let (game, id) = (rig.table.open_game(), rig.play().finished.unwrap());
        for frame in [0, 3] {
            rig.send(Request::Replay { id, frame });
        }
        rig.send(Request::CloseReplay);
        assert_eq!(rig.table.open_game(), game);
    }
}

#[test]
fn a_tutorial_goes_on_from_its_bookmark() {
    for game in [OrdersUp, FirstServed] {
        let (mut rig, mut rng) = (Rig::on(Disk::default(), 1), Chance::seeded(1));
        assert_eq!(rig.table.tutorial_bookmark(), None);
        rig.send(Request::Tutorial(game));
        (0..7).for_each(|_| assert!(rig.step(&mut rng)));
        rig.send(Request::Hello);

        let mut reloaded = Rig::on(Disk::default(), 2);
        assert!(matches!(reloaded.table.resume_tutorial("["), Err(Refusal::Malformed(_))));
        reloaded.table.resume_tutorial(&rig.table.tutorial_bookmark().unwrap()).unwrap();
        reloaded.send(Request::Hello);
        assert!(reloaded.play().tutorial && reloaded.disk.lock().files.is_empty());
        assert_eq!(reloaded.table.tutorial_bookmark(), rig.table.tutorial_bookmark());
    }
}
