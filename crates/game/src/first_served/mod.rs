//! First Served as a [`Game`].

mod rewards;

use engine::first_served::Happening;
use engine::{Chance, FirstServed, Rules};
use protocol::first_served::{Action, Card, Event, Hand, MixUp, Stage};
use protocol::kitchen::Food;
use protocol::{
    Board, Cue, Feat, FirstServedBoard, Flaw, GameKind, Hindrance, Hint, Move, Options, Piece,
    Player, Refusal, Regular, Seat, Seats, Set, Sticker, helpers,
};

use crate::deeds::{Deed, Deeds};
use crate::game::{Game, Progress, Sight, Turn};
use crate::position::{Entry, Gesture, Position};

pub(crate) struct Cards {
    rules: FirstServed,
    events: Vec<Happening>,
    seats: [Past; Seat::LIMIT],
}

/// What a seat has done in this round, where the events do not say.
#[derive(Clone, Copy, Default)]
struct Past {
    turns: u32,
    /// Where the events of its latest move begin, other than a draw or a pass. Those may be made
    /// for a player who has not looked.
    last_choice: usize,
    last_pass: Option<Card>,
}

impl Cards {
    pub(crate) fn new(rules: FirstServed) -> Cards {
        Cards { rules, events: Vec::new(), seats: Default::default() }
    }

    /// As the whole table saw them.
    fn public(&self, since: usize) -> Vec<Event> {
        seen_by(&self.events[since..], Seats::EMPTY)
    }
}

fn seen_by(events: &[Happening], audience: Seats) -> Vec<Event> {
    events.iter().map(|event| event.seen_by(audience)).collect()
}

impl Game for Cards {
    fn position(&self) -> Position {
        Position::FirstServed(self.rules.clone())
    }

    fn validate(&self, players: &[Player]) -> Result<(), Flaw> {
        self.rules.validate()?;
        Flaw::Players.unless(
            self.rules.players() == players.len() && self.rules.helpers() == helpers(players),
        )
    }

    fn foods(&self) -> Vec<Food> {
        self.rules.kitchen().plan().foods()
    }

    fn progress(&self) -> Progress {
        let (view, win) = (self.rules.view(None), self.rules.win());
        Progress {
            game: GameKind::FirstServed,
            scores: view.wins,
            goal: view.target.map(u16::from),
            round: view.round,
            dealer: Some(view.dealer),
            winners: win.map(|win| Seats::of(win.seat)),
            meal: win.map(|win| win.meal),
            is_decided: win.is_some() || view.stage == Stage::Call,
            is_over: self.rules.match_is_over(),
        }
    }

    fn awaited(&self) -> Seats {
        self.rules.awaited()
    }

    fn moves(&self, seat: Seat) -> Vec<Entry> {
        self.rules.actions(seat).into_iter().map(|it| Entry::FirstServed(seat, it)).collect()
    }

    fn only_move(&self, seat: Seat, _: Options, _: bool) -> Option<Entry> {
        let mut moves = self.moves(seat);
        moves.retain(|entry| entry.gesture() != Gesture::Call);
        // A helper may be offered just one card, and it is still theirs to let go.
        moves.pop().filter(|only| moves.is_empty() && only.gesture() != Gesture::Discard)
    }

    fn perform(&mut self, entry: &Entry) -> Result<(), Refusal> {
        let &Entry::FirstServed(seat, action) = entry else { return Err(Refusal::Illegal) };
        let start = self.events.len();
        self.rules.apply(seat, action, &mut self.events)?;
        let past = &mut self.seats[seat.index()];
        match action {
            Action::Draw => past.turns += 1,
            Action::Pass(card) => past.last_pass = Some(card),
            _ => past.last_choice = start,
        }
        Ok(())
    }

    fn events(&self) -> usize {
        self.events.len()
    }

    /// A new menu or a moved card is checked against other hands, and the table's silence would
    /// then tell what they do not hold.
    fn tells_nothing(&self, entry: &Entry, since: usize) -> bool {
        match entry {
            Entry::FirstServed(_, Action::Discard(_)) => true,
            Entry::FirstServed(_, Action::Pass(_)) => self.events.len() == since,
            Entry::FirstServed(_, Action::Play(mix_up)) => !matches!(
                mix_up,
                MixUp::MenuSwap { .. } | MixUp::EightySix(_) | MixUp::Restock(Some(_))
            ),
            _ => false,
        }
    }

