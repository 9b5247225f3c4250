//! One sitting at Short Order: seats, hand-overs, bots' turns, take-back and saved games.
//!
//! A host gives a [`Table`] its [`Storage`] and a seed, then passes requests in and replies out.

mod fair_bell;
mod family;
mod game;
mod replay;
mod save;
mod setup;
mod sitting;
mod store;
mod tutorial;

use engine::Chance;
use protocol::{GameId, Move, Refusal, Reply, Request, Scene, Step};

use replay::Replay;
use save::Save;
use sitting::Sitting;
use store::Library;
pub use store::Storage;

/// Far more than any request that the screen makes.
const MAX_REQUEST_BYTES: usize = 64 * 1024;

pub struct Table {
    library: Library,
    showing: Showing,
    step: Step,
    chance: Chance,
}

enum Showing {
    Lobby,
    /// A tutorial has no id, and is never saved.
    Game {
        id: Option<GameId>,
        sitting: Box<Sitting>,
    },
    Replay {
        id: GameId,
        replay: Box<Replay>,
        frame: usize,
    },
}

impl Table {
    /// Reads what is stored. Here and below, `now` is in milliseconds since 1970.
    pub fn open(storage: Box<dyn Storage>, seed: [u8; 32], now: u64) -> Table {
        Table {
            library: Library::open(storage, now),
            showing: Showing::Lobby,
            step: Step::default(),
            chance: Chance::from_seed(seed),
        }
    }

    /// The saved game that is on the table.
    pub fn open_game(&self) -> Option<GameId> {
        match self.showing {
            Showing::Game { id, .. } => id,
            _ => None,
        }
    }

    /// Answers a [`Request`] written as JSON.
    pub fn handle_json(&mut self, request: &str, now: u64) -> Reply {
        let parsed = if request.len() > MAX_REQUEST_BYTES {
            Err(format!("it is longer than {MAX_REQUEST_BYTES} bytes"))
        } else {
            serde_json::from_str(request).map_err(|error| error.to_string())
        };
        parsed.map_err(Refusal::Malformed).and_then(|request| self.handle(request, now)).into()
    }

    /// Carries out a request and saves what it changed, or refuses it and changes nothing.
    pub fn handle(&mut self, request: Request, now: u64) -> Result<Scene, Refusal> {
        if let Showing::Game { sitting, .. } = &mut self.showing {
            sitting.begin_request();
        }
        self.carry_out(request, now)?;
        self.library.flush();
        Ok(self.scene())
    }

    fn carry_out(&mut self, request: Request, now: u64) -> Result<(), Refusal> {
        match request {
            Request::Hello | Request::Cover => {
                if self.sitting().is_ok_and(Sitting::cover) {
                    self.advance();
                }
            }
            Request::Start(setup) => {
                let setup = setup::tidy(setup)?;
                let players = self.library.family().with_head_starts(&setup);
                let save = Save::new(&setup, players, self.chance.fork())?;
                self.library.change_family(|family| family.welcome(setup));
                let id = Some(self.library.unused_id(now));
                self.show(Showing::Game { id, sitting: Box::new(Sitting::resume(save)) });
                self.keep(now);
            }
            Request::Tutorial(game) => {
                self.show(Showing::Game { id: None, sitting: Box::new(tutorial::sitting(game)?) });
            }
            Request::Resume(id) => {
                let sitting = Box::new(Sitting::resume(self.library.save(id)?));
                self.show(Showing::Game { id: Some(id), sitting });
            }
            Request::Leave => self.show(Showing::Lobby),
            Request::Rename { id, title } => {
                let title = setup::tidy_name(&title)?;
                self.change_save(id, |save| save.title = title)?;
            }
            Request::Delete(id) => self.change_save(id, |save| save.deleted = Some(now))?,
            Request::Restore(id) => self.change_save(id, |save| save.deleted = None)?,
            Request::Replay { id, frame } => {
                let replay = match &self.showing {
                    Showing::Replay { id: open, replay, .. } if *open == id => replay.clone(),
                    _ => Box::new(self.library.replay(id)?),
                };
                self.show(Showing::Replay { id, replay, frame });
            }
            Request::Forget(name) => {
                self.library.family().find(&name).ok_or(Refusal::NoSuchPerson)?;
                self.library.change_family(|family| family.forget(&name));
            }
            Request::Settings(settings) => self.library.change_settings(settings),
            Request::DismissNotices => self.library.dismiss_notices(),
            Request::LateRing(press) => {
                self.sitting()?.late_ring(press)?;
                self.keep(now);
            }
            Request::Move { step, r#move } => self.make_move(step, r#move, now)?,
        }
        Ok(())
    }

    fn make_move(&mut self, step: Step, r#move: Move, now: u64) -> Result<(), Refusal> {
        let current = self.step;
        let sitting = self.sitting()?;
        if step != current {
            return Err(Refusal::Stale);
        }
        let only_asks = r#move == Move::Hint;
        sitting.make_move(r#move)?;
        if !only_asks {
            self.advance();
            self.keep(now);
        }
        Ok(())
    }

    /// Changes a game in the list, which also brings the list to the screen.
    fn change_save(&mut self, id: GameId, change: impl FnOnce(&mut Save)) -> Result<(), Refusal> {
        let mut save = self.library.save(id)?;
        change(&mut save);
        self.library.keep(id, &save);
        self.show(Showing::Lobby);
        Ok(())
    }

    fn keep(&mut self, now: u64) {
        if let Showing::Game { id: Some(id), sitting } = &mut self.showing {
            self.library.keep(*id, sitting.played_at(now));
            if !sitting.timed_rings().is_empty() {
                self.library
                    .change_family(|family| family.time(sitting.save(), sitting.timed_rings()));
            }
        }
    }

    fn sitting(&mut self) -> Result<&mut Sitting, Refusal> {
        match &mut self.showing {
            Showing::Game { sitting, .. } => Ok(sitting),
            _ => Err(Refusal::NoGame),
        }
    }

    fn show(&mut self, showing: Showing) {
        self.showing = showing;
        self.advance();
    }

    fn advance(&mut self) {
        self.step = Step(self.step.0.wrapping_add(1));
    }

    fn scene(&self) -> Scene {
        let mut scene = self.library.scene();
        match &self.showing {
            Showing::Lobby => scene.lobby = Some(self.library.lobby()),
            Showing::Game { id, sitting } => {
                scene.play = Some(sitting.play(self.step, *id, scene.settings.pace));
                scene.cue = sitting.cue();
            }
            Showing::Replay { id, replay, frame } => {
                scene.play = Some(replay.play(self.step, *id, *frame));
            }
        }
        scene
    }
}
