//! The decisions about saved work: what a browser tab shows, which of My boards a save replaces,
//! and what may be deleted. The page reads its storage, asks here, and writes the answer back.
//!
//! A *session* is what one entry of a tab's history shows: a board for each world. No two tabs write
//! the same session, so one tab cannot change what another shows. A *state* is the key of a board's
//! text at one moment. Times are milliseconds since 1970.

mod records;
mod restoring;
mod saving;

pub use records::{BoardRefs, BoardSave, BoardSummary, SessionInfo, StoredBoardRef, StoredSession};
pub use restoring::{HistoryEntry, PageLoad, SavedWork, SessionPlan, later_work};
pub use saving::{board_after_save, expired_sessions, merged_session, superseded_saves};
