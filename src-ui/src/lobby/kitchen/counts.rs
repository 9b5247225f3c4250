//! Copy our box: every count and check, for a grown-up to set as their own box has them.

use std::rc::Rc;

use leptos::prelude::*;
use protocol::GameKind;
use protocol::first_served::Card;
use protocol::kitchen::limits::{CHECKS, MAX_COPIES, SPACES};
use protocol::kitchen::{Fault, Food, Plan};
use protocol::orders_up::{Face, Tile};
use strum::VariantArray;

use super::editor::Editor;
use super::{all, faults, group, header, marked, thing, words};
use crate::lobby::page;
use crate::session::Corner;
use crate::text::{foods, t, word};
use crate::widgets::{art, art_name, button, icon_button, id, redraw, repeating, select};

pub(super) fn counts(editor: Editor) -> AnyView {
    let of_game = redraw(
        move || editor.game.get(),
        move |game| {
            untrack(|| match game {
                GameKind::FirstServed => cards(editor),
                GameKind::OrdersUp => tiles(editor),
            })
        },
    );
    let footer = [
        button("", "scales", t!("work-it-out"), move || editor.change(Plan::work_all_out)),
        button("primary", "icon-tick", t!("done"), move || editor.go(Corner::Worktop)),
    ];
    let content =
        all([group("about-the-box", [header::games(editor), words("", t!("box-help"))]), of_game]);
    page(t!("copy-our-box"), Some(header::undoing(editor)), content, Some(all(footer)))
}

/// From then on nothing is worked out again.
fn set_by_hand(editor: Editor, edit: &dyn Fn(&mut Plan)) {
    editor.change(|plan| {
        edit(plan);
        plan.is_boxed = true;
    });
}

fn section(
    editor: Editor,
    heading: impl Fn(&Plan) -> String + Send + Sync + 'static,
    content: impl IntoIterator<Item = AnyView>,
) -> AnyView {
    let heading = redraw(move || heading(&editor.plan.read()), |it| words("", it));
    view! { <section class="sheet"><h2>{heading}</h2> {all(content)}</section> }.into_any()
}

type Count = Box<dyn Fn(&Plan) -> usize + Send + Sync>;
type Recount = Rc<dyn Fn(&mut Plan, usize)>;

fn stepper(
    editor: Editor,
    (picture, name): (&str, String),
    (least, most): (usize, usize),
    read: Count,
    write: Recount,
) -> AnyView {
    let count = Memo::new(move |_| read(&editor.plan.read()));
    let step = |icon, label, by: isize, limit: usize| {
        let write = write.clone();
        let step = move || {
            set_by_hand(editor, &|plan| {
                write(plan, count.get_untracked().saturating_add_signed(by))
            })
        };
        repeating(icon_button(
            icon,
            label,
            Signal::derive(move || (limit as isize - count.get() as isize) * by > 0),
            step,
        ))
    };
    group(
        "stepper",
        [
            art(picture),
            words("name fit", name.clone()),
            step("icon-minus", t!("fewer", name = name.clone()), -1, least),
            marked(
                group("number", [redraw(move || count.get().to_string(), |it| words("", it))]),
                "aria-live",
                "polite",
            ),
            step("icon-plus", t!("more", name = name), 1, most),
        ],
    )
}

const COPIES: (usize, usize) = (0, MAX_COPIES as usize);

fn cards(editor: Editor) -> AnyView {
    let one = move |card: Card| {
        let (read, write) = (
            move |plan: &Plan| plan.deck.copies(card).into(),
            move |plan: &mut Plan, copies| _ = plan.deck.cards.insert(card, copies as u8),
        );
        let is_about =
            move |fault| matches!(fault, Fault::ScarceCard { card: scarce, .. } if scarce == card);
        group(
            "counted",
            [
                stepper(
                    editor,
                    (id(card), foods::card(card)),
                    COPIES,
                    Box::new(read),
                    Rc::new(write),
                ),
                faults::beside(editor, is_about),
            ],
        )
    };
    let ingredients = redraw(
        move || editor.plan.read().deck.ingredients(),
        move |foods| all(foods.into_iter().map(Card::of).map(one)),
    );
    let steppers =
        group("steppers", [ingredients].into_iter().chain(Card::SPECIALS.iter().copied().map(one)));
    section(
        editor,
        |plan| t!("card-count", count = plan.deck.size()),
        [faults::beside(editor, |it| it == Fault::CardCount), steppers],
    )
}

