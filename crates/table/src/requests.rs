//! What each of the shared screen's requests does.

use std::collections::BTreeMap;

use protocol::{
    Envelope, GameId, Hint, MoreOptions, Move, Party, PeopleRequest, Refusal, Request,
    SavesRequest, ScreenRequest, first_served, tidy_title,
};
use serde_json::value::RawValue;

use crate::save::Save;
use crate::sitting::{Sitting, Who};
use crate::{Showing, Table, preferences, tutorial};

/// Far more than any request that the screen makes.
const MAX_REQUEST_BYTES: usize = 64 * 1024;

/// The subject is read first, so that an error names what is wrong within it.
pub(crate) fn parse(json: &str) -> Result<Envelope, Refusal> {
    if json.len() > MAX_REQUEST_BYTES {
        return Err(Refusal::Malformed(format!("it is longer than {MAX_REQUEST_BYTES} bytes")));
    }
    let mut subjects: BTreeMap<String, &RawValue> = serde_json::from_str(json).unwrap_or_default();
    let parsed = match subjects.pop_first().filter(|_| subjects.is_empty()) {
        Some((subject, body)) if subject == "screen" => {
            serde_json::from_str(body.get()).map(Envelope::Screen)
        }
        Some((subject, body)) if subject == "saves" => {
            serde_json::from_str(body.get()).map(Envelope::Saves)
        }
        Some((subject, body)) if subject == "phones" => {
            serde_json::from_str(body.get()).map(Envelope::Phones)
        }
        Some((subject, body)) if subject == "people" => {
            serde_json::from_str(body.get()).map(Envelope::People)
        }
        Some((subject, body)) if subject == "backup" => {
            serde_json::from_str(body.get()).map(Envelope::Backup)
        }
        _ => serde_json::from_str(json).map(Envelope::Table),
    };
    parsed.map_err(|error| Refusal::Malformed(error.to_string()))
}

impl Table {
    /// Returns the hint, if one was asked for.
    pub(crate) fn carry_out(
        &mut self,
        request: Envelope,
        now: u64,
    ) -> Result<Option<Hint>, Refusal> {
        match request {
            Envelope::Table(request) => return self.carry_out_at_table(request, now),
            Envelope::Screen(ScreenRequest::Look) => {}
            Envelope::Screen(ScreenRequest::Language(tag)) => {
                tag.as_deref().map(preferences::check_tag).transpose()?;
                self.library.change_preferences(move |stored| stored.set_language(tag.as_deref()));
            }
            Envelope::Screen(ScreenRequest::Call { step, seat, meal }) => {
                let call = Move::FirstServed(first_served::Action::Call(meal));
                if !self.sitting()?.hold_call(Who::Screen, step, &call, Some(seat))? {
                    let outcome = self.sitting()?.call_for(step, seat, meal)?;
                    self.follow_up(outcome, now);
                }
            }
            Envelope::Screen(ScreenRequest::CloseReplay) => {
                let Showing::Replay { from, .. } = self.showing else {
                    return Err(Refusal::NoGame);
                };
                // A match that is over has no save to go back to.
                if from.is_none_or(|id| self.resume(id, now).is_err()) {
                    self.show_lobby();
                }
            }
            Envelope::Screen(ScreenRequest::Start { setup, more, identities }) => {
                self.start(Party::new(setup, more, identities), now)?
            }
            Envelope::Screen(ScreenRequest::Shift { shift, player, identity }) => {
                self.start_shift(shift, player, identity, now)?
            }
            Envelope::Screen(ScreenRequest::Settings(more)) => {
                preferences::check_volume(more)?;
                self.library.change_preferences(move |stored| stored.more = more);
            }
            Envelope::Screen(ScreenRequest::Move { step, r#move }) => {
                return self.make_move(
                    Who::Screen,
                    step,
                    r#move,
                    now,
                    |sitting, _, step, r#move| sitting.make_brisk_move(step, r#move),
                );
            }
            Envelope::Screen(ScreenRequest::Reseat { step, players, identities }) => {
                self.reseat(step, players, identities, now)?
            }
            Envelope::Saves(request) => {
                match request {
                    SavesRequest::EmptyBin => self.library.empty_bin(),
                    SavesRequest::DeleteReplay(id) => self.library.delete_replays(Some(id))?,
                    SavesRequest::DeleteAllReplays => self.library.delete_replays(None)?,
                }
                self.show_lobby();
            }
            Envelope::People(request) => self.edit_people(request)?,
            Envelope::Backup(answer) => self.answer_offer(answer)?,
            // A host that has a network answers these itself.
            Envelope::Phones(_) => return Err(Refusal::CannotHost),
            _ => return Err(Refusal::Malformed("this table does not know it".into())),
        }
        Ok(None)
    }

    fn carry_out_at_table(&mut self, request: Request, now: u64) -> Result<Option<Hint>, Refusal> {
        match request {
            Request::Hello | Request::Cover => {
                if let Ok(sitting) = self.sitting() {
                    sitting.cover();
                }
            }
            Request::Start(setup) => {
                self.start(Party::new(setup, MoreOptions::default(), Vec::new()), now)?
            }
            Request::Tutorial(game) => self.show_game(None, tutorial::contest(game)?),
            Request::Resume(id) => self.resume(id, now)?,
            Request::Leave => self.show_lobby(),
            Request::Rename { id, title } => {
                let title = tidy_title(&title)?;
                self.change_save(id, |save| save.retitle(title))?;
            }
            Request::Delete(id) => {
                self.library.move_to_bin(id)?;
                self.show_lobby();
            }
            Request::Restore(id) => self.change_save(id, |save| save.deleted = None)?,
            Request::Replay { id, frame } => {
                let replay = match &self.showing {
                    Showing::Replay { id: open, replay, .. } if *open == id => replay.clone(),
                    _ => Box::new(self.library.replay(id)?),
                };
                let from = match self.showing {
                    Showing::Replay { from, .. } => from,
                    _ => self.open_game(),
                };
                self.showing = Showing::Replay { id, replay, frame, step: self.next_step(), from };
            }
            Request::Forget(name) => {
                self.edit_people(PeopleRequest::Remove(self.library.family().id_of(&name)?))?
            }
            Request::Settings(settings) => {
                self.library.change_preferences(move |stored| stored.set(settings))
            }
            Request::DismissNotices => self.library.dismiss_notices(),
            Request::LateRing(press) => {
                let outcome = self.sitting()?.late_ring(press)?;
                self.follow_up(outcome, now);
            }
            Request::Move { step, r#move } => {
                return self.make_move(Who::Screen, step, r#move, now, Sitting::make_move);
            }
        }
        Ok(None)
    }

    fn edit_people(&mut self, request: PeopleRequest) -> Result<(), Refusal> {
        self.library.family().clone().edit(&request)?;
        self.library.change_family(move |family| drop(family.edit(&request)));
        Ok(())
    }

    /// Changes a game in the list, which also brings the list to the screen.
    fn change_save(&mut self, id: GameId, change: impl FnOnce(&mut Save)) -> Result<(), Refusal> {
        let mut save = self.library.save(id)?;
        change(&mut save);
        self.library.keep(id, &save);
        self.show_lobby();
        Ok(())
    }
}
