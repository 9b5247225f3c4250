//! Who holds which seat, and what the shared screen may do about it.

mod line;
mod talk;

use std::collections::{BTreeMap, BTreeSet};

use protocol::{Farewell, Hosting, Knock, Move, Player, PlayerId, Refusal, Seat, Seats, ToPhone};
use table::{Company, Table};

use crate::allowance::{Allowances, Rate};
use crate::bookings::Booking;
use crate::carrier::{Carrier, LineId, Outbox, Peer};
use line::{Admission, Line};

const WRONG_TRIES: Rate = Rate { count: 10, within_ms: 60_000 };
const KNOCKS: Rate = Rate { count: 20, within_ms: 60_000 };

pub(crate) struct Room {
    pub(crate) booking: Booking,
    players: Vec<Player>,
    is_over: bool,
    /// Those who are played on the shared screen until their phones return.
    borrowed: BTreeSet<PlayerId>,
    lines: BTreeMap<LineId, Line>,
    knocks_made: u64,
    knocks: Allowances,
    wrong_tries: Allowances,
    is_reached: bool,
    /// Something has changed that the other viewers show.
    has_news: bool,
}

impl Room {
    pub(crate) fn new(mut booking: Booking, company: Company) -> Room {
        booking.find_named_holders(&company.players);
        let mut room = Room {
            booking,
            players: Vec::new(),
            is_over: false,
            borrowed: BTreeSet::new(),
            lines: BTreeMap::new(),
            knocks_made: 0,
            knocks: Allowances::new(KNOCKS),
            wrong_tries: Allowances::new(WRONG_TRIES),
            is_reached: false,
            has_news: false,
        };
        room.follow(company);
        room
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_over
    }

    /// Whoever has left the table loses their hold.
    pub(crate) fn follow(&mut self, company: Company) {
        Company { game: self.booking.game, players: self.players, is_over: self.is_over } = company;
        self.release(|room, player| room.seat_of(player).is_none());
    }

    /// Makes the table agree with who holds what. While it shows a replay it has no seats.
    pub(crate) fn seat_phones(&self, table: &mut Table) {
        let _ = table.seat_phones(self.on_phones(), self.away());
    }

    pub(crate) fn connect(&mut self, id: LineId, peer: Peer, outbox: Box<dyn Outbox>) {
        self.lines.insert(id, Line { peer, admission: Admission::Stranger, shown: None, outbox });
    }

    pub(crate) fn disconnect(&mut self, id: LineId) -> bool {
        self.cut(id);
        std::mem::take(&mut self.has_news)
    }

    pub(crate) fn admit(
        &mut self,
        table: &mut Table,
        knock: Knock,
        carrier: &mut dyn Carrier,
        now: u64,
    ) -> Result<(), Refusal> {
        let (id, player) = self.knocker(knock)?;
        let token = self.booking.issue(player, carrier)?;
        self.send(id, &ToPhone::Token(token));
        self.seat(table, id, player, now);
        Ok(())
    }

    pub(crate) fn turn_away(&mut self, knock: Knock) -> Result<(), Refusal> {
        let (id, _) = self.knocker(knock)?;
        self.see_off(id, Farewell::TurnedAway);
        Ok(())
    }

    pub(crate) fn reclaim(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.held().contains(seat).then_some(()).ok_or(Refusal::NotHandedOut)?;
        self.release(|room, player| room.seat_of(player) == Some(seat));
        Ok(())
    }

    pub(crate) fn reclaim_all(&mut self) {
        self.release(|_, _| true);
    }

    pub(crate) fn borrow(&mut self, seat: Seat) -> Result<(), Refusal> {
        let player = self.player_at(seat).filter(|_| self.away().contains(seat));
        self.borrowed.insert(player.ok_or(Refusal::Stale)?);
        Ok(())
    }

    pub(crate) fn describe(&self, sign: Hosting) -> Hosting {
        let knocks = self.lines.values().filter_map(|line| self.knock_on(line)).collect();
        Hosting { knocks, held: self.held(), is_reached: self.is_reached, ..sign }
    }

    /// Puts a line in its seat, in place of any other tab, a stand-in or the shared screen.
    fn seat(&mut self, table: &mut Table, id: LineId, player: PlayerId, now: u64) {
        self.lines.entry(id).and_modify(|line| line.admission = Admission::Onlooker);
        self.dismiss(Farewell::Replaced, |line| line.player() == Some(player));
        self.lines.entry(id).and_modify(|line| line.admission = Admission::Seated(player));
        self.borrowed.remove(&player);
        (self.is_reached, self.has_news) = (true, true);
        self.seat_phones(table);
        // This view is dropped: what was missed is in the news, and is not acted out again.
        if let Some(seat) = self.seat_of(player)
            && let Ok(play) = table.play_for(seat, None)
        {
            let _ = table.move_for(seat, play.step, &Move::StandIn { seat, level: None }, now);
        }
    }

    /// Ends the tokens of these players, and their knocks.
    fn release(&mut self, is_released: impl Fn(&Room, PlayerId) -> bool) {
        let all = self.booking.held().chain(self.lines.values().filter_map(Line::player));
        let released = BTreeSet::from_iter(all.filter(|&player| is_released(self, player)));
        for &player in &released {
            self.booking.release(player);
            self.borrowed.remove(&player);
        }
        self.dismiss(Farewell::Reclaimed, |line| {
            line.player().is_some_and(|it| released.contains(&it))
        });
    }

    fn held(&self) -> Seats {
        self.booking.held().filter_map(|player| self.seat_of(player)).collect()
    }

    fn on_phones(&self) -> Seats {
        self.held().minus(self.borrowed.iter().filter_map(|&it| self.seat_of(it)).collect())
    }

    fn away(&self) -> Seats {
        self.on_phones().minus(self.lines.values().filter_map(|line| self.seat_on(line)).collect())
    }

    /// One phone at a time may ask for a seat, so the shared screen never has to tell two apart.
    fn free(&self) -> Seats {
        let people = self.players.iter().filter_map(|player| self.seat_of(player.id));
        let asked = self.lines.values().filter_map(|line| Some(self.knock_on(line)?.1));
        Seats::from_iter(people).minus(self.on_phones()).minus(asked.collect())
    }

    fn seat_of(&self, id: PlayerId) -> Option<Seat> {
        let mut seats = Seat::all(self.players.len()).zip(&self.players);
        seats.find(|(_, player)| !player.is_bot() && player.id == id).map(|(seat, _)| seat)
    }

    fn player_at(&self, seat: Seat) -> Option<PlayerId> {
        self.players.get(seat.index()).map(|player| player.id)
    }

    fn seat_on(&self, line: &Line) -> Option<Seat> {
        let Admission::Seated(player) = line.admission else { return None };
        self.seat_of(player)
    }

    fn knock_on(&self, line: &Line) -> Option<(Knock, Seat)> {
        let Admission::Knocking(knock, player) = line.admission else { return None };
        Some((knock, self.seat_of(player)?))
    }

    fn knocker(&self, knock: Knock) -> Result<(LineId, PlayerId), Refusal> {
        let knocker = self.lines.iter().find_map(|(&id, line)| match line.admission {
            Admission::Knocking(other, player) if other == knock => Some((id, player)),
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
