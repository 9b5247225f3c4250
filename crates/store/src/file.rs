//! The stored files, and their names.

use std::fmt;

use protocol::kitchen::{KitchenId, PictureId};
use protocol::{Document, GameId};

/// In the order in which they are read: a game is checked against the records and the replays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum File {
    Settings,
    Players,
    Replay(GameId),
    Game(GameId),
    /// A game in the bin. The name is as long as a game's, so the move needs no room at all.
    Junk(GameId),
    Kitchen(KitchenId),
    Picture(PictureId),
}

impl File {
    pub fn named(name: &str) -> Option<File> {
        let single = [File::Settings, File::Players].into_iter().find(|it| it.to_string() == name);
        single.or_else(|| File::numbered(name))
    }

    /// The file with an id that has this name.
    pub fn numbered(name: &str) -> Option<File> {
        let (kind, id) = name.strip_suffix(".json")?.split_once('-')?;
        let id = GameId(id.parse().ok()?);
        match kind {
            "replay" => Some(File::Replay(id)),
            "game" => Some(File::Game(id)),
            "junk" => Some(File::Junk(id)),
            "kitchen" => Some(File::Kitchen(KitchenId(id.0))),
            "picture" => Some(File::Picture(PictureId(id.0))),
            _ => None,
        }
    }

    pub fn id(self) -> Option<GameId> {
        match self {
            File::Settings | File::Players | File::Kitchen(_) | File::Picture(_) => None,
            File::Replay(id) | File::Game(id) | File::Junk(id) => Some(id),
        }
    }

    pub fn document(self) -> Document {
        match self {
            File::Settings => Document::Settings,
            File::Players => Document::Players,
            File::Replay(_) => Document::Replay,
            File::Game(_) | File::Junk(_) => Document::Game,
            File::Kitchen(_) => Document::Kitchen,
            File::Picture(_) => Document::Picture,
        }
    }
}

impl fmt::Display for File {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            File::Settings => write!(formatter, "settings.json"),
            File::Players => write!(formatter, "players.json"),
            File::Replay(id) => write!(formatter, "replay-{id}.json"),
            File::Game(id) => write!(formatter, "game-{id}.json"),
            File::Junk(id) => write!(formatter, "junk-{id}.json"),
            File::Kitchen(KitchenId(id)) => write!(formatter, "kitchen-{id}.json"),
            File::Picture(PictureId(id)) => write!(formatter, "picture-{id}.json"),
        }
    }
}
