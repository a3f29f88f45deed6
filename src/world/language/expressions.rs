//! A recursive-descent parser for conditions and numbers. From the loosest binding to the tightest,
//! its levels are `or`, `and`, `not`, comparisons, sums, products, powers and atoms.

use super::arithmetic::{self, Comparison, Operator};
use super::limits::MAX_NESTING;
use super::names::{self, NameKind};
use super::program::{Condition, NumberExpr, Program};
use super::source_line::SourceLine;
use super::suggestions;
use crate::base::{Error, Result, fail, quoted};

pub const COMPARISONS: [(&str, Comparison); 6] = [
    ("=", Comparison::Equal),
    ("!=", Comparison::Unequal),
    ("<", Comparison::Less),
    ("<=", Comparison::AtMost),
    (">", Comparison::Greater),
    (">=", Comparison::AtLeast),
];
const SUMS: [(&str, Operator); 2] = [("+", Operator::Add), ("-", Operator::Subtract)];
const PRODUCTS: [(&str, Operator); 2] = [("*", Operator::Multiply), ("/", Operator::Divide)];

/// Brackets may hold a number or a condition, and which one is known only once they are parsed.
enum Expression {
    Number(NumberExpr),
    Condition(Condition),
}

pub struct ExpressionParser<'a, 'text> {
    line: &'a mut SourceLine<'text>,
    program: &'a mut Program,
    /// False in a `start` line or a goal, where there is no cell to ask about.
    is_in_rule: bool,
    depth: usize,
    /// How many `chance` calls have been parsed so far.
    chances: u8,
}

/// The method that parses one level of precedence.
type Level<'a, 'text> = fn(&mut ExpressionParser<'a, 'text>) -> Result<Expression>;

impl<'a, 'text> ExpressionParser<'a, 'text> {
    /// A parser for a rule's condition, which may ask about the cell and the board.
    pub fn for_rule(line: &'a mut SourceLine<'text>, program: &'a mut Program) -> Self {
        Self { line, program, is_in_rule: true, depth: 0, chances: 0 }
    }

    /// A parser that allows only literals and sliders.
    pub fn for_constants(line: &'a mut SourceLine<'text>, program: &'a mut Program) -> Self {
        Self { is_in_rule: false, ..Self::for_rule(line, program) }
    }

    pub fn condition(mut self) -> Result<Condition> {
        self.disjunction().and_then(|expression| self.as_condition(expression))
    }

    pub fn number(mut self) -> Result<NumberExpr> {
        self.sum().and_then(|expression| self.as_number(expression))
    }

    fn disjunction(&mut self) -> Result<Expression> {
        self.joined("or", Self::conjunction, Condition::Any)
    }

    fn conjunction(&mut self) -> Result<Expression> {
        self.joined("and", Self::negation, Condition::All)
    }

    /// Parses one or more `part`s with `word` between them.
    fn joined(
        &mut self,
        word: &str,
        part: Level<'a, 'text>,
        join: fn(Vec<Condition>) -> Condition,
    ) -> Result<Expression> {
        let first = part(self)?;
        if matches!(first, Expression::Number(_)) || !self.line.take(word) {
            return Ok(first);
        }
        let mut parts = vec![self.as_condition(first)?];
        loop {
            parts.push(part(self).and_then(|expression| self.as_condition(expression))?);
            if !self.line.take(word) {
                return Ok(Expression::Condition(join(parts)));
            }
        }
    }

    fn negation(&mut self) -> Result<Expression> {
        if !self.line.take("not") {
            return self.comparison();
        }
        let inner =
            self.nested(Self::negation).and_then(|expression| self.as_condition(expression))?;
        Ok(Expression::Condition(Condition::Not(inner.into())))
    }

    fn comparison(&mut self) -> Result<Expression> {
        let left = self.sum()?;
        let Some(comparison) = self.line.take_any(&COMPARISONS) else { return Ok(left) };
        let sides =
            [self.as_number(left)?, self.sum().and_then(|expression| self.as_number(expression))?];
        if self.line.take_any(&COMPARISONS).is_some() {
            let advice = "compare two numbers at a time, as in: age > 2 and age < 5";
            return Err(self.line.error_at_previous(advice.into()));
        }
        Ok(Expression::Condition(Condition::Compare(comparison, sides)))
    }

