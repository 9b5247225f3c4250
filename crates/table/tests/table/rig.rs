use engine::Chance;
use protocol::*;
use serde_json::{Value, json};
use table::Table;

use crate::disk::Disk;
use crate::player::random_request;

pub(crate) const NOW: u64 = 1_800_000_000_000;
pub(crate) const DAY: u64 = 24 * 60 * 60 * 1000;

/// As [`random_request`], but a cook chooses the cards, so that a round is soon over.
pub(crate) fn keen_request(play: &Play, rng: &mut Chance) -> Option<Request> {
    match &play.board {
        Board::FirstServed(FirstServedBoard { view, actions, handover: None, .. })
            if view.hand.is_some() && !actions.is_empty() =>
        {
            let choice = bots::first_served::choose(Level::Cook, view, &[], actions, rng)?;
            Some(Request::Move { step: play.step, r#move: Move::FirstServed(choice.action) })
        }
        _ => random_request(play, rng),
    }
}

/// One short game or round for these people.
pub(crate) fn party(game: GameKind, names: &[&str]) -> Party {
    let mut setup = crate::player::setup(game, names.len(), 0);
    setup.players.iter_mut().zip(names).for_each(|(player, &name)| player.name = name.into());
    setup.options = Options { checks: Some(1), target: Some(1), ..Options::default() };
    let identities = setup.players.iter().map(Identity::assumed).collect();
    Party::new(setup, MoreOptions::default(), identities)
}

/// A table, its disk, and what it last showed.
pub(crate) struct Rig {
    pub(crate) table: Table,
    pub(crate) disk: Disk,
    pub(crate) scene: Scene,
    pub(crate) now: u64,
}

pub(crate) fn seat(index: usize) -> Seat {
    Seat::nth(index, Seat::LIMIT)
}

impl Rig {
    pub(crate) fn on(disk: Disk, seed: u8) -> Rig {
        Rig::at(disk, seed, NOW)
    }

    pub(crate) fn at(disk: Disk, seed: u8, now: u64) -> Rig {
        let mut table = Table::open(Box::new(disk.clone()), [seed; 32]);
        let scene = table.handle(Request::Hello, now).unwrap();
        Rig { table, disk, scene, now }
    }

    /// A new device, whose clock and chance are its own.
    pub(crate) fn tablet(seed: u8) -> Rig {
        Rig::at(Disk::default(), seed, NOW + u64::from(seed) * DAY)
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
    pub(crate) fn ask(&mut self, request: impl Into<Envelope>) -> Result<(), Refusal> {
        let reply = self.table.handle_json(&json!(request.into()).to_string(), self.now);
        match serde_json::from_str(&serde_json::to_string(&reply).unwrap()).unwrap() {
            Reply::Scene(scene) => self.scene = *scene,
            Reply::Refused { reason, .. } => return Err(reason),
        }
        Ok(())
    }

    pub(crate) fn send(&mut self, request: impl Into<Envelope>) {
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

    /// Makes a move as the screen does, with all that follows by itself.
    pub(crate) fn briskly(&mut self, r#move: Move) {
        self.send(ScreenRequest::Move { step: self.play().step, r#move });
    }

    /// Makes a keen player's move briskly. Says whether there was one.
    pub(crate) fn brisk_step(&mut self, rng: &mut Chance) -> bool {
        match keen_request(self.play(), rng) {
            _ if self.play().goes_on_in.is_some() => self.briskly(Move::Wake),
            Some(Request::Move { r#move, .. }) => self.briskly(r#move),
            Some(other) => self.send(other),
            None => return false,
        }
        true
    }

    pub(crate) fn holder(&self) -> Option<usize> {
        self.cards().view.hand.as_ref().map(|hand| hand.seat.index())
    }

    /// Says whether there was a move to make.
    pub(crate) fn step(&mut self, rng: &mut Chance) -> bool {
        random_request(self.play(), rng).map(|request| self.send(request)).is_some()
    }

    /// Plays to the end of the game or round.
    pub(crate) fn finish(&mut self) {
        let mut rng = Chance::seeded(1);
        while let Some(request) = keen_request(self.play(), &mut rng) {
            self.send(request);
        }
    }

    pub(crate) fn play(&self) -> &Play {
        self.scene.play.as_ref().unwrap()
    }

    pub(crate) fn lobby(&self) -> &Lobby {
        self.scene.lobby.as_ref().unwrap()
    }

    /// Plays a whole game or round, and goes back to the lobby. Returns who won.
    pub(crate) fn play_through(&mut self, start: impl Into<Envelope>) -> Seats {
        self.now += 60_000;
        self.send(start);
        let mut rng = Chance::seeded(1);
        while self.brisk_step(&mut rng) {}
        self.send(Request::Leave);
        self.lobby().replays[0].winners
    }

    pub(crate) fn back_up(&mut self) -> Vec<u8> {
        self.send(Request::Leave);
        let file = self.table.back_up(self.now).unwrap().into_bytes();
        self.table.note_backup();
        self.send(ScreenRequest::Look);
        file
    }

    /// Returns what was offered.
    pub(crate) fn restore(&mut self, file: &[u8]) -> Result<Offer, Refusal> {
        self.restore_answering(file, |question| question.yes)
    }

    /// Answers each question, also those that an earlier answer brings up.
    pub(crate) fn restore_answering(
        &mut self,
        file: &[u8],
        mut answer: impl FnMut(&Question) -> bool,
    ) -> Result<Offer, Refusal> {
        self.send(Request::Leave);
        let (mut offer, mut asked) = (self.table.offer_backup(file)?.offer.unwrap(), Vec::new());
        while let Some(question) = offer.questions.iter().find(|it| !asked.contains(&it.topic)) {
            asked.push(question.topic);
            self.ask(BackupRequest::Answer { topic: question.topic, yes: answer(question) })?;
            offer = self.scene.offer.clone().unwrap();
        }
        self.ask(BackupRequest::Restore).map(|()| offer)
    }

    pub(crate) fn person(&self, name: &str) -> Profile {
        self.lobby().people.iter().find(|person| person.record.name == name).unwrap().clone()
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
