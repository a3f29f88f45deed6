//! Makes a Life board for the pattern in a file.

use super::model::Life;
use super::surface::set_topology;
use crate::base::{Cells, Edges, JobContext, Rect, Result, Size, Topology, fail};
use crate::rule::{Automaton, Rule};
use crate::settings::common::{RULE, set_board_size};
use crate::settings::{Settings, Value};
use crate::world::World;

pub async fn board_for_pattern(
    mut settings: Settings,
    automaton: Automaton,
    mut cells: Cells,
    warnings: &mut Vec<String>,
    context: &JobContext,
) -> Result<(Settings, World)> {
    let Automaton { rule, mut topology } = automaton;
    if topology.size().is_none() {
        let size = roomy_size(cells.bounds().unwrap_or_default());
        set_board_size(&mut settings, size)?;
        if rule.fills_empty_space() {
            // Walls would stay dead while empty space comes alive, which would disturb the edges.
            (cells, topology) =
                (moved_onto(size, cells, &rule)?, Topology::Board(size, Edges::Wrap));
            let kind = rule.space_filling_kind();
            warnings.push(format!(
                "{kind} needs a bounded board, so the pattern was put on one that wraps"
            ));
        }
    }
    set_topology(&mut settings, topology)?;
    settings.set(RULE.name, Value::Rule(rule))?;
    let life = Life::create_with_cells(&settings, cells, context).await?;
    Ok((settings, Box::new(life)))
}

/// The size of a board on which the pattern has room to grow.
fn roomy_size(bounds: Rect) -> Size {
    let side = |length: i64| (length + length.clamp(40, 400)).min(Size::MAX_SIDE as i64) as usize;
    Size::new(side(bounds.width), side(bounds.height))
}

fn moved_onto(size: Size, cells: Cells, rule: &Rule) -> Result<Cells> {
    let Some(bounds) = cells.bounds() else { return Ok(Cells::default()) };
    let mut area = size.centred_near(bounds);
    if matches!(rule, Rule::Line(_)) {
        area.top = bounds.top;
    }
    if area.union(bounds) != area {
        let kind = rule.space_filling_kind();
        fail!("{kind} needs a bounded board, and this pattern is too large for one");
    }
    cells.into_list()?.moved(-area.left, -area.top).map(Cells::Listed)
}
