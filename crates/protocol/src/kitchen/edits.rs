//! What the editor does to a plan.

use super::counts::USUAL_COPIES;
use super::limits::{CHECKS, MAX_DISHES_A_COURSE, SPACES};
use super::{Fault, Food, Label, MealPlan, Mistake, Picture, Plan, Slip};
use crate::first_served::{Card, HAND_SIZE};
use crate::orders_up::{Course, Tile};

const USUAL_WILDS: u8 = 2;

impl Plan {
    /// The food that is shown so, which becomes one of the kitchen's own if need be.
    ///
    /// # Errors
    /// [`Slip::ManyFoods`].
    pub fn food_for(&mut self, label: Label) -> Result<Food, Mistake> {
        if let (Picture::Drawing(food), "") = (label.picture, &*label.name) {
            return Ok(food);
        }
        if let Some(&(food, _)) = self.own.0.iter().find(|(_, known)| *known == label) {
            return Ok(food);
        }
        let free = Food::own().find(|&food| self.own.get(food).is_none());
        let food = free.ok_or(Slip::ManyFoods.at(""))?;
        self.own.0.push((food, label));
        Ok(food)
    }

    /// Shows a food otherwise, wherever it is used. Returns what it is known by now.
    ///
    /// # Errors
    /// [`Slip::ManyFoods`].
    pub fn relabel(&mut self, old: Food, label: Label) -> Result<Food, Mistake> {
        if let Some((_, own)) = self.own.0.iter_mut().find(|(food, _)| *food == old) {
            *own = label;
            return Ok(old);
        }
        let new = self.food_for(label)?;
        for meal in &mut self.deck.meals {
            let foods = meal.recipe.iter_mut().chain([&mut meal.meal]);
            foods.filter(|food| **food == old).for_each(|food| *food = new);
        }
        if let Some(copies) = self.deck.cards.remove(&Card::of(old)) {
            self.deck.cards.entry(Card::of(new)).or_insert(copies);
        }
        self.swap_dish(old, new);
        Ok(new)
    }

    pub fn uses(&self, food: Food) -> bool {
        self.deck.foods().contains(&food) || self.tiles.course(food).is_some()
    }

    /// Takes an own food off the shelf, unless it is used.
    pub fn throw_out(&mut self, food: Food) {
        if !self.uses(food) {
            self.own.0.retain(|(own, _)| *own != food);
        }
    }

    /// If `food` is another of the meals, that gets this one's picture.
    pub fn swap_meal(&mut self, meal: usize, food: Food) {
        let Some(old) = self.deck.meals.get(meal).map(|it| it.meal) else { return };
        self.deck.meals.iter_mut().filter(|it| it.meal == food).for_each(|it| it.meal = old);
        self.deck.meals[meal].meal = food;
    }

    /// With no `place`, a full plate gives up what has been on it longest.
    pub fn put_on(&mut self, meal: usize, food: Food, place: Option<usize>) {
        self.change_recipe(meal, &|MealPlan { recipe, .. }| match place
            .and_then(|it| recipe.get_mut(it))
        {
            Some(there) => *there = food,
            None => {
                recipe.drain(..usize::from(recipe.len() == HAND_SIZE));
                recipe.push(food);
            }
        });
    }

    pub fn take_off(&mut self, meal: usize, place: usize) {
        self.change_recipe(meal, &|MealPlan { recipe, .. }| {
            if place < recipe.len() {
                recipe.remove(place);
            }
        });
    }

    /// A dish of another course moves, unless it is the last there.
    ///
    /// # Errors
    /// [`Slip::ManyDishes`].
    pub fn add_dish(&mut self, food: Food, course: Course) -> Result<(), Mistake> {
        if self.tiles.course(food) == Some(course) || self.is_last_of_its_course(food) {
            return Ok(());
        }
        Slip::ManyDishes.unless(self.tiles.dishes_of(course).count() < MAX_DISHES_A_COURSE)?;
        self.tiles.dishes.retain(|(dish, _)| *dish != food);
        self.tiles.dishes.push((food, course));
        self.follow_dishes();
        Ok(())
    }

    /// The new one takes the old one's tiles and its place on the checks. If both are dishes, they
    /// change places.
    pub fn swap_dish(&mut self, old: Food, new: Food) {
        if self.tiles.course(old).is_none() {
            return;
        }
        let swapped = |food| {
            [(old, new), (new, old)].into_iter().find(|it| it.0 == food).map_or(food, |it| it.1)
        };
        let tiles = &mut self.tiles;
        let dishes = tiles.dishes.iter_mut().map(|(food, _)| food);
        dishes.chain(tiles.checks.iter_mut().flatten()).for_each(|food| *food = swapped(*food));
        let counts = std::mem::take(&mut tiles.tiles).into_iter();
        tiles.tiles.extend(counts.map(|(it, n)| (it.food().map(swapped).map_or(it, Tile::of), n)));
    }

    pub fn is_last_of_its_course(&self, food: Food) -> bool {
        self.tiles.course(food).is_some_and(|course| self.tiles.dishes_of(course).count() == 1)
    }

    /// A box's checks ask for another dish of that course instead.
    pub fn remove_dish(&mut self, food: Food) {
        let others = self.tiles.course(food).map(|course| self.tiles.dishes_of(course));
        let Some(other) = others.and_then(|mut others| others.find(|&it| it != food)) else {
            return;
        };
        let tiles = &mut self.tiles;
        tiles.checks.iter_mut().flatten().filter(|it| **it == food).for_each(|it| *it = other);
        tiles.dishes.retain(|(dish, _)| *dish != food);
        tiles.tiles.remove(&Tile::of(food));
        self.follow_dishes();
    }

