//! What a tab shows on arrival, on a reload, when it is duplicated, and after Back or Forward.

use super::{BoardRefs, BoardSave, BoardSummary, SessionInfo, StoredSession};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a lesson has in My boards in place of a world.
const LESSON: &str = "lesson";

/// What the browser has stored.
#[derive(Debug, Clone, Default, Deserialize, TS)]
pub struct SavedWork {
    pub sessions: Vec<StoredSession>,
    /// My boards. They are not needed if the history entry's own session is stored.
    pub boards: Vec<BoardSummary>,
    /// The saves that wait in localStorage, oldest first.
    pub pending: Vec<BoardSave>,
}

/// What an entry of the browser's history remembers of its last showing.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HistoryEntry {
    pub session: SessionInfo,
    /// The world whose board came from the entry's link, once that link has been opened.
    #[ts(optional)]
    pub link_world: Option<String>,
}

/// How a tab has come to an entry of its history.
#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PageLoad {
    /// Absent if the app has never shown this entry.
    #[ts(optional)]
    pub entry: Option<HistoryEntry>,
    pub is_reload: bool,
    pub has_link: bool,
    /// The id of the session made from this tab's autosaves under the first release.
    #[ts(optional)]
    pub first_release_id: Option<String>,
    /// An id that no session has.
    pub new_id: String,
    /// The world to show if no session is stored.
    pub default_world: String,
}

/// The session that a tab is to show.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SessionPlan {
    pub info: SessionInfo,
    pub boards: BoardRefs,
    /// Whether this is the history entry's own session, or a copy of that.
    pub is_from_entry: bool,
    /// Whether the address's link must be opened, as the session has no board from it.
    pub opens_link: bool,
    /// The world whose stored board came from the address's link.
    pub link_world: Option<String>,
    /// The `other_work_since` of [`later_work`].
    pub other_work_since: Option<f64>,
}

impl SavedWork {
    pub fn plan_session(self, load: PageLoad) -> SessionPlan {
        let PageLoad { entry, is_reload, has_link, first_release_id, new_id, default_world } = load;
        let entry_id = entry.as_ref().map(|entry| entry.session.id.clone());
        let stored = self.find_session(entry_id.or(first_release_id.filter(|_| is_reload)));
        let StoredSession { info, saved_at, boards } = stored.unwrap_or(StoredSession {
            info: SessionInfo {
                id: new_id.clone(),
                shown_world: default_world,
                began_with_link: false,
            },
            saved_at: 0.0,
            boards: BoardRefs::new(),
        });
        let Some(entry) = entry.filter(|entry| entry.session.id == info.id) else {
            return SessionPlan {
                info: SessionInfo { id: new_id, began_with_link: false, ..info },
                boards,
                is_from_entry: false,
                opens_link: has_link,
                link_world: None,
                other_work_since: Some(saved_at),
            };
        };
        // A duplicated tab inherits the history, so only a reload may go on writing the same session.
        let id = if is_reload { info.id } else { new_id };
        let link_world = entry.link_world.filter(|world| boards.contains_key(world));
        SessionPlan {
            info: SessionInfo { id, began_with_link: info.began_with_link, ..entry.session },
            boards,
            is_from_entry: true,
            opens_link: has_link && link_world.is_none(),
            link_world,
            other_work_since: None,
        }
    }

    /// The session with this id. Failing that, the home session, with each of its boards as the user
    /// last left it in any tab.
    fn find_session(mut self, id: Option<String>) -> Option<StoredSession> {
        for save in &self.pending {
            apply_pending(&mut self.sessions, save);
        }
        let named = self.sessions.iter().find(|session| Some(&session.info.id) == id.as_ref());
        let mut session = named.or(StoredSession::home(&self.sessions))?.clone();
        // A session that was stored while its board was pending does not refer to that board.
        for save in self.pending.iter().rev().filter(|save| save.is_own) {
            if !session.boards.contains_key(&save.world) {
                session.boards.insert(save.world.clone(), save.to_pending_ref());
            }
        }
        for board in self.boards.iter().filter(|_| named.is_none()) {
            if board.is_later_version_of_one_in(&session.boards) {
                session.boards.insert(board.world.clone(), board.to_ref());
            }
        }
        Some(session)
    }
}

/// Makes the sessions what they will be once the pending save is stored.
fn apply_pending(sessions: &mut Vec<StoredSession>, save: &BoardSave) {
    let BoardSave { session: info, world, saved_at, .. } = save;
    if let Some(session) = sessions.iter_mut().find(|session| session.info.id == info.id) {
        session.update_info(info.clone(), *saved_at);
        if session.boards.get(world).is_none_or(|held| held.saved_at < *saved_at) {
            session.boards.insert(world.clone(), save.to_pending_ref());
        }
    } else {
        // A session that could not be stored began as a copy of the home session.
        let mut boards =
            StoredSession::home(sessions).map(|it| it.boards.clone()).unwrap_or_default();
        boards.insert(world.clone(), save.to_pending_ref());
        sessions.push(StoredSession { info: info.clone(), saved_at: *saved_at, boards });
    }
}

/// The newest of My boards that a session holding `held` should offer to open: a later version of
/// one of its boards, or any other board that was worked on after `other_work_since`.
pub fn later_work<'a>(
    boards: &'a [BoardSummary],
    held: &BoardRefs,
    other_work_since: Option<f64>,
) -> Option<&'a BoardSummary> {
    let is_other_work = |board: &BoardSummary| {
        board.world != LESSON
            && !board.writer.is_empty()
            && other_work_since.is_some_and(|since| board.saved_at > since)
            && held.get(&board.world).is_none_or(|held| held.state != board.state)
    };
    (boards.iter())
        .filter(|board| board.is_later_version_of_one_in(held) || is_other_work(board))
        .min_by(|a, b| b.saved_at.total_cmp(&a.saved_at))
}
