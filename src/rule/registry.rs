//! The registry of rule tables that have been added, which any board may then use by name.

use super::table::RuleTable;
use std::cell::RefCell;
use std::sync::Arc;

thread_local! {
    static TABLES: RefCell<Vec<Arc<RuleTable>>> = RefCell::default();
}

/// A board that uses one of the tables may move to another thread, so this must compile.
const _: fn(&Arc<RuleTable>) -> &dyn Send = |table| table;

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
