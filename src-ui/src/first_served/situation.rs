//! All that the table's look and words are worked out from.

use protocol::first_served::{Action, Card, Event, Hand, Meals, Stage};
use protocol::kitchen::BuiltIn;
use protocol::{FirstServedBoard, Play, Seat, Seats};

use super::layout::Sits;
use super::targets::Target;
use crate::picking::Picker;
use crate::play::{latest, people};

/// What was tapped only to read about it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    Card(Card),
    Spare,
}

pub(super) struct Situation<'a> {
    pub(super) play: &'a Play,
    pub(super) board: &'a FirstServedBoard,
    /// The hand that is shown large.
    pub(super) hand: Option<&'a Hand>,
    pub(super) picker: &'a Picker<Target, Action>,
}

impl Situation<'_> {
    pub(super) fn card(&self, target: Target) -> Option<Card> {
        let Target::Card(place) = target else { return None };
        self.hand?.cards.get(place).copied()
    }

    pub(super) fn picked_card(&self) -> Option<Card> {
        self.picker.picked.iter().rev().find_map(|&target| self.card(target))
    }

    /// Whose cards are held out, face down, for one to be picked.
    pub(super) fn robbed(&self) -> Option<Seat> {
        let Stage::Pick(seat) = self.board.view.stage else { return None };
        self.picker.offers(Target::Fan(0)).then_some(seat)
    }

    /// What has happened since the hand on the screen last chose anything.
    pub(super) fn news(&self) -> &[Event] {
        latest(&self.board.log, self.board.since_choice)
    }

    /// Setting a card aside saves a hand-over or a wait, and a person alone has neither.
    pub(super) fn can_set_aside(&self) -> bool {
        self.board.can_set_aside && people(self.play).len() > 1
    }

    /// The people who share the screen.
    pub(super) fn sharers(&self) -> Seats {
        people(self.play).minus(self.play.phones)
    }

    /// Who is on this side of the counter: whoever holds the screen, or will be the next to.
    pub(super) fn near(&self) -> Option<Seat> {
        let (view, players) = (&self.board.view, self.play.players.len());
        let first = if view.stage == Stage::Deal { view.dealer } else { view.turn.left(players) };
        let next = || {
            let mut sharers = first.leftwards(players).filter(|&it| self.sharers().contains(it));
            sharers.find(|&seat| !view.skipped.contains(seat)).or(self.sharers().first())
        };
        (self.hand.map(|hand| hand.seat))
            .or(self.play.own_seat)
            .or(self.board.handover.map(|handover| handover.to))
            .or_else(next)
    }

    pub(super) fn is_covered(&self) -> bool {
        self.hand.is_none() && self.board.view.stage != Stage::Deal && self.near().is_some()
    }

    /// The others sit in their order of play, from the near player's left. In a replay
    /// nobody has the screen, so nobody changes seats.
    pub(super) fn sits(&self, seat: Seat) -> Sits {
        let players = self.play.players.len();
        match self.near().filter(|_| self.play.replay.is_none()) {
            None => Sits::Across(seat.index()),
            Some(near) if near != seat => {
                Sits::Across((seat.index() + players - near.index() - 1) % players)
            }
            Some(_) if self.is_covered() => Sits::OnTheCloche,
            Some(_) => Sits::Near,
        }
    }

    /// The smallest menu that is offered, if a person is dealing.
    pub(super) fn smallest_menu(&self) -> Option<Meals> {
        let menus = self.board.actions.iter().filter_map(|action| match action {
            Action::Deal(menu) => Some(*menu),
            _ => None,
        });
        menus.min_by_key(|menu| menu.len())
    }

    /// What that person starts from. Outside the Diner it is all five, so that no meal which the
    /// family has just made is left off.
    pub(super) fn first_menu(&self) -> Option<Meals> {
        let is_diner = self.play.options.kitchen == BuiltIn::Diner.id();
        self.smallest_menu().map(|menu| if is_diner { menu } else { self.board.view.meals() })
    }

    /// Somebody else is needed, but a secret hand is still on the screen.
    pub(super) fn must_hide(&self) -> bool {
        self.board.handover.is_some() && self.board.holds_a_secret()
    }

    /// On the shared screen: the move is for a phone to make.
    pub(super) fn awaits_a_phone(&self) -> bool {
        let is_awaited = self.board.view.awaited.and(self.play.phones).contains(self.active());
        is_awaited && self.play.own_seat.is_none()
    }

    /// The seat that the table is waiting for, or that has won.
    pub(super) fn active(&self) -> Seat {
        let view = &self.board.view;
        let holder =
            self.play.actor.filter(|&seat| view.awaited.contains(seat) || self.must_hide());
        (view.stage.win().map(|win| win.seat))
            .or(self.play.replay.and(self.hand).map(|hand| hand.seat))
            .or(holder)
            .or(self.board.handover.map(|handover| handover.to))
            .or(view.awaited.and(self.play.away).first())
            .or(view.awaited.and(self.play.phones).first())
            .or(view.awaited.first())
            .unwrap_or(view.turn)
    }
}

/// Looks at the first sample whose board `is_wanted`, once `change` has been made to it.
#[cfg(test)]
pub(super) fn sample<T>(
    is_wanted: impl Fn(&FirstServedBoard) -> bool,
    change: impl FnOnce(&mut Play),
    look: impl FnOnce(&Situation) -> T,
) -> T {
    use protocol::Board;
    let mut play = crate::play::samples::find(
        |play| matches!(&play.board, Board::FirstServed(board) if is_wanted(board) && !play.tutorial),
    );
    play.hint = None;
    change(&mut play);
    let Board::FirstServed(board) = &play.board else { unreachable!() };
    let picker = &super::targets::picker(&play, board, Vec::new());
    look(&Situation { play: &play, board, hand: board.view.hand.as_ref(), picker })
}
