//! From rings and finished games to the records.

use protocol::bell::Press;
use protocol::{GameId, Identity, Player, Score, Seat, Set, Sticker};

use super::Family;
use super::tally::{Origin, Rival};
use crate::fair_bell::Advance;
use crate::replay::{IDS_PER_GAME, Summary};
use crate::save::Save;

fn seats<'a>(
    players: &'a [Player],
    identities: &'a [Identity],
) -> impl Iterator<Item = (Seat, &'a Player, Identity)> {
    Seat::all(players.len()).zip(players).zip(identities).map(|((seat, it), &who)| (seat, it, who))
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

    pub(crate) fn rounds_counted(&self, game: GameId) -> u16 {
        self.counted.get(&game).copied().unwrap_or(0)
    }

    /// Whether `id` has ever named a game that was counted.
    pub(crate) fn knows(&self, id: GameId) -> bool {
        self.counted.contains_key(&id)
    }

    pub(crate) fn note_counted(&mut self, game: GameId, round: u16) {
        if round > self.rounds_counted(game) {
            self.counted.insert(game, round);
        }
    }

    /// `fresh` becomes this device's origin, if it has none.
    pub(crate) fn count(&mut self, game: GameId, result: &Summary, fresh: Origin) {
        let (finished, origin) = (&result.finished, *self.origin.get_or_insert(fresh));
        self.note_counted(game, finished.round);
        let all = || seats(&finished.players, &finished.identities);
        let was_there = |seat, player: &Player| {
            result.credited.map_or(player.played_by().is_none(), |seats| seats.contains(seat))
        };
        let rivals = all().filter(|&(seat, it, _)| it.bot.is_some() || was_there(seat, it));
        let rivals =
            Vec::from_iter(rivals.filter_map(|(seat, _, it)| Some((seat, Rival::of(it)?))));

        for (seat, player, identity) in all().filter(|&(seat, it, _)| was_there(seat, it)) {
            let had = self.stickers_of(player, identity);
            let Some(person) = self.remembered(player, identity) else { continue };
            let won = finished.winners.contains(seat);
            let tally = person.tallies.entry(origin).or_default();
            tally.count(finished.game, won);
            result.meal.filter(|_| won).inspect(|&meal| tally.cook(meal, 1));
            for &(_, rival) in rivals.iter().filter(|it| finished.winners.contains(it.0) != won) {
                tally.meet(rival, Score::new(1, won.into()));
            }
            person.is_new = false;
            person.shifts = person.shifts.or(result.shift.filter(|_| won).into_iter().collect());

            let by_deeds = result.stickers.get(seat.index()).copied().unwrap_or_default();
            let earned = self.stickers_of(player, identity).or(by_deeds).minus(had);
            let Some(person) = self.remembered(player, identity) else { continue };
            person.stickers.extend(earned.iter().map(|sticker| (sticker, Some(finished.id))));
        }
    }

    /// The stickers that have been earned in the game that this `replay` is a round of.
    pub(crate) fn earned(&self, save: &Save, replay: GameId) -> Vec<(Seat, Sticker)> {
        let game = |replay: GameId| replay.0 / IDS_PER_GAME;
        let of_seat = |(seat, player, identity)| {
            let stickers = self.seated(player, identity).into_iter().flat_map(|it| &it.stickers);
            stickers
                .filter(move |(_, it)| it.map(game) == Some(game(replay)))
                .map(move |(&it, _)| (seat, it))
        };
        seats(&save.players, &save.identities).flat_map(of_seat).collect()
    }

    fn stickers_of(&self, player: &Player, identity: Identity) -> Set<Sticker> {
        self.seated(player, identity).map_or(Set::EMPTY, |person| self.profile(person).stickers)
    }
}
