//! From rings and finished games to the records.

use protocol::bell::Press;
use protocol::{GameId, Identity, Player, Seat, Set, Sticker};

use super::ledger::Outcome;
use super::tally::Rival;
use super::{Family, Person};
use crate::fair_bell::Advance;
use crate::mark::Mark;
use crate::replay::Summary;
use crate::save::{IDS_PER_GAME, Save};

fn seats<'a>(
    players: &'a [Player],
    identities: &'a [Identity],
) -> impl Iterator<Item = (Seat, &'a Player, Identity)> {
    Seat::all(players.len()).zip(players).zip(identities).map(|((seat, it), &who)| (seat, it, who))
}

/// The bots, and the people who were there for enough of the round.
fn entrants(replay: &Summary) -> impl Iterator<Item = (Seat, &Player, Identity)> {
    seats(&replay.finished.players, &replay.finished.identities).filter(|&(seat, player, _)| {
        player.bot.is_some()
            || replay.credited.map_or(player.stand_in.is_none(), |seats| seats.contains(seat))
    })
}

impl Family {
    /// Notes people's good rings, and where Fair bell stands if it has `advances`.
    pub(crate) fn time(
        &mut self,
        players: &[Player],
        identities: &[Identity],
        advances: &[Advance],
        rings: &[Press],
    ) {
        let in_person = seats(players, identities).filter(|(_, it, _)| it.played_by().is_none());
        for (seat, player, identity) in in_person {
            let Some(person) = self.remembered(player, identity) else { continue };
            if let Some(&advance) = advances.get(seat.index()) {
                (person.fair_head_start, person.advance) = (player.head_start, advance);
            }
            if let Some(ring) = rings.iter().find(|ring| ring.seat == seat) {
                person.time(ring.at);
            }
        }
    }

    pub(crate) fn has_counted(&self, replay: &Summary) -> bool {
        let is_tallied = |game| self.has_tallied(game, replay.finished.round);
        (replay.is_numbered && replay.result_of.is_none_or(is_tallied)) || self.lists(replay.result)
    }

    pub(crate) fn lists(&self, result: Mark) -> bool {
        self.results.contains(result)
    }

    pub(crate) fn count(&mut self, replay: &Summary) {
        let finished = &replay.finished;
        let people = Vec::from_iter(entrants(replay).map(|(seat, player, identity)| {
            let had = self.stickers_of(player, identity);
            self.remembered(player, identity).into_iter().for_each(|it| it.is_new = false);
            (seat, player, identity, had)
        }));
        self.results.add(&self.outcome(replay), [replay.result].into());
        self.here.not_backed_up = Some(self.here.not_backed_up.unwrap_or(0).saturating_add(1));

        for (seat, player, identity, had) in people {
            let Some(person) = self.remembered(player, identity) else { continue };
            let won = finished.winners.contains(seat);
            person.shifts = person.shifts.or(replay.shift.filter(|_| won).into_iter().collect());

            let by_deeds = replay.stickers.get(seat.index()).copied().unwrap_or_default();
            let earned = self.stickers_of(player, identity).or(by_deeds).minus(had);
            let Some(person) = self.remembered(player, identity) else { continue };
            person.stickers.extend(earned.iter().map(|sticker| (sticker, replay.result_of)));
        }
    }

    pub(super) fn outcome(&self, replay: &Summary) -> Outcome {
        let side = |won| {
            let side = entrants(replay).filter(|it| replay.finished.winners.contains(it.0) == won);
            let known = side.map(|(_, player, identity)| {
                self.seated(player, identity).map_or(identity, Person::identity)
            });
            known.filter_map(Rival::of).collect()
        };
        let (game, meal) = (replay.finished.game, replay.meal);
        Outcome { game, meal, winners: side(true), losers: side(false) }
    }

    /// The stickers that have been earned in this game.
    pub(crate) fn earned(&self, save: &Save, game: GameId) -> Vec<(Seat, Sticker)> {
        // Format 2 added the round to the game's id.
        let is_of_game = move |id: GameId| id.0 / IDS_PER_GAME == game.0 / IDS_PER_GAME;
        let of_seat = |(seat, player, identity)| {
            let stickers = self.seated(player, identity).into_iter().flat_map(|it| &it.stickers);
            stickers
                .filter(move |(_, it)| it.is_some_and(is_of_game))
                .map(move |(&it, _)| (seat, it))
        };
        seats(&save.players, &save.identities).flat_map(of_seat).collect()
    }

    fn stickers_of(&self, player: &Player, identity: Identity) -> Set<Sticker> {
        self.seated(player, identity).map_or(Set::EMPTY, |person| self.profile(person).stickers)
    }
}
