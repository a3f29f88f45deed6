//! Writes a quadtree as macrocell, with one line for each distinct square.

use super::SIGNATURE;
use crate::base::quadtree::{Id, Leaf, Memo, Store};
use crate::base::{Cells, JobContext, LeafKind, Result, Tree, block_on, ensure_memory, fail};
use crate::format::MAX_FILE_BYTES;
use crate::format::pattern::Pattern;
use crate::format::rule_field;
use crate::format::writer::about_lines;
use std::fmt::Write;

/// A node of this level or lower is written without a pause.
const SMALL_LEVEL: u32 = 7;
const WORK_PER_LINE: u64 = 500;

/// Writes node lines with no heading. Equal cells always give equal text, and no cells give none.
pub async fn encode(tree: &Tree, context: &JobContext) -> Result<String> {
    with_nodes(String::new(), tree, context).await
}

pub fn write(pattern: &Pattern) -> Result<String> {
    let rule = rule_field::write(&pattern.rule, pattern.topology);
    let mut text = format!("{SIGNATURE} (Lifetank)\n#R {rule}\n");
    if pattern.generation > 0 {
        text += &format!("#G {}\n", pattern.generation);
    }
    text += &about_lines(&pattern.about, "#N ", "#C ");
    let centre = pattern.topology.origin();
    let tree = match &pattern.cells {
        Cells::Tree(tree) => tree,
        Cells::Listed(cells) => {
            &Tree::of(&cells.moved(-centre.x, -centre.y)?, pattern.rule.leaf_kind())?
        }
    };
    block_on(async |context| with_nodes(text, tree, context).await)
}

async fn with_nodes(text: String, tree: &Tree, context: &JobContext) -> Result<String> {
    let (mut writer, mut stack) = (NodeWriter::after(text), vec![tree.root()]);
    while let Some(&(id, level)) = stack.last() {
        let is_new = |id: &Id| *id != Id::EMPTY && !writer.line_of_node.contains_key(&id.0);
        let new_child = || tree.store().children(id).into_iter().find(is_new);
        if let Some(child) = (level > SMALL_LEVEL).then(new_child).flatten() {
            stack.push((child, level - 1));
            continue;
        }
        // The maps from nodes to lines grow with the text.
        ensure_memory(8 * writer.text.len())?;
        let before = writer.lines;
        writer.node(&tree.store(), id, level)?;
        stack.pop();
        context.spend(WORK_PER_LINE * u64::from(writer.lines - before)).await;
    }
    Ok(writer.text)
}

struct NodeWriter {
    text: String,
    lines: u32,
    line_of_node: Memo,
    /// Gives equal tiles one id.
    tiles: Store,
    line_of_tile: Memo,
}

impl NodeWriter {
    fn after(text: String) -> Self {
        let (lines, line_of_node, line_of_tile) = Default::default();
        Self { text, lines, line_of_node, tiles: Store::new(LeafKind::Bits), line_of_tile }
    }

    /// Returns the number of a node's line, writing the line first if it is new.
    fn node(&mut self, store: &Store, id: Id, level: u32) -> Result<u32> {
        if id == Id::EMPTY {
            return Ok(0);
        }
        if let Some(&line) = self.line_of_node.get(&id.0) {
            return Ok(line as u32);
        }
        let mut quarters = [0; 4];
        for (quarter, line) in quarters.iter_mut().enumerate() {
            *line = match (level == store.leaf_level(), store.leaf_kind) {
                (true, LeafKind::Bits) => self.tile(&tile_of(store.leaf(id), quarter)),
                (true, LeafKind::States) => self.four_cells(store.leaf(id), quarter),
                (false, _) => self.node(store, store.children(id)[quarter], level - 1)?,
            };
        }
        let [nw, ne, sw, se] = quarters;
        let _ = writeln!(self.text, "{level} {nw} {ne} {sw} {se}");
        if self.text.len() > MAX_FILE_BYTES {
            fail!("as macrocell this pattern would pass 64 MiB");
        }
        self.lines += 1;
        self.line_of_node.insert(id.0, self.lines.into());
        Ok(self.lines)
    }

    fn four_cells(&mut self, leaf: &Leaf, quarter: usize) -> u32 {
        let state = |at: usize| {
            leaf.get(LeafKind::States, quarter % 2 * 2 + at % 2, quarter / 2 * 2 + at / 2)
        };
        let states @ [nw, ne, sw, se] = [0, 1, 2, 3].map(state);
        if states == [0; 4] {
            return 0;
        }
        *self.line_of_tile.entry(u32::from_le_bytes(states)).or_insert_with(|| {
            let _ = writeln!(self.text, "1 {nw} {ne} {sw} {se}");
            self.lines += 1;
            self.lines.into()
        }) as u32
    }

    fn tile(&mut self, tile: &Leaf) -> u32 {
        let Some(last_row) = tile.0.iter().rposition(|&row| row != 0) else { return 0 };
        let number = self.tiles.add_leaf(tile).0;
        if let Some(&line) = self.line_of_tile.get(&number) {
            return line as u32;
        }
        for row in &tile.0[..=last_row] {
            for x in 0..u16::BITS - row.leading_zeros() {
                self.text.push(if row >> x & 1 == 1 { '*' } else { '.' });
            }
            self.text.push('$');
        }
        self.text.push('\n');
        self.lines += 1;
        self.line_of_tile.insert(number, self.lines.into());
        self.lines
    }
}

/// A quarter of a leaf, moved to the top left.
fn tile_of(leaf: &Leaf, quarter: usize) -> Leaf {
    let mut tile = Leaf::default();
    for y in 0..8 {
        tile.0[y] = leaf.0[quarter / 2 * 8 + y] >> (quarter % 2 * 8) & 0xff;
    }
    tile
}
