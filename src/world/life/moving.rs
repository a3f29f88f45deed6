//! Moving cells between a bounded board and the plane.

use super::{Grid, INFINITE, LifeBoard, Plane};
use crate::base::{Rect, Result, Size};
use crate::engine::Tree;
use crate::settings::Settings;
use crate::settings::common::board_size;
use crate::world::{Model, World};

/// The world on the other engine, if the settings call for that.
pub fn moved(world: &World, settings: &Settings) -> Result<Option<World>> {
    Ok(match (world, settings.is_on(&INFINITE)) {
        (World::Grid(grid), true) => {
            let (mut plane, place) =
                (Plane::new(settings, Tree::default())?, grid.size().centred());
            plane.put(&grid.cells_in(grid.limits())?.moved(place.left, place.top)?, true)?;
            Some(World::Plane(plane))
        }
        (World::Plane(plane), false) => {
            let (mut grid, place) =
                (Grid::new(settings)?, place_for_board(plane, board_size(settings)));
            grid.put(&plane.cells_in(place)?.moved(-place.left, -place.top)?, true)?;
            Some(World::Grid(grid))
        }
        _ => None,
    })
}

/// The part of the plane that a board takes over: its own place, unless the pattern has left it.
pub fn place_for_board(plane: &Plane, size: Size) -> Rect {
    let home = size.centred();
    match plane.tree().bounds() {
        Some(bounds) if home.union(bounds) != home => {
            Rect { left: bounds.centre().x + home.left, top: bounds.centre().y + home.top, ..home }
        }
        _ => home,
    }
}
