//! Reading a `@TABLE`.

use super::matcher::{Case, Matcher, only};
use super::sections::{Section, state_count, words};
use super::shape::TableNeighbourhood;
use super::variables::{Operand, TableVariables};
use crate::base::{Result, fail, grouped, quoted};

/// With 256 states, this many cases take 29 MB.
const MAX_CASES: usize = 100_000;
/// The most lookups for one block. This lowers the limit on cases only for `permute` with eight
/// neighbours, to 20,000.
const MAX_LOOKUPS: usize = 320_000;

pub fn read(section: Section) -> Result<Matcher> {
    let mut matcher = read_settings(section)?;
    let mut variables = TableVariables::new(matcher.states);
    let max_cases = MAX_CASES.min(MAX_LOOKUPS * 64 / matcher.lookups_per_batch());
    let mut cases = 0_usize;
    section.read(&mut |line| {
        if let Some(definition) = after("var ", line) {
            return variables.define(definition);
        }
        if SETTINGS.iter().any(|name| setting(name, line).is_some()) {
            return Ok(());
        }
        let transition = Transition::read(line, &variables, &matcher)?;
        cases = cases.saturating_add(transition.cases);
        if cases > max_cases {
            fail!(
                "this table can have at most {} transitions, where one that repeats variables \
                 counts once for each way to choose their states",
                grouped(max_cases as u64)
            );
        }
        (0..transition.cases).for_each(|index| matcher.add(transition.case(index)));
        Ok(())
    })?;
    matcher.flush_batch();
    Ok(matcher)
}

const SETTINGS: [&str; 3] = ["n_states", "neighborhood", "symmetries"];

/// Reads the table's settings. If one is given twice, the last value holds for the whole table, as
/// in Golly.
fn read_settings(section: Section) -> Result<Matcher> {
    let [states_name, neighbourhood_name, symmetries_name] = SETTINGS;
    let (mut states, mut neighbourhood, mut shape) = (None, None, None);
    section.read(&mut |line| {
        if let Some(value) = setting(states_name, line) {
            states = Some(state_count(value)?);
        } else if let Some(value) = setting(neighbourhood_name, line) {
            (neighbourhood, shape) = (Some(TableNeighbourhood::named(value)?), None);
        } else if let Some(value) = setting(symmetries_name, line) {
            let Some(neighbourhood) = neighbourhood else {
                fail!("the neighborhood has to be given before the symmetries");
            };
            shape = Some(neighbourhood.with_symmetry(value)?);
        }
        Ok(())
    })?;
    match (states, neighbourhood, shape) {
        (None, ..) => Err(section.missing_setting(states_name)),
        (_, None, _) => Err(section.missing_setting(neighbourhood_name)),
        (.., None) => Err(section.missing_setting(symmetries_name)),
        (Some(states), _, Some(shape)) => Ok(Matcher::new(states, shape)),
    }
}

fn setting<'a>(name: &str, line: &'a str) -> Option<&'a str> {
    Some(after(name, line)?.trim_start().strip_prefix(':')?.trim_start())
}

fn after<'a>(keyword: &str, line: &'a str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(keyword.len())?;
    start.eq_ignore_ascii_case(keyword).then_some(rest)
}

struct Transition<'a> {
    /// The centre, the ring, and the output.
    terms: Vec<TransitionTerm<'a>>,
    /// The number of ways to choose states for the bound variables, which are the ones that the
    /// transition repeats.
    cases: usize,
}

struct TransitionTerm<'a> {
    word: &'a str,
    operand: Operand<'a>,
    /// For a bound variable, the number of cases after which it takes its next state.
    period: Option<usize>,
}

impl<'a> Transition<'a> {
    fn read(line: &'a str, variables: &'a TableVariables, matcher: &Matcher) -> Result<Self> {
        let length = matcher.shape.ring.len() + 2;
        let mut terms = Vec::with_capacity(length);
        let digits = line.bytes().take_while(u8::is_ascii_digit).count();
        let is_packed = matcher.states <= 10 && digits > 1 && !line.contains(',');
        let mut digits = (0..digits).map(|index| &line[index..=index]);
        let mut words = words(line, b", ");
        // Golly ignores the rest of the line, and people put remarks there.
        for found in 0..length {
            let Some(word) = (if is_packed { digits.next() } else { words.next() }) else {
                fail!("a transition of this table has {length} entries, not {found}");
            };
            terms.push(TransitionTerm { word, operand: variables.operand(word)?, period: None });
        }
        let cases = bind(&mut terms);
        let output = &terms[length - 1];
        if output.period.is_none() && output.operand.states().len() > 1 {
            fail!("{} cannot be the new state, as it is none of the inputs", quoted(output.word));
        }
        Ok(Self { terms, cases })
    }

    fn case(&self, index: usize) -> Case {
        let mut case = Case { inputs: [[0; 4]; 9], output: 0 };
        for (place, term) in self.terms.iter().enumerate() {
            let states = term.operand.states();
            let state = states[term.period.map_or(0, |period| index / period % states.len())];
            match (&term.operand, term.period) {
                _ if place == self.terms.len() - 1 => case.output = state,
                (Operand::Variable(variable), None) => case.inputs[place] = variable.set,
                _ => case.inputs[place] = only(state),
            }
        }
        case
    }
}

/// Gives the bound variables their periods, and returns the number of cases. Under a symmetry a
/// block can match several cases, so their order is Golly's: the name that sorts first changes
/// fastest.
fn bind(terms: &mut [TransitionTerm]) -> usize {
    let mut bound = Vec::new();
    for (place, term) in terms.iter().enumerate() {
        if term.operand.states().len() > 1
            && terms[..place].iter().any(|earlier| earlier.word == term.word)
            && let Err(rank) = bound.binary_search(&(term.word, term.operand.states().len()))
        {
            bound.insert(rank, (term.word, term.operand.states().len()));
        }
    }
    bound.iter().fold(1, |period, &(word, choices)| {
        for term in terms.iter_mut().filter(|term| term.word == word) {
            term.period = Some(period);
        }
        period.saturating_mul(choices)
    })
}