    /// Keeps as much of each check as there is room for, and works out what is new.
    pub fn resize_checks(&mut self, count: usize, spaces: usize) {
        let old = std::mem::take(&mut self.tiles.checks);
        self.tiles.work_out_checks(
            count.min(*CHECKS.end()),
            spaces.clamp(*SPACES.start(), *SPACES.end()),
        );
        for (check, old) in self.tiles.checks.iter_mut().zip(old) {
            check.iter_mut().zip(old).for_each(|(space, dish)| *space = dish);
        }
    }

    /// Cures every fault that lies in the counts, and changes as little as it can.
    pub fn mend(&mut self) {
        for fault in self.faults() {
            let (deck, tiles) = (&mut self.deck, &mut self.tiles);
            match fault {
                Fault::ScarceCard { card, needed } => _ = deck.cards.insert(card, needed),
                Fault::UnfillableCheck { food, needed, .. } => {
                    tiles.tiles.insert(Tile::of(food), needed.max(tiles.copies(Tile::of(food))));
                }
                Fault::CardCount => {
                    Card::SPECIALS
                        .iter()
                        .for_each(|&card| _ = deck.cards.insert(card, USUAL_COPIES));
                    deck.work_out_counts();
                }
                Fault::TileCount => {
                    Tile::WILDS.iter().for_each(|&wild| _ = tiles.tiles.insert(wild, USUAL_WILDS));
                    tiles.work_out_counts();
                }
                Fault::CheckCount | Fault::UnevenCheck(_) => {
                    self.resize_checks(
                        self.tiles.checks.len().max(*CHECKS.start()),
                        self.tiles.spaces(),
                    );
                }
                Fault::ShortRecipe(_)
                | Fault::SameMeal(_)
                | Fault::SameRecipe(_)
                | Fault::EmptyCourse(_) => {}
            }
        }
    }

    /// Forgets the box.
    pub fn work_all_out(&mut self) {
        self.is_boxed = false;
        self.deck.work_out_counts();
        self.follow_dishes();
    }

    /// An ingredient's cards leave the deck with its last use.
    fn change_recipe(&mut self, meal: usize, change: &dyn Fn(&mut MealPlan)) {
        let deck = &mut self.deck;
        let Some(&before) = deck.meals.get(meal) else { return };
        change(&mut deck.meals[meal]);
        for food in before
            .recipe
            .into_iter()
            .filter(|&it| deck.meals.iter().all(|meal| meal.wants(it) == 0))
        {
            deck.cards.remove(&Card::of(food));
        }
        if self.is_boxed { deck.count_newcomers() } else { deck.work_out_counts() }
    }

    fn follow_dishes(&mut self) {
        let tiles = &mut self.tiles;
        if self.is_boxed {
            return tiles.count_newcomers();
        }
        let (count, spaces) = (tiles.checks.len(), tiles.spaces());
        tiles.work_out_checks(count.max(*CHECKS.start()), spaces.max(*SPACES.start()));
        tiles.work_out_counts();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kitchen::BuiltIn;

    fn food(name: &str) -> Food {
        Food::stock(name).unwrap()
    }

    fn diner(is_boxed: bool) -> Plan {
        Plan { is_boxed, ..BuiltIn::Diner.plan().clone() }
    }

    #[test]
    fn a_new_ingredient_has_the_counts_worked_out_unless_they_are_a_boxs() {
        let counts = [false, true].map(|is_boxed| {
            let mut plan = diner(is_boxed);
            plan.put_on(0, food("egg"), None);
            ["bun", "egg", "cheese"].map(|it| plan.deck.copies(Card::of(food(it))))
        });
        assert_eq!(counts, [[0, 3, 5], [0, 4, 6]]);
    }

    #[test]
    fn worked_out_checks_differ_and_ask_for_a_courses_dishes_equally_often() {
        let mut plan = diner(false);
        plan.add_dish(food("cake"), Course::Dessert).unwrap();
        let checks = &plan.tiles.checks;
        let wanted = |dish| checks.iter().filter(|check| check.contains(&dish)).count();
        assert!(plan.tiles.dishes_of(Course::Dessert).all(|dish| wanted(dish) == 4));
        assert!((0..checks.len()).all(|place| !checks[..place].contains(&checks[place])));
    }

    #[test]
    fn a_boxs_checks_outlast_changes_of_dish_and_a_course_keeps_its_last() {
        let mut plan = diner(true);
        plan.swap_dish(food("burger"), food("curry"));
        ["coffee", "soda", "milkshake"].into_iter().for_each(|it| plan.remove_dish(food(it)));
        let first = ["curry", "hot-dog", "fries", "salad", "milkshake", "pie"].map(food);
        assert_eq!((&plan.tiles.checks[0][..], plan.faults()), (&first[..], vec![]));
    }

    #[test]
    fn a_food_is_renamed_in_both_games_and_keeps_its_counts() {
        let mut plan = diner(false);
        plan.swap_dish(food("soup"), food("rice"));
        let label = Label { picture: Picture::Drawing(food("rice")), name: "Jollof".into() };
        let own = plan.relabel(food("rice"), label).unwrap();
        let counts = (plan.deck.copies(Card::of(own)), plan.tiles.copies(Tile::of(own)));
        assert_eq!((counts, plan.uses(food("rice")), plan.faults()), ((3, 4), false, vec![]));
    }
}
