//! Building a tree from node lines, without ever listing its cells.

use super::TILE_LEVEL;
use crate::base::quadtree::{Id, LEAF_LEVEL, Leaf, Store};
use crate::base::{CellSet, Pacer, Result, Tree, fail, quoted, set_bits};
use crate::format::reader::{line_too_long, work_of};
use crate::format::text::LONGEST_PIECE;

/// The tree of bare node lines.
pub async fn decode(text: &str, pacer: &Pacer) -> Result<Tree> {
    let (mut nodes, mut read) = (Nodes::default(), 0);
    for (index, line) in text.lines().enumerate() {
        let line =
            Some(line).filter(|line| line.len() <= LONGEST_PIECE).ok_or_else(line_too_long)?;
        nodes.read(line.trim(), false).map_err(|error| error.at_line(index + 1))?;
        read += line.len() + 1;
        pacer.report(read as f64 / text.len() as f64);
        pacer.spend(work_of(line)).await;
    }
    nodes.finish()
}

#[derive(Default)]
pub struct Nodes {
    store: Store,
    squares: Vec<Square>,
}

/// A square smaller than a leaf is kept in the top left of one.
#[derive(Clone, Copy)]
struct Square {
    id: Id,
    level: u8,
    is_used: bool,
}

impl Nodes {
    pub fn read(&mut self, line: &str, has_history: bool) -> Result<()> {
        if line.is_empty() {
            return Ok(());
        }
        let (id, level) = if line.starts_with(['.', '*', '$']) {
            (self.store.add_leaf(&parse_tile(line)?), TILE_LEVEL as u8)
        } else {
            let (level, quarters) = parse_node(line)?;
            (self.node(level, quarters, has_history)?, level)
        };
        self.squares.push(Square { id, level, is_used: false });
        self.store.check_room()
    }

    /// In a whole file, every square is a part of the last.
    pub fn has_loose_ends(&self) -> bool {
        self.squares.iter().rev().skip(1).any(|square| !square.is_used)
    }

    pub fn finish(self) -> Result<Tree> {
        let Some(root) = self.squares.last() else { return Ok(Tree::default()) };
        let level = u32::from(root.level);
        if level <= LEAF_LEVEL {
            return small_tree(self.store.leaf(root.id), level);
        }
        let tree = Tree::new(self.store, root.id, level);
        if !tree.is_within_reach() {
            fail!("the pattern reaches further than 2^60 cells from the origin");
        }
        Ok(tree)
    }

    fn node(&mut self, level: u8, quarters: [usize; 4], has_history: bool) -> Result<Id> {
        if level == 1 {
            return Ok(self.store.add_leaf(&leaf_of_states(quarters, has_history)?));
        }
        let mut children = [Id::EMPTY; 4];
        for (child, number) in children.iter_mut().zip(quarters) {
            *child = self.earlier(number, level - 1)?;
        }
        if u32::from(level) > LEAF_LEVEL {
            return Ok(self.store.join(children));
        }
        let (mut leaf, side) = (Leaf::default(), 1 << (level - 1));
        for (quarter, child) in children.into_iter().enumerate() {
            for (y, row) in self.store.leaf(child).0[..side].iter().enumerate() {
                leaf.0[quarter / 2 * side + y] |= row << (quarter % 2 * side);
            }
        }
        Ok(self.store.add_leaf(&leaf))
    }

    fn earlier(&mut self, number: usize, level: u8) -> Result<Id> {
        let Some(index) = number.checked_sub(1) else { return Ok(Id::EMPTY) };
        let Some(square) = self.squares.get_mut(index) else {
            fail!("node {number} is used before it is given");
        };
        if square.level != level {
            fail!("node {number} is of level {}, but level {level} is needed here", square.level);
        }
        square.is_used = true;
        Ok(square.id)
    }
}

fn parse_tile(line: &str) -> Result<Leaf> {
    let (mut leaf, mut x, mut y) = (Leaf::default(), 0, 0);
    for symbol in line.chars() {
        match symbol {
            '$' => (x, y) = (0, y + 1),
            '.' => x += 1,
            '*' if x.max(y) < 1 << TILE_LEVEL => {
                leaf.0[y] |= 1 << x;
                x += 1;
            }
            '*' => fail!("a macrocell leaf is at most 8 cells wide and high"),
            _ => fail!("\"{symbol}\" does not belong in a macrocell leaf, which has ., * and $"),
        }
    }
    Ok(leaf)
}

/// A level, then the north-west, north-east, south-west and south-east quarters.
pub fn parse_node(line: &str) -> Result<(u8, [usize; 4])> {
    let mut words = line.split_whitespace().map(|word| word.parse::<u64>().ok());
    let mut next = || usize::try_from(words.next()??).ok();
    let mut node = || Some((u8::try_from(next()?).ok()?, [next()?, next()?, next()?, next()?]));
    match (node(), words.next()) {
        (Some(node @ (1.., _)), None) => Ok(node),
        _ => fail!(
            "{} is not a macrocell node: a level from 1 to 255, then four numbers",
            quoted(line)
        ),
    }
}

/// Multi-state files go down to squares of four cells.
fn leaf_of_states(states: [usize; 4], has_history: bool) -> Result<Leaf> {
    let mut leaf = Leaf::default();
    for (quarter, state) in states.into_iter().enumerate() {
        if state > if has_history { 6 } else { 1 } {
            fail!("state {state} is a cell of a multi-state rule; the two states are 0 and 1");
        }
        leaf.0[quarter / 2] |= (state as u16 & 1) << (quarter % 2);
    }
    Ok(leaf)
}

/// A root that is no larger than a leaf is centred like any other.
fn small_tree(root: &Leaf, level: u32) -> Result<Tree> {
    let corner = Tree::corner_of_root(level);
    let row =
        |(y, &row): (i64, &u16)| set_bits(row.into()).map(move |x| corner.offset(x.into(), y));
    Tree::of(&CellSet::from_points((0..).zip(&root.0).flat_map(row))?)
}
