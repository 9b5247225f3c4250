//! The room with the real table, on a carrier in memory.

#![cfg(test)]

mod carrier;
mod seats;
mod secrets;

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex, Weak};

use protocol::first_served::{Action, Card};
use protocol::*;
use rig::{Chance, Disk, NOW, Round, seat, setup};
use room::{LineId, Venue};
use serde_json::{Value, json};
use table::Table;

use carrier::{Device, FRAMES_WAITING, Frames};

fn board(play: &Play) -> &FirstServedBoard {
    let Board::FirstServed(board) = &play.board else { panic!("not First Served") };
    board
}

/// What a cook would do, if this viewer has a move to make.
fn cooks_move(play: &Play, rng: &mut Chance) -> Option<Action> {
    let FirstServedBoard { view, actions, .. } = board(play);
    play.actor.filter(|&seat| view.awaited.contains(seat))?;
    let choice = bots::first_served::choose(Level::Cook, view, &[], actions, rng);
    // The shared screen deals with no hand in view.
    choice.map(|choice| choice.action).or(actions.last().copied())
}

/// A venue, and how often it has said that the shared screen should look again.
type Host = Mutex<(Venue, usize)>;

/// An app, and all that its shared screen has been sent.
struct Rig {
    host: Arc<Host>,
    disk: Disk,
    device: Device,
    scene: Scene,
    frames: Vec<String>,
}

impl Rig {
    fn on(disk: Disk, device: Device, seed: u8) -> Rig {
        let table = Table::open(Box::new(disk.clone()), [seed; 32]);
        let host = Arc::new(Mutex::new((Venue::new(table, Box::new(device.clone())), 0)));
        Rig { host, disk, device, scene: Scene::default(), frames: Vec::new() }
    }

    fn start(setup: Setup, seed: u8) -> Rig {
        let mut rig = Rig::on(Disk::default(), Device::default(), seed);
        rig.send(Request::Start(setup));
        rig
    }

    /// Seat 0 has dealt, and the table is open to phones.
    fn dealt(people: usize, bots: usize, seed: u8, options: Options) -> Rig {
        let setup = Setup { options, ..setup(GameKind::FirstServed, people, bots) };
        let mut rig = Rig::start(setup, seed);
        rig.make(Move::FirstServed(Action::Deal(first_served::Meal::all())));
        rig.send(HostingRequest::Open);
        rig
    }

    fn open(people: usize, bots: usize) -> Rig {
        Rig::dealt(people, bots, 1, Options::default())
    }

    /// The app started afresh, with the latest game resumed.
    fn restarted(self) -> Rig {
        let mut rig = Rig::on(self.disk, self.device.copy(), 99);
        rig.resume();
        rig
    }

    fn resume(&mut self) {
        self.send(Request::Hello);
        self.send(Request::Resume(self.scene.lobby.as_ref().unwrap().saves[0].id));
    }

    fn ask(&mut self, request: impl Into<Request>) -> Result<(), Refusal> {
        let reply = Reply::from(self.host.lock().unwrap().0.answer(request.into(), NOW));
        self.frames.push(json!(reply).to_string());
        match reply {
            Reply::Scene(scene) => self.scene = *scene,
            Reply::Refused(reason) => return Err(reason),
        }
        Ok(())
    }

    fn send(&mut self, request: impl Into<Request>) {
        self.ask(request).unwrap();
    }

    fn look(&mut self) -> &Play {
        self.send(Request::Look);
        self.scene.play.as_ref().unwrap()
    }

