//! From rings and finished games to the records.

use game::fair_bell::Advance;
use game::{IDS_PER_GAME, Save, Summary};
use protocol::bell::Press;
use protocol::kitchen::{Label, PictureId};
use protocol::{GameId, Player, Seat, Sticker};
use store::Mark;

use crate::family::Family;
use crate::ledger::{Outcome, Strike};
use crate::tally::Rival;

/// The bots, and the people who were there for enough of the round.
fn entrants(replay: &Summary) -> impl Iterator<Item = (Seat, &Player)> {
    let players = &replay.finished.players;
    Seat::all(players.len()).zip(players).filter(|&(seat, player)| {
        player.is_bot() || replay.credited.map_or(player.stand_in.is_none(), |it| it.contains(seat))
    })
}

pub(crate) fn outcome(replay: &Summary) -> Outcome {
    let side = |won| {
        let side =
            entrants(replay).filter(|&(seat, _)| replay.finished.winners.contains(seat) == won);
        side.filter_map(|(_, player)| Rival::of(player)).collect()
    };
    let game = replay.result_of.map(|_| replay.finished.game);
    Outcome { game, meal: replay.meal.clone(), winners: side(true), losers: side(false) }
}

impl Family {
    /// Notes people's good rings, and where Fair bell stands if it has `advances`.
    pub fn time(&mut self, players: &[Player], advances: &[Advance], rings: &[Press]) {
        for (seat, player) in
            players.iter().enumerate().filter(|(_, it)| it.stand_in.is_none() && !it.is_helper)
        {
            let Some(person) = self.seated_mut(player) else { continue };
            if let Some(&advance) = advances.get(seat) {
                (person.fair_head_start, person.advance) = (player.head_start, advance);
            }
            if let Some(ring) = rings.iter().find(|ring| ring.seat.index() == seat) {
                person.time(ring.at);
            }
        }
    }

    pub fn has_counted(&self, replay: &Summary) -> bool {
        let is_tallied = |game| self.has_tallied(game, replay.finished.round);
        (replay.is_numbered && replay.result_of.is_none_or(is_tallied)) || self.lists(replay.result)
    }

    /// Those of the meals that have been served.
    pub fn pictures(&self) -> impl Iterator<Item = PictureId> {
        self.results.meals().filter_map(Label::own_picture)
    }

    pub fn lists(&self, result: Mark) -> bool {
        self.results.contains(result)
    }

    pub fn count(&mut self, replay: &Summary) {
        self.remember(&replay.finished.players);
        entrants(replay).for_each(|(_, player)| self.forgive_extra_things(player.id));
        self.results.add(&outcome(replay), [replay.result].into());
        self.here.not_backed_up = Some(self.here.not_backed_up.unwrap_or(0).saturating_add(1));

        for (seat, player) in entrants(replay) {
            if let Some((shift, head)) = replay.shift.zip(self.by_id_mut(self.head_id(player.id))) {
                head.note_shift(shift, replay.finished.winners.contains(seat), replay.had_help);
            }
            let Some(book) = self.seated(player).map(|it| self.profile(it)) else { continue };
            let Some(person) = self.seated_mut(player) else { continue };
            let by_deeds = replay.stickers.get(seat.index()).copied().unwrap_or_default();
            person.give_stickers(by_deeds, &book, replay.result_of);
        }
    }

    /// Takes a result that has been counted out of the totals, or puts it back.
    pub fn strike(&mut self, replay: &Summary, is_struck: bool) {
        self.strikes.insert(replay.result, Strike { outcome: outcome(replay), is_struck });
    }

    pub fn is_struck(&self, result: Mark) -> bool {
        self.strikes.get(&result).is_some_and(|strike| strike.is_struck)
    }

    /// The stickers that have been earned in this game.
    pub fn earned(&self, save: &Save, game: GameId) -> Vec<(Seat, Sticker)> {
        // Format 2 added the round to the game's id.
        let is_of_game = move |id: GameId| id.0 / IDS_PER_GAME == game.0 / IDS_PER_GAME;
        let of_seat = |(seat, player)| {
            let stickers = self.seated(player).into_iter().flat_map(|it| &it.stickers);
            stickers
                .filter(move |(_, it)| it.is_some_and(is_of_game))
                .map(move |(&it, _)| (seat, it))
        };
        save.seats().flat_map(of_seat).collect()
    }
}
