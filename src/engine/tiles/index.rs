//! The index of tiles: where each lies, and which tiles are its neighbours.

use super::overhang::Overhang;
use crate::base::{Point, Size, Topology};
use crate::engine::sliced::SIDE;
use rustc_hash::FxHashMap;

/// The tile that stands for empty space. It is never stepped.
pub const EMPTY_TILE: usize = 0;
/// Of the nine directions from a tile, in reading order, the one that leads to the tile itself.
pub const CENTRE: usize = 4;
pub const BYTES_PER_TILE: usize = size_of::<TileInfo>() + 2 * size_of::<(Point, usize)>();

pub struct TileIndex {
    /// The board's size in cells, if it is bounded.
    board: Option<Size>,
    /// The board's topology, measured in tiles.
    surface: Topology,
    infos: Vec<TileInfo>,
    tiles: FxHashMap<Point, usize>,
    /// The indices of removed tiles, for reuse.
    free: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct TileInfo {
    /// The index of the neighbouring tile in each direction.
    pub links: [u32; 9],
    /// Whether this tile or a neighbour may reach past the board's edge.
    pub has_overhang: bool,
    position: Point,
}

impl TileIndex {
    pub fn new(topology: Topology) -> Self {
        let surface = match topology {
            Topology::Board(Size { width, height }, edges) => {
                Topology::Board(Size::new(width.div_ceil(SIDE), height.div_ceil(SIDE)), edges)
            }
            endless => endless,
        };
        let (board, infos) = (topology.size(), vec![TileInfo::default()]);
        Self { board, surface, infos, tiles: FxHashMap::default(), free: Vec::new() }
    }

    #[inline(always)]
    pub fn info(&self, tile: usize) -> &TileInfo {
        &self.infos[tile]
    }

    pub fn position_of(&self, tile: usize) -> Point {
        self.infos[tile].position
    }

    pub fn overhang(&self, tile: usize) -> Overhang {
        self.board.map(|board| Overhang::at(self.position_of(tile), board)).unwrap_or_default()
    }

    /// The index of the tile at `position`, which is created if there is none.
    pub fn tile_at(&mut self, position: Point) -> usize {
        if let Some(&tile) = self.tiles.get(&position) {
            return tile;
        }
        let tile = self.free.pop().unwrap_or_else(|| {
            self.infos.push(TileInfo::default());
            self.infos.len() - 1
        });
        self.tiles.insert(position, tile);
        self.infos[tile].position = position;
        self.infos[tile].has_overhang = self.overhang(tile) != Overhang::default();
        for direction in 0..9 {
            if let Some(&other) =
                self.position_beside(tile, direction).and_then(|it| self.tiles.get(&it))
            {
                self.infos[tile].links[direction] = other as u32;
                self.infos[other].links[8 - direction] = tile as u32;
            }
        }
        tile
    }

    /// The index of a tile's neighbour, which is created if there is none. Beyond a wall it is
    /// `EMPTY_TILE`.
    #[cold]
    pub fn tile_beside(&mut self, tile: usize, direction: usize) -> usize {
        self.position_beside(tile, direction).map_or(EMPTY_TILE, |position| self.tile_at(position))
    }

    pub fn remove(&mut self, tile: usize) {
        let TileInfo { links, position, .. } = std::mem::take(&mut self.infos[tile]);
        for (direction, other) in links.into_iter().enumerate() {
            self.infos[other as usize].links[8 - direction] = EMPTY_TILE as u32;
        }
        self.tiles.remove(&position);
        self.free.push(tile);
    }

    fn position_beside(&self, tile: usize, direction: usize) -> Option<Point> {
        let (across, down) = ((direction % 3) as i64 - 1, (direction / 3) as i64 - 1);
        self.surface.resolve(self.position_of(tile).offset(across, down))
    }
}
