//! Getting a seat, keeping it and losing it.

use room::{Allowance, Rate};

use super::*;

#[test]
fn a_phone_sees_no_card_until_the_shared_screen_lets_it_in() {
    let mut rig = Rig::open(2, 1);
    let (mut ana, mut rival) = (rig.guest(), rig.guest());
    assert_eq!(ana.last()["seats"]["free"], json!([0, 1]));
    ana.say(FromPhone::Ask(seat(0)));
    for wanted in [0, 2, 7] {
        rival.say(FromPhone::Ask(seat(wanted)));
        assert_eq!(rival.last(), json!({"refused": "seat-taken"}));
    }
    ana.say(FromPhone::Move { step: Step(0), r#move: Move::Hint });
    assert!(ana.latest("play").is_null() && rig.look().phones.is_empty());

    // A tap that was meant for one seat does not give another.
    let (for_first_seat, _) = rig.hosting().knocks[0];
    ana.say(FromPhone::Ask(seat(1)));
    assert_eq!(rig.ask(HostingRequest::Admit(for_first_seat)), Err(Refusal::Stale));
    let (knock, _) = rig.hosting().knocks[0];
    rig.send(HostingRequest::Admit(knock));
    assert_eq!((ana.cards(), rig.look().phones), (rig.hand(1), Seats::of(seat(1))));

    rival.say(FromPhone::Ask(seat(0)));
    let (knock, _) = rig.hosting().knocks[0];
    rig.send(HostingRequest::TurnAway(knock));
    rival.was_seen_off("turned-away");
}

#[test]
fn a_hand_that_is_showing_leaves_the_shared_screen_as_its_phone_is_let_in() {
    let mut rig = Rig::open(3, 0);
    rig.lift(seat(1));
    rig.join(1);
    assert_eq!(board(rig.scene.play.as_ref().unwrap()).view.hand, None);
}

#[test]
fn a_token_brings_the_seat_back_until_that_is_reclaimed() {
    let mut rig = Rig::open(3, 0);
    let mut first = rig.join(1);
    let token = first.token();
    let mut second = rig.hello("", Some(&token));
    first.was_seen_off("replaced");
    assert_eq!((second.cards(), rig.look().away), (rig.hand(1), Seats::EMPTY));
    second.hang_up();
    assert_eq!(rig.look().away, Seats::of(seat(1)));

    let mut third = rig.hello("", Some(&token));
    rig.send(HostingRequest::Reclaim(seat(1)));
    third.was_seen_off("reclaimed");
    assert_eq!(board(rig.look()).handover.unwrap().to, seat(1));
    rig.hello("", Some(&token)).was_seen_off("wrong-code");
    assert!(rig.restarted().scene.hosting.is_none());
}

#[test]
fn seats_outlast_leaving_and_a_restart_and_no_old_move_is_made_after_one() {
    let mut rig = Rig::dealt(3, 0, 1, Options { open_hands: true, ..Options::default() });
    let mut ben = rig.join(1);
    let (token, before, step) = (ben.token(), rig.hosting(), ben.play().step);
    rig.send(Request::Leave);
    ben.was_seen_off("closed");
    assert!(!rig.device.lock().is_listening);

    let mut rig = rig.restarted();
    let play = rig.scene.play.clone().unwrap();
    assert!(board(&play).open_hands.iter().all(|hand| hand.seat != seat(1)));
    assert_eq!((play.away, rig.hosting().qr), (Seats::of(seat(1)), before.qr));
    let mut ben = rig.hello("", Some(&token));
    assert_eq!(ben.cards(), rig.hand(1));
    ben.say(FromPhone::Move { step, r#move: Move::Wake });
    assert_eq!(ben.last(), json!({"refused": "stale"}));
}

#[test]
fn the_first_format_of_bookings_opens() {
    let mut rig = Rig::open(2, 0);
    let game = rig.save_name().replace(|letter: char| !letter.is_ascii_digit(), "");
    // The SHA-256 of "abc".
    let digest = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    let stored = format!(
        r#"{{"version":1,"games":[{{"game":{game},"code":"BCDF","port":null,"address":"",
        "holders":[{{"name":"P1","digest":"{digest}"}}]}}]}}"#
    );
    rig.device.lock().bookings = stored.clone().into();
    rig = rig.restarted();
    assert_eq!(rig.hello("", Some("abc")).cards(), rig.hand(1));

    rig.device.lock().bookings = stored[..40].into();
    assert_eq!(board(rig.restarted().look()).handover.unwrap().to, seat(1));
}

