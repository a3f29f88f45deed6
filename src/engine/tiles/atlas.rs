//! Where each tile lies, and which tiles are its neighbours.

use super::ragged::Ragged;
use crate::base::{Point, Size, Topology};
use crate::engine::sliced::SIDE;
use rustc_hash::FxHashMap;

/// The tile that stands for empty space. It is never stepped.
pub const VOID: usize = 0;
/// Of the nine ways from a tile, in reading order, the one that leads to itself.
pub const OWN: usize = 4;
pub const BYTES_PER_TILE: usize = size_of::<Site>() + 2 * size_of::<(Point, usize)>();

pub struct Atlas {
    /// The size in cells, if there is one.
    board: Option<Size>,
    /// The same surface, counted in tiles.
    surface: Topology,
    sites: Vec<Site>,
    tiles: FxHashMap<Point, usize>,
    /// Numbers that were given up, and serve again.
    free: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Site {
    /// The tile that lies each way.
    pub links: [u32; 9],
    /// Whether it or a neighbour may reach past the board's edge.
    pub is_ragged: bool,
    place: Point,
}

impl Atlas {
    pub fn new(topology: Topology) -> Self {
        let surface = match topology {
            Topology::Board(Size { width, height }, edges) => {
                Topology::Board(Size::new(width.div_ceil(SIDE), height.div_ceil(SIDE)), edges)
            }
            endless => endless,
        };
        let (board, sites) = (topology.size(), vec![Site::default()]);
        Self { board, surface, sites, tiles: FxHashMap::default(), free: Vec::new() }
    }

    #[inline(always)]
    pub fn site(&self, tile: usize) -> &Site {
        &self.sites[tile]
    }

    pub fn place_of(&self, tile: usize) -> Point {
        self.sites[tile].place
    }

    pub fn ragged(&self, tile: usize) -> Ragged {
        self.board.map(|board| Ragged::at(self.place_of(tile), board)).unwrap_or_default()
    }

    /// It is made if there is none.
    pub fn tile_at(&mut self, place: Point) -> usize {
        if let Some(&tile) = self.tiles.get(&place) {
            return tile;
        }
        let tile = self.free.pop().unwrap_or_else(|| {
            self.sites.push(Site::default());
            self.sites.len() - 1
        });
        self.tiles.insert(place, tile);
        self.sites[tile].place = place;
        self.sites[tile].is_ragged = self.ragged(tile) != Ragged::default();
        for way in 0..9 {
            if let Some(&other) = self.place_beside(tile, way).and_then(|it| self.tiles.get(&it)) {
                self.sites[tile].links[way] = other as u32;
                self.sites[other].links[8 - way] = tile as u32;
            }
        }
        tile
    }

    /// The same, but the void beyond a wall.
    #[cold]
    pub fn tile_beside(&mut self, tile: usize, way: usize) -> usize {
        self.place_beside(tile, way).map_or(VOID, |place| self.tile_at(place))
    }

    pub fn remove(&mut self, tile: usize) {
        let Site { links, place, .. } = std::mem::take(&mut self.sites[tile]);
        for (way, other) in links.into_iter().enumerate() {
            self.sites[other as usize].links[8 - way] = VOID as u32;
        }
        self.tiles.remove(&place);
        self.free.push(tile);
    }

    fn place_beside(&self, tile: usize, way: usize) -> Option<Point> {
        let (across, down) = ((way % 3) as i64 - 1, (way / 3) as i64 - 1);
        self.surface.resolve(self.place_of(tile).offset(across, down))
    }
}
