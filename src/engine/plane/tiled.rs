//! A spell in which tiles step the plane, or are timed on it.

use super::wager::{MethodChooser, lowest_bit};
use crate::base::quadtree::{Id, TOP_LEVEL};
use crate::base::{Budget, Point, Topology, Tree, ensure_memory};
use crate::engine::sliced::{Block, Logic};
use crate::engine::tiles::{Tiles, WORK_TO_ADD, bytes_per_tile, work_per_visit};

/// More could not be handed back to the tree without holding up the page.
const MOST_TILES: usize = 1 << 17;
const WORK_TO_LIST: u64 = 40;
/// A lone tile wakes the empty ones beside it.
const WOKEN_PER_TILE: u64 = 3;
const GENERATIONS_BETWEEN_RECKONINGS: u64 = 32;
/// Longer ones are for HashLife to find.
const PERIOD: u64 = 2;
const BYTES_PER_TILE: usize = bytes_per_tile(PERIOD);

pub struct Tiled {
    tiles: Tiles,
    /// The squares of the tree that have yet to be made tiles.
    unread: Vec<(Point, Id)>,
}

/// The generations that were done, and whether the spell goes on. `None` if the tiles outgrew their
/// room, which leaves the tree as it was.
type Turn = Option<(u64, bool)>;

/// Finding it, bringing it in, and stepping it until it could sleep.
pub fn work_to_begin_a_tile(logic: &Logic) -> f64 {
    (WORK_TO_LIST + WORK_TO_ADD + PERIOD * WOKEN_PER_TILE * work_per_visit(logic)) as f64
}

/// How many a spell may begin with. Near the end of the plane, none.
pub fn room_for_tiles(tree: &Tree) -> usize {
    let most = MOST_TILES.min(tree.store().cap / BYTES_PER_TILE / 4) / 2;
    if tree.root().1 < TOP_LEVEL { most } else { 0 }
}

impl Tiled {
    /// `None` for a pattern that needs more than the `most` tiles.
    pub fn new(tree: &Tree, most: usize, budget: &mut Budget) -> Option<Self> {
        let unread = tree.squares(most);
        budget.spend(WORK_TO_LIST * unread.as_ref().map_or(most, Vec::len) as u64);
        Some(Self { tiles: Tiles::new(Topology::Plane, PERIOD), unread: unread? })
    }

    /// Tells the wager how fast tiles would go, and leaves the tree alone.
    pub fn time(
        &mut self,
        tree: &Tree,
        logic: &Logic,
        generations: u64,
        wager: &mut MethodChooser,
        budget: &mut Budget,
    ) -> Turn {
        if self.read(tree, budget)? {
            self.tiles.advance(logic, 1, budget);
        }
        let is_timed = self.tiles.have_settled();
        if is_timed {
            wager.after_tiles(0, self.tiles.work_per_generation(logic, generations), generations);
        }
        Some((0, !is_timed))
    }

    /// Steps until it is HashLife's turn, and leaves the tree at the last whole generation.
    pub fn advance(
        &mut self,
        tree: &mut Tree,
        logic: &Logic,
        generations: u64,
        wager: &mut MethodChooser,
        budget: &mut Budget,
    ) -> Turn {
        if !self.read(tree, budget)? {
            return Some((0, true));
        }
        let mut done = 0;
        loop {
            let some = GENERATIONS_BETWEEN_RECKONINGS.min(lowest_bit(generations - done));
            let steps = self.tiles.advance(logic, some, budget);
            done += steps;
            if steps == some && self.tiles.have_settled() {
                let rate = self.tiles.work_per_generation(logic, generations);
                wager.after_tiles(steps, rate, generations - done);
            }
            self.check_room(tree)?;
            if done == generations || budget.is_spent() || !wager.is_lost() || self.is_too_large() {
                break;
            }
        }
        if done > 0 {
            let mut squares = Vec::new();
            self.tiles.hand_back(budget, |change| {
                squares.push((change.place, tree.store_mut().add_square(&change.after.leaves())));
            });
            tree.graft(&mut squares);
        }
        Some((done, wager.is_lost() && !self.is_too_large()))
    }

    /// Says whether all of the tree has been read.
    fn read(&mut self, tree: &Tree, budget: &mut Budget) -> Option<bool> {
        let first_kept = self.unread.len().saturating_sub(256);
        for (place, square) in self.unread.drain(first_kept..) {
            let store = tree.store();
            self.tiles
                .add(place, &Block::of_leaves(store.children(square).map(|it| store.leaf(it))));
            budget.spend(WORK_TO_ADD);
        }
        self.check_room(tree).map(|()| self.unread.is_empty())
    }

    fn is_too_large(&self) -> bool {
        self.tiles.bytes() > MOST_TILES * BYTES_PER_TILE
    }

    /// Handing the tiles back takes less than they do themselves, and so does their next growth.
    fn check_room(&self, tree: &Tree) -> Option<()> {
        let (mut store, needed) = (tree.store_mut(), 2 * self.tiles.bytes());
        if store.bytes() + needed > store.cap {
            store.collect(false);
        }
        (store.bytes() + needed <= store.cap && !store.is_full() && ensure_memory(needed).is_ok())
            .then_some(())
    }
}