    fn sum(&mut self) -> Result<Expression> {
        self.chain(&SUMS, Self::product)
    }

    fn product(&mut self) -> Result<Expression> {
        self.chain(&PRODUCTS, Self::power)
    }

    /// Parses one or more `part`s with left-associative operators between them.
    fn chain(&mut self, signs: &[(&str, Operator)], part: Level<'a, 'text>) -> Result<Expression> {
        let mut left = part(self)?;
        while let Some(operator) = self.line.take_any(signs) {
            left = part(self).and_then(|right| self.formula(operator, left, right))?;
        }
        Ok(left)
    }

    fn power(&mut self) -> Result<Expression> {
        if self.line.take("-") {
            let (zero, inner) =
                (Expression::Number(NumberExpr::Literal(0.0)), self.nested(Self::power)?);
            return self.formula(Operator::Subtract, zero, inner);
        }
        let base = self.atom()?;
        if !self.line.take("^") {
            return Ok(base);
        }
        let exponent =
            self.nested(Self::power).and_then(|expression| self.as_number(expression))?;
        let base = self.as_number(base)?;
        let constants = base.constant(&[]).zip(exponent.constant(&[]));
        if constants.is_some_and(|(base, exponent)| arithmetic::power(base, exponent).is_none()) {
            return Err(self
                .line
                .error_at_previous("a negative number has only whole powers".into()));
        }
        self.formula(Operator::Raise, Expression::Number(base), Expression::Number(exponent))
    }

    fn atom(&mut self) -> Result<Expression> {
        if self.line.take("(") {
            let inner = self.nested(Self::disjunction)?;
            return self.line.expect(")").map(|()| inner);
        }
        if self.line.peek().is_some_and(|token| token.is_number()) {
            return Ok(Expression::Number(NumberExpr::Literal(self.line.literal()?.value)));
        }
        if self.is_in_rule {
            if let Some(number) = self.board_number()? {
                return Ok(Expression::Number(number));
            }
            if let Some(test) = self.cell_test()? {
                return Ok(Expression::Condition(test));
            }
        }
        let Some(index) = NameKind::Slider.take(self.line, self.program) else {
            return Err(self.unexpected_token());
        };
        let slider = &mut self.program.sliders[index];
        *(if self.is_in_rule { &mut slider.is_in_rules } else { &mut slider.is_in_starts }) = true;
        Ok(Expression::Number(NumberExpr::Slider(index)))
    }

    /// Parses `count(…)`, `total(…)`, `age` or `step`, if one comes next.
    fn board_number(&mut self) -> Result<Option<NumberExpr>> {
        let Self { line, program, .. } = self;
        let Some(is_local) = line.take_any(&[("count", true), ("total", false)]) else {
            let is_age = line.take_any(&[("age", true), ("step", false)]);
            return Ok(is_age.map(|is_age| if is_age { NumberExpr::Age } else { NumberExpr::Step }));
        };
        line.expect("(")?;
        let states = names::states(line, program)?;
        let reach = (is_local && line.take("within")).then(|| names::reach(line, program));
        let reach = reach.transpose()?;
        line.expect(")")?;
        Ok(Some(if is_local {
            NumberExpr::Count(states, reach)
        } else {
            NumberExpr::Total(states)
        }))
    }

    /// Parses `chance(…)`, `in ZONE` or `DIRECTION is STATES`, if one comes next.
    fn cell_test(&mut self) -> Result<Option<Condition>> {
        if self.line.take("chance") {
            self.line.expect("(")?;
            let share = self.nested(Self::sum).and_then(|expression| self.as_number(expression))?;
            self.line.expect(")")?;
            self.chances += 1;
            return Ok(Some(Condition::Chance(share, self.chances - 1)));
        }
        let Self { line, program, .. } = self;
        if line.take("in") {
            return Ok(Some(Condition::InZone(
                NameKind::ZoneDeclaration.expect(line, program)? as u8
            )));
        }
        let Some(direction) = names::direction(line, program)? else { return Ok(None) };
        line.expect("is")?;
        let is_negated = line.take("not");
        let test = Condition::NeighbourIs(direction, names::states(line, program)?);
        Ok(Some(if is_negated { Condition::Not(test.into()) } else { test }))
    }

