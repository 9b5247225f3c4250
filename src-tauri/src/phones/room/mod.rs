//! Who holds which seat, and what the shared screen may do about it.

mod line;
mod talk;

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use protocol::{
    Farewell, GameId, Hosting, Identity, Knock, PhoneRequest, Play, Player, Refusal, Seat, Seats,
    ToPhone,
};
use table::Table;

use super::bookings::Booking;
use super::limits::{Allowances, KNOCKS, WRONG_TRIES};
use super::now;
use line::{Line, Standing};
pub(super) use line::{LineId, Outbox};

pub(super) struct Room {
    pub(super) booking: Booking,
    players: Vec<Player>,
    identities: Vec<Identity>,
    is_over: bool,
    /// As the table has them.
    handed_out: Seats,
    /// Those who are played on the shared screen until their phones return.
    borrowed: BTreeSet<String>,
    lines: BTreeMap<LineId, Line>,
    knocks_made: u64,
    knocks: Allowances,
    wrong_tries: Allowances,
    is_reached: bool,
    /// Something has changed that the other viewers show.
    has_news: bool,
}

impl Room {
    pub(super) fn new(booking: Booking, play: &Play) -> Room {
        let mut room = Room {
            booking,
            players: Vec::new(),
            identities: Vec::new(),
            is_over: false,
            handed_out: Seats::EMPTY,
            borrowed: BTreeSet::new(),
            lines: BTreeMap::new(),
            knocks_made: 0,
            knocks: Allowances::new(KNOCKS),
            wrong_tries: Allowances::new(WRONG_TRIES),
            is_reached: false,
            has_news: false,
        };
        room.follow(room.booking.game, play);
        room
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_over
    }

    /// Whoever has left the table loses their hold.
    pub(super) fn follow(&mut self, game: GameId, play: &Play) {
        self.booking.game = game;
        self.players.clone_from(&play.players);
        self.identities.clone_from(&play.identities);
        (self.is_over, self.handed_out) = (!play.podium.is_empty(), play.phones);
        self.release(|room, name| room.seat_of(name).is_none());
    }

    /// Makes the table agree with who holds what, and returns the seats that are on phones.
    pub(super) fn seat_phones(&mut self, table: &mut Table) -> Seats {
        let wanted = self.on_phones();
        for seat in wanted.minus(self.handed_out) {
            let _ = table.hand_out(seat);
        }
        for seat in self.handed_out.minus(wanted) {
            let _ = table.take_in(seat);
        }
        self.handed_out = wanted;
        wanted
    }

    pub(super) fn connect(&mut self, id: LineId, peer: IpAddr, outbox: Outbox) {
        self.lines.insert(id, Line::new(peer, outbox));
    }

    pub(super) fn disconnect(&mut self, id: LineId) -> bool {
        self.cut(id);
        std::mem::take(&mut self.has_news)
    }

    pub(super) fn admit(&mut self, table: &mut Table, knock: Knock) -> Result<(), Refusal> {
        let (id, name) = self.knocker(knock)?;
        let token = self.booking.issue(&name)?;
        self.send(id, &ToPhone::Token(token));
        self.seat(table, id, name);
        Ok(())
    }

    pub(super) fn turn_away(&mut self, knock: Knock) -> Result<(), Refusal> {
        let (id, _) = self.knocker(knock)?;
        self.see_off(id, Farewell::TurnedAway);
        Ok(())
    }

    pub(super) fn take_back(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.held().contains(seat).then_some(()).ok_or(Refusal::NotHandedOut)?;
        self.release(|room, name| room.seat_of(name) == Some(seat));
        Ok(())
    }

    pub(super) fn take_all_back(&mut self) {
        self.release(|_, _| true);
    }

    pub(super) fn borrow(&mut self, seat: Seat) -> Result<(), Refusal> {
        let name = self.name_at(seat).filter(|_| self.away().contains(seat));
        self.borrowed.insert(name.ok_or(Refusal::Stale)?);
        Ok(())
    }

    pub(super) fn away(&self) -> Seats {
        let present = self.lines.values().filter_map(|line| self.seat_on(line));
        self.on_phones().minus(present.collect())
    }

    pub(super) fn describe(&self, hosting: &mut Hosting) {
        hosting.knocks = self.lines.values().filter_map(|line| self.knock_on(line)).collect();
        hosting.held = self.held();
        hosting.is_reached = self.is_reached;
    }

    /// Puts a line in its seat, in place of any other tab, a stand-in or the shared screen.
    fn seat(&mut self, table: &mut Table, id: LineId, name: String) {
        self.lines.entry(id).and_modify(|line| line.standing = Standing::Guest);
        self.dismiss(Farewell::Replaced, |line| line.standing.name() == Some(&name));
        self.borrowed.remove(&name);
        (self.is_reached, self.has_news) = (true, true);
        self.seat_phones(table);
        if let (Some(seat), Some(line)) = (self.seat_of(&name), self.lines.get_mut(&id)) {
            line.standing = Standing::Seated(name);
            // Its scene is dropped: what was missed is in the news, and is not acted out again.
            let _ = table.handle_phone(seat, PhoneRequest::Return, now());
        }
    }

    /// Ends the tokens of these names, and their knocks.
    fn release(&mut self, is_released: impl Fn(&Room, &str) -> bool) {
        let holders = self.booking.holders.iter().map(|holder| &holder.name);
        let names = holders.chain(self.lines.values().filter_map(|line| line.standing.name()));
        let names = BTreeSet::from_iter(names.filter(|name| is_released(self, name)).cloned());
        self.booking.holders.retain(|holder| !names.contains(&holder.name));
        self.borrowed.retain(|name| !names.contains(name));
        self.dismiss(Farewell::TakenBack, |line| {
            line.standing.name().is_some_and(|name| names.contains(name))
        });
    }

    fn held(&self) -> Seats {
        self.booking.holders.iter().filter_map(|holder| self.seat_of(&holder.name)).collect()
    }

    fn on_phones(&self) -> Seats {
        self.held().minus(self.borrowed.iter().filter_map(|name| self.seat_of(name)).collect())
    }

    /// One phone at a time may ask for a seat, so the shared screen never has to tell two apart.
    fn free(&self) -> Seats {
        let people = self.players.iter().filter_map(|player| self.seat_of(&player.name));
        let asked = self.lines.values().filter_map(|line| Some(self.knock_on(line)?.1));
        Seats::from_iter(people).minus(self.on_phones()).minus(asked.collect())
    }

    fn seat_of(&self, name: &str) -> Option<Seat> {
        let mut seats = Seat::all(self.players.len()).zip(&self.players);
        seats.find(|(_, player)| player.bot.is_none() && player.name == name).map(|(seat, _)| seat)
    }

    fn name_at(&self, seat: Seat) -> Option<String> {
        self.players.get(seat.index()).map(|player| player.name.clone())
    }

    fn seat_on(&self, line: &Line) -> Option<Seat> {
        let Standing::Seated(name) = &line.standing else { return None };
        self.seat_of(name)
    }

    fn knock_on(&self, line: &Line) -> Option<(Knock, Seat)> {
        let Standing::Knocking(knock, name) = &line.standing else { return None };
        Some((*knock, self.seat_of(name)?))
    }

    fn knocker(&self, knock: Knock) -> Result<(LineId, String), Refusal> {
        let knocker = self.lines.iter().find_map(|(&id, line)| match &line.standing {
            Standing::Knocking(other, name) if *other == knock => Some((id, name.clone())),
            _ => None,
        });
        knocker.ok_or(Refusal::Stale)
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.dismiss(Farewell::Closed, |_| true);
    }
}
