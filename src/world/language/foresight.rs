//! What can be told of a condition when only some of its numbers are known.

use super::arithmetic::{Comparison, Operator, TOLERANCE};
use super::program::{Condition, Neighbours, Number, Program, Reach, States};

/// The least and the most that a number may be.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bounds(pub f64, pub f64);

pub struct Foresight<'a> {
    pub neighbours: Neighbours,
    pub sliders: &'a [Bounds],
    /// How many neighbours the cell has in each of these groups.
    pub counts: &'a [(States, u32)],
}

/// The first few groups of states that the rules count among the neighbours.
pub fn counted_groups(program: &Program, most: usize) -> Vec<States> {
    let mut groups = Vec::new();
    for number in program.numbers() {
        if let &Number::Count(group, None) = number
            && groups.len() < most
            && !groups.contains(&group)
        {
            groups.push(group);
        }
    }
    groups
}

impl Foresight<'_> {
    /// Whether a rule's condition holds, unless that depends on what is not known.
    pub fn foresee(&self, condition: Option<&Condition>) -> Option<bool> {
        condition.map_or(Some(true), |condition| self.truth(condition))
    }

    fn truth(&self, condition: &Condition) -> Option<bool> {
        match condition {
            Condition::Compare(comparison, [left, right]) => {
                let (left, right) = (self.bounds(left), self.bounds(right));
                let Bounds(least, most) = left.combined(Operator::Subtract, right);
                let is_equality = matches!(comparison, Comparison::Equal | Comparison::Unequal);
                let straddles = is_equality && least < -TOLERANCE && most > TOLERANCE;
                let holds = comparison.holds(least);
                (holds == comparison.holds(most) && !straddles).then_some(holds)
            }
            Condition::Chance(share, _) => {
                let Bounds(least, most) = self.bounds(share);
                (least >= 1.0 || most <= 0.0).then_some(least >= 1.0)
            }
            Condition::In(_) | Condition::Is(..) => None,
            Condition::Not(inner) => self.truth(inner).map(|holds| !holds),
            Condition::All(parts) => self.settled_by(parts, false),
            Condition::Any(parts) => self.settled_by(parts, true),
        }
    }

    /// One part that is `decisive` makes the whole so.
    fn settled_by(&self, parts: &[Condition], decisive: bool) -> Option<bool> {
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

    fn bounds(&self, number: &Number) -> Bounds {
        let up_to = |reach| Bounds(0.0, self.neighbours.within(reach).into());
        match *number {
            Number::Literal(value) => Bounds::exactly(value),
            Number::Slider(index) => self.sliders[index],
            Number::Count(group, None) => match self.counts.iter().find(|it| it.0 == group) {
                Some(&(_, count)) => Bounds::exactly(count.into()),
                None => up_to(1),
            },
            Number::Count(_, Some(Reach::Fixed(reach))) => up_to(reach),
            Number::Count(_, Some(Reach::Slider(it))) => up_to(self.sliders[it].1.ceil() as u32),
            Number::Total(_) | Number::Step | Number::Age => Bounds(0.0, f64::MAX),
            Number::Formula(operator, ref sides) => {
                self.bounds(&sides[0]).combined(operator, self.bounds(&sides[1]))
            }
        }
    }
}

impl Bounds {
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
        let widen = |Self(least, most), end: f64| Self(least.min(end), most.max(end));
        ends.iter().map(|&(a, b)| operator.apply(a, b)).fold(Self(f64::MAX, f64::MIN), widen)
    }
}
