//! The registry of rule tables that have been added, which any board may then use by name.

use super::table::RuleTable;
use std::cell::RefCell;
use std::sync::Arc;

thread_local! {
    /// A board that uses one of these may move to another thread, hence the `Arc`.
    static TABLES: RefCell<Vec<Arc<RuleTable>>> = RefCell::default();
}

/// Adds a table, replacing any of the same name. Boards that already run the old table keep it.
pub fn register_table(table: Arc<RuleTable>) {
    TABLES.with_borrow_mut(|tables| {
        tables.retain(|old| old.name != table.name);
        tables.push(table);
    });
}

pub fn forget_tables() {
    TABLES.take();
}

pub fn find(name: &str) -> Option<Arc<RuleTable>> {
    TABLES.with_borrow(|tables| tables.iter().find(|table| table.name == name).cloned())
}
