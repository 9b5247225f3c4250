//! The shifts, as a street of diners: those that have been won, the next, and those still shut.

use leptos::prelude::*;
use protocol::{Career, Player, Shift};

use super::{mine, page};
use crate::platform::{bring_into_view, find};
use crate::session::{Dialog, Page, Session};
use crate::text::{self, t, word};
use crate::widgets::furniture::thing;
use crate::widgets::{Mood, art, art_name, portrait, redraw};

pub(super) fn street(session: Session) -> AnyView {
    let profile = mine::profile(session);
    let look = move || (session.me.get(), profile.get().map(|it| it.career).unwrap_or_default());
    let diners = redraw(look, move |(me, career)| {
        request_animation_frame(|| find(".shift[data-lead]").iter().for_each(bring_into_view));
        me.map(|me| Shift::all().map(|shift| diner(session, shift, &me, &career)).collect_view())
    });
    let doors = mine::doors(session, "sticker-book", t!("stickers"), Page::Stickers);
    page(t!("shifts"), Some(doors), view! { <ol class="high-street">{diners}</ol> }, None)
}

fn diner(session: Session, shift: Shift, me: &Player, career: &Career) -> AnyView {
    let (is_next, has_star) = (shift == career.next(), career.stars.contains(shift));
    let (progress, state) = match (career.won.contains(shift), career.is_open(shift)) {
        (true, _) if has_star => ("won", t!("shift-starred")),
        (true, _) => ("won", t!("shift-won")),
        (_, true) => ("open", t!("shift-prize", thing = word::thing(shift.prize()))),
        _ => ("shut", t!("refusal-shift-locked")),
    };
    let rivals = text::list(shift.rivals().iter().map(|it| it.name()).collect());
    let title =
        t!("shift", number = shift.number(), game = word::game(shift.game()), names = rivals);
    let mood = (progress == "won").then_some(Mood::Glad);
    let faces = shift.rivals().iter().map(|it| art(&portrait(it.player().role, mood)));
    let (briefing, visitor) = (Dialog::Briefing(shift, me.clone()), portrait(me.role, None));
    view! {
        <li>
            <button class="shift" data-progress=progress data-lead=is_next disabled=progress == "shut" aria-label=[title, state].join(" ") on:click=move |_| session.open(briefing.clone())>
                <span class="premises">
                    <img alt="" draggable="false" src=format!("street/front-{}.svg", shift.number()) />
                    <span class="hatch">{faces.collect_view()}</span>
                    {has_star.then(|| art("shift-star"))}
                </span>
                <span class="plinth">{thing(shift.prize())}</span>
                <span class="signpost"><b>{shift.number()}</b> {art(&art_name("game-", shift.game()))}</span>
                {is_next.then(|| view! { <i class="visitor" data-art=visitor /> })}
            </button>
        </li>
    }
    .into_any()
}
