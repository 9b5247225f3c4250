//! Each person's diner: what earns its things, and that none is ever lost.

use std::collections::BTreeSet;

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::*;
use rig::*;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::frozen;

fn open_a_present(rig: &mut Rig, name: &str) -> Thing {
    let Profile { id, diner, .. } = rig.person(name);
    rig.send(PeopleRequest::Choose { id, thing: diner.choices[0] });
    diner.choices[0]
}

fn play_and_choose(rig: &mut Rig, name: &str) -> Thing {
    rig.play_through(start(FirstServed, &[name, "Zed"]));
    open_a_present(rig, name)
}

fn owned(rig: &Rig, name: &str) -> Vec<Thing> {
    let mut things = Vec::from_iter(rig.person(name).diner.decor.all());
    things.sort();
    things
}

fn arrange(rig: &mut Rig, name: &str, change: impl FnOnce(&mut Decor)) {
    let Profile { id, diner: Diner { mut decor, .. }, .. } = rig.person(name);
    change(&mut decor);
    rig.send(PeopleRequest::Arrange { id, decor });
}

/// Ana has finished so many games under format 1.
fn veteran(games: u32) -> Rig {
    let mut players: Value = serde_json::from_slice(&frozen::file(1, "players.json")).unwrap();
    (players["people"][0]["name"], players["people"][0]["games"]) = (json!("Ana"), json!(games));
    Rig::on(Disk::holding([("players.json".into(), players.to_string().into_bytes())]), 1)
}

#[test]
fn every_finished_game_brings_everyone_a_choice_of_things_and_a_strike_takes_none_away() {
    let mut rig = Rig::start(party(OrdersUp, &["Ana", "Ben"]), 1);
    assert!(rig.play().profiles.is_empty());
    rig.finish();
    for Profile { id, diner, .. } in rig.play().profiles.clone() {
        assert_eq!((diner.presents, BTreeSet::from_iter(&diner.choices).len()), (1, 3));
        let other = *Thing::VARIANTS.iter().find(|it| !diner.choices.contains(it)).unwrap();
        assert_eq!(rig.ask(PeopleRequest::Choose { id, thing: other }), Err(Refusal::Stale));
        let choose = PeopleRequest::Choose { id, thing: diner.choices[2] };
        assert_eq!([rig.ask(choose.clone()), rig.ask(choose)], [Ok(()), Err(Refusal::Stale)]);
    }
    rig.send(Request::Leave);
    rig.send(SavesRequest::Strike(rig.lobby().replays[0].id));
    play_and_choose(&mut rig, "Ana");
    let rig = Rig::on(rig.disk, 2);
    assert_eq!([owned(&rig, "Ana").len(), owned(&rig, "Ben").len()], [2, 1]);
}

#[test]
fn earlier_games_count_and_bring_one_of_everything_before_any_twin() {
    let mut rig = veteran(1000);
    let stock = Thing::FIRST_PRIZE as usize;
    for count in 0..rig.person("Ana").diner.presents as usize {
        let choices = rig.person("Ana").diner.choices.len();
        assert!(choices >= 2 || rig.person("Ana").diner.presents == 1, "after {count}");
        if count == stock - 1 {
            assert_eq!(BTreeSet::from_iter(owned(&rig, "Ana")).len(), count);
        }
        open_a_present(&mut rig, "Ana");
    }
    assert_eq!((stock, owned(&rig, "Ana").len(), rig.person("Ana").diner.presents), (90, 312, 0));
    assert_eq!(Rig::on(rig.disk, 1).scene.notices, []);
    assert_eq!(veteran(7).person("Ana").diner.presents, 7);
}

#[test]
fn an_arrangement_can_neither_add_a_thing_nor_lose_one() {
    let mut rig = veteran(30);
    for _ in 0..30 {
        open_a_present(&mut rig, "Ana");
    }
    let before = owned(&rig, "Ana");
    arrange(&mut rig, "Ana", |decor| {
        *decor = Decor {
            wall: Some(Thing::Stool),
            things: [Thing::VARIANTS; 2]
                .concat()
                .into_iter()
                .map(|it| (it, Spot(255, 7)))
                .collect(),
            stickers: [Sticker::VARIANTS; 2]
                .concat()
                .into_iter()
                .map(|it| (it, Spot(1, 2)))
                .collect(),
            hats: [(Regular::Mo, Thing::Cat)].into(),
            ..Decor::default()
        }
    });
    let Profile { diner: Diner { decor, .. }, stickers, .. } = rig.person("Ana");
    assert_eq!(owned(&rig, "Ana"), before);
    assert!(decor.things.iter().all(|&(it, spot)| it.is_movable() && spot == Spot(100, 7)));
    assert!(decor.stickers.iter().map(|&(it, _)| it).eq(stickers) && decor.hats.is_empty());
    arrange(&mut rig, "Ana", |decor| *decor = Decor::default());
    assert_eq!(owned(&rig, "Ana"), before);
}

