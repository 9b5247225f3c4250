//! Opens and closes the room, as the shared screen asks, and passes each change on to the phones.

use protocol::{
    GameKind, Hint, Hosting, HostingRequest, Obstacle, Refusal, Request, Scene, ScreenReport, Sign,
};
use table::Table;

use crate::carrier::{Carrier, LineId, Outbox, Peer};
use crate::limits::CROSSING_MS;
use crate::phone_book::{Entrance, PhoneBook};
use crate::room::Room;
use crate::sign;

/// How often silent lines are looked for.
const ROUND_MS: u64 = 1000;

pub struct Venue {
    table: Table,
    carrier: Box<dyn Carrier>,
    room: Room,
    /// The book as it is stored, unless storing it has failed.
    stored: Option<PhoneBook>,
    /// Set from when phones are first wanted until they are turned off.
    sign: Option<Sign>,
    /// When the calls that the table holds began to wait.
    calls_since: Option<u64>,
    ticked_at: u64,
}

impl Venue {
    pub fn new(table: Table, mut carrier: Box<dyn Carrier>, now: u64) -> Venue {
        let (book, is_stored) = PhoneBook::load(&mut *carrier, &table, now);
        let (stored, room) = (is_stored.then(|| book.clone()), Room::new(book, now));
        Venue { table, carrier, room, stored, sign: None, calls_since: None, ticked_at: now }
    }

    /// For a host whose files could not be read at first.
    pub fn reread_phones(&mut self, now: u64) {
        self.stop_listening();
        let (book, is_stored) = PhoneBook::load(&mut *self.carrier, &self.table, now);
        (self.stored, self.room.book) = (is_stored.then(|| book.clone()), book);
    }

    /// For what is no request, such as a backup's file.
    pub fn table(&mut self) -> &mut Table {
        &mut self.table
    }

    /// Answers the shared screen, and tells the phones what has changed for them.
    pub fn answer(&mut self, request: Request, now: u64) -> Result<Scene, Refusal> {
        // The screen looks after every phone's move, and that is no news to the phones.
        (self.room.now, self.room.has_news) = (now, request != Request::Look);
        let outcome = match request {
            Request::Phones(request) => self.host(request).map(|()| None),
            other => self.table.carry_out(self.room.with_latecomers(other), now),
        };
        self.spread_news();
        outcome.map(|hint| self.scene(hint))
    }

    pub fn scene(&mut self, hint: Option<Hint>) -> Scene {
        let hosting = Hosting {
            reaches_far: self.carrier.reaches_far(),
            sign: self.sign.clone(),
            is_unsaved: self.stored.is_none(),
            ..self.room.describe(&self.table)
        };
        Scene { hosting, ..self.table.scene(hint) }
    }

    /// This and the next three say whether the shared screen should look again. What changes
    /// nothing costs the others nothing. A line that is not wanted has its outbox dropped.
    pub fn connect(&mut self, line: LineId, peer: Peer, outbox: Box<dyn Outbox>, now: u64) -> bool {
        self.room.now = now;
        if self.sign.is_some() {
            self.room.connect(line, peer, outbox);
        }
        self.spread_news()
    }

    pub fn hear(&mut self, line: LineId, frame: &str, now: u64) -> bool {
        self.room.now = now;
        self.room.hear(&mut self.table, line, frame);
        self.spread_news()
    }

    pub fn disconnect(&mut self, line: LineId, now: u64) -> bool {
        self.room.now = now;
        self.room.disconnect(line);
        self.spread_news()
    }

    /// It is owed whenever [`Venue::tick_due_in`] says, which any call may change.
    pub fn tick(&mut self, now: u64) -> bool {
        (self.room.now, self.ticked_at) = (now, now);
        if self.calls_since.is_some_and(|since| now.abs_diff(since) >= CROSSING_MS) {
            self.table.settle_calls(now);
            self.room.has_news = true;
        }
        self.room.cut_the_silent();
        self.spread_news()
    }

