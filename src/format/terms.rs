//! What a reader is told beside the text of a pattern.

use super::choice::ReadingChoice;
use crate::base::{Result, ensure_memory};
use crate::rule::{Rule, RuleTable};
use std::cell::OnceCell;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct ReadOptions {
    pub choice: ReadingChoice,
    /// That of a pattern that names none, if it is not Life.
    pub usual_rule: Option<Rule>,
    /// Those that came with the pattern. They go before any other rule of their names.
    pub tables: Vec<Rc<AttachedTable>>,
}

/// A table is read only if it is named, so that a fault in another does no harm.
pub struct AttachedTable {
    pub name: String,
    text: String,
    table: OnceCell<Result<Rc<RuleTable>>>,
}

impl ReadOptions {
    pub fn table(&self, name: &str) -> Result<Option<Rc<RuleTable>>> {
        self.tables.iter().find(|it| it.name == name).map(|it| it.table()).transpose()
    }
}

impl AttachedTable {
    pub fn new(name: &str, text: String) -> Rc<Self> {
        Rc::new(Self { name: name.into(), text, table: OnceCell::new() })
    }

    pub fn of(table: Rc<RuleTable>) -> Rc<Self> {
        Rc::new(Self { name: table.name.clone(), text: String::new(), table: Ok(table).into() })
    }

    pub fn table(&self) -> Result<Rc<RuleTable>> {
        ensure_memory(0)?;
        let read = self.table.get_or_init(|| RuleTable::parse(&self.text).map(Rc::new)).clone();
        read.map_err(|error| error.within(&format!("the table {}", self.name)))
    }
}