#[test]
fn nothing_listens_until_it_is_asked_to_or_after_it_is_turned_off() {
    let mut rig = Rig::start(setup(GameKind::OrdersUp, 2, 0), 1);
    assert_eq!(rig.ask(HostingRequest::Open), Err(Refusal::CannotHost));
    rig.send(Request::Start(setup(GameKind::FirstServed, 2, 0)));
    assert!(rig.scene.hosting.is_none() && !rig.device.lock().is_listening);
    rig.send(HostingRequest::Open);
    let mut ana = rig.join(0);
    rig.send(HostingRequest::Open);
    assert!(rig.device.lock().is_listening && !ana.is_cut_off());

    rig.send(HostingRequest::Close);
    ana.was_seen_off("reclaimed");
    assert!(rig.scene.play.as_ref().unwrap().phones.is_empty());
    assert!(!rig.device.lock().is_listening);
    assert!(rig.restarted().scene.hosting.is_none());
}

#[test]
fn the_screen_is_told_what_keeps_phones_out_and_play_goes_on() {
    for obstacle in [Obstacle::NoNetwork, Obstacle::Forbidden] {
        let mut rig = Rig::start(setup(GameKind::FirstServed, 2, 1), 1);
        rig.device.lock().obstacle = Some(obstacle.clone());
        rig.send(HostingRequest::Open);
        rig.finish(&mut []);
        assert_eq!(rig.hosting().obstacle, Some(obstacle));
    }
}

#[test]
fn seats_that_cannot_be_stored_work_and_say_so() {
    let mut rig = Rig::open(2, 0);
    rig.device.lock().is_full = true;
    assert!(rig.join(0).play().actor.is_some() && rig.hosting().is_unsaved);
}

#[test]
fn a_phone_keeps_its_seat_when_its_person_is_renamed() {
    let mut rig = Rig::open(3, 0);
    let (token, id) = (rig.join(1).token(), rig.look().players[1].id);
    let rename = |name: &str| {
        let likeness =
            Likeness { name: name.into(), portrait: Portrait::Cap, colour: Colour::Pink };
        PeopleRequest::Edit { id, likeness }
    };
    rig.send(Request::Leave);
    rig.send(rename("Ben"));
    let mut rig = rig.restarted();
    let mut ben = rig.hello("", Some(&token));
    rig.send(rename("Benno"));
    assert_eq!((ben.cards(), &*ben.play().players[1].name), (rig.hand(1), "Benno"));
}

#[test]
fn the_screen_or_a_stand_in_plays_for_a_phone_until_it_returns() {
    let mut rig = Rig::open(3, 0);
    let mut ben = rig.join(1);
    let token = ben.token();
    assert_eq!(rig.ask(HostingRequest::Borrow(seat(1))), Err(Refusal::Stale));
    ben.hang_up();
    rig.send(HostingRequest::Borrow(seat(1)));
    rig.lift(seat(1));
    let mut ben = rig.hello("", Some(&token));
    assert_eq!((ben.cards().len(), &board(rig.look()).view.hand), (6, &None));

    let stand_in = || Move::StandIn { seat: seat(1), level: Some(Level::Cook) };
    rig.make(stand_in());
    assert_eq!((ben.play().actor, ben.cards().len()), (None, 6));
    ben.make(Move::StandIn { seat: seat(1), level: None });
    assert_eq!(ben.play().actor, Some(seat(1)));
    ben.hang_up();
    rig.make(stand_in());
    assert_eq!(rig.hello("", Some(&token)).play().actor, Some(seat(1)));
}

