//! Before a shift, its regular shows what is new in it, says so, and may offer help.

use leptos::prelude::*;
use protocol::{Player, Request, Shift};

use super::banners;
use crate::session::{Session, voice};
use crate::text::{t, word};
use crate::widgets::furniture::{hat, thing};
use crate::widgets::{Mood, art, button, icon_button, portrait};

/// What the regular says, in pictures that the games use.
fn lesson(shift: Shift) -> &'static [&'static str] {
    match shift.number() {
        1 => &["face-orders-up", "arrow", "bell", "arrow", "guest-check"],
        2 => &["rule-open-hands", "arrow", "cheeseburger", "arrow", "bell"],
        3 | 7 => &["rule-find-it-yourself", "pie", "arrow", "guest-check"],
        4 => &["card-back", "card-back", "card-back", "arrow", "taco"],
        5 => &["guest-check", "face-mix-up", "guest-check"],
        6 => &["plate-drop", "ingredient-swap", "health-inspection"],
        8 => &["rule-spot-it-yourself", "pizza", "arrow", "bell"],
        9 => &["face-orders-up", "stopwatch", "bell"],
        10 => &["cast-dot", "cast-pip", "rule-spot-it-yourself", "arrow", "bell"],
        11 => &["cast-pip-glum", "bell", "strike", "face-orders-up", "tick"],
        _ => &["cast-pip", "cast-jive", "bell", "arrow", "trophy"],
    }
}

pub(super) fn briefing(session: Session, shift: Shift, player: Player) -> AnyView {
    let profile = untrack(|| session.profile(player.id));
    let career = profile.as_ref().map(|it| it.career.clone()).unwrap_or_default();
    let worn = profile.and_then(|it| it.diner.decor.hats.get(&shift.host()).copied());
    let (help, has_bell) = (career.help(shift), shift.game().has_bell());
    let gift = if has_bell { "on-the-house" } else { "substitute" };
    let (pictures, words) = match help {
        0 => (lesson(shift).to_vec(), t!("lesson", number = shift.number())),
        _ if has_bell => (
            [vec!["head-start"], vec![gift; help.into()]].concat(),
            t!("help-at-the-bell", count = help),
        ),
        _ => (vec![gift; help.into()], t!("help-with-cards", count = help)),
    };
    let (say, spoken) = (voice().announcer(), StoredValue::new(words.clone()));
    let speak = move || say(&spoken.read_value());
    Effect::new(speak);
    let start = move |help| {
        let request = Request::Shift { shift, player: player.clone(), help };
        move || session.send(request.clone())
    };
    let buttons = match help {
        0 => vec![button("primary", "icon-play", t!("start"), start(false))],
        _ => vec![
            button("primary", gift, t!("with-help"), start(true)),
            button("", "shift-star", t!("without-help"), start(false)),
        ],
    };
    let picture = |(order, name): (usize, &str)| {
        view! { <i data-art=name.to_owned() style=("--order", order.to_string()) /> }
    };
    let reward = match career.won.contains(shift) {
        true => (art("shift-star"), t!("shift-star")),
        false => (thing(shift.prize()), t!("shift-prize", thing = word::thing(shift.prize()))),
    };
    view! {
        {banners::in_pause(session)}
        <div class="briefing">
            <i class="host" data-art=portrait(shift.host().player().role, Some(Mood::Glad))>{worn.map(hat)}</i>
            <div class="says">
                <div class="lesson">{pictures.into_iter().enumerate().map(picture).collect_view()}</div>
                <p><span>{words}</span> {icon_button("icon-speak", t!("say-again"), true, speak)}</p>
            </div>
            <div class="at-stake" role="img" aria-label=reward.1>{art("trophy")} {art("arrow")} {reward.0}</div>
            <div class="ways-in">{buttons}</div>
        </div>
    }
    .into_any()
}
