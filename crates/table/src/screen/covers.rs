//! Who holds the shared screen, and whose hand it may show.

use engine::Rules;
use protocol::first_served::{Action, Stage};
use protocol::{Handover, Refusal, Seat, Seats};

use crate::contest::Contest;
use crate::game::Game;
use crate::save::Save;

pub(crate) struct Covers {
    /// Whose hand is on the screen.
    holder: Option<Seat>,
    /// The holder's hand had already been uncovered in this turn when they lifted it.
    lifted_again: bool,
    /// The hands that have been uncovered for the choice that they still have to make.
    uncovered: Seats,
    /// Whose move was taken back while their hand was covered. The screen goes back to them.
    recalled: Option<Seat>,
    /// The seats that have a viewer of their own, and so never hold the screen.
    handed_out: Seats,
}

impl Covers {
    /// Every hand starts covered.
    pub(crate) fn new(contest: &Contest) -> Covers {
        let uncovered = contest.save().uncovered;
        let mut covers = Covers {
            holder: None,
            lifted_again: false,
            uncovered,
            recalled: None,
            handed_out: Seats::EMPTY,
        };
        covers.follow_open_hands(contest);
        covers
    }

    pub(crate) fn holder(&self) -> Option<Seat> {
        self.holder
    }

    pub(crate) fn uncovered(&self) -> Seats {
        self.uncovered
    }

    pub(crate) fn was_uncovered_before(&self) -> bool {
        self.holder.is_some() && self.lifted_again
    }

    pub(crate) fn handed_out(&self) -> Seats {
        self.handed_out
    }

    /// The people who share the screen.
    pub(crate) fn sharers(&self, contest: &Contest) -> Seats {
        contest.save().people().minus(self.handed_out)
    }

    /// The person whose actions the screen offers.
    pub(crate) fn actor(&self, contest: &Contest) -> Option<Seat> {
        match contest.round_in_play() {
            Some(_) => self.holder,
            None => self.awaited(contest).first(),
        }
    }

    /// Those who may call although the screen shows another's hand, since theirs lies open too.
    pub(crate) fn callers(&self, contest: &Contest) -> Seats {
        let Save { position: Game::FirstServed(game), options, .. } = contest.save() else {
            return Seats::EMPTY;
        };
        let may_call = |&seat: &Seat| {
            options.open_hands
                && options.spot_it_yourself
                && game.actions(seat).iter().any(|action| matches!(action, Action::Call(_)))
        };
        self.sharers(contest).iter().filter(may_call).collect()
    }

    pub(crate) fn handover(&self, contest: &Contest) -> Option<Handover> {
        let to = self.wanted(contest).filter(|&to| self.holder != Some(to))?;
        Some(Handover { to, uncovered_before: self.uncovered.contains(to) })
    }

    pub(crate) fn lift(&mut self, contest: &Contest, seat: Seat) -> Result<(), Refusal> {
        contest.round_in_play().ok_or(Refusal::Illegal)?;
        if contest.save().options.open_hands && self.sharers(contest).contains(seat) {
            self.holder = Some(seat);
            return Ok(());
        }
        if self.holder.is_some() {
            return Err(Refusal::Illegal);
        }
        if self.wanted(contest) != Some(seat) {
            return Err(Refusal::NotYourMove);
        }
        (self.holder, self.recalled) = (Some(seat), None);
        self.lifted_again = self.uncovered.contains(seat);
        self.uncovered = self.uncovered.with(seat);
        Ok(())
    }

    /// Says whether there was a hand to cover.
    pub(crate) fn cover(&mut self, contest: &Contest) -> bool {
        !contest.save().options.open_hands && self.holder.take().is_some()
    }

