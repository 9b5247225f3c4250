//! The table that is being laid, at set-up or between games.

use leptos::prelude::*;
use protocol::{
    Colour, GameId, GameKind, Identity, MoreOptions, Options, Party, Player, Portrait, Seat, Setup,
    Symbol, tidy_name,
};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::text::word;

pub(crate) type Diner = (Player, Identity);

/// Somebody who is not at the table, but one tap from it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Benched {
    pub(crate) diner: Diner,
    /// The game had no seat for them, so they sit down again by themselves at one that has.
    pub(crate) was_crowded_out: bool,
}

/// It belongs to the app, since dialogs that lie over the set-up change it too.
#[derive(Clone, Copy)]
pub(crate) struct Draft {
    pub(crate) party: RwSignal<Party>,
    /// The people whom the table knows.
    pub(crate) known: RwSignal<Vec<Diner>>,
    /// Newcomers and guests who have stood up, and anyone who was crowded out.
    pub(crate) bench: RwSignal<Vec<Benched>>,
    /// The replay of the game that this table is to follow.
    pub(crate) follows: StoredValue<Option<GameId>>,
}

pub(crate) fn draft() -> Draft {
    expect_context()
}

impl Draft {
    pub(crate) fn provide() {
        let (known, bench, follows) = Default::default();
        let party = RwSignal::new(empty(GameKind::OrdersUp));
        provide_context(Draft { party, known, bench, follows });
    }

    pub(crate) fn named(self) -> Party {
        named(self.party.get(), &self.known.read())
    }

    /// No two at a table have one symbol, and it never changes, so it tells them apart.
    pub(crate) fn index(self, symbol: Symbol) -> Option<usize> {
        self.party.read().setup.players.iter().position(|player| player.symbol == symbol)
    }

    pub(crate) fn sit_down(self, diner: Diner) {
        self.bench.write().retain(|one| !is_same(&one.diner, &diner));
        seat(&mut self.party.write(), diner);
    }

    pub(crate) fn stand_up(self, index: usize) {
        let is_named_only_here = |(player, identity): &Diner| {
            matches!(identity, Identity::Newcomer(_) | Identity::Guest(_))
                && !player.name.is_empty()
        };
        let diner = remove(&mut self.party.write(), index).filter(is_named_only_here);
        self.bench.write().extend(diner.map(|diner| Benched { diner, was_crowded_out: false }));
    }
}

pub(crate) fn empty(game: GameKind) -> Party {
    let setup = Setup { game, players: Vec::new(), first: None, options: Options::default() };
    Party::new(setup, MoreOptions::default(), Vec::new())
}

pub(crate) fn diners(party: &Party) -> impl Iterator<Item = Diner> {
    party.setup.players.iter().cloned().zip(party.identities.iter().copied())
}

pub(crate) fn is_same((one, who): &Diner, (other, whom): &Diner) -> bool {
    match who {
        Identity::Person(id, _) => whom.person() == Some(*id),
        Identity::Regular(_) => who == whom,
        _ => who == whom && one.name == other.name,
    }
}

/// Somebody with no name yet, and a face that nobody at the table or among the `known` has.
pub(crate) fn stranger(party: &Party, known: &[Diner], kind: fn(Portrait) -> Identity) -> Diner {
    let wearers = |portrait| {
        let all = party.identities.iter().chain(known.iter().map(|(_, identity)| identity));
        all.filter(|identity| identity.portrait() == Some(portrait)).count()
    };
    let portrait = Portrait::VARIANTS.iter().copied().min_by_key(|&it| wearers(it));
    let colour = Colour::VARIANTS[known.len() % Colour::VARIANTS.len()];
    (Player::person(String::new(), colour, Symbol::Star), kind(portrait.unwrap_or(Portrait::Fox)))
}

/// A bot gives up its colour to a person. Anyone else keeps theirs if it is free.
pub(crate) fn seat(party: &mut Party, (player, identity): Diner) {
    let (players, wanted) = (&mut party.setup.players, player.colour);
    let is_a_bots = players.iter().any(|it| it.colour == wanted && it.bot.is_some());
    if let Some(player) = player.apart_from(players) {
        players.push(player);
        party.identities.push(identity);
        if is_a_bots && identity.regular().is_none() {
            recolour(party, party.identities.len() - 1, wanted);
        }
    }
}

