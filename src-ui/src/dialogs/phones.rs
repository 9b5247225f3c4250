//! Use phones: the code to scan, who has which seat, and what to check if nobody comes.

use leptos::prelude::*;
use protocol::{Hosting, HostingRequest, Knock, Obstacle, Player, Seat};

use crate::platform::{bring_into_view, timer::Timer};
use crate::play::name_tag;
use crate::session::Session;
use crate::text::t;
use crate::widgets::{NameTag, art, button, choice, icon_button, id, redraw};

/// Long enough to find a phone and scan.
const PATIENCE_MS: f64 = 15_000.0;

#[derive(Clone, Copy, PartialEq)]
enum Held {
    Here,
    Asked(Knock),
    OnPhone,
    Away,
    Borrowed,
}

fn hosting<T>(session: Session, look: impl FnOnce(&Hosting) -> T) -> Option<T> {
    session.scene.read().hosting.as_ref().map(look)
}

pub(super) fn phones(session: Session) -> AnyView {
    session.send(HostingRequest::Open);
    let is_overdue = RwSignal::new(false);
    Timer::new().start(PATIENCE_MS, move || is_overdue.set(true));
    let nobody_came =
        Memo::new(move |_| is_overdue.get() && hosting(session, |it| it.is_reached) == Some(false));
    let sign = move || {
        hosting(session, |it| match &it.obstacle {
            Some(obstacle) => Err(obstacle.clone()),
            None => Ok((it.address.clone(), it.code.clone(), it.qr.clone())),
        })
    };
    let draw_sign = move |sign| match sign {
        Ok((address, code, qr)) => invitation(address, code, qr),
        Err(obstacle) => trouble(session, obstacle),
    };
    let addresses = move || hosting(session, |it| (it.addresses.clone(), it.address.clone()));
    let knocks = Memo::new(move |_| hosting(session, |it| it.knocks.len()));
    Effect::new(move || {
        if knocks.get() > Some(0) {
            request_animation_frame(|| bring_into_view(".hosting .admit"));
        }
    });
    let unsaved = || view! { <p class="warning">{art("icon-warning")} {t!("phones-unsaved")}</p> };
    let turn_off = move || {
        session.send(HostingRequest::Close);
        session.close_dialogs();
    };
    view! {
        <div class="hosting">
            // The focus starts here, or a long list of seats would scroll the code away.
            <div class="sign" tabindex="-1" autofocus>{redraw(sign, move |sign| sign.map(draw_sign))}</div>
            <div>
                <ul class="seats">
                    {redraw(move || seats(session), move |all| all.into_iter().map(|one| row(session, one)).collect_view())}
                </ul>
                {move || (hosting(session, |it| it.is_unsaved) == Some(true)).then(unsaved)}
                <div class="row">
                    {button("primary", "icon-play", t!("keep-playing"), move || session.close_dialogs())}
                    {button("", "icon-phone-away", t!("phones-off"), turn_off)}
                </div>
                <details class="checklist" class:overdue=nobody_came open=nobody_came>
                    <summary>{t!("phones-check")}</summary>
                    <ul>
                        <li>{t!("phones-check-wifi")}</li>
                        <li>{t!("phones-check-guest")}</li>
                        <li>{t!("phones-check-vpn")}</li>
                        <li>{t!("phones-check-firewall")}</li>
                    </ul>
                </details>
                {redraw(addresses, move |addresses| addresses.and_then(|(all, shown)| other_addresses(session, all, &shown)))}
            </div>
        </div>
    }
    .into_any()
}

fn invitation(address: String, code: String, qr: String) -> AnyView {
    let picture = format!("data:image/svg+xml,{}", js_sys::encode_uri_component(&qr));
    view! {
        <img class="qr" draggable="false" src=picture alt=t!("phones-qr") />
        <p>{t!("phones-scan")}</p>
        <p class="address" dir="ltr">{address} "/" <wbr /> <b>{code}</b></p>
    }
    .into_any()
}