    /// Covers a hand that has made its last move for now, if there is anyone to hide it from. Under
    /// Spot it yourself a Mix Up may have made its meal, so then it stays for the call (F17).
    pub(crate) fn cover_after(&mut self, contest: &Contest, action: Action) {
        let Game::FirstServed(game) = &contest.save().position else { return };
        let Some(holder) = self.holder else { return };
        let may_call = !matches!(action, Action::Discard(_)) && !game.actions(holder).is_empty();
        if !(may_call || game.awaited().contains(holder) || self.only_person(contest).is_some()) {
            self.cover(contest);
        }
    }

    /// A hand that is covered stays so when its move is taken back (F23).
    pub(crate) fn follow_take_back(&mut self, contest: &Contest, mover: Option<Seat>) {
        if self.holder.is_none() && contest.round_in_play().is_some() {
            self.recalled = mover.filter(|&mover| !self.handed_out.contains(mover));
            self.uncovered = self.uncovered.or(self.recalled.into_iter().collect());
        }
        self.note_holder(contest);
    }

    pub(crate) fn hand_out(&mut self, contest: &Contest, seats: Seats) {
        self.handed_out = seats;
        self.follow_table(contest);
    }

    /// Keeps track of the hands after an action. The holder keeps the screen until somebody else
    /// is needed, so bots' turns and skips cost no hand-over.
    pub(crate) fn follow_action(&mut self, contest: &Contest, action: Action) {
        let Some(view) = contest.round_in_play() else {
            self.holder = None;
            return;
        };
        let dealt = matches!(action, Action::Deal(_));
        if dealt {
            self.holder = self.only_person(contest);
        }
        if dealt || (view.stage == Stage::Draw && !matches!(action, Action::Call(_))) {
            self.uncovered = Seats::EMPTY;
            self.lifted_again = false;
        }
        // Whoever has made their choice comes back for a new one, which is no second look.
        self.uncovered = self.uncovered.and(self.awaited(contest));
        self.note_holder(contest);
    }

    /// Takes the screen from a holder who has left it, or whose round is over.
    pub(crate) fn follow_table(&mut self, contest: &Contest) {
        self.recalled = None;
        let is_in_play = contest.round_in_play().is_some();
        self.holder =
            self.holder.filter(|&holder| is_in_play && self.sharers(contest).contains(holder));
        self.follow_open_hands(contest);
    }

    /// A hand that stays on the screen into a move of its own counts as uncovered.
    fn note_holder(&mut self, contest: &Contest) {
        self.follow_open_hands(contest);
        let in_use = self.awaited(contest).and(self.holder.into_iter().collect());
        self.uncovered = self.uncovered.or(in_use);
    }

    /// With no covers to lift, the screen turns by itself to whoever is needed.
    fn follow_open_hands(&mut self, contest: &Contest) {
        if contest.save().options.open_hands && contest.round_in_play().is_some() {
            self.holder = self.wanted(contest).or(self.holder).or(self.sharers(contest).first());
        }
    }

    fn awaited(&self, contest: &Contest) -> Seats {
        contest.awaited_people().minus(self.handed_out)
    }

    /// The person who should hold the screen. In a Chef's Special, whoever plays next picks last,
    /// and so keeps it for their turn.
    fn wanted(&self, contest: &Contest) -> Option<Seat> {
        let view = contest.round_in_play()?;
        let awaited = self.awaited(contest);
        if let Some(holder) =
            self.holder.or(self.recalled).filter(|&holder| awaited.contains(holder))
        {
            return Some(holder);
        }
        let players = contest.save().players.len();
        let order = || view.turn.left(players).leftwards(players);
        let due_a_turn = self.sharers(contest).minus(view.skipped);
        let plays_next = order().find(|&seat| due_a_turn.contains(seat));
        let sooner = order().find(|&seat| awaited.contains(seat) && Some(seat) != plays_next);
        sooner.or(awaited.first()).or(self.only_person(contest))
    }

    /// Somebody with nobody to hide from. People on phones can see the screen too.
    fn only_person(&self, contest: &Contest) -> Option<Seat> {
        self.sharers(contest).first().filter(|_| contest.save().people().len() == 1)
    }
}
