//! A name is a label: wins, seats and records stay with a player's id.

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::*;
use rig::*;
use serde_json::{Value, json};

use crate::frozen;

fn names(players: &[Player]) -> Vec<&str> {
    players.iter().map(|player| &*player.name).collect()
}

fn edit(rig: &mut Rig, name: &str, change: impl FnOnce(&mut Likeness)) {
    let Profile { id, mut likeness, .. } = rig.person(name);
    change(&mut likeness);
    rig.send(PeopleRequest::Edit { id, likeness });
}

fn merge(rig: &mut Rig, from: &str, into: &str) {
    rig.send(PeopleRequest::Merge { from: rig.person(from).id, into: rig.person(into).id });
}

/// The lobby, after a game for each of these tables has been begun.
fn begun(tables: &[&[&str]]) -> Rig {
    let mut rig = Rig::tablet(1);
    tables.iter().for_each(|names| rig.send(start(OrdersUp, names)));
    rig.send(Request::Leave);
    rig
}

fn resume(rig: &Rig) -> Request {
    Request::Resume(rig.lobby().saves[0].id)
}

/// Three guests have played a round. Returns them, with the winner first.
fn guests_after_a_round() -> (Rig, Vec<Player>) {
    let mut table = setup(FirstServed, 3, 0);
    table.players.iter_mut().for_each(|player| player.role = Role::Guest(Portrait::Cat));
    let mut rig = Rig::start(table, 1);
    rig.finish();
    let mut players = rig.play().players.clone();
    players.swap(0, rig.cards().view.stage.win().unwrap().seat.index());
    (rig, players)
}

fn wins_after_reseating(mut rig: Rig, players: Vec<Player>) -> Vec<u16> {
    rig.send(Request::Reseat { step: rig.play().step, players });
    Rig::resumed(rig.disk).cards().view.wins.clone()
}

#[test]
fn a_latecomer_with_the_name_and_face_of_a_guest_who_left_has_none_of_their_wins() {
    for role in [Role::Newcomer, Role::Guest] {
        let (rig, mut players) = guests_after_a_round();
        (players[0].id, players[0].role) = (newcomer("", 0).id, role(Portrait::Cat));
        assert_eq!(wins_after_reseating(rig, players), [0, 0, 0]);
    }
}

#[test]
fn a_guest_who_is_renamed_or_becomes_a_person_between_rounds_keeps_their_wins() {
    for role in [Role::Guest, Role::Newcomer] {
        let (rig, mut players) = guests_after_a_round();
        (players[0].name, players[0].role) = ("Gran".into(), role(Portrait::Granny));
        assert_eq!(wins_after_reseating(rig, players), [1, 0, 0]);
    }
}

#[test]
fn somebody_who_is_removed_plays_on_and_is_brought_back_is_one_person() {
    let mut rig = begun(&[&["Ana", "Ben"]]);
    let ben = rig.person("Ben").id;
    rig.send(PeopleRequest::Remove(ben));
    rig.play_through(resume(&rig));
    assert_eq!(rig.games(), [("Ana", 1)]);
    rig.send(PeopleRequest::BringBack(ben));
    assert_eq!((rig.games(), rig.lobby().people.len()), (vec![("Ana", 1), ("Ben", 1)], 2));
}

#[test]
fn a_name_whose_case_is_corrected_follows_into_saved_games() {
    let mut rig = begun(&[&["mia", "Ben"]]);
    edit(&mut rig, "mia", |mia| mia.name = "Mia".into());
    assert_eq!(names(&rig.lobby().saves[0].players), ["Mia", "Ben"]);
    assert_eq!(names(&Rig::resumed(rig.disk).play().players), ["Mia", "Ben"]);
}

#[test]
fn nobody_is_forgotten_however_many_tables_follow() {
    let tables: [&[&str]; 6] = [
        &["Ana", "Ben", "Cy"],
        &["Fox", "Owl"],
        &["Fox", "Cat"],
        &["Fox", "Dog"],
        &["Fox", "Frog"],
        &["Owl", "Frog"],
    ];
    let people = Rig::on(begun(&tables).disk, 1).lobby().people.clone();
    let people = Vec::from_iter(people.iter().map(Profile::player));
    assert_eq!(names(&people), ["Ana", "Ben", "Cy", "Fox", "Owl", "Cat", "Dog", "Frog"]);
}

