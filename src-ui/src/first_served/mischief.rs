//! A Mix Up, acted out where it happens. A prop's place is where it comes to rest, so with motion
//! off the same props are a still picture. The style sheet has the ways in which they get there.

use leptos::prelude::*;
use protocol::first_served::{Card, MixUp};
use protocol::{Play, Seat};

use super::layout::{Layout, Sits};
use super::places::CARD;
use super::situation::Situation;
use super::{Shared, hand};
use crate::play::games::first_served::victim;
use crate::play::skit::Skit;
use crate::widgets::area::Area;
use crate::widgets::room::px;
use crate::widgets::{Mood, art, id, redraw};

pub(super) const PICTURES: [&str; 6] = ["inspector", "plate", "shard", "strike", "crate", "arrow"];

/// What a player does while a Mix Up is acted out.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Part {
    pub(super) mood: Mood,
    pub(super) is_inspected: bool,
    /// What a regular has to say, and about which card.
    pub(super) bubble: Option<[&'static str; 2]>,
}

pub(super) fn part(skit: Skit, seat: Seat, play: &Play) -> Option<Part> {
    let Skit::MixUp { by, mix_up } = skit else { return None };
    let is_hit = victim(by, mix_up, play.players.len()) == Some(seat);
    let mood = if is_hit { Mood::Glum } else { (seat == by).then_some(Mood::Glad)? };
    let says = |regular| {
        let remarks = match mood {
            Mood::Glad => ["say-laugh", "say-heart", "say-smug"],
            Mood::Glum => ["say-tears", "say-shock", "say-storm"],
        };
        [remarks[regular as usize % remarks.len()], id(mix_up.card())]
    };
    Some(Part {
        mood,
        is_inspected: is_hit && mix_up.card() == Card::HEALTH_INSPECTION,
        bubble: play.players.get(seat.index())?.role.regular().map(says),
    })
}

#[derive(Clone, Copy, PartialEq)]
struct Prop {
    thing: Thing,
    at: Area,
    from: Area,
    motion: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
enum Thing {
    Card(Card),
    Picture(&'static str),
}

/// Where things happen to a player: in front of them, and clear of their face.
fn before(now: &Situation, layout: &Layout, seat: Seat) -> Area {
    let sits = now.sits(seat);
    let (area, (x, y)) = (layout.seat(sits), layout.seat(sits).centre());
    let size = (area.width * 1.1).min(area.height * 0.62).max(40.0);
    let (x, y, size) = match sits {
        Sits::Across(_) => (x, area.bottom() - size * 0.3, size),
        Sits::Near => (x + size * 0.55, area.y - size * 0.1, size),
        Sits::OnTheCloche => (x + area.width * 0.98, y - area.width * 0.22, area.width * 0.85),
    };
    let x = x.min(layout.screen.0 - size / 2.0).max(size / 2.0);
    Area::around((x, y), (size, size))
}

fn scaled(area: Area, scale: f64, (across, down): (f64, f64)) -> Area {
    let (x, y) = area.centre();
    let size = (area.width * scale, area.height * scale);
    Area::around((x + across * area.width, y + down * area.height), size)
}

fn props(now: &Situation, layout: &Layout, skit: Skit) -> Vec<Prop> {
    let (players, place) = (now.play.players.len(), |seat| before(now, layout, seat));
    let picture = |name, at, from, motion| Prop { thing: Thing::Picture(name), at, from, motion };
    let slide = |from: Seat, to: Seat| {
        picture("card-back", scaled(place(to), 0.7, (0.0, 0.0)), place(from), "slide")
    };
    let (by, mix_up) = match skit {
        Skit::MixUp { by, mix_up } => (by, mix_up),
        Skit::Pass => {
            return Seat::all(players).map(|seat| slide(seat, seat.left(players))).collect();
        }
        _ => return Vec::new(),
    };
    let (deck, discards) = (layout.places.deck, layout.places.discards);
    let height = discards.height * 1.12;
    let (x, y) = deck.centre();
    let face_up = Area::around((x.max(height / CARD * 0.6), y), (height / CARD, height));
    let beside = Area::around(discards.centre(), (deck.width * 1.15, deck.width * 1.15));
    let marked = |meal, mark| {
        let badge = picture(mark, scaled(beside, 0.55, (0.22, 0.25)), beside, "stamp");
        vec![
            picture("plate", scaled(beside, 1.25, (0.0, 0.0)), face_up, "pop"),
            picture(id(meal), beside, face_up, "pop"),
            badge,
        ]
    };
    let rest = match mix_up {
        MixUp::MenuSwap { on: Some(meal), .. } | MixUp::Restock(Some(meal)) => marked(meal, "tick"),
        MixUp::MenuSwap { off: meal, .. } | MixUp::EightySix(meal) => marked(meal, "strike"),
        MixUp::Restock(None) => vec![picture("crate", beside, face_up, "pop")],
        MixUp::IngredientSwap(other) => vec![slide(by, other), slide(other, by)],
        MixUp::PlateDrop => {
            let at = place(by.left(players));
            let shards = [(-0.62, 0.3), (0.6, 0.36), (-0.3, 0.62), (0.28, 0.66)]
                .map(|way| picture("shard", scaled(at, 0.3, way), at, "scatter"));
            let plate =
                [picture("plate", at, place(by), "throw"), picture("plate-drop", at, at, "smash")];
            plate.into_iter().chain(shards).collect()
        }
        MixUp::ChefsSpecial | MixUp::HealthInspection(_) => Vec::new(),
    };
    let played =
        Prop { thing: Thing::Card(mix_up.card()), at: face_up, from: place(by), motion: "play" };
    [vec![played], rest].concat()
}

fn draw(Prop { thing, at, from, motion }: Prop) -> impl IntoView {
    let ((x, y), (from_x, from_y)) = (at.centre(), from.centre());
    view! {
        <span
            class="stunt"
            data-motion=motion
            style:left=px(at.x)
            style:top=px(at.y)
            style=("--width", px(at.width))
            style=("--height", px(at.height))
            style=("--from", format!("{}, {}", px(from_x - x), px(from_y - y)))
        >
            {match thing {
                Thing::Card(card) => hand::played(card).into_any(),
                Thing::Picture(name) => art(name),
            }}
        </span>
    }
}

/// It lets taps through. The note and the log tell screen readers the same.
pub(super) fn mischief(shared: Shared) -> AnyView {
    redraw(
        move || Some((shared.skits.showing_at()?, shared.layout.read().screen)),
        move |showing| {
            let ((_, skit), _) = showing?;
            let props = untrack(|| shared.with(|now| props(now, &shared.layout.read(), skit)));
            let props = props.into_iter().map(draw).collect_view();
            Some(
                view! { <div class="mischief" data-skit=skit.name() aria-hidden="true">{props}</div> },
            )
        },
    )
}
