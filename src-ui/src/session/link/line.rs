//! From whoever answers a phone's call to one sealed line with its own table.

use protocol::FromPhone;
use seal::{Call, Seal};

use super::pocket::{self, WayIn};
use crate::platform::carrier;

pub(super) struct Line {
    pub(super) way_in: WayIn,
    /// The handshakes that have yet to be answered.
    calls: Vec<(u32, Call)>,
    sealed: Option<(u32, Seal)>,
}

pub(super) enum Heard {
    Json(String),
    /// Somebody has answered who has not the link's key.
    Impostor,
    Lost,
    Nothing,
}

impl Line {
    pub(super) fn new(way_in: WayIn) -> Line {
        Line { way_in, calls: Vec::new(), sealed: None }
    }

    pub(super) fn opened(&mut self, number: u32) -> Heard {
        if let Some((call, frame)) = Call::place().filter(|_| self.sealed.is_none()) {
            self.calls.push((number, call));
            carrier::say(number, &frame);
        }
        Heard::Nothing
    }

    pub(super) fn hear(&mut self, number: u32, frame: &str) -> Heard {
        let call = self.take_call(number);
        match (&mut self.sealed, call) {
            (Some((own, seal)), _) if *own == number => {
                seal.open(frame).map_or(Heard::Lost, Heard::Json)
            }
            (None, Some(call)) => self.finish(number, call, frame).unwrap_or_else(|| {
                carrier::hang_up(Some(number));
                Heard::Impostor
            }),
            _ => Heard::Nothing,
        }
    }

    pub(super) fn closed(&mut self, number: u32) -> Heard {
        self.take_call(number);
        let is_lost = self.sealed.as_ref().map_or(self.calls.is_empty(), |(own, _)| *own == number);
        if is_lost { Heard::Lost } else { Heard::Nothing }
    }

    pub(super) fn say(&mut self, message: &FromPhone) {
        if let (Some((number, seal)), Ok(json)) = (&mut self.sealed, serde_json::to_string(message))
        {
            seal.close(&json).inspect(|frame| carrier::say(*number, frame));
        }
    }

    fn take_call(&mut self, number: u32) -> Option<Call> {
        self.calls.extract_if(.., |(it, _)| *it == number).next().map(|(_, call)| call)
    }

    fn finish(&mut self, number: u32, call: Call, frame: &str) -> Option<Heard> {
        let is_wanted = |(_, key): &(Seal, String)| self.way_in.key.iter().all(|it| it == key);
        let (seal, key) = call.finish(frame).filter(is_wanted)?;
        let (code, former) = (self.way_in.code.clone(), self.way_in.former_token());
        let hello = FromPhone::Hello { code, token: pocket::token(&key)?, former };
        (self.sealed, self.way_in.key) = (Some((number, seal)), Some(key));
        self.say(&hello);
        Some(Heard::Nothing)
    }
}
