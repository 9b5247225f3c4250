//! Nobody sees or does what is not theirs.

use protocol::first_served::Stage;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;

/// Plays `round` from its deal, with a hint before each move. The first seats have these `tokens`,
/// and the rest share the screen. Returns each phone's frames, and last the shared screen's.
fn frames(first: &Rig, tokens: &[String], round: &Round) -> Vec<Vec<String>> {
    let (disk, mut save) = (first.disk.copy(), first.save());
    Round { moves: Vec::new(), ..round.clone() }.write_into(&mut save);
    disk.lock().files.insert(first.save_name(), save.to_string().into_bytes());
    let mut rig = Rig::on(disk, first.device.copy(), 99);
    rig.resume();
    let mut phones = Vec::from_iter(tokens.iter().map(|token| rig.hello("", Some(token))));
    // A draw may come with the move before it.
    while let Some(&(seat, action)) = round.moves.get(rig.save()["moves"].as_array().unwrap().len())
    {
        if let Some(phone) = phones.get_mut(seat.index()) {
            phone.make(Move::Hint);
            phone.act(action);
            assert!(phone.last()["play"].is_object());
        } else if rig.look().actor != Some(seat) {
            rig.lift(seat);
        } else {
            rig.make(Move::Hint);
            rig.make(Move::FirstServed(action));
        }
        rig.look();
        phones.iter_mut().for_each(Phone::read);
    }
    assert_eq!(rig.save()["moves"].as_array().unwrap().len(), round.moves.len());
    phones.into_iter().map(|phone| phone.frames).chain([rig.frames]).collect()
}

#[test]
fn redealing_what_a_viewer_cannot_see_leaves_all_its_frames_the_same() {
    let (mut rng, mut compared, mut seen_by_others) = (Chance::seeded(2), 0, 0);
    for (seed, (people, on_phones)) in (1..).zip([(3, 3), (4, 3), (2, 1), (8, 8), (5, 4)]) {
        let mut rig = Rig::dealt(people, 0, seed, Options::default());
        let mut phones = Vec::from_iter((0..on_phones).map(|index| rig.join(index)));
        let tokens = Vec::from_iter(phones.iter_mut().map(Phone::token));
        // The call that follows shows every hand (F20).
        while board(rig.look()).view.stage != Stage::Call {
            assert!(rig.step(&mut phones, &mut rng));
            phones.iter_mut().for_each(Phone::read);
        }
        let real = Round::of(&rig.save());
        let sent = frames(&rig, &tokens, &real);
        for viewer in 0..=on_phones {
            let other = real.redealt((viewer < people).then(|| seat(viewer)), &mut rng);
            let resent = frames(&rig, &tokens, &other);
            assert_eq!(sent[viewer], resent[viewer], "viewer {viewer} with seed {seed}");
            compared += sent[viewer].len();
            seen_by_others += usize::from(sent != resent);
        }
    }
    assert!(compared > 1000 && seen_by_others > 18, "{compared}, {seen_by_others}");
}

#[test]
fn a_token_is_sent_once_to_its_own_phone_and_stored_nowhere() {
    let mut rig = Rig::open(3, 1);
    let mut phones = [0, 1].map(|index| rig.join(index));
    rig.finish(&mut phones);
    let tokens = phones.each_mut().map(Phone::token);
    let files = rig.disk.lock().files.values().cloned().map(String::from_utf8).collect();
    let files: Result<String, _> = files;
    let everything = [
        phones.map(|phone| phone.frames.concat()).concat(),
        rig.frames.concat(),
        files.unwrap(),
        rig.bookings(),
    ]
    .concat();
    assert!(tokens[0] != tokens[1] && tokens[0].len() == 32);
    assert_eq!(tokens.map(|token| everything.matches(&token).count()), [1, 1]);
}

