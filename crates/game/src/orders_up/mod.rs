//! Order's Up! as a [`Game`].

mod rewards;

use engine::{Chance, OrdersUp, Rules};
use protocol::bell::{Ring, Verdict};
use protocol::kitchen::Food;
use protocol::orders_up::{Action, Event, Face, Stage};
use protocol::{
    Board, Cue, Feat, Flaw, GameKind, Hindrance, Hint, Millis, Move, Options, OrdersUpBoard, Piece,
    Player, Refusal, Regular, Seat, Seats, Set, Sticker, helpers,
};

use crate::deeds::{Deed, Deeds};
use crate::game::{Game, Progress, Roll, Sight};
use crate::position::{Entry, Position};

pub(crate) struct Tiles {
    rules: OrdersUp,
    events: Vec<Event>,
}

impl Tiles {
    pub(crate) fn new(rules: OrdersUp) -> Tiles {
        Tiles { rules, events: Vec::new() }
    }

    /// The events, less the times of those who slap without looking.
    fn feats(&self) -> impl Iterator<Item = Event> {
        let is_drumming = |event: &Event| matches!(event, Event::Rang(ring) if self.rules.helpers().contains(ring.seat));
        self.events.iter().copied().filter(move |event| !is_drumming(event))
    }
}

impl Game for Tiles {
    fn position(&self) -> Position {
        Position::OrdersUp(self.rules.clone())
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
        let (view, outcome) = (self.rules.view(None), self.rules.outcome());
        let spaces = |seat| view.checks_of(seat).map(|check| check.dishes.len()).sum();
        let goal: usize = Seat::all(self.rules.players()).map(spaces).max().unwrap_or(0);
        let filled = |seat| (goal - view.empty_spaces_of(seat)) as u16;
        Progress {
            game: GameKind::OrdersUp,
            scores: Seat::all(self.rules.players()).map(filled).collect(),
            goal: Some(goal as u16),
            round: 1,
            dealer: None,
            winners: outcome.map(|outcome| outcome.winners),
            meal: None,
            is_decided: outcome.is_some() || view.stage == Stage::CheckPlease,
            is_over: outcome.is_some(),
        }
    }

    fn awaited(&self) -> Seats {
        self.rules.awaited()
    }

    fn moves(&self, seat: Seat) -> Vec<Entry> {
        self.rules.actions(seat).into_iter().map(|action| Entry::OrdersUp(seat, action)).collect()
    }

    fn only_move(&self, seat: Seat, options: Options, is_tutorial: bool) -> Option<Entry> {
        let [action] = self.rules.actions(seat)[..] else { return None };
        let is_own = match action {
            Action::Trade { .. } | Action::GiveBack { .. } | Action::Lapse => is_tutorial,
            Action::Place { .. } => is_tutorial || options.find_it_yourself,
            _ => true,
        };
        (!is_own).then_some(Entry::OrdersUp(seat, action))
    }

    fn perform(&mut self, entry: &Entry) -> Result<(), Refusal> {
        match entry {
            &Entry::OrdersUp(seat, action) => self.rules.apply(seat, action, &mut self.events),
            Entry::Race(race) => self.rules.judge(race, &mut self.events),
            _ => Err(Refusal::Illegal),
        }
    }

    fn events(&self) -> usize {
        self.events.len()
    }

    fn tells_nothing(&self, _: &Entry, since: usize) -> bool {
        use Event::*;
        let tells =
            |event: &Event| matches!(event, Rolled { .. } | Served { .. } | Drew { .. } | Ended(_));
        !self.events[since..].iter().any(tells)
    }

    fn choose(&self, bot: Regular, seat: Seat, chance: &mut Chance) -> Option<Hint> {
        let (view, actions) = (self.rules.view(Some(seat)), self.rules.actions(seat));
        let bots::Choice { action, advice, meal } =
            bots::cast::orders_up(bot, self.rules.kitchen(), seat, &view, &actions, chance)?;
        Some(Hint { r#move: Move::OrdersUp(action), advice, meal })
    }

    fn gives_hints(&self) -> bool {
        true
    }

    fn board(&self, sight: Sight) -> Board {
        Board::OrdersUp(OrdersUpBoard {
            view: self.rules.view(None),
            actions: sight.actor.map(|seat| self.rules.actions(seat)).unwrap_or_default(),
            log: sight.latest(&self.events).to_vec(),
            bell: sight.bell,
            dishes: self.rules.kitchen().plan().dishes.clone(),
        })
    }

    fn hindrances(&self, actor: Option<Seat>) -> Vec<(Piece, Hindrance)> {
        self.rules.hindrances(actor)
    }

    fn cue(&self, since: usize) -> Option<Cue> {
        use Event::*;
        let cue = |event: &Event| match event {
            Rolled { .. } => Some(Cue::Roll),
            Rang(ring) => Some(if ring.mistake.is_some() { Cue::Penalty } else { Cue::Ring }),
            Served { .. } | Took { .. } | Drew { .. } | Placed { .. } | GaveBack { .. } => {
                Some(Cue::Tile)
            }
            Traded { .. } => Some(Cue::MixUp),
            Ended(_) => Some(Cue::Win),
            _ => None,
        };
        self.events[since..].iter().filter_map(cue).max()
    }

    fn has_a_stir(&self, since: usize) -> bool {
        self.events[since..].iter().any(|event| match event {
            Event::Rang(ring) => ring.mistake.is_some(),
            Event::RaceWon(verdict) => verdict.is_photo_finish(),
            _ => matches!(event, Event::Traded { .. }),
        })
    }

    fn one_away(&self) -> Seats {
        let view = self.rules.view(None);
        Seat::all(self.rules.players()).filter(|&seat| view.empty_spaces_of(seat) == 1).collect()
    }

    fn deeds(&self) -> Vec<Deed> {
        let nearly = self.one_away().iter().filter(|_| self.rules.outcome().is_some());
        let nearly = nearly.map(|seat| (seat, Feat::OneTileAway, 1));
        self.feats().flat_map(rewards::deeds).chain(nearly).collect()
    }

    /// Everyone is one tile behind after the first take.
    fn least_comeback(&self) -> u32 {
        2
    }

    fn stickers(&self, seat: Seat, deeds: &Deeds) -> Set<Sticker> {
        let has_won = self.rules.outcome().is_some_and(|outcome| outcome.winners.contains(seat));
        rewards::stickers(seat, &self.events, deeds, has_won)
    }

    fn roll(&self) -> Option<Roll> {
        let is_race = self.rules.face_to_judge()? == Face::OrdersUp;
        Some(Roll { is_race, may_ring: self.rules.may_ring() })
    }

    fn press(&self, bot: Regular, seat: Seat, chance: &mut Chance) -> Option<Millis> {
        let may_ring = self.rules.may_ring().contains(seat);
        bots::cast::press(bot, self.rules.face_to_judge()?, may_ring, chance)
    }

    fn rings(&self, since: usize) -> (Vec<Ring>, Option<Verdict>) {
        let (mut rings, mut won) = (Vec::new(), None);
        for &event in &self.events[since..] {
            match event {
                Event::Rang(ring) => rings.push(ring),
                Event::RaceWon(verdict) => won = Some(verdict),
                _ => {}
            }
        }
        (rings, won)
    }
}
