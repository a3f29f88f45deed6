//! A `@TREE` section: a decision tree in which each neighbour in turn, and then the centre, chooses
//! a branch.

use super::sections::{Section, number, state, state_count, words};
use crate::base::{Result, fail, grouped, quoted};

pub struct DecisionTree {
    pub states: usize,
    /// The neighbours' indices in a block, in the order that the tree tests them.
    pub neighbours: &'static [u8],
    /// For each node and state, the next node, or at depth 1 the new state. The root is last.
    branches: Vec<u32>,
}

impl DecisionTree {
    pub fn read(section: Section) -> Result<Self> {
        let (mut tree, nodes) = Self::read_settings(section)?;
        let mut depths = Vec::new();
        section.read(&mut |line| match setting(line) {
            Some(_) => Ok(()),
            None => tree.add_node(line, &mut depths),
        })?;
        tree.check_complete(&depths, nodes).map_err(|error| error.at_line(section.line))?;
        Ok(tree)
    }

    /// Returns a tree with no nodes yet, and the number of nodes that the section declares.
    fn read_settings(section: Section) -> Result<(Self, usize)> {
        let (mut states, mut neighbours, mut nodes) = (None, None::<&[u8]>, None);
        section.read(&mut |line| {
            let Some((name, value)) = setting(line) else { return Ok(()) };
            match (name, number(value)) {
                ("num_states", _) => states = Some(state_count(value)?),
                ("num_neighbors", Some(4)) => neighbours = Some(&[1, 3, 5, 7]),
                ("num_neighbors", Some(8)) => neighbours = Some(&[0, 2, 6, 8, 1, 3, 5, 7]),
                ("num_neighbors", _) => fail!("a tree has 4 or 8 neighbors, not {}", quoted(value)),
                ("num_nodes", Some(count)) => nodes = Some(count),
                _ => fail!("{} is not a setting of a tree", quoted(line)),
            }
            Ok(())
        })?;
        match (states, neighbours, nodes) {
            (None, ..) => Err(section.missing_setting("num_states")),
            (_, None, _) => Err(section.missing_setting("num_neighbors")),
            (.., None) => Err(section.missing_setting("num_nodes")),
            (Some(states), Some(neighbours), Some(nodes)) => {
                Ok((Self { states, neighbours, branches: Vec::new() }, nodes))
            }
        }
    }

    fn add_node(&mut self, line: &str, depths: &mut Vec<u8>) -> Result<()> {
        let mut words = words(line, b" ");
        let deepest = self.neighbours.len() + 1;
        let depth = match words.next().and_then(number) {
            Some(depth) if (1..=deepest).contains(&depth) => depth as u8,
            _ => fail!("a node starts with its depth, from 1 to {deepest}"),
        };
        for word in words {
            self.branches.push(match number(word) {
                _ if depth == 1 => state(word, self.states)?.into(),
                Some(node) if depths.get(node) == Some(&(depth - 1)) => node as u32,
                _ => fail!("{} is not an earlier node of depth {}", quoted(word), depth - 1),
            });
        }
        depths.push(depth);
        if self.branches.len() != depths.len() * self.states {
            fail!("a node of this tree has {} numbers after its depth", self.states);
        }
        Ok(())
    }

    fn check_complete(&self, depths: &[u8], nodes: usize) -> Result<()> {
        if depths.len() != nodes {
            let (found, promised) = (grouped(depths.len() as u64), grouped(nodes as u64));
            fail!("num_nodes is {promised}, but this tree has {found}");
        }
        let deepest = self.neighbours.len() as u8 + 1;
        if depths.last() != Some(&deepest) {
            fail!("the last node of this tree has to be its root, of depth {deepest}");
        }
        Ok(())
    }

    pub fn next(&self, block: [u8; 9]) -> u8 {
        let branch = |start: usize, cell: u8| {
            self.branches[start + usize::from(block[usize::from(cell)])] as usize
        };
        let root = self.branches.len() - self.states;
        let leaf =
            self.neighbours.iter().fold(root, |node, &cell| branch(node, cell) * self.states);
        branch(leaf, 4) as u8
    }
}

fn setting(line: &str) -> Option<(&str, &str)> {
    line.split_once('=').map(|(name, value)| (name.trim_end(), value.trim_start()))
}
