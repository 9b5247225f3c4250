//! Pull up a chair: who joins and who leaves, before the next round or game.

use leptos::prelude::*;
use protocol::{GameId, GameKind, Length, Party, Play, ScreenRequest};

use super::banners;
use crate::platform::memory::{recall, remember};
use crate::play::draft::{Benched, diners, draft};
use crate::play::seating;
use crate::play::victory::same_table;
use crate::session::Session;
use crate::text::t;

/// It outlasts Back and a reload, for as long as the same round is the last.
const KEPT: &str = "chairs";

pub(super) fn chairs(session: Session) -> AnyView {
    let Some(play) = session.scene.get_untracked().play else { return ().into_any() };
    let draft = draft();
    if draft.follows.get_value() != play.finished {
        let kept =
            recall(KEPT).filter(|(after, _): &(Option<GameId>, Party)| *after == play.finished);
        draft.follows.set_value(play.finished);
        draft.party.set(kept.map_or_else(|| same_table(&play), |(_, party)| party));
        let all = Vec::from_iter(diners(&same_table(&play)).chain(play.bench.clone()));
        let (known, others) = all.into_iter().partition(|(_, it)| it.person().is_some());
        let away = Vec::into_iter(others).skip_while(|one| !play.bench.contains(one));
        draft.known.set(known);
        draft.bench.set(away.map(|diner| Benched { diner, was_crowded_out: false }).collect());
    }
    let after = play.finished;
    Effect::new(move || remember(KEPT, &(after, &*draft.party.read())));

    let is_between_rounds = play.podium.is_empty();
    let help = if is_between_rounds { t!("chairs-help-round") } else { t!("chairs-help-game") };
    let label = if is_between_rounds { t!("next-round") } else { t!("play-again") };
    let go = move || session.send(request(&play, untrack(|| draft.named())));
    view! {
        <p>{help}</p>
        {banners::in_pause(session)}
        <div class="seating">{seating::table(session, draft, label, go)} {seating::tray(draft)}</div>
    }
    .into_any()
}

/// A new game of Order's Up! is as long as the last, whatever that takes at its size of table.
fn request(play: &Play, mut party: Party) -> ScreenRequest {
    if play.podium.is_empty() {
        let (players, identities) = (party.setup.players, party.identities);
        return ScreenRequest::Reseat { step: play.step, players, identities };
    }
    let length = Length::of(&same_table(play).setup, play.more);
    let length = length.filter(|_| party.setup.game == GameKind::OrdersUp);
    length.inspect(|length| length.apply(&mut party.setup, &mut party.more));
    party.start()
}
