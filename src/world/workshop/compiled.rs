//! A [`Program`] with its settings applied, and everything that its steps need worked out in
//! advance.

use super::geometry::Geometry;
use super::lookup_table::LookupTable;
use crate::base::Result;
use crate::settings::common::{SEED, WRAP, board_size};
use crate::settings::{Settings, Value};
use crate::world::language::{
    Action, CellRule, Condition, MAX_REACH, Move, MoveMode, NumberExpr, Program, Reach, StateSet,
};
use std::rc::Rc;

/// Roughly the budget units of work between two checks of the budget.
const CHUNK_WORK: u64 = 200_000;

pub struct CompiledProgram {
    pub program: Rc<Program>,
    /// The sliders' present values.
    pub sliders: Vec<f64>,
    pub seed: u32,
    pub geometry: Geometry,
    /// For each state, the indices of its rules.
    pub rules_of: Vec<Vec<u8>>,
    /// The states that have at least one rule.
    pub subjects: StateSet,
    pub table: LookupTable,
    /// The `onto` states of each `moves anywhere` rule, without duplicates.
    pub anywhere_targets: Vec<StateSet>,
    pub has_moves: bool,
    /// Whether any rule reads `age`.
    pub has_ages: bool,
    /// Whether a cell that does nothing in one step may act in a later one although the board is
    /// unchanged, as with `chance`, `age` or `step`.
    pub may_change_unprompted: bool,
    /// See [`cell_work`].
    pub cell_work: u64,
}

impl CompiledProgram {
    pub fn new(program: &Rc<Program>, settings: &Settings) -> Result<Self> {
        let (size, wraps) = (board_size(settings), settings.is_on(&WRAP));
        program.neighbours.check_seam(size, wraps)?;
        let value =
            |name| if let Ok(&Value::Number(value)) = settings.get(name) { value } else { 0.0 };
        let sliders: Vec<_> = program.sliders.iter().map(|slider| value(&slider.name)).collect();
        let reaches = program.rules.iter().flat_map(reaches).map(|reach| reach.steps(&sliders));
        let geometry = Geometry::new(size, wraps, program.neighbours, reaches.max().unwrap_or(0));
        let rules_of = |state| {
            let rules = (0..).zip(&program.rules).filter(|(_, rule)| rule.subjects.contains(state));
            rules.map(|(number, _)| number).collect()
        };
        let mut anywhere_targets = Vec::new();
        for Move { mode, onto, .. } in program.rules.iter().filter_map(movement) {
            if mode == MoveMode::Anywhere && !anywhere_targets.contains(&onto) {
                anywhere_targets.push(onto);
            }
        }
        Ok(Self {
            program: program.clone(),
            seed: settings.whole(&SEED),
            geometry,
            rules_of: (0..program.states.len() as u8).map(rules_of).collect(),
            subjects: StateSet(program.rules.iter().fold(0, |all, rule| all | rule.subjects.0)),
            table: LookupTable::new(program, &sliders),
            sliders,
            anywhere_targets,
            has_moves: program.rules.iter().any(|rule| movement(rule).is_some()),
            has_ages: program.numbers().contains(&&NumberExpr::Age),
            may_change_unprompted: program.rules.iter().any(may_change_unprompted),
            cell_work: cell_work(program),
        })
    }

    /// Whether both give the same steps, given that they have the same program and size.
    pub fn differs_only_in_display(&self, other: &Self) -> bool {
        (&self.sliders, self.seed, self.geometry.wraps)
            == (&other.sliders, other.seed, other.geometry.wraps)
    }

    /// How many cells may be evaluated between two checks of the budget.
    pub fn cells_per_chunk(&self) -> usize {
        (CHUNK_WORK / self.cell_work).max(1) as usize
    }
}

/// Roughly the most budget units that evaluating one cell can take, whatever the sliders' values.
/// It limits how many steps a link may replay, so raising it breaks links.
pub fn cell_work(program: &Program) -> u64 {
    let cells_within = |reach| match reach {
        Reach::Fixed(steps) => program.neighbours.within(steps),
        Reach::Slider(_) => program.neighbours.within(MAX_REACH),
    };
    let work = |rule: &CellRule| {
        let cells_read: u32 = reaches(rule).into_iter().map(cells_within).sum();
        let tests = rule.condition.as_ref().map_or(0, |condition| condition.tests().len());
        u64::from(cells_read) + 8 * (1 + tests + rule.numbers().len()) as u64
    };
    let mut by_state = vec![8; program.states.len()];
    for rule in &program.rules {
        let work = work(rule);
        rule.subjects.iter().for_each(|state| by_state[usize::from(state)] += work);
    }
    by_state.into_iter().max().unwrap_or(8)
}

fn movement(rule: &CellRule) -> Option<Move> {
    if let Action::Move(movement) = rule.action { Some(movement) } else { None }
}

/// How far the rule's mover looks, if it moves toward or away from something.
fn sight(rule: &CellRule) -> Option<Reach> {
    let (MoveMode::Toward(_, reach) | MoveMode::AwayFrom(_, reach)) = movement(rule)?.mode else {
        return None;
    };
    Some(reach)
}

/// Every `within` of the rule.
fn reaches(rule: &CellRule) -> Vec<Reach> {
    let reach_of =
        |number: &NumberExpr| if let &NumberExpr::Count(_, reach) = number { reach } else { None };
    rule.numbers().into_iter().filter_map(reach_of).chain(sight(rule)).collect()
}

fn may_change_unprompted(rule: &CellRule) -> bool {
    let mut tests = rule.condition.iter().flat_map(Condition::tests);
    sight(rule).is_some()
        || tests.any(|test| matches!(test, Condition::Chance(..)))
        || rule.numbers().iter().any(|number| matches!(number, NumberExpr::Age | NumberExpr::Step))
}
