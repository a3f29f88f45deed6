//! The choice of a sweep for a rule.

use super::near::Near;
use super::sweep::Sweep;
use super::wide;
use crate::base::{Rect, Topology};
use crate::engine::law::ByteRule;
use crate::rule::{Larger, Rule, Shape};
use std::rc::Rc;

#[derive(Clone)]
pub enum Stepper {
    Near(Rc<ByteRule>),
    Wide(Rc<Larger>),
}

impl Stepper {
    pub fn new(rule: &Rule) -> Self {
        match rule {
            Rule::Larger(rule) => Self::Wide(rule.clone()),
            _ => Self::Near(ByteRule::new(rule).expect("only one family reaches further").into()),
        }
    }

    pub fn most_work_per_cell(&self) -> u64 {
        match self {
            Self::Near(law) => law.most_work_per_cell(),
            Self::Wide(rule) if rule.shape == Shape::Square => 3,
            Self::Wide(rule) => 3 + u64::from(rule.reach),
        }
    }

    pub fn sweep(&self, area: Rect, topology: Topology) -> Box<dyn Sweep> {
        match self {
            Self::Near(law) => Box::new(Near::new(law.clone(), area)),
            Self::Wide(rule) => wide::sweep(rule, area.width as usize, topology),
        }
    }
}
