//! An offer to restore a backup, as it is drawn up.

use std::collections::BTreeMap;

use protocol::{Change, Offer, Question, Topic};

pub type Answers = BTreeMap<Topic, bool>;

pub struct Proposal {
    pub offer: Offer,
    /// Those that the players have given.
    pub answers: Answers,
}

impl Proposal {
    pub fn new(made: u64, answers: Answers) -> Proposal {
        Proposal { offer: Offer { made, ..Offer::default() }, answers }
    }

    /// Puts a question into the offer, once, and says whether the change is to be made.
    pub fn ask(&mut self, topic: Topic, usually: bool, change: Change) -> bool {
        if let Some(asked) = self.offer.questions.iter().find(|it| it.topic == topic) {
            return asked.yes;
        }
        let yes = self.answers.get(&topic).copied().unwrap_or(usually);
        self.offer.questions.push(Question { topic, change, yes });
        yes
    }
}
