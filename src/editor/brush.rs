//! What the pen puts on the board.

use crate::base::{Result, fail};
use crate::world::Spec;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Brush {
    State(u8),
    /// Places and moves zones of this kind.
    Zone(u8),
}

impl Default for Brush {
    fn default() -> Self {
        Self::State(1)
    }
}

impl Brush {
    /// Fails if the world has no such state or kind of zone.
    pub fn check(self, spec: &Spec) -> Result<()> {
        match self {
            Self::State(state) => spec.check_state(state),
            Self::Zone(kind) if usize::from(kind) < spec.zone_kinds.len() => Ok(()),
            Self::Zone(_) => fail!("the {} world has no such zones", spec.name),
        }
    }
}
