use engine::Chance;
use protocol::*;
use serde_json::{Value, json};
use table::Table;

use crate::disk::Disk;
use crate::player::{keen_request, random_request};
use crate::tables::seat;

pub const NOW: u64 = 1_800_000_000_000;
pub const DAY: u64 = 24 * 60 * 60 * 1000;

/// A table, its disk, and what it last showed.
pub struct Rig {
    pub table: Table,
    pub disk: Disk,
    pub scene: Scene,
    pub now: u64,
}

impl Rig {
    pub fn on(disk: Disk, seed: u8) -> Rig {
        Rig::at(disk, seed, NOW)
    }

    pub fn at(disk: Disk, seed: u8, now: u64) -> Rig {
        let mut table = Table::open(Box::new(disk.clone()), [seed; 32]);
        let scene = table.handle(Request::Hello, now).unwrap();
        Rig { table, disk, scene, now }
    }

    /// A new device, whose clock and chance are its own.
    pub fn tablet(seed: u8) -> Rig {
        Rig::at(Disk::default(), seed, NOW + u64::from(seed) * DAY)
    }

    pub fn start(setup: Setup, seed: u8) -> Rig {
        let mut rig = Rig::on(Disk::default(), seed);
        rig.send(Request::Start(setup));
        rig
    }

    /// The app started afresh on `disk`, with the latest game resumed.
    pub fn resumed(disk: Disk) -> Rig {
        let mut rig = Rig::on(disk, 99);
        assert_eq!(rig.scene.notices, []);
        rig.send(Request::Resume(rig.lobby().saves[0].id));
        rig
    }

    pub fn ask(&mut self, request: impl Into<Request>) -> Result<(), Refusal> {
        self.ask_json(&json!(request.into()).to_string())
    }

    /// Every request and reply goes through JSON.
    pub fn ask_json(&mut self, request: &str) -> Result<(), Refusal> {
        let reply =
            Reply::from(table::parse(request).and_then(|it| self.table.handle(it, self.now)));
        match serde_json::from_str(&serde_json::to_string(&reply).unwrap()).unwrap() {
            Reply::Scene(scene) => self.scene = *scene,
            Reply::Refused(reason) => return Err(reason),
        }
        Ok(())
    }

    #[track_caller]
    pub fn send(&mut self, request: impl Into<Request>) {
        self.ask(request).unwrap();
    }

    pub fn attempt(&mut self, r#move: Move) -> Result<(), Refusal> {
        self.ask(Request::Move { step: self.play().step, r#move })
    }

    #[track_caller]
    pub fn make(&mut self, r#move: Move) {
        self.attempt(r#move).unwrap();
    }

    #[track_caller]
    pub fn card(&mut self, action: first_served::Action) {
        self.make(Move::FirstServed(action));
    }

    /// As [`Rig::step`], for a player who tries to win.
    pub fn keen_step(&mut self, rng: &mut Chance) -> bool {
        keen_request(self.play(), rng).map(|request| self.send(request)).is_some()
    }

    /// Whether the scene names this card anywhere but in the recipes.
    pub fn tells_of(&self, card: first_served::Card) -> bool {
        let (scene, recipes) =
            (json!(self.scene).to_string(), json!(self.cards().view.recipes).to_string());
        scene.replace(&recipes, "").contains(<&str>::from(card))
    }

    pub fn holder(&self) -> Option<usize> {
        self.cards().view.hand.as_ref().map(|hand| hand.seat.index())
    }

    /// Says whether there was a move to make.
    pub fn step(&mut self, rng: &mut Chance) -> bool {
        random_request(self.play(), rng).map(|request| self.send(request)).is_some()
    }

    /// Plays to the end of the game or round.
    pub fn finish(&mut self) {
        let mut rng = Chance::seeded(1);
        while self.keen_step(&mut rng) {}
    }

    pub fn play(&self) -> &Play {
        self.scene.play.as_ref().unwrap()
    }

    pub fn lobby(&self) -> &Lobby {
        self.scene.lobby.as_ref().unwrap()
    }

    /// Plays a whole game or round, and goes back to the lobby. Returns who won.
    pub fn play_through(&mut self, start: impl Into<Request>) -> Seats {
        self.now += 60_000;
        self.send(start);
        self.finish();
        self.send(Request::Leave);
        self.lobby().replays[0].winners
    }

    pub fn back_up(&mut self) -> Vec<u8> {
        self.send(Request::Leave);
        let file = self.table.back_up(self.now).unwrap().into_bytes();
        self.table.note_backup();
        self.send(Request::Look);
        file
    }

    pub fn offer(&mut self, file: &[u8]) -> Result<Offer, Refusal> {
        self.table.offer_backup(file)?;
        Ok(self.table.scene(None).offer.unwrap())
    }

    /// Returns what was offered.
    pub fn restore(&mut self, file: &[u8]) -> Result<Offer, Refusal> {
        self.restore_answering(file, |question| question.yes)
    }

    /// Answers each question, also those that an earlier answer brings up.
    pub fn restore_answering(
        &mut self,
        file: &[u8],
        mut answer: impl FnMut(&Question) -> bool,
    ) -> Result<Offer, Refusal> {
        self.send(Request::Leave);
        let (mut offer, mut asked) = (self.offer(file)?, Vec::new());
        while let Some(question) = offer.questions.iter().find(|it| !asked.contains(&it.topic)) {
            asked.push(question.topic);
            self.ask(BackupRequest::Answer { topic: question.topic, yes: answer(question) })?;
            offer = self.scene.offer.clone().unwrap();
        }
        self.ask(BackupRequest::Restore).map(|()| offer)
    }

    pub fn person(&self, name: &str) -> Profile {
        self.lobby().people.iter().find(|person| person.likeness.name == name).unwrap().clone()
    }

    /// The name and the score of each person who has finished a game.
    pub fn records(&self) -> Vec<(&str, Score)> {
        let all = self.lobby().people.iter().map(|it| (&*it.likeness.name, it.total()));
        all.filter(|(_, score)| score.games > 0).collect()
    }

    /// The same, with only the number of games.
    pub fn games(&self) -> Vec<(&str, u32)> {
        self.records().into_iter().map(|(name, score)| (name, score.games)).collect()
    }

    pub fn cards(&self) -> &FirstServedBoard {
        let Board::FirstServed(board) = &self.play().board else { panic!("not First Served") };
        board
    }

    pub fn tiles(&self) -> &OrdersUpBoard {
        let Board::OrdersUp(board) = &self.play().board else { panic!("not Order's Up!") };
        board
    }

    pub fn file_name(&self) -> String {
        format!("game-{}.json", self.table.open_game().unwrap())
    }

    pub fn save(&self) -> Value {
        serde_json::from_slice(&self.disk.lock().files[&self.file_name()]).unwrap()
    }

    /// A copy of the disk on which the open game's save has been changed.
    pub fn edited(&self, change: impl FnOnce(&mut Value)) -> Disk {
        let (disk, mut save) = (self.disk.copy(), self.save());
        change(&mut save);
        disk.lock().files.insert(self.file_name(), save.to_string().into_bytes());
        disk
    }

    /// A round in which seat 0 has lifted its cover and drawn `card`. Nobody is near a meal.
    pub fn holding(setup: Setup, card: first_served::Card) -> Rig {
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
            game["menu"]["on"] = json!(crate::diner::all_meals());
            (game["phase"], game["turn"]) = (json!("draw"), json!(0));
        });
        let mut rig = Rig::resumed(disk);
        rig.make(Move::Lift(seat(0)));
        rig
    }
}
