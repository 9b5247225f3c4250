//! What each skit puts on its stage. A prop's place is where it comes to rest, so with motion off
//! the same props are a still picture. The style sheet has the ways in which they get there.

use leptos::prelude::*;
use protocol::bell::Mistake;
use protocol::first_served::{Meal, MixUp};
use protocol::orders_up::Face;
use protocol::{Play, Seat};

use super::Skit;
use crate::play::seat_badge;
use crate::text::word;
use crate::widgets::{art, id};

/// The drawings that only skits use.
pub(crate) const PICTURES: [&str; 6] =
    ["arrow", "cards-round", "crate", "inspector", "plate", "strike"];

#[derive(Clone, Copy)]
enum Figure {
    Player(Seat),
    /// Too small for a name.
    Onlooker(Seat),
    Thing(&'static str),
}

/// A figure; its centre on a stage 260 wide and 100 high; its size; and how it comes on.
type Prop = (Figure, (u16, u16), u16, &'static str);

use Figure::{Onlooker, Player, Thing};

const LEFT: (u16, u16) = (34, 52);
const RIGHT: (u16, u16) = (222, 52);
const ARROW: Prop = (Thing("arrow"), (88, 54), 36, "point");

fn props(skit: Skit, players: usize) -> Vec<Prop> {
    match skit {
        Skit::MixUp { by, mix_up } => {
            [vec![(Player(by), LEFT, 48, "hop")], mix_up_props(by, mix_up, players)].concat()
        }
        Skit::Trade { by, with } => {
            [vec![(Player(by), LEFT, 48, "hop")], exchange("guest-check", with)].concat()
        }
        Skit::Break(seat) => vec![
            (Player(seat), (62, 54), 50, "doze"),
            (Thing("face-break"), (118, 46), 58, "rise"),
            (Thing("bell"), (200, 56), 62, "shake"),
            (Thing("strike"), (222, 70), 38, "stamp"),
        ],
        Skit::RingWrong(seats) => {
            let culprits = match seats.first().filter(|_| seats.len() == 1) {
                Some(seat) => vec![(Player(seat), LEFT, 48, "shake")],
                None => crowd(seats.iter(), 22),
            };
            let bell = [
                (Thing("arrow"), (108, 54), 36, "point"),
                (Thing("bell"), (184, 56), 72, "clang"),
                (Thing("strike"), (214, 66), 52, "stamp"),
            ];
            [culprits, bell.into()].concat()
        }
    }
}

fn mix_up_props(by: Seat, mix_up: MixUp, players: usize) -> Vec<Prop> {
    let meal = |meal: Meal| Thing(id(meal));
    match mix_up {
        MixUp::MenuSwap { off, on: Some(on) } => vec![
            (meal(off), (108, 58), 52, "leave"),
            (Thing("strike"), (108, 58), 40, "stamp"),
            (Thing("arrow"), (156, 58), 32, "point"),
            (meal(on), (212, 56), 70, "land"),
            (Thing("tick"), (242, 82), 24, "stamp"),
        ],
        MixUp::MenuSwap { off, on: None } | MixUp::EightySix(off) => {
            vec![
                ARROW,
                (meal(off), (176, 58), 76, "shake"),
                (Thing("strike"), (176, 58), 62, "stamp"),
            ]
        }
        MixUp::Restock(Some(back)) => vec![
            ARROW,
            (meal(back), (176, 46), 56, "rise"),
            (Thing("crate"), (176, 78), 70, "deliver"),
            (Thing("tick"), (222, 44), 24, "stamp"),
        ],
        MixUp::Restock(None) => vec![ARROW, (Thing("crate"), (176, 60), 80, "deliver")],
        MixUp::IngredientSwap(other) => exchange("card-back", other),
        MixUp::PlateDrop => vec![
            ARROW,
            (Thing("plate"), (150, 60), 64, "fall"),
            (Thing("plate-drop"), (150, 60), 70, "smash"),
            (Thing("card-back"), (188, 84), 24, "spill"),
            (Thing("card-back"), (250, 84), 24, "spill"),
            (Player(by.left(players)), RIGHT, 48, "shake"),
        ],
        MixUp::ChefsSpecial => {
            let round = [
                (Thing("cards-round"), (116, 58), 80, "spin"),
                (Thing("chefs-special"), (116, 57), 28, "hop"),
            ];
            [round.into(), crowd(by.leftwards(players).skip(1), 182)].concat()
        }
        MixUp::HealthInspection(other) => vec![
            ARROW,
            (Thing("inspector"), (152, 58), 80, "walk"),
            (Player(other), RIGHT, 48, "shake"),
            (Thing("strike"), (242, 36), 30, "stamp"),
        ],
    }
}

/// Two of a thing pass each other, between the player on the left and `other`.
fn exchange(thing: &'static str, other: Seat) -> Vec<Prop> {
    vec![
        (Thing("arrow"), (112, 38), 32, "point"),
        (Thing("arrow"), (144, 78), 32, "point-back"),
        (Thing(thing), (162, 40), 42, "cross"),
        (Thing(thing), (94, 76), 42, "cross-back"),
        (Player(other), RIGHT, 48, "shake"),
    ]
}

/// In rows of three, starting at `left`.
fn crowd(seats: impl Iterator<Item = Seat>, left: u16) -> Vec<Prop> {
    let seats = Vec::from_iter(seats);
    let top = 71 - 13 * seats.len().div_ceil(3) as u16;
    let place = |index: u16| (left + 27 * (index % 3), top + 26 * (index / 3));
    (0..).zip(seats).map(|(index, seat)| (Onlooker(seat), place(index), 25, "shake")).collect()
}

pub(super) fn draw(play: &Play, skit: Skit) -> AnyView {
    let (name, title) = match skit {
        Skit::MixUp { mix_up, .. } => (id(mix_up.card()), word::card(mix_up.card())),
        Skit::Trade { .. } => ("order-mix-up", word::face(Face::MixUp)),
        Skit::Break(_) => ("break", word::face(Face::Break)),
        Skit::RingWrong(_) => ("ring-wrong", word::mistake(Mistake::WrongFace)),
    };
    let prop = |(figure, (x, y), size, motion): Prop| {
        let content = match figure {
            Thing(picture) => art(picture),
            Player(seat) | Onlooker(seat) => {
                let player = play.players.get(seat.index())?;
                let name =
                    matches!(figure, Player(_)).then(|| view! { <bdi>{player.name.clone()}</bdi> });
                view! { {seat_badge(play, seat)} {name} }.into_any()
            }
        };
        Some(view! {
            <span class="prop" data-motion=motion style=("--x", x.to_string()) style=("--y", y.to_string()) style=("--across", size.to_string())>
                {content}
            </span>
        })
    };
    let props = props(skit, play.players.len()).into_iter().filter_map(prop).collect_view();
    // The log tells screen readers the same.
    view! { <div class="skit" data-skit=name aria-hidden="true"><div><b>{title}</b> {props}</div></div> }.into_any()
}
