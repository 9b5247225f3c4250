//! The Diner's pieces, by name.

use protocol::first_served::{Card, Meal, Meals};
use protocol::kitchen::{Deck, Food};
use protocol::orders_up::Tile;

macro_rules! foods {
    ($type:ty, $make:expr; $($name:ident = $food:literal),*) => {
        $(pub const $name: $type = $make(Food::stock($food).unwrap());)*
    };
}

macro_rules! specials {
    ($type:ident; $($name:ident),*) => {
        $(pub const $name: $type = $type::$name;)*
    };
}

foods!(Card, Card::of;
    BUN = "bun", TORTILLA = "tortilla", DOUGH = "dough",
    CROUTONS = "croutons", RICE = "rice", BEEF = "beef",
    CHICKEN = "chicken", CHEESE = "cheese", LETTUCE = "lettuce",
    TOMATO = "tomato", AVOCADO = "avocado", ONION = "onion",
    PEPPER = "pepper", MUSHROOM = "mushroom", OLIVES = "olives");
foods!(Meal, std::convert::identity;
    CHEESEBURGER = "cheeseburger", TACO = "taco", PIZZA = "pizza",
    CHICKEN_SALAD = "chicken-salad", STIR_FRY = "stir-fry");
foods!(Tile, Tile::of;
    BURGER = "burger", HOT_DOG = "hot-dog", SANDWICH = "sandwich",
    PANCAKES = "pancakes", FRIES = "fries", SALAD = "salad",
    SOUP = "soup", ONION_RINGS = "onion-rings", COFFEE = "coffee",
    SODA = "soda", MILKSHAKE = "milkshake", PIE = "pie",
    SUNDAE = "sundae", DONUT = "donut");
specials!(Card; SUBSTITUTE, MENU_SWAP, EIGHTY_SIX, RESTOCK, INGREDIENT_SWAP, PLATE_DROP);
specials!(Card; CHEFS_SPECIAL, HEALTH_INSPECTION);
specials!(Tile; FREE_ENTREE, FREE_REFILLS, FREE_DESSERT, SPECIAL_OF_THE_DAY);

pub fn all_meals() -> Meals {
    Deck::diner().meals()
}
