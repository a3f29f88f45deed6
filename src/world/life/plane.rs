//! Life on the infinite plane.

use super::saving::{read_few, write_few};
use super::{LifeBoard, MEMORY, RULE};
use crate::base::{
    Budget, COORDINATE_LIMIT, CellSet, Point, Random, Rect, Result, Size, Window, fail,
};
use crate::engine::{Pace, Tree};
use crate::format::{Scene, macrocell};
use crate::rule::Rule;
use crate::settings::Settings;
use crate::settings::common::{DENSITY, SEED, board_size};
use crate::world::Model;

#[derive(Clone)]
pub struct Plane {
    tree: Tree,
    rule: Rule,
    pace: Pace,
    /// The patch that Randomize fills, and the board to go back to.
    size: Size,
}

impl Plane {
    pub fn new(settings: &Settings, tree: Tree) -> Result<Self> {
        let mut plane =
            Self { tree, rule: Rule::default(), pace: Pace::default(), size: board_size(settings) };
        plane.configure(settings)?;
        Ok(plane)
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }
}

impl LifeBoard for Plane {
    fn fingerprint(&self) -> u64 {
        let (root, level) = self.tree.root();
        u64::from(root.number()) << 8 | u64::from(level)
    }

    fn cells_in(&self, area: Rect) -> Result<CellSet> {
        self.tree.cells_in(area)
    }

    fn put(&mut self, cells: &CellSet, alive: bool) -> Result<()> {
        self.tree.put(cells, alive)
    }
}

impl Model for Plane {
    fn size(&self) -> Size {
        self.size
    }

    fn limits(&self) -> Rect {
        Rect::new(0, 0, 1, 1).grown(COORDINATE_LIMIT - 1)
    }

    fn extent(&self) -> Rect {
        let Some(bounds) = self.tree.bounds() else { return self.size.centred() };
        bounds.grown(8 + bounds.width.max(bounds.height) / 16)
    }

    fn configure(&mut self, settings: &Settings) -> Result<()> {
        let rule = Rule::parse(settings.text(&RULE))?;
        if rule.fills_empty_space() {
            fail!("a B0 rule would fill the infinite plane at once; it runs on a bounded board");
        }
        (self.rule, self.size) = (rule, board_size(settings));
        self.tree.set_memory_cap((settings.whole(&MEMORY) as usize) << 20);
        Ok(())
    }

    fn randomize(&mut self, settings: &Settings) -> Result<()> {
        let (mut random, density) =
            (Random::for_start(settings.whole(&SEED)), settings.number(&DENSITY));
        self.put(&random.soup(self.size.centred(), density)?, true)
    }

    fn advance(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> Result<()> {
        while *generation < target {
            *generation +=
                self.tree.jump(&self.rule, target - *generation, &mut self.pace, budget)?;
            budget.spend(2000);
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    fn get(&self, point: Point) -> u8 {
        (self.limits().contains(point) && self.tree.get(point)).into()
    }

    fn set(&mut self, point: Point, state: u8) -> Result<()> {
        self.put(&CellSet::from_points([point])?, state != 0)
    }

    fn population(&self) -> u128 {
        self.tree.population()
    }

    fn is_slow_to_count(&self) -> bool {
        true
    }

    fn draw(&self, window: &Window, buffer: &mut [u8]) {
        self.tree.draw(window, buffer);
    }

    fn write(&self, scene: &mut Scene) -> Result<()> {
        if !write_few(self, self.tree.bounds().unwrap_or_default(), scene)? {
            macrocell::encode(&self.tree)?.lines().for_each(|line| scene.put("node", line));
        }
        Ok(())
    }

    fn read(&mut self, scene: &Scene) -> Result<()> {
        if !read_few(self, scene)? {
            scene.get("node")?;
            let cap = self.tree.store().cap();
            self.tree = macrocell::decode(&scene.all("node").collect::<Vec<_>>().join("\n"))?;
            self.tree.set_memory_cap(cap);
        }
        Ok(())
    }

    /// Copies share their nodes, which the memory cap covers.
    fn bytes(&self) -> usize {
        self.tree.store().bytes() / 8
    }
}
