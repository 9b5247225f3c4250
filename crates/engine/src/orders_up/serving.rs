use protocol::orders_up::Tile;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The face-up tiles, counted by kind and saved as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Tile>", into = "Vec<Tile>")]
pub(super) struct Serving([u8; Tile::VARIANTS.len()]);

impl Serving {
    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    pub(super) fn contains(&self, tile: Tile) -> bool {
        self.0[tile as usize] > 0
    }

    pub(super) fn add(&mut self, tile: Tile) {
        self.0[tile as usize] = self.0[tile as usize].saturating_add(1);
    }

    pub(super) fn remove(&mut self, tile: Tile) {
        self.0[tile as usize] -= 1;
    }

    pub(super) fn piles(self) -> impl Iterator<Item = (Tile, u8)> {
        Tile::VARIANTS.iter().copied().zip(self.0).filter(|&(_, count)| count > 0)
    }

    /// The kinds of tile here that fit a space for `dish`.
    pub(super) fn fitting(&self, dish: Tile) -> impl Iterator<Item = Tile> {
        [dish, Tile::FreeEntree, Tile::FreeRefills, Tile::FreeDessert, Tile::SpecialOfTheDay]
            .into_iter()
            .filter(move |&tile| self.contains(tile) && tile.fits(dish))
    }
}

impl FromIterator<Tile> for Serving {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Serving {
        let mut serving = Serving::default();
        tiles.into_iter().for_each(|tile| serving.add(tile));
        serving
    }
}

impl From<Vec<Tile>> for Serving {
    fn from(tiles: Vec<Tile>) -> Serving {
        tiles.into_iter().collect()
    }
}

impl From<Serving> for Vec<Tile> {
    fn from(serving: Serving) -> Vec<Tile> {
        serving.piles().flat_map(|(tile, count)| std::iter::repeat_n(tile, count.into())).collect()
    }
}