fn trouble(session: Session, obstacle: Obstacle) -> AnyView {
    let text = match obstacle {
        Obstacle::Forbidden => t!("phones-forbidden"),
        Obstacle::CannotListen(cause) => t!("phones-cannot-listen", cause = cause),
        Obstacle::NoNetwork => t!("phones-no-network"),
    };
    view! {
        {art("icon-phone-away")}
        <p role="alert">{text}</p>
        {button("", "icon-shuffle", t!("try-again"), move || session.send(HostingRequest::Open))}
    }
    .into_any()
}

fn other_addresses(session: Session, all: Vec<String>, shown: &str) -> Option<AnyView> {
    let chosen = all.iter().position(|one| one == shown).filter(|_| all.len() > 1)?;
    let choose = move |index: usize| {
        let address = untrack(|| hosting(session, |it| it.addresses.get(index).cloned())).flatten();
        address.into_iter().for_each(|address| session.send(HostingRequest::Address(address)));
    };
    Some(choice(t!("phones-addresses"), all.into_iter().enumerate().collect(), chosen, choose))
}

/// The people's seats.
fn seats(session: Session) -> Vec<(Seat, Player, Held)> {
    let scene = session.scene.read();
    let (Some(play), Some(hosting)) = (&scene.play, &scene.hosting) else { return Vec::new() };
    let held = |seat| match hosting.knocks.iter().find(|(_, wanted)| *wanted == seat) {
        Some(&(knock, _)) => Held::Asked(knock),
        None if play.away.contains(seat) => Held::Away,
        None if play.phones.contains(seat) => Held::OnPhone,
        None if hosting.held.contains(seat) => Held::Borrowed,
        None => Held::Here,
    };
    let people = Seat::all(play.players.len()).zip(&play.players).filter(|(_, it)| !it.is_bot());
    people.map(|(seat, player)| (seat, player.clone(), held(seat))).collect()
}

fn row(session: Session, (seat, player, held): (Seat, Player, Held)) -> AnyView {
    let reclaim = || {
        let take = move || session.send(HostingRequest::Reclaim(seat));
        icon_button("icon-undo", t!("reclaim-seat", name = player.name.clone()), true, take)
    };
    let (status, controls) = match held {
        Held::Here => (t!("seat-here"), None),
        Held::Asked(knock) => (t!("seat-asked"), Some(answers(session, knock))),
        Held::OnPhone => (t!("seat-on-phone"), Some(reclaim())),
        Held::Away => (t!("seat-away"), Some(reclaim())),
        Held::Borrowed => (t!("seat-borrowed"), Some(reclaim())),
    };
    let tag = session.scene.with_untracked(|scene| name_tag(scene.play.as_ref()?, seat));
    view! { <li data-colour=id(player.colour)><div>{tag.map(NameTag::draw)} <small>{status}</small></div> {controls}</li> }
        .into_any()
}

fn answers(session: Session, knock: Knock) -> AnyView {
    let answer = move |answer: fn(Knock) -> HostingRequest| move || session.send(answer(knock));
    view! {
        {button("admit", "icon-tick", t!("admit"), answer(HostingRequest::Admit))}
        {icon_button("icon-close", t!("turn-away"), true, answer(HostingRequest::TurnAway))}
    }
    .into_any()
}

/// The first phone that waits for an answer, over whatever is showing.
pub(crate) fn knocks(session: Session) -> AnyView {
    let first = move || {
        seats(session).into_iter().find_map(|(_, player, held)| match held {
            Held::Asked(knock) => Some((knock, player.name)),
            _ => None,
        })
    };
    let draw = move |(knock, name): (Knock, String)| {
        view! { <div class="knock" role="alert">{art("phone")} <p>{t!("knock", name = name)}</p> {answers(session, knock)}</div> }
    };
    redraw(first, move |first| first.map(draw))
}