#[test]
fn phones_keep_their_players_through_a_replay_new_seats_and_the_next_match() {
    let mut rig = Rig::dealt(3, 0, 1, Options { target: Some(2), ..Options::default() });
    let mut phones = [0, 1, 2].map(|index| rig.join(index));
    rig.finish(&mut phones);
    let id = rig.look().finished.unwrap();
    rig.send(Request::Replay { id, frame: 3 });
    let token = phones[0].token();
    phones[0] = rig.hello("", Some(&token));
    assert_eq!(phones[0].last(), json!("interval"));
    rig.send(Request::CloseReplay);

    let Play { step, players, .. } = rig.look().clone();
    let players = vec![players[2].clone(), players[0].clone()];
    rig.send(Request::Reseat { step, players: players.clone() });
    let [ana, mut ben, cleo] = phones;
    ben.was_seen_off("reclaimed");
    let mut phones = [cleo, ana];
    rig.finish(&mut phones);
    while rig.look().podium.is_empty() {
        rig.make(Move::NextRound);
        rig.finish(&mut phones);
    }
    rig.send(Request::Start(Setup { players, ..setup(GameKind::FirstServed, 2, 0) }));
    rig.step(&mut phones, &mut Chance::seeded(1));
    assert_eq!(phones.each_mut().map(Phone::cards), [rig.hand(0), rig.hand(1)]);
    let mut rig = rig.restarted();
    assert_eq!(rig.hello("", Some(&token)).cards(), rig.hand(1));

    // A game that is begun from the lobby has no phones.
    rig.send(Request::Leave);
    rig.send(Request::Start(setup(GameKind::FirstServed, 3, 0)));
    assert!(rig.scene.hosting.is_none());
}

#[test]
fn a_code_is_taken_as_people_type_it_and_wrong_ones_run_out() {
    let mut rig = Rig::open(2, 0);
    let (token, code) = (rig.join(0).token(), rig.hosting().code);
    let typed = format!(" {}-{} ", code[..2].to_lowercase(), &code[2..]);
    assert!(rig.hello(&typed, None).last()["seats"].is_object());
    for _ in 0..10 {
        rig.hello("AAAA", Some("guess")).was_seen_off("wrong-code");
    }
    rig.hello(&code, None).was_seen_off("too-many-tries");
    assert_eq!(rig.hello("AAAA", Some(&token)).cards(), rig.hand(0));
}

#[test]
fn what_changes_nothing_disturbs_nobody_and_knocks_run_out() {
    let mut rig = Rig::open(5, 0);
    let [mut ana, mut ben] = [0, 1].map(|index| rig.join(index));
    rig.nudges();
    ana.act(Action::Draw);
    ben.make(Move::Hint);
    assert!(ben.play().hint.is_some());
    rig.hello("AAAA", None).hang_up();
    rig.guest().hang_up();
    assert_eq!(rig.nudges(), 0);

    let mut pest = rig.guest();
    // Two of the twenty went on the seats above.
    (0..19).for_each(|knock| pest.say(FromPhone::Ask(seat(2 + knock % 2))));
    pest.was_seen_off("too-many-tries");
    assert!(rig.nudges() == 19 && rig.hosting().knocks.is_empty());
}

#[test]
fn a_phone_that_stops_reading_is_cut_off_and_holds_nobody_up() {
    let mut rig = Rig::open(2, 1);
    let (mut stalled, mut ben) = (rig.join(0), rig.join(1));
    ben.act(Action::Draw);
    for _ in 0..FRAMES_WAITING {
        let card = ben.cards()[0];
        ben.act(Action::Discard(card));
        ben.make(Move::TakeBack);
    }
    assert!(stalled.is_cut_off() && ben.latest("refused").is_null());
    assert_eq!(rig.look().away, Seats::of(seat(0)));
}

#[test]
fn an_allowance_runs_out_and_is_renewed_even_if_the_clock_goes_back() {
    let spent = |last| {
        let mut allowance = Allowance::new(Rate { count: 2, within_ms: 1000 }, NOW);
        [NOW, NOW, last].map(|now| allowance.spend(now))
    };
    assert_eq!([NOW + 999, NOW + 1000, 0].map(spent), [[true, true, false], [true; 3], [true; 3]]);
}
