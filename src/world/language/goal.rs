//! Parses and evaluates a goal: a condition on a world's counts, and the step at or by which it
//! must hold.
//!
//! The names in a goal are parsed as if they were sliders, so that it can use the language's
//! expressions.

use super::arithmetic::Comparison;
use super::expressions::{COMPARISONS, ExpressionParser};
use super::program::{Condition, NumberExpr, Program, Slider};
use super::source_line::SourceLine;
use super::suggestions;
use super::tokens::Token;
use crate::base::{Result, fail, grouped, quoted};

const MAX_LENGTH: usize = 500;
const MAX_STEPS: u64 = 100_000;
const EXAMPLE: &str = "alive = 0 and drawn <= 4 by step 100";

#[derive(Debug, Clone)]
pub struct Goal {
    /// The names that the goal may use: the world's counts, then the built-in names.
    pub names: Vec<String>,
    /// All requirements must hold at the same step.
    pub requirements: Vec<Requirement>,
    pub steps: u64,
    /// True for `by step N`, where an earlier step also counts; false for `at step N`.
    pub is_deadline: bool,
}

/// One of the parts of a goal that `and` joins.
#[derive(Debug, Clone)]
pub struct Requirement {
    pub text: String,
    /// In a comparison, the text of the side that is counted.
    pub subject: String,
    pub condition: Condition,
}

impl Goal {
    pub const PERIOD: &str = "period";
    pub const TRAVEL: &str = "travel";
    pub const DRAWN: &str = "drawn";
    pub const ZONES: &str = "zones";

    /// `counts`, followed by the built-in names.
    pub fn names_with(counts: &[String]) -> Vec<String> {
        let common = [Self::PERIOD, Self::TRAVEL, Self::DRAWN, Self::ZONES].map(String::from);
        [counts, &common].concat()
    }

    pub fn parse(text: &str, counts: &[String]) -> Result<Self> {
        if text.chars().nth(MAX_LENGTH).is_some() {
            fail!("a goal can have at most {MAX_LENGTH} characters");
        }
        let (mut line, names) = (SourceLine::new(1, text), Self::names_with(counts));
        let (steps, is_deadline) = take_ending(&mut line)?;
        check_names(&line, &names)?;
        let sliders = names.iter().map(|name| Slider { name: name.clone(), ..Slider::default() });
        let mut program = Program { sliders: sliders.collect(), ..Program::default() };
        let condition = ExpressionParser::for_constants(&mut line, &mut program).condition()?;
        line.expect_end()?;
        Ok(Self { names, requirements: requirements(&line, condition), steps, is_deadline })
    }

    /// Whether the goal uses the built-in `name`. A count of the same name hides the built-in one.
    pub fn uses(&self, name: &str) -> bool {
        let Some(index) = self.names.iter().rposition(|known| known == name) else { return false };
        self.requirements.iter().any(|requirement| requirement.names().any(|used| used == index))
    }

    /// The highest value that the goal allows for the built-in `name`, if it compares it with a
    /// constant.
    pub fn upper_limit_of(&self, name: &str) -> Option<f64> {
        let named = NumberExpr::Slider(self.names.iter().rposition(|known| known == name)?);
        let bounds =
            self.requirements.iter().filter_map(|it| upper_bound(&it.condition, &named, true));
        bounds.reduce(f64::min)
    }
}

impl Requirement {
    /// The indices in [`Goal::names`] of the names that the requirement uses.
    pub fn names(&self) -> impl Iterator<Item = usize> {
        let numbers = self.condition.tests().into_iter().flat_map(Condition::numbers);
        numbers
            .filter_map(|it| if let &NumberExpr::Slider(index) = it { Some(index) } else { None })
    }

    /// `values` has a value for each of [`Goal::names`].
    pub fn holds(&self, values: &[f64]) -> bool {
        holds(&self.condition, values)
    }

    /// The values of both sides, if the requirement is a comparison.
    pub fn sides(&self, values: &[f64]) -> Option<(f64, Comparison, f64)> {
        sides(&self.condition, values)
    }
}

fn holds(condition: &Condition, values: &[f64]) -> bool {
    match condition {
        Condition::Not(inner) => !holds(inner, values),
        Condition::All(parts) => parts.iter().all(|part| holds(part, values)),
        Condition::Any(parts) => parts.iter().any(|part| holds(part, values)),
        _ => sides(condition, values).is_some_and(|(left, sign, right)| sign.holds(left - right)),
    }
}

fn sides(condition: &Condition, values: &[f64]) -> Option<(f64, Comparison, f64)> {
    let Condition::Compare(comparison, [left, right]) = condition else { return None };
    Some((left.constant(values)?, *comparison, right.constant(values)?))
}

