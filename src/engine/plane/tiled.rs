//! Steps the plane in tiles, or measures how fast tiles would be.

use super::chooser::{MethodChooser, lowest_bit};
use crate::base::quadtree::{Id, TOP_LEVEL};
use crate::base::{Budget, Point, Topology, Tree, ensure_memory};
use crate::engine::sliced::{BitTile, Circuit};
use crate::engine::tiles::{Tiles, WORK_TO_ADD, bytes_per_tile, work_per_visit};

/// Writing more tiles than this back to the tree would hold up the page.
const MAX_TILES: usize = 1 << 17;
const WORK_TO_LIST: u64 = 40;
/// A lone tile wakes the empty ones beside it.
const WOKEN_PER_TILE: u64 = 3;
const GENERATIONS_BETWEEN_CHECKS: u64 = 32;
/// Tiles sleep only through this period. HashLife finds the longer ones.
const PERIOD: u64 = 2;
const BYTES_PER_TILE: usize = bytes_per_tile(PERIOD);

pub struct TiledPlane {
    tiles: Tiles,
    /// The squares of the tree that have not been loaded into tiles yet.
    unread: Vec<(Point, Id)>,
}

/// The generations that were done, and whether to keep the tiles. `None` if the tiles ran out of
/// memory, which leaves the tree as it was.
type TiledOutcome = Option<(u64, bool)>;

/// The work of finding a tile in the tree, loading it, and stepping it until it could sleep.
pub fn tile_startup_work(circuit: &Circuit) -> f64 {
    (WORK_TO_LIST + WORK_TO_ADD + PERIOD * WOKEN_PER_TILE * work_per_visit(circuit)) as f64
}

/// The most tiles that tiled stepping may start with: none for a tree that reaches the end of the
/// plane.
pub fn max_starting_tiles(tree: &Tree) -> usize {
    let max = MAX_TILES.min(tree.store().cap / BYTES_PER_TILE / 4) / 2;
    if tree.root().1 < TOP_LEVEL { max } else { 0 }
}

impl TiledPlane {
    /// Returns `None` if the pattern needs more than `max` tiles.
    pub fn new(tree: &Tree, max: usize, budget: &mut Budget) -> Option<Self> {
        let unread = tree.squares(max);
        budget.spend(WORK_TO_LIST * unread.as_ref().map_or(max, Vec::len) as u64);
        Some(Self { tiles: Tiles::new(Topology::Plane, PERIOD), unread: unread? })
    }

    /// Tells `chooser` how fast tiles would be, without changing the tree.
    pub fn measure(
        &mut self,
        tree: &Tree,
        circuit: &Circuit,
        generations: u64,
        chooser: &mut MethodChooser,
        budget: &mut Budget,
    ) -> TiledOutcome {
        if self.read(tree, budget)? {
            self.tiles.advance(circuit, 1, budget);
        }
        let is_timed = self.tiles.have_run_a_period();
        if is_timed {
            chooser.after_tiles(
                0,
                self.tiles.work_per_generation(circuit, generations),
                generations,
            );
        }
        Some((0, !is_timed))
    }

    /// Steps until it is HashLife's turn, and leaves the tree at the last whole generation.
    pub fn advance(
        &mut self,
        tree: &mut Tree,
        circuit: &Circuit,
        generations: u64,
        chooser: &mut MethodChooser,
        budget: &mut Budget,
    ) -> TiledOutcome {
        if !self.read(tree, budget)? {
            return Some((0, true));
        }
        let mut done = 0;
        loop {
            let batch = GENERATIONS_BETWEEN_CHECKS.min(lowest_bit(generations - done));
            let steps = self.tiles.advance(circuit, batch, budget);
            done += steps;
            if steps == batch && self.tiles.have_run_a_period() {
                let rate = self.tiles.work_per_generation(circuit, generations);
                chooser.after_tiles(steps, rate, generations - done);
            }
            self.check_memory(tree)?;
            if done == generations
                || budget.is_spent()
                || !chooser.uses_tiles()
                || self.is_too_large()
            {
                break;
            }
        }
        if done > 0 {
            let mut squares = Vec::new();
            self.tiles.write_back(budget, |change| {
                squares
                    .push((change.position, tree.store_mut().add_square(&change.after.leaves())));
            });
            tree.replace_squares(&mut squares);
        }
        Some((done, chooser.uses_tiles() && !self.is_too_large()))
    }

    /// Loads some more squares into tiles, and returns whether all are loaded; `None` if memory ran
    /// out.
    fn read(&mut self, tree: &Tree, budget: &mut Budget) -> Option<bool> {
        let first_kept = self.unread.len().saturating_sub(256);
        for (position, square) in self.unread.drain(first_kept..) {
            let store = tree.store();
            self.tiles.add(
                position,
                &BitTile::of_leaves(store.children(square).map(|it| store.leaf(it))),
            );
            budget.spend(WORK_TO_ADD);
        }
        self.check_memory(tree).map(|()| self.unread.is_empty())
    }

    fn is_too_large(&self) -> bool {
        self.tiles.bytes() > MAX_TILES * BYTES_PER_TILE
    }

    /// `None` unless twice the tiles' memory is free, which covers writing them back and their next
    /// growth.
    fn check_memory(&self, tree: &Tree) -> Option<()> {
        let (mut store, needed) = (tree.store_mut(), 2 * self.tiles.bytes());
        if store.bytes() + needed > store.cap {
            store.collect(false);
        }
        (store.bytes() + needed <= store.cap && !store.is_full() && ensure_memory(needed).is_ok())
            .then_some(())
    }
}
