use std::fmt::Write;

use super::{CARDS, CHECKS, COURSES, FOODS, MEALS, PICTURES, TITLE, VERSION, WILDS, key};
use crate::first_served::Card;
use crate::kitchen::{Food, Picture, PictureId, Plan};
use crate::orders_up::Tile;

/// `pictures` has a `data:` address for each of the plan's own, once.
pub fn write(plan: &Plan, pictures: &[(PictureId, String)]) -> String {
    let picture = |picture| match picture {
        Picture::Own(id) => {
            format!("picture-{}", 1 + pictures.iter().take_while(|it| it.0 != id).count())
        }
        drawing => drawing.to_string(),
    };
    let own = own_words(plan);
    let word = |food| word_among(&own, food);
    let list = |foods: &[Food]| Vec::from_iter(foods.iter().copied().map(word)).join(", ");

    let mut text = format!("{TITLE}\n");
    let mut section = |heading: &str, entries: &mut dyn Iterator<Item = (String, String)>| {
        if !heading.is_empty() {
            let _ = writeln!(text, "\n[{heading}]");
        }
        for (name, value) in entries {
            let _ = writeln!(text, "{}", format!("{name} = {value}").trim_end_matches(' '));
        }
    };
    let settings = [
        ("version", VERSION.to_string()),
        ("name", plan.sign.name.clone()),
        ("picture", picture(plan.sign.picture)),
        ("sixth-face", <&str>::from(plan.tiles.sixth_face).to_owned()),
        ("our-box", if plan.is_boxed { "yes" } else { "no" }.to_owned()),
    ];
    section("", &mut settings.into_iter().map(|(name, value)| (name.to_owned(), value)));
    let labels = plan.own.0.iter();
    section(
        FOODS,
        &mut labels
            .map(|(food, it)| (word(*food), format!("{}, {}", picture(it.picture), it.name))),
    );
    section(MEALS, &mut plan.deck.meals.iter().map(|it| (word(it.meal), list(&it.recipe))));
    let card = |card: Card| card.food().map_or_else(|| <&str>::from(card).to_owned(), word);
    section(CARDS, &mut plan.deck.cards.iter().map(|(&it, copies)| (card(it), copies.to_string())));
    let copies = |tile| plan.tiles.copies(tile).to_string();
    for (heading, course) in COURSES {
        section(
            heading,
            &mut plan.tiles.dishes_of(course).map(|it| (word(it), copies(Tile::of(it)))),
        );
    }
    section(WILDS, &mut Tile::WILDS.iter().map(|&it| (<&str>::from(it).to_owned(), copies(it))));
    section(
        CHECKS,
        &mut (1..).zip(&plan.tiles.checks).map(|(n, it): (u32, _)| (n.to_string(), list(it))),
    );
    section(
        PICTURES,
        &mut pictures.iter().map(|(id, data)| (picture(Picture::Own(*id)), data.clone())),
    );
    text
}

/// What a file calls `food`.
pub fn word_for(plan: &Plan, food: Food) -> String {
    word_among(&own_words(plan), food)
}

fn word_among(own: &[(Food, String)], food: Food) -> String {
    own.iter().find(|it| it.0 == food).map_or_else(|| <&str>::from(food), |it| &it.1).to_owned()
}

/// For each own food, a word that is like its name and that means nothing else.
fn own_words(plan: &Plan) -> Vec<(Food, String)> {
    let mut words = Vec::<(Food, String)>::new();
    for (food, label) in &plan.own.0 {
        let stem = Some(key(&label.name)).filter(|it| !it.is_empty() && key(it) == *it);
        let stem = stem.unwrap_or("food".into());
        let is_free = |word: &String| {
            Card::named(word).is_none()
                && Tile::named(word).is_none()
                && words.iter().all(|it| it.1 != *word)
        };
        let numbered = (2..).map(|number: u32| format!("{stem}-{number}"));
        let word = [stem.clone()].into_iter().chain(numbered).find(is_free);
        words.push((*food, word.unwrap_or_default()));
    }
    words
}
