use strum::VariantArray;
use tinyvec::{Array, ArrayVec};

use super::{CARDS, CHECKS, COURSES, FOODS, MEALS, PICTURES, TITLE, VERSION, WILDS, key};
use crate::first_served::Card;
use crate::kitchen::limits::{self, MAX_COPIES, MAX_FILE_BYTES, MAX_OWN_FOODS, SPACES};
use crate::kitchen::{Food, Label, MealPlan, Mistake, Picture, PictureId, Plan, Slip};
use crate::orders_up::{Course, Face, Tile};
use crate::tidy_name;

/// Far more than a kitchen at every limit has.
const MAX_ENTRIES: usize = 1000;
const USUAL_CHECKS: (usize, usize) = (16, 6);

/// One `name = value`.
struct Entry<'a> {
    heading: String,
    line: usize,
    name: &'a str,
    value: &'a str,
}

#[derive(Default)]
struct Reader {
    plan: Plan,
    pictures: Vec<(String, PictureId)>,
    foods: Vec<(String, Food)>,
    meals: Vec<MealPlan>,
}

/// `add_picture` checks a `data:` address, and names it. Headings may come in any order.
///
/// # Errors
/// The first [`Mistake`], with its line.
pub fn read(
    text: &str,
    add_picture: &mut dyn FnMut(&str) -> Result<PictureId, Slip>,
) -> Result<Plan, Mistake> {
    Slip::LargeFile.unless(text.len() <= MAX_FILE_BYTES)?;
    let entries = entries(text)?;
    let each = |heading: &str, read: &mut dyn FnMut(&Entry) -> Result<(), Mistake>| {
        let mut under = entries.iter().filter(|entry| entry.heading == heading);
        under.try_for_each(|it| read(it).map_err(|why| Mistake { line: Some(it.line), ..why }))
    };
    let mut reader = Reader::default();
    each(PICTURES, &mut |entry| {
        Slip::ManyFoods.unless(reader.pictures.len() <= MAX_OWN_FOODS)?;
        let id = add_picture(entry.value).map_err(|slip| slip.at(entry.name))?;
        reader.pictures.push((key(entry.name), id));
        Ok(())
    })?;
    each(FOODS, &mut |entry| reader.own_food(entry))?;
    each(MEALS, &mut |entry| reader.meal(entry))?;
    let last_meal = entries.iter().rfind(|entry| entry.heading == MEALS).map(|entry| entry.line);
    let not_five = Mistake { line: last_meal, ..Slip::NotFiveMeals.at("") };
    reader.plan.deck.meals = reader.meals[..].try_into().map_err(|_| not_five)?;
    reader.plan.sign.picture = reader.plan.label(reader.meals[0].meal).picture;
    each("", &mut |entry| reader.setting(entry))?;
    each(CARDS, &mut |entry| reader.card(entry))?;
    for (heading, course) in COURSES {
        each(heading, &mut |entry| reader.dish(entry, course))?;
    }
    each(WILDS, &mut |entry| reader.wild(entry))?;
    each(CHECKS, &mut |entry| reader.check(entry))?;

    let Plan { deck, tiles, .. } = &mut reader.plan;
    if deck.cards.keys().all(|card| card.food().is_none()) {
        deck.work_out_counts();
    }
    if tiles.checks.is_empty() {
        tiles.work_out_checks(USUAL_CHECKS.0, USUAL_CHECKS.1);
    }
    reader.plan.tidied()
}

fn entries(text: &str) -> Result<Vec<Entry<'_>>, Mistake> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let lines = (1..).zip(lines.map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let title = lines.next().filter(|(_, line)| line.len() < 4 * TITLE.len());
    Slip::NoKitchen.unless(title.is_some_and(|(_, line)| key(line) == key(TITLE)))?;
    let (mut entries, mut heading, mut seen) = (Vec::new(), String::new(), Vec::new());
    for (line, words) in lines {
        let slip = |slip: Slip, word| Err(Mistake { line: Some(line), ..slip.at(word) });
        if words.starts_with('[') {
            heading = key(words);
            let mut known = [FOODS, MEALS, CARDS, WILDS, CHECKS, PICTURES]
                .into_iter()
                .chain(COURSES.map(|it| it.0));
            if !known.any(|it| it == heading) {
                return slip(Slip::UnknownHeading, words);
            }
            continue;
        }
        let Some((name, value)) = words.split_once('=') else { return slip(Slip::NoEquals, words) };
        let (name, value, place) = (name.trim(), value.trim(), (heading.clone(), key(name)));
        // What follows may have any shape.
        if place.1 == "version"
            && heading.is_empty()
            && value.parse().is_ok_and(|it: u32| it > VERSION)
        {
            return slip(Slip::Newer, value);
        }
        // A half-made kitchen may have a meal twice, and checks are numbered by their order.
        if seen.contains(&place) && ![MEALS, CHECKS].contains(&&*heading) {
            return slip(Slip::Twice, name);
        }
        if entries.len() >= MAX_ENTRIES {
            return slip(Slip::ManyFoods, name);
        }
        seen.push(place);
        entries.push(Entry { heading: heading.clone(), line, name, value });
    }
    Ok(entries)
}

