//! Evaluates a condition by interval arithmetic, when only some of its numbers are known exactly.
//!
//! The Workshop's lookup table is filled this way, and unreachable rules are found this way.

use super::arithmetic::{Comparison, Operator, TOLERANCE};
use super::program::{Adjacency, Condition, NumberExpr, Program, Reach, StateSet};

/// The lowest and the highest value that a number can have.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Interval(pub f64, pub f64);

/// What is known about a cell. Anything else, such as its age or its zones, may have any value.
pub struct IntervalEvaluator<'a> {
    pub neighbours: Adjacency,
    pub sliders: &'a [Interval],
    /// For some groups of states, how many of the cell's neighbours are in that group.
    pub counts: &'a [(StateSet, u32)],
}

/// The first `limit` distinct groups of states that the rules count among the neighbours.
pub fn counted_groups(program: &Program, limit: usize) -> Vec<StateSet> {
    let mut groups = Vec::new();
    for number in program.numbers() {
        if let &NumberExpr::Count(group, None) = number
            && groups.len() < limit
            && !groups.contains(&group)
        {
            groups.push(group);
        }
    }
    groups
}

impl IntervalEvaluator<'_> {
    /// Whether a rule's condition holds, or `None` if that depends on something unknown.
    pub fn evaluate(&self, condition: Option<&Condition>) -> Option<bool> {
        condition.map_or(Some(true), |condition| self.truth(condition))
    }

    fn truth(&self, condition: &Condition) -> Option<bool> {
        match condition {
            Condition::Compare(comparison, [left, right]) => {
                let (left, right) = (self.interval_of(left), self.interval_of(right));
                let Interval(low, high) = left.combined(Operator::Subtract, right);
                let is_equality = matches!(comparison, Comparison::Equal | Comparison::Unequal);
                let straddles = is_equality && low < -TOLERANCE && high > TOLERANCE;
                let holds = comparison.holds(low);
                (holds == comparison.holds(high) && !straddles).then_some(holds)
            }
            Condition::Chance(share, _) => {
                let Interval(low, high) = self.interval_of(share);
                (low >= 1.0 || high <= 0.0).then_some(low >= 1.0)
            }
            Condition::InZone(_) | Condition::NeighbourIs(..) => None,
            Condition::Not(inner) => self.truth(inner).map(|holds| !holds),
            Condition::All(parts) => self.truth_of_parts(parts, false),
            Condition::Any(parts) => self.truth_of_parts(parts, true),
        }
    }

    /// Evaluates `and` (with `decisive` false) or `or` (with `decisive` true): one part with that
    /// value decides the whole.
    fn truth_of_parts(&self, parts: &[Condition], decisive: bool) -> Option<bool> {
        let mut whole = Some(!decisive);
        for part in parts {
            match self.truth(part) {
                Some(truth) if truth == decisive => return Some(decisive),
                Some(_) => {}
                None => whole = None,
            }
        }
        whole
    }

    fn interval_of(&self, number: &NumberExpr) -> Interval {
        let up_to = |reach| Interval(0.0, self.neighbours.within(reach).into());
        match *number {
            NumberExpr::Literal(value) => Interval::exactly(value),
            NumberExpr::Slider(index) => self.sliders[index],
            NumberExpr::Count(group, None) => match self.counts.iter().find(|it| it.0 == group) {
                Some(&(_, count)) => Interval::exactly(count.into()),
                None => up_to(1),
            },
            NumberExpr::Count(_, Some(Reach::Fixed(reach))) => up_to(reach),
            NumberExpr::Count(_, Some(Reach::Slider(it))) => {
                up_to(self.sliders[it].1.ceil() as u32)
            }
            NumberExpr::Total(_) | NumberExpr::Step | NumberExpr::Age => Interval(0.0, f64::MAX),
            NumberExpr::Formula(operator, ref sides) => {
                self.interval_of(&sides[0]).combined(operator, self.interval_of(&sides[1]))
            }
        }
    }
}

impl Interval {
    pub fn exactly(value: f64) -> Self {
        Self(value, value)
    }

    fn combined(self, operator: Operator, other: Self) -> Self {
        let is_extreme_at_ends = match operator {
            Operator::Divide => other.0 == other.1 || other.0 > 0.0 || other.1 < 0.0,
            Operator::Raise => self.0 == self.1 && other.0 == other.1,
            _ => true,
        };
        if !is_extreme_at_ends {
            return Self(f64::MIN, f64::MAX);
        }
        let ends = [(self.0, other.0), (self.0, other.1), (self.1, other.0), (self.1, other.1)];
        let widen = |Self(low, high), end: f64| Self(low.min(end), high.max(end));
        ends.iter().map(|&(a, b)| operator.apply(a, b)).fold(Self(f64::MAX, f64::MIN), widen)
    }
}
