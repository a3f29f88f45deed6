//! Building a large tree a neighbourhood at a time.

use super::build::{Putting, corner_of_quarter, level_that_holds, quarters};
use super::{Id, Memo, Store, Tree};
use crate::base::{Budget, CellSet, Point, Result, Strip};

/// More than fit in a node that is one strip wide, so splitting comes to an end.
const STRIPS_AT_ONCE: usize = 1024;

pub struct Growing {
    store: Store,
    root: Id,
    level: u32,
    /// Those that are yet to be put in, grouped like `waiting`.
    strips: Vec<Strip>,
    /// Each waiting node's number of strips, level and corner.
    waiting: Vec<(usize, u32, Point)>,
}

impl Growing {
    pub fn new(cells: CellSet) -> Result<Self> {
        let level = level_that_holds(cells.bounds().unwrap_or_default())?;
        let waiting = vec![(cells.strips().len(), level, Tree::corner_of_root(level))];
        let strips = cells.into_strips();
        Ok(Self { store: Store::default(), root: Id::EMPTY, level, strips, waiting })
    }

    pub fn strips_left(&self) -> usize {
        self.strips.len()
    }

    /// Returns what [`Tree::of`] would, once it is whole.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<Option<Tree>> {
        while let Some((count, level, corner)) = self.waiting.pop() {
            let start = self.strips.len() - count;
            let strips = &mut self.strips[start..];
            if count > STRIPS_AT_ONCE {
                for (quarter, strips) in quarters(strips, level, corner).into_iter().enumerate() {
                    let corner = corner_of_quarter(corner, quarter, level - 1);
                    self.waiting.push((strips.len(), level - 1, corner));
                }
            } else {
                let (corner, putting) = (Tree::corner_of_root(self.level), &mut Putting::new(true));
                self.root = self.store.put(self.root, self.level, corner, strips, putting)?;
                self.strips.truncate(start);
                // Nodes keep their counts, so the first count of the whole is then quick.
                self.store.population(self.root, &mut Memo::default());
            }
            budget.spend(100 * count as u64);
            if budget.is_spent() {
                return Ok(None);
            }
        }
        // There is next to nothing to collect.
        self.store.bytes_after_collection = self.store.bytes();
        Ok(Some(Tree::new(std::mem::take(&mut self.store), self.root, self.level)))
    }
}
