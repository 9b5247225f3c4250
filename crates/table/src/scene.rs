//! What each viewer is shown. Nothing is shown before it is saved, or before the scene can say that
//! it is not.

use game::{Frame, Replay};
use protocol::{GameId, Hint, Level, Play, ReplayPosition, Scene, Seat, Seats, Step};

use crate::audience::Who;
use crate::{Showing, Table};

impl Table {
    /// What the shared screen shows. Its events then count as read.
    pub fn scene(&mut self, hint: Option<Hint>) -> Scene {
        self.library.flush();
        let scene = Scene { delivery: self.delivery.take(), ..self.library.scene() };
        match &self.showing {
            Showing::Lobby(_) => {
                let offer = self.offered.as_ref().map(|(proposal, _)| proposal.offer.clone());
                Scene { lobby: Some(self.library.lobby()), offer, ..scene }
            }
            Showing::Match { audience, .. } => Scene {
                cue: audience.cue(Who::Screen),
                play: self.read_play(Who::Screen, hint),
                ..scene
            },
            &Showing::Replay { id, ref replay, frame, step, .. } => {
                Scene { play: Some(self.replayed(id, replay, frame, step)), ..scene }
            }
        }
    }

    pub(crate) fn read_play(&mut self, who: Who, hint: Option<Hint>) -> Option<Play> {
        let play = self.live(who, hint)?;
        self.audience_mut().ok()?.mark_read(who);
        Some(play)
    }

    fn live(&self, who: Who, hint: Option<Hint>) -> Option<Play> {
        let &Showing::Match { id, ref audience, is_first_try } = &self.showing else { return None };
        let (r#match, family) = (audience.r#match(), self.library.family());
        let (save, game, actor) = (r#match.save(), r#match.game(), audience.actor(who));
        let runs_the_table = who == Who::Screen;
        let won = id.filter(|_| runs_the_table && game.progress().winners.is_some());
        let can_stand_in = |&seat: &Seat| {
            runs_the_table && r#match.check_stand_in(seat, Some(Level::Cook)).is_ok()
        };
        let goes_on = audience.only_move(who).is_some() || audience.bot_to_wake(who).is_some();
        Some(Play {
            step: audience.step(who),
            players: self.library.dressed(&save.players),
            options: self.library.renewed(save.options),
            labels: save.labels.clone(),
            board: game.board(audience.sight(who)),
            fresh: audience.unread(who),
            actor,
            can_take_back: r#match.can_take_back(audience.seats_of(who)),
            can_hint: actor.is_some_and(|seat| r#match.can_hint(seat)),
            hint: hint.or_else(|| r#match.is_tutorial().then(|| audience.hint(who))?),
            tutorial: r#match.is_tutorial(),
            finished: won.map(|_| self.library.replay_of(save.result())),
            replay: None,
            can_redeal: runs_the_table && game.turn().is_some(),
            can_stand_in: Seat::all(save.players.len()).filter(can_stand_in).collect(),
            hindrances: game.hindrances(actor),
            goes_on_in: goes_on
                .then(|| r#match.pause_before_going_on(self.library.settings().pace)),
            podium: save.podium(),
            bench: won.map(|_| family.bench(save)).unwrap_or_default(),
            moments: Vec::new(),
            own_seat: who.seat(),
            phones: audience.on_phones(),
            away: audience.away(),
            shift: save.shift,
            is_first_try,
            earned: won.map(|id| family.earned(save, id)).unwrap_or_default(),
            profiles: won.map(|_| family.profiles(&save.players)).unwrap_or_default(),
            decor: runs_the_table.then(|| self.library.venue(save)).flatten(),
        })
    }

    fn replayed(&self, id: GameId, replay: &Replay, frame: usize, step: Step) -> Play {
        let Frame { number, last, moments, players, board, fresh, hindrances } =
            replay.frame(frame);
        Play {
            step,
            players: self.library.dressed(&players),
            options: replay.options,
            labels: replay.labels.clone(),
            board,
            fresh,
            actor: None,
            can_take_back: false,
            can_hint: false,
            hint: None,
            tutorial: false,
            finished: None,
            replay: Some(ReplayPosition { id, frame: number, last }),
            can_redeal: false,
            can_stand_in: Seats::EMPTY,
            hindrances,
            goes_on_in: None,
            podium: Vec::new(),
            bench: Vec::new(),
            moments,
            own_seat: None,
            phones: Seats::EMPTY,
            away: Seats::EMPTY,
            shift: replay.shift,
            is_first_try: false,
            earned: Vec::new(),
            profiles: Vec::new(),
            decor: None,
        }
    }
}
