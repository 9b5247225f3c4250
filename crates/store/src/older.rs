//! The tables of formats 1 and 2, at which only people had ids, and in format 1 nobody.

use protocol::{Colour, Level, Millis, Player, PlayerId, Portrait, Regular, Role, name_key};
use serde::Deserialize;
use serde_json::value::Serializer;
use serde_json::{Result, Value, json};

use crate::format::{Object, read};
use crate::shapes::{PlayerShape, players};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct OldPlayer {
    name: String,
    colour: Colour,
    symbol: Symbol,
    bot: Option<Level>,
    stand_in: Option<Level>,
    #[serde(default)]
    head_start: Millis,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Identity {
    Person(PlayerId, Portrait),
    Newcomer(Portrait),
    Guest(Portrait),
    Regular(Regular),
}

/// Format 1 had these in place of portraits.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Symbol {
    Star,
    Moon,
    Flower,
    Crown,
    Bolt,
    Rocket,
    Heart,
    Note,
}

impl From<Symbol> for Portrait {
    fn from(symbol: Symbol) -> Portrait {
        use Portrait::*;
        [Fox, Owl, Rabbit, Bear, Cat, Dino, Dog, Frog][symbol as usize]
    }
}

/// Format 1's records and its games both come to this id, and so stay together whatever the person
/// is called later.
pub fn id_from_name(name: &str) -> PlayerId {
    PlayerId(crc32fast::hash(name_key(name).as_bytes()).into())
}

impl OldPlayer {
    fn convert(self, identity: Option<Identity>) -> Player {
        let OldPlayer { name, colour, symbol, bot, stand_in, head_start } = self;
        let persons_id = id_from_name(&name);
        let passing_id = PlayerId(persons_id.0 | 1 << 32);
        let as_bot = |regular: Regular| {
            let id = if name == regular.name() { regular.player().id } else { passing_id };
            (id, Role::Regular(regular))
        };
        let (id, role) = match (identity, bot) {
            (Some(Identity::Regular(regular)), Some(_)) => as_bot(regular),
            (_, Some(level)) => as_bot(Regular::plain(level)),
            (Some(Identity::Person(id, portrait)), _) => (id, Role::Person(portrait)),
            (Some(Identity::Guest(portrait)), _) => (passing_id, Role::Guest(portrait)),
            (Some(Identity::Newcomer(portrait)), _) => (persons_id, Role::Person(portrait)),
            _ => (persons_id, Role::Person(symbol.into())),
        };
        Player { stand_in, head_start, ..Player::new(id, role, name, colour) }
    }
}

/// Joins the `identities` to the `players`, and `more` to the `options`.
pub fn convert_table(table: &mut Object) -> Result<()> {
    let old: Vec<OldPlayer> = read(&table.remove("players").into())?;
    let identities: Option<Vec<Identity>> = read(&table.remove("identities").into())?;
    let (mut identities, mut seated) = (identities.into_iter().flatten(), Vec::<Player>::new());
    for player in old {
        let mut player = player.convert(identities.next());
        // Format 1 could seat two spellings of one name.
        while seated.iter().any(|other| other.id == player.id) {
            player.id.0 = player.id.0.wrapping_add(1);
        }
        seated.push(player);
    }
    table.insert("players".into(), players::serialize(&seated, Serializer)?);
    let more = table.remove("more");
    if let (Value::Object(options), Some(Value::Object(more))) =
        (table.entry("options").or_insert(json!({})), more)
    {
        options.extend(more);
    }
    Ok(())
}

/// Joins the `identity` to the `player`.
pub fn convert_player(holder: &mut Object) -> Result<()> {
    let old: OldPlayer = read(&holder.remove("player").into())?;
    let player = old.convert(read(&holder.remove("identity").into())?);
    holder.insert("player".into(), PlayerShape::serialize(&player, Serializer)?);
    Ok(())
}

/// The objects in the list that `object` has under `key`.
pub fn each<'a>(
    object: &'a mut Object,
    key: &str,
) -> impl Iterator<Item = &'a mut Object> + use<'a> {
    let list = object.get_mut(key).and_then(Value::as_array_mut);
    list.into_iter().flatten().filter_map(Value::as_object_mut)
}
