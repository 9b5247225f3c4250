//! A phone asks for a seat or a chair, and the shared screen answers.

use protocol::{
    Colour, Farewell, Hold, Knock, Player, PlayerId, Portrait, Refusal, Role, SEATS_ON_A_PHONE,
};
use table::Table;

use super::Room;
use super::line::Line;
use crate::carrier::LineId;

impl Room {
    pub(crate) fn admit(&mut self, table: &mut Table, knocks: &[Knock]) -> Result<(), Refusal> {
        let admitted = knocks.iter().filter_map(|&knock| self.admit_one(table, knock));
        (admitted.count() > 0).then_some(()).ok_or(Refusal::Stale)
    }

    fn admit_one(&mut self, table: &mut Table, knock: Knock) -> Option<()> {
        let (_, phone, mut player) = self.take_knock(knock)?;
        if !self.has_chair(player.id) {
            player = table.remember(player);
            self.waiting.push(player.clone());
        }
        if !self.is_held_by(player.id, &phone) {
            self.release(player.id, |_| true);
            let playing = Vec::from_iter(self.company().map(|it| it.id));
            self.book.give(&phone, player.id, |person| !playing.contains(&person), self.now);
        }
        self.take_seats(table, &phone);
        Some(())
    }

    /// A phone that has another seat goes on with that.
    pub(crate) fn turn_away(&mut self, knock: Knock) -> Result<(), Refusal> {
        let (id, phone, player) = self.take_knock(knock).ok_or(Refusal::Stale)?;
        if !self.is_held_by(player.id, &phone) {
            self.release(player.id, |digest| digest == phone);
        }
        if self.book.phone(&phone).is_none()
            && self.lines.get(&id).is_some_and(|it| it.knocks.is_empty())
        {
            self.see_off(id, Farewell::TurnedAway);
        }
        Ok(())
    }

    pub(super) fn ask_for(
        &mut self,
        table: &Table,
        id: LineId,
        phone: &str,
        wanted: PlayerId,
    ) -> Result<(), Refusal> {
        let family = table.family();
        let mut people = self.book.phone(phone).into_iter().flat_map(|it| &it.people);
        let own = people.any(|&it| family.head_id(it) == wanted).then(|| family.player(wanted));
        let player = self.company().find(|it| it.id == wanted).cloned().or(own.flatten());
        self.ask(id, phone, player.ok_or(Refusal::SeatTaken)?)
    }

    pub(super) fn ask_as(
        &mut self,
        table: &Table,
        id: LineId,
        phone: &str,
        name: String,
        portrait: Portrait,
    ) -> Result<(), Refusal> {
        let others = Vec::from_iter(self.company().chain(self.knocks().map(|(_, it)| it)).cloned());
        // Made up as a screen would.
        let made_up = PlayerId((1 << 51) + (seal::number().ok_or(Refusal::CannotHost)? >> 13));
        let newcomer = Player::new(made_up, Role::Newcomer(portrait), name, Colour::Red);
        let newcomer = newcomer.clone().apart_from(&others).unwrap_or(newcomer);
        self.ask(id, phone, table.family().introduce(newcomer, &others)?)
    }

    fn ask(&mut self, id: LineId, phone: &str, player: Player) -> Result<(), Refusal> {
        let line = self.lines.get(&id).ok_or(Refusal::Stale)?;
        self.may_ask(line, phone, &player).then_some(()).ok_or(Refusal::SeatTaken)?;
        if self.allowed.knocks.spend(&line.peer, self.now) {
            self.knock(id, player);
        } else {
            self.see_off(id, Farewell::TooManyTries);
        }
        Ok(())
    }

    pub(super) fn give_back(&mut self, id: LineId, phone: &str, player: PlayerId) {
        let before = (self.book.phone(phone).cloned(), self.knocks().count());
        self.lines.entry(id).and_modify(|line| line.knocks.retain(|(_, it)| it.id != player));
        self.release(player, |digest| digest == phone);
        self.has_news |= before != (self.book.phone(phone).cloned(), self.knocks().count());
    }

    /// Drops the knocks that have lost their point, and knocks for each phone that has lapsed.
    pub(super) fn review_knocks(&mut self) {
        let mut free_chairs = self.free_chairs();
        for id in self.lines_where(|line| line.phone.is_some()) {
            let mut knocks =
                self.lines.get(&id).map(|line| line.knocks.clone()).unwrap_or_default();
            knocks.retain(|(_, player)| match self.has_chair(player.id) {
                true => self.hold(player.id) != Hold::OnPhone,
                false => free_chairs.checked_sub(1).inspect(|&left| free_chairs = left).is_some(),
            });
            self.lines.entry(id).and_modify(|line| line.knocks = knocks);
            while let Some(player) = self.due_again(id) {
                self.knock(id, player);
            }
        }
    }

    fn due_again(&self, id: LineId) -> Option<Player> {
        let line = self.lines.get(&id)?;
        let phone = self.book.phone(line.phone.as_ref()?).filter(|it| it.has_lapsed(self.now))?;
        let mut own = self
            .seated
            .iter()
            .filter(|it| phone.people.iter().any(|&person| self.alias(person) == it.id));
        own.find(|player| self.may_ask(line, &phone.digest, player)).cloned()
    }

    /// One phone at a time may ask for a seat, so the shared screen never has to tell two apart.
    /// A seat whose phone is away may be asked for, as that phone may have been lost or cleared.
    pub(super) fn may_ask(&self, line: &Line, phone: &str, player: &Player) -> bool {
        let is_taken = self.hold(player.id) == Hold::OnPhone;
        let is_free = match self.has_chair(player.id) {
            true => !is_taken && !player.is_bot() && self.has_a_hand_free(line, phone),
            false => {
                self.may_ask_for_a_chair(line, phone)
                    && (!is_taken || self.is_held_by(player.id, phone))
            }
        };
        is_free && self.knocks().all(|(_, other)| other.id != player.id)
    }

    pub(super) fn may_ask_for_a_chair(&self, line: &Line, phone: &str) -> bool {
        let asked = self.knocks().filter(|(_, it)| !self.has_chair(it.id)).count();
        self.has_a_hand_free(line, phone) && asked < self.free_chairs()
    }

    fn has_a_hand_free(&self, line: &Line, phone: &str) -> bool {
        let held = self.company().filter(|it| self.is_held_by(it.id, phone)).count();
        self.has_a_table() && held + line.knocks.len() < SEATS_ON_A_PHONE
    }

    pub(super) fn has_chair(&self, player: PlayerId) -> bool {
        self.company().any(|it| it.id == player)
    }

    pub(super) fn knocks(&self) -> impl Iterator<Item = &(Knock, Player)> {
        self.lines.values().flat_map(|line| &line.knocks)
    }

    fn knock(&mut self, id: LineId, player: Player) {
        (self.knocks_made, self.has_news) = (self.knocks_made + 1, true);
        let knock = Knock(self.knocks_made);
        self.lines.entry(id).and_modify(|line| line.knocks.push((knock, player)));
    }

    fn take_knock(&mut self, knock: Knock) -> Option<(LineId, String, Player)> {
        self.lines.iter_mut().find_map(|(&id, line)| {
            let (_, player) = line.knocks.extract_if(.., |(it, _)| *it == knock).next()?;
            Some((id, line.phone.clone()?, player))
        })
    }
}