#[test]
fn two_devices_diners_become_one_with_the_later_arrangement() {
    let mut home = Rig::tablet(1);
    let first = play_and_choose(&mut home, "Ana");
    let mut away = Rig::tablet(2);
    away.restore(&home.back_up()).unwrap();
    assert_eq!(away.person("Ana").diner, home.person("Ana").diner);

    home.play_through(start(OrdersUp, &["Ana", "Zed"]));
    let Profile { id, diner, .. } = home.person("Ana");
    home.send(PeopleRequest::Choose { id, thing: diner.choices[1] });
    let mut all = vec![first, diner.choices[1], play_and_choose(&mut away, "Ana")];
    arrange(&mut away, "Ana", |decor| decor.stickers.push((Sticker::FirstHand, Spot(9, 9))));
    let file = away.back_up();
    all.sort();
    for _ in 0..2 {
        home.restore(&file).unwrap();
        let diner = home.person("Ana").diner;
        assert_eq!((owned(&home, "Ana"), diner.presents), (all.clone(), 0));
        assert_eq!(diner.decor.stickers, [(Sticker::FirstHand, Spot(9, 9))]);
    }
}

#[test]
fn merged_people_have_both_diners_things_and_after_parting_every_game_still_brings_one() {
    let mut rig = Rig::tablet(1);
    play_and_choose(&mut rig, "Ana");
    play_and_choose(&mut rig, "Anna");
    rig.play_through(start(FirstServed, &["Anna", "Zed"]));
    let (into, from) = (rig.person("Ana").id, rig.person("Anna").id);
    rig.send(PeopleRequest::Merge { from, into });
    assert_eq!((owned(&rig, "Ana").len(), rig.person("Ana").diner.presents), (2, 1));
    open_a_present(&mut rig, "Ana");
    rig.send(PeopleRequest::BringBack(from));
    play_and_choose(&mut rig, "Ana");
    assert_eq!([owned(&rig, "Ana").len(), owned(&rig, "Anna").len()], [3, 1]);
}

#[test]
fn a_game_is_played_in_the_dealers_diner_or_else_the_last_winners() {
    let mut rig = Rig::tablet(1);
    let names = ["Ana", "Ben"];
    let winner = rig.play_through(start(OrdersUp, &names)).first().unwrap().index();
    for name in names {
        open_a_present(&mut rig, name);
    }
    let decors = names.map(|name| Some(rig.person(name).diner.decor));
    assert_ne!(decors[0], decors[1]);
    for order in [["Ana", "Ben"], ["Ben", "Ana"]] {
        rig.send(start(OrdersUp, &order));
        assert_eq!(rig.play().decor, decors[winner]);
    }
    for (dealer, decor) in decors.iter().enumerate() {
        rig.send(Request::Start(Setup { first: Some(seat(dealer)), ..party(FirstServed, &names) }));
        assert_eq!(&rig.play().decor, decor);
    }
    let mut alone = party(FirstServed, &["", "Ben"]);
    alone.players[0] = Player { colour: Colour::Red, ..Regular::Mo.player() };
    rig.send(Request::Start(alone.clone()));
    assert_eq!(rig.play().decor, decors[1]);

    while !rig.play_through(Request::Start(alone.clone())).contains(seat(1)) {
        assert_eq!(rig.person("Ben").diner.visitors, []);
    }
    assert_eq!(rig.person("Ben").diner.visitors, [Regular::Mo]);
}

#[test]
fn every_thing_has_its_drawings() {
    let has =
        |name: String| std::path::Path::new("../../src-ui/art/things").join(name + ".svg").exists();
    for &thing in Thing::VARIANTS {
        let (name, has_trick) =
            (<&str>::from(thing), matches!(thing.kind(), Kind::Hanging | Kind::Standing));
        assert!(has(name.into()) && has(format!("{name}-tapped")) == has_trick, "{name}");
    }
}
