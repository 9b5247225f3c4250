//! Seeded random kitchens.

use engine::Chance;
use protocol::first_served::{Card, HAND_SIZE};
use protocol::kitchen::limits::{CHECKS, MAX_DISHES_A_COURSE, SPACES};
use protocol::kitchen::{BuiltIn, Food, KitchenId, KitchenRequest, Label, Picture, Plan};
use protocol::orders_up::{Course, Face, Tile};
use protocol::{Request, Setup};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use strum::VariantArray;

use crate::{Disk, Rig};

pub const OUR_KITCHEN: KitchenId = KitchenId(1 << 51);

/// Five recipes, from a pantry of 10 to 25, with their counts as the editor works them out. One
/// ingredient in twelve is a second helping.
pub fn random_menu(rng: &mut Chance) -> Plan {
    loop {
        let (mut plan, mut foods) = (BuiltIn::Diner.plan().clone(), Vec::from_iter(Food::pantry()));
        foods.shuffle(rng);
        for (number, food) in foods.iter_mut().enumerate().step_by(4).take(10) {
            let label =
                Label { picture: Picture::Drawing(*food), name: format!("Ours, no. {number}") };
            *food = plan.food_for(label).unwrap();
        }
        let (meals, pantry) = foods[..rng.random_range(15..=30)].split_at(plan.deck.meals.len());
        for (one, &meal) in plan.deck.meals.iter_mut().zip(meals) {
            (one.meal, one.recipe) = (meal, pantry.sample(rng, HAND_SIZE).copied().collect());
            for place in (1..HAND_SIZE).filter(|_| rng.random_ratio(1, 12)) {
                one.recipe[place] = one.recipe[place - 1];
            }
        }
        plan.deck.work_out_counts();
        if plan.faults().is_empty() {
            return plan;
        }
    }
}

/// Any that is accepted, however lopsided.
pub fn random_kitchen(rng: &mut Chance) -> Plan {
    loop {
        let (mut plan, most) = (random_menu(rng), rng.random_range(1..=12));
        let mut foods = Vec::from_iter(Food::pantry().chain(plan.own.0.iter().map(|it| it.0)));
        foods.shuffle(rng);
        let courses = Course::VARIANTS
            .iter()
            .flat_map(|&it| vec![it; rng.random_range(1..=MAX_DISHES_A_COURSE)]);
        plan.tiles.dishes = foods.into_iter().zip(courses).collect();
        plan.tiles.sixth_face = *Face::VARIANTS.choose(rng).unwrap();
        plan.tiles.work_out_checks(rng.random_range(CHECKS), rng.random_range(SPACES));
        let tiles =
            plan.tiles.dishes.iter().map(|it| Tile::of(it.0)).chain(Tile::WILDS.iter().copied());
        plan.tiles.tiles = tiles.map(|tile| (tile, rng.random_range(0..=most))).collect();
        let cards =
            plan.deck.ingredients().into_iter().map(Card::of).chain(Card::SPECIALS.iter().copied());
        plan.deck.cards = cards.map(|card| (card, rng.random_range(0..=most))).collect();
        plan.mend();
        if plan.faults().is_empty() {
            return plan;
        }
    }
}

impl Rig {
    pub fn keep(&mut self, plan: &Plan) {
        self.send(KitchenRequest::Keep(OUR_KITCHEN, plan.clone().into()));
    }

    pub fn start_in_our_kitchen(&mut self, mut setup: Setup) {
        setup.options.kitchen = OUR_KITCHEN;
        self.send(Request::Start(setup));
    }

    /// In the Diner for an even `seed`, and else in a random kitchen.
    pub fn start_anywhere(setup: Setup, seed: u8) -> Rig {
        if seed.is_multiple_of(2) {
            return Rig::start(setup, seed);
        }
        let mut rig = Rig::on(Disk::default(), seed);
        rig.keep(&random_menu(&mut Chance::seeded(seed.into())));
        rig.start_in_our_kitchen(setup);
        rig
    }
}
