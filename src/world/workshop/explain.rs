//! Which rule applies to a cell, and why.

use super::choice::{Choice, Chooser, Destination, Turn};
use super::ground::Spot;
use crate::base::{Decimal, Point};
use crate::world::Explanation;
use crate::world::language::{Action, Condition, Number, Reach, States, Way};
use crate::world::model::LineMapper;

/// More rules that do not apply are only counted.
const MOST_PASSED: usize = 8;
/// The decimal places of the numbers that are quoted.
const PLACES: u32 = 4;

pub fn explain(chooser: &Chooser, cell: Point, map_line: LineMapper) -> Explanation {
    let (compiled, program) = (chooser.compiled, &chooser.compiled.program);
    let spot = compiled.ground.spot(cell.x as usize, cell.y as usize);
    let state = chooser.grid.state(spot.index);
    let name = &program.states[usize::from(state)].name;
    let rules = &compiled.rules_of[usize::from(state)];
    let mut explanation = Explanation::default();
    let mut verdict = match rules.is_empty() {
        true => format!("stays as it is: no rule begins with {name}."),
        false => "stays as it is: none of its rules applies.".into(),
    };
    let mut passed = Vec::new();
    for &number in rules {
        let (turn, rule) = (Turn { spot, rule: number }, &program.rules[usize::from(number)]);
        let (choice, mut facts) = (chooser.attempt(&turn), Facts::new(chooser, turn));
        let holds = rule.condition.as_ref().is_none_or(|condition| facts.decide(condition));
        let line = map_line(rule.line);
        let place = line.map_or(format!("{} of the earlier rules", rule.line), |it| it.to_string());
        let quote = format!("{place}, “{}”", rule.text);
        let Some(choice) = choice else {
            if let (true, Action::Move(movement)) = (holds, rule.action) {
                facts.said = vec![facts.obstacle(movement.way, movement.onto)];
            }
            passed.push(format!("Line {quote}, does not apply{}.", facts.ending()));
            explanation.seen = facts.widest(explanation.seen);
            continue;
        };
        verdict = format!("{} by line {quote}{}.", deed(chooser, choice, state), facts.ending());
        if let Choice::Move { to: Destination::Cell(to), .. } = choice {
            explanation.target = Some(compiled.ground.point(to));
        }
        (explanation.line, explanation.seen) = (line, facts.widest(explanation.seen));
        break;
    }
    let opening = if program.is_in_turn { "If its turn came now, the" } else { "The" };
    let first = format!("{opening} {name} cell at column {}, row {} {verdict}", cell.x, cell.y);
    if passed.len() > MOST_PASSED {
        let more = passed.drain(MOST_PASSED - 1..).count();
        passed.push(format!("Nor do {more} more of its rules."));
    }
    Explanation { text: [vec![first], passed].concat().join("\n"), ..explanation }
}

fn deed(chooser: &Chooser, choice: Choice, state: u8) -> String {
    let (ground, program) = (&chooser.compiled.ground, &chooser.compiled.program);
    let verb = if program.is_in_turn { "moves" } else { "tries to move" };
    match choice {
        Choice::Become(next) if next == state => "stays as it is".into(),
        Choice::Become(next) => format!("becomes {}", program.states[usize::from(next)].name),
        Choice::Move { to: Destination::Cell(to), .. } => {
            let Point { x, y } = ground.point(to);
            format!("{verb} to column {x}, row {y}")
        }
        Choice::Move { .. } => format!("{verb} to a cell that is drawn by lot"),
    }
}

/// The values that decide one rule for one cell.
struct Facts<'a> {
    chooser: &'a Chooser<'a>,
    turn: Turn,
    said: Vec<String>,
    seen: Vec<Point>,
}

impl<'a> Facts<'a> {
    fn new(chooser: &'a Chooser<'a>, turn: Turn) -> Self {
        Self { chooser, turn, said: Vec::new(), seen: Vec::new() }
    }

