//! Nobody sees or does what is not theirs.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;

/// Plays `round` from its deal, with a hint before each move. The first seats have these `tokens`,
/// and the rest share the screen. Returns each phone's frames, and last the shared screen's.
fn frames(first: &Rig, tokens: &[String], round: &Round) -> Vec<Vec<String>> {
    let (disk, mut save) = (first.disk.copy(), first.save());
    Round { moves: Vec::new(), ..round.clone() }.write_into(&mut save);
    disk.lock().files.insert(first.save_name(), save.to_string().into_bytes());
    let mut rig = Rig::on(disk, first.device.copy(), 99, NOW);
    rig.resume();
    let mut phones = Vec::from_iter(tokens.iter().map(|token| rig.hello("", token)));
    // A draw may come with the move before it.
    while let Some(&(seat, action)) = round.moves.get(rig.save()["moves"].as_array().unwrap().len())
    {
        if let Some(phone) = phones.get_mut(seat.index()) {
            phone.make(Move::Hint);
            phone.act(action);
            assert!(phone.last()["view"].is_object());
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
        let tokens = Vec::from_iter(phones.iter().map(|it| it.token.clone()));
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
fn a_token_is_on_its_own_phone_alone_and_the_tables_private_key_in_its_one_file() {
    let mut rig = Rig::open(3, 1);
    let mut phones = [0, 1].map(|index| rig.join(index));
    rig.finish(&mut phones);
    let files = rig.disk.lock().files.values().cloned().map(String::from_utf8).collect();
    let files: Result<String, _> = files;
    rig.send(Request::Leave);
    let backup = rig.host.lock().unwrap().venue.table().back_up(NOW).unwrap();
    let sent = phones.each_ref().map(|phone| phone.frames.concat()).concat();
    let everything = [sent, rig.frames.concat(), files.unwrap(), backup, rig.phone_book()].concat();
    let book: Value = serde_json::from_str(&rig.phone_book()).unwrap();
    let key = book["entrance"]["keys"]["private"].as_str().unwrap();
    assert_eq!(
        [&phones[0].token, &phones[1].token, key].map(|it| everything.matches(it).count()),
        [0, 0, 1]
    );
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
            let (files, book) = (rig.disk.lock().files.clone(), rig.phone_book());
            for (index, phone) in phones.iter_mut().chain(&mut outsiders).enumerate() {
                let own = plays.get(index);
                for &(their_step, action) in made.sample(&mut rng, 4) {
                    let step = own.filter(|_| rng.random()).map_or(their_step, |play| play.step);
                    let moves = [Move::FirstServed(action), Move::TakeBack, Move::Wake];
                    let r#move = moves.choose(&mut rng).unwrap().clone();
                    let seat = seat(if rng.random() { index } else { rng.random_range(0..5) });
                    let mut text = json!(FromPhone::Move { seat, step, r#move }).to_string();
                    if rng.random_ratio(1, 3) {
                        let at = rng.random_range(0..text.len());
                        text.replace_range(
                            at..=at,
                            ["", "9", "-1", "null", "[", "\"", "é"].choose(&mut rng).unwrap(),
                        );
                    }
                    let Ok(FromPhone::Move { seat, step, r#move }) = serde_json::from_str(&text)
                    else {
                        mangled += 1;
                        continue;
                    };
                    if !own.is_some_and(|play| {
                        (Some(seat), step) == (play.own_seat, play.step)
                            && is_offered(play, &r#move)
                    }) {
                        phone.say(FromPhone::Move { seat, step, r#move });
                        assert!(phone.last()["refused"].is_string(), "{text}");
                        refused += 1;
                    }
                }
            }
            for phone in &mut phones {
                phone.say(FromPhone::Ask(rig.id(4)));
                phone.say(FromPhone::Hello {
                    code: String::new(),
                    token: phone.token.clone(),
                    former: None,
                });
            }
            assert!(rig.disk.lock().files == files && rig.phone_book() == book);
            assert!(phones.each_mut().map(Phone::play) == plays && rig.knocks().is_empty());
            rig.step(&mut phones, &mut rng);
        }
        assert!(outsiders[0].view().hands.is_empty());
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
    let (tokens, mut sent, mut draws) =
        (phones.each_ref().map(|it| it.token.clone()), Vec::new(), 0);
    while let Some((index, action)) =
        (0..3).find_map(|index| Some((index, cooks_move(&phones[index].play(), &mut rng)?)))
    {
        sent.push((
            index,
            FromPhone::Move {
                seat: seat(index),
                step: phones[index].play().step,
                r#move: Move::FirstServed(action),
            },
        ));
        for (index, message) in
            [sent.last(), sent.last(), sent.choose(&mut rng)].into_iter().flatten()
        {
            phones[*index].say(message);
            phones[*index] = rig.hello("", &tokens[*index]);
        }
        // A draw may come with the move before it.
        draws += usize::from(action == Action::Draw);
        let made = Round::of(&rig.save()).moves.into_iter().filter(|&(_, it)| it != Action::Draw);
        assert_eq!(made.count(), sent.len() - draws);
    }
    assert!(rig.look().finished.is_some());
}
