//! The options for reading a pattern file.

use super::choice::ReadingChoice;
use crate::base::{Result, ensure_memory};
use crate::rule::{Rule, RuleTable};
use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct ReadOptions {
    pub choice: ReadingChoice,
    /// The rule for a pattern that names none. `None` means Life.
    pub default_rule: Option<Rule>,
    /// The tables that came with the pattern. They override any other rule of the same name.
    pub tables: Vec<Rc<AttachedTable>>,
}

/// A rule table that came with a pattern. It is parsed only when a pattern names it, so that an
/// error in an unused table does no harm.
pub struct AttachedTable {
    pub name: String,
    text: String,
    table: OnceCell<Result<Arc<RuleTable>>>,
}

impl ReadOptions {
    pub fn table(&self, name: &str) -> Result<Option<Arc<RuleTable>>> {
        self.tables.iter().find(|it| it.name == name).map(|it| it.table()).transpose()
    }
}

impl AttachedTable {
    pub fn new(name: &str, text: String) -> Rc<Self> {
        Rc::new(Self { name: name.into(), text, table: OnceCell::new() })
    }

    pub fn of(table: Arc<RuleTable>) -> Rc<Self> {
        Rc::new(Self { name: table.name.clone(), text: String::new(), table: Ok(table).into() })
    }

    pub fn table(&self) -> Result<Arc<RuleTable>> {
        ensure_memory(0)?;
        let read = self.table.get_or_init(|| RuleTable::parse(&self.text).map(Arc::new)).clone();
        read.map_err(|error| error.within(&format!("the table {}", self.name)))
    }
}
