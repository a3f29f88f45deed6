//! The reference implementation of a Workshop step: as the manual describes it, with no lookup
//! table and no regard for speed.

use lifetank::base::{CellRandom, Random};
use lifetank::world::language::{
    Action, Adjacency, Condition, Direction, Move, MoveMode, NumberExpr, Program, Reach, StateSet,
};
use std::collections::{BTreeMap, BTreeSet};

/// A column and a row, which may lie past an edge.
type Position = (i64, i64);

#[derive(Clone, Copy)]
pub struct Occupant {
    pub state: u8,
    pub age: u32,
}

#[derive(Clone)]
pub struct ReferenceWorld<'a> {
    pub program: &'a Program,
    pub seed: u32,
    pub generation: u64,
    pub cells: Vec<Occupant>,
}

enum Decision {
    Nothing,
    Become(u8),
    Move(usize, Move),
}

/// Evaluates one rule for one cell of `board`, in a step that began from `start`.
struct CellView<'a> {
    board: &'a ReferenceWorld<'a>,
    start: &'a ReferenceWorld<'a>,
    index: usize,
    rule: u8,
}

impl ReferenceWorld<'_> {
    pub fn step(&mut self) {
        let start = self.clone();
        self.cells.iter_mut().for_each(|occupant| occupant.age += 1);
        if self.program.is_in_turn {
            let (mut order, mut random) =
                (Vec::new(), Random::for_step(self.seed, self.generation));
            let has_rules = |&index: &usize| {
                self.program.rules.iter().any(|it| it.subjects.contains(self.cells[index].state))
            };
            for (last, index) in (0..self.cells.len()).filter(has_rules).enumerate() {
                order.push(index);
                order.swap(last, random.below(last as u32 + 1) as usize);
            }
            let mut moved_onto = BTreeSet::new();
            for index in order {
                if !moved_onto.contains(&index) {
                    let decision = self.choose(&start, index);
                    moved_onto.extend(if let Decision::Move(to, _) = decision {
                        Some(to)
                    } else {
                        None
                    });
                    self.apply(index, &decision);
                }
            }
        } else {
            let decisions: Vec<_> =
                (0..self.cells.len()).map(|it| start.choose(&start, it)).collect();
            let priority = |&index: &usize| start.random().draw(index, [0, 0]);
            for (index, decision) in decisions.iter().enumerate() {
                if let &Decision::Move(to, _) = decision {
                    let wants = |&it: &usize| matches!(decisions[it], Decision::Move(other, _) if other == to);
                    let winner = (0..decisions.len()).filter(wants).max_by_key(priority);
                    if winner != Some(index) || !matches!(decisions[to], Decision::Nothing) {
                        continue;
                    }
                }
                self.apply(index, decision);
            }
        }
        self.generation += 1;
    }

    fn apply(&mut self, index: usize, decision: &Decision) {
        let (own, fresh) = (self.cells[index], |state| Occupant { state, age: 0 });
        match *decision {
            Decision::Nothing => {}
            Decision::Become(state) => self.cells[index] = fresh(state),
            Decision::Move(to, Move { arriving_as, leaving, .. }) => {
                self.cells[to] = arriving_as.filter(|&it| it != own.state).map_or(own, fresh);
                self.cells[index] = fresh(leaving);
            }
        }
    }

    fn choose(&self, start: &ReferenceWorld, index: usize) -> Decision {
        let state = self.cells[index].state;
        for (number, rule) in (0..).zip(&self.program.rules) {
            let view = CellView { board: self, start, index, rule: number };
            if !rule.subjects.contains(state) || !rule.condition.iter().all(|it| view.holds(it)) {
                continue;
            }
            match rule.action {
                Action::Become(next) if next == state => return Decision::Nothing,
                Action::Become(next) => return Decision::Become(next),
                Action::Move(movement) => match view.destination(movement) {
                    Some(to) => return Decision::Move(to, movement),
                    None => continue,
                },
            }
        }
        Decision::Nothing
    }

    fn random(&self) -> CellRandom {
        CellRandom::for_step(self.seed, self.generation)
    }

    fn index_of(&self, (x, y): Position) -> Option<usize> {
        let (width, height) = (self.program.size.width as i64, self.program.size.height as i64);
        let is_inside = (0..width).contains(&x) && (0..height).contains(&y);
        let index = y.rem_euclid(height) * width + x.rem_euclid(width);
        (is_inside || self.program.wraps).then_some(index as usize)
    }

    fn has(&self, position: Position, states: StateSet) -> bool {
        self.index_of(position).is_some_and(|index| states.contains(self.cells[index].state))
    }

    fn beside(&self, (x, y): Position, Direction { right, down }: Direction) -> Position {
        let (right, down) = (i64::from(right), i64::from(down));
        match (self.program.neighbours, down, y % 2 == 0) {
            (Adjacency::Six, 1 | -1, true) => (x + right.min(0), y + down),
            (Adjacency::Six, 1 | -1, false) => (x + right.max(0), y + down),
            _ => (x + right, y + down),
        }
    }

    fn neighbours(&self, position: Position) -> Vec<Position> {
        let exists = |direction: &Direction| match self.program.neighbours {
            Adjacency::Four => direction.right == 0 || direction.down == 0,
            Adjacency::Six => direction.right != 0,
            Adjacency::Eight => true,
        };
        let directions = Direction::NAMED.iter().map(|named| named.1).filter(exists);
        directions.map(|direction| self.beside(position, direction)).collect()
    }

    /// The squared distance between two cells' centres, in millionths.
    fn distance(&self, a: Position, b: Position) -> i64 {
        let centre = |(x, y): Position| match self.program.neighbours {
            Adjacency::Six => (x as f64 + y.rem_euclid(2) as f64 / 2.0, y as f64 * 0.75_f64.sqrt()),
            _ => (x as f64, y as f64),
        };
        let (a, b) = (centre(a), centre(b));
        (1e6 * ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2))).round() as i64
    }

    /// The other cells up to that many steps away, each once, the nearest first.
    fn within(&self, position: Position, steps: u32) -> Vec<Position> {
        let mut reached = BTreeSet::from([position]);
        for _ in 0..steps {
            reached.extend(reached.clone().into_iter().flat_map(|it| self.neighbours(it)));
        }
        let ordered: BTreeMap<_, _> =
            reached.into_iter().map(|it| ((self.distance(position, it), it.1, it.0), it)).collect();
        let mut met = BTreeSet::from([self.index_of(position), None]);
        ordered.into_values().filter(|&it| met.insert(self.index_of(it))).collect()
    }
}

