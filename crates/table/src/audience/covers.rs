//! Who holds the shared screen, and whose hand it may show.

use game::{Gesture, Match};
use protocol::{Handover, Refusal, Seat, Seats};

pub(super) struct Covers {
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
    pub(super) fn new(r#match: &Match) -> Covers {
        let uncovered = r#match.save().uncovered;
        let mut covers = Covers {
            holder: None,
            lifted_again: false,
            uncovered,
            recalled: None,
            handed_out: Seats::EMPTY,
        };
        covers.follow_open_hands(r#match);
        covers
    }

    pub(super) fn holder(&self) -> Option<Seat> {
        self.holder
    }

    pub(super) fn uncovered(&self) -> Seats {
        self.uncovered
    }

    pub(super) fn was_uncovered_before(&self) -> bool {
        self.holder.is_some() && self.lifted_again
    }

    pub(super) fn handed_out(&self) -> Seats {
        self.handed_out
    }

    /// The people who share the screen.
    pub(super) fn sharers(&self, r#match: &Match) -> Seats {
        r#match.save().people().minus(self.handed_out)
    }

    /// The person whose actions the screen offers.
    pub(super) fn actor(&self, r#match: &Match) -> Option<Seat> {
        match r#match.game().turn() {
            Some(_) => self.holder,
            None => self.awaited(r#match).first(),
        }
    }

    /// Those who may call although the screen shows another's hand, since theirs lies open too.
    pub(super) fn callers(&self, r#match: &Match) -> Seats {
        let options = r#match.save().options;
        let may_call = |&seat: &Seat| {
            options.open_hands
                && options.spot_it_yourself
                && r#match.game().moves(seat).iter().any(|entry| entry.gesture() == Gesture::Call)
        };
        self.sharers(r#match).iter().filter(may_call).collect()
    }

    pub(super) fn handover(&self, r#match: &Match) -> Option<Handover> {
        let to = self.wanted(r#match).filter(|&to| self.holder != Some(to))?;
        Some(Handover { to, uncovered_before: self.uncovered.contains(to) })
    }

    pub(super) fn lift(&mut self, r#match: &Match, seat: Seat) -> Result<(), Refusal> {
        r#match.game().turn().ok_or(Refusal::Illegal)?;
        if r#match.save().options.open_hands && self.sharers(r#match).contains(seat) {
            self.holder = Some(seat);
            return Ok(());
        }
        if self.holder.is_some() {
            return Err(Refusal::Illegal);
        }
        if self.wanted(r#match) != Some(seat) {
            return Err(Refusal::NotYourMove);
        }
        (self.holder, self.recalled) = (Some(seat), None);
        self.lifted_again = self.uncovered.contains(seat);
        self.uncovered = self.uncovered.with(seat);
        Ok(())
    }

    /// Says whether there was a hand to cover.
    pub(super) fn cover(&mut self, r#match: &Match) -> bool {
        let is_secret = |seat: &mut Seat| !r#match.save().open_seats().contains(*seat);
        let was_showing = self.holder.take_if(is_secret).is_some();
        self.follow_open_hands(r#match);
        was_showing
    }

    /// Covers a hand that has made its last move for now, if there is anyone to hide it from. Under
    /// Spot it yourself a Mix Up may have made its meal, so then it stays for the call (F17).
    pub(super) fn cover_after(&mut self, r#match: &Match, gesture: Gesture) {
        let (game, Some(holder)) = (r#match.game(), self.holder) else { return };
        let may_call = gesture != Gesture::Discard && !game.moves(holder).is_empty();
        // Only bots have yet to pick, and then the screen would come straight back.
        let is_passing = |bot| game.moves(bot).iter().any(|it| it.gesture() == Gesture::Pass);
        let is_next = r#match.awaited_bot().is_some_and(is_passing)
            && self.plays_next(r#match) == Some(holder);
        let stays = may_call || is_next || game.awaited().contains(holder);
        if !stays && self.only_person(r#match).is_none() {
            self.cover(r#match);
        }
    }

    /// A hand that is covered stays so when its move is taken back (F23).
    pub(super) fn follow_take_back(&mut self, r#match: &Match, mover: Option<Seat>) {
        let is_covered = self.holder.is_none_or(|it| r#match.save().open_seats().contains(it));
        if is_covered && !r#match.save().options.open_hands && r#match.game().turn().is_some() {
            self.holder = None;
            self.recalled = mover.filter(|&mover| !self.handed_out.contains(mover));
            self.uncovered = self.uncovered.or(self.recalled.into_iter().collect());
        }
        self.note_holder(r#match);
    }

    pub(super) fn hand_out(&mut self, r#match: &Match, seats: Seats) {
        self.handed_out = seats;
        self.follow_table(r#match);
    }

    /// Keeps track of the hands after an action. The holder keeps the screen until somebody else
    /// is needed, so bots' turns and skips cost no hand-over.
    pub(super) fn follow_action(&mut self, r#match: &Match, gesture: Gesture) {
        let Some(turn) = r#match.game().turn() else {
            self.holder = None;
            return;
        };
        let dealt = gesture == Gesture::Deal;
        if dealt {
            self.holder = self.only_person(r#match);
        }
        if dealt || (turn.is_new && gesture != Gesture::Call) {
            self.uncovered = Seats::EMPTY;
            self.lifted_again = false;
        }
        // Whoever has made their choice comes back for a new one, which is no second look.
        self.uncovered = self.uncovered.and(self.awaited(r#match));
        self.note_holder(r#match);
    }

    /// Takes the screen from a holder who has left it, or whose round is over.
    pub(super) fn follow_table(&mut self, r#match: &Match) {
        self.recalled = None;
        let is_in_play = r#match.game().turn().is_some();
        self.holder =
            self.holder.filter(|&holder| is_in_play && self.sharers(r#match).contains(holder));
        self.follow_open_hands(r#match);
    }

    /// A hand that stays on the screen into a move of its own counts as uncovered.
    fn note_holder(&mut self, r#match: &Match) {
        self.follow_open_hands(r#match);
        let in_use = self.awaited(r#match).and(self.holder.into_iter().collect());
        self.uncovered = self.uncovered.or(in_use);
    }

    /// The screen turns by itself to an open hand that is needed, and from one to a cover.
    fn follow_open_hands(&mut self, r#match: &Match) {
        let (open, sharers) = (r#match.save().open_seats(), self.sharers(r#match));
        if r#match.game().turn().is_some() && self.holder.is_none_or(|it| open.contains(it)) {
            let anyone = sharers.first().filter(|_| sharers.minus(open).is_empty());
            self.holder =
                self.wanted(r#match).or(self.holder).or(anyone).filter(|&it| open.contains(it));
        }
    }

    fn awaited(&self, r#match: &Match) -> Seats {
        r#match.awaited_people().minus(self.handed_out)
    }

    /// The person who should hold the screen. In a Chef's Special, whoever plays next picks last,
    /// and so keeps it for their turn.
    fn wanted(&self, r#match: &Match) -> Option<Seat> {
        let turn = r#match.game().turn()?;
        let awaited = self.awaited(r#match);
        if let Some(holder) =
            self.holder.or(self.recalled).filter(|&holder| awaited.contains(holder))
        {
            return Some(holder);
        }
        let players = r#match.save().players.len();
        let (mut order, plays_next) =
            (turn.seat.left(players).leftwards(players), self.plays_next(r#match));
        let sooner = order.find(|&seat| awaited.contains(seat) && Some(seat) != plays_next);
        sooner.or(awaited.first()).or(self.only_person(r#match))
    }

    /// The next of the sharers to have a turn.
    fn plays_next(&self, r#match: &Match) -> Option<Seat> {
        let (turn, players) = (r#match.game().turn()?, r#match.save().players.len());
        let due_a_turn = self.sharers(r#match).minus(turn.skipped);
        turn.seat.left(players).leftwards(players).find(|&seat| due_a_turn.contains(seat))
    }

    /// Somebody with nobody to hide from. People on phones can see the screen too.
    fn only_person(&self, r#match: &Match) -> Option<Seat> {
        self.sharers(r#match).first().filter(|_| r#match.save().people().len() == 1)
    }
}
