//! The compiled step against the reference implementation, on randomly written worlds.

use super::reference::{Occupant, ReferenceWorld};
use super::written;
use crate::support::{Driver, count, rows};
use lifetank::base::{Budget, Random};
use lifetank::tank::Tank;
use lifetank::world::language::parse;

const STATES: [&str; 5] = ["o", "a", "b", "c", "d"];

struct TextGenerator {
    random: Random,
    is_hex: bool,
}

impl TextGenerator {
    fn below(&mut self, limit: u32) -> u32 {
        self.random.below(limit)
    }

    fn one_of(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.below(choices.len() as u32) as usize]
    }

    fn states(&mut self) -> String {
        (0..=self.below(3) / 2).map(|_| self.one_of(&STATES)).collect::<Vec<_>>().join(", ")
    }

    fn direction(&mut self) -> &'static str {
        let all = ["left", "right", "up-left", "up-right", "down-left", "down-right", "up", "down"];
        self.one_of(&all[..if self.is_hex { 6 } else { 8 }])
    }

    fn reach(&mut self) -> &'static str {
        self.one_of(&["1", "2", "3", "far"])
    }

    fn number(&mut self, depth: u32) -> String {
        match self.below(if depth == 0 { 8 } else { 11 }) {
            0..3 => format!("count({})", self.states()),
            3 => format!("count({} within {})", self.states(), self.reach()),
            4 => format!("total({}) / 10", self.states()),
            5 => self.one_of(&["age", "step", "far", "luck"]).into(),
            6 | 7 => self.one_of(&["0", "1", "2", "3", "50%", "-1"]).into(),
            8 => {
                format!("({}) ^ {}", self.number(depth - 1), self.one_of(&["2", "-1", "count(a)"]))
            }
            _ => {
                let (left, right) = (self.number(depth - 1), self.number(depth - 1));
                format!("({left} {} {right})", self.one_of(&["+", "-", "*", "/"]))
            }
        }
    }

    fn condition(&mut self, depth: u32) -> String {
        match self.below(if depth == 0 { 8 } else { 12 }) {
            0..4 => {
                let (left, right) = (self.number(2), self.number(0));
                format!("{left} {} {right}", self.one_of(&["=", "!=", "<", "<=", ">", ">="]))
            }
            4 => format!("chance({} * luck)", self.number(1)),
            5 => "chance(luck)".into(),
            6 => "in pond".into(),
            7 => format!("{} is {}", self.direction(), self.states()),
            8 => format!("not {}", self.condition(depth - 1)),
            _ => {
                let (left, right) = (self.condition(depth - 1), self.condition(depth - 1));
                format!("({left} {} {right})", self.one_of(&["and", "or"]))
            }
        }
    }

    fn move_mode(&mut self) -> String {
        match self.below(5) {
            0 | 1 => self.direction().into(),
            2 | 3 => {
                let move_mode = self.one_of(&["toward", "away from"]);
                format!("{move_mode} {} within {}", self.states(), self.reach())
            }
            _ => self.one_of(&["randomly", "anywhere"]).into(),
        }
    }

    fn rule(&mut self) -> String {
        let mut rule = self.states();
        if self.below(2) == 0 {
            rule += &format!(" becomes {}", self.one_of(&STATES));
        } else {
            rule += &format!(" moves {}", self.move_mode());
            for clause in ["onto", "as", "leaving"] {
                let states =
                    if clause == "onto" { self.states() } else { self.one_of(&STATES).into() };
                rule +=
                    &if self.below(2) == 0 { format!(" {clause} {states}") } else { String::new() };
            }
        }
        if self.below(6) > 0 { format!("{rule} if {}", self.condition(2)) } else { rule }
    }

    /// A generator, and a text with everything but the rules.
    fn with_declarations(seed: u32) -> (Self, String) {
        let mut generator = Self { random: Random::for_start(seed), is_hex: false };
        let (edges, neighbours) =
            (generator.one_of(&["walls", "wrap"]), generator.one_of(&["4", "6", "8"]));
        generator.is_hex = neighbours == "6";
        let (width, height) = (1 + generator.below(13), 1 + generator.below(9));
        let height = height + if generator.is_hex && edges == "wrap" { height % 2 } else { 0 };
        let (x, y, far) = (generator.below(width), generator.below(height), generator.below(5));
        let mut text = format!(
            "world Random\nboard {width} by {height}\nedges {edges}\nneighbours {neighbours}\nupdate {}\n\
             slider luck 40% from 0% to 100%\nslider far {far} from 0 to 10\nzone pond blue at {x}, {y} radius 3\n",
            generator.one_of(&["together", "in turn"])
        );
        for state in STATES {
            text += &format!("state {state} red\nstart {state} on 17% of the cells\n");
        }
        (generator, text)
    }
}

