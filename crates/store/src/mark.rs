//! Names that come from content, and so are the same on every device.

use protocol::GameId;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The highest bit that JavaScript's numbers can hold. No id that comes from a clock has it.
const TOP_BIT: u64 = 1 << 52;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mark(u64);

impl Mark {
    pub fn of(mut content: Value) -> Mark {
        content.sort_all_objects();
        Mark::of_text(&content.to_string())
    }

    pub(crate) fn of_text(text: &str) -> Mark {
        Mark(TOP_BIT | (xxhash_rust::xxh64::xxh64(text.as_bytes(), 0) % TOP_BIT))
    }

    pub fn number(self) -> u64 {
        self.0
    }
}

impl From<GameId> for Mark {
    fn from(id: GameId) -> Mark {
        Mark(id.0)
    }
}

impl From<Mark> for GameId {
    fn from(mark: Mark) -> GameId {
        GameId(mark.0)
    }
}
