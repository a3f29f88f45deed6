//! Which session a tab shows, which of My boards a save replaces, and what may be deleted.

use lifetank::session::*;

const DAY: f64 = 24.0 * 60.0 * 60.0 * 1000.0;

fn info(id: &str) -> SessionInfo {
    SessionInfo { id: id.into(), shown_world: "life".into(), began_with_link: false }
}

/// A version of a Life board. Its state is its id and its time.
fn board(id: &str, saved_at: f64) -> BoardSummary {
    let (name, world, state) = (String::new(), "life".into(), format!("{id}@{saved_at}"));
    BoardSummary { id: id.into(), name, world, saved_at, state, writer: "other tab".into() }
}

fn ref_to(BoardSummary { id, state, saved_at, .. }: BoardSummary) -> StoredBoardRef {
    StoredBoardRef { state, saved_at, board: Some(id) }
}

fn holding(board: BoardSummary) -> BoardRefs {
    [(board.world.clone(), ref_to(board))].into()
}

fn session(id: &str, board: BoardSummary) -> StoredSession {
    StoredSession { info: info(id), saved_at: board.saved_at, boards: holding(board) }
}

fn link_session(id: &str, board: BoardSummary) -> StoredSession {
    StoredSession { info: SessionInfo { began_with_link: true, ..info(id) }, ..session(id, board) }
}

/// A save of the user's own Life board in the session `tab`.
fn save(saved_at: f64) -> BoardSave {
    BoardSave {
        session: info("tab"),
        world: "life".into(),
        name: "Glider".into(),
        state: format!("save@{saved_at}"),
        saved_at,
        writer: "this tab".into(),
        is_own: true,
        source: None,
    }
}

/// Two plain sessions, and a later one in which a link was opened.
fn saved_work() -> SavedWork {
    let sessions = vec![
        session("old", board("a", 1.0)),
        session("home", board("b", 2.0)),
        link_session("link", board("c", 3.0)),
    ];
    SavedWork { sessions, boards: vec![board("a", 5.0), board("b", 4.0)], pending: vec![] }
}

fn first_visit() -> PageLoad {
    PageLoad { new_id: "new".into(), default_world: "outbreak".into(), ..PageLoad::default() }
}

fn return_to(id: &str) -> PageLoad {
    let entry = HistoryEntry { session: info(id), link_world: Some("life".into()) };
    PageLoad { entry: Some(entry), ..first_visit() }
}

fn reload_of(id: &str) -> PageLoad {
    PageLoad { is_reload: true, ..return_to(id) }
}

#[test]
fn with_nothing_stored_a_tab_shows_the_default_world_and_offers_any_work() {
    let plan = SavedWork::default().plan_session(first_visit());
    assert_eq!(plan.info, SessionInfo { shown_world: "outbreak".into(), ..info("new") });
    assert!(plan.boards.is_empty() && !plan.opens_link && !plan.is_from_entry);
    assert_eq!(plan.other_work_since, Some(0.0));
}

#[test]
fn a_new_tab_copies_the_latest_plain_session_with_the_latest_version_of_its_board() {
    let plan = saved_work().plan_session(first_visit());
    assert_eq!((plan.info, plan.boards), (info("new"), holding(board("b", 4.0))));
    assert_eq!(plan.other_work_since, Some(2.0));
}

#[test]
fn a_reload_goes_on_with_the_tabs_own_session_and_its_own_version() {
    let plan = saved_work().plan_session(reload_of("old"));
    assert_eq!((plan.info, plan.boards), (info("old"), holding(board("a", 1.0))));
    assert_eq!(plan.other_work_since, None);
}

#[test]
fn a_duplicated_tab_or_back_takes_a_copy_of_the_entrys_session() {
    let plan = saved_work().plan_session(return_to("link"));
    assert_eq!(plan.info, SessionInfo { began_with_link: true, ..info("new") });
    assert_eq!((plan.boards, plan.is_from_entry), (holding(board("c", 3.0)), true));
}

#[test]
fn an_entry_whose_session_has_gone_gets_a_copy_of_the_home_session() {
    let plan = saved_work().plan_session(reload_of("gone"));
    assert_eq!((plan.info, plan.is_from_entry), (info("new"), false));
    assert_eq!(plan.boards, holding(board("b", 4.0)));
}

#[test]
fn a_link_is_opened_unless_its_board_is_stored_in_the_entrys_session() {
    let opens =
        |work: SavedWork, load| work.plan_session(PageLoad { has_link: true, ..load }).opens_link;
    assert!(opens(saved_work(), first_visit()));
    assert!(opens(saved_work(), reload_of("gone")));
    assert!(!opens(saved_work(), reload_of("link")));
    let mut unsaved = saved_work();
    unsaved.sessions[2].boards.clear();
    assert!(opens(unsaved, reload_of("link")));
}

#[test]
fn only_a_reload_returns_to_the_tabs_autosaves_from_the_first_release() {
    let boards = |is_reload| {
        let load = PageLoad { first_release_id: Some("old".into()), is_reload, ..first_visit() };
        saved_work().plan_session(load).boards
    };
    assert_eq!(boards(true), holding(board("a", 1.0)));
    assert_eq!(boards(false), holding(board("b", 4.0)));
}

#[test]
fn a_pending_save_replaces_only_an_earlier_board_of_its_session() {
    let shown = |saved_at| {
        let pending = vec![BoardSave { session: info("home"), ..save(saved_at) }];
        let plan = SavedWork { pending, ..saved_work() }.plan_session(reload_of("home"));
        plan.boards["life"].state.clone()
    };
    assert_eq!([shown(9.0), shown(2.0), shown(1.0)], ["save@9", "b@2", "b@2"]);
}

