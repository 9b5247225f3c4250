//! What a viewer is told about the game on the table. Nothing here changes anything.

use engine::{FirstServed, Rules};
use protocol::{
    Board, Cue, FirstServedBoard, GameId, Level, OrdersUpBoard, Pace, Play, Seat, Seats,
    first_served, orders_up,
};

use super::{Sitting, Who};
use crate::game::{Entry, Game};
use crate::podium::podium;

impl Sitting {
    pub(crate) fn play(&self, who: Who, id: Option<GameId>, pace: Pace) -> Play {
        let (contest, save) = (&self.contest, self.contest.save());
        let (actor, hint) = (self.actor(who), self.hint(who));
        let (board, hindrances) = match &save.position {
            Game::OrdersUp(game) => {
                let board = OrdersUpBoard {
                    view: game.view(None),
                    actions: actor.map(|seat| game.actions(seat)).unwrap_or_default(),
                    log: contest.history().orders_up_log(),
                    bell: self.bell.plan(contest),
                };
                (Board::OrdersUp(board), game.hindrances(actor))
            }
            Game::FirstServed(game) => (
                Board::FirstServed(self.first_served_board(who, game)),
                actor.map(|seat| game.hindrances(seat)).unwrap_or_default(),
            ),
        };
        let runs_the_table = who == Who::Screen;
        let has_bot_to_wake = runs_the_table && self.next_bot_move().is_some();
        let can_stand_in = |&seat: &Seat| {
            runs_the_table && contest.check_stand_in(seat, Some(Level::Cook)).is_ok()
        };
        Play {
            step: self.step(who),
            players: save.players.clone(),
            options: save.options,
            board,
            fresh: self.unread(who),
            actor,
            can_take_back: contest.can_take_back(self.seats_of(who)),
            can_hint: hint.is_some(),
            hint: hint.filter(|_| contest.is_tutorial),
            wake_in: has_bot_to_wake.then(|| contest.pause_before_bot(pace)),
            tutorial: contest.is_tutorial,
            finished: save
                .position
                .winners()
                .and(id.filter(|_| runs_the_table))
                .map(|_| save.result().into()),
            replay: None,
            can_redeal: runs_the_table && contest.round_in_play().is_some(),
            can_stand_in: Seat::all(save.players.len()).filter(can_stand_in).collect(),
            hindrances,
            more: save.more,
            goes_on_in: self.goes_on_in(who, pace),
            podium: podium(save),
            bench: Vec::new(),
            moments: Vec::new(),
            own_seat: who.seat(),
            phones: self.covers.handed_out(),
            away: Seats::EMPTY,
            identities: save.identities.clone(),
            shift: save.shift,
            is_first_try: contest.is_first_try,
            earned: Vec::new(),
        }
    }

    /// The most important thing that has happened since the viewer last looked.
    pub(crate) fn cue(&self, who: Who) -> Option<Cue> {
        let (history, read) = (self.contest.history(), self.viewer(who).read);
        let orders_up = history.orders_up.iter().skip(read);
        let first_served = history.first_served.iter().skip(read);
        (orders_up.filter_map(|&event| orders_up_cue(event)))
            .chain(first_served.map(|event| first_served_cue(event.seen_by(Seats::EMPTY))))
            .max()
    }

    fn unread(&self, who: Who) -> usize {
        self.contest.history().len() - self.viewer(who).read
    }

    fn first_served_board(&self, who: Who, game: &FirstServed) -> FirstServedBoard {
        let (save, history) = (self.contest.save(), self.contest.history());
        let covers = (who == Who::Screen).then_some(&self.covers);
        let holder = covers.map_or(who.seat(), |covers| covers.holder());
        // A hand on a phone does not lie open (F24).
        let open = covers.filter(|_| save.options.open_hands);
        let open = open.map_or(Seats::EMPTY, |covers| covers.sharers(&self.contest));
        let log = history.first_served_log(open.or(holder.into_iter().collect()), self.unread(who));
        let since = |starts: [usize; Seat::LIMIT]| {
            (history.len() - holder.map_or(0, |seat| starts[seat.index()])).min(log.len())
        };
        FirstServedBoard {
            view: game.view(holder),
            actions: self.actor(who).map(|seat| game.actions(seat)).unwrap_or_default(),
            news: since(history.last_move),
            since_choice: since(history.last_choice),
            log,
            open_hands: open.iter().filter_map(|seat| game.view(Some(seat)).hand).collect(),
            handover: covers.and_then(|covers| covers.handover(&self.contest)),
            uncovered_before: covers.is_some_and(|covers| covers.was_uncovered_before()),
            passing: holder.and_then(|seat| self.card_to_pass(game, seat)),
            callers: covers.map_or(Seats::EMPTY, |covers| covers.callers(&self.contest)),
            showdown: game.showdown(),
        }
    }

    fn card_to_pass(&self, game: &FirstServed, seat: Seat) -> Option<first_served::Card> {
        let has_chosen =
            game.view(None).stage == first_served::Stage::Pass && !game.awaited().contains(seat);
        let moves = has_chosen.then_some(&self.contest.save().moves)?;
        moves.iter().rev().find_map(|entry| match *entry {
            Entry::FirstServed(by, first_served::Action::Pass(card)) if by == seat => Some(card),
            _ => None,
        })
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
