//! The set-up as it was left, so that nothing typed or chosen is lost on the way back to it.

use protocol::{GameKind, Length, MoreOptions, Options, Player, ScreenRequest, Setup};
use serde::{Deserialize, Serialize};

use crate::play::draft::{add_player, is_called, is_default, named, remove, seat};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Kept {
    pub(super) draft: Setup,
    #[serde(default)]
    pub(super) wishes: Wishes,
    pub(super) bench: Vec<Benched>,
    /// The table's last set-up when this one was begun.
    pub(super) basis: Option<Setup>,
    pub(super) has_started: bool,
}

/// What becomes options only at the start, once the size of the table is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Wishes {
    pub(super) length: Length,
    /// A match of First Served is to have no target.
    pub(super) is_endless: bool,
    pub(super) more: MoreOptions,
}

impl Wishes {
    fn of(last: &Setup, more: MoreOptions) -> Wishes {
        let length = Length::of(last, more);
        Wishes { length: length.unwrap_or_default(), is_endless: length.is_none(), more }
    }

    pub(super) fn start(self, draft: Setup) -> ScreenRequest {
        let (mut setup, mut more) = (named(draft), self.more);
        self.length.apply(&mut setup, &mut more);
        setup.options.target.take_if(|_| self.is_endless);
        ScreenRequest::Start { setup, more }
    }
}

/// Somebody who is not at the table, but one tap from it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Benched {
    pub(super) player: Player,
    /// The game had no seat for them, so they sit down again by themselves at one that has.
    pub(super) was_crowded_out: bool,
}

impl Kept {
    /// What was left, or the `last` players if there has been a game since, or else the smallest
    /// table that the printed game is for.
    pub(super) fn open(
        kept: Option<Kept>,
        game: GameKind,
        last: Option<Setup>,
        more: MoreOptions,
    ) -> Kept {
        let is_other_game = kept.as_ref().is_none_or(|kept| kept.draft.game != game);
        let mut kept = match kept {
            Some(kept) if kept.basis == last && !kept.has_started => kept,
            old => Kept::after(last, more, game, old.map(|old| old.bench).unwrap_or_default()),
        };
        if kept.draft.game != game {
            (kept.draft.game, kept.draft.first) = (game, None);
        }
        if is_other_game {
            kept.seat_the_crowded_out();
        }
        let most = *game.players().end();
        while let Some(player) = remove(&mut kept.draft, most) {
            kept.bench.push(Benched { player, was_crowded_out: true });
        }
        let is_blank = |player: &Player| player.name.is_empty() && player.bot.is_none();
        let wants_three = game == GameKind::FirstServed
            && is_other_game
            && kept.draft.players.iter().all(is_blank);
        let fewest = if wants_three { 3 } else { *game.players().start() };
        (kept.draft.players.len()..fewest).for_each(|_| add_player(&mut kept.draft, None));
        kept
    }

    fn after(
        last: Option<Setup>,
        more: MoreOptions,
        game: GameKind,
        mut bench: Vec<Benched>,
    ) -> Kept {
        let wishes = last.as_ref().map(|last| Wishes::of(last, more)).unwrap_or_default();
        let blank = Setup { game, players: Vec::new(), first: None, options: Options::default() };
        let mut draft = Setup { first: None, ..last.clone().unwrap_or(blank) };
        for player in draft.players.iter_mut().filter(|player| is_default(&player.name)) {
            player.name.clear();
        }
        let is_seated = |one: &Player| {
            !one.name.is_empty() && draft.players.iter().any(|other| is_called(one, &other.name))
        };
        bench.retain(|one| one.was_crowded_out && !is_seated(&one.player));
        Kept { draft, wishes, bench, basis: last, has_started: false }
    }

    fn seat_the_crowded_out(&mut self) {
        let room = self.draft.game.players().end().saturating_sub(self.draft.players.len());
        for one in self.bench.extract_if(.., |one| one.was_crowded_out).take(room) {
            seat(&mut self.draft, one.player);
        }
    }
}

#[cfg(test)]
mod tests {
    use protocol::GameKind::{FirstServed, OrdersUp};

    use super::*;

    fn open(kept: Option<Kept>, game: GameKind, last: Option<Setup>) -> Kept {
        Kept::open(kept, game, last, MoreOptions::default())
    }

    fn table_of(names: &str) -> Setup {
        let mut setup = open(None, FirstServed, None).draft;
        (3..names.len()).for_each(|_| add_player(&mut setup, None));
        setup.players.iter_mut().zip(names.chars()).for_each(|(one, name)| one.name = name.into());
        setup
    }

    fn names(kept: &Kept) -> [String; 2] {
        [
            kept.draft.players.iter().map(|player| &*player.name).collect(),
            kept.bench.iter().map(|one| &*one.player.name).collect(),
        ]
    }

    #[test]
    fn those_whom_a_game_has_no_seat_for_wait_and_come_back() {
        let mut six = open(None, OrdersUp, Some(table_of("ABCDEFGH")));
        assert_eq!(names(&six), ["ABCDEF", "GH"]);
        six.has_started = true;
        let last = Some(six.draft.clone());
        assert_eq!(names(&open(Some(six), FirstServed, last)), ["ABCDEFGH", ""]);
    }

    #[test]
    fn a_match_has_an_end_unless_the_last_match_had_none() {
        let target = |last| {
            let Kept { wishes, draft, .. } = open(None, FirstServed, last);
            let ScreenRequest::Start { setup, .. } = wishes.start(draft) else { unreachable!() };
            setup.options.target
        };
        let after = |game| target(Some(Setup { game, ..table_of("ABC") }));
        assert_eq!([target(None), after(OrdersUp), after(FirstServed)], [Some(2), Some(2), None]);
    }

    #[test]
    fn a_draft_lasts_until_there_has_been_another_game() {
        let last = Some(table_of("ABC"));
        let mut kept = open(None, FirstServed, last.clone());
        kept.draft.players[0].name = "Z".into();
        assert_eq!(names(&open(Some(kept.clone()), OrdersUp, last))[0], "ZBC");
        assert_eq!(names(&open(Some(kept), OrdersUp, Some(table_of("DEF"))))[0], "DEF");
    }

    #[test]
    fn a_name_that_was_left_blank_is_blank_again_in_any_language() {
        let mut last = named(table_of("A"));
        last.players[2].name = "Spieler 3".into();
        assert_eq!(names(&open(None, FirstServed, Some(last)))[0], "A");
    }
}
