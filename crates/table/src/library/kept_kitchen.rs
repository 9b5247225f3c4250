//! A family's kitchen as it is stored.

use protocol::Flaw;
use protocol::kitchen::Plan;
use serde::de::Error;
use serde::{Deserialize, Serialize};
use serde_json::json;
use store::{Mark, Object, Stored};

/// Evenings of changes, over which an old backup is still known for an earlier state.
const EARLIER_KEPT: usize = 200;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct KeptKitchen {
    pub(super) plan: Plan,
    /// Its place on the shelf.
    pub(super) order: u64,
    pub(super) is_deleted: bool,
    /// How it stood each time that it was opened and then changed. A backup is made between those.
    pub(super) earlier: Vec<Mark>,
}

impl KeptKitchen {
    pub(super) fn mark(&self) -> Mark {
        Mark::of(json!(self.plan))
    }

    pub(super) fn note_state(&mut self) {
        self.earlier.push(self.mark());
        self.earlier.drain(..self.earlier.len().saturating_sub(EARLIER_KEPT));
    }
}

impl Stored for KeptKitchen {
    fn from_older(_: u64, _: Object) -> serde_json::Result<KeptKitchen> {
        Err(Error::custom("no such version had kitchens"))
    }

    fn validate(&self) -> Result<(), Flaw> {
        Flaw::Foods.unless(self.plan.clone().tidied().is_ok())
    }
}
