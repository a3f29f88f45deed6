//! A whole macrocell file: its first line, `#` lines and nodes.

use super::SIGNATURE;
use super::nodes::{Nodes, parse_node};
use crate::base::{LeafKind, Result, fail};
use crate::format::draft::{Draft, HashLine};
use crate::format::pattern::Pattern;
use crate::format::reader::Reader;

/// Whether a line could only be a node above the leaves. No grid of 0 and 1 has such a row.
pub fn is_node(line: &str) -> bool {
    parse_node(line).is_ok_and(|(level, _)| level > 1)
}

#[derive(Default)]
pub struct MacrocellReader {
    /// From the first line of them on.
    nodes: Option<Nodes>,
}

impl Reader for MacrocellReader {
    fn read_line(&mut self, line: &str, draft: &mut Draft) -> Result<()> {
        let line = line.trim();
        if line.starts_with(SIGNATURE) {
            if self.nodes.is_some() {
                fail!("another macrocell pattern begins here; open one at a time");
            }
        } else if let Some(directive) = HashLine::parse(line) {
            return read_directive(directive, draft);
        } else if !line.is_empty() {
            self.nodes.get_or_insert_with(|| nodes_for(draft)).read(line)?;
        }
        Ok(())
    }

    fn finish(self: Box<Self>, mut draft: Draft) -> Result<Pattern> {
        let nodes = self.nodes.unwrap_or_else(|| nodes_for(&draft));
        draft.check_holds(nodes.alphabet)?;
        if nodes.has_loose_ends() {
            draft.warn("the pattern may be cut short: some nodes are not part of the last one");
        }
        draft.finish_tree(nodes.finish()?)
    }
}

fn nodes_for(draft: &Draft) -> Nodes {
    Nodes::new(
        draft.rule.as_ref().map_or(LeafKind::Bits, |it| it.rule.leaf_kind()),
        draft.alphabet(),
    )
}

fn read_directive(line: HashLine, draft: &mut Draft) -> Result<()> {
    match line.tag {
        "R" | "r" => draft.set_rule(line.value)?,
        "G" | "g" => draft.set_generation(line.value.trim())?,
        "FRAMES" => fail!("macrocell timelines are not supported; delete the timeline in Golly"),
        _ => draft.remark(line),
    }
    Ok(())
}