/// The largest whole value of `named` with which `condition` can have this `outcome`.
fn upper_bound(condition: &Condition, named: &NumberExpr, outcome: bool) -> Option<f64> {
    match condition {
        Condition::Not(inner) => upper_bound(inner, named, !outcome),
        Condition::All(parts) | Condition::Any(parts) => {
            let mut bounds = parts.iter().map(|part| upper_bound(part, named, outcome));
            if matches!(condition, Condition::All(_)) == outcome {
                bounds.flatten().reduce(f64::min)
            } else {
                bounds.try_fold(f64::MIN, |most, bound| Some(most.max(bound?)))
            }
        }
        Condition::Compare(comparison, sides) => {
            let (comparison, limit) = match sides {
                [left, limit] if left == named => (*comparison, limit.constant(&[])?),
                [limit, right] if right == named => (mirrored(*comparison), limit.constant(&[])?),
                _ => return None,
            };
            let allows = |value: f64| comparison.holds(value - limit) == outcome;
            let whole = limit.floor();
            (!allows(whole + 2.0)).then(|| if allows(whole) { whole } else { whole - 1.0 })
        }
        _ => None,
    }
}

/// The comparison that says the same of its two sides when they are swapped.
fn mirrored(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Less => Comparison::Greater,
        Comparison::AtMost => Comparison::AtLeast,
        Comparison::Greater => Comparison::Less,
        Comparison::AtLeast => Comparison::AtMost,
        Comparison::Equal | Comparison::Unequal => comparison,
    }
}

/// Removes `at step N` or `by step N` from the line. Returns N, and whether it is a deadline.
fn take_ending(line: &mut SourceLine) -> Result<(u64, bool)> {
    let begins_ending = |pair: &[Token]| {
        (pair[0].is("at") || pair[0].is("by")) && (pair[1].is("step") || pair[1].is("generation"))
    };
    let Some(at) = line.tokens.windows(2).rposition(begins_ending) else {
        fail!("a goal ends with \"at step N\" or \"by step N\", as in: {EXAMPLE}");
    };
    let typed = line.code[line.tokens[at + 1].span.end..].trim().trim_end_matches('.');
    let Some(steps) = typed.replace(',', "").parse().ok().filter(|&it| it <= MAX_STEPS) else {
        let most = grouped(MAX_STEPS);
        fail!("a goal's step is a whole number from 0 to {most}, not {}", quoted(typed));
    };
    let is_deadline = line.tokens[at].is("by");
    line.tokens.truncate(at);
    if at == 0 {
        fail!("a goal begins with a condition, as in: {EXAMPLE}");
    }
    Ok((steps, is_deadline))
}

fn check_names(line: &SourceLine, names: &[String]) -> Result<()> {
    let is_known = |word: &String| names.contains(word) || ["and", "or", "not"].contains(&&**word);
    let mut words = line.tokens.iter().filter(|token| token.is_word()).map(|token| &token.text);
    let Some(unknown) = words.find(|word| !is_known(word)) else { return Ok(()) };
    let advice = match suggestions::likely_word(unknown, names) {
        Some(name) => format!("did you mean {name}?"),
        None => format!("here it can name {}", names.join(", ")),
    };
    fail!("a goal cannot name {}; {advice}", quoted(unknown));
}

/// Splits the condition at each `and` that is outside brackets.
fn requirements(line: &SourceLine, condition: Condition) -> Vec<Requirement> {
    let mut depth = 0;
    let is_separator = |token: &Token| {
        depth += i32::from(token.is("(")) - i32::from(token.is(")"));
        depth == 0 && token.is("and")
    };
    let pieces: Vec<_> = line.tokens.split(is_separator).collect();
    let typed = |tokens: &[Token]| match tokens {
        [first, .., last] => line.code[first.span.start..last.span.end].to_owned(),
        _ => tokens.iter().map(|token| line.source_of(token)).collect(),
    };
    let requirement = |(tokens, mut condition): (&[Token], _)| {
        let is_sign = |token: &Token| COMPARISONS.iter().any(|(sign, _)| token.is(sign));
        let mut sides = tokens.split(is_sign);
        // `4 >= drawn` is read as `drawn <= 4`, so that a message can name what is counted.
        if let Condition::Compare(comparison, numbers) = &mut condition
            && numbers[0].constant(&[]).is_some()
        {
            numbers.swap(0, 1);
            *comparison = mirrored(*comparison);
            sides.next();
        }
        let subject = sides.next().map(without_unmatched_brackets).map(typed).unwrap_or_default();
        Requirement { text: typed(tokens), subject, condition }
    };
    match condition {
        Condition::All(parts) if parts.len() == pieces.len() => {
            pieces.into_iter().zip(parts).map(requirement).collect()
        }
        whole => vec![requirement((&line.tokens, whole))],
    }
}

/// One side of a comparison, without the brackets that enclose the whole comparison.
fn without_unmatched_brackets(side: &[Token]) -> &[Token] {
    let count = |bracket| side.iter().filter(|token| token.is(bracket)).count();
    let (opening, closing) = (count("("), count(")"));
    &side[opening.saturating_sub(closing)..side.len() - closing.saturating_sub(opening)]
}
