//! What is opened for one person is opened for whoever says that it is them, and never by a guess.

use leptos::prelude::*;
use protocol::{Player, Role};

use super::draft::{Draft, is_stranger, stranger, with_a_name};
use crate::session::{Dialog, Errand, Session};

/// Those whom it might be.
pub(crate) fn candidates(draft: Draft, errand: Errand) -> Vec<Player> {
    let seated = draft.setup.get_untracked().players.into_iter().filter(is_stranger);
    match errand {
        Errand::SitAlone => untrack(|| draft.at_hand()).into_iter().chain(seated).collect(),
        _ => draft.known.get_untracked(),
    }
}

pub(crate) fn ask(session: Session, draft: Draft, errand: Errand) {
    match candidates(draft, errand).is_empty() {
        true => answer(session, draft, errand, None),
        false => session.open(Dialog::Who(errand)),
    }
}

/// `None` is somebody new.
pub(crate) fn answer(session: Session, draft: Draft, errand: Errand, who: Option<Player>) {
    let others = candidates(draft, errand);
    let me = who.unwrap_or_else(|| stranger(&[], &others, Role::Newcomer));
    let named = with_a_name(me.clone(), &others);
    session.close_dialogs();
    session.me.set(Some(named.clone()));
    match errand {
        Errand::Page(page) => session.page.set(page),
        Errand::Diner => session.open(Dialog::Diner(named)),
        Errand::SitAlone => draft.sit_alone(me),
    }
}
