//! A program made ready to run under some settings.

use super::ground::Ground;
use super::table::Table;
use crate::base::Result;
use crate::settings::common::{SEED, WRAP, board_size};
use crate::settings::{Settings, Value};
use crate::world::language::{
    Action, Condition, FARTHEST_REACH, Move, Number, Program, Reach, Rule, States, Way,
};
use std::rc::Rc;

/// About as much work as is done between two looks at the budget.
const CHUNK_WORK: u64 = 200_000;

pub struct Compiled {
    pub program: Rc<Program>,
    pub sliders: Vec<f64>,
    pub seed: u32,
    pub ground: Ground,
    /// For each state, the numbers of its rules.
    pub rules_of: Vec<Vec<u8>>,
    /// The states that have any.
    pub subjects: States,
    pub table: Table,
    /// The groups of states that something moves `anywhere` onto.
    pub far_targets: Vec<States>,
    pub has_moves: bool,
    pub has_ages: bool,
    /// Whether a cell that does nothing now may do something later, with nothing else changed.
    pub is_fickle: bool,
    pub cell_work: u64,
}

impl Compiled {
    pub fn new(program: &Rc<Program>, settings: &Settings) -> Result<Self> {
        let (size, wraps) = (board_size(settings), settings.is_on(&WRAP));
        program.neighbours.check_seam(size, wraps)?;
        let value =
            |name| if let Ok(&Value::Number(value)) = settings.get(name) { value } else { 0.0 };
        let sliders: Vec<_> = program.sliders.iter().map(|slider| value(&slider.name)).collect();
        let reaches = program.rules.iter().flat_map(reaches).map(|reach| reach.steps(&sliders));
        let ground = Ground::new(size, wraps, program.neighbours, reaches.max().unwrap_or(0));
        let rules_of = |state| {
            let rules = (0..).zip(&program.rules).filter(|(_, rule)| rule.subjects.contains(state));
            rules.map(|(number, _)| number).collect()
        };
        let mut far_targets = Vec::new();
        for Move { way, onto, .. } in program.rules.iter().filter_map(movement) {
            if way == Way::Anywhere && !far_targets.contains(&onto) {
                far_targets.push(onto);
            }
        }
        Ok(Self {
            program: program.clone(),
            seed: settings.whole(&SEED),
            ground,
            rules_of: (0..program.states.len() as u8).map(rules_of).collect(),
            subjects: States(program.rules.iter().fold(0, |all, rule| all | rule.subjects.0)),
            table: Table::new(program, &sliders),
            sliders,
            far_targets,
            has_moves: program.rules.iter().any(|rule| movement(rule).is_some()),
            has_ages: program.numbers().contains(&&Number::Age),
            is_fickle: program.rules.iter().any(is_fickle),
            cell_work: cell_work(program),
        })
    }

    /// Of two that have the same program and size.
    pub fn runs_like(&self, other: &Self) -> bool {
        (&self.sliders, self.seed, self.ground.wraps)
            == (&other.sliders, other.seed, other.ground.wraps)
    }

    /// How many cells may choose before the budget is looked at again.
    pub fn chunk(&self) -> usize {
        (CHUNK_WORK / self.cell_work).max(1) as usize
    }
}

/// About the most that one cell's turn takes of a budget, wherever the sliders stand. It limits what
/// a link may replay, so raising it breaks links.
pub fn cell_work(program: &Program) -> u64 {
    let cells_within = |reach| match reach {
        Reach::Fixed(steps) => program.neighbours.within(steps),
        Reach::Slider(_) => program.neighbours.within(FARTHEST_REACH),
    };
    let work = |rule: &Rule| {
        let looks: u32 = reaches(rule).into_iter().map(cells_within).sum();
        let tests = rule.condition.as_ref().map_or(0, |condition| condition.tests().len());
        u64::from(looks) + 8 * (1 + tests + rule.numbers().len()) as u64
    };
    let mut by_state = vec![8; program.states.len()];
    for rule in &program.rules {
        let work = work(rule);
        rule.subjects.iter().for_each(|state| by_state[usize::from(state)] += work);
    }
    by_state.into_iter().max().unwrap_or(8)
}

fn movement(rule: &Rule) -> Option<Move> {
    if let Action::Move(movement) = rule.action { Some(movement) } else { None }
}

/// How far its mover looks, if it does.
fn sight(rule: &Rule) -> Option<Reach> {
    let (Way::Toward(_, reach) | Way::AwayFrom(_, reach)) = movement(rule)?.way else {
        return None;
    };
    Some(reach)
}

fn reaches(rule: &Rule) -> Vec<Reach> {
    let counted =
        |number: &Number| if let &Number::Count(_, reach) = number { reach } else { None };
    rule.numbers().into_iter().filter_map(counted).chain(sight(rule)).collect()
}

fn is_fickle(rule: &Rule) -> bool {
    let mut tests = rule.condition.iter().flat_map(Condition::tests);
    sight(rule).is_some()
        || tests.any(|test| matches!(test, Condition::Chance(..)))
        || rule.numbers().iter().any(|number| matches!(number, Number::Age | Number::Step))
}
