//! What the screen is told about the game on the table.

use engine::{FirstServed, Rules};
use protocol::{
    Board, Cue, FirstServedBoard, GameId, OrdersUpBoard, Pace, Play, Seats, Step, first_served,
    orders_up,
};

use super::Sitting;
use crate::game::Game;
use crate::replay::replay_id;

impl Sitting {
    pub(crate) fn play(&self, step: Step, id: Option<GameId>, pace: Pace) -> Play {
        let position = &self.save.position;
        let board = match position {
            Game::OrdersUp(game) => Board::OrdersUp(OrdersUpBoard {
                view: game.view(None),
                actions: self.actor().map(|seat| game.actions(seat)).unwrap_or_default(),
                log: self.history.orders_up_log(),
                bell: self.plan(),
            }),
            Game::FirstServed(game) => Board::FirstServed(self.first_served_board(game)),
        };
        let hint = self.hint();
        Play {
            step,
            players: self.save.players.clone(),
            options: self.save.options,
            board,
            fresh: self.request.events,
            actor: self.actor(),
            can_take_back: self.reversible > 0,
            can_hint: hint.is_some(),
            hint: if self.is_tutorial { hint } else { self.request.hint.clone() },
            wake_in: self.wake_in(pace),
            tutorial: self.is_tutorial,
            finished: position.winners().and(id).map(|id| replay_id(id, position.round())),
            replay: None,
        }
    }

    fn first_served_board(&self, game: &FirstServed) -> FirstServedBoard {
        let open = if self.save.options.open_hands { self.save.people() } else { Seats::EMPTY };
        let log = self.history.first_served_log(self.audience());
        let seen = self.holder.map_or(0, |seat| self.history.last_move[seat.index()]);
        FirstServedBoard {
            view: game.view(self.holder),
            actions: self.actor().map(|seat| game.actions(seat)).unwrap_or_default(),
            news: (self.history.len() - seen).min(log.len()),
            log,
            open_hands: open.iter().filter_map(|seat| game.view(Some(seat)).hand).collect(),
            handover: self.handover(),
            uncovered_before: self.holder.is_some() && self.lifted_again,
        }
    }

    /// The most important thing that this request brought about.
    pub(crate) fn cue(&self) -> Option<Cue> {
        let fresh = self.request.events;
        let orders_up = self.history.orders_up.iter().rev().take(fresh);
        let first_served = self.history.first_served.iter().rev().take(fresh);
        (orders_up.filter_map(|&event| orders_up_cue(event)))
            .chain(first_served.map(|event| first_served_cue(event.seen_by(Seats::EMPTY))))
            .max()
    }
}

fn orders_up_cue(event: orders_up::Event) -> Option<Cue> {
    use orders_up::Event::*;
    match event {
        Rolled { .. } => Some(Cue::Roll),
        Rang(ring) => Some(if ring.mistake.is_some() { Cue::Penalty } else { Cue::Ring }),
        Served { .. } | Took { .. } | Drew { .. } | Placed { .. } | GaveBack { .. } => {
            Some(Cue::Tile)
        }
        Traded { .. } => Some(Cue::MixUp),
        Ended(_) => Some(Cue::Win),
        Landed { .. }
        | RaceWon(_)
        | RaceVoid
        | MovedWild { .. }
        | Lapsed { .. }
        | NoTrade { .. } => None,
    }
}

fn first_served_cue(event: first_served::Event) -> Cue {
    use first_served::Event::*;
    match event {
        Played { .. } => Cue::MixUp,
        CalledWrong { .. } => Cue::Penalty,
        Won(_) => Cue::Win,
        _ => Cue::Card,
    }
}
