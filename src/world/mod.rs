//! The worlds. Each is a [`Model`] that runs and a [`Spec`] that describes it to the page.

pub mod life;

use crate::budget::Budget;
use crate::error::{Result, fail, quoted};
use crate::geometry::{Point, Size};
use crate::look::Look;
use crate::settings::{Setting, Settings};
use crate::view::{Shading, Window};
use serde::Serialize;
use std::ops::{Deref, DerefMut};

pub static SPECS: [&Spec; 1] = [&life::SPEC];

#[derive(Serialize)]
pub struct Spec {
    pub name: &'static str,
    pub title: &'static str,
    pub settings: &'static [Setting],
    /// The names of a cell's states, from 0 up.
    pub states: &'static [&'static str],
    /// An empty board.
    #[serde(skip)]
    pub create: fn(&Settings) -> Result<World>,
    /// The colours and shapes, given whether the page is dark.
    #[serde(skip)]
    pub look: fn(&Settings, bool) -> Look,
    #[serde(skip)]
    pub shading: fn(&Settings) -> Shading,
}

impl Spec {
    pub fn named(name: &str) -> Result<&'static Self> {
        let Some(spec) = SPECS.iter().find(|spec| spec.name == name) else {
            let names = SPECS.map(|spec| spec.name).join(", ");
            fail!("there is no world {}; the worlds are {names}", quoted(name));
        };
        Ok(spec)
    }
}

pub trait Model {
    fn size(&self) -> Size;

    /// Takes up changed settings, or fails and stays as it was.
    fn configure(&mut self, settings: &Settings) -> Result<()>;

    fn randomize(&mut self, settings: &Settings) -> Result<()>;

    /// Raises `generation` toward `target` until the budget is spent. It always gets some way.
    fn advance(&mut self, generation: &mut u64, target: u64, budget: &mut Budget) -> Result<()>;

    fn get(&self, point: Point) -> u8;

    fn set(&mut self, point: Point, state: u8) -> Result<()>;

    fn population(&self) -> u128;

    /// Fills a buffer of the window's size, which lies on the board, with palette bytes.
    fn draw(&self, window: &Window, buffer: &mut [u8]);

    /// The memory that a copy takes.
    fn bytes(&self) -> usize;
}

#[derive(Clone)]
pub enum World {
    Grid(life::Grid),
}

impl Deref for World {
    type Target = dyn Model;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Grid(model) => model,
        }
    }
}

impl DerefMut for World {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Grid(model) => model,
        }
    }
}
