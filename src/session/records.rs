//! The records of the browser's storage. Their serde names are stored, and must not change.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

/// An entry of My boards, without its picture.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardSummary {
    pub id: String,
    /// Empty until the user or a pattern gives the board a name.
    pub name: String,
    pub world: String,
    pub saved_at: f64,
    /// The key under which the board's text is stored. Each save has a new one.
    pub state: String,
    /// The open board or lesson editor that last saved this. Empty for a copy or a restored board.
    pub writer: String,
}

/// Where a session's board for one world is stored.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StoredBoardRef {
    pub state: String,
    pub saved_at: f64,
    /// The board's id in My boards, if it is there.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub board: Option<String>,
}

/// A session's boards, by world.
pub type BoardRefs = BTreeMap<String, StoredBoardRef>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SessionInfo {
    pub id: String,
    #[serde(rename = "shown")]
    pub shown_world: String,
    #[serde(rename = "isVisit")]
    pub began_with_link: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StoredSession {
    pub info: SessionInfo,
    pub saved_at: f64,
    pub boards: BoardRefs,
}

/// One save of an open board, without the board's text.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardSave {
    pub session: SessionInfo,
    pub world: String,
    pub name: String,
    /// A new key.
    pub state: String,
    pub saved_at: f64,
    /// Identifies the open board: all of its saves from one page have the same writer.
    pub writer: String,
    /// Whether the user made or changed the board, so that it belongs in My boards.
    pub is_own: bool,
    /// The stored board that was opened to give this one.
    #[ts(optional)]
    pub source: Option<StoredBoardRef>,
}

impl BoardSummary {
    pub(super) fn to_ref(&self) -> StoredBoardRef {
        let Self { id, state, saved_at, .. } = self;
        StoredBoardRef { state: state.clone(), saved_at: *saved_at, board: Some(id.clone()) }
    }

    pub(super) fn is_later_version_of_one_in(&self, boards: &BoardRefs) -> bool {
        boards.get(&self.world).is_some_and(|held| {
            held.board.as_ref() == Some(&self.id) && held.saved_at < self.saved_at
        })
    }
}

impl BoardSave {
    /// A save that is not yet in the database has no id in My boards.
    pub(super) fn to_pending_ref(&self) -> StoredBoardRef {
        StoredBoardRef { state: self.state.clone(), saved_at: self.saved_at, board: None }
    }
}

impl StoredSession {
    /// The session that the plain address opens: the latest that did not begin with a link.
    pub(super) fn home(sessions: &[Self]) -> Option<&Self> {
        let candidates = sessions.iter().filter(|session| !session.info.began_with_link);
        candidates.min_by(|a, b| b.saved_at.total_cmp(&a.saved_at))
    }

    /// Saves may arrive out of order, so info from before the session's last save is ignored.
    pub(super) fn update_info(&mut self, info: SessionInfo, saved_at: f64) {
        if self.saved_at <= saved_at {
            (self.info, self.saved_at) = (info, saved_at);
        }
    }
}
