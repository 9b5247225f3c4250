//! How the copies of a game on different devices stand to each other.

use protocol::{GameId, PlayerId};
use serde::{Deserialize, Serialize};
use serde_json::json;
use store::Mark;

use super::Save;
use crate::position::{Entry, Position, mark_of_round};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", default)]
pub struct Lineage {
    /// What all copies of the game share. Formats 1 and 2 had only its id.
    pub line: Option<Mark>,
    /// A game is copied while it is put away, so these are all the moments that a copy can be of.
    pub resumed_from: Vec<Mark>,
    /// One for each title that it has had, the present one last.
    titles: Vec<Mark>,
}

/// How a backup's title stands to the one here.
#[derive(Clone, Copy, PartialEq)]
pub enum TitleNews {
    Later,
    /// Each was given without knowing of the other.
    Rival,
}

impl Save {
    /// `id` is its file's.
    pub fn line(&self, id: GameId) -> Mark {
        self.lineage.line.unwrap_or(id.into())
    }

    /// Names the game as it stands.
    pub fn moment(&self) -> Mark {
        Mark::of(json!((mark_of_round(&self.opening, &self.moves), self.company())))
    }

    /// For a game that has just been given its id.
    pub fn begin_line(&mut self, id: GameId) {
        self.lineage.line = Some(Mark::of(json!((id, &self.opening))));
    }

    /// The same for every copy of one round of one game.
    pub fn round_digest(&self, id: GameId) -> String {
        json!((id, &self.opening)).to_string()
    }

    pub fn note_resuming(&mut self) {
        let moment = self.moment();
        add_new(&mut self.lineage.resumed_from, &[moment]);
    }

    /// Whether `other` is this game as it is now, or as it went on. `moment` is this one's.
    pub fn leads_to(&self, moment: Mark, other: &Save) -> bool {
        other.lineage.resumed_from.contains(&moment)
            || (self.begins(&other.opening, &other.moves) && self.company() == other.company())
    }

    /// Whether the round so far is how that round began.
    pub(crate) fn begins(&self, opening: &Position, moves: &[Entry]) -> bool {
        self.opening == *opening && moves.starts_with(&self.moves)
    }

    /// Becomes `later`, but keeps its own title and its place in or out of the bin.
    pub fn catch_up_with(&mut self, later: &Save) {
        self.note_resuming();
        let Save { title, deleted, mut lineage, .. } = std::mem::replace(self, later.clone());
        add_new(&mut lineage.resumed_from, &later.lineage.resumed_from);
        (self.title, self.deleted, self.lineage) = (title, deleted, lineage);
    }

    pub fn retitle(&mut self, title: String) {
        let mut titles = self.titles();
        titles.push(Mark::of(json!((&titles, &title))));
        (self.title, self.lineage.titles) = (title, titles);
    }

    pub fn title_news(&self, theirs: &Save) -> Option<TitleNews> {
        let knows = |one: &Save, other: &Save| {
            other.titles().last().is_none_or(|title| one.titles().contains(title))
        };
        let is_news =
            !theirs.title.is_empty() && theirs.title != self.title && !knows(self, theirs);
        is_news.then(|| if knows(theirs, self) { TitleNews::Later } else { TitleNews::Rival })
    }

    pub fn take_title(&mut self, theirs: &Save) {
        let mut titles = self.titles();
        add_new(&mut titles, &theirs.titles());
        (self.title, self.lineage.titles) = (theirs.title.clone(), titles);
    }

    /// A title from format 1 or 2 counts as the first.
    fn titles(&self) -> Vec<Mark> {
        match &self.lineage.titles[..] {
            [] if !self.title.is_empty() => vec![Mark::of(json!(([(); 0], &self.title)))],
            titles => titles.to_vec(),
        }
    }

    fn company(&self) -> Vec<PlayerId> {
        self.players.iter().map(|player| player.id).collect()
    }
}

fn add_new(marks: &mut Vec<Mark>, more: &[Mark]) {
    let known = std::collections::BTreeSet::from_iter(marks.iter().copied());
    marks.extend(more.iter().filter(|mark| !known.contains(mark)));
}
