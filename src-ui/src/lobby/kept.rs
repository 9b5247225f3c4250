//! The set-up as it was left, so that nothing typed or chosen is lost on the way back to it.

use protocol::{GameKind, Length, Lobby, Player, PlayerId, Profile, Role, Setup};
use serde::{Deserialize, Serialize};

use crate::play::draft::{Benched, empty, remove, renew, seat, seat_alone, stranger};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Kept {
    pub(super) setup: Setup,
    pub(super) wishes: Wishes,
    pub(super) bench: Vec<Benched>,
    /// Who had played last when this one was left.
    pub(super) basis: Vec<PlayerId>,
    pub(super) has_started: bool,
}

/// What becomes options only at the start, once the size of the table is known.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Wishes {
    pub(super) length: Length,
    /// A match of rounds is to have no target.
    pub(super) is_endless: bool,
}

impl Wishes {
    /// A first game is a quick one.
    fn after(last: Option<&Setup>) -> Wishes {
        let length = last.map_or(Some(Length::Quick), Length::of);
        Wishes { length: length.unwrap_or_default(), is_endless: length.is_none() }
    }

    /// Choosing a quick game switches its house rule on (F27).
    pub(super) fn is_quick(self) -> bool {
        self.length == Length::Quick && !self.is_endless
    }

    pub(super) fn applied_to(self, mut setup: Setup) -> Setup {
        self.length.apply(&mut setup);
        setup.options.target.take_if(|_| self.is_endless);
        setup
    }
}

pub(super) fn last_players(lobby: &Lobby) -> Vec<PlayerId> {
    lobby.last_tables.iter().take(1).flat_map(|last| &last.players).map(|it| it.id).collect()
}

/// One person, and bots. A newcomer is given `id`, if there is one.
fn first_table(game: GameKind, people: &[Player], id: Option<PlayerId>) -> Setup {
    let (mut setup, mut newcomer) = (empty(game), stranger(&[], &[], Role::Newcomer));
    newcomer.id = id.unwrap_or(newcomer.id);
    seat_alone(&mut setup, people.first().cloned().unwrap_or(newcomer));
    setup.options.quick_pass = Wishes::after(None).is_quick();
    setup
}

impl Kept {
    /// What was left, or the last players if there has been a game since, or else a first table.
    pub(super) fn open(kept: Option<Kept>, game: GameKind, lobby: &Lobby) -> Kept {
        let people = Vec::from_iter(lobby.people.iter().map(Profile::player));
        let is_other_game = kept.as_ref().is_none_or(|kept| kept.setup.game != game);
        let is_worth_keeping = |Kept { setup, basis, has_started, .. }: &Kept| {
            let is_untouched =
                *setup == first_table(setup.game, &people, setup.players.first().map(|it| it.id));
            *basis == last_players(lobby) && !has_started && !(is_untouched && is_other_game)
        };
        let mut kept = match kept {
            Some(kept) if is_worth_keeping(&kept) => kept,
            old => Kept::after(
                lobby,
                first_table(game, &people, None),
                old.map(|old| old.bench).unwrap_or_default(),
            ),
        };
        if kept.setup.game != game {
            (kept.setup.game, kept.setup.first) = (game, None);
        }
        if is_other_game {
            kept.seat_the_crowded_out();
        }
        renew(&mut kept.setup, &people);
        while let Some(player) = remove(&mut kept.setup, *game.players().end()) {
            kept.bench.push(Benched { player, was_crowded_out: true });
        }
        kept
    }

    fn after(lobby: &Lobby, first_table: Setup, mut bench: Vec<Benched>) -> Kept {
        let (last, basis) = (lobby.last_tables.first(), last_players(lobby));
        let wishes = Wishes::after(last);
        let mut setup = last.map_or(first_table, |last| Setup { first: None, ..last.clone() });
        if !setup.game.has_hands() {
            setup.options.quick_pass = wishes.is_quick();
        }
        bench.retain(|one| {
            one.was_crowded_out && setup.players.iter().all(|it| it.id != one.player.id)
        });
        Kept { setup, wishes, bench, basis, has_started: false }
    }

    fn seat_the_crowded_out(&mut self) {
        let room = self.setup.game.players().end().saturating_sub(self.setup.players.len());
        for one in self.bench.extract_if(.., |one| one.was_crowded_out).take(room) {
            seat(&mut self.setup, one.player);
        }
    }
}

#[cfg(test)]
mod tests {
    use protocol::GameKind::{FirstServed, OrdersUp};
    use protocol::{Portrait, Regular};

    use super::*;
    use crate::session::older;

    fn table_of(names: &str) -> Setup {
        let mut setup = empty(FirstServed);
        for name in names.split_inclusive(|_| true) {
            seat(&mut setup, Player { name: name.into(), ..stranger(&[], &[], Role::Guest) });
        }
        setup
    }

