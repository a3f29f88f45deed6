//! Building a large tree in time slices, one region at a time.

use super::build::{LastNodeCache, STRIP_LEVEL, corner_of_quarter, level_that_holds, quarters};
use super::{Id, LeafKind, Memo, Store, Tree};
use crate::base::{CellSet, JobContext, Result};

const STRIPS_AT_ONCE: usize = 1024;

/// Builds the same tree as [`Tree::of`], in time slices.
pub async fn build_in_slices(
    cells: CellSet,
    leaf_kind: LeafKind,
    context: &JobContext,
) -> Result<Tree> {
    let root_level = level_that_holds(cells.bounds().unwrap_or_default())?;
    let (root_corner, total) = (Tree::corner_of_root(root_level), cells.strips().len());
    let (mut store, mut root) = (Store::new(leaf_kind), Id::EMPTY);
    // A stack of (strip count, level, corner). The strips of its top node are the last in
    // `unplaced`.
    let (mut stack, mut unplaced) = (vec![(total, root_level, root_corner)], cells.into_strips());
    while let Some((count, level, corner)) = stack.pop() {
        let start = unplaced.len() - count;
        let strips = &mut unplaced[start..];
        if count > STRIPS_AT_ONCE && level > STRIP_LEVEL {
            for (quarter, strips) in quarters(strips, level, corner).into_iter().enumerate() {
                stack.push((
                    strips.len(),
                    level - 1,
                    corner_of_quarter(corner, quarter, level - 1),
                ));
            }
        } else {
            root = store.put(root, root_level, root_corner, strips, &mut LastNodeCache::new())?;
            unplaced.truncate(start);
            // Nodes cache their populations, so counting here makes the tree's first count quick.
            store.population(root, &mut Memo::default());
        }
        context.report(1.0 - unplaced.len() as f64 / total as f64);
        context.spend(if leaf_kind == LeafKind::Bits { 100 } else { 1000 } * count as u64).await;
    }
    // A new tree has almost no garbage, so it counts as just collected.
    store.bytes_after_collection = store.bytes();
    Ok(Tree::new(store, root, root_level))
}