    /// In milliseconds.
    pub fn tick_due_in(&self, now: u64) -> Option<u64> {
        let calls = self.calls_since.map(|since| (since, CROSSING_MS));
        let round = self.room.has_lines().then_some((self.ticked_at, ROUND_MS));
        calls
            .into_iter()
            .chain(round)
            .map(|(since, wait)| wait.saturating_sub(now.abs_diff(since)))
            .min()
    }

    /// For a carrier that learns of one only after it has begun to listen.
    pub fn note_obstacle(&mut self, obstacle: Option<Obstacle>) {
        self.sign.iter_mut().for_each(|sign| sign.obstacle.clone_from(&obstacle));
    }

    fn spread_news(&mut self) -> bool {
        let had_news = self.room.has_news;
        // A phone that is cut off as it is told is news to the others.
        while self.room.has_news {
            self.room.follow(&mut self.table);
            self.room.has_news = false;
            if self.sign.is_none() && self.room.book.is_on && self.room.has_a_table() {
                self.listen();
            }
            // A phone sees no hand before its hold on the seat is stored.
            self.store();
            self.room.tell_phones(&mut self.table);
        }
        self.calls_since =
            self.calls_since.or(Some(self.room.now)).filter(|_| self.table.holds_calls());
        had_news
    }

    fn host(&mut self, request: HostingRequest) -> Result<(), Refusal> {
        let room = &mut self.room;
        match request {
            HostingRequest::Open => {
                let entrance = room.book.entrance.take().or_else(Entrance::new);
                (room.book.entrance, room.book.is_on) =
                    (Some(entrance.ok_or(Refusal::CannotHost)?), true);
                self.listen();
            }
            HostingRequest::Close => {
                room.book.is_on = false;
                self.stop_listening();
            }
            HostingRequest::NewLink => {
                let old = room.book.entrance.as_mut().ok_or(Refusal::Stale)?;
                let new = Entrance::new().ok_or(Refusal::CannotHost)?;
                (old.keys, old.code) = (new.keys, new.code);
                room.forget_all();
                self.stop_listening();
            }
            HostingRequest::Address(address) => {
                let sign = self.sign.as_mut().filter(|it| it.addresses.contains(&address));
                let (sign, entrance) =
                    sign.zip(room.book.entrance.as_mut()).ok_or(Refusal::Stale)?;
                entrance.address = address;
                *sign = sign::paint(entrance, Ok(sign.addresses.clone()));
            }
            HostingRequest::Report(report) => room.report = checked(report)?,
            HostingRequest::Admit(knocks) => room.admit(&mut self.table, &knocks)?,
            HostingRequest::TurnAway(knock) => room.turn_away(knock)?,
            HostingRequest::Reclaim(player) => room.reclaim(player)?,
            HostingRequest::Borrow(seat) => room.borrow(seat)?,
            HostingRequest::Forget(phone) => room.forget(phone)?,
            HostingRequest::Unforget => room.unforget()?,
        }
        Ok(())
    }

    fn listen(&mut self) {
        let Some(entrance) = &mut self.room.book.entrance else { return };
        let listening = self.carrier.listen(&entrance.fragment(), entrance.port);
        let addresses = listening.inspect(|it| entrance.port = it.port).map(|it| it.addresses);
        self.sign = Some(sign::paint(entrance, addresses));
    }

    fn stop_listening(&mut self) {
        self.room.see_all_off();
        self.sign = None;
        self.carrier.stop_listening();
    }

    fn store(&mut self) {
        let book = &self.room.book;
        if self.stored.as_ref() != Some(book) {
            let json = serde_json::to_string(book);
            self.stored =
                json.is_ok_and(|it| self.carrier.store_phones(&it).is_ok()).then(|| book.clone());
        }
    }
}

/// A name that is still being typed may be too long, and is then left out.
fn checked(mut report: ScreenReport) -> Result<ScreenReport, Refusal> {
    if let Some(players) = &mut report.laying {
        GameKind::FirstServed.check_player_count(players.len().max(2))?;
        players
            .iter_mut()
            .for_each(|it| it.name = protocol::tidy_name(&it.name).unwrap_or_default());
    }
    Ok(report)
}
