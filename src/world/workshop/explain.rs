//! The Explain tool for the Workshop: which rule applies to a cell, and why.

use super::evaluator::{CellAndRule, Decision, Destination, Evaluator};
use super::geometry::Site;
use crate::base::{Decimal, Point};
use crate::world::Explanation;
use crate::world::language::{Action, Condition, MoveMode, NumberExpr, Reach, StateSet};
use crate::world::model::LineMapper;

/// How many lines may be about rules that do not apply. Any further rules are only counted.
const MAX_FAILED_RULES: usize = 8;
/// The decimal places of the numbers that are quoted.
const DECIMAL_PLACES: u32 = 4;

pub fn explain(evaluator: &Evaluator, cell: Point, map_line: LineMapper) -> Explanation {
    let (compiled, program) = (evaluator.compiled, &evaluator.compiled.program);
    let site = compiled.geometry.site(cell.x as usize, cell.y as usize);
    let state = evaluator.grid.state(site.index);
    let name = &program.states[usize::from(state)].name;
    let rules = &compiled.rules_of[usize::from(state)];
    let mut explanation = Explanation::default();
    let mut verdict = match rules.is_empty() {
        true => format!("stays as it is: no rule begins with {name}."),
        false => "stays as it is: none of its rules applies.".into(),
    };
    let mut failed_rules = Vec::new();
    for &number in rules {
        let (attempt, rule) =
            (CellAndRule { site, rule: number }, &program.rules[usize::from(number)]);
        let (decision, mut trace) =
            (evaluator.try_rule(&attempt), RuleTrace::new(evaluator, attempt));
        let holds =
            rule.condition.as_ref().is_none_or(|condition| trace.record_condition(condition));
        let line = map_line(rule.line);
        let place = line.map_or(format!("{} of the earlier rules", rule.line), |it| it.to_string());
        let quote = format!("{place}, “{}”", rule.text);
        let Some(decision) = decision else {
            if let (true, Action::Move(movement)) = (holds, rule.action) {
                trace.facts = vec![trace.why_blocked(movement.mode, movement.onto)];
            }
            failed_rules.push(format!("Line {quote}, does not apply{}.", trace.sentence_end()));
            explanation.seen = trace.larger_highlight(explanation.seen);
            continue;
        };
        verdict = format!(
            "{} by line {quote}{}.",
            describe(evaluator, decision, state),
            trace.sentence_end()
        );
        if let Decision::Move { to: Destination::Cell(to), .. } = decision {
            explanation.target = Some(compiled.geometry.point(to));
        }
        (explanation.line, explanation.seen) = (line, trace.larger_highlight(explanation.seen));
        break;
    }
    let opening = if program.is_in_turn { "If its turn came now, the" } else { "The" };
    let first = format!("{opening} {name} cell at column {}, row {} {verdict}", cell.x, cell.y);
    if failed_rules.len() > MAX_FAILED_RULES {
        let more = failed_rules.drain(MAX_FAILED_RULES - 1..).count();
        failed_rules.push(format!("Nor do {more} more of its rules."));
    }
    Explanation { text: [vec![first], failed_rules].concat().join("\n"), ..explanation }
}

/// A decision in words, such as "becomes fire".
fn describe(evaluator: &Evaluator, decision: Decision, state: u8) -> String {
    let (geometry, program) = (&evaluator.compiled.geometry, &evaluator.compiled.program);
    let verb = if program.is_in_turn { "moves" } else { "tries to move" };
    match decision {
        Decision::Become(next) if next == state => "stays as it is".into(),
        Decision::Become(next) => format!("becomes {}", program.states[usize::from(next)].name),
        Decision::Move { to: Destination::Cell(to), .. } => {
            let Point { x, y } = geometry.point(to);
            format!("{verb} to column {x}, row {y}")
        }
        Decision::Move { .. } => format!("{verb} to a cell that is drawn by lot"),
    }
}

/// Collects the facts that decide one rule for one cell.
struct RuleTrace<'a> {
    evaluator: &'a Evaluator<'a>,
    attempt: CellAndRule,
    /// Phrases such as "count(fire) is 2".
    facts: Vec<String>,
    /// The cells that the rule looked at, to be highlighted.
    seen: Vec<Point>,
}

impl<'a> RuleTrace<'a> {
    fn new(evaluator: &'a Evaluator<'a>, attempt: CellAndRule) -> Self {
        Self { evaluator, attempt, facts: Vec::new(), seen: Vec::new() }
    }

