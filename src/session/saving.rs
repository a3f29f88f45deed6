//! What a save changes in storage, and what may be deleted.

use super::{BoardSave, BoardSummary, StoredSession};

/// A session's own boards are in My boards too, so dropping an old session loses no work.
const SESSION_LIFETIME_MS: f64 = 30.0 * 24.0 * 60.0 * 60.0 * 1000.0;

/// The entry of My boards once `save` is stored. It has `new_id` if the save begins another board.
///
/// `last_written` is the entry that has the save's writer, and `source` is the entry that the board
/// was opened from, as it is now. A source that another tab has since changed is left alone,
/// and this save becomes a new entry.
pub fn board_after_save(
    save: BoardSave,
    last_written: Option<BoardSummary>,
    source: Option<BoardSummary>,
    new_id: String,
) -> BoardSummary {
    let BoardSave { world, name, state, saved_at, writer, source: opened, .. } = save;
    let source_name = source.as_ref().map(|it| it.name.clone()).filter(|name| !name.is_empty());
    let unchanged_source = source.filter(|now| opened.is_some_and(|then| then.state == now.state));
    match last_written.or(unchanged_source) {
        Some(old) if old.saved_at > saved_at => old,
        Some(old) => BoardSummary { state, saved_at, writer, ..old },
        None => {
            let name = source_name.unwrap_or(name);
            BoardSummary { id: new_id, name, world, saved_at, state, writer }
        }
    }
}

/// The stored session once `saved` is written. Each world keeps the later of its two boards.
pub fn merged_session(stored: Option<StoredSession>, saved: StoredSession) -> StoredSession {
    let Some(mut session) = stored else { return saved };
    session.update_info(saved.info, saved.saved_at);
    for (world, board) in saved.boards {
        if session.boards.get(&world).is_none_or(|held| held.saved_at <= board.saved_at) {
            session.boards.insert(world, board);
        }
    }
    session
}

/// The states of the pending saves that `later` makes needless. The user's own work gives way only
/// to their own later work on the same board.
pub fn superseded_saves(pending: Vec<BoardSave>, later: &BoardSave) -> Vec<String> {
    let is_replaced = |save: &BoardSave| {
        if save.is_own {
            let is_source = later.source.as_ref().is_some_and(|it| it.state == save.state);
            later.is_own && (save.writer == later.writer || is_source)
        } else {
            save.session.id == later.session.id && save.world == later.world
        }
    };
    (pending.into_iter())
        .filter(|save| save.saved_at < later.saved_at && is_replaced(save))
        .map(|save| save.state)
        .collect()
}

/// The ids of the sessions that have been unused for 30 days. The home session never expires.
pub fn expired_sessions(sessions: &[StoredSession], now: f64) -> Vec<String> {
    let home_id = StoredSession::home(sessions).map(|home| &home.info.id);
    (sessions.iter())
        .filter(|it| Some(&it.info.id) != home_id && it.saved_at <= now - SESSION_LIFETIME_MS)
        .map(|it| it.info.id.clone())
        .collect()
}
