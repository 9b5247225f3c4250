//! Who is at the table, and which phone holds whose hand.

mod knocks;
mod line;
mod lines;
mod talk;
mod views;

use std::collections::BTreeMap;

use protocol::{
    Doing, GameId, GameKind, Hold, Move, PhoneId, Player, PlayerId, Reacted, Refusal, Request,
    ScreenReport, Seat, Seats,
};
use table::Table;

use crate::allowance::Allowances;
use crate::carrier::LineId;
use crate::limits::{KNOCKS, NEW_LINES, REACTIONS, WRONG_CODES};
use crate::phone_book::{Phone, PhoneBook};
use line::Line;

pub(crate) struct Room {
    pub(crate) book: PhoneBook,
    pub(crate) report: ScreenReport,
    /// The time of the call that is being answered.
    pub(crate) now: u64,
    /// Something has changed that the other viewers show.
    pub(crate) has_news: bool,
    doing: Doing,
    game: Option<GameId>,
    /// Those at the table that is laid or played at, if its game has hands.
    seated: Vec<Player>,
    /// Those who have been let in, and get a chair before the next round.
    waiting: Vec<Player>,
    has_spare_chairs: bool,
    /// A phone's person, and the player whom they are here since two people were merged.
    aliases: Vec<(PlayerId, PlayerId)>,
    forgotten: Option<Phone>,
    lines: BTreeMap<LineId, Line>,
    reactions: Vec<Reacted>,
    knocks_made: u64,
    is_reached: bool,
    allowed: Allowed,
}

struct Allowed {
    lines: Allowances,
    wrong_codes: Allowances,
    knocks: Allowances,
    reactions: Allowances,
}

impl Room {
    pub(crate) fn new(book: PhoneBook, now: u64) -> Room {
        let [lines, wrong_codes, knocks, reactions] =
            [NEW_LINES, WRONG_CODES, KNOCKS, REACTIONS].map(Allowances::new);
        Room {
            book,
            report: ScreenReport::default(),
            now,
            has_news: false,
            doing: Doing::Other,
            game: None,
            seated: Vec::new(),
            waiting: Vec::new(),
            has_spare_chairs: false,
            aliases: Vec::new(),
            forgotten: None,
            lines: BTreeMap::new(),
            reactions: Vec::new(),
            knocks_made: 0,
            is_reached: false,
            allowed: Allowed { lines, wrong_codes, knocks, reactions },
        }
    }

    /// Whether there is a table for phones to join.
    pub(crate) fn has_a_table(&self) -> bool {
        !matches!(self.doing, Doing::Other | Doing::Replay)
    }

    /// Takes in who is at the table now, and makes the table agree with who holds what.
    pub(crate) fn follow(&mut self, table: &mut Table) {
        if table.shows_a_replay() && self.game.is_some() {
            self.doing = Doing::Replay;
            return;
        }
        self.find_company(table);
        let family = table.family();
        let waiting =
            std::mem::take(&mut self.waiting).into_iter().filter_map(|it| family.player(it.id));
        self.aliases = self.find_aliases(|id| family.head_id(id));
        self.waiting = waiting
            .filter(|it| self.seat_of(self.alias(it.id)).is_none() && self.holder(it.id).is_some())
            .collect();
        self.review_knocks();
        self.seat_phones(table);
    }

    fn find_company(&mut self, table: &Table) {
        let laying = self.report.laying.as_ref().filter(|_| table.shows_the_lobby());
        (self.doing, self.game, self.seated, self.has_spare_chairs) =
            match (table.company(), laying) {
                (Some(company), _) => {
                    let doing = match self.report {
                        ScreenReport { is_at_podium: true, .. } => Doing::Podium,
                        ScreenReport { is_paused: true, .. } => Doing::Paused,
                        _ => Doing::Playing,
                    };
                    (doing, Some(company.game), company.players, company.has_spare_chairs)
                }
                (None, Some(players)) => {
                    let players = players.iter().map(|it| table.family().identify(it.clone()));
                    (Doing::Laying, None, players.collect(), true)
                }
                (None, None) => (Doing::Other, None, Vec::new(), false),
            };
    }

    /// A seat goes to the phone of its own player before that of anyone who was merged with them.
    fn find_aliases(&self, head: impl Fn(PlayerId) -> PlayerId) -> Vec<(PlayerId, PlayerId)> {
        let people = || self.book.phones.iter().flat_map(|phone| phone.people.iter().copied());
        let unheld =
            || self.seated.iter().map(|it| it.id).filter(|&id| people().all(|it| it != id));
        let elsewhere = people().filter(|&person| self.seat_of(person).is_none());
        elsewhere
            .filter_map(|person| Some((person, unheld().find(|&id| head(id) == head(person))?)))
            .collect()
    }

    fn seat_phones(&mut self, table: &mut Table) {
        let Some(game) = self.game else { return };
        let [connected, away] =
            [Hold::OnPhone, Hold::Away].map(|hold| self.seats(|id| self.hold(id) == hold));
        let _ = table.seat_phones(connected.or(away), away);
        let held = connected.or(away).iter().filter_map(|seat| self.holder(self.player_at(seat)?));
        for digest in Vec::from_iter(held.map(|phone| phone.digest.clone())) {
            self.book.phone_mut(&digest).into_iter().for_each(|phone| phone.note_game(game));
        }
    }

