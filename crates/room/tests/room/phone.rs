//! A phone's end of one line.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use room::LineId;
use room::limits::FRAMES_WAITING;
use seal::{Call, Seal};

use super::*;
use crate::carrier::Frames;

pub(crate) struct Phone {
    host: Weak<Mutex<Host>>,
    line: LineId,
    inbox: Receiver<String>,
    seal: Option<Seal>,
    pub(crate) token: String,
    /// All that it has been sent, opened.
    pub(crate) frames: Vec<String>,
    /// All that has crossed either way, as the carrier saw it.
    pub(crate) wire: Vec<String>,
}

impl Phone {
    /// It has not begun its handshake.
    pub(crate) fn connected(host: &Arc<Mutex<Host>>) -> Phone {
        let ((outbox, inbox), line) = (mpsc::sync_channel(FRAMES_WAITING), LineId(next_line()));
        let (host, token, (frames, wire)) =
            (Arc::downgrade(host), seal::token().unwrap(), Default::default());
        let phone = Phone { host, line, inbox, seal: None, token, frames, wire };
        phone.reach(|venue, now| venue.connect(line, "here".into(), Box::new(Frames(outbox)), now));
        phone
    }

    /// Returns the table's key.
    pub(crate) fn shake_hands(&mut self) -> String {
        let (call, frame) = Call::place().unwrap();
        self.send(frame);
        let (seal, key) = call.finish(&self.inbox.try_recv().unwrap()).unwrap();
        self.seal = Some(seal);
        key
    }

    fn reach(&self, act: impl FnOnce(&mut Venue, u64) -> bool) {
        let host = self.host.upgrade().unwrap();
        let host = &mut *host.lock().unwrap();
        host.now += host.pace;
        host.nudges += usize::from(act(&mut host.venue, host.now));
    }

    pub(crate) fn send(&mut self, frame: String) {
        self.reach(|venue, now| venue.hear(self.line, &frame, now));
        self.wire.push(frame);
    }

    pub(crate) fn sealed(&mut self, json: &str) -> String {
        self.seal.as_mut().unwrap().close(json).unwrap()
    }

    pub(crate) fn say(&mut self, message: impl serde::Serialize) {
        let frame = self.sealed(&json!(message).to_string());
        self.send(frame);
        self.read();
    }

    pub(crate) fn make(&mut self, r#move: Move) {
        let Play { own_seat, step, .. } = self.play();
        self.say(FromPhone::Move { seat: own_seat.unwrap(), step, r#move });
    }

    pub(crate) fn act(&mut self, action: Action) {
        self.make(Move::FirstServed(action));
    }

    /// Returns the token, to come back with.
    pub(crate) fn hang_up(self) -> String {
        self.reach(|venue, now| venue.disconnect(self.line, now));
        self.token
    }

    pub(crate) fn is_cut_off(&mut self) -> bool {
        self.read();
        self.inbox.try_recv() == Err(TryRecvError::Disconnected)
    }

    pub(crate) fn read(&mut self) {
        for frame in self.inbox.try_iter() {
            self.frames.push(self.seal.as_mut().unwrap().open(&frame).unwrap());
            self.wire.push(frame);
        }
    }

    pub(crate) fn last(&mut self) -> Value {
        self.read();
        serde_json::from_str(self.frames.last().unwrap()).unwrap()
    }

    pub(crate) fn view(&mut self) -> PhoneView {
        self.read();
        let mut messages = self.frames.iter().rev().map(|it| serde_json::from_str(it).unwrap());
        let view = |message| if let ToPhone::View(view) = message { Some(*view) } else { None };
        messages.find_map(view).unwrap_or_default()
    }

    pub(crate) fn play(&mut self) -> Play {
        self.view().hands.remove(0)
    }

    pub(crate) fn hands(&mut self) -> Vec<Vec<Card>> {
        self.view().hands.iter().map(|play| board(play).view.hand.clone().unwrap().cards).collect()
    }

    pub(crate) fn cards(&mut self) -> Vec<Card> {
        self.hands().remove(0)
    }

    #[track_caller]
    pub(crate) fn was_seen_off(&mut self, farewell: &str) {
        assert_eq!(self.last(), json!({ "farewell": farewell }));
        assert!(self.is_cut_off());
    }
}

fn next_line() -> u32 {
    static LINES: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);
    LINES.fetch_add(1, std::sync::atomic::Ordering::Relaxed)
}