impl Reader {
    fn picture(&self, word: &str) -> Result<Picture, Mistake> {
        let own = self.pictures.iter().find(|it| it.0 == key(word)).map(|it| Picture::Own(it.1));
        own.or_else(|| Food::stock(&key(word)).map(Picture::Drawing))
            .ok_or(Slip::UnknownPicture.at(word))
    }

    fn food(&self, word: &str) -> Result<Food, Mistake> {
        let wanted = key(word);
        let own = self.foods.iter().find(|it| it.0 == wanted).map(|it| it.1);
        own.or_else(|| Food::stock(&wanted)).ok_or(Slip::UnknownFood.at(word))
    }

    fn list<A: Array<Item = Food>>(
        &self,
        words: &str,
        too_many: Slip,
    ) -> Result<ArrayVec<A>, Mistake> {
        let mut foods = ArrayVec::new();
        for word in words.split([',', ';']).map(str::trim).filter(|word| !word.is_empty()) {
            too_many.unless(foods.try_push(self.food(word)?).is_none())?;
        }
        Ok(foods)
    }

    fn setting(&mut self, &Entry { name, value, .. }: &Entry) -> Result<(), Mistake> {
        match (&*key(name), &*key(value)) {
            ("version", _) => {}
            ("name", _) => self.plan.sign.name = tidy(value)?,
            ("picture", _) => self.plan.sign.picture = self.picture(value)?,
            ("sixth-face", face) => {
                let known = Face::VARIANTS.iter().find(|&&it| <&str>::from(it) == face);
                self.plan.tiles.sixth_face = *known.ok_or(Slip::UnknownFace.at(value))?;
            }
            ("our-box", answer @ ("yes" | "no")) => self.plan.is_boxed = answer == "yes",
            _ => return Err(Slip::UnknownSetting.at(&format!("{name} = {value}"))),
        }
        Ok(())
    }

    fn own_food(&mut self, entry: &Entry) -> Result<(), Mistake> {
        let (picture, name) = entry.value.split_once(',').unwrap_or((entry.value, entry.name));
        let label = Label { picture: self.picture(picture.trim())?, name: tidy(name)? };
        let food = Food::own().nth(self.foods.len()).ok_or(Slip::ManyFoods.at(entry.name))?;
        self.plan.own.0.push((food, label));
        self.foods.push((key(entry.name), food));
        Ok(())
    }

    fn meal(&mut self, entry: &Entry) -> Result<(), Mistake> {
        let (meal, recipe) = (self.food(entry.name)?, self.list(entry.value, Slip::LongRecipe)?);
        self.meals.push(MealPlan { meal, recipe });
        Ok(())
    }

    fn card(&mut self, entry: &Entry) -> Result<(), Mistake> {
        let word = key(entry.name);
        let word = if word == "86-it" { Card::EIGHTY_SIX.into() } else { &*word };
        let special = Card::named(word).filter(|card| card.food().is_none());
        let card = special.map_or_else(|| self.food(entry.name).map(Card::of), Ok)?;
        self.plan.deck.cards.insert(card, count(entry.value)?);
        Slip::ManyIngredients.unless(self.plan.deck.ingredients().len() <= limits::MAX_INGREDIENTS)
    }

    fn dish(&mut self, entry: &Entry, course: Course) -> Result<(), Mistake> {
        let (food, tiles) = (self.food(entry.name)?, &mut self.plan.tiles);
        if tiles.tiles.insert(Tile::of(food), count(entry.value)?).is_some() {
            return Err(Slip::Twice.at(entry.name));
        }
        tiles.dishes.push((food, course));
        Slip::ManyDishes.unless(tiles.dishes_of(course).count() <= limits::MAX_DISHES_A_COURSE)
    }

    fn wild(&mut self, entry: &Entry) -> Result<(), Mistake> {
        let wild = Tile::named(&key(entry.name)).filter(|tile| tile.is_wild());
        self.plan
            .tiles
            .tiles
            .insert(wild.ok_or(Slip::UnknownFood.at(entry.name))?, count(entry.value)?);
        Ok(())
    }

    fn check(&mut self, entry: &Entry) -> Result<(), Mistake> {
        let check = self.list(entry.value, Slip::BadSpaces)?;
        let is_a_stranger =
            |word: &&str| self.food(word).is_ok_and(|it| self.plan.tiles.course(it).is_none());
        if let Some(word) = entry.value.split([',', ';']).map(str::trim).find(is_a_stranger) {
            return Err(Slip::UnknownFood.at(word));
        }
        let tiles = &mut self.plan.tiles;
        tiles.checks.push(check);
        Slip::BadSpaces.unless(SPACES.contains(&check.len()) && check.len() == tiles.spaces())?;
        Slip::ManyChecks.unless(tiles.checks.len() <= *limits::CHECKS.end())
    }
}

fn tidy(name: &str) -> Result<String, Mistake> {
    tidy_name(name).map_err(|_| Slip::BadName.at(name))
}

fn count(word: &str) -> Result<u8, Mistake> {
    word.parse().ok().filter(|&count| count <= MAX_COPIES).ok_or(Slip::BadCount.at(word))
}
