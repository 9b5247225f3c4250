//! Requests that are nearly right.

use std::collections::BTreeSet;

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::*;
use rand::seq::{IndexedRandom, IteratorRandom};
use rig::*;

/// The request with one word or number of its move changed, in each of many ways.
fn mangled(text: &str, words: &BTreeSet<String>, rng: &mut Chance) -> Vec<String> {
    let numbers = ["7", "255", "-2147483648", "2147483647", "null", "[]"].map(String::from);
    let mut mangled = Vec::new();
    for token in tokens(text).skip(4) {
        let (before, after) = text.split_at(token.as_ptr().addr() - text.as_ptr().addr());
        let others = words.iter().sample(rng, 12).into_iter().chain(numbers.choose(rng));
        mangled.extend(others.map(|other| format!("{before}{other}{}", &after[token.len()..])));
    }
    mangled
}

fn tokens(json: &str) -> impl Iterator<Item = &str> {
    json.split(['{', '}', '[', ']', ':', ',']).filter(|token| !token.is_empty())
}

#[test]
fn no_mangled_request_panics_or_spoils_the_save() {
    let mut rng = Chance::seeded(3);
    for game in [OrdersUp, FirstServed] {
        let (mut rig, mut words, mut illegal) =
            (Rig::start(setup(game, 2, 1), 3), BTreeSet::new(), 0);
        for _ in 0..200 {
            let Some(request) = endless_request(rig.play(), &mut rng) else { break };
            let text = serde_json::to_string(&request).unwrap();
            words.extend(tokens(&text).skip(4).map(String::from));
            for text in mangled(&text, &words, &mut rng) {
                let before = rig.disk.lock().files.clone();
                let Err(reason) = rig.ask_json(&text) else { break };
                illegal += usize::from(reason == Refusal::Illegal);
                assert_eq!(rig.disk.lock().files, before);
            }
            assert!(matches!(rig.ask(request), Ok(()) | Err(Refusal::Stale)));
            rig.send(Request::Look);
            assert_eq!(Rig::on(rig.disk.copy(), 0).scene.notices, []);
        }
        assert!(illegal > 30, "only {illegal} reached the rules of {game:?}");
    }
}

#[test]
fn no_mangled_list_of_players_panics_or_spoils_the_save() {
    let (mut rng, mut seated) = (Chance::seeded(4), 0);
    let mut over = Rig::start(setup(FirstServed, 2, 0), 1);
    over.finish();
    let step = Rig::resumed(over.disk.copy()).play().step;
    let mut with_a_guest = setup(OrdersUp, 1, 1);
    with_a_guest.players[0].role = Role::Guest(Portrait::Cat);
    for request in [
        Request::Reseat { step, players: setup(FirstServed, 2, 1).players },
        Request::Start(with_a_guest),
        Request::Shift {
            shift: Shift::try_from(1).unwrap(),
            player: newcomer("P0", 0),
            help: true,
        },
    ] {
        let text = serde_json::to_string(&request).unwrap();
        let words = tokens(&text).chain(["true"]).map(String::from).collect();
        let mut rig = Rig::resumed(over.disk.copy());
        for text in mangled(&text, &words, &mut rng) {
            let before = rig.disk.lock().files.clone();
            if rig.ask_json(&text).is_err() {
                assert_eq!(rig.disk.lock().files, before, "{text}");
            } else {
                assert_eq!(Rig::on(rig.disk.copy(), 0).scene.notices, [], "{text}");
                (rig, seated) = (Rig::resumed(over.disk.copy()), seated + 1);
            }
        }
    }
    assert!(seated > 30, "only {seated} were seated");
}
