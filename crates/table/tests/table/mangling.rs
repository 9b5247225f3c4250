//! Requests that are nearly right.

use std::collections::BTreeSet;

use engine::Chance;
use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::*;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::player::{endless_request, setup};
use crate::rig::{NOW, Rig};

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
                match rig.table.handle_json(&text, NOW) {
                    Reply::Scene(_) => break,
                    Reply::Refused { reason, .. } => {
                        illegal += usize::from(reason == Refusal::Illegal)
                    }
                }
                assert_eq!(rig.disk.lock().files, before);
            }
            assert!(matches!(rig.ask(request), Ok(()) | Err(Refusal::Stale)));
            rig.send(ScreenRequest::Look);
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
    for request in [
        ScreenRequest::Reseat {
            step,
            players: setup(FirstServed, 2, 1).players,
            identities: vec![],
        },
        ScreenRequest::Start {
            setup: setup(OrdersUp, 1, 1),
            more: MoreOptions::default(),
            identities: vec![Identity::Guest(Portrait::Cat), Identity::Regular(Regular::Pip)],
        },
        ScreenRequest::Shift {
            shift: Shift::try_from(1).unwrap(),
            player: setup(OrdersUp, 1, 0).players.remove(0),
            identity: Identity::Newcomer(Portrait::Cat),
        },
    ] {
        let text = serde_json::to_string(&Envelope::from(request)).unwrap();
        let words = tokens(&text).chain(["true"]).map(String::from).collect();
        let mut rig = Rig::resumed(over.disk.copy());
        for text in mangled(&text, &words, &mut rng) {
            let before = rig.disk.lock().files.clone();
            if let Reply::Refused { .. } = rig.table.handle_json(&text, NOW) {
                assert_eq!(rig.disk.lock().files, before, "{text}");
            } else {
                assert_eq!(Rig::on(rig.disk.copy(), 0).scene.notices, [], "{text}");
                (rig, seated) = (Rig::resumed(over.disk.copy()), seated + 1);
            }
        }
    }
    assert!(seated > 30, "only {seated} were seated");
}
