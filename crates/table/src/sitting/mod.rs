//! The game on the table.

mod bell;
mod bot_turns;
mod handover;
mod scene;
mod take_back;

use protocol::bell::Press;
use protocol::{Hint, Level, Millis, Move, Refusal, Seat};

use crate::game::{Entry, Game, History};
use crate::save::Save;
use crate::setup;
use bell::LastRace;

/// A round that runs past this many moves replays from part-way, so that its save stays small.
const MAX_MOVES_KEPT: usize = 2500;

pub(crate) struct Sitting {
    save: Save,
    history: History,
    is_tutorial: bool,
    /// Whose hand is on the screen.
    holder: Option<Seat>,
    /// The holder's hand had already been uncovered in this turn when they lifted it.
    lifted_again: bool,
    /// How many of the latest moves can be taken back.
    reversible: usize,
    /// The head starts that the screen was told with the roll.
    window_head_starts: Vec<Millis>,
    last_race: Option<LastRace>,
    request: ThisRequest,
}

/// What the request in hand has brought about.
#[derive(Default)]
struct ThisRequest {
    events: usize,
    hint: Option<Hint>,
    timed_rings: Vec<Press>,
}

impl Sitting {
    /// Takes a game up with every hand covered. If the moves do not lead to the position, the
    /// position wins.
    pub(crate) fn resume(mut save: Save) -> Sitting {
        let history = match save.opening.after(&save.moves) {
            Ok((position, history)) if position == save.position => history,
            _ => {
                save.reopen();
                History::default()
            }
        };
        save.deleted = None;
        let mut sitting = Sitting {
            window_head_starts: save.players.iter().map(|player| player.head_start).collect(),
            save,
            history,
            is_tutorial: false,
            holder: None,
            lifted_again: false,
            reversible: 0,
            last_race: None,
            request: ThisRequest::default(),
        };
        sitting.follow_open_hands();
        sitting
    }

    pub(crate) fn tutorial(save: Save) -> Sitting {
        Sitting { is_tutorial: true, ..Sitting::resume(save) }
    }

    pub(crate) fn save(&self) -> &Save {
        &self.save
    }

    pub(crate) fn played_at(&mut self, now: u64) -> &Save {
        self.save.last_played = now;
        &self.save
    }

    pub(crate) fn begin_request(&mut self) {
        self.request = ThisRequest::default();
    }

    /// The good rings that people made, which this request reported.
    pub(crate) fn timed_rings(&self) -> &[Press] {
        &self.request.timed_rings
    }

    pub(crate) fn make_move(&mut self, r#move: Move) -> Result<(), Refusal> {
        match r#move {
            Move::OrdersUp(action) => self.act(|seat| Entry::OrdersUp(seat, action)),
            Move::FirstServed(action) => self.act(|seat| Entry::FirstServed(seat, action)),
            Move::Bell(batch) => self.judge(&batch),
            Move::Lift(seat) => self.lift(seat),
            Move::Wake => self.wake_bots(),
            Move::TakeBack => self.take_back(),
            Move::Hint => {
                self.request.hint = Some(self.hint().ok_or(Refusal::NoHint)?);
                Ok(())
            }
            Move::NextRound => self.start_round(engine::FirstServed::next_round),
            Move::Redeal => self.start_round(engine::FirstServed::redeal),
            Move::StandIn { seat, level } => self.stand_in(seat, level),
        }
    }

    fn act(&mut self, entry: impl FnOnce(Seat) -> Entry) -> Result<(), Refusal> {
        match self.actor() {
            Some(seat) => self.perform(entry(seat)),
            None if self.handover().is_some() => Err(Refusal::Covered),
            None if self.save.position.awaited().is_empty() => Err(Refusal::Illegal),
            None => Err(Refusal::NotYourMove),
        }
    }

    fn perform(&mut self, entry: Entry) -> Result<(), Refusal> {
        let before = self.history.len();
        self.save.position.perform(&entry, &mut self.history)?;
        self.request.events += self.history.len() - before;
        self.reversible = self.reversible_after(&entry, before);
        self.note_roll(&entry);
        self.pass_tablet(&entry);
        self.save.moves.push(entry);
        if self.save.moves.len() > MAX_MOVES_KEPT {
            self.reopen();
        }
        Ok(())
    }

    fn start_round(
        &mut self,
        start: fn(&mut engine::FirstServed) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let Game::FirstServed(game) = &mut self.save.position else { return Err(Refusal::Illegal) };
        start(game)?;
        self.reopen();
        self.holder = None;
        Ok(())
    }

    fn reopen(&mut self) {
        self.save.reopen();
        self.history = History::default();
        self.request.events = 0;
        self.reversible = 0;
    }

    /// A bot's own seat never goes to a person, who would then see its cards.
    fn stand_in(&mut self, seat: Seat, level: Option<Level>) -> Result<(), Refusal> {
        let mut players = self.save.players.clone();
        let player = players.get_mut(seat.index()).ok_or(Refusal::NoSuchSeat)?;
        if player.bot.is_some() || self.save.position.is_over() {
            return Err(Refusal::Illegal);
        }
        player.stand_in = level;
        setup::check_players(&players)?;
        self.save.players = players;
        self.reversible = 0;
        self.last_race = None;
        self.holder = self.holder.filter(|&holder| self.save.people().contains(holder));
        self.follow_open_hands();
        Ok(())
    }
}