#[test]
fn a_game_that_two_who_were_merged_share_counts_once_and_can_be_played_again() {
    let mut rig = begun(&[&["Ana", "Anna", "Ben"]]);
    merge(&mut rig, "Anna", "Ana");
    rig.send(resume(&rig));
    rig.finish();
    let players = rig.play().players.clone();
    assert_eq!(names(&players), ["Ana", "Anna", "Ben"]);
    rig.send(Request::Start(Setup { players, ..party(OrdersUp, &[]) }));
    rig.send(Request::Leave);
    assert_eq!(rig.games(), [("Ana", 1), ("Ben", 1)]);
}

#[test]
fn a_company_with_a_misspelt_twin_is_among_the_last_tables_once() {
    let mut rig = begun(&[&["Ana", "Ben"], &["Anna", "Ben"]]);
    merge(&mut rig, "Anna", "Ana");
    let tables = Vec::from_iter(rig.lobby().last_tables.iter().map(|it| names(&it.players)));
    assert_eq!(tables, [["Ana", "Ben"]]);
}

#[test]
fn the_same_players_come_again_in_a_new_colour_and_no_table_changes_it() {
    let mut rig = begun(&[&["Ana", "Ben"]]);
    let old = rig.lobby().last_tables[0].clone();
    edit(&mut rig, "Ana", |ana| ana.colour = Colour::Pink);
    for table in [rig.lobby().last_tables[0].clone(), old] {
        rig.send(Request::Start(table));
        assert_eq!(rig.play().players[0].colour, Colour::Pink);
        assert_eq!(Rig::on(rig.disk.copy(), 1).person("Ana").likeness.colour, Colour::Pink);
    }
}

#[test]
fn no_change_to_a_person_leaves_two_alike_at_one_table() {
    let mut rig = Rig::start(setup(OrdersUp, 2, 1), 1);
    rig.send(Request::Leave);
    edit(&mut rig, "P0", |it| (it.name, it.colour) = ("dot".into(), Colour::Blue));
    rig.send(resume(&rig));
    let colours = Vec::from_iter(rig.play().players.iter().map(|player| player.colour));
    assert_eq!(names(&rig.play().players), ["dot", "P1", "Dot 2"]);
    assert_eq!(colours, [Colour::Red, Colour::Blue, Colour::Green]);
}

#[test]
fn a_change_to_a_person_can_be_undone_after_a_restart() {
    let mut rig = begun(&[&["Mia", "Ben"]]);
    let before = rig.person("Mia").likeness;
    edit(&mut rig, "Mia", |it| (it.name, it.portrait) = ("Poo".into(), Portrait::Dino));
    edit(&mut rig, "Poo", |_| {});
    let mut rig = Rig::on(rig.disk, 2);
    let former = rig.person("Poo").former.unwrap();
    edit(&mut rig, "Poo", |it| *it = former);
    assert_eq!(rig.person("Mia").likeness, before);
}

#[test]
fn a_guest_who_left_a_match_under_format_2_comes_back_to_their_wins() {
    let mut save: Value =
        serde_json::from_slice(&frozen::file(2, "first-served-won.json")).unwrap();
    let gran =
        json!({"name": "Gran", "colour": "pink", "symbol": "note", "bot": null, "stand-in": null});
    save["away"] =
        json!([{"player": gran, "identity": {"guest": "granny"}, "wins": 1, "deeds": {}}]);
    save["position"]["first-served"]["wins-away"] = json!(1);
    let rig = Rig::resumed(Disk::holding([("game-65536.json".into(), save.to_string().into())]));
    let Play { players, bench, .. } = rig.play().clone();
    assert_eq!((names(&bench), bench[0].role), (vec!["Gran"], Role::Guest(Portrait::Granny)));
    assert_eq!(wins_after_reseating(rig, [bench, players].concat())[0], 1);
}
