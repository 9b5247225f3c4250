//! What each of the shared screen's requests does.

use game::Match;
use protocol::kitchen::limits::MAX_FILE_BYTES;
use protocol::{
    GameId, Hint, MAX_VOLUME, Refusal, Request, SavesRequest, Scene, Settings, tidy_title,
};

use crate::audience::Who;
use crate::{Showing, Table};

/// Room for a kitchen's file in base64.
const MAX_REQUEST_BYTES: usize = MAX_FILE_BYTES / 2 * 3;
/// The longest language tag that BCP 47 asks programs to take.
const MAX_TAG_LENGTH: usize = 35;

/// Reads a request's JSON.
///
/// # Errors
/// [`Refusal::Malformed`], which says what is wrong with it.
pub fn parse(json: &str) -> Result<Request, Refusal> {
    if json.len() > MAX_REQUEST_BYTES {
        return Err(Refusal::Malformed(format!("it is longer than {MAX_REQUEST_BYTES} bytes")));
    }
    serde_json::from_str(json).map_err(|error| Refusal::Malformed(error.to_string()))
}

impl Table {
    /// Carries a request out and returns the scene, or refuses it and changes nothing.
    pub fn handle(&mut self, request: Request, now: u64) -> Result<Scene, Refusal> {
        self.carry_out(request, now).map(|hint| self.scene(hint))
    }

    /// The first half of [`Table::handle`], for a host that has phones to seat before
    /// [`Table::scene`]. Returns the hint, if one was asked for.
    pub fn carry_out(&mut self, request: Request, now: u64) -> Result<Option<Hint>, Refusal> {
        self.library.catch_up();
        match request {
            Request::Look => {}
            Request::Hello | Request::Cover => {
                self.audience_mut().into_iter().for_each(|it| it.cover())
            }
            Request::Start(setup) => self.start(setup, None, now)?,
            Request::Shift { shift, player, help } => {
                self.start(self.library.family().shift(shift, player, help)?, Some(shift), now)?
            }
            Request::Tutorial(game) => self.show_match(None, Match::tutorial(game)?),
            Request::Resume(id) => self.resume(id, now)?,
            Request::Leave => self.show_lobby(),
            Request::Move { step, r#move } => {
                return self.make_move(Who::Screen, step, &r#move, now);
            }
            Request::LateRing(press) => {
                self.audience_mut()?.late_ring(press)?;
                self.store_match(vec![press], now);
            }
            Request::Reseat { step, players } => self.reseat(step, players, now)?,
            Request::Replay { id, frame } => self.show_replay(id, frame)?,
            Request::CloseReplay => self.close_replay(now)?,
            Request::Settings(settings) => self.library.set_settings(checked(settings)?),
            Request::DismissNotices => self.library.dismiss_notices(),
            Request::Saves(request) => self.change_saves(request)?,
            Request::People(request) => {
                self.library.family().clone().edit(&request)?;
                self.library.change_family(move |family| drop(family.edit(&request)));
            }
            Request::Backup(answer) => self.answer_offer(answer)?,
            Request::Kitchens(request) => self.mind_kitchens(request)?,
            // The room answers these.
            Request::Phones(_) => return Err(Refusal::CannotHost),
        }
        Ok(None)
    }

    fn show_replay(&mut self, id: GameId, frame: usize) -> Result<(), Refusal> {
        let replay = match &self.showing {
            Showing::Replay { id: open, replay, .. } if *open == id => replay.clone(),
            _ => Box::new(self.library.replay(id)?),
        };
        let from = match self.showing {
            Showing::Replay { from, .. } => from,
            _ => self.open_game(),
        };
        self.showing = Showing::Replay { id, replay, frame, step: self.next_step(), from };
        Ok(())
    }

    fn close_replay(&mut self, now: u64) -> Result<(), Refusal> {
        let Showing::Replay { from, .. } = self.showing else { return Err(Refusal::NoGame) };
        if from.is_none_or(|id| self.resume(id, now).is_err()) {
            self.show_lobby();
        }
        Ok(())
    }

    /// A change to the lists also brings them to the screen.
    fn change_saves(&mut self, request: SavesRequest) -> Result<(), Refusal> {
        let library = &mut self.library;
        match request {
            SavesRequest::Rename { id, title } => {
                let (title, mut save) = (tidy_title(&title)?, library.save(id)?);
                save.retitle(title);
                library.keep(id, &save);
            }
            SavesRequest::Delete(id) => library.move_to_bin(id)?,
            SavesRequest::Undelete(id) => library.take_from_bin(id)?,
            SavesRequest::EmptyBin => library.empty_bin(),
            SavesRequest::DeleteReplay(id) => library.delete_replays(Some(id))?,
            SavesRequest::DeleteAllReplays => library.delete_replays(None)?,
            SavesRequest::Strike(id) => library.strike(id, true)?,
            SavesRequest::Unstrike(id) => library.strike(id, false)?,
        }
        self.show_lobby();
        Ok(())
    }
}

fn checked(settings: Settings) -> Result<Settings, Refusal> {
    let is_tag = |tag: &String| {
        (1..=MAX_TAG_LENGTH).contains(&tag.len())
            && tag.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
    };
    if !settings.language.iter().all(is_tag) {
        Err(Refusal::Malformed("a language needs a tag such as pt-BR".into()))
    } else if settings.volume > MAX_VOLUME {
        Err(Refusal::Malformed(format!("the volume goes up to {MAX_VOLUME}")))
    } else {
        Ok(settings)
    }
}
