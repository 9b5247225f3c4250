//! Whoever does not keep to the rules of a line loses it, and the others play on.

use rand::RngExt;
use room::limits::{FRAME_BYTES, FRAMES, FRAMES_WAITING, LINES, SILENCE_MS};
use room::{Allowance, Rate};

use super::*;

#[test]
fn the_key_in_the_link_is_the_one_that_answers_even_after_a_restart() {
    let mut rig = Rig::open(2, 0);
    let (link, key) = (rig.sign().link, Phone::connected(&rig.host).shake_hands());
    assert_eq!(link, format!("http://diner:1/#{}.{key}", rig.sign().code));
    let mut rig = rig.restarted();
    assert_eq!((rig.sign().link, Phone::connected(&rig.host).shake_hands()), (link, key.clone()));
    assert_ne!(Phone::connected(&Rig::open(2, 0).host).shake_hands(), key);
}

#[test]
fn a_frame_that_is_replayed_unsealed_too_long_or_rubbish_ends_its_own_line_and_no_other() {
    let (mut rig, mut rng) = (Rig::open(3, 0), Chance::seeded(6));
    let (token, mut ben) = (rig.join(0).hang_up(), rig.join(1));
    ben.act(Action::Draw);
    let card = ben.cards()[0];
    ben.act(Action::Discard(card));
    let discard = ben.wire.iter().rfind(|it| it.len() == FRAME_BYTES).unwrap().clone();
    ben.make(Move::TakeBack);
    let files = rig.disk.lock().files.clone();

    let noise = (0..20).map(|length| (0..length * 30).map(|_| rng.random::<char>()).collect());
    for frame in [discard.clone(), json!(FromPhone::Ping).to_string()].into_iter().chain(noise) {
        for mut phone in [Phone::connected(&rig.host), rig.stranger(), rig.hello("", &token)] {
            let heard = phone.frames.len();
            phone.send(frame.clone());
            assert!(phone.is_cut_off() && phone.frames.len() == heard);
            ben.read();
        }
    }
    let mut ana = rig.hello("", &token);
    let too_long = ana.sealed(&format!("{:513}", r#""ping""#));
    ana.send(too_long);
    assert!(ana.is_cut_off() && !ben.is_cut_off());
    ben.send(discard);
    assert!(ben.is_cut_off() && rig.disk.lock().files == files);
}

#[test]
fn a_recorded_conversation_gets_nothing_on_another_line() {
    let mut rig = Rig::open(2, 0);
    let (recorded, mut copy) = (rig.join(0).wire, Phone::connected(&rig.host));
    rig.nudges();
    recorded.into_iter().for_each(|frame| copy.send(frame));
    assert_eq!((rig.nudges(), rig.hosting().places[0].hold), (0, Hold::OnPhone));
}

#[test]
fn the_shared_screens_requests_are_refused_as_malformed() {
    let mut rig = Rig::open(2, 0);
    let mut ana = rig.join(0);
    for request in [
        json!("leave"),
        json!({"phones": {"borrow": 0}}),
        json!({"move": {"step": 1, "move": "wake"}}),
        json!({"ask": -1}),
    ] {
        ana.say(request);
        assert!(ana.last()["refused"]["malformed"].is_string());
    }
    let mut guessable = rig.stranger();
    guessable.say(FromPhone::Hello { code: rig.sign().code, token: "short".into(), former: None });
    assert_eq!(guessable.last(), json!({"refused": "illegal"}));
}

#[test]
fn a_flood_is_cut_off() {
    let mut rig = Rig::open(2, 0);
    let [mut ana, mut ben] = [0, 1].map(|index| rig.join(index));
    rig.wait(FRAMES.within_ms);
    rig.host.lock().unwrap().pace = 0;
    (0..=FRAMES.count).for_each(|_| ana.say(FromPhone::Ping));
    ana.was_seen_off("too-fast");
    ben.act(Action::Draw);
    assert_eq!((ben.cards().len(), ben.play().away), (6, Seats::of(seat(0))));
}

#[test]
fn a_silent_phone_is_away_and_a_stranger_cannot_stay_by_chattering() {
    let mut rig = Rig::open(2, 0);
    let ([mut ana, mut ben], mut stranger) = ([0, 1].map(|index| rig.join(index)), rig.stranger());
    for _ in 0..4 {
        ben.say(FromPhone::Ping);
        stranger.say(FromPhone::Ping);
        rig.wait(SILENCE_MS / 4);
    }
    assert_eq!([ana.is_cut_off(), ben.is_cut_off(), stranger.is_cut_off()], [true, false, true]);
    assert_eq!(rig.look().away, Seats::of(seat(0)));
}

#[test]
fn lines_that_are_held_open_keep_no_player_out() {
    let mut rig = Rig::open(2, 0);
    let (mut ana, token) = (rig.join(0), rig.join(1).hang_up());
    let mut squatters = Vec::from_iter((0..2 * LINES).map(|_| rig.guest()));
    assert_eq!(rig.hello("", &token).cards(), rig.hand(1));
    squatters.retain_mut(|it| !it.is_cut_off());
    assert!(squatters.len() == LINES - 2 && !ana.is_cut_off());
}

#[test]
fn a_code_is_taken_as_people_type_it_and_wrong_ones_run_out() {
    let mut rig = Rig::open(2, 0);
    let (token, code, unknown) = (rig.join(0).token, rig.sign().code, seal::token().unwrap());
    let typed = format!(" {}-{} ", code[..2].to_lowercase(), &code[2..]);
    assert_eq!(rig.hello(&typed, &unknown).view().players.len(), 2);
    for _ in 0..10 {
        let mut guesser = rig.hello("AAAA", &unknown);
        guesser.was_seen_off("wrong-code");
        assert_eq!(guesser.frames.len(), 1);
    }
    rig.hello(&code, &unknown).was_seen_off("too-many-tries");
    assert_eq!(rig.hello("AAAA", &token).cards(), rig.hand(0));
}

#[test]
fn what_changes_nothing_disturbs_nobody_and_knocks_run_out() {
    let mut rig = Rig::open(5, 0);
    let ([mut ana, mut ben], cleo) = ([0, 1].map(|index| rig.join(index)), rig.id(2));
    rig.nudges();
    ana.act(Action::Draw);
    ana.say(FromPhone::NotMe(cleo));
    ben.make(Move::Hint);
    assert!(ben.play().hint.is_some());
    rig.hello("AAAA", &seal::token().unwrap()).hang_up();
    rig.guest().hang_up();
    assert_eq!(rig.nudges(), 0);

    let mut pest = rig.guest();
    // Two of the twenty went on the seats above.
    for _ in 0..18 {
        [FromPhone::Ask(cleo), FromPhone::NotMe(cleo)].into_iter().for_each(|it| pest.say(it));
    }
    pest.say(FromPhone::Ask(cleo));
    pest.was_seen_off("too-many-tries");
    assert!(rig.nudges() == 36 && rig.knocks().is_empty());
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
    assert!(stalled.is_cut_off() && ben.frames.iter().all(|it| it.starts_with(r#"{"view""#)));
    assert_eq!([rig.look().away, ben.play().away], [Seats::of(seat(0)); 2]);
}

#[test]
fn an_allowance_runs_out_and_is_renewed_even_if_the_clock_goes_back() {
    let spent = |last| {
        let mut allowance = Allowance::new(Rate { count: 2, within_ms: 1000 }, NOW);
        [NOW, NOW, last].map(|now| allowance.spend(now))
    };
    assert_eq!([NOW + 999, NOW + 1000, 0].map(spent), [[true, true, false], [true; 3], [true; 3]]);
}
