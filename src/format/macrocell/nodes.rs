//! Builds a quadtree from macrocell node lines, without ever listing its cells.

use super::TILE_LEVEL;
use crate::base::quadtree::{Id, Leaf, Store};
use crate::base::{CellSet, JobContext, LeafKind, Rect, Result, Tree, fail, quoted};
use crate::format::reader::{line_too_long, work_of};
use crate::format::rule_field::Alphabet;
use crate::format::text::LONGEST_PIECE;
use crate::rule::Rule;

/// Reads node lines that have no heading or comments, as a scene holds them.
pub async fn decode(text: &str, rule: &Rule, context: &JobContext) -> Result<Tree> {
    let (mut nodes, mut read) =
        (TreeBuilder::new(rule.leaf_kind(), Alphabet::of(rule.states())), 0);
    for (index, line) in text.lines().enumerate() {
        let line =
            Some(line).filter(|line| line.len() <= LONGEST_PIECE).ok_or_else(line_too_long)?;
        nodes.read(line.trim()).map_err(|error| error.at_line(index + 1))?;
        read += line.len() + 1;
        context.report(read as f64 / text.len() as f64);
        context.spend(work_of(line)).await;
    }
    nodes.finish()
}

pub struct TreeBuilder {
    pub alphabet: Alphabet,
    store: Store,
    squares: Vec<ParsedSquare>,
}

/// The square that one line defines. A square smaller than a leaf is kept in the top left of one.
#[derive(Clone, Copy)]
struct ParsedSquare {
    id: Id,
    level: u8,
    is_used: bool,
}

impl TreeBuilder {
    pub fn new(leaf_kind: LeafKind, alphabet: Alphabet) -> Self {
        Self { alphabet, store: Store::new(leaf_kind), squares: Vec::new() }
    }

    pub fn read(&mut self, line: &str) -> Result<()> {
        if line.is_empty() {
            return Ok(());
        }
        let (id, level) = if line.starts_with(['.', '*', '$']) {
            (self.tile(&parse_tile(line)?), TILE_LEVEL as u8)
        } else {
            let (level, quarters) = parse_node(line)?;
            (self.node(level, quarters)?, level)
        };
        self.squares.push(ParsedSquare { id, level, is_used: false });
        self.store.check_not_full()
    }

    /// Whether some square is not part of the last one, which suggests that the file is cut short.
    pub fn has_unused_nodes(&self) -> bool {
        self.squares.iter().rev().skip(1).any(|square| !square.is_used)
    }

    pub fn finish(self) -> Result<Tree> {
        let Some(root) = self.squares.last() else { return Ok(Tree::empty(self.store.leaf_kind)) };
        let level = u32::from(root.level);
        if level <= self.store.leaf_level() {
            return small_tree(self.store.leaf(root.id), level, self.store.leaf_kind);
        }
        let tree = Tree::new(self.store, root.id, level);
        if !tree.is_within_limit() {
            fail!("the pattern reaches further than 2^60 cells from the origin");
        }
        Ok(tree)
    }

    fn tile(&mut self, tile: &Leaf) -> Id {
        match self.store.leaf_kind {
            LeafKind::Bits => self.store.add_leaf(tile),
            LeafKind::States => {
                self.store.node_of(TILE_LEVEL, &|x, y| tile.get(LeafKind::Bits, x, y))
            }
        }
    }

    fn node(&mut self, level: u8, quarters: [usize; 4]) -> Result<Id> {
        let (mut leaf, leaf_kind) = (Leaf::default(), self.store.leaf_kind);
        // Multi-state files go down to squares of four cells.
        if level == 1 {
            for (quarter, state) in quarters.into_iter().enumerate() {
                leaf.fill(leaf_kind, quarter % 2, quarter / 2, self.alphabet.state(state)?);
            }
            return Ok(self.store.add_leaf(&leaf));
        }
        let mut children = [Id::EMPTY; 4];
        for (child, number) in children.iter_mut().zip(quarters) {
            *child = self.earlier(number, level - 1)?;
        }
        if u32::from(level) > leaf_kind.leaf_level() {
            return Ok(self.store.join(children));
        }
        let side = 1 << (level - 1);
        for (quarter, child) in children.into_iter().enumerate() {
            leaf.overlay(leaf_kind, quarter % 2 * side, quarter / 2 * side, self.store.leaf(child));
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

/// Parses a level, then the north-west, north-east, south-west and south-east quarters.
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

/// The tree of a root that is no larger than a leaf, centred like any other.
fn small_tree(root: &Leaf, level: u32, leaf_kind: LeafKind) -> Result<Tree> {
    let (corner, square) = (Tree::corner_of_root(level), Rect::new(0, 0, 1 << level, 1 << level));
    let cells = square
        .points()
        .map(|at| (corner.offset(at.x, at.y), root.get(leaf_kind, at.x as usize, at.y as usize)));
    Tree::of(&CellSet::from_cells(cells.filter(|&(_, state)| state != 0))?, leaf_kind)
}
