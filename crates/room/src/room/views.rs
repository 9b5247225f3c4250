//! What each phone and the shared screen are shown of the room.

use protocol::{Doing, Hint, Hosting, KnownPhone, PhoneView, Place, Player, Seat, ToPhone};
use table::Table;

use super::Room;
use super::line::Line;
use crate::carrier::LineId;
use crate::phone_book::Phone;

impl Room {
    pub(crate) fn tell_phones(&mut self, table: &mut Table) {
        for id in self.lines_where(|_| true) {
            self.tell(table, id, None);
        }
    }

    /// Sends a phone its own view, if that has changed.
    pub(super) fn tell(&mut self, table: &mut Table, id: LineId, hint: Option<(Seat, Hint)>) {
        let Some(line @ Line { phone: Some(phone), .. }) = self.lines.get(&id) else { return };
        let mut view = self.view(table, line, phone);
        for seat in self.seats_held_by(phone) {
            let hint = hint.clone().filter(|(asker, _)| *asker == seat).map(|(_, hint)| hint);
            // While the table shows a replay, a phone keeps the end of the round.
            let kept =
                || line.shown.iter().flat_map(|it| &it.hands).find(|it| it.own_seat == Some(seat));
            let kept = || kept().filter(|_| self.doing == Doing::Replay).cloned();
            view.hands.extend(table.play_for(seat, hint).ok().or_else(kept));
        }
        let mut lasting = view.clone();
        lasting.hands.iter_mut().for_each(|play| (play.fresh, play.hint) = (0, None));
        if self
            .lines
            .get_mut(&id)
            .is_some_and(|it| it.shown.replace(lasting).as_ref() != Some(&view))
        {
            self.send(id, &ToPhone::View(Box::new(view)));
        }
    }

    /// All but the hands.
    fn view(&self, table: &Table, line: &Line, phone: &str) -> PhoneView {
        let players = Vec::from_iter(self.company().cloned());
        let free =
            Seat::all(players.len()).zip(&players).filter(|(_, it)| self.may_ask(line, phone, it));
        let known = self.book.phone(phone).filter(|it| !it.has_lapsed(self.now));
        PhoneView {
            doing: self.doing,
            hands: Vec::new(),
            free: free.map(|(seat, _)| seat).collect(),
            has_room: self.may_ask_for_a_chair(line, phone),
            own: known.map(|it| self.people_of(table, it)).unwrap_or_default(),
            asked: line.knocks.iter().map(|(_, player)| player.clone()).collect(),
            reactions: known.map(|_| self.reactions.clone()).unwrap_or_default(),
            players,
        }
    }

    pub(crate) fn describe(&self, table: &Table) -> Hosting {
        let knock_for = |player: &Player| self.knocks().find(|(_, it)| it.id == player.id);
        let askers = self.knocks().map(|(_, it)| it).filter(|it| !self.has_chair(it.id));
        let place = |(index, player): (usize, &Player)| Place {
            player: player.clone(),
            has_chair: index < self.seated.len(),
            hold: self.hold(player.id),
            knock: knock_for(player).map(|&(knock, _)| knock),
        };
        let known = |phone: &Phone| KnownPhone {
            id: phone.id,
            people: self.people_of(table, phone),
            last_used: phone.last_used,
        };
        let places = self.company().chain(askers).enumerate().map(place);
        Hosting {
            is_on: self.book.is_on,
            is_new: self.book.entrance.is_none(),
            places: places.filter(|_| self.book.is_on).collect(),
            known: self.book.phones.iter().map(known).collect(),
            forgotten: self.forgotten.as_ref().map(known),
            reactions: self.reactions.clone(),
            is_reached: self.is_reached,
            ..Hosting::default()
        }
    }

    fn people_of(&self, table: &Table, phone: &Phone) -> Vec<Player> {
        let seated = |person| self.seated.iter().find(|it| it.id == self.alias(person)).cloned();
        phone
            .people
            .iter()
            .filter_map(|&it| seated(it).or_else(|| table.family().player(it)))
            .collect()
    }
}
