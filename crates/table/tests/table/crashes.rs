//! Seeded evenings of play, with a failure or a crash at every call of the storage.

use std::collections::BTreeMap;

use protocol::GameKind::{FirstServed, OrdersUp};
use protocol::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rig::*;
use serde_json::json;
use table::Table;

const CLOCKS: [u64; 4] = [NOW, 0, NOW + 3650 * DAY, NOW - 365 * DAY];

/// What a value has been since the screen last said that all was saved. It may be any of them now.
type Since<T> = Vec<Option<T>>;

#[derive(Default)]
struct Promises {
    positions: BTreeMap<GameId, Since<String>>,
    in_bin: BTreeMap<GameId, Since<bool>>,
    /// Each replay, with its game.
    results: Vec<(GameId, GameId)>,
    saved_results: usize,
}

fn position(play: &Play) -> Option<String> {
    match &play.board {
        Board::OrdersUp(board) => play.finished.is_none().then(|| json!(board.view).to_string()),
        Board::FirstServed(board) => {
            (!matches!(board.view.stage, first_served::Stage::MatchOver(_))).then(|| {
                json!([board.view.wins, board.view.deck, board.open_hands, board.log]).to_string()
            })
        }
    }
}

impl Promises {
    fn note(&mut self, id: GameId, position: Option<Option<String>>, in_bin: Option<bool>) {
        self.positions.entry(id).or_insert(vec![None]).extend(position);
        self.in_bin.entry(id).or_insert(vec![None]).push(in_bin);
    }

    fn all_is_saved(&mut self) {
        self.positions.values_mut().for_each(|since| drop(since.drain(..since.len() - 1)));
        self.in_bin.values_mut().for_each(|since| drop(since.drain(..since.len() - 1)));
        self.saved_results = self.results.len();
    }

    fn assert_kept_by(&self, files: Files, now: u64) {
        let mut rig = Rig::at(Disk::holding(files), 0, now);
        let lobby = rig.lobby().clone();
        assert_eq!(rig.scene.notices, []);
        assert!(lobby.saves.iter().all(|save| self.positions.contains_key(&save.id)));

        let replays = Vec::from_iter(lobby.replays.iter().rev().map(|replay| replay.id));
        let (kept, _) = self.results.split_at(replays.len());
        assert!(kept.iter().map(|it| &it.0).eq(&replays) && replays.len() >= self.saved_results);
        let scores = lobby.people.iter().map(Profile::total);
        assert!(scores.clone().all(|score| score.games as usize == replays.len()));
        assert_eq!(scores.map(|score| score.wins as usize).sum::<usize>(), replays.len());

        for (&id, positions) in &self.positions {
            let save = lobby.saves.iter().find(|save| save.id == id);
            assert!(self.in_bin[&id].contains(&save.map(|save| save.deleted)), "{id} is misplaced");
            if let Some(save) = save.filter(|save| save.game == FirstServed) {
                let rounds = kept.iter().filter(|&&(_, game)| game == id).count();
                assert_eq!(usize::from(save.scores.iter().sum::<u16>()), rounds);
            }
            let found = rig.ask(Request::Resume(id)).ok().and_then(|()| position(rig.play()));
            assert!(positions.contains(&found), "{id} has lost a move");
        }
    }
}

/// Plays through the failures that `weather` brings before each request.
struct Evening<Weather> {
    rig: Rig,
    weather: Weather,
    rng: Chance,
    promises: Promises,
    requests: usize,
    crashes: usize,
}

impl<Weather: FnMut(usize, &Disk)> Evening<Weather> {
    fn brace(&mut self) {
        self.requests += 1;
        (self.weather)(self.requests, &self.rig.disk);
        if self.rng.random_ratio(1, 10) {
            self.rig.now = *CLOCKS.choose(&mut self.rng).unwrap();
        }
    }

    fn send(&mut self, request: impl Into<Request>) {
        let request = request.into();
        self.brace();
        if let Err(refusal) = self.rig.ask(request.clone()) {
            assert!(matches!(refusal, Refusal::Unreadable(_)), "{refusal}");
            assert_eq!(self.rig.ask(request.clone()), Ok(()));
        }
        self.note(&request);
        let crashes = self.rig.disk.lock().crashes.as_mut().map(std::mem::take);
        for files in crashes.into_iter().flatten() {
            self.promises.assert_kept_by(files, self.rig.now);
            self.crashes += 1;
        }
        if self.rig.scene.unsaved.is_none() {
            self.promises.all_is_saved();
        }
        // Elsewhere one move is much like the next.
        let is_plain = self.rig.scene.play.as_ref().is_some_and(|play| play.finished.is_none());
        if !is_plain || self.requests.is_multiple_of(7) {
            self.promises.assert_kept_by(self.rig.disk.lock().files.clone(), self.rig.now);
        }
    }

