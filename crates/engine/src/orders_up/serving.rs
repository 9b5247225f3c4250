use protocol::kitchen::KINDS;
use protocol::orders_up::Tile;
use serde::{Deserialize, Serialize};

/// The face-up tiles, counted by kind and saved as a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Tile>", into = "Vec<Tile>")]
pub(super) struct Serving {
    counts: Box<[u8; KINDS]>,
    /// Those that have any, in order.
    kinds: Vec<Tile>,
}

impl Serving {
    pub(super) fn len(&self) -> usize {
        self.piles().map(|(_, count)| usize::from(count)).sum()
    }

    pub(super) fn contains(&self, tile: Tile) -> bool {
        self.counts[tile.index()] > 0
    }

    pub(super) fn add(&mut self, tile: Tile) {
        if !self.contains(tile) {
            self.kinds.insert(self.kinds.iter().filter(|&&other| other < tile).count(), tile);
        }
        self.counts[tile.index()] = self.counts[tile.index()].saturating_add(1);
    }

    pub(super) fn remove(&mut self, tile: Tile) {
        self.counts[tile.index()] -= 1;
        if !self.contains(tile) {
            self.kinds.retain(|&other| other != tile);
        }
    }

    pub(super) fn piles(&self) -> impl Iterator<Item = (Tile, u8)> {
        self.kinds.iter().map(|&tile| (tile, self.counts[tile.index()]))
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.piles().flat_map(|(tile, count)| std::iter::repeat_n(tile, count.into()))
    }
}

impl From<Vec<Tile>> for Serving {
    fn from(tiles: Vec<Tile>) -> Serving {
        let mut serving = Serving { counts: [0; KINDS].into(), kinds: Vec::new() };
        tiles.into_iter().for_each(|tile| serving.add(tile));
        serving
    }
}

impl From<Serving> for Vec<Tile> {
    fn from(serving: Serving) -> Vec<Tile> {
        serving.tiles().collect()
    }
}
