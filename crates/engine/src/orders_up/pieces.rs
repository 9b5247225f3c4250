//! What comes in the box.

use protocol::orders_up::Tile::{self, *};
use protocol::orders_up::{Face, SPACES_ON_A_CHECK};

pub(super) const SERVING_AREA: usize = 4;
pub(super) const STACKS: usize = 4;
pub(super) const STACK_HEIGHT: usize = 15;
pub(super) const ON_THE_HOUSE: usize = 2;

pub(super) const DIE: [Face; 6] =
    [Face::OrdersUp, Face::OrdersUp, Face::FreeMeal, Face::AddTwo, Face::MixUp, Face::Break];

pub(super) fn copies(tile: Tile) -> usize {
    if tile.is_wild() { 2 } else { 4 }
}

/// Two entrées, two sides, a drink and a dessert each. A check's number is its place here.
pub(super) const CHECKS: [[Tile; SPACES_ON_A_CHECK]; 16] = [
    [Burger, HotDog, Fries, Salad, Coffee, Pie],
    [Sandwich, Pancakes, Soup, OnionRings, Soda, Sundae],
    [Burger, Sandwich, Fries, OnionRings, Milkshake, Donut],
    [HotDog, Pancakes, Salad, Soup, Coffee, Sundae],
    [Burger, Pancakes, Fries, Soup, Soda, Donut],
    [HotDog, Sandwich, Salad, OnionRings, Milkshake, Pie],
    [Burger, HotDog, Soup, OnionRings, Coffee, Donut],
    [Sandwich, Pancakes, Fries, Salad, Soda, Pie],
    [Burger, Sandwich, Salad, Soup, Milkshake, Sundae],
    [HotDog, Pancakes, Fries, OnionRings, Coffee, Pie],
    [Burger, Pancakes, Salad, OnionRings, Soda, Sundae],
    [HotDog, Sandwich, Fries, Soup, Milkshake, Donut],
    [Burger, HotDog, Fries, OnionRings, Soda, Sundae],
    [Sandwich, Pancakes, Salad, Soup, Coffee, Donut],
    [Burger, Pancakes, Soup, OnionRings, Milkshake, Pie],
    [HotDog, Sandwich, Fries, Salad, Coffee, Sundae],
];