#[test]
fn no_wrong_stale_foreign_or_mangled_message_changes_the_game() {
    let (mut rng, mut refused, mut mangled) = (Chance::seeded(3), 0, 0);
    for seed in 0..4 {
        let mut rig = Rig::dealt(4, 1, seed, Options::default());
        let mut phones = [0, 1, 2].map(|index| rig.join(index));
        let mut outsiders = [rig.guest(), rig.stranger()];
        let mut made: Vec<(Step, Action)> = Vec::new();
        for _ in 0..60 {
            let plays = phones.each_mut().map(Phone::play);
            let offers = plays.iter().flat_map(|play| {
                board(play).actions.iter().map(move |&action| (play.step, action))
            });
            made.extend(offers);
            let (files, bookings) = (rig.disk.lock().files.clone(), rig.bookings());
            for (index, phone) in phones.iter_mut().chain(&mut outsiders).enumerate() {
                let own = plays.get(index);
                for &(their_step, action) in made.sample(&mut rng, 4) {
                    let step = own.filter(|_| rng.random()).map_or(their_step, |play| play.step);
                    let moves = [Move::FirstServed(action), Move::TakeBack, Move::Wake];
                    let r#move = moves.choose(&mut rng).unwrap().clone();
                    let mut text = json!(FromPhone::Move { step, r#move }).to_string();
                    if rng.random_ratio(1, 3) {
                        let at = rng.random_range(0..text.len());
                        text.replace_range(
                            at..=at,
                            ["", "9", "-1", "null", "[", "\"", "é"].choose(&mut rng).unwrap(),
                        );
                    }
                    let Ok(FromPhone::Move { step, r#move }) = serde_json::from_str(&text) else {
                        mangled += 1;
                        continue;
                    };
                    if !own.is_some_and(|play| step == play.step && is_offered(play, &r#move)) {
                        phone.say(FromPhone::Move { step, r#move });
                        assert!(phone.last()["refused"].is_string(), "{text}");
                        refused += 1;
                    }
                }
            }
            for phone in &mut phones {
                phone.say(FromPhone::Ask(seat(3)));
                phone.say(FromPhone::Hello { code: String::new(), token: None });
            }
            assert!(rig.disk.lock().files == files && rig.bookings() == bookings);
            assert!(phones.each_mut().map(Phone::play) == plays && rig.hosting().knocks.is_empty());
            rig.step(&mut phones, &mut rng);
        }
        assert!(outsiders[0].latest("play").is_null());
        assert!(outsiders[1].frames.iter().all(|frame| frame.starts_with(r#"{"refused""#)));
    }
    assert!(refused > 2000 && mangled > 500, "{refused}, {mangled}");
}

fn is_offered(play: &Play, r#move: &Move) -> bool {
    match r#move {
        Move::FirstServed(action) => board(play).actions.contains(action),
        Move::TakeBack => play.can_take_back,
        _ => play.goes_on_in.is_some(),
    }
}

#[test]
fn a_move_that_is_sent_twice_is_made_once() {
    let (mut rig, mut rng) = (Rig::open(3, 0), Chance::seeded(4));
    let mut phones = [0, 1, 2].map(|index| rig.join(index));
    let (tokens, mut sent, mut draws) = (phones.each_mut().map(Phone::token), Vec::new(), 0);
    while let Some((index, action)) =
        (0..3).find_map(|index| Some((index, cooks_move(&phones[index].play(), &mut rng)?)))
    {
        sent.push((
            index,
            FromPhone::Move { step: phones[index].play().step, r#move: Move::FirstServed(action) },
        ));
        for (index, message) in
            [sent.last(), sent.last(), sent.choose(&mut rng)].into_iter().flatten()
        {
            phones[*index].say(message.clone());
            phones[*index] = rig.hello("", Some(&tokens[*index]));
        }
        // A draw may come with the move before it.
        draws += usize::from(action == Action::Draw);
        let made = Round::of(&rig.save()).moves.into_iter().filter(|&(_, it)| it != Action::Draw);
        assert_eq!(made.count(), sent.len() - draws);
    }
    assert!(rig.look().finished.is_some());
}
