//! Where a diner's things are: as they were put, or else wherever there is most room.

use std::collections::BTreeMap;

use protocol::{Decor, Kind, Regular, Set, Spot, Sticker, Thing};
use serde::{Deserialize, Serialize};

/// The rows in which things hang and stand until they are moved. Lower down, visitors would hide them.
const ON_THE_WALL: &[u8] = &[22, 3, 41, 12, 32];
const ON_THE_FLOOR: &[u8] = &[69, 80, 58];

/// As it is stored.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Decor", default = "Decor::default")]
pub(crate) struct DecorShape {
    wall: Option<Thing>,
    floor: Option<Thing>,
    things: Vec<(Thing, Spot)>,
    stickers: Vec<(Sticker, Spot)>,
    hats: BTreeMap<Regular, Thing>,
    away: Vec<Thing>,
}

/// Has each of the `owned` things exactly once, and no sticker that is not in the `book`.
pub(crate) fn furnish(mut decor: Decor, mut owned: Vec<Thing>, mut book: Set<Sticker>) -> Decor {
    let mut claim =
        |thing| owned.iter().position(|&it| it == thing).map(|at| owned.remove(at)).is_some();
    decor.wall = decor.wall.filter(|&it| it.kind() == Kind::Wallpaper && claim(it));
    decor.floor = decor.floor.filter(|&it| it.kind() == Kind::Floor && claim(it));
    decor.hats.retain(|_, &mut hat| hat.kind() == Kind::Hat && claim(hat));
    decor.things.retain(|&(thing, _)| thing.is_movable() && claim(thing));
    decor.away.retain(|&thing| claim(thing));
    decor.stickers.retain(|&(sticker, _)| {
        let was_there = book.contains(sticker);
        book = book.without(sticker);
        was_there
    });
    let things = decor.things.iter_mut().map(|(_, spot)| spot);
    for Spot(across, down) in things.chain(decor.stickers.iter_mut().map(|(_, spot)| spot)) {
        (*across, *down) = (100.min(*across), 100.min(*down));
    }
    owned.into_iter().for_each(|thing| bring_in(&mut decor, thing));
    decor
}

fn bring_in(decor: &mut Decor, thing: Thing) {
    match thing.kind() {
        Kind::Wallpaper => decor.away.extend(decor.wall.replace(thing)),
        Kind::Floor => decor.away.extend(decor.floor.replace(thing)),
        Kind::Hanging | Kind::Hat => decor.things.push((thing, freest(decor, ON_THE_WALL))),
        Kind::Standing => decor.things.push((thing, freest(decor, ON_THE_FLOOR))),
    }
}

fn freest(decor: &Decor, rows: &[u8]) -> Spot {
    // Beyond this, more room is no better, and things keep off the very edges.
    const ENOUGH: u32 = 30 * 30;
    let room = |&Spot(x, y): &Spot| {
        let apart = |one: u8, other: u8| u32::from(one.abs_diff(other)).pow(2);
        let taken = decor.things.iter().map(|it| it.1).chain(decor.stickers.iter().map(|it| it.1));
        let gaps = taken.map(|it| apart(x, it.0) + apart(y, it.1) / 3);
        (gaps.fold(ENOUGH, u32::min), u8::MAX - x.abs_diff(18))
    };
    let spots = rows.iter().rev().flat_map(|&y| (2..=98).step_by(2).map(move |x| Spot(x, y)));
    spots.max_by_key(room).unwrap_or(Spot(50, 50))
}

/// Takes from `other` the places of whatever `decor` does not know of.
pub(crate) fn fill_in(decor: &mut Decor, other: &Decor) {
    let known = Vec::from_iter(decor.all());
    decor.things.extend(other.things.iter().filter(|(it, _)| !known.contains(it)));
}
