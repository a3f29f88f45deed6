//! Reads a whole macrocell file: its first line, `#` lines and nodes.

use super::SIGNATURE;
use super::nodes::{TreeBuilder, parse_node};
use crate::base::{LeafKind, Result, fail};
use crate::format::builder::{HashLine, PatternBuilder};
use crate::format::pattern::Pattern;
use crate::format::reader::FormatReader;

/// Whether a line could only be a node above the leaves. No grid of 0 and 1 has such a row.
pub fn is_node(line: &str) -> bool {
    parse_node(line).is_ok_and(|(level, _)| level > 1)
}

#[derive(Default)]
pub struct MacrocellReader {
    /// `None` until the first node line.
    nodes: Option<TreeBuilder>,
}

impl FormatReader for MacrocellReader {
    fn read_line(&mut self, line: &str, builder: &mut PatternBuilder) -> Result<()> {
        let line = line.trim();
        if line.starts_with(SIGNATURE) {
            if self.nodes.is_some() {
                fail!("another macrocell pattern begins here; open one at a time");
            }
        } else if let Some(directive) = HashLine::parse(line) {
            return read_directive(directive, builder);
        } else if !line.is_empty() {
            self.nodes.get_or_insert_with(|| nodes_for(builder)).read(line)?;
        }
        Ok(())
    }

    fn finish(self: Box<Self>, mut builder: PatternBuilder) -> Result<Pattern> {
        let nodes = self.nodes.unwrap_or_else(|| nodes_for(&builder));
        builder.check_states_fit(nodes.alphabet)?;
        if nodes.has_unused_nodes() {
            builder.warn("the pattern may be cut short: some nodes are not part of the last one");
        }
        builder.finish_tree(nodes.finish()?)
    }
}

fn nodes_for(builder: &PatternBuilder) -> TreeBuilder {
    TreeBuilder::new(
        builder.rule.as_ref().map_or(LeafKind::Bits, |it| it.rule.leaf_kind()),
        builder.alphabet(),
    )
}

fn read_directive(line: HashLine, builder: &mut PatternBuilder) -> Result<()> {
    match line.tag {
        "R" | "r" => builder.set_rule(line.value)?,
        "G" | "g" => builder.set_generation(line.value.trim())?,
        "FRAMES" => fail!("macrocell timelines are not supported; delete the timeline in Golly"),
        _ => builder.add_remark(line),
    }
    Ok(())
}