    fn open(kept: Option<Kept>, game: GameKind, last: Option<Setup>) -> Kept {
        Kept::open(kept, game, &Lobby { last_tables: Vec::from_iter(last), ..Lobby::default() })
    }

    fn names(kept: &Kept) -> [String; 2] {
        [
            kept.setup.players.iter().map(|player| &*player.name).collect(),
            kept.bench.iter().map(|one| &*one.player.name).collect(),
        ]
    }

    #[test]
    fn those_whom_a_game_has_no_seat_for_wait_and_come_back() {
        let mut six = open(None, OrdersUp, Some(table_of("ABCDEFGH")));
        assert_eq!(names(&six), ["ABCDEF", "GH"]);
        six.has_started = true;
        let last = Some(six.setup.clone());
        assert_eq!(names(&open(Some(six), FirstServed, last)), ["ABCDEFGH", ""]);
    }

    #[test]
    fn a_match_has_an_end_unless_the_last_match_had_none() {
        let target = |last| {
            let Kept { wishes, setup, .. } = open(None, FirstServed, last);
            wishes.applied_to(setup).options.target
        };
        let after = |game| target(Some(Setup { game, ..table_of("ABC") }));
        assert_eq!([target(None), after(OrdersUp), after(FirstServed)], [Some(1), Some(2), None]);
    }

    #[test]
    fn a_draft_lasts_until_there_has_been_another_game() {
        let last = Some(table_of("ABC"));
        let mut kept = open(None, FirstServed, last.clone());
        kept.setup.players[0].name = "Z".into();
        assert_eq!(names(&open(Some(kept.clone()), OrdersUp, last))[0], "ZBC");
        assert_eq!(names(&open(Some(kept), OrdersUp, Some(table_of("DEF"))))[0], "DEF");
    }

    #[test]
    fn each_games_first_table_is_ready_to_start() {
        let tiles = open(None, OrdersUp, None);
        assert_eq!(names(&tiles)[0], "Mo");
        assert_eq!(names(&open(Some(tiles), FirstServed, None))[0], "MoRobi");
    }

    #[test]
    fn a_draft_from_version_0_1_opens_whole_unless_others_have_played_since() {
        let old = r#"{"party":{"setup":{"game":"orders-up","players":[{"name":"Ana","colour":"red","symbol":"star","bot":null,"stand-in":null,"head-start":0},{"name":"Gus","colour":"blue","symbol":"moon","bot":null,"stand-in":null,"head-start":0},{"name":"Mo","colour":"green","symbol":"bolt","bot":"trainee","stand-in":null,"head-start":0}],"first":null,"options":{"checks":null,"gentle-mix-up":false,"fair-bell":false,"target":2,"spot-it-yourself":false,"open-hands":false}},"more":{"on-the-house":false,"find-it-yourself":true},"identities":[{"person":[2581401092693430,"fox"]},{"guest":"owl"},{"regular":"mo"}]},"wishes":{"length":"usual","is_endless":false},"bench":[{"diner":[{"name":"Zoë","colour":"purple","symbol":"flower","bot":null,"stand-in":null,"head-start":0},{"newcomer":"rabbit"}],"was_crowded_out":false}],"basis":{"game":"first-served","players":[{"name":"Ana","colour":"red","symbol":"star","bot":null,"stand-in":null,"head-start":0},{"name":"Gus","colour":"blue","symbol":"moon","bot":null,"stand-in":null,"head-start":0}],"first":null,"options":{"checks":null,"gentle-mix-up":false,"fair-bell":false,"target":2,"spot-it-yourself":false,"open-hands":false}},"has_started":false}"#;
        let mut lobby = Lobby { last_tables: vec![table_of("AB")], ..Lobby::default() };
        let read = |lobby: &Lobby| older::set_up::<Kept>(old.parse().unwrap(), lobby).unwrap();
        assert!(read(&lobby).has_started);

        let last = &mut lobby.last_tables[0].players;
        (last[0].name, last[1].name) = ("Ana".into(), "Gus".into());
        let kept = read(&lobby);
        assert_eq!(names(&kept), ["AnaGusMo", "Zoë"]);
        assert!(!kept.has_started && kept.basis == last_players(&lobby));
        assert!(kept.setup.options.find_it_yourself && kept.wishes.length == Length::Usual);
        let [ana, gus, mo] = &kept.setup.players[..] else { panic!("three were seated") };
        assert_eq!([ana.id, mo.id], [PlayerId(2581401092693430), Regular::Mo.player().id]);
        assert_eq!(gus.role, Role::Guest(Portrait::Owl));
        assert_ne!(gus.id, kept.bench[0].player.id);
    }
}