fn random_text(seed: u32) -> String {
    let (mut generator, declarations) = TextGenerator::with_declarations(seed);
    (0..=generator.below(8)).fold(declarations, |text, _| text + &generator.rule() + "\n")
}

fn cells(tank: &Tank) -> Vec<u8> {
    rows(tank).concat()
}

#[test]
fn the_compiled_step_matches_the_reference() {
    let mut changed = 0;
    for seed in 0..500 {
        let text = random_text(seed);
        let (program, mut tank) = (parse(&text).unwrap(), written(&text, seed));
        let start = cells(&tank);
        let occupants = start.iter().map(|&state| Occupant { state, age: 0 }).collect();
        let mut reference =
            ReferenceWorld { program: &program, seed, generation: 0, cells: occupants };
        for step in 1..=5 {
            reference.step();
            tank.step(1).unwrap();
            let expected: Vec<_> = reference.cells.iter().map(|occupant| occupant.state).collect();
            assert_eq!(cells(&tank), expected, "at step {step} of seed {seed}:\n{text}");
            assert_eq!(count(&tank, "a"), expected.iter().filter(|&&it| it == 1).count() as u128);
        }
        changed += u32::from(cells(&tank) != start);
    }
    assert!(changed > 400, "only {changed} of the worlds did anything");
}

#[test]
fn slices_scenes_links_and_going_back_all_give_the_same_run() {
    for seed in 0..120 {
        let text = random_text(seed);
        let (mut whole, mut sliced) = (written(&text, seed), written(&text, seed));
        whole.step(4).unwrap();
        let mut copies =
            [Tank::load(whole.save("scene").unwrap()), Tank::from_link(&whole.link().unwrap(), 0)];
        whole.step(4).unwrap();
        while sliced.generation() < 12 {
            sliced.advance_toward(12, &mut Budget::of_work(1)).unwrap();
        }
        sliced.go_to(8).unwrap();
        assert_eq!(cells(&sliced), cells(&whole), "{text}");
        for copy in copies.iter_mut().map(|copy| copy.as_mut().unwrap()) {
            copy.step(4).unwrap();
            assert_eq!(copy.save("scene"), whole.save("scene"), "{text}");
        }
    }
}

#[test]
fn moving_neither_copies_nor_loses_anyone() {
    for seed in 0..200 {
        let (mut generator, mut text) = TextGenerator::with_declarations(seed);
        for _ in 0..5 {
            let (mover, move_mode) = (generator.one_of(&STATES[1..]), generator.move_mode());
            text += &format!("{mover} moves {move_mode} if {}\n", generator.condition(1));
        }
        let mut tank = written(&(text.clone() + "a, b, c moves randomly"), seed);
        let tallies = |tank: &Tank| STATES.map(|name| count(tank, name));
        let before = tallies(&tank);
        tank.step(10).unwrap();
        let seen = [0, 1, 2, 3, 4]
            .map(|it| cells(&tank).iter().filter(|&&cell| cell == it).count() as u128);
        assert_eq!((tallies(&tank), seen), (before, before), "{text}");
    }
}

#[test]
fn a_rule_that_is_said_never_to_apply_can_be_switched_off() {
    let mut warned = 0;
    for seed in 0..500 {
        let (text, mut tank) = (random_text(seed), written(&random_text(seed), seed));
        let problems = lifetank::world::language::review(&text).problems;
        let is_unreachable = |number| {
            problems.iter().any(|it| it.line == Some(number) && it.message.contains("never apply"))
        };
        let line = |(number, line): (usize, &str)| match line
            .split_once(" becomes")
            .or(line.split_once(" moves"))
        {
            Some((subjects, _)) if is_unreachable(number) => {
                format!("{subjects} becomes a if 1 = 2")
            }
            _ => line.into(),
        };
        let mut pruned =
            written(&(1..).zip(text.lines()).map(line).collect::<Vec<_>>().join("\n"), seed);
        tank.step(6).unwrap();
        pruned.step(6).unwrap();
        assert_eq!(cells(&tank), cells(&pruned), "{text}");
        warned += problems.len();
    }
    assert!(warned > 100, "only {warned} rules were warned of");
}