impl CellView<'_> {
    fn position(&self) -> Position {
        let width = self.board.program.size.width;
        ((self.index % width) as i64, (self.index / width) as i64)
    }

    fn draw(&self, purpose: u8) -> u32 {
        self.start.random().draw(self.index, [self.rule, purpose])
    }

    fn pick<T: Copy>(&self, among: &[T], purpose: u8) -> Option<T> {
        among.get(CellRandom::below(self.draw(purpose), among.len() as u32) as usize).copied()
    }

    fn near(&self, states: StateSet, reach: Reach) -> Vec<Position> {
        let steps = match reach {
            Reach::Fixed(steps) => steps,
            Reach::Slider(index) => self.board.program.sliders[index].value.floor() as u32,
        };
        let all = self.board.within(self.position(), steps);
        all.into_iter().filter(|&it| self.board.has(it, states)).collect()
    }

    fn number(&self, number: &NumberExpr) -> f64 {
        let Self { board, start, index, .. } = *self;
        match *number {
            NumberExpr::Literal(value) => value,
            NumberExpr::Slider(index) => board.program.sliders[index].value,
            NumberExpr::Count(states, None) => board
                .neighbours(self.position())
                .iter()
                .filter(|&&it| board.has(it, states))
                .count() as f64,
            NumberExpr::Count(states, Some(reach)) => self.near(states, reach).len() as f64,
            NumberExpr::Total(states) => {
                start.cells.iter().filter(|it| states.contains(it.state)).count() as f64
            }
            NumberExpr::Step => start.generation as f64,
            NumberExpr::Age => start.cells[index].age.into(),
            NumberExpr::Formula(operator, ref sides) => {
                operator.apply(self.number(&sides[0]), self.number(&sides[1]))
            }
        }
    }

    fn holds(&self, condition: &Condition) -> bool {
        match condition {
            Condition::Compare(comparison, [left, right]) => {
                comparison.holds(self.number(left) - self.number(right))
            }
            Condition::Chance(share, position) => {
                f64::from(self.draw(3 + position)) / 2_f64.powi(32) < self.number(share)
            }
            &Condition::InZone(zone) => {
                self.board.program.zones[usize::from(zone)].disc.is_some_and(|(centre, radius)| {
                    self.board.distance(self.position(), (centre.x, centre.y))
                        <= 1_000_000 * i64::from(radius).pow(2)
                })
            }
            &Condition::NeighbourIs(direction, states) => {
                self.board.has(self.board.beside(self.position(), direction), states)
            }
            Condition::Not(inner) => !self.holds(inner),
            Condition::All(parts) => parts.iter().all(|part| self.holds(part)),
            Condition::Any(parts) => parts.iter().any(|part| self.holds(part)),
        }
    }

    fn destination(&self, Move { mode, onto, .. }: Move) -> Option<usize> {
        let (board, here) = (self.board, self.position());
        let mut free = self.near(onto, Reach::Fixed(1));
        match mode {
            MoveMode::Anywhere => {
                let is_free =
                    |&it: &usize| it != self.index && onto.contains(board.cells[it].state);
                return self.pick(&(0..board.cells.len()).filter(is_free).collect::<Vec<_>>(), 2);
            }
            MoveMode::Straight(direction) => {
                let there = Some(board.beside(here, direction)).filter(|&it| board.has(it, onto));
                return board.index_of(there?).filter(|&it| it != self.index);
            }
            MoveMode::Randomly => {}
            MoveMode::Toward(states, reach) | MoveMode::AwayFrom(states, reach) => {
                let mut seen = self.near(states, reach);
                let nearest = board.distance(here, *seen.first()?);
                seen.retain(|&it| board.distance(here, it) == nearest);
                let (goal, is_toward) =
                    (self.pick(&seen, 1)?, matches!(mode, MoveMode::Toward(..)));
                let gain = |&it: &Position| {
                    (nearest - board.distance(it, goal)) * if is_toward { 1 } else { -1 }
                };
                let best = free.iter().map(gain).max().filter(|&best| best > 0)?;
                free.retain(|it| gain(it) == best);
            }
        }
        board.index_of(self.pick(&free, 2)?)
    }
}
