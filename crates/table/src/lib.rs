//! One sitting at Short Order: seats, hand-overs, bots' turns, take-back and saved games.
//!
//! A host gives a [`Table`] its [`Storage`] and a seed, then passes requests in and replies out.

mod backup;
mod contest;
mod deeds;
mod fair_bell;
mod family;
mod game;
mod identities;
mod lineage;
mod mark;
mod moments;
mod phones;
mod podium;
mod preferences;
mod proposal;
mod replay;
mod requests;
mod save;
mod screen;
mod setup;
mod sitting;
mod start;
mod stickers;
mod store;
mod tutorial;

use engine::Chance;
use protocol::{Envelope, GameId, Hint, Move, Refusal, Reply, Request, Scene, Step};
use rand::RngExt;

use contest::Contest;
use proposal::Proposal;
use replay::Replay;
use sitting::{Outcome, Sitting, Who};
pub use store::Storage;
use store::{Backup, Library};

pub struct Table {
    library: Library,
    showing: Showing,
    chance: Chance,
    /// A backup that has been read, and waits for an answer.
    offered: Option<(Proposal, Backup)>,
}

/// For ids that no other device may come to. It is small enough for JavaScript, and leaves the
/// games' chance where it was.
fn unique_number(chance: &Chance, now: u64) -> u64 {
    chance.branch(now).random_range(1 << 51..1 << 52)
}

/// Each has the shared screen's step, which goes on rising from one to the next.
enum Showing {
    Lobby(Step),
    /// A tutorial has no id, and is never saved.
    Game {
        id: Option<GameId>,
        sitting: Box<Sitting>,
    },
    Replay {
        id: GameId,
        replay: Box<Replay>,
        frame: usize,
        step: Step,
        /// The game that was on the table when the replay was opened.
        from: Option<GameId>,
    },
}

impl Table {
    /// Reads what is stored.
    pub fn open(storage: Box<dyn Storage>, seed: [u8; 32]) -> Table {
        Table {
            library: Library::open(storage),
            showing: Showing::Lobby(Step::default()),
            chance: Chance::from_seed(seed),
            offered: None,
        }
    }

    /// The saved game that is on the table.
    pub fn open_game(&self) -> Option<GameId> {
        match self.showing {
            Showing::Game { id, .. } => id,
            _ => None,
        }
    }

    /// Answers the shared screen's [`Request`], or any other [`Envelope`], written as JSON. Here and
    /// below, `now` is in milliseconds since 1970.
    pub fn handle_json(&mut self, request: &str, now: u64) -> Reply {
        requests::parse(request).and_then(|request| self.answer_screen(request, now)).into()
    }

    /// Carries out the shared screen's request and saves what it changed, or refuses it and
    /// changes nothing.
    pub fn handle(&mut self, request: Request, now: u64) -> Result<Scene, Refusal> {
        self.answer_screen(request.into(), now)
    }

    fn answer_screen(&mut self, request: Envelope, now: u64) -> Result<Scene, Refusal> {
        self.library.catch_up();
        let hint = self.carry_out(request, now)?;
        Ok(self.reply(Who::Screen, hint))
    }

    /// Calls that are held came first, and so are made first.
    fn make_move(
        &mut self,
        who: Who,
        step: Step,
        r#move: Move,
        now: u64,
        make: impl FnOnce(&mut Sitting, Who, Step, Move) -> Result<Outcome, Refusal>,
    ) -> Result<Option<Hint>, Refusal> {
        if r#move != Move::Hint {
            if self.sitting()?.hold_call(who, step, &r#move, None)? {
                return Ok(None);
            }
            self.settle_calls(now);
        }
        let outcome = make(self.sitting()?, who, step, r#move)?;
        Ok(self.follow_up(outcome, now))
    }

    /// Stores a change, or passes a hint on.
    fn follow_up(&mut self, outcome: Outcome, now: u64) -> Option<Hint> {
        let good_rings = match outcome {
            Outcome::Hint(hint) => return Some(hint),
            Outcome::Change { good_rings } => good_rings,
        };
        if let Showing::Game { id: Some(id), sitting } = &mut self.showing {
            let save = sitting.save();
            self.library.keep_played(*id, save, now);
            if good_rings.iter().any(|ring| save.people().contains(ring.seat)) {
                let (players, advances) = (save.players.clone(), save.advances.clone());
                let identities = save.identities.clone();
                self.library.change_family(move |family| {
                    family.time(&players, &identities, &advances, &good_rings)
                });
            }
        }
        None
    }

    fn sitting(&mut self) -> Result<&mut Sitting, Refusal> {
        match &mut self.showing {
            Showing::Game { sitting, .. } => Ok(sitting),
            _ => Err(Refusal::NoGame),
        }
    }

    fn next_step(&self) -> Step {
        sitting::after(match &self.showing {
            Showing::Lobby(step) | Showing::Replay { step, .. } => *step,
            Showing::Game { sitting, .. } => sitting.step(Who::Screen),
        })
    }

    fn show_lobby(&mut self) {
        self.showing = Showing::Lobby(self.next_step());
    }

    fn show_game(&mut self, id: Option<GameId>, contest: Contest) {
        self.offered = None;
        self.showing =
            Showing::Game { id, sitting: Box::new(Sitting::new(contest, self.next_step())) };
    }

    /// Nothing is shown before it is saved, or before the scene can say that it is not.
    fn reply(&mut self, who: Who, hint: Option<Hint>) -> Scene {
        self.library.flush();
        let mut scene = self.library.scene();
        match &mut self.showing {
            Showing::Lobby(_) => {
                scene.lobby = Some(self.library.lobby());
                scene.offer = self.offered.as_ref().map(|(proposal, _)| proposal.offer.clone());
            }
            Showing::Game { id, sitting } => {
                let play = scene.play.insert(sitting.play(who, *id, scene.settings.pace));
                play.hint = hint.or(play.hint.take());
                if let Some((result, game)) = play.finished.zip(*id) {
                    play.finished = Some(self.library.replay_of(result.into()));
                    let (family, save) = (self.library.family(), sitting.contest().save());
                    (play.bench, play.earned) = (family.bench(save), family.earned(save, game));
                }
                scene.cue = sitting.cue(who);
                sitting.mark_read(who);
            }
            Showing::Replay { id, replay, frame, step, .. } => {
                let play = scene.play.insert(replay.play(*step, *id, *frame));
                self.library.family().dress(&mut play.players, &mut play.identities);
            }
        }
        scene
    }
}
