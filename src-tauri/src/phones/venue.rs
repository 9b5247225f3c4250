//! Opens and closes the room, with its listener, as the shared screen asks and as games come and go.

use std::net::{IpAddr, SocketAddrV4};
use std::path::PathBuf;
use std::sync::Arc;

use protocol::{Board, FromPhone, Hosting, HostingRequest, Obstacle, Play, Refusal, Scene, Seats};
use qrcode::QrCode;
use table::Table;

use super::Hub;
use super::bookings::{Booking, Bookings};
use super::room::{LineId, Outbox, Room};
use super::server::Listener;

pub(super) struct Venue {
    bookings: Bookings,
    open: Option<Open>,
    lines_made: u64,
}

struct Open {
    room: Room,
    listener: Option<Listener>,
    /// What the network decides. The room adds the rest.
    sign: Hosting,
}

impl Venue {
    pub(super) fn new(bookings: PathBuf) -> Venue {
        Venue { bookings: Bookings::read(bookings), open: None, lines_made: 0 }
    }

    /// Keeps up with the game in the shared screen's `scene`. One that was left with seats on
    /// phones is opened to them again, and they stay for Play again.
    pub(super) fn follow(&mut self, hub: &Arc<Hub>, table: &Table, scene: &Scene) {
        if scene.play.as_ref().is_some_and(|play| play.replay.is_some()) {
            return;
        }
        let (Some(game), Some(play)) = (table.open_game(), card_game(scene)) else {
            self.open = None;
            return;
        };
        let booking = self.bookings.of(game);
        let stays = |open: &Open| {
            open.room.booking.game == game || (open.room.is_over() && booking.is_none())
        };
        self.open.take_if(|open| !stays(open));
        match (&mut self.open, booking) {
            (Some(open), _) => open.room.follow(game, play),
            (None, Some(booking)) => self.open.insert(Open::new(booking, play)).listen(hub, true),
            (None, None) => {}
        }
    }

    pub(super) fn carry_out(
        &mut self,
        hub: &Arc<Hub>,
        table: &mut Table,
        scene: &Scene,
        request: HostingRequest,
        is_allowed: bool,
    ) -> Result<(), Refusal> {
        if self.open.is_none() && request == HostingRequest::Open {
            let (game, play) =
                table.open_game().zip(card_game(scene)).ok_or(Refusal::CannotHost)?;
            self.open = Some(Open::new(Booking::new(game)?, play));
        }
        let open = self.open.as_mut().ok_or(Refusal::Stale)?;
        match request {
            HostingRequest::Open => open.listen(hub, is_allowed),
            HostingRequest::Close => {
                open.room.take_all_back();
                open.room.seat_phones(table);
                self.bookings.keep(&open.room.booking);
                self.open = None;
            }
            HostingRequest::Address(address) => {
                open.sign.addresses.contains(&address).then_some(()).ok_or(Refusal::Stale)?;
                open.room.booking.address = address;
                open.paint_sign();
            }
            HostingRequest::Admit(knock) => open.room.admit(table, knock)?,
            HostingRequest::TurnAway(knock) => open.room.turn_away(knock)?,
            HostingRequest::TakeBack(seat) => open.room.take_back(seat)?,
            HostingRequest::Borrow(seat) => open.room.borrow(seat)?,
            _ => return Err(Refusal::Malformed("this app does not know it".into())),
        }
        Ok(())
    }

    /// Returns the seats that are now on phones.
    pub(super) fn seat_phones(&mut self, table: &mut Table) -> Seats {
        self.open.as_mut().map_or(Seats::EMPTY, |open| open.room.seat_phones(table))
    }

    pub(super) fn connect(&mut self, peer: IpAddr, outbox: Outbox) -> Option<LineId> {
        self.lines_made += 1;
        let line = LineId(self.lines_made);
        self.open.as_mut()?.room.connect(line, peer, outbox);
        Some(line)
    }

    /// This and the next say whether there is news for the other viewers.
    pub(super) fn hear(&mut self, table: &mut Table, line: LineId, message: FromPhone) -> bool {
        self.open.as_mut().is_some_and(|open| open.room.hear(table, line, &message))
    }

    pub(super) fn disconnect(&mut self, line: LineId) -> bool {
        self.open.as_mut().is_some_and(|open| open.room.disconnect(line))
    }

    /// A phone sees no hand before its hold on the seat is stored.
    pub(super) fn tell_phones(&mut self, table: &mut Table) {
        if let Some(open) = &mut self.open {
            self.bookings.keep(&open.room.booking);
            open.room.tell_phones(table);
        }
    }

    /// The shared screen's scene, with what only the host knows.
    pub(super) fn described(&self, mut scene: Scene) -> Scene {
        scene.can_host = true;
        if let Some(Open { room, sign, .. }) = &self.open {
            let hosting = scene.hosting.insert(sign.clone());
            room.describe(hosting);
            hosting.is_unsaved = self.bookings.is_unsaved();
            scene.play.iter_mut().for_each(|play| play.away = room.away().and(play.phones));
        }
        scene
    }
}

fn card_game(scene: &Scene) -> Option<&Play> {
    scene.play.as_ref().filter(|play| matches!(play.board, Board::FirstServed(_)))
}

impl Open {
    fn new(booking: Booking, play: &Play) -> Open {
        Open { room: Room::new(booking, play), listener: None, sign: Hosting::default() }
    }

    /// Always binds afresh: iOS kills the listener of a suspended app, and does not say so.
    /// Phones that are connected stay so.
    fn listen(&mut self, hub: &Arc<Hub>, is_allowed: bool) {
        let (surroundings, booking) = (&hub.surroundings, &mut self.room.booking);
        let usual = surroundings.listen_on;
        self.listener = None;
        let bind = |port| Listener::bind(SocketAddrV4::new(*usual.ip(), port), hub);
        // A phone's browser keeps its token under the address and port that it came by.
        let first_choice = booking.port.unwrap_or(usual.port());
        let listener = is_allowed.then(|| bind(first_choice).or_else(|_| bind(0)));
        let addresses = (surroundings.addresses)();
        self.sign.addresses.clear();
        self.sign.obstacle = match listener {
            None => Some(Obstacle::Forbidden),
            Some(Err(error)) => Some(Obstacle::CannotListen(error.to_string())),
            Some(Ok(listener)) => {
                let port = *booking.port.insert(listener.port);
                self.listener = Some(listener);
                self.sign.addresses.extend(addresses.iter().map(|ip| format!("{ip}:{port}")));
                addresses.is_empty().then_some(Obstacle::NoNetwork)
            }
        };
        self.paint_sign();
    }

    fn paint_sign(&mut self) {
        let (Booking { code, address: chosen, .. }, sign) = (&self.room.booking, &mut self.sign);
        let address = sign.addresses.iter().find(|&one| one == chosen).or(sign.addresses.first());
        let qr = address.and_then(|address| QrCode::new(format!("http://{address}/{code}")).ok());
        let qr =
            qr.map(|qr| qr.render().quiet_zone(false).dark_color('#').light_color(' ').build());
        sign.qr = qr.iter().flat_map(|qr| qr.lines().map(String::from)).collect();
        sign.address = address.cloned().unwrap_or_default();
        sign.code = code.clone();
    }
}