    /// Says whether it holds, and notes just those tests that make it so.
    fn decide(&mut self, condition: &Condition) -> bool {
        let (chooser, turn) = (self.chooser, self.turn);
        let (holds, program) = (chooser.holds(condition, &turn), &chooser.compiled.program);
        let not = if holds { "" } else { "not " };
        condition.numbers().into_iter().for_each(|number| self.measure(number));
        match condition {
            Condition::Compare(..) => {}
            Condition::Chance(share, _) => {
                let percent =
                    Decimal::percent(chooser.number(share, turn.spot).clamp(0.0, 1.0), PLACES);
                let luck = if holds { "came true" } else { "did not come true" };
                self.say(format!("a chance of {percent}% {luck} this time"));
            }
            &Condition::In(zone) => {
                self.say(format!("it is {not}in {}", program.zones[usize::from(zone)].name));
            }
            &Condition::Is(way, _) => {
                let ground = &chooser.compiled.ground;
                let there = ground.beside(turn.spot, &ground.straight(turn.spot.y, way));
                let state =
                    there.map(|index| &program.states[usize::from(chooser.grid.state(index))]);
                self.seen.extend(there.map(|index| ground.point(index)));
                self.say(format!(
                    "{} is {}",
                    way.name(),
                    state.map_or("past the edge", |it| &it.name)
                ));
            }
            Condition::Not(inner) => _ = self.decide(inner),
            Condition::All(parts) | Condition::Any(parts) => {
                let needs_all = holds == matches!(condition, Condition::All(_));
                let agreeing = parts.iter().filter(|part| chooser.holds(part, &turn) == holds);
                for part in agreeing.take(if needs_all { parts.len() } else { 1 }) {
                    self.decide(part);
                }
            }
        }
        holds
    }

    fn measure(&mut self, number: &Number) {
        let (chooser, spot) = (self.chooser, self.turn.spot);
        let program = &chooser.compiled.program;
        let name = match *number {
            Number::Literal(_) | Number::Formula(..) => return,
            Number::Slider(index) if program.sliders[index].is_percent => {
                let percent = Decimal::percent(chooser.number(number, spot), PLACES);
                return self.say(format!("{} is {percent}%", program.sliders[index].name));
            }
            Number::Slider(index) => program.sliders[index].name.clone(),
            Number::Count(states, reach) => {
                self.look_around(spot, reach);
                format!("count({}{})", program.names_of(states).join(", "), self.within(reach))
            }
            Number::Total(states) => format!("total({})", program.names_of(states).join(", ")),
            Number::Step => "step".into(),
            Number::Age => "age".into(),
        };
        self.say(format!("{name} is {}", Decimal(chooser.number(number, spot)).shortened(PLACES)));
    }

    /// Why a move has no cell to go to.
    fn obstacle(&mut self, way: Way, onto: States) -> String {
        let (chooser, spot) = (self.chooser, self.turn.spot);
        let names = |states| chooser.compiled.program.names_of(states).join(" or ");
        let (Way::Toward(seen, reach) | Way::AwayFrom(seen, reach)) = way else {
            return format!("there is no {} to move onto", names(onto));
        };
        self.look_around(spot, Some(reach));
        if chooser.number(&Number::Count(seen, Some(reach)), spot) == 0.0 {
            return format!("it sees no {}{}", names(seen), self.within(Some(reach)));
        }
        let gain = if matches!(way, Way::Toward(..)) { "nearer" } else { "farther away" };
        format!("no {} beside it is {gain}", names(onto))
    }

    fn within(&self, reach: Option<Reach>) -> String {
        let steps = reach.map(|reach| reach.steps(&self.chooser.compiled.sliders));
        steps.map_or(String::new(), |steps| format!(" within {steps}"))
    }

    fn look_around(&mut self, spot: Spot, reach: Option<Reach>) {
        let (ground, offsets) = (&self.chooser.compiled.ground, self.chooser.counted(spot, reach));
        if offsets.len() > self.seen.len() {
            let cells = offsets.iter().filter_map(|offset| ground.beside(spot, offset));
            self.seen = cells.map(|index| ground.point(index)).collect();
        }
    }

    fn say(&mut self, fact: String) {
        if !self.said.contains(&fact) {
            self.said.push(fact);
        }
    }

    fn ending(&self) -> String {
        match self.said.split_last() {
            None => String::new(),
            Some((only, [])) => format!(": {only}"),
            Some((last, others)) => format!(": {} and {last}", others.join(", ")),
        }
    }

    fn widest(self, other: Vec<Point>) -> Vec<Point> {
        if self.seen.len() >= other.len() { self.seen } else { other }
    }
}
