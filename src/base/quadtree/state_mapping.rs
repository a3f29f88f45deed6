//! Copying a tree with other states or another kind of leaf, without listing its cells.

use super::{Id, LeafKind, Memo, Store, Tree};
use crate::base::{JobContext, Result};

/// The level at which nodes are copied cell by cell. No leaf of either kind is larger.
const SQUARE_LEVEL: u32 = LeafKind::Bits.leaf_level();
const WORK_PER_NODE: u64 = 2000;

pub async fn map_states(
    tree: &Tree,
    leaf_kind: LeafKind,
    new_state: &dyn Fn(u8) -> u8,
    context: &JobContext,
) -> Result<Tree> {
    let (mut store, mut copies) = (Store::new(leaf_kind), Memo::from_iter([(Id::EMPTY.0, 0)]));
    store.cap = tree.store().cap;
    let (root, root_level) = tree.root();
    let mut stack = vec![(root, root_level)];
    while let Some(&(node, level)) = stack.last() {
        let copy = if level == SQUARE_LEVEL {
            let old = tree.store();
            store.node_of(level, &|x, y| new_state(old.state_in(node, level, x, y)))
        } else {
            let children = tree.store().children(node);
            if let Some(child) = children.into_iter().find(|it| !copies.contains_key(&it.0)) {
                stack.push((child, level - 1));
                continue;
            }
            store.join(children.map(|child| Id(copies[&child.0] as u32)))
        };
        store.check_not_full()?;
        copies.insert(node.0, copy.0.into());
        stack.pop();
        context.spend(WORK_PER_NODE).await;
    }
    Ok(Tree::new(store, Id(copies[&root.0] as u32), root_level))
}
