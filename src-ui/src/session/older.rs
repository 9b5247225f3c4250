//! Reads what version 0.1 left in local storage, where its shape has changed since.

use protocol::{Lobby, Play, Player, Regular, Role, Settings};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::new_id;

/// A phone's, which had its language apart.
pub(super) fn settings(old: Option<Value>, language: Option<Value>) -> Option<Settings> {
    let language = json!({"language": language});
    read(joined([&json!(Settings::default()), &old.unwrap_or_default(), &language]))
}

/// The set-up's draft, which knew the last table by its names.
pub(crate) fn set_up<T: DeserializeOwned>(old: Value, lobby: &Lobby) -> Option<T> {
    let last = lobby.last_tables.first().map_or(&[][..], |last| &last.players);
    let names = list(&old["basis"]["players"]).map(|player| &player["name"]);
    let is_current = names.eq(last.iter().map(|player| player.name.as_str()));
    let benched = |one: &Value| {
        let player = player(&one["diner"][0], &one["diner"][1], &[]);
        json!({"player": player, "was_crowded_out": one["was_crowded_out"]})
    };
    read(json!({
        "setup": setup(&old["party"], &[]),
        "wishes": old["wishes"],
        "bench": Vec::from_iter(list(&old["bench"]).map(benched)),
        "basis": Vec::from_iter(last.iter().map(|player| player.id)),
        "has_started": old["has_started"] == true || !is_current,
    }))
}

/// The change of seats, whose guests had only their names to keep their wins by.
pub(crate) fn chairs<T: DeserializeOwned>(old: Value, play: &Play) -> Option<T> {
    read(json!([old[0], setup(&old[1], &[&play.players[..], &play.bench].concat())]))
}

fn setup(party: &Value, seated: &[Player]) -> Value {
    let old = &party["setup"];
    let players = list(&old["players"]).zip(list(&party["identities"]));
    let players = Vec::from_iter(players.map(|(one, identity)| player(one, identity, seated)));
    let options = joined([&old["options"], &party["more"]]);
    joined([old, &json!({"players": players, "options": options})])
}

fn player(old: &Value, identity: &Value, seated: &[Player]) -> Value {
    let is_this_guest = |it: &&Player| matches!(it.role, Role::Guest(_)) && old["name"] == it.name;
    let id = match read::<Regular>(identity["regular"].clone()) {
        Some(regular) => regular.player().id,
        None => seated.iter().find(is_this_guest).map_or_else(new_id, |guest| guest.id),
    };
    let who = match &identity["person"] {
        Value::Null => json!({"id": id, "role": identity}),
        person => json!({"id": person[0], "role": {"person": person[1]}}),
    };
    joined([old, &who])
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// Of two fields with one name, the later counts.
fn joined<const COUNT: usize>(objects: [&Value; COUNT]) -> Value {
    Value::Object(objects.into_iter().filter_map(Value::as_object).flat_map(Clone::clone).collect())
}

/// By way of text, since a second way to read each type would weigh on the download.
fn read<T: DeserializeOwned>(value: Value) -> Option<T> {
    serde_json::from_str(&value.to_string()).ok()
}

#[test]
fn a_phone_keeps_its_switches_and_its_language() {
    let old = json!({"sound":false,"haptics":true,"motion":true,"large-text":true,"language":"system","layout":"automatic","pace":"steady"});
    let german = Settings { language: Some("de".into()), ..Settings::default() };
    assert_eq!(settings(None, Some(json!("de"))), Some(german));
    let quiet = Settings { sound: false, large_text: true, ..Settings::default() };
    assert_eq!(settings(Some(old), None), Some(quiet));
}