    /// Returns whether `condition` holds, and records only the tests that account for that result.
    fn record_condition(&mut self, condition: &Condition) -> bool {
        let (evaluator, attempt) = (self.evaluator, self.attempt);
        let (holds, program) = (evaluator.holds(condition, &attempt), &evaluator.compiled.program);
        let not = if holds { "" } else { "not " };
        condition.numbers().into_iter().for_each(|number| self.record_number(number));
        match condition {
            Condition::Compare(..) => {}
            Condition::Chance(share, _) => {
                let share = evaluator.number(share, attempt.site).clamp(0.0, 1.0);
                let percent = Decimal::percent(share, DECIMAL_PLACES);
                let luck = if holds { "came true" } else { "did not come true" };
                self.add_fact(format!("a chance of {percent}% {luck} this time"));
            }
            &Condition::InZone(zone) => {
                self.add_fact(format!("it is {not}in {}", program.zones[usize::from(zone)].name));
            }
            &Condition::NeighbourIs(direction, _) => {
                let geometry = &evaluator.compiled.geometry;
                let offset = geometry.offset_towards(attempt.site.y, direction);
                let there = geometry.index_at_offset(attempt.site, &offset);
                let state =
                    there.map(|index| &program.states[usize::from(evaluator.grid.state(index))]);
                self.seen.extend(there.map(|index| geometry.point(index)));
                self.add_fact(format!(
                    "{} is {}",
                    direction.name(),
                    state.map_or("past the edge", |it| &it.name)
                ));
            }
            Condition::Not(inner) => _ = self.record_condition(inner),
            Condition::All(parts) | Condition::Any(parts) => {
                let needs_all = holds == matches!(condition, Condition::All(_));
                let agreeing = parts.iter().filter(|part| evaluator.holds(part, &attempt) == holds);
                for part in agreeing.take(if needs_all { parts.len() } else { 1 }) {
                    self.record_condition(part);
                }
            }
        }
        holds
    }

    /// Records the value of `number`, unless it is a literal or a formula.
    fn record_number(&mut self, number: &NumberExpr) {
        let (evaluator, site) = (self.evaluator, self.attempt.site);
        let program = &evaluator.compiled.program;
        let name = match *number {
            NumberExpr::Literal(_) | NumberExpr::Formula(..) => return,
            NumberExpr::Slider(index) if program.sliders[index].is_percent => {
                let percent = Decimal::percent(evaluator.number(number, site), DECIMAL_PLACES);
                return self.add_fact(format!("{} is {percent}%", program.sliders[index].name));
            }
            NumberExpr::Slider(index) => program.sliders[index].name.clone(),
            NumberExpr::Count(states, reach) => {
                self.highlight_within(site, reach);
                format!("count({}{})", program.names_of(states).join(", "), self.within(reach))
            }
            NumberExpr::Total(states) => format!("total({})", program.names_of(states).join(", ")),
            NumberExpr::Step => "step".into(),
            NumberExpr::Age => "age".into(),
        };
        let value = Decimal(evaluator.number(number, site)).shortened(DECIMAL_PLACES);
        self.add_fact(format!("{name} is {value}"));
    }

    /// Says why a move has no cell to go to.
    fn why_blocked(&mut self, mode: MoveMode, onto: StateSet) -> String {
        let (evaluator, site) = (self.evaluator, self.attempt.site);
        let names = |states| evaluator.compiled.program.names_of(states).join(" or ");
        let (MoveMode::Toward(targets, reach) | MoveMode::AwayFrom(targets, reach)) = mode else {
            return format!("there is no {} to move onto", names(onto));
        };
        self.highlight_within(site, Some(reach));
        if evaluator.number(&NumberExpr::Count(targets, Some(reach)), site) == 0.0 {
            return format!("it sees no {}{}", names(targets), self.within(Some(reach)));
        }
        let gain = if matches!(mode, MoveMode::Toward(..)) { "nearer" } else { "farther away" };
        format!("no {} beside it is {gain}", names(onto))
    }

    fn within(&self, reach: Option<Reach>) -> String {
        let steps = reach.map(|reach| reach.steps(&self.evaluator.compiled.sliders));
        steps.map_or(String::new(), |steps| format!(" within {steps}"))
    }

    /// Highlights the cells within `reach`, unless more are highlighted already.
    fn highlight_within(&mut self, site: Site, reach: Option<Reach>) {
        let (geometry, offsets) =
            (&self.evaluator.compiled.geometry, self.evaluator.counted_offsets(site, reach));
        if offsets.len() > self.seen.len() {
            let cells = offsets.iter().filter_map(|offset| geometry.index_at_offset(site, offset));
            self.seen = cells.map(|index| geometry.point(index)).collect();
        }
    }

    fn add_fact(&mut self, fact: String) {
        if !self.facts.contains(&fact) {
            self.facts.push(fact);
        }
    }

    /// The facts as the end of a sentence.
    fn sentence_end(&self) -> String {
        match self.facts.split_last() {
            None => String::new(),
            Some((only, [])) => format!(": {only}"),
            Some((last, others)) => format!(": {} and {last}", others.join(", ")),
        }
    }

    /// The longer of its own list of highlighted cells and `other`.
    fn larger_highlight(self, other: Vec<Point>) -> Vec<Point> {
        if self.seen.len() >= other.len() { self.seen } else { other }
    }
}
