//! Where the hand leads. There is one rule: from anywhere, towards a finished game of the player's
//! own. So it takes no face and no game for theirs that they have not picked themselves, and where
//! it has nothing to show, it shows the way out.

use leptos::prelude::*;
use protocol::Play;
use web_sys::HtmlElement;

use crate::platform::find;
use crate::session::holding::is_wanted;
use crate::session::{Dialog, Session, only_person};

/// A race's face, help after a search, and a cover's readiness come with no new scene.
pub(super) const WILL_CHANGE: &str = ".zone.live, .orders-up[data-searching], [data-reveals]:disabled, \
    .first-served:has(.hand [data-state]) [data-hint]:disabled";
const IS_RACING: &str = ".zone.live";
const BELL: &str =
    ".orders-up:has(.die[data-shows=face-orders-up]) .zone.live:enabled:not(.barred, .lit)";
/// The first that is on the page. A choice among cards begins with the hint, since any card that
/// the hand chose by itself would be taken for advice.
const IN_PLAY: [&str; 6] = [
    "[data-state=hinted]",
    ".first-served:has(.hand [data-state=offered]):not(:has([data-state=picked])) [data-hint]:enabled",
    ".verbs .next.primary:enabled",
    ".next:enabled",
    ".first-served:has([data-state=picked]) [data-hint]:enabled",
    "[data-state=offered]:not(.hand > .card)",
];
const IN_A_DIALOG: [&str; 2] = ["dialog [data-lead]", ".briefing .primary"];
const IN_THE_LOBBY: [&str; 3] =
    ["[data-lead]", "[data-mine] .start", ".seating:has(.start:disabled) .just-me"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    On,
    /// It waits longer, since whoever is here may well mean to be.
    Out,
}

pub(super) struct Lead {
    pub(super) target: HtmlElement,
    pub(super) way: Way,
}

fn on(selectors: &[&str]) -> Option<Lead> {
    selectors.iter().copied().find_map(find).map(|target| Lead { target, way: Way::On })
}

fn out(selector: &str) -> Option<Lead> {
    find(selector).map(|target| Lead { target, way: Way::Out })
}

/// A game of several people is theirs only while it `is_attended`: otherwise they may have gone, and
/// one child be playing for them all.
pub(super) fn lead(session: Session, is_attended: bool) -> Option<Lead> {
    let (scene, dialogs) = (session.scene.read_untracked(), session.dialogs.read_untracked());
    let is_theirs =
        |play: &Play| session.is_claimed() && (is_attended || only_person(&play.players).is_some());
    match (&scene.play, dialogs.last()) {
        (Some(play), dialog) if play.own_seat.is_some() => on(&IN_PLAY)
            .filter(|_| dialog.is_none() && is_wanted(play) && play.goes_on_in.is_none()),
        (None, _) if scene.lobby.is_none() => None,
        (Some(play), Some(Dialog::Pause)) if is_theirs(play) => on(&[".pause-menu .primary"]),
        (_, Some(Dialog::Pause)) => out(".pause-menu > :last-child"),
        (_, Some(_)) => on(&IN_A_DIALOG).or_else(|| out("dialog [data-way-out]")),
        (None, None) => {
            on(&IN_THE_LOBBY).or_else(|| out(".just-me")).or_else(|| out("[data-way-out]"))
        }
        (Some(play), None) if play.replay.is_some() => out(".replaying .tools > :last-child"),
        (Some(play), None) if find(".podium").is_some() => at_the_podium(play, is_theirs(play)),
        (Some(play), None) if play.goes_on_in.is_some() => None,
        (Some(play), None) => {
            let next = if find(IS_RACING).is_some() { on(&[BELL]) } else { on(&IN_PLAY) }?;
            if is_theirs(play) { Some(next) } else { out("[data-way-out]") }
        }
    }
}

/// Nobody is urged to play again.
fn at_the_podium(play: &Play, is_theirs: bool) -> Option<Lead> {
    let next = match only_person(&play.players) {
        _ if play.tutorial => on(&[".podium .next"]),
        Some(_) if is_theirs => on(&[".present.wrapped"]),
        _ => None,
    };
    next.or_else(|| out(".podium [data-way-out]"))
}
