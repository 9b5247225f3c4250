//! What the room makes of each message from a phone, and what it sends them.

use protocol::{Farewell, FromPhone, Knock, Move, Play, Refusal, Seat, Step, ToPhone};
use table::Table;

use super::Room;
use super::line::{Admission, Line};
use crate::carrier::LineId;

impl Room {
    /// Says whether there is news for the other viewers.
    pub(crate) fn hear(
        &mut self,
        table: &mut Table,
        id: LineId,
        message: &FromPhone,
        now: u64,
    ) -> bool {
        let Some(line) = self.lines.get(&id) else { return false };
        let outcome = match (message, line.admission) {
            (FromPhone::Hello { code, token }, Admission::Stranger) => {
                self.greet(table, id, code, token.as_deref(), now);
                Ok(())
            }
            (&FromPhone::Ask(seat), Admission::Onlooker | Admission::Knocking(..)) => {
                self.knock(id, seat, now)
            }
            (FromPhone::Move { step, r#move }, _) => self.play(table, id, *step, r#move, now),
            _ => Err(Refusal::Illegal),
        };
        if let Err(reason) = outcome {
            self.send(id, &ToPhone::Refused(reason));
        }
        std::mem::take(&mut self.has_news)
    }

    pub(crate) fn tell_phones(&mut self, table: &mut Table) {
        self.has_news = false;
        self.seat_phones(table);
        for id in Vec::from_iter(self.lines.keys().copied()) {
            self.tell(table, id);
        }
    }

    /// Sends a phone its own view, if that has changed.
    fn tell(&mut self, table: &mut Table, id: LineId) {
        let Some(line) = self.lines.get(&id) else { return };
        let look = |seat| table.play_for(seat, None).ok();
        let view = match (self.seat_on(line).map(look), line.admission) {
            (Some(Some(play)), _) => ToPhone::Play(Box::new(play)),
            (Some(None), _) if line.shown.is_none() => ToPhone::Interval,
            (Some(None), _) | (_, Admission::Stranger) => return,
            (None, _) => ToPhone::Seats {
                players: self.players.clone(),
                free: self.free(),
                asked: self.knock_on(line).map(|(_, seat)| seat),
            },
        };
        self.show(id, view);
    }

    /// A token is tried first, so that wrong codes can never lock a seated phone out.
    fn greet(&mut self, table: &mut Table, id: LineId, code: &str, token: Option<&str>, now: u64) {
        if let Some(player) = token.and_then(|token| self.booking.holder_of(token)) {
            return self.seat(table, id, player, now);
        }
        let Some(line) = self.lines.get_mut(&id) else { return };
        if self.wrong_tries.is_spent(&line.peer, now) {
            self.see_off(id, Farewell::TooManyTries);
        } else if self.booking.has_code(code) {
            line.admission = Admission::Onlooker;
            self.has_news |= !std::mem::replace(&mut self.is_reached, true);
            self.tell(table, id);
        } else {
            self.wrong_tries.spend(&line.peer, now);
            self.see_off(id, Farewell::WrongCode);
        }
    }

    fn knock(&mut self, id: LineId, seat: Seat, now: u64) -> Result<(), Refusal> {
        let player = self.player_at(seat).filter(|_| self.free().contains(seat));
        let (player, line) = player.zip(self.lines.get_mut(&id)).ok_or(Refusal::SeatTaken)?;
        if self.knocks.spend(&line.peer, now) {
            (self.knocks_made, self.has_news) = (self.knocks_made + 1, true);
            line.admission = Admission::Knocking(Knock(self.knocks_made), player);
        } else {
            self.see_off(id, Farewell::TooManyTries);
        }
        Ok(())
    }

    fn play(
        &mut self,
        table: &mut Table,
        id: LineId,
        step: Step,
        r#move: &Move,
        now: u64,
    ) -> Result<(), Refusal> {
        let seat = self.lines.get(&id).and_then(|line| self.seat_on(line));
        let (seat, held_calls) = (seat.ok_or(Refusal::NotHandedOut)?, table.holds_calls());
        let outcome = table.move_for(seat, step, r#move, now);
        // Even a move that is refused may have brought on the calls that came before it.
        self.has_news |=
            (outcome.is_ok() && *r#move != Move::Hint) || held_calls != table.holds_calls();
        let play = table.play_for(seat, outcome?)?;
        // A request always gets its answer, changed or not.
        self.lines.entry(id).and_modify(|line| line.shown = None);
        self.show(id, ToPhone::Play(Box::new(play)));
        Ok(())
    }

    fn show(&mut self, id: LineId, view: ToPhone) {
        let lasting = match &view {
            ToPhone::Play(play) => {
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
        if self.lines.get(&id).is_some_and(|line| !line.outbox.send(message)) {
            self.cut(id);
        }
    }

    pub(super) fn dismiss(&mut self, farewell: Farewell, is_dismissed: impl Fn(&Line) -> bool) {
        for (_, line) in self.lines.extract_if(.., |_, line| is_dismissed(line)) {
            line.outbox.send(&ToPhone::Farewell(farewell));
        }
    }

    pub(super) fn see_off(&mut self, id: LineId, farewell: Farewell) {
        self.cut(id).map(|line| line.outbox.send(&ToPhone::Farewell(farewell)));
    }

    pub(super) fn cut(&mut self, id: LineId) -> Option<Line> {
        self.lines.remove(&id).inspect(|line| self.has_news |= line.player().is_some())
    }
}
