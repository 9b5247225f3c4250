//! Connections come, are heard, and go.

use protocol::{Farewell, ToPhone};
use table::Table;

use super::Room;
use super::line::{Heard, Line};
use crate::carrier::{LineId, Outbox, Peer};
use crate::limits::LINES;

impl Room {
    /// In a full room the oldest line that is no known phone's gives way, so that nobody can keep a
    /// player out by holding lines open.
    pub(crate) fn connect(&mut self, id: LineId, peer: Peer, outbox: Box<dyn Outbox>) {
        if !self.allowed.lines.spend(&peer, self.now) {
            return;
        }
        if self.lines.len() >= LINES {
            let unknown = self.lines.iter().filter(|(_, line)| !self.is_known(line));
            let Some((&spare, _)) = unknown.min_by_key(|(_, line)| !line.knocks.is_empty()) else {
                return;
            };
            self.cut(spare);
        }
        self.lines.insert(id, Line::new(peer, outbox, self.now));
    }

    pub(crate) fn hear(&mut self, table: &mut Table, id: LineId, frame: &str) {
        let (Some(line), Some(entrance)) = (self.lines.get_mut(&id), &self.book.entrance) else {
            return;
        };
        match line.hear(frame, &entrance.keys, self.now) {
            Heard::Handshake => {}
            Heard::Message(message) => {
                if let Err(reason) = message.and_then(|message| self.answer(table, id, message)) {
                    self.send(id, &ToPhone::Refused(reason));
                }
            }
            Heard::TooFast => self.see_off(id, Farewell::TooFast),
            Heard::Rubbish => drop(self.cut(id)),
        }
    }

    pub(crate) fn has_lines(&self) -> bool {
        !self.lines.is_empty()
    }

    pub(crate) fn cut_the_silent(&mut self) {
        for id in self.lines_where(|line| line.is_silent(self.now)) {
            self.cut(id);
        }
    }

    pub(crate) fn see_all_off(&mut self) {
        for id in self.lines_where(|_| true) {
            self.see_off(id, Farewell::Closed);
        }
    }

    pub(crate) fn disconnect(&mut self, id: LineId) {
        self.cut(id);
    }

    /// A phone that has stopped reading is cut off, and starts afresh when it comes back.
    pub(super) fn send(&mut self, id: LineId, message: &ToPhone) {
        if self.lines.get_mut(&id).is_some_and(|line| !line.send(message)) {
            self.cut(id);
        }
    }

    pub(super) fn see_off(&mut self, id: LineId, farewell: Farewell) {
        self.cut(id).map(|mut line| line.send(&ToPhone::Farewell(farewell)));
    }

    pub(super) fn lines_where(&self, is_wanted: impl Fn(&Line) -> bool) -> Vec<LineId> {
        self.lines.iter().filter(|(_, line)| is_wanted(line)).map(|(&id, _)| id).collect()
    }

    fn cut(&mut self, id: LineId) -> Option<Line> {
        let line = self.lines.remove(&id)?;
        self.has_news |= self.is_known(&line) || !line.knocks.is_empty();
        Some(line)
    }

    fn is_known(&self, line: &Line) -> bool {
        line.phone.as_ref().is_some_and(|it| self.book.phone(it).is_some())
    }
}
