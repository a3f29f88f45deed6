//! Rules, with one file for each family.

mod automaton;
mod block;
mod family;
mod generations;
mod hensel;
mod history;
mod larger;
mod line;
mod map;
mod names;
mod neighbourhood;
mod notation;
mod reading;
mod registry;
mod switches;
mod table;
mod wording;

pub use automaton::Automaton;
pub use block::{BlockRule, CENTRE, CountRule};
pub use family::Rule;
pub use generations::Generations;
pub use history::HistoryRule;
pub use larger::{CountRange, LargerRule, LargerShape};
pub use line::LineRule;
pub use names::{NamedRule, named_rules};
pub use neighbourhood::Neighbourhood;
pub use reading::parse;
pub use registry::{forget_tables, register_table};
pub use switches::Switches;
pub use table::RuleTable;
pub use wording::describe;
