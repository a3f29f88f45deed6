//! The `var` lines of a `@TABLE`.

use super::matcher::StateMask;
use super::sections::{number, state, words};
use crate::base::{Result, fail, grouped, quoted};
use std::collections::HashMap;

const MAX_VARIABLES: u32 = 20_000;
/// The most states in all variables together. A variable inside another counts for all of its
/// states.
const MAX_LISTED_STATES: usize = 4_000_000;

#[derive(Default)]
pub struct TableVariable {
    /// The states in the order written, which decides between two cases that both match.
    pub list: Vec<u8>,
    pub set: StateMask,
}

pub enum Operand<'a> {
    State(u8),
    Variable(&'a TableVariable),
}

pub struct TableVariables<'a> {
    states: usize,
    by_name: HashMap<&'a str, TableVariable>,
    listed_states: usize,
}

impl<'a> TableVariables<'a> {
    pub fn new(states: usize) -> Self {
        Self { states, by_name: HashMap::new(), listed_states: 0 }
    }

    /// Reads `a={0,1,b}`.
    pub fn define(&mut self, definition: &'a str) -> Result<()> {
        let mut words = words(definition, b", ={}");
        let name = words.next().unwrap_or_default();
        let mut variable = TableVariable::default();
        let mut listed_states = self.listed_states;
        for word in words {
            let operand = self.operand(word)?;
            listed_states += operand.states().len();
            if listed_states > MAX_LISTED_STATES {
                let most = grouped(MAX_LISTED_STATES as u64);
                fail!("the variables of a table can list at most {most} states in all");
            }
            operand.states().iter().for_each(|&state| variable.add(state));
        }
        if variable.list.is_empty() {
            fail!("a variable needs a name and some states, as in var a={{0,1}}");
        }
        self.listed_states = listed_states;
        self.by_name.insert(name, variable);
        if self.by_name.len() > MAX_VARIABLES as usize {
            fail!("a table can have at most {} variables", grouped(MAX_VARIABLES));
        }
        Ok(())
    }

    pub fn operand(&self, word: &str) -> Result<Operand<'_>> {
        match self.by_name.get(word) {
            Some(variable) => Ok(Operand::Variable(variable)),
            None if number(word).is_some() => state(word, self.states).map(Operand::State),
            None => {
                fail!("{} is neither a state nor a variable from an earlier line", quoted(word))
            }
        }
    }
}

impl TableVariable {
    fn add(&mut self, state: u8) {
        let (word, bit) = (&mut self.set[usize::from(state / 64)], 1 << (state % 64));
        if *word & bit == 0 {
            *word |= bit;
            self.list.push(state);
        }
    }
}

impl Operand<'_> {
    pub fn states(&self) -> &[u8] {
        match self {
            Self::State(state) => std::slice::from_ref(state),
            Self::Variable(variable) => &variable.list,
        }
    }
}