    fn note(&mut self, request: &Request) {
        let promises = &mut self.promises;
        match *request {
            Request::Saves(SavesRequest::Delete(id)) => promises.note(id, None, Some(true)),
            Request::Saves(SavesRequest::Undelete(id)) => promises.note(id, None, Some(false)),
            Request::Saves(_) => {
                let binned =
                    promises.in_bin.iter().filter(|(_, since)| since.last() == Some(&Some(true)));
                for id in Vec::from_iter(binned.map(|(&id, _)| id)) {
                    promises.note(id, Some(None), None);
                }
            }
            _ => {}
        }
        if let (Some(id), Some(play)) = (self.rig.table.open_game(), &self.rig.scene.play) {
            promises.note(id, Some(position(play)), position(play).map(|_| false));
            let result = play.finished.map(|replay| (replay, id));
            promises.results.extend(result.filter(|it| !promises.results.contains(it)));
        }
    }

    fn start(&mut self, game: GameKind) -> GameId {
        let options =
            Options { checks: Some(1), target: Some(2), open_hands: true, ..Options::default() };
        self.send(Request::Start(Setup { options, ..setup(game, 2, 0) }));
        self.rig.table.open_game().unwrap()
    }

    fn play(&mut self, most: usize) {
        for _ in 0..most {
            let Some(request) = keen_request(self.rig.play(), &mut self.rng) else { return };
            self.send(request);
        }
    }

    fn restart(&mut self) {
        let limit = self.requests + 1000;
        while self.rig.scene.unsaved.is_some() {
            assert!(self.requests < limit, "saving never picked up");
            self.send(Request::Look);
        }
        self.brace();
        self.rig.table = Table::open(Box::new(self.rig.disk.clone()), self.rng.random());
    }
}

/// Returns how many crashes were tried.
fn evening(seed: u64, disk: Disk, weather: impl FnMut(usize, &Disk)) -> usize {
    let (rig, rng, promises) = (Rig::on(disk, 1), Chance::seeded(seed), Promises::default());
    let mut evening = Evening { rig, weather, rng, promises, requests: 0, crashes: 0 };
    let [kept, dropped] = [OrdersUp, FirstServed].map(|game| {
        let id = evening.start(game);
        evening.play(4);
        evening.send(SavesRequest::Delete(id));
        id
    });
    evening.restart();
    let cards = evening.start(FirstServed);
    evening.play(usize::MAX);
    evening.send(Request::Move { step: evening.rig.play().step, r#move: Move::NextRound });
    evening.play(4);
    evening.send(SavesRequest::Undelete(kept));
    evening.send(SavesRequest::EmptyBin);
    evening.send(Request::Resume(kept));
    evening.play(usize::MAX);
    evening.restart();
    evening.send(Request::Resume(cards));
    evening.play(usize::MAX);
    evening.restart();
    evening.send(Request::Hello);
    assert!(evening.promises.results.len() >= 3 && evening.promises.in_bin[&dropped] == [None]);
    evening.crashes
}

#[test]
fn a_crash_at_any_call_loses_only_what_was_announced_as_unsaved() {
    let mut crashes = 0;
    for seed in 0..6 {
        let (disk, mut rng) = (Disk::default(), Chance::seeded(seed));
        disk.lock().crashes = Some(Vec::new());
        crashes += evening(seed, disk, |_, disk| {
            let mut disk = disk.lock();
            if seed > 0 && rng.random_ratio(1, 25) {
                (disk.changes_left, disk.capacity) = match rng.random_range(0..3) {
                    0 => (None, None),
                    1 => (None, Some(disk.used())),
                    _ => (Some(rng.random_range(0..12)), None),
                };
            }
        });
    }
    assert!(crashes > 2000, "only {crashes} crashes were tried");
}

/// No request or start here makes more calls than this.
const MOST_CALLS: usize = 20;

#[test]
fn a_failure_of_any_call_loses_nothing() {
    for call in 0..MOST_CALLS {
        // Every other request is left in peace, so that the next starts with nothing waiting.
        for parity in 0..2 {
            evening(1, Disk::default(), |request, disk| {
                disk.lock().hiccup_in = (request % 2 == parity).then_some(call);
            });
        }
    }
}