    fn choose(&self, bot: Regular, seat: Seat, chance: &mut Chance) -> Option<Hint> {
        let (view, actions) = (self.rules.view(Some(seat)), self.rules.actions(seat));
        let seen = seen_by(&self.events, Seats::of(seat));
        let bots::Choice { action, advice, meal } =
            bots::cast::first_served(bot, self.rules.kitchen(), &view, &seen, &actions, chance)?;
        Some(Hint { r#move: Move::FirstServed(action), advice, meal })
    }

    fn gives_hints(&self) -> bool {
        self.rules.view(None).stage != Stage::Deal
    }

    fn board(&self, sight: Sight) -> Board {
        let Sight { actor, holder, open, .. } = sight;
        let log = seen_by(sight.latest(&self.events), open.or(holder.into_iter().collect()));
        let (view, past) = (
            self.rules.view(holder),
            holder.map(|seat| self.seats[seat.index()]).unwrap_or_default(),
        );
        let has_passed =
            view.stage == Stage::Pass && holder.is_some_and(|seat| !view.awaited.contains(seat));
        let since_choice =
            if sight.is_replay { sight.unread } else { self.events.len() - past.last_choice };
        Board::FirstServed(FirstServedBoard {
            arranged: view.hand.as_ref().and_then(|hand| sight.grip.order(&hand.cards)),
            spare: sight.grip.spare(),
            can_set_aside: sight.can_set_aside,
            view,
            actions: actor.map(|seat| self.rules.actions(seat)).unwrap_or_default(),
            since_choice: since_choice.min(log.len()),
            log,
            open_hands: open.iter().filter_map(|seat| self.hand(seat)).collect(),
            handover: sight.handover,
            uncovered_before: sight.uncovered_before,
            passing: past.last_pass.filter(|_| has_passed),
            callers: sight.callers,
            showdown: self.rules.showdown(),
        })
    }

    fn hindrances(&self, actor: Option<Seat>) -> Vec<(Piece, Hindrance)> {
        actor.map(|seat| self.rules.hindrances(seat)).unwrap_or_default()
    }

    fn cue(&self, since: usize) -> Option<Cue> {
        let cue = |event| match event {
            Event::Played { .. } => Cue::MixUp,
            Event::CalledWrong { .. } => Cue::Penalty,
            Event::Won(_) => Cue::Win,
            _ => Cue::Card,
        };
        self.public(since).into_iter().map(cue).max()
    }

    /// An Ingredient Swap is over when its card is given.
    fn has_a_stir(&self, since: usize) -> bool {
        self.public(since).into_iter().any(|event| match event {
            Event::Played { mix_up, .. } => mix_up.card() != Card::INGREDIENT_SWAP,
            _ => matches!(event, Event::Gave { .. }),
        })
    }

    fn one_away(&self) -> Seats {
        let menu = self.rules.view(None).menu.on;
        let missing = |seat| Some(self.hand(seat)?.nearest(menu)?.missing());
        Seat::all(self.rules.players()).filter(|&seat| missing(seat) == Some(1)).collect()
    }

    fn deeds(&self) -> Vec<Deed> {
        let (events, menu) = (self.public(0), self.rules.view(None).menu.on);
        let mut deeds = Vec::from_iter(events.iter().copied().flat_map(rewards::deeds));
        for hand in self.rules.showdown() {
            let Some(near) = hand.nearest(menu) else { continue };
            deeds.push((hand.seat, Feat::LastHand, near.covered.into()));
            deeds.extend((near.missing() == 1).then_some((hand.seat, Feat::OneCardAway, 1)));
        }
        let win = self.rules.win().filter(|_| rewards::is_whole(&events));
        deeds
            .extend(win.map(|it| (it.seat, Feat::QuickestMeal, self.seats[it.seat.index()].turns)));
        deeds
    }

    fn least_comeback(&self) -> u32 {
        1
    }

    fn stickers(&self, seat: Seat, _: &Deeds) -> Set<Sticker> {
        rewards::stickers(seat, &self.public(0), self.rules.win())
    }

    fn turn(&self) -> Option<Turn> {
        let view = self.rules.view(None);
        (view.stage != Stage::Deal && view.stage.win().is_none()).then_some(Turn {
            seat: view.turn,
            skipped: view.skipped,
            menu: view.menu.on,
            is_new: view.stage == Stage::Draw,
            is_under_way: matches!(view.stage, Stage::Discard | Stage::Pick(_) | Stage::Give(_)),
        })
    }

    fn hand(&self, seat: Seat) -> Option<Hand> {
        self.rules.view(Some(seat)).hand
    }

    fn next_round(&mut self) -> Result<Seat, Refusal> {
        self.rules.next_round().map(|()| self.rules.view(None).dealer)
    }

    fn redeal(&mut self) -> Result<(), Refusal> {
        self.rules.redeal()
    }

    fn reseat(&mut self, scores: Vec<u16>, helpers: Seats, dealer: Seat) -> Result<(), Refusal> {
        self.rules.reseat(scores, helpers, dealer)
    }
}
