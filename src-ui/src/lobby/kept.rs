//! The set-up as it was left, so that nothing typed or chosen is lost on the way back to it.

use protocol::{GameKind, Identity, Length, Lobby, Party, Profile, Regular, Seat, Setup};
use serde::{Deserialize, Serialize};

use crate::play::draft::{Benched, diners, empty, is_same, remove, seat, stranger};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Kept {
    pub(super) party: Party,
    pub(super) wishes: Wishes,
    pub(super) bench: Vec<Benched>,
    /// The table's last set-up when this one was begun.
    pub(super) basis: Option<Setup>,
    pub(super) has_started: bool,
}

/// What becomes options only at the start, once the size of the table is known.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Wishes {
    pub(super) length: Length,
    /// A match of First Served is to have no target.
    pub(super) is_endless: bool,
}

impl Wishes {
    /// A first game is a quick one.
    fn after(last: Option<&Party>) -> Wishes {
        let length = last.map_or(Some(Length::Quick), |last| Length::of(&last.setup, last.more));
        Wishes { length: length.unwrap_or_default(), is_endless: length.is_none() }
    }

    pub(super) fn applied_to(self, mut party: Party) -> Party {
        self.length.apply(&mut party.setup, &mut party.more);
        party.setup.options.target.take_if(|_| self.is_endless);
        party
    }
}

/// Brings a draft up to date with who has been renamed, merged or removed.
pub(super) fn renew(party: &mut Party, people: &[Profile]) {
    for index in (0..party.identities.len()).rev() {
        let Some(id) = party.identities[index].person() else { continue };
        match people.iter().find(|person| person.id == id) {
            Some(person) => {
                party.setup.players[index].name.clone_from(&person.record.name);
                party.identities[index] = person.identity();
            }
            None => drop(remove(party, index)),
        }
    }
}

/// One person and the gentlest bots: enough for the printed game.
fn first_table(game: GameKind, people: &[Profile]) -> Party {
    let mut party = empty(game);
    let known = people.first().map(|person| (person.player(), person.identity()));
    seat(&mut party, known.unwrap_or_else(|| stranger(&empty(game), &[], Identity::Newcomer)));
    let bots = if game == GameKind::OrdersUp { 1 } else { 2 };
    for regular in [Regular::Mo, Regular::Robi].into_iter().take(bots) {
        seat(&mut party, (regular.player(), Identity::Regular(regular)));
    }
    // The person moves first, and so hears what to do first. In First Served a bot deals.
    party.setup.first =
        Some(Seat::nth(if game == GameKind::OrdersUp { 0 } else { bots }, bots + 1));
    party
}

impl Kept {
    /// What was left, or the last players if there has been a game since, or else a first table.
    pub(super) fn open(kept: Option<Kept>, game: GameKind, lobby: &Lobby) -> Kept {
        let is_other_game = kept.as_ref().is_none_or(|kept| kept.party.setup.game != game);
        let is_worth_keeping = |kept: &Kept| {
            let is_untouched = kept.party == first_table(kept.party.setup.game, &lobby.people);
            kept.basis == lobby.last_setup && !kept.has_started && !(is_untouched && is_other_game)
        };
        let mut kept = match kept {
            Some(kept) if is_worth_keeping(&kept) => kept,
            old => Kept::after(lobby, game, old.map(|old| old.bench).unwrap_or_default()),
        };
        if kept.party.setup.game != game {
            (kept.party.setup.game, kept.party.setup.first) = (game, None);
        }
        if is_other_game {
            kept.seat_the_crowded_out();
        }
        renew(&mut kept.party, &lobby.people);
        while let Some(diner) = remove(&mut kept.party, *game.players().end()) {
            kept.bench.push(Benched { diner, was_crowded_out: true });
        }
        kept
    }

    fn after(lobby: &Lobby, game: GameKind, mut bench: Vec<Benched>) -> Kept {
        let last = lobby.parties.first();
        let mut party = last.cloned().unwrap_or_else(|| first_table(game, &lobby.people));
        party.setup.first.take_if(|_| last.is_some());
        bench.retain(|one| {
            one.was_crowded_out && !diners(&party).any(|it| is_same(&it, &one.diner))
        });
        let basis = lobby.last_setup.clone();
        Kept { party, wishes: Wishes::after(last), bench, basis, has_started: false }
    }

    fn seat_the_crowded_out(&mut self) {
        let room =
            self.party.setup.game.players().end().saturating_sub(self.party.identities.len());
        for one in self.bench.extract_if(.., |one| one.was_crowded_out).take(room) {
            seat(&mut self.party, one.diner);
        }
    }
}

#[cfg(test)]
mod tests {
    use protocol::GameKind::{FirstServed, OrdersUp};

    use super::*;

    fn table_of(names: &str) -> Party {
        let mut party = empty(FirstServed);
        for name in names.chars() {
            let (mut player, identity) = stranger(&party, &[], Identity::Guest);
            player.name = name.into();
            seat(&mut party, (player, identity));
        }
        party
    }

    fn open(kept: Option<Kept>, game: GameKind, last: Option<Party>) -> Kept {
        let last_setup = last.as_ref().map(|party| party.setup.clone());
        Kept::open(
            kept,
            game,
            &Lobby { last_setup, parties: Vec::from_iter(last), ..Lobby::default() },
        )
    }

    fn names(kept: &Kept) -> [String; 2] {
        [
            kept.party.setup.players.iter().map(|player| &*player.name).collect(),
            kept.bench.iter().map(|one| &*one.diner.0.name).collect(),
        ]
    }

    #[test]
    fn those_whom_a_game_has_no_seat_for_wait_and_come_back() {
        let mut six = open(None, OrdersUp, Some(table_of("ABCDEFGH")));
        assert_eq!(names(&six), ["ABCDEF", "GH"]);
        six.has_started = true;
        let last = Some(six.party.clone());
        assert_eq!(names(&open(Some(six), FirstServed, last)), ["ABCDEFGH", ""]);
    }

    #[test]
    fn a_match_has_an_end_unless_the_last_match_had_none() {
        let target = |last| {
            let Kept { wishes, party, .. } = open(None, FirstServed, last);
            wishes.applied_to(party).setup.options.target
        };
        let after = |game| {
            let mut last = table_of("ABC");
            last.setup.game = game;
            target(Some(last))
        };
        assert_eq!([target(None), after(OrdersUp), after(FirstServed)], [Some(1), Some(2), None]);
    }

    #[test]
    fn a_draft_lasts_until_there_has_been_another_game() {
        let last = Some(table_of("ABC"));
        let mut kept = open(None, FirstServed, last.clone());
        kept.party.setup.players[0].name = "Z".into();
        assert_eq!(names(&open(Some(kept.clone()), OrdersUp, last))[0], "ZBC");
        assert_eq!(names(&open(Some(kept), OrdersUp, Some(table_of("DEF"))))[0], "DEF");
    }

    #[test]
    fn each_games_first_table_is_ready_to_start() {
        let tiles = open(None, OrdersUp, None);
        assert_eq!(names(&tiles)[0], "Mo");
        assert_eq!(names(&open(Some(tiles), FirstServed, None))[0], "MoRobi");
    }
}
