//! One player at the table that is being laid: who they are, their head start and their place.

use leptos::prelude::*;
use protocol::{GameKind, Identity, MAX_HEAD_START, Millis, Party, Regular, Symbol};

use super::banners;
use super::likeness::{Likeness, editor, keep_up};
use crate::play::draft::{Draft, diners, draft, recolour, swap};
use crate::play::seating::stars;
use crate::session::Session;
use crate::text::{seconds, t, word};
use crate::widgets::{art, badge, button, icon_button, repeating, select, switch};

const HEAD_START_STEP: usize = 100;

/// A seat of the draft, wherever it moves to.
#[derive(Clone, Copy)]
struct Chair(Draft, Symbol);

impl Chair {
    fn read<T>(self, read: impl FnOnce(&Party, usize) -> T) -> Option<T> {
        self.0.index(self.1).map(|index| read(&self.0.party.read(), index))
    }

    fn change(self, change: impl FnOnce(&mut Party, usize)) {
        untrack(|| self.0.index(self.1)).inspect(|&index| change(&mut self.0.party.write(), index));
    }

    fn name(self) -> String {
        let named = self.0.index(self.1).and_then(|index| diners(&self.0.named()).nth(index));
        named.map(|(player, _)| player.name).unwrap_or_default()
    }
}

pub(super) fn title(symbol: Symbol) -> String {
    let is_bot =
        untrack(|| Chair(draft(), symbol).read(|it, index| it.identities[index].regular()));
    is_bot.flatten().map_or_else(|| t!("who-are-you"), Regular::name)
}

pub(super) fn seat(session: Session, symbol: Symbol) -> AnyView {
    let chair = Chair(draft(), symbol);
    let diner = untrack(|| chair.read(|party, index| diners(party).nth(index)));
    let Some((player, identity)) = diner.flatten() else { return ().into_any() };
    let about = match (identity.regular(), identity.portrait()) {
        (Some(regular), _) => {
            view! { <div class="about-regular">{badge(player.colour, identity)} <p>{word::manner(regular)} {stars(regular)}</p></div> }.into_any()
        }
        // A game in play has its people as they are.
        (_, Some(_)) if identity.person().is_some() && session.scene.read_untracked().lobby.is_none() => ().into_any(),
        (_, Some(portrait)) => {
            person(session, chair, identity, Likeness { name: player.name, portrait, colour: player.colour })
        }
        _ => ().into_any(),
    };
    let has_bell = chair.0.party.read_untracked().setup.game == GameKind::OrdersUp;
    let step = move |by: fn(usize) -> usize| {
        move || {
            chair.change(|it, index| {
                swap(it, index, (index + by(it.identities.len())) % it.identities.len())
            })
        }
    };
    let place = move || {
        chair.read(|party, index| t!("seat-of", seat = index + 1, seats = party.identities.len()))
    };
    view! {
        {about}
        {banners::in_pause(session)}
        {(has_bell && player.bot.is_none()).then(|| head_start(session, chair))}
        <div class="row places">
            {repeating(icon_button("icon-previous", t!("seat-before"), true, step(|players| players - 1)))}
            <span role="status">{place}</span>
            {repeating(icon_button("icon-next", t!("seat-after"), true, step(|_| 1)))}
        </div>
        {button("finishing", "icon-tick", t!("done"), move || session.back())}
    }
    .into_any()
}

fn person(session: Session, chair: Chair, identity: Identity, likeness: Likeness) -> AnyView {
    let likeness = RwSignal::new(likeness);
    let is_guest = RwSignal::new(matches!(identity, Identity::Guest(_)));
    identity.person().inspect(|&id| keep_up(session, id, likeness));
    Effect::new(move || {
        let (Likeness { name, portrait, colour }, is_guest) = (likeness.get(), is_guest.get());
        chair.change(|party, index| {
            recolour(party, index, colour);
            // The table says what those whom it knows are called.
            if identity.person().is_none() {
                party.setup.players[index].name = name;
                party.identities[index] =
                    if is_guest { Identity::Guest(portrait) } else { Identity::Newcomer(portrait) };
            }
        });
    });
    let guest = identity.person().is_none().then(|| {
        switch(
            t!("add-guest"),
            Some(t!("guest-help")),
            move || is_guest.get(),
            move |on| is_guest.set(on),
        )
    });
    view! { {editor(likeness, move || chair.name())} {guest} }.into_any()
}

fn head_start(session: Session, chair: Chair) -> AnyView {
    let standing = move || {
        chair.read(|party, index| {
            let scene = session.scene.read();
            let mut people = scene.lobby.iter().flat_map(|lobby| &lobby.people);
            let known = people.find(|it| Some(it.id) == party.identities[index].person());
            let fair = known.map_or(Millis::ZERO, |it| it.record.fair_head_start);
            (party.setup.players[index].head_start, party.setup.options.fair_bell.then_some(fair))
        })
    };
    let (chosen, fair) = untrack(standing).unwrap_or_default();
    let label = |ms| match (ms, fair) {
        (0, Some(fair)) => t!("head-start-fair", time = seconds(fair)),
        (0, None) => t!("no-head-start"),
        _ => t!("head-start", time = seconds(Millis(ms))),
    };
    let mut steps = Vec::from_iter((0..=MAX_HEAD_START.0).step_by(HEAD_START_STEP));
    steps.extend(Some(chosen.0).filter(|ms| !steps.contains(ms)));
    let options = steps.into_iter().map(|ms| (Millis(ms), label(ms))).collect();
    let choose =
        move |start| chair.change(|party, index| party.setup.players[index].head_start = start);
    view! {
        <div class="pictured">
            {art("head-start")} <small>{t!("head-start-help")}</small> {select(t!("head-start-label"), options, chosen, choose)}
        </div>
    }
    .into_any()
}
