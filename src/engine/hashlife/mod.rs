//! HashLife: advances a quadtree in jumps of 2^k generations. Each node caches its own future.

mod kernel;

pub use kernel::Kernel;

use crate::base::quadtree::{ID_BITS, Id, Store};
use crate::base::{Budget, Result, Tree, fail};

const WORK_PER_NODE: u64 = 300;
const WORK_PER_JUMP: u64 = 2000;
/// How many jumps must fit in memory before longer ones are tried again.
const JUMPS_BEFORE_RAISING: u32 = 8;

/// Limits the length of jumps to what fits in memory.
#[derive(Clone, Default)]
pub struct JumpLimit {
    highest_power: Option<u32>,
    successful_jumps: u32,
    /// Whether the jump in progress began just after a garbage collection.
    began_after_collection: bool,
}

/// A jump ran out of budget or memory. The futures that it finished stay cached, so a retry
/// resumes.
struct Interrupted;

struct Jump<'a> {
    store: &'a mut Store,
    kernel: &'a Kernel,
    leaf_level: u32,
    budget: &'a mut Budget,
    /// The value of [`Budget::work_done`] at which the jump is interrupted.
    work_limit: u64,
    power: u32,
}

/// Works on the longest jump of at most `generations`. Returns its length, or 0 if it was
/// interrupted because it used up the budget, `max_work` or the memory.
pub fn jump(
    tree: &mut Tree,
    kernel: &Kernel,
    generations: u64,
    jump_limit: &mut JumpLimit,
    budget: &mut Budget,
    max_work: u64,
) -> Result<u64> {
    let work_limit = budget.work_done().saturating_add(max_work);
    let power = generations.ilog2().min(jump_limit.highest_power.unwrap_or(u32::MAX));
    let mut store = tree.store_mut();

    // Two rings of empty space are more than the pattern can cross in this jump.
    let (mut root, mut level) = tree.root();
    let needed = (level + 2).max(power + 3);
    while level < needed {
        (root, level) = (store.padded(root), level + 1);
    }
    let leaf_level = store.leaf_level();
    let mut jump = Jump { store: &mut store, kernel, leaf_level, budget, work_limit, power };
    let future = jump.future(root, level);
    budget.spend(WORK_PER_JUMP);
    let Ok(future) = future else {
        if store.is_full() {
            jump_limit.free_memory(&mut store, power)?;
        }
        return Ok(0);
    };
    drop(store);
    let mut next = tree.clone();
    next.set_root(future, level - 1);
    if !next.is_within_limit() {
        fail!("the pattern is about to reach 2^60 cells from the origin, where the plane ends");
    }
    *tree = next;
    tree.store_mut().collect_if_worthwhile();
    jump_limit.record_success();
    Ok(1 << power)
}

impl JumpLimit {
    fn free_memory(&mut self, store: &mut Store, power: u32) -> Result<()> {
        let full_error = store.full_error("the next generation");
        store.collect(false);
        self.successful_jumps = 0;
        if !std::mem::replace(&mut self.began_after_collection, true) {
            return Ok(());
        }
        if power == 0 {
            return Err(full_error);
        }
        self.highest_power = Some(power * 3 / 4);
        Ok(())
    }

    fn record_success(&mut self) {
        self.began_after_collection = false;
        self.successful_jumps = (self.successful_jumps + 1) % JUMPS_BEFORE_RAISING;
        if self.successful_jumps == 0 {
            self.highest_power =
                self.highest_power.map(|power| power + 1).filter(|&power| power < 60);
        }
    }
}

impl Jump<'_> {
    /// The middle of a node after 2^`power` generations, or as many as its level allows.
    #[inline(always)]
    fn future(&mut self, node: Id, level: u32) -> std::result::Result<Id, Interrupted> {
        if node == Id::EMPTY {
            return Ok(Id::EMPTY);
        }
        let stamp = (self.power.min(level - 2) + 1) << ID_BITS;
        let known = self.store.future(node) ^ stamp;
        if known >> ID_BITS == 0 {
            return Ok(Id(known));
        }
        let future = self.compute_future(node, level, stamp);
        if future == INTERRUPTED { Err(Interrupted) } else { Ok(future) }
    }

    /// Returns a bare id, which stays in a register where a `Result` would not.
    #[inline(never)]
    fn compute_future(&mut self, node: Id, level: u32, stamp: u32) -> Id {
        let children = self.store.children(node);
        if level == self.leaf_level + 1 {
            let future = self.middle_of_leaves(children, 1 << self.power.min(level - 2));
            self.store.set_future(node, stamp | future.0);
            return future;
        }
        let Ok(future) = self.combine(children, level - 1) else { return INTERRUPTED };
        self.store.set_future(node, stamp | future.0);
        self.budget.spend(WORK_PER_NODE);
        let is_over = self.budget.is_spent() || self.budget.work_done() > self.work_limit;
        if is_over || self.store.is_full() { INTERRUPTED } else { future }
    }

    /// HashLife's recursion: advances nine overlapping squares, then the four that their middles
    /// form.
    #[inline(always)]
    fn combine(&mut self, children: [Id; 4], level: u32) -> std::result::Result<Id, Interrupted> {
        let store = &mut *self.store;
        let [nw, ne, sw, se] = children;
        let (a, b, c, d) =
            (store.children(nw), store.children(ne), store.children(sw), store.children(se));
        // Looking up all nine first lets their cache misses overlap.
        let mut nine = [
            nw,
            store.join([a[1], b[0], a[3], b[2]]),
            ne,
            store.join([a[2], a[3], c[0], c[1]]),
            store.join([a[3], b[2], c[1], d[0]]),
            store.join([b[2], b[3], d[0], d[1]]),
            sw,
            store.join([c[1], d[0], c[3], d[2]]),
            se,
        ];
        for square in &mut nine {
            *square = self.future(*square, level)?;
        }
        let is_halfway = self.power > level - 2;
        let mut four = [Id::EMPTY; 4];
        for (index, quarter) in four.iter_mut().enumerate() {
            let at = 3 * (index / 2) + index % 2;
            let parts = [nine[at], nine[at + 1], nine[at + 3], nine[at + 4]];
            *quarter =
                if is_halfway { self.store.join(parts) } else { self.middle_of(parts, level - 1) };
        }
        if is_halfway {
            for quarter in &mut four {
                *quarter = self.future(*quarter, level)?;
            }
        }
        Ok(self.store.join(four))
    }

    /// The middle of the square that four quarters form, without stepping it.
    fn middle_of(&mut self, quarters: [Id; 4], quarter_level: u32) -> Id {
        if quarter_level == self.leaf_level {
            return self.middle_of_leaves(quarters, 0);
        }
        let ([nw, ne, sw, se], store) = (quarters, &mut *self.store);
        store.join([
            store.children(nw)[3],
            store.children(ne)[2],
            store.children(sw)[1],
            store.children(se)[0],
        ])
    }

    #[inline(always)]
    fn middle_of_leaves(&mut self, [nw, ne, sw, se]: [Id; 4], generations: u32) -> Id {
        let store = &mut *self.store;
        let leaves = [store.leaf(nw), store.leaf(ne), store.leaf(sw), store.leaf(se)];
        let (middle, work) = self.kernel.middle_after(leaves, generations);
        self.budget.spend(work);
        store.add_leaf(&middle)
    }
}

const INTERRUPTED: Id = Id(u32::MAX);
