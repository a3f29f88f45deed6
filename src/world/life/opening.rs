//! A board for the pattern of a file.

use super::RULE;
use super::model::Life;
use crate::base::{Cells, Pacer, Rect, Result, Size, Topology, fail};
use crate::rule::Automaton;
use crate::settings::common::{HEIGHT, INFINITE, WIDTH, WRAP};
use crate::settings::{Settings, Value};
use crate::world::{Model, World};

pub async fn board_for(
    mut settings: Settings,
    automaton: Automaton,
    cells: Cells,
    warnings: &mut Vec<String>,
    pacer: &Pacer,
) -> Result<(Settings, World)> {
    let Automaton { rule, topology } = automaton;
    let size = topology.size().unwrap_or_else(|| roomy_size(cells.bounds().unwrap_or_default()));
    settings.set(WIDTH.name, (size.width as u32).into())?;
    settings.set(HEIGHT.name, (size.height as u32).into())?;
    settings.set(WRAP.name, topology.wraps().into())?;
    settings.set(INFINITE.name, (topology == Topology::Plane).into())?;
    let mut life = Life::holding(&settings, cells, pacer).await?;

    settings.set(RULE.name, Value::Text(rule.to_string()))?;
    if life.is_infinite() && rule.fills_empty_space() {
        let population = life.population();
        settings.set(INFINITE.name, false.into())?;
        // Walls would stay dead as empty space comes alive, and stir up the edges.
        settings.set(WRAP.name, true.into())?;
        life.reshape(&settings, pacer).await?;
        if life.population() < population {
            fail!("a B0 rule needs a bounded board, and this pattern is too large for one");
        }
        warnings.push(
            "a B0 rule needs a bounded board, so the pattern was put on one that wraps".into(),
        );
    } else {
        life.configure(&settings)?;
    }
    Ok((settings, Box::new(life)))
}

/// A board on which a pattern has room to grow.
fn roomy_size(bounds: Rect) -> Size {
    let side = |length: i64| (length + length.clamp(40, 400)).min(Size::MAX_SIDE as i64) as usize;
    Size::new(side(bounds.width), side(bounds.height))
}
