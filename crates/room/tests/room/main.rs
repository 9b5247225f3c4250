//! The room with the real table, on a carrier in memory.

#![cfg(test)]

mod belonging;
mod carrier;
mod lines;
mod phone;
mod pictures;
mod seats;
mod secrets;

use std::sync::{Arc, Mutex, Weak};

use protocol::first_served::{Action, Card, Stage};
use protocol::*;
use rig::{Chance, Disk, NOW, Round, diner, seat, setup};
use room::Venue;
use serde_json::{Value, json};
use table::Table;

use carrier::Device;
use phone::Phone;

fn board(play: &Play) -> &FirstServedBoard {
    let Board::FirstServed(board) = &play.board else { panic!("not First Served") };
    board
}

/// What a cook would do, if this viewer has a move to make.
fn cooks_move(play: &Play, rng: &mut Chance) -> Option<Action> {
    let FirstServedBoard { view, actions, .. } = board(play);
    play.actor.filter(|&seat| view.awaited.contains(seat))?;
    let choice =
        bots::first_served::choose(Level::Cook, &rig::deck_for(view), view, &[], actions, rng);
    // The shared screen deals with no hand in view.
    choice.map(|choice| choice.action).or(actions.last().copied())
}

struct Host {
    venue: Venue,
    now: u64,
    /// How long each thing that a phone does takes.
    pace: u64,
    /// How often the venue has said that the shared screen should look again.
    nudges: usize,
}

/// An app, and all that its shared screen has been sent.
struct Rig {
    host: Arc<Mutex<Host>>,
    disk: Disk,
    device: Device,
    scene: Scene,
    frames: Vec<String>,
}

impl Rig {
    fn on(disk: Disk, device: Device, seed: u8, now: u64) -> Rig {
        let table = Table::open(Box::new(disk.clone()), [seed; 32]);
        let venue = Venue::new(table, Box::new(device.clone()), now);
        let host = Arc::new(Mutex::new(Host { venue, now, pace: 40, nudges: 0 }));
        Rig { host, disk, device, scene: Scene::default(), frames: Vec::new() }
    }

    fn start(setup: Setup, seed: u8) -> Rig {
        let mut rig = Rig::on(Disk::default(), Device::default(), seed, NOW);
        rig.send(Request::Start(setup));
        rig
    }

    /// Seat 0 has dealt, and the table is open to phones.
    fn dealt(people: usize, bots: usize, seed: u8, options: Options) -> Rig {
        let setup = Setup { options, ..setup(GameKind::FirstServed, people, bots) };
        let mut rig = Rig::start(setup, seed);
        rig.make(Move::FirstServed(Action::Deal(diner::all_meals())));
        rig.send(HostingRequest::Open);
        rig
    }

    fn open(people: usize, bots: usize) -> Rig {
        Rig::dealt(people, bots, 1, Options::default())
    }

    /// The app started afresh, with the latest game resumed.
    fn restarted(self) -> Rig {
        let mut rig = Rig::on(self.disk, self.device.copy(), 99, self.host.lock().unwrap().now);
        rig.resume();
        rig
    }

    fn resume(&mut self) {
        self.send(Request::Hello);
        self.send(Request::Resume(self.scene.lobby.as_ref().unwrap().saves[0].id));
    }

    fn ask(&mut self, request: impl Into<Request>) -> Result<(), Refusal> {
        let Host { venue, now, .. } = &mut *self.host.lock().unwrap();
        let reply = Reply::from(venue.answer(request.into(), *now));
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

    fn start_again(&mut self, setup: Setup) {
        self.send(Request::Leave);
        self.send(Request::Start(setup));
    }

    fn wait(&self, milliseconds: u64) {
        let host = &mut *self.host.lock().unwrap();
        host.now += milliseconds;
        if host.venue.tick_due_in(host.now) == Some(0) {
            host.venue.tick(host.now);
        }
    }

    fn id(&mut self, index: usize) -> PlayerId {
        self.look().players[index].id
    }

    fn hosting(&mut self) -> Hosting {
        self.send(Request::Look);
        self.scene.hosting.clone()
    }

    fn sign(&mut self) -> Sign {
        self.hosting().sign.unwrap()
    }

    fn knocks(&mut self) -> Vec<Knock> {
        self.hosting().knocks().map(|(knock, _)| knock).collect()
    }

    fn let_everyone_in(&mut self) {
        let knocks = self.knocks();
        self.send(HostingRequest::Admit(knocks));
    }

    fn phone_book(&self) -> String {
        self.device.lock().phone_book.clone()
    }

    fn nudges(&self) -> usize {
        std::mem::take(&mut self.host.lock().unwrap().nudges)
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

    /// It has a sealed line, and has said nothing.
    fn stranger(&self) -> Phone {
        let mut phone = Phone::connected(&self.host);
        phone.shake_hands();
        phone
    }

    fn hello(&self, code: &str, token: &str) -> Phone {
        let mut phone = self.stranger();
        phone.token = token.into();
        phone.say(FromPhone::Hello { code: code.into(), token: token.into(), former: None });
        phone
    }

    fn guest(&mut self) -> Phone {
        let code = self.sign().code;
        self.hello(&code, &seal::token().unwrap())
    }

    fn join(&mut self, index: usize) -> Phone {
        let mut phone = self.guest();
        phone.say(FromPhone::Ask(self.id(index)));
        self.let_everyone_in();
        phone.read();
        phone
    }

    fn deal(&mut self, phones: &mut [Phone]) {
        while board(self.look()).view.stage == Stage::Deal {
            assert!(self.step(phones, &mut Chance::seeded(1)));
        }
    }

    /// Makes whoever's move it is. Says whether there was one.
    fn step(&mut self, phones: &mut [Phone], rng: &mut Chance) -> bool {
        for phone in phones {
            for play in phone.view().hands {
                if let (Some(action), Some(seat)) = (cooks_move(&play, rng), play.own_seat) {
                    phone.say(FromPhone::Move {
                        seat,
                        step: play.step,
                        r#move: Move::FirstServed(action),
                    });
                    return true;
                }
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
