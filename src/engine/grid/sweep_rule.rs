//! Chooses the sweep that suits a rule.

use super::block_sweep::BlockSweep;
use super::larger_sweep;
use super::sweep::Sweep;
use crate::base::{Rect, Topology};
use crate::engine::byte_rule::ByteRule;
use crate::rule::{LargerRule, LargerShape, Rule};
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone)]
pub enum SweepRule {
    Block(Rc<ByteRule>),
    Larger(Arc<LargerRule>),
}

impl SweepRule {
    pub fn new(rule: &Rule) -> Self {
        match rule {
            Rule::Larger(rule) => Self::Larger(rule.clone()),
            _ => Self::Block(ByteRule::new(rule).expect("only one family reaches further").into()),
        }
    }

    pub fn max_work_per_cell(&self) -> u64 {
        match self {
            Self::Block(byte_rule) => byte_rule.max_work_per_cell(),
            Self::Larger(rule) if rule.shape == LargerShape::Square => 3,
            Self::Larger(rule) => 3 + u64::from(rule.reach),
        }
    }

    pub fn sweep(&self, area: Rect, topology: Topology) -> Box<dyn Sweep> {
        match self {
            Self::Block(byte_rule) => Box::new(BlockSweep::new(byte_rule.clone(), area)),
            Self::Larger(rule) => larger_sweep::sweep(rule, area.width as usize, topology),
        }
    }
}
