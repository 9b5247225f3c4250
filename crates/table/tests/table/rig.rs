use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use engine::Chance;
use protocol::*;
use serde_json::{Value, json};
use table::{Storage, Table};

use crate::player::random_request;

pub(crate) const NOW: u64 = 1_800_000_000_000;

#[derive(Clone, Default)]
pub(crate) struct Disk(Arc<Mutex<Contents>>);

#[derive(Clone, Default)]
pub(crate) struct Contents {
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    /// After this many more changes the disk is full, and a write leaves half a file.
    pub(crate) changes_left: Option<usize>,
    pub(crate) unreadable: bool,
}

impl Disk {
    pub(crate) fn lock(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub(crate) fn holding(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Disk {
        Disk(Arc::new(Mutex::new(Contents {
            files: files.into_iter().collect(),
            ..Contents::default()
        })))
    }

    pub(crate) fn copy(&self) -> Disk {
        Disk::holding(self.lock().files.clone())
    }

    fn spend(&self) -> io::Result<()> {
        match &mut self.lock().changes_left {
            Some(0) => return Err(ErrorKind::StorageFull.into()),
            Some(left) => *left -= 1,
            None => {}
        }
        Ok(())
    }
}

impl Storage for Disk {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.lock().files.keys().cloned().collect())
    }

    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        if self.lock().unreadable {
            return Err(ErrorKind::PermissionDenied.into());
        }
        let mut bytes = self.lock().files.get(name).ok_or(ErrorKind::NotFound)?.clone();
        bytes.truncate(limit);
        Ok(bytes)
    }

    fn write(&mut self, name: &str, object: &Value) -> io::Result<()> {
        let (mut bytes, room) = (object.to_string().into_bytes(), self.spend());
        bytes.truncate(if room.is_ok() { bytes.len() } else { bytes.len() / 2 });
        self.lock().files.insert(name.to_owned(), bytes);
        room
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.spend()?;
        let bytes = self.lock().files.remove(from).ok_or(ErrorKind::NotFound)?;
        self.lock().files.insert(to.to_owned(), bytes);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.spend()?;
        self.lock().files.remove(name).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn sync(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A table, its disk, and what it last showed.
pub(crate) struct Rig {
    pub(crate) table: Table,
    pub(crate) disk: Disk,
    pub(crate) scene: Scene,
}

pub(crate) fn seat(index: usize) -> Seat {
    Seat::nth(index, Seat::LIMIT)
}

impl Rig {
    pub(crate) fn on(disk: Disk, seed: u8) -> Rig {
        let mut table = Table::open(Box::new(disk.clone()), [seed; 32], NOW);
        let scene = table.handle(Request::Hello, NOW).unwrap();
        Rig { table, disk, scene }
    }

    pub(crate) fn start(setup: Setup, seed: u8) -> Rig {
        let mut rig = Rig::on(Disk::default(), seed);
        rig.send(Request::Start(setup));
        rig
    }

    /// The app started afresh on `disk`, with the latest game resumed.
    pub(crate) fn resumed(disk: Disk) -> Rig {
        let mut rig = Rig::on(disk, 99);
        assert_eq!(rig.scene.notices, []);
        rig.send(Request::Resume(rig.lobby().saves[0].id));
        rig
    }

    /// Every request and reply goes through JSON.
    pub(crate) fn ask(&mut self, request: Request) -> Result<(), Refusal> {
        let reply = self.table.handle_json(&json!(request).to_string(), NOW);
        match serde_json::from_str(&serde_json::to_string(&reply).unwrap()).unwrap() {
            Reply::Scene(scene) => self.scene = *scene,
            Reply::Refused { reason, .. } => return Err(reason),
        }
        Ok(())
    }

    pub(crate) fn send(&mut self, request: Request) {
        self.ask(request).unwrap();
    }

    pub(crate) fn attempt(&mut self, r#move: Move) -> Result<(), Refusal> {
        self.ask(Request::Move { step: self.play().step, r#move })
    }

    pub(crate) fn make(&mut self, r#move: Move) {
        self.attempt(r#move).unwrap();
    }

    pub(crate) fn card(&mut self, action: first_served::Action) {
        self.make(Move::FirstServed(action));
    }

    /// Says whether there was a move to make.
    pub(crate) fn step(&mut self, rng: &mut Chance) -> bool {
        random_request(self.play(), rng).map(|request| self.send(request)).is_some()
    }

    pub(crate) fn play(&self) -> &Play {
        self.scene.play.as_ref().unwrap()
    }

    pub(crate) fn lobby(&self) -> &Lobby {
        self.scene.lobby.as_ref().unwrap()
    }

    pub(crate) fn cards(&self) -> &FirstServedBoard {
        let Board::FirstServed(board) = &self.play().board else { panic!("not First Served") };
        board
    }

    pub(crate) fn tiles(&self) -> &OrdersUpBoard {
        let Board::OrdersUp(board) = &self.play().board else { panic!("not Order's Up!") };
        board
    }

    pub(crate) fn file_name(&self) -> String {
        format!("game-{}.json", self.table.open_game().unwrap())
    }

    pub(crate) fn save(&self) -> Value {
        serde_json::from_slice(&self.disk.lock().files[&self.file_name()]).unwrap()
    }

    /// A copy of the disk on which the open game's save has been changed.
    pub(crate) fn edited(&self, change: impl FnOnce(&mut Value)) -> Disk {
        let (disk, mut save) = (self.disk.copy(), self.save());
        change(&mut save);
        disk.lock().files.insert(self.file_name(), save.to_string().into_bytes());
        disk
    }

    /// A round in which seat 0 has lifted its cover and drawn `card`. Nobody is near a meal.
    pub(crate) fn holding(setup: Setup, card: first_served::Card) -> Rig {
        let players = setup.players.len();
        let disk = Rig::start(setup, 1).edited(|save| {
            let game = &mut save["position"]["first-served"];
            let mut deck = game["deck"].as_array().unwrap().clone();
            let mut take =
                |name: &str| deck.remove(deck.iter().position(|card| card == name).unwrap());
            let hand = ["cheese", "onion", "chicken", "olives", "beef"];
            game["hands"] = (0..players).map(|_| json!(hand.map(&mut take))).collect();
            let top = take(card.into());
            deck.push(top);
            game["deck"] = deck.into();
            game["menu"]["on"] = json!(first_served::Meal::all());
            (game["phase"], game["turn"]) = (json!("draw"), json!(0));
        });
        let mut rig = Rig::resumed(disk);
        rig.make(Move::Lift(seat(0)));
        rig.card(first_served::Action::Draw);
        rig
    }
}
