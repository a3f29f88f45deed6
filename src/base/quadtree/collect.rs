//! Mark-and-sweep garbage collection of nodes. It never runs in the middle of a HashLife jump.

use super::store::{ID_BITS, Id, Store};

/// A store with fewer bytes than this is not worth the time that collecting takes.
const MIN_BYTES_TO_COLLECT: usize = 96 << 20;

struct Reachable {
    nodes: Vec<bool>,
    leaves: Vec<bool>,
}

impl Store {
    pub fn collect_if_worthwhile(&mut self) {
        if self.bytes() > MIN_BYTES_TO_COLLECT.max(2 * self.bytes_after_collection) {
            self.collect(true);
        }
    }

    /// Frees the nodes that no tree uses. Cached futures can keep many nodes alive, so callers drop
    /// them when memory is short.
    pub fn collect(&mut self, keeps_futures: bool) {
        if !keeps_futures {
            self.forget_futures();
        }
        let mut marks = Reachable {
            nodes: vec![false; self.nodes.end() as usize],
            leaves: vec![false; self.leaves.end() as usize],
        };
        for root in self.roots.iter().filter_map(|root| root.upgrade()) {
            self.mark(*root, &mut marks);
        }
        self.nodes.retain(&marks.nodes);
        self.leaves.retain(&marks.leaves);
        self.bytes_after_collection = self.bytes();
    }

    fn mark(&self, id: Id, marks: &mut Reachable) {
        if id.is_leaf() {
            marks.leaves[id.index() as usize] = true;
        } else if !std::mem::replace(&mut marks.nodes[id.index() as usize], true) {
            let node = self.nodes.get(id.index());
            node.children.into_iter().for_each(|child| self.mark(child, marks));
            self.mark(Id(node.future & ((1 << ID_BITS) - 1)), marks);
        }
    }
}
