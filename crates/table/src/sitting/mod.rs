//! A game on the table, and those who are looking at it.

mod brisk;
mod calls;
mod moves;
mod scene;
mod viewer;

use protocol::{GameKind, Pace, Refusal, Seat, Seats, Step};

use crate::contest::Contest;
use crate::save::Save;
use crate::screen::{Bell, Covers};
pub(crate) use moves::Outcome;
use viewer::{Choices, Viewer};
pub(crate) use viewer::{Who, after};

pub(crate) struct Sitting {
    contest: Contest,
    covers: Covers,
    bell: Bell,
    screen: Viewer,
    /// By seat. Only those that are handed out are in use.
    phones: [Viewer; Seat::LIMIT],
    calls: Vec<calls::Call>,
}

impl Sitting {
    /// Every viewer starts at `step`, with nothing to catch up on.
    pub(crate) fn new(contest: Contest, step: Step) -> Sitting {
        let viewer = Viewer { step, read: contest.history().len() };
        let mut bell = Bell::default();
        bell.note_head_starts(&contest);
        Sitting {
            covers: Covers::new(&contest),
            contest,
            bell,
            screen: viewer,
            phones: [viewer; Seat::LIMIT],
            calls: Vec::new(),
        }
    }

    pub(crate) fn contest(&self) -> &Contest {
        &self.contest
    }

    pub(crate) fn save(&mut self) -> &mut Save {
        self.contest.save_with(self.covers.uncovered())
    }

    pub(crate) fn step(&self, who: Who) -> Step {
        self.viewer(who).step
    }

    pub(crate) fn mark_read(&mut self, who: Who) {
        self.viewer_mut(who).read = self.contest.history().len();
    }

    pub(crate) fn phone(&self, seat: Seat) -> Result<Who, Refusal> {
        self.covers
            .handed_out()
            .contains(seat)
            .then_some(Who::Phone(seat))
            .ok_or(Refusal::NotHandedOut)
    }

    pub(crate) fn has_stand_in(&self, seat: Seat) -> bool {
        let save = self.contest.save();
        !save.people().contains(seat) && !save.position.is_over()
    }

    /// The seat's viewer starts after `step`.
    pub(crate) fn hand_out(&mut self, seat: Seat, step: Step) -> Result<(), Refusal> {
        let save = self.contest.save();
        let player = save.players.get(seat.index()).ok_or(Refusal::NoSuchSeat)?;
        if player.bot.is_some() || save.position.kind() != GameKind::FirstServed {
            return Err(Refusal::Illegal);
        }
        self.phones[seat.index()] = Viewer { step, read: self.contest.history().len() };
        self.move_seat(seat, self.covers.handed_out().with(seat))
    }

    pub(crate) fn take_in(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.phone(seat)?;
        self.move_seat(seat, self.covers.handed_out().without(seat))
    }

    /// Covering a hand by request ends its holder's chance to take a move back.
    pub(crate) fn cover(&mut self) {
        if self.covers.cover(&self.contest) {
            self.contest.commit(self.seats_of(Who::Screen));
            self.screen.step = after(self.screen.step);
        }
    }

    fn move_seat(&mut self, seat: Seat, handed_out: Seats) -> Result<(), Refusal> {
        self.change(Who::Phone(seat), |sitting| {
            sitting.contest.commit(Seats::of(seat));
            sitting.covers.hand_out(&sitting.contest, handed_out);
            Ok(())
        })
    }

    /// Makes a change, and moves on the steps of whoever made it and of those whom it concerns.
    fn change<T>(
        &mut self,
        by: Who,
        change: impl FnOnce(&mut Sitting) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let choices = |sitting: &Sitting, who| Choices::of(sitting.play(who, None, Pace::Steady));
        let viewers = self.covers.handed_out().iter().map(Who::Phone).chain([Who::Screen]);
        let others: Vec<_> =
            viewers.filter(|&who| who != by).map(|who| (who, choices(self, who))).collect();
        let outcome = change(self)?;

        // A new round and a take-back both shorten the history.
        for viewer in self.phones.iter_mut().chain([&mut self.screen]) {
            viewer.read = viewer.read.min(self.contest.history().len());
        }
        let concerned = others.into_iter().filter(|(who, before)| *before != choices(self, *who));
        for who in Vec::from_iter(concerned.map(|(who, _)| who).chain([by])) {
            self.viewer_mut(who).step = after(self.step(who));
        }
        Ok(outcome)
    }

    /// The people whose moves a viewer makes.
    fn seats_of(&self, who: Who) -> Seats {
        match who {
            Who::Screen => self.covers.sharers(&self.contest),
            Who::Phone(seat) => self.contest.save().people().and(Seats::of(seat)),
        }
    }

    /// The person whose actions a viewer is offered.
    fn actor(&self, who: Who) -> Option<Seat> {
        match who {
            Who::Screen => self.covers.actor(&self.contest),
            Who::Phone(_) => self.seats_of(who).first(),
        }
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
