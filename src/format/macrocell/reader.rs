//! A whole macrocell file: its first line, `#` lines and nodes.

use super::SIGNATURE;
use super::nodes::{Nodes, parse_node};
use crate::base::{Result, fail};
use crate::format::draft::{Draft, HashLine};
use crate::format::pattern::Pattern;
use crate::format::reader::Reader;

/// Whether a line could only be a node above the leaves. No grid of 0 and 1 has such a row.
pub fn is_node(line: &str) -> bool {
    parse_node(line).is_ok_and(|(level, _)| level > 1)
}

#[derive(Default)]
pub struct MacrocellReader {
    nodes: Nodes,
    has_begun: bool,
}

impl Reader for MacrocellReader {
    fn read_line(&mut self, line: &str, draft: &mut Draft) -> Result<()> {
        let line = line.trim();
        if line.starts_with(SIGNATURE) {
            if self.has_begun {
                fail!("another macrocell pattern begins here; open one at a time");
            }
        } else if let Some(directive) = HashLine::parse(line) {
            return read_directive(directive, draft);
        } else {
            self.nodes.read(line, draft.rule.is_some_and(|rule| rule.has_history))?;
            self.has_begun |= !line.is_empty();
        }
        Ok(())
    }

    fn finish(self: Box<Self>, mut draft: Draft) -> Result<Pattern> {
        if self.nodes.has_loose_ends() {
            draft.warn("the pattern may be cut short: some nodes are not part of the last one");
        }
        draft.finish_tree(self.nodes.finish()?)
    }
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
