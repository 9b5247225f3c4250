//! A match on the table, with those who are looking at it.

mod bell;
mod calls;
mod covers;
mod going_on;
mod moves;
mod sight;
mod viewer;

use game::{Match, Save};
use protocol::{Refusal, Seat, Seats, Step};

use bell::Bell;
use covers::Covers;
use viewer::Viewer;
pub(crate) use viewer::{Who, after};

pub(crate) struct Audience {
    r#match: Match,
    covers: Covers,
    bell: Bell,
    screen: Viewer,
    /// By seat. Only those that are handed out are in use.
    phones: [Viewer; Seat::LIMIT],
    /// The phones that the host has lost touch with.
    away: Seats,
    calls: Vec<calls::Call>,
}

impl Audience {
    /// Every viewer starts at `step`, with nothing to catch up on.
    pub(crate) fn new(r#match: Match, step: Step) -> Audience {
        let viewer = Viewer { step, read: r#match.game().events() };
        let mut bell = Bell::default();
        bell.note_head_starts(&r#match);
        Audience {
            covers: Covers::new(&r#match),
            r#match,
            bell,
            screen: viewer,
            phones: [viewer; Seat::LIMIT],
            away: Seats::EMPTY,
            calls: Vec::new(),
        }
    }

    pub(crate) fn r#match(&self) -> &Match {
        &self.r#match
    }

    pub(crate) fn save(&mut self) -> &mut Save {
        self.r#match.save_with(self.covers.uncovered())
    }

    pub(crate) fn step(&self, who: Who) -> Step {
        self.viewer(who).step
    }

    pub(crate) fn mark_read(&mut self, who: Who) {
        self.viewer_mut(who).read = self.r#match.game().events();
    }

    pub(crate) fn on_phones(&self) -> Seats {
        self.covers.handed_out()
    }

    pub(crate) fn away(&self) -> Seats {
        self.away.and(self.on_phones())
    }

    pub(crate) fn phone(&self, seat: Seat) -> Result<Who, Refusal> {
        self.on_phones().contains(seat).then_some(Who::Phone(seat)).ok_or(Refusal::NotHandedOut)
    }

    /// The viewer of a seat that is new to a phone starts after a `first_step`.
    pub(crate) fn seat_phones(
        &mut self,
        seats: Seats,
        away: Seats,
        mut first_step: impl FnMut() -> Step,
    ) -> Result<(), Refusal> {
        let (coming, going) = (seats.minus(self.on_phones()), self.on_phones().minus(seats));
        for seat in coming {
            let player =
                self.r#match.save().players.get(seat.index()).ok_or(Refusal::NoSuchSeat)?;
            if player.is_bot() || !self.r#match.game().progress().game.has_hands() {
                return Err(Refusal::Illegal);
            }
        }
        self.away = away;
        for seat in coming {
            self.phones[seat.index()] =
                Viewer { step: first_step(), read: self.r#match.game().events() };
        }
        coming.or(going).iter().try_for_each(|seat| {
            self.change(Who::Phone(seat), |audience| {
                audience.r#match.commit(Seats::of(seat));
                audience.covers.hand_out(&audience.r#match, seats);
                Ok(())
            })
        })
    }

    /// Covering a hand by request ends its holder's chance to take a move back.
    pub(crate) fn cover(&mut self) {
        if self.covers.cover(&self.r#match) {
            self.r#match.commit(self.seats_of(Who::Screen));
            self.screen.step = after(self.screen.step);
        }
    }

    /// Makes a change, and moves on the steps of whoever made it and of those whose choices it
    /// has changed.
    fn change<T>(
        &mut self,
        by: Who,
        change: impl FnOnce(&mut Audience) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let viewers = self.on_phones().iter().map(Who::Phone).chain([Who::Screen]);
        let others =
            Vec::from_iter(viewers.filter(|&who| who != by).map(|who| (who, self.choices(who))));
        let outcome = change(self)?;

        // A new round and a take-back both leave fewer events.
        for viewer in self.phones.iter_mut().chain([&mut self.screen]) {
            viewer.read = viewer.read.min(self.r#match.game().events());
        }
        let concerned = others.into_iter().filter(|(who, before)| *before != self.choices(*who));
        for who in Vec::from_iter(concerned.map(|(who, _)| who).chain([by])) {
            self.viewer_mut(who).step = after(self.step(who));
        }
        Ok(outcome)
    }

    fn viewer(&self, who: Who) -> Viewer {
        match who {
            Who::Screen => self.screen,
            Who::Phone(seat) => self.phones[seat.index()],
        }
    }

    fn viewer_mut(&mut self, who: Who) -> &mut Viewer {
        match who {
            Who::Screen => &mut self.screen,
            Who::Phone(seat) => &mut self.phones[seat.index()],
        }
    }
}