#[test]
fn a_session_that_is_only_pending_keeps_the_home_sessions_other_worlds() {
    let pending = vec![BoardSave { world: "mandala".into(), ..save(9.0) }];
    let plan = SavedWork { pending, ..saved_work() }.plan_session(reload_of("tab"));
    assert_eq!(plan.info.id, "tab");
    assert_eq!([&plan.boards["life"].state, &plan.boards["mandala"].state], ["b@2", "save@9"]);
}

#[test]
fn a_world_without_a_board_gets_the_users_newest_pending_one() {
    let mandala =
        |saved_at, is_own| BoardSave { world: "mandala".into(), is_own, ..save(saved_at) };
    let pending = vec![mandala(7.0, true), mandala(8.0, true), mandala(9.0, false)];
    let plan = SavedWork { pending, ..saved_work() }.plan_session(reload_of("old"));
    assert_eq!(plan.boards["mandala"].state, "save@8");
}

#[test]
fn later_work_is_a_later_version_or_a_board_worked_on_since() {
    let boards = [
        board("held", 4.0),
        board("other", 6.0),
        BoardSummary { writer: String::new(), ..board("copy", 7.0) },
        BoardSummary { world: "lesson".into(), ..board("lesson", 8.0) },
    ];
    let offered = |held_at, since| {
        later_work(&boards, &holding(board("held", held_at)), since).map(|it| it.id.as_str())
    };
    assert_eq!(offered(2.0, None), Some("held"));
    assert_eq!(offered(4.0, None), None);
    assert_eq!(offered(2.0, Some(3.0)), Some("other"));
    assert_eq!(offered(4.0, Some(6.0)), None);
    assert_eq!(later_work(&boards[..1], &holding(board("held", 4.0)), Some(0.0)), None);
}

#[test]
fn a_first_save_begins_a_board_and_later_ones_replace_it_under_the_users_name() {
    let first = board_after_save(save(1.0), None, None, "new".into());
    assert_eq!((&*first.id, &*first.name), ("new", "Glider"));
    let renamed = BoardSummary { name: "Mine".into(), ..first };
    let second = board_after_save(save(2.0), Some(renamed), None, "unused".into());
    assert_eq!((&*second.id, &*second.name, &*second.state), ("new", "Mine", "save@2"));
    let after_late_save = board_after_save(save(1.0), Some(second.clone()), None, "unused".into());
    assert_eq!(after_late_save, second);
}

#[test]
fn a_save_replaces_the_board_it_was_opened_from_unless_another_tab_has_changed_that() {
    let saved_over = |source_now| {
        let save = BoardSave { source: Some(ref_to(board("a", 1.0))), ..save(9.0) };
        let BoardSummary { id, name, state, writer, .. } =
            board_after_save(save, None, source_now, "new".into());
        assert_eq!([state, writer], ["save@9", "this tab"]);
        [id, name]
    };
    let named = |saved_at| Some(BoardSummary { name: "Mine".into(), ..board("a", saved_at) });
    assert_eq!(saved_over(named(1.0)), ["a", "Mine"]);
    assert_eq!(saved_over(named(2.0)), ["new", "Mine"]);
    assert_eq!(saved_over(Some(board("a", 2.0))), ["new", "Glider"]);
    assert_eq!(saved_over(None), ["new", "Glider"]);
}

#[test]
fn saves_of_a_session_merge_alike_in_either_order() {
    let mut early = session("tab", board("a", 1.0));
    early.boards.insert("mandala".into(), ref_to(board("m", 1.0)));
    let mut late = session("tab", board("a", 2.0));
    late.info.shown_world = "epidemic".into();
    let merged = merged_session(Some(early.clone()), late.clone());
    assert_eq!((&merged.info, merged.saved_at), (&late.info, 2.0));
    assert_eq!([&merged.boards["life"].state, &merged.boards["mandala"].state], ["a@2", "m@1"]);
    assert_eq!(merged_session(Some(late), early), merged);
}

#[test]
fn the_users_pending_work_gives_way_only_to_their_later_work_on_that_board() {
    let supersedes = |later: BoardSave| superseded_saves(vec![save(5.0)], &later) == ["save@5"];
    let other_board = BoardSave { writer: "next board".into(), ..save(6.0) };
    let source = Some(StoredBoardRef { state: "save@5".into(), saved_at: 5.0, board: None });
    assert!(supersedes(save(6.0)));
    assert!(supersedes(BoardSave { source, ..other_board.clone() }));
    assert!(!supersedes(other_board));
    assert!(!supersedes(save(5.0)));
    assert!(!supersedes(BoardSave { is_own: false, ..save(6.0) }));
}

#[test]
fn any_other_pending_board_gives_way_to_the_next_of_its_session_and_world() {
    let supersedes = |later: BoardSave| {
        superseded_saves(vec![BoardSave { is_own: false, ..save(5.0) }], &later) == ["save@5"]
    };
    assert!(supersedes(BoardSave { writer: "next board".into(), ..save(6.0) }));
    assert!(!supersedes(BoardSave { world: "mandala".into(), ..save(6.0) }));
    assert!(!supersedes(BoardSave { session: info("another"), ..save(6.0) }));
}

#[test]
fn sessions_expire_after_thirty_days_but_for_the_home_session() {
    let sessions = saved_work().sessions;
    assert_eq!(expired_sessions(&sessions, 29.0 * DAY), [""; 0]);
    assert_eq!(expired_sessions(&sessions, 31.0 * DAY), ["old", "link"]);
}
