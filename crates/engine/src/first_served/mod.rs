//! First Served: draw and discard, with hidden hands.

mod choices;
mod hand;
mod happening;
mod helpers;
mod mix_ups;
#[cfg(test)]
mod tests;
mod turn;
mod validate;

use std::sync::Arc;

use protocol::first_served::{self, Action, Card, Meals, Menu, Stage, View, Win};
use protocol::kitchen::Deck;
use protocol::{Flaw, GameKind, Options, Refusal, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::{Chance, Rules, first_seat, is_default, refuse};
use hand::Hand;
pub use happening::Happening;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct FirstServed {
    #[serde(default = "Deck::diner", skip_serializing_if = "Deck::is_diner")]
    kitchen: Arc<Deck>,
    hands: Vec<Hand>,
    /// The top card is the last.
    deck: Vec<Card>,
    discards: Vec<Card>,
    menu: Menu,
    dealer: Seat,
    turn: Seat,
    /// Those due to miss a turn.
    skipped: Seats,
    /// Those who have called wrong in this turn.
    called_wrong: Seats,
    phase: Phase,
    /// Rounds won, by seat.
    wins: Vec<u16>,
    /// Rounds won by those who have since left.
    #[serde(default)]
    wins_away: u16,
    target: Option<u8>,
    spot_it_yourself: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    helpers: Seats,
    /// The Substitutes that the first seat is sure to be dealt.
    #[serde(default, skip_serializing_if = "is_default")]
    help: u8,
    chance: Chance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Phase {
    Deal,
    Draw,
    Discard,
    Pick {
        from: Seat,
    },
    Give {
        to: Seat,
    },
    Drop,
    /// Each seat's secret pick, which stays in its hand until all have picked.
    Pass {
        picks: [Option<Card>; Seat::LIMIT],
    },
    Call {
        seat: Seat,
    },
    Won(Win),
}

impl FirstServed {
    /// A match whose first dealer has yet to pick the menu (F1).
    pub fn new(
        kitchen: Arc<Deck>,
        players: usize,
        helpers: Seats,
        dealer: Option<Seat>,
        options: Options,
        mut chance: Chance,
    ) -> Result<FirstServed, Refusal> {
        let dealer = first_seat(GameKind::FirstServed, players, helpers, dealer, &mut chance)?;
        if options.target == Some(0) {
            return Err(Refusal::Target);
        }
        Ok(FirstServed {
            hands: vec![Hand::default(); players],
            deck: kitchen.cards().to_vec(),
            kitchen,
            discards: Vec::new(),
            menu: Menu::default(),
            dealer,
            turn: dealer.left(players),
            skipped: Seats::EMPTY,
            called_wrong: Seats::EMPTY,
            phase: Phase::Deal,
            wins: vec![0; players],
            wins_away: 0,
            target: options.target,
            spot_it_yourself: options.spot_it_yourself,
            helpers,
            help: options.help,
            chance,
        })
    }

    pub fn kitchen(&self) -> &Deck {
        &self.kitchen
    }

    pub fn win(&self) -> Option<Win> {
        match self.phase {
            Phase::Won(win) => Some(win),
            _ => None,
        }
    }

    pub fn match_is_over(&self) -> bool {
        self.target.is_some_and(|target| self.wins.contains(&target.into()))
    }

    /// The deal moves left (F18).
    pub fn next_round(&mut self) -> Result<(), Refusal> {
        if self.win().is_none() || self.match_is_over() {
            return Err(Refusal::Illegal);
        }
        self.gather(self.dealer.left(self.players()));
        Ok(())
    }

    /// Gives up the round in play; the same dealer deals again (F18).
    pub fn redeal(&mut self) -> Result<(), Refusal> {
        if matches!(self.phase, Phase::Deal | Phase::Won(_)) {
            return Err(Refusal::Illegal);
        }
        self.gather(self.dealer);
        Ok(())
    }

    /// Changes the table before a deal (F21). `wins` has the tally of each new seat.
    ///
    /// # Errors
    /// Those of [`FirstServed::new`], and [`Refusal::Illegal`] once the cards are dealt or for
    /// wins that nobody has had.
    pub fn reseat(&mut self, wins: Vec<u16>, helpers: Seats, dealer: Seat) -> Result<(), Refusal> {
        let mut next =
            FirstServed { hands: vec![Hand::default(); wins.len()], wins, helpers, ..self.clone() };
        first_seat(GameKind::FirstServed, next.players(), helpers, Some(dealer), &mut next.chance)?;
        next.wins_away = 0;
        next.wins_away = (self.rounds_won().checked_sub(next.rounds_won()))
            .and_then(|away| away.try_into().ok())
            .filter(|_| self.phase == Phase::Deal && next.validate_tally().is_ok())
            .ok_or(Refusal::Illegal)?;
        next.gather(dealer);
        *self = next;
        Ok(())
    }

    /// Every hand, with its nearness, once the round has been won; until then none (F20).
    pub fn showdown(&self) -> Vec<first_served::Hand> {
        let seats = Seat::all(self.players()).filter(|_| self.win().is_some());
        seats.filter_map(|seat| self.face_up(seat, true)).collect()
    }

    fn gather(&mut self, dealer: Seat) {
        self.hands.fill(Hand::default());
        self.deck = self.kitchen.cards().to_vec();
        self.discards.clear();
        self.menu = Menu::default();
        self.dealer = dealer;
        self.turn = dealer.left(self.players());
        self.skipped = Seats::EMPTY;
        self.called_wrong = Seats::EMPTY;
        self.phase = Phase::Deal;
    }

    fn hand(&self, seat: Seat) -> &Hand {
        &self.hands[seat.index()]
    }

    fn hand_mut(&mut self, seat: Seat) -> &mut Hand {
        &mut self.hands[seat.index()]
    }

    /// The meals on the menu that a seat's hand makes.
    fn matches(&self, seat: Seat) -> Meals {
        self.menu.on.those(|meal| self.hand(seat).makes(&self.kitchen, meal))
    }

    fn rounds_won(&self) -> u32 {
        self.wins.iter().chain([&self.wins_away]).copied().map(u32::from).sum()
    }

    fn stage(&self) -> Stage {
        match self.phase {
            Phase::Deal => Stage::Deal,
            Phase::Draw => Stage::Draw,
            Phase::Discard => Stage::Discard,
            Phase::Pick { from } => Stage::Pick(from),
            Phase::Give { to } => Stage::Give(to),
            Phase::Drop => Stage::Drop,
            Phase::Pass { .. } => Stage::Pass,
            Phase::Call { .. } => Stage::Call,
            Phase::Won(win) if self.match_is_over() => Stage::MatchOver(win),
            Phase::Won(win) => Stage::RoundOver(win),
        }
    }

    fn face_up(&self, seat: Seat, with_nearness: bool) -> Option<first_served::Hand> {
        let hand = self.hands.get(seat.index())?;
        let meals = self.kitchen.meals().iter().filter(|_| with_nearness);
        let nearness = meals.map(|meal| hand.nearness(&self.kitchen, meal)).collect();
        Some(first_served::Hand { seat, cards: hand.cards().to_vec(), nearness })
    }
}

impl Rules for FirstServed {
    type Action = Action;
    type Event = Happening;
    type View = View;

    fn players(&self) -> usize {
        self.hands.len()
    }

    fn helpers(&self) -> Seats {
        self.helpers
    }

    fn awaited(&self) -> Seats {
        match self.phase {
            Phase::Deal => Seats::of(self.dealer),
            Phase::Draw | Phase::Discard | Phase::Pick { .. } | Phase::Give { .. } => {
                Seats::of(self.turn)
            }
            Phase::Drop => Seats::of(self.turn.left(self.players())),
            Phase::Pass { picks } => {
                Seat::all(self.players()).filter(|seat| picks[seat.index()].is_none()).collect()
            }
            Phase::Call { seat } => Seats::of(seat),
            Phase::Won(_) => Seats::EMPTY,
        }
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        match (self.awaited().contains(seat), self.helpers.contains(seat)) {
            (true, true) => actions.extend(self.sensible(seat)),
            (true, false) => self.offer(seat, actions),
            (false, _) => {}
        }
        self.callable(seat).iter().for_each(|meal| actions.push(Action::Call(meal)));
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        events: &mut Vec<Happening>,
    ) -> Result<(), Refusal> {
        if !self.allows(seat, action) {
            return Err(refuse(seat, self.awaited()));
        }
        self.carry_out(seat, action, events);
        Ok(())
    }

    fn view(&self, seat: Option<Seat>) -> View {
        let round = self.rounds_won() + u32::from(self.win().is_none());
        View {
            hand: seat.and_then(|seat| self.face_up(seat, !self.must_spot(seat))),
            hand_sizes: self.hands.iter().map(|hand| hand.cards().len() as u8).collect(),
            recipes: self.kitchen.recipes(),
            menu: self.menu,
            deck: self.deck.len() as u8,
            discards: self.discards.len() as u8,
            dealer: self.dealer,
            turn: self.turn,
            skipped: self.skipped,
            stage: self.stage(),
            awaited: self.awaited(),
            round: round.try_into().unwrap_or(u16::MAX),
            wins: self.wins.clone(),
            target: self.target,
            spot_it_yourself: seat.map_or(self.spot_it_yourself, |seat| self.must_spot(seat)),
        }
    }

    fn validate(&self) -> Result<(), Flaw> {
        self.validate_seats()?;
        self.validate_cards()?;
        self.validate_menu()?;
        self.validate_tally()?;
        self.validate_phase()
    }
}
