//! Lets everyone try a bell zone, and shows how many fingers this screen takes at once.

use leptos::prelude::*;
use protocol::{Player, Seat};
use web_sys::TouchEvent;

use crate::platform::listen;
use crate::session::Session;
use crate::text::t;
use crate::widgets::zones::Zones;
use crate::widgets::{NameTag, art, id, sounds};

pub(super) fn warm_up(session: Session, players: Vec<Player>) -> AnyView {
    let rings = RwSignal::new([0_u32; Seat::LIMIT]);
    let zones = Zones::listen(players.len(), move |seat, _| {
        rings.write()[seat.index()] += 1;
        if session.settings.get_untracked().sound {
            sounds::bell();
        }
    });
    let most_fingers = RwSignal::new(0);
    listen("touchstart", move |event: &TouchEvent| {
        most_fingers.update(|most| *most = event.touches().length().max(*most));
    });
    let claimed = window().navigator().max_touch_points();

    let people =
        Seat::all(players.len()).zip(players).filter(|(_, player)| player.played_by().is_none());
    let pads = people.map(|(seat, player)| {
        let count = move || rings.read()[seat.index()];
        view! {
            <div class="pad" data-colour=id(player.colour)>
                {NameTag(player.clone(), None).draw()}
                // Two classes in turn let each ring start the swing afresh.
                <button class="zone live" class:lit=move || count() % 2 == 1 class:relit=move || { count() > 0 && count() % 2 == 0 } data-zone=seat.index()>
                    <span class="spoken">{t!("zone-label", name = player.name.clone())}</span>
                    {art("bell")}
                    <span class="caption fit">{move || t!("rings", count = count())}</span>
                    <kbd>{move || zones.key(seat)}</kbd>
                </button>
            </div>
        }
    });
    view! {
        <p>
            {t!("warm-up-help")} " "
            <b>{move || if claimed > 0 { t!("fingers", count = most_fingers.get(), claimed = claimed) } else { t!("no-fingers", count = most_fingers.get()) }}</b>
        </p>
        <div class="pads" data-surface="">{pads.collect_view()}</div>
    }
    .into_any()
}
