//! Opens and closes the room, as the shared screen asks and as matches come and go.

use std::time::Duration;

use protocol::{FromPhone, Hint, Hosting, HostingRequest, Refusal, Request, Scene};
use table::Table;

use crate::bookings::{Booking, Bookings};
use crate::carrier::{Carrier, LineId, Outbox, Peer};
use crate::room::Room;
use crate::sign;

/// Calls that reach the table within this time of each other have crossed (F25).
pub const CROSSING: Duration = Duration::from_millis(250);

pub struct Venue {
    table: Table,
    carrier: Box<dyn Carrier>,
    bookings: Bookings,
    /// Set while the table is open to phones.
    room: Option<Room>,
    sign: Hosting,
    lines_made: u64,
}

impl Venue {
    pub fn new(table: Table, mut carrier: Box<dyn Carrier>) -> Venue {
        let bookings = Bookings::load(&mut *carrier);
        Venue { table, carrier, bookings, room: None, sign: Hosting::default(), lines_made: 0 }
    }

    /// For backups, and for [`Table::holds_calls`].
    pub fn table(&mut self) -> &mut Table {
        &mut self.table
    }

    /// Answers the shared screen, and tells the phones what has changed for them.
    pub fn answer(&mut self, request: Request, now: u64) -> Result<Scene, Refusal> {
        // The screen looks after every phone's move, and that is no news to the phones.
        let is_news = request != Request::Look;
        let outcome = match request {
            Request::Phones(request) => self.host(request, now).map(|()| None),
            other => self.table.carry_out(other, now),
        };
        if is_news {
            self.spread_news();
        }
        outcome.map(|hint| self.scene(hint))
    }

    /// `None` if the table is not open to phones.
    pub fn connect(&mut self, peer: Peer, outbox: Box<dyn Outbox>) -> Option<LineId> {
        self.lines_made += 1;
        let line = LineId(self.lines_made);
        self.room.as_mut()?.connect(line, peer, outbox);
        Some(line)
    }

    /// This and the next say whether the shared screen should look again. What changes nothing
    /// costs the others nothing.
    pub fn hear(&mut self, line: LineId, message: &FromPhone, now: u64) -> bool {
        let has_news =
            self.room.as_mut().is_some_and(|it| it.hear(&mut self.table, line, message, now));
        has_news.then(|| self.spread_news()).is_some()
    }

    pub fn disconnect(&mut self, line: LineId) -> bool {
        let has_news = self.room.as_mut().is_some_and(|room| room.disconnect(line));
        has_news.then(|| self.spread_news()).is_some()
    }

    /// It is owed [`CROSSING`] after the table has begun to hold calls.
    pub fn settle_calls(&mut self, now: u64) {
        self.table.settle_calls(now);
        self.spread_news();
    }

    fn spread_news(&mut self) {
        self.follow_table();
        self.tell_phones();
    }

    /// A match that was left with seats on phones is opened to them again, and they stay for Play
    /// again.
    fn follow_table(&mut self) {
        if self.table.shows_a_replay() {
            return;
        }
        let Some(company) = self.table.company() else { return self.close() };
        let booking = self.bookings.of(company.game);
        let stays = |room: &&mut Room| {
            room.booking.game == company.game || (room.is_over() && booking.is_none())
        };
        if let Some(room) = self.room.as_mut().filter(stays) {
            return room.follow(company);
        }
        self.close();
        self.room = booking.map(|booking| Room::new(booking, company));
        self.listen();
    }

    fn host(&mut self, request: HostingRequest, now: u64) -> Result<(), Refusal> {
        if self.room.is_none() && request == HostingRequest::Open {
            let company = self.table.company().ok_or(Refusal::CannotHost)?;
            self.room = Some(Room::new(Booking::new(company.game, &mut *self.carrier)?, company));
        }
        let room = self.room.as_mut().ok_or(Refusal::Stale)?;
        match request {
            HostingRequest::Open => self.listen(),
            HostingRequest::Close => {
                room.reclaim_all();
                self.tell_phones();
                self.close();
            }
            HostingRequest::Address(address) => {
                self.sign.addresses.contains(&address).then_some(()).ok_or(Refusal::Stale)?;
                room.booking.address = address;
                self.sign = sign::paint(&room.booking, Ok(self.sign.addresses.clone()));
            }
            HostingRequest::Admit(knock) => {
                room.admit(&mut self.table, knock, &mut *self.carrier, now)?
            }
            HostingRequest::TurnAway(knock) => room.turn_away(knock)?,
            HostingRequest::Reclaim(seat) => room.reclaim(seat)?,
            HostingRequest::Borrow(seat) => room.borrow(seat)?,
        }
        Ok(())
    }

    fn listen(&mut self) {
        let Some(Room { booking, .. }) = &mut self.room else { return };
        // A phone's browser keeps its token under the address and port that it came by.
        let listening =
            self.carrier.listen(booking.port).inspect(|it| booking.port = Some(it.port));
        self.sign = sign::paint(booking, listening.map(|it| it.addresses));
    }

    fn close(&mut self) {
        if self.room.take().is_some() {
            self.carrier.stop_listening();
        }
    }

    /// A phone sees no hand before its hold on the seat is stored.
    fn tell_phones(&mut self) {
        if let Some(room) = &mut self.room {
            self.bookings.keep(&room.booking, &mut *self.carrier);
            room.tell_phones(&mut self.table);
        }
    }

    fn scene(&mut self, hint: Option<Hint>) -> Scene {
        let hosting = self.room.as_ref().map(|room| {
            room.seat_phones(&mut self.table);
            Hosting { is_unsaved: self.bookings.is_unsaved(), ..room.describe(self.sign.clone()) }
        });
        Scene { can_host: true, hosting, ..self.table.scene(hint) }
    }
}
