//! How much a command changed, so that the rest of the tank knows what to refresh.

use serde::Serialize;
use ts_rs::TS;

/// Ordered by how much must be refreshed; each level includes the ones before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    #[default]
    Nothing,
    /// The picture may differ, but the cells and the settings do not.
    ViewOnly,
    /// A setting changed that affects neither the cells nor their future.
    SettingsOnly,
    Stepped,
    Edited,
    /// The run moved to another state without stepping, as on Undo or Back.
    Jumped,
    Restarted,
}

/// Running totals. Comparing them with an earlier copy shows what has happened since.
#[derive(Clone, Copy, Default)]
pub struct ChangeCounts {
    pub all: u32,
    /// Changes of [`Change::Stepped`] or above.
    pub to_board: u32,
    pub finished_edits: u32,
}

#[derive(Default)]
pub struct ChangeLog {
    /// The greatest change that has not been taken yet.
    unreported: Change,
    counts: ChangeCounts,
}

impl ChangeLog {
    pub fn record(&mut self, change: Change) {
        self.unreported = self.unreported.max(change);
        self.counts.all = self.counts.all.wrapping_add(1);
        self.counts.to_board =
            self.counts.to_board.wrapping_add((change >= Change::Stepped).into());
    }

    pub fn record_finished_edit(&mut self) {
        self.counts.finished_edits = self.counts.finished_edits.wrapping_add(1);
    }

    pub fn take(&mut self) -> Change {
        std::mem::take(&mut self.unreported)
    }

    pub fn counts(&self) -> ChangeCounts {
        self.counts
    }
}