    /// The error for a token that begins no number and no test.
    fn unexpected_token(&self) -> Error {
        let name = self.line.peek().filter(|token| token.is_word()).map_or("", |it| &it.text);
        let is_a = |kind: NameKind| self.is_in_rule && kind.names(self.program).contains(&name);
        let lists_states = self.line.tokens[..self.line.position]
            .iter()
            .rev()
            .nth(2)
            .is_some_and(|it| it.is("is"));
        let is_call = self.line.tokens.get(self.line.position + 1).is_some_and(|it| it.is("("));
        if is_a(NameKind::State) && lists_states {
            Error::new(format!("put a comma before {name}, as in: left is wolf, sheep"))
        } else if is_a(NameKind::State) {
            Error::new(format!("{name} is a state; to ask about it, write: count({name}) > 0"))
        } else if is_a(NameKind::ZoneDeclaration) {
            Error::new(format!("{name} is a zone; to ask about it, write: in {name}"))
        } else if name.is_empty() || ["and", "or", "of", "cells"].contains(&name) {
            self.line.expected_error(if self.is_in_rule {
                "a number or a condition"
            } else {
                "a number"
            })
        } else if let Some(formula) = suggestions::function_advice(name).filter(|_| is_call) {
            Error::new(format!("the language has no function {name}; {formula}"))
        } else if is_call {
            let functions = ["count", "total", "chance"].map(String::from);
            Error::new(match suggestions::likely_word(name, &functions) {
                _ if !self.is_in_rule => "only numbers, sliders and signs can stand here".into(),
                Some(word) => format!("{} means nothing here; did you mean {word}?", quoted(name)),
                None => format!(
                    "the language has no function {}; it has count, total and chance",
                    quoted(name)
                ),
            })
        } else if let Some(suggestion) = self.line.suggestion() {
            Error::new(format!("{} means nothing here{suggestion}", quoted(name)))
        } else {
            NameKind::Slider.unknown(self.line, self.program)
        }
    }

    /// Parses `level` one step deeper, within the limit that keeps the stack from overflowing.
    fn nested(&mut self, level: Level<'a, 'text>) -> Result<Expression> {
        if self.depth == MAX_NESTING {
            fail!("brackets and signs can be nested at most {MAX_NESTING} deep");
        }
        self.depth += 1;
        level(self).inspect(|_| self.depth -= 1)
    }

    fn formula(
        &mut self,
        operator: Operator,
        left: Expression,
        right: Expression,
    ) -> Result<Expression> {
        let sides = [self.as_number(left)?, self.as_number(right)?];
        Ok(Expression::Number(NumberExpr::Formula(operator, sides.into())))
    }

    fn as_number(&mut self, expression: Expression) -> Result<NumberExpr> {
        let Expression::Number(number) = expression else {
            let cause = "a condition is true or false, so it cannot be used as a number";
            return Err(self.line.error_at_previous(cause.into()));
        };
        Ok(number)
    }

    fn as_condition(&mut self, expression: Expression) -> Result<Condition> {
        let advice = match expression {
            Expression::Condition(condition) => return Ok(condition),
            _ if self
                .line
                .peek()
                .is_some_and(|it| !(it.is(")") || it.is("and") || it.is("or"))) =>
            {
                return Err(self.line.expected_error("a comparison, such as > 0"));
            }
            Expression::Number(_) if !self.is_in_rule => "compare it with something, such as > 0",
            Expression::Number(NumberExpr::Literal(..1.0) | NumberExpr::Slider(_)) => {
                "compare it with something, or for luck write chance(…) around it"
            }
            Expression::Number(NumberExpr::Literal(_)) => {
                "spell each one out, as in: age = 2 or age = 3"
            }
            Expression::Number(_) => "compare it with something, such as > 0",
        };
        Err(self.line.error_at_previous(format!("a number alone is not a condition; {advice}")))
    }
}
