//! What the room makes of each message from a phone.

use protocol::kitchen::PictureId;
use protocol::{
    Farewell, FromPhone, Move, PICTURES_AT_ONCE, PlayerId, Reacted, Reaction, Refusal, Seat, Step,
    ToPhone,
};
use table::Table;

use super::Room;
use crate::carrier::LineId;

/// Enough that a screen which looks late misses none.
const REACTIONS_KEPT: usize = 6;
/// A shorter one could be guessed.
const SHORTEST_TOKEN: usize = 22;

impl Room {
    pub(super) fn answer(
        &mut self,
        table: &mut Table,
        id: LineId,
        message: FromPhone,
    ) -> Result<(), Refusal> {
        let phone = self.lines.get(&id).and_then(|line| line.phone.clone());
        match (message, phone) {
            (FromPhone::Ping, phone) => {
                phone.inspect(|phone| self.note_use(phone));
                self.send(id, &ToPhone::Pong);
            }
            (FromPhone::Hello { code, token, former }, None) if token.len() >= SHORTEST_TOKEN => {
                let phone = seal::digest(&token);
                former.inspect(|former| self.renew(&seal::digest(former), &phone));
                self.greet(table, id, &code, phone);
            }
            (FromPhone::Hello { .. }, _) | (_, None) => return Err(Refusal::Illegal),
            (FromPhone::Ask(player), Some(phone)) => self.ask_for(table, id, &phone, player)?,
            (FromPhone::AskAs { name, portrait }, Some(phone)) => {
                self.ask_as(table, id, &phone, name, portrait)?
            }
            (FromPhone::NotMe(player), Some(phone)) => self.give_back(id, &phone, player),
            (FromPhone::Move { seat, step, r#move }, Some(phone)) => {
                self.seats_held_by(&phone)
                    .contains(seat)
                    .then_some(())
                    .ok_or(Refusal::NotHandedOut)?;
                self.play(table, id, seat, step, &r#move)?;
            }
            (FromPhone::Pictures(wanted), Some(phone)) => {
                self.seats_held_by(&phone).first().ok_or(Refusal::NotHandedOut)?;
                wanted
                    .into_iter()
                    .take(PICTURES_AT_ONCE)
                    .for_each(|it| self.send_picture(table, id, it));
            }
            (FromPhone::React(player, reaction), Some(phone)) => {
                self.react(&phone, player, reaction)?
            }
        }
        Ok(())
    }

    /// A token is tried first, so that wrong codes can never lock a known phone out.
    fn greet(&mut self, table: &mut Table, id: LineId, code: &str, phone: String) {
        let Some(peer) = self.lines.get(&id).map(|line| line.peer.clone()) else { return };
        let is_known = self.book.phone(&phone).is_some();
        if !is_known && self.allowed.wrong_codes.is_spent(&peer, self.now) {
            return self.see_off(id, Farewell::TooManyTries);
        }
        if !is_known && !self.book.entrance.as_ref().is_some_and(|it| it.has_code(code)) {
            self.allowed.wrong_codes.spend(&peer, self.now);
            return self.see_off(id, Farewell::WrongCode);
        }
        for other in self.lines_where(|line| line.is_of(&phone)) {
            self.see_off(other, Farewell::Replaced);
        }
        self.lines.entry(id).and_modify(|line| line.phone = Some(phone.clone()));
        self.has_news |= !std::mem::replace(&mut self.is_reached, true);
        if is_known {
            self.note_use(&phone);
            self.take_seats(table, &phone);
        } else {
            self.tell(table, id, None);
        }
    }

    /// A token of version 0.1 has crossed the network in clear, so it serves only this once.
    fn renew(&mut self, former: &str, phone: &str) {
        let Some(people) = self.book.phone(former).map(|it| it.people.clone()) else { return };
        if self.book.phone(phone).is_none() {
            self.book.release(|digest, person| digest != former && people.contains(&person));
            self.book.phone_mut(former).into_iter().for_each(|it| it.digest = phone.to_owned());
        }
    }

    fn note_use(&mut self, phone: &str) {
        let now = self.now;
        self.book
            .phone_mut(phone)
            .filter(|it| !it.has_lapsed(now))
            .into_iter()
            .for_each(|it| it.note_use(now));
    }

    /// Puts a phone in its seats, in place of a stand-in or the shared screen.
    pub(super) fn take_seats(&mut self, table: &mut Table, phone: &str) {
        self.has_news = true;
        self.follow(table);
        for seat in self.seats_held_by(phone) {
            // This view is dropped: what was missed is in the news, and is not acted out again.
            if let Ok(play) = table.play_for(seat, None) {
                let _ =
                    table.move_for(seat, play.step, &Move::StandIn { seat, level: None }, self.now);
            }
        }
    }

    fn play(
        &mut self,
        table: &mut Table,
        id: LineId,
        seat: Seat,
        step: Step,
        r#move: &Move,
    ) -> Result<(), Refusal> {
        let held_calls = table.holds_calls();
        let outcome = table.move_for(seat, step, r#move, self.now);
        // Even a move that is refused may have brought on the calls that came before it.
        self.has_news |=
            (outcome.is_ok() && *r#move != Move::Hint) || held_calls != table.holds_calls();
        let hint = outcome?.map(|hint| (seat, hint));
        // A request always gets its answer, changed or not.
        self.lines.entry(id).and_modify(|line| line.shown = None);
        self.tell(table, id, hint);
        Ok(())
    }

    /// Once on a line, so that asking cannot be made a burden.
    fn send_picture(&mut self, table: &mut Table, id: LineId, picture: PictureId) {
        let line = self.lines.get_mut(&id).filter(|line| !line.pictures.contains(&picture));
        if let Some(line) = line
            && let Some(address) = table.picture_in_play(picture)
        {
            line.pictures.push(picture);
            self.send(id, &ToPhone::Picture(picture, address));
        }
    }

    /// One too many is dropped, as a child will drum on them.
    fn react(&mut self, phone: &str, player: PlayerId, reaction: Reaction) -> Result<(), Refusal> {
        self.seat_of(player)
            .filter(|_| self.is_held_by(player, phone))
            .ok_or(Refusal::NotHandedOut)?;
        if self.allowed.reactions.spend(&phone.to_owned(), self.now) {
            // From the clock, so that the numbers go on rising after a reload.
            let number = self.reactions.last().map_or(self.now, |last| last.number + 1);
            self.reactions.push(Reacted { number, player, reaction });
            self.reactions.drain(..self.reactions.len().saturating_sub(REACTIONS_KEPT));
            self.has_news = true;
        }
        Ok(())
    }
}