/// Whoever has that colour gets the old one.
pub(crate) fn recolour(party: &mut Party, index: usize, colour: Colour) {
    let players = &mut party.setup.players;
    let Some(old) = players.get(index).map(|player| player.colour) else { return };
    players.iter_mut().filter(|it| it.colour == colour).for_each(|it| it.colour = old);
    players[index].colour = colour;
}

/// Calls each who has no name after their face, in the players' language. The name is one that
/// nobody has, or the table would take them for that person.
pub(crate) fn named(mut party: Party, known: &[Diner]) -> Party {
    for index in 0..party.identities.len() {
        let is_blank = tidy_name(&party.setup.players[index].name).is_ok_and(|it| it.is_empty());
        let Some(portrait) = party.identities[index].portrait().filter(|_| is_blank) else {
            continue;
        };
        let stem = word::portrait(portrait);
        let mut names = [stem.clone()].into_iter().chain((2..).map(|n| format!("{stem} {n}")));
        let others = || party.setup.players.iter().chain(known.iter().map(|(player, _)| player));
        let free = names.find(|name| !others().any(|player| is_called(player, name)));
        party.setup.players[index].name = free.unwrap_or_default();
    }
    party
}

/// Whether what has been typed is plainly `name`. Only default names hang on this, so the UI is
/// spared the Unicode tables of [`protocol::same_name`].
fn is_called(player: &Player, name: &str) -> bool {
    tidy_name(&player.name).is_ok_and(|typed| typed.to_lowercase() == name.to_lowercase())
}

pub(crate) fn swap(party: &mut Party, one: usize, other: usize) {
    let players = party.identities.len();
    if one.max(other) < players {
        party.setup.players.swap(one, other);
        party.identities.swap(one, other);
        party.setup.first = party.setup.first.map(|first| match first.index() {
            seat if seat == one => Seat::nth(other, players),
            seat if seat == other => Seat::nth(one, players),
            _ => first,
        });
    }
}

pub(crate) fn remove(party: &mut Party, index: usize) -> Option<Diner> {
    let Party { setup, identities, .. } = party;
    let player = (index < setup.players.len()).then(|| setup.players.remove(index))?;
    let first = setup.first.map(Seat::index).filter(|&first| first != index);
    setup.first =
        first.map(|first| Seat::nth(first - usize::from(first > index), setup.players.len()));
    Some((player, identities.remove(index)))
}

#[cfg(test)]
mod tests {
    use protocol::{PersonId, Regular};

    use super::*;

    fn strangers(count: usize, known: &[Diner]) -> Party {
        let mut party = empty(GameKind::FirstServed);
        for _ in 0..count {
            let diner = stranger(&party, known, Identity::Newcomer);
            seat(&mut party, diner);
        }
        party
    }

    fn names(party: &Party) -> Vec<&str> {
        party.setup.players.iter().map(|player| player.name.as_str()).collect()
    }

    #[test]
    fn a_stranger_gets_a_face_and_a_name_that_nobody_has() {
        let owl = Player::person("OWL".into(), Colour::Red, Symbol::Star);
        let known = [(owl, Identity::Person(PersonId(1), Portrait::Fox))];
        let mut party = strangers(3, &known);
        party.setup.players[1].name = " panda ".into();
        party.setup.players[2].name = "\u{200b}".into();
        assert_eq!(names(&named(party, &known)), ["Owl 2", " panda ", "Panda 2"]);
    }

    #[test]
    fn whoever_starts_still_does_after_others_move_or_leave() {
        let mut party = named(strangers(3, &[]), &[]);
        party.setup.first = Some(Seat::nth(2, 3));
        swap(&mut party, 2, 1);
        remove(&mut party, 0);
        assert_eq!((names(&party), party.setup.first), (vec!["Bunny", "Owl"], Some(Seat::FIRST)));
        assert_eq!(party.identities[0], Identity::Newcomer(Portrait::Rabbit));
    }

    #[test]
    fn a_person_takes_their_colour_from_a_bot_but_not_from_a_person() {
        let mut party = empty(GameKind::OrdersUp);
        seat(&mut party, (Regular::Mo.player(), Identity::Regular(Regular::Mo)));
        for _ in 0..2 {
            let blue = Player::person(String::new(), Colour::Blue, Symbol::Star);
            seat(&mut party, (blue, Identity::Guest(Portrait::Cat)));
        }
        let colours = Vec::from_iter(party.setup.players.iter().map(|player| player.colour));
        assert_eq!(colours, [Colour::Red, Colour::Blue, Colour::Green]);
    }
}
