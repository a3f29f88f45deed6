//! The registry of rule tables that have been added, which any board may then use by name.

use super::table::RuleTable;
use std::cell::RefCell;
use std::rc::Rc;

thread_local! {
    static TABLES: RefCell<Vec<Rc<RuleTable>>> = RefCell::default();
}

/// Adds a table, replacing any of the same name. Boards that already run the old table keep it.
pub fn register_table(table: Rc<RuleTable>) {
    TABLES.with_borrow_mut(|tables| {
        tables.retain(|old| old.name != table.name);
        tables.push(table);
    });
}

pub fn find(name: &str) -> Option<Rc<RuleTable>> {
    TABLES.with_borrow(|tables| tables.iter().find(|table| table.name == name).cloned())
}