    fn make(&mut self, r#move: Move) {
        let step = self.look().step;
        self.send(Request::Move { step, r#move });
    }

    fn hosting(&mut self) -> Hosting {
        self.look();
        self.scene.hosting.clone().unwrap()
    }

    fn bookings(&self) -> String {
        String::from_utf8(self.device.lock().bookings.clone()).unwrap()
    }

    fn nudges(&self) -> usize {
        std::mem::take(&mut self.host.lock().unwrap().1)
    }

    fn save_name(&self) -> String {
        let files = &self.disk.lock().files;
        files.keys().find(|name| name.starts_with("game-")).unwrap().clone()
    }

    fn save(&self) -> Value {
        let name = self.save_name();
        serde_json::from_slice(&self.disk.lock().files[&name]).unwrap()
    }

    fn hand(&self, index: usize) -> Vec<Card> {
        let hand = self.save()["position"]["first-served"]["hands"][index].clone();
        serde_json::from_value(hand).unwrap()
    }

    fn stranger(&self) -> Phone {
        let (outbox, inbox) = mpsc::sync_channel(FRAMES_WAITING);
        let line = self.host.lock().unwrap().0.connect("here".into(), Box::new(Frames(outbox)));
        Phone { host: Arc::downgrade(&self.host), line: line.unwrap(), inbox, frames: Vec::new() }
    }

    fn hello(&self, code: &str, token: Option<&str>) -> Phone {
        let mut phone = self.stranger();
        phone.say(FromPhone::Hello { code: code.into(), token: token.map(Into::into) });
        phone
    }

    fn guest(&mut self) -> Phone {
        let code = self.hosting().code;
        self.hello(&code, None)
    }

    fn join(&mut self, index: usize) -> Phone {
        let mut phone = self.guest();
        phone.say(FromPhone::Ask(seat(index)));
        let (knock, _) = self.hosting().knocks[0];
        self.send(HostingRequest::Admit(knock));
        phone.read();
        phone
    }

    /// Makes whoever's move it is. Says whether there was one.
    fn step(&mut self, phones: &mut [Phone], rng: &mut Chance) -> bool {
        for phone in phones {
            if let Some(action) = cooks_move(&phone.play(), rng) {
                phone.act(action);
                return true;
            }
        }
        let play = self.look().clone();
        match (board(&play).handover, cooks_move(&play, rng)) {
            _ if play.goes_on_in.is_some() => self.make(Move::Wake),
            (_, Some(action)) => self.make(Move::FirstServed(action)),
            (Some(next), _) => self.lift(next.to),
            (None, None) => return false,
        }
        true
    }

    fn lift(&mut self, seat: Seat) {
        self.send(Request::Cover);
        self.make(Move::Lift(seat));
    }

    fn finish(&mut self, phones: &mut [Phone]) {
        let mut rng = Chance::seeded(1);
        while self.step(phones, &mut rng) {
            phones.iter_mut().for_each(Phone::read);
        }
        assert!(self.look().finished.is_some());
    }
}

/// One connection, and all that it has been sent.
struct Phone {
    host: Weak<Host>,
    line: LineId,
    inbox: Receiver<String>,
    frames: Vec<String>,
}

impl Phone {
    fn reach(&self, act: impl FnOnce(&mut Venue) -> bool) {
        let host = self.host.upgrade().unwrap();
        let (venue, nudges) = &mut *host.lock().unwrap();
        *nudges += usize::from(act(venue));
    }

    fn say(&mut self, message: FromPhone) {
        self.reach(|venue| venue.hear(self.line, &message, NOW));
        self.read();
    }

    fn make(&mut self, r#move: Move) {
        let step = self.play().step;
        self.say(FromPhone::Move { step, r#move });
    }

    fn act(&mut self, action: Action) {
        self.make(Move::FirstServed(action));
    }

    fn hang_up(self) {
        self.reach(|venue| venue.disconnect(self.line));
    }

    fn is_cut_off(&mut self) -> bool {
        self.read();
        self.inbox.try_recv() == Err(TryRecvError::Disconnected)
    }

    fn read(&mut self) {
        self.frames.extend(std::iter::from_fn(|| self.inbox.try_recv().ok()));
    }

    fn latest(&mut self, kind: &str) -> Value {
        self.read();
        let frames = self.frames.iter().rev().map(|frame| serde_json::from_str::<Value>(frame));
        frames.map(Result::unwrap).find_map(|frame| frame.get(kind).cloned()).unwrap_or_default()
    }

    fn last(&mut self) -> Value {
        self.read();
        serde_json::from_str(self.frames.last().unwrap()).unwrap()
    }

    fn play(&mut self) -> Play {
        serde_json::from_value(self.latest("play")).unwrap()
    }

    fn cards(&mut self) -> Vec<Card> {
        board(&self.play()).view.hand.clone().unwrap().cards
    }

    fn token(&mut self) -> String {
        self.latest("token").as_str().unwrap().to_owned()
    }

    #[track_caller]
    fn was_seen_off(&mut self, farewell: &str) {
        assert_eq!(self.last(), json!({ "farewell": farewell }));
        assert!(self.is_cut_off());
    }
}
