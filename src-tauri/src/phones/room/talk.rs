//! What the room makes of each message from a phone, and what it sends them.

use protocol::{Farewell, FromPhone, Knock, PhoneRequest, Play, Refusal, Seat, ToPhone};
use table::Table;

use super::Room;
use super::line::{Line, LineId, Standing};
use crate::phones::now;

impl Room {
    /// Says whether there is news for the other viewers.
    pub(in crate::phones) fn hear(
        &mut self,
        table: &mut Table,
        id: LineId,
        message: &FromPhone,
    ) -> bool {
        let Some(line) = self.lines.get(&id) else { return false };
        let outcome = match (message, &line.standing) {
            (FromPhone::Hello { code, token }, Standing::Stranger) => {
                self.greet(table, id, code, token.as_deref());
                Ok(())
            }
            (&FromPhone::Ask(seat), Standing::Guest | Standing::Knocking(..)) => {
                self.knock(id, seat)
            }
            (&FromPhone::Play(request), _) => self.play(table, id, request),
            _ => Err(Refusal::Illegal),
        };
        if let Err(reason) = outcome {
            self.send(id, &ToPhone::Refused(reason));
        }
        std::mem::take(&mut self.has_news)
    }

    pub(in crate::phones) fn tell_phones(&mut self, table: &mut Table) {
        for id in Vec::from_iter(self.lines.keys().copied()) {
            self.tell(table, id);
        }
    }

    /// Sends a phone its own view, if that has changed.
    fn tell(&mut self, table: &mut Table, id: LineId) {
        let Some(line) = self.lines.get(&id) else { return };
        let look = |seat| table.handle_phone(seat, PhoneRequest::Look, now()).ok()?.play;
        let view = match (self.seat_on(line).map(look), &line.standing) {
            (Some(Some(play)), _) => ToPhone::Play(Box::new(play)),
            (Some(None), _) if line.shown.is_none() => ToPhone::Interval,
            (Some(None), _) | (_, Standing::Stranger) => return,
            (None, _) => ToPhone::Seats {
                players: self.players.clone(),
                identities: self.identities.clone(),
                free: self.free(),
                asked: self.knock_on(line).map(|(_, seat)| seat),
            },
        };
        self.show(id, view);
    }

    /// A token is tried first, so that wrong codes can never lock a seated phone out.
    fn greet(&mut self, table: &mut Table, id: LineId, code: &str, token: Option<&str>) {
        if let Some(name) = token.and_then(|token| self.booking.holder_of(token)) {
            return self.seat(table, id, name.to_owned());
        }
        let Some(line) = self.lines.get_mut(&id) else { return };
        if self.wrong_tries.is_spent(line.peer) {
            self.see_off(id, Farewell::TooManyTries);
        } else if self.booking.has_code(code) {
            line.standing = Standing::Guest;
            self.has_news |= !std::mem::replace(&mut self.is_reached, true);
            self.tell(table, id);
        } else {
            self.wrong_tries.spend(line.peer);
            self.see_off(id, Farewell::WrongCode);
        }
    }

    fn knock(&mut self, id: LineId, seat: Seat) -> Result<(), Refusal> {
        let name = self.name_at(seat).filter(|_| self.free().contains(seat));
        let (name, line) = name.zip(self.lines.get_mut(&id)).ok_or(Refusal::SeatTaken)?;
        if self.knocks.spend(line.peer) {
            (self.knocks_made, self.has_news) = (self.knocks_made + 1, true);
            line.standing = Standing::Knocking(Knock(self.knocks_made), name);
        } else {
            self.see_off(id, Farewell::TooManyTries);
        }
        Ok(())
    }

    fn play(
        &mut self,
        table: &mut Table,
        id: LineId,
        request: PhoneRequest,
    ) -> Result<(), Refusal> {
        let seat = self.lines.get(&id).and_then(|line| self.seat_on(line));
        let held_calls = table.holds_calls();
        let scene = table.handle_phone(seat.ok_or(Refusal::NotHandedOut)?, request, now());
        let only_looks = matches!(request, PhoneRequest::Look | PhoneRequest::Hint(_));
        // Even a move that is refused may have brought on the calls that came before it.
        self.has_news |= (scene.is_ok() && !only_looks) || held_calls != table.holds_calls();
        let play = scene?.play.ok_or(Refusal::NoGame)?;
        // A request always gets its answer, changed or not.
        self.lines.entry(id).and_modify(|line| line.shown = None);
        self.show(id, ToPhone::Play(Box::new(play)));
        Ok(())
    }

    fn show(&mut self, id: LineId, mut view: ToPhone) {
        let lasting = match &mut view {
            ToPhone::Play(play) => {
                play.away = self.away();
                ToPhone::Play(Box::new(Play { fresh: 0, hint: None, ..*play.clone() }))
            }
            other => other.clone(),
        };
        let Some(line) = self.lines.get_mut(&id) else { return };
        if line.shown.replace(lasting).as_ref() != Some(&view) {
            self.send(id, &view);
        }
    }

    /// A phone that has stopped reading is cut off, and starts afresh when it comes back.
    pub(super) fn send(&mut self, id: LineId, message: &ToPhone) {
        if self.lines.get(&id).is_some_and(|line| !line.send(message)) {
            self.cut(id);
        }
    }

    pub(super) fn dismiss(&mut self, farewell: Farewell, is_dismissed: impl Fn(&Line) -> bool) {
        for (_, line) in self.lines.extract_if(.., |_, line| is_dismissed(line)) {
            line.send(&ToPhone::Farewell(farewell));
        }
    }

    pub(super) fn see_off(&mut self, id: LineId, farewell: Farewell) {
        self.cut(id).map(|line| line.send(&ToPhone::Farewell(farewell)));
    }

    pub(super) fn cut(&mut self, id: LineId) -> Option<Line> {
        self.lines.remove(&id).inspect(|line| self.has_news |= line.standing.name().is_some())
    }
}