fn tiles(editor: Editor) -> AnyView {
    let one = move |tile: Tile| {
        let (read, write) = (
            move |plan: &Plan| plan.tiles.copies(tile).into(),
            move |plan: &mut Plan, copies| _ = plan.tiles.tiles.insert(tile, copies as u8),
        );
        let is_about = move |fault| matches!(fault, Fault::UnfillableCheck { food, .. } if Tile::of(food) == tile);
        group(
            "counted",
            [
                stepper(
                    editor,
                    (id(tile), foods::tile(tile)),
                    COPIES,
                    Box::new(read),
                    Rc::new(write),
                ),
                faults::beside(editor, is_about),
            ],
        )
    };
    let dishes = Memo::new(move |_| {
        let mut dishes = editor.plan.read().tiles.dishes.clone();
        dishes.sort_by_key(|&(_, course)| course);
        Vec::from_iter(dishes.into_iter().map(|(food, _)| food))
    });
    let steppers =
        [redraw(move || dishes.get(), move |foods| all(foods.into_iter().map(Tile::of).map(one)))];
    let steppers =
        group("steppers", steppers.into_iter().chain(Tile::WILDS.iter().copied().map(one)));
    let sizes = [
        stepper(
            editor,
            ("guest-check", t!("checks")),
            CHECKS.into_inner(),
            Box::new(|plan| plan.tiles.checks.len()),
            Rc::new(|plan, count| plan.resize_checks(count, plan.tiles.spaces())),
        ),
        stepper(
            editor,
            ("tile-back", t!("spaces")),
            SPACES.into_inner(),
            Box::new(|plan| plan.tiles.spaces()),
            Rc::new(|plan, spaces| plan.resize_checks(plan.tiles.checks.len(), spaces)),
        ),
    ];
    let shape = move || editor.plan.with(|it| (it.tiles.checks.len(), it.tiles.spaces()));
    let checks = redraw(shape, move |(count, spaces)| {
        group("box-checks", (0..count).map(|it| check(editor, dishes, it, spaces)))
    });
    all([
        section(
            editor,
            |plan| t!("tile-count", count = plan.tiles.size()),
            [faults::beside(editor, |it| it == Fault::TileCount), steppers],
        ),
        section(editor, |_| t!("sixth-face"), [die(editor)]),
        section(
            editor,
            |_| t!("checks"),
            [
                faults::beside(editor, |it| it == Fault::CheckCount),
                group("steppers", sizes),
                checks,
            ],
        ),
    ])
}

fn die(editor: Editor) -> AnyView {
    let faces = move |chosen| {
        all(Face::VARIANTS.iter().map(|&face| {
            let choose = move || editor.change(|plan| plan.tiles.sixth_face = face);
            marked(
                thing("dish-tile", word::face(face), art(&art_name("face-", face)), choose),
                "aria-pressed",
                face == chosen,
            )
        }))
    };
    group("row", [redraw(move || editor.plan.read().tiles.sixth_face, faces)])
}

/// Each space is a picture, under the system's own list of the dishes.
fn check(editor: Editor, dishes: Memo<Vec<Food>>, number: usize, spaces: usize) -> AnyView {
    let space = move |index: usize| {
        let dish =
            move || Some((*editor.plan.read().tiles.checks.get(number)?.get(index)?, dishes.get()));
        let set = move |food| {
            set_by_hand(editor, &|plan| {
                plan.tiles
                    .checks
                    .get_mut(number)
                    .and_then(|it| it.get_mut(index))
                    .into_iter()
                    .for_each(|it| *it = food);
            })
        };
        redraw(dish, move |look| {
            all(look.map(|(dish, dishes)| {
                let options = dishes.into_iter().map(|it| (it, foods::food(it))).collect();
                group(
                    "box-space",
                    [
                        art(id(dish)),
                        select(
                            t!("check-space", check = number + 1, space = index + 1),
                            options,
                            dish,
                            set,
                        ),
                    ],
                )
            }))
        })
    };
    let is_about = move |fault| matches!(fault, Fault::UnevenCheck(check) | Fault::UnfillableCheck { check, .. } if check == number);
    let row =
        [words("check-number", (number + 1).to_string())].into_iter().chain((0..spaces).map(space));
    group("counted", [group("box-check", row), faults::beside(editor, is_about)])
}
