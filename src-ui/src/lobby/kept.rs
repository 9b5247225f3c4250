//! The set-up as it was left, so that nothing typed or chosen is lost on the way back to it.

use protocol::{GameKind, Options, Player, Setup};
use serde::{Deserialize, Serialize};

use super::draft::{add_player, is_called, is_default, remove, seat};

const USUAL_TARGET: u8 = 3;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Kept {
    pub(super) draft: Setup,
    pub(super) bench: Vec<Benched>,
    /// The table's last set-up when this one was begun.
    pub(super) basis: Option<Setup>,
    pub(super) has_started: bool,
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
    pub(super) fn open(kept: Option<Kept>, game: GameKind, last: Option<Setup>) -> Kept {
        let is_other_game = kept.as_ref().is_none_or(|kept| kept.draft.game != game);
        let mut kept = match kept {
            Some(kept) if kept.basis == last && !kept.has_started => kept,
            old => Kept::after(last, game, old.map(|old| old.bench).unwrap_or_default()),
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

    fn after(last: Option<Setup>, game: GameKind, mut bench: Vec<Benched>) -> Kept {
        let options = Options { target: Some(USUAL_TARGET), ..Options::default() };
        let blank = Setup { game, players: Vec::new(), first: None, options };
        let mut draft = Setup { first: None, ..last.clone().unwrap_or(blank) };
        for player in draft.players.iter_mut().filter(|player| is_default(&player.name)) {
            player.name.clear();
        }
        let is_seated = |one: &Player| {
            !one.name.is_empty() && draft.players.iter().any(|other| is_called(one, &other.name))
        };
        bench.retain(|one| one.was_crowded_out && !is_seated(&one.player));
        Kept { draft, bench, basis: last, has_started: false }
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

    use super::super::draft::named;
    use super::*;

    fn table_of(names: &str) -> Setup {
        let mut setup = Kept::open(None, FirstServed, None).draft;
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
        let mut six = Kept::open(None, OrdersUp, Some(table_of("ABCDEFGH")));
        assert_eq!(names(&six), ["ABCDEF", "GH"]);
        six.has_started = true;
        let last = Some(six.draft.clone());
        assert_eq!(names(&Kept::open(Some(six), FirstServed, last)), ["ABCDEFGH", ""]);
    }

    #[test]
    fn a_draft_lasts_until_there_has_been_another_game() {
        let last = Some(table_of("ABC"));
        let mut kept = Kept::open(None, FirstServed, last.clone());
        kept.draft.players[0].name = "Z".into();
        assert_eq!(names(&Kept::open(Some(kept.clone()), OrdersUp, last))[0], "ZBC");
        assert_eq!(names(&Kept::open(Some(kept), OrdersUp, Some(table_of("DEF"))))[0], "DEF");
    }

    #[test]
    fn a_name_that_was_left_blank_is_blank_again_in_any_language() {
        let mut last = named(table_of("A"));
        last.players[2].name = "Spieler 3".into();
        assert_eq!(names(&Kept::open(None, FirstServed, Some(last)))[0], "A");
    }
}