    /// Those who wait get their chairs as the next round or game begins.
    pub(crate) fn with_latecomers(&self, request: Request) -> Request {
        let with = |mut players: Vec<Player>| {
            for late in self.waiting.iter().filter(|it| self.hold(it.id) != Hold::Borrowed) {
                if players.iter().all(|it| it.id != late.id) {
                    players.extend(late.clone().apart_from(&players));
                }
            }
            players
        };
        match request {
            Request::Start(mut setup) if setup.game.has_hands() => {
                setup.players = with(setup.players);
                Request::Start(setup)
            }
            Request::Reseat { step, players } => Request::Reseat { step, players: with(players) },
            Request::Move { step, r#move: Move::NextRound }
                if self.has_spare_chairs && with(self.seated.clone()) != self.seated =>
            {
                Request::Reseat { step, players: with(self.seated.clone()) }
            }
            other => other,
        }
    }

    pub(crate) fn reclaim(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.holder(player).ok_or(Refusal::NotHandedOut)?;
        self.release(player, |_| true);
        Ok(())
    }

    pub(crate) fn borrow(&mut self, seat: Seat) -> Result<(), Refusal> {
        let player = self.player_at(seat).filter(|&id| self.hold(id) == Hold::Away);
        let digest = player.and_then(|id| self.holder(id)).ok_or(Refusal::Stale)?.digest.clone();
        self.book.phone_mut(&digest).into_iter().for_each(|phone| phone.is_put_away = true);
        Ok(())
    }

    pub(crate) fn forget(&mut self, id: PhoneId) -> Result<(), Refusal> {
        let index = self.book.phones.iter().position(|it| it.id == id).ok_or(Refusal::Stale)?;
        self.forgotten = Some(self.book.phones.remove(index));
        Ok(())
    }

    pub(crate) fn forget_all(&mut self) {
        (self.book.phones, self.forgotten) = Default::default();
    }

    pub(crate) fn unforget(&mut self) -> Result<(), Refusal> {
        self.forgotten.take().map(|phone| self.book.put_back(phone)).ok_or(Refusal::Stale)
    }

    /// Takes a player from each phone whose digest `is_concerned`.
    fn release(&mut self, player: PlayerId, is_concerned: impl Fn(&str) -> bool) {
        let aliases = &self.aliases;
        self.book.release(|digest, person| {
            is_concerned(digest) && (person == player || aliases.contains(&(person, player)))
        });
    }

    fn hold(&self, player: PlayerId) -> Hold {
        match self.holder(player).filter(|_| self.book.is_on) {
            None => Hold::Here,
            Some(phone) if self.is_connected(phone) => Hold::OnPhone,
            Some(phone) if phone.is_expected(self.game, self.now) => Hold::Away,
            Some(_) => Hold::Borrowed,
        }
    }

    /// A player has one phone. Only a merge or an old file gives them more, and then one that is
    /// here counts first.
    fn holder(&self, player: PlayerId) -> Option<&Phone> {
        let holds = |phone: &&Phone| {
            !phone.has_lapsed(self.now) && phone.people.iter().any(|&it| self.alias(it) == player)
        };
        let holders = self.book.phones.iter().filter(holds);
        holders.min_by_key(|it| (!self.is_connected(it), !it.is_expected(self.game, self.now)))
    }

    fn is_held_by(&self, player: PlayerId, digest: &str) -> bool {
        self.holder(player).is_some_and(|phone| phone.digest == digest)
    }

    fn seats_held_by(&self, digest: &str) -> Seats {
        self.seats(|player| self.is_held_by(player, digest))
    }

    fn is_connected(&self, phone: &Phone) -> bool {
        self.lines.values().any(|line| line.is_of(&phone.digest))
    }

    fn alias(&self, person: PlayerId) -> PlayerId {
        self.aliases.iter().find(|(it, _)| *it == person).map_or(person, |&(_, player)| player)
    }

    /// Those who are seated, and then those who wait.
    fn company(&self) -> impl Iterator<Item = &Player> {
        self.seated.iter().chain(self.waiting.iter().filter(|_| self.has_spare_chairs))
    }

    fn free_chairs(&self) -> usize {
        let chairs = if self.has_spare_chairs { *GameKind::FirstServed.players().end() } else { 0 };
        chairs.saturating_sub(self.company().count())
    }

    /// The people's seats whose players are `wanted`.
    fn seats(&self, is_wanted: impl Fn(PlayerId) -> bool) -> Seats {
        let seats = Seat::all(self.seated.len()).zip(&self.seated);
        seats.filter(|(_, it)| !it.is_bot() && is_wanted(it.id)).map(|(seat, _)| seat).collect()
    }

    fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seats(|id| id == player).first()
    }

    fn player_at(&self, seat: Seat) -> Option<PlayerId> {
        self.seated.get(seat.index()).map(|player| player.id)
    }
}
