//! Every family of rule on every surface.

mod editing;
mod explorer;
mod files;
mod reference;
mod steps;
mod sweeps;

use crate::support::{Driver, listed_cells};
use lifetank::base::Point;
use lifetank::tank::Tank;
use std::collections::BTreeMap;

/// Each cell that is not empty, by its column and row.
type Board = BTreeMap<(i64, i64), u8>;

fn board_of(tank: &Tank) -> Board {
    let cells = listed_cells(tank);
    cells.cells().map(|(Point { x, y }, state)| ((x, y), state)).collect()
}

fn empty(link: &str) -> Tank {
    let mut tank = Tank::from_link(link, 1).unwrap_or_else(|error| panic!("{link}: {error}"));
    tank.clear().unwrap();
    tank
}

fn opened(text: &str) -> Tank {
    Tank::load(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn setting(tank: &Tank, name: &str) -> String {
    tank.settings().get(name).unwrap().to_string()
}
