//! What each skit puts on its stage. A prop's place is where it comes to rest, so with motion off
//! the same props are a still picture. The style sheet has the ways in which they get there.

use leptos::prelude::*;
use protocol::bell::Mistake;
use protocol::orders_up::Face;
use protocol::{Play, Seat};

use super::Shared;
use crate::play::name_tag;
use crate::play::skit::Skit;
use crate::text::word;
use crate::widgets::{NameTag, art, portrait, redraw};

/// The drawings that only skits use.
pub(super) const PICTURES: [&str; 2] = ["arrow", "strike"];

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

fn props(skit: Skit) -> Vec<Prop> {
    match skit {
        Skit::MixUp { .. } | Skit::Pass => Vec::new(),
        Skit::Trade { by, with } => [vec![(Player(by), LEFT, 48, "hop")], exchange(with)].concat(),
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

/// Two checks pass each other, between the player on the left and `other`.
fn exchange(other: Seat) -> Vec<Prop> {
    vec![
        (Thing("arrow"), (112, 38), 32, "point"),
        (Thing("arrow"), (144, 78), 32, "point-back"),
        (Thing("guest-check"), (162, 40), 42, "cross"),
        (Thing("guest-check"), (94, 76), 42, "cross-back"),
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

/// It covers its parent, and lets taps through.
pub(super) fn stage(shared: Shared) -> AnyView {
    let draw = move |(_, skit)| draw(&shared.play.read_untracked(), skit);
    redraw(move || shared.skits.showing_at(), move |showing| showing.map(draw))
}

fn draw(play: &Play, skit: Skit) -> AnyView {
    let title = match skit {
        Skit::Break(_) => word::face(Face::Break),
        Skit::RingWrong(_) => word::mistake(Mistake::WrongFace),
        _ => word::face(Face::MixUp),
    };
    let prop = |(figure, (x, y), size, motion): Prop| {
        let content = match figure {
            Thing(picture) => art(picture),
            Player(seat) | Onlooker(seat) => {
                let NameTag(player, mood) = name_tag(play, seat)?;
                let name = matches!(figure, Player(_)).then(|| view! { <bdi>{player.name}</bdi> });
                view! { {art(&portrait(player.role, mood))} {name} }.into_any()
            }
        };
        Some(view! {
            <span class="prop" data-motion=motion style=("--x", x.to_string()) style=("--y", y.to_string()) style=("--across", size.to_string())>
                {content}
            </span>
        })
    };
    let props = props(skit).into_iter().filter_map(prop).collect_view();
    // The log tells screen readers the same.
    view! { <div class="skit" data-skit=skit.name() aria-hidden="true"><div><b>{title}</b> {props}</div></div> }.into_any()
}
