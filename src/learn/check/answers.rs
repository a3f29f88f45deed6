//! The user's answers to the checker's questions, where the texts alone are ambiguous.

use crate::base::{Decimal, Result, Size, fail, quoted, require_number};
use crate::format::printout::normalize_mark;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct Answers {
    /// The mark of a live cell.
    pub alive: Option<String>,
    pub rows: Option<f64>,
    pub columns: Option<f64>,
}

impl Answers {
    /// Checks the sides, and normalises the live mark as the reader of printouts does.
    pub(super) fn validated(self) -> Result<Self> {
        for (side, name) in [(self.rows, "the rows"), (self.columns, "the columns")] {
            let side = require_number(side.unwrap_or(1.0), name)?;
            if side.fract() != 0.0 || !(1.0..=Size::MAX_SIDE as f64).contains(&side) {
                fail!("{name} must be a whole number from 1 to 16,384, not {}", Decimal(side));
            }
        }
        let Some(typed) = &self.alive else { return Ok(self) };
        let Some(mark) = normalize_mark(typed) else {
            fail!("the live mark must be what is printed for one live cell, not {}", quoted(typed));
        };
        Ok(Self { alive: Some(mark), ..self })
    }

    /// `size`, with each side that was answered in place of its own.
    pub(super) fn applied_to(&self, size: Size) -> Size {
        let side = |answer: Option<f64>, own| answer.map_or(own, |side| side as usize);
        Size::new(side(self.columns, size.width), side(self.rows, size.height))
    }
}
