//! Reads and writes Life's cells in a scene. Few cells are written as RLE, which is short and
//! readable. Many are written as a layer, or as macrocell nodes on an infinite surface.

use crate::base::{
    CellSet, CellSetBuilder, Cells, JobContext, Point, Rect, Result, Size, Window, ensure_memory,
};
use crate::engine::{self, Engine, EngineSetup};
use crate::format::scene::{damaged, integers};
use crate::format::{Scene, SceneText, macrocell, rle};
use crate::rule::Automaton;

pub const KEYS: &[&str] = &["corner", "rle", "bits", "states", "node", "table"];
const MAX_CELLS_AS_RLE: u128 = 4000;
const WORK_PER_NODE: u64 = 100;

pub async fn write(
    engine: &dyn Engine,
    Automaton { rule, topology }: &Automaton,
    scene: &mut SceneText,
    context: &JobContext,
) -> Result<()> {
    if engine.population() <= MAX_CELLS_AS_RLE {
        let cells = engine.cells()?;
        let area = topology.size().map(Size::rect).or_else(|| cells.bounds()).unwrap_or_default();
        if area.corner() != Point::default() {
            scene.put("corner", &format!("{} {}", area.left, area.top));
        }
        scene.put("rle", &rle::encode(&cells.into_list()?, area.corner()));
    } else if let Some(size) = topology.size() {
        match rule.states() {
            2 => scene.put_layer("bits", &to_bits(engine, size, context).await?, context).await?,
            _ => scene.put_layer("states", &to_states(engine, size)?, context).await?,
        }
    } else {
        let tree = engine.cells()?.into_tree(rule.leaf_kind(), context).await?;
        let nodes = macrocell::encode(&tree, context).await?;
        ensure_memory(3 * nodes.len())?;
        for line in nodes.lines() {
            scene.put("node", line);
            context.spend(WORK_PER_NODE).await;
        }
    }
    Ok(())
}

/// Fills an engine that is still empty.
pub async fn read(
    engine: &mut Box<dyn Engine>,
    setup: &EngineSetup,
    scene: &Scene,
    context: &JobContext,
) -> Result<()> {
    let (reading, placing) = (context.stage(0.0..0.5), context.stage(0.5..1.0));
    let Automaton { rule, topology } = &setup.automaton;
    if let Some(text) = scene.find("rle") {
        let corner = integers("corner", scene.find("corner").unwrap_or("0 0"), 2)?;
        let cells =
            rle::decode_at(text, Point::new(corner[0], corner[1]), rule.states(), &reading).await?;
        let population = cells.population();
        *engine = engine::create_with_cells(setup, Cells::Listed(cells), &placing).await?;
        if engine.population() != u128::from(population) {
            return Err(damaged("rle"));
        }
    } else if let Some(size) = topology.size().filter(|_| rule.states() > 2) {
        let states = scene.layer("states", size.area(), &reading).await?;
        engine
            .copy_from(size.rect(), &placing, |band| from_states(&states, band, rule.states()))
            .await?;
    } else if let Some(size) = topology.size() {
        let bytes = scene.layer("bits", row_bytes(size) * size.height, &reading).await?;
        engine.copy_from(size.rect(), &placing, |band| from_bits(&bytes, size, band)).await?;
    } else {
        scene.get("node")?;
        let tree = macrocell::decode(&scene.nodes, rule, context).await?;
        let population = tree.population();
        *engine = engine::create_with_cells(setup, Cells::Tree(tree), context).await?;
        if engine.population() != population {
            return Err(damaged("node"));
        }
    }
    Ok(())
}

/// Each row is padded to a multiple of 64 cells, with the leftmost in the lowest bit.
fn row_bytes(size: Size) -> usize {
    size.width.div_ceil(64) * 8
}

async fn to_bits(engine: &dyn Engine, size: Size, context: &JobContext) -> Result<Vec<u8>> {
    ensure_memory(row_bytes(size) * size.height)?;
    let mut bytes = vec![0; row_bytes(size) * size.height];
    for band in size.rect().bands() {
        for strip in engine.cells_in(band)?.strips() {
            bytes[strip.y as usize * row_bytes(size) + strip.left as usize / 8..][..8]
                .copy_from_slice(&strip.bits.to_le_bytes());
        }
        context.report(band.bottom() as f64 / size.height as f64);
        context.spend((band.width * band.height) as u64).await;
    }
    Ok(bytes)
}

fn from_bits(bytes: &[u8], size: Size, band: Rect) -> Result<CellSet> {
    let mut cells = CellSetBuilder::default();
    let rows = bytes.chunks(row_bytes(size)).skip(band.top as usize);
    for (y, row) in (band.top..band.bottom()).zip(rows) {
        for (left, &strip) in (0..).step_by(64).zip(row.as_chunks().0) {
            cells.add_bits(Point::new(left, y), u64::from_le_bytes(strip))?;
        }
    }
    Ok(cells.finish())
}

fn to_states(engine: &dyn Engine, size: Size) -> Result<Vec<u8>> {
    ensure_memory(size.area())?;
    let mut states = vec![0; size.area()];
    engine.draw(&Window::covering(size.rect(), 0), &mut states);
    Ok(states)
}

fn from_states(board: &[u8], band: Rect, states: usize) -> Result<CellSet> {
    let mut cells = CellSetBuilder::default();
    let rows = board.chunks(band.width as usize).skip(band.top as usize);
    for (y, row) in (band.top..band.bottom()).zip(rows) {
        if row.iter().any(|&state| usize::from(state) >= states) {
            return Err(damaged("states"));
        }
        cells.add_states(Point::new(0, y), row)?;
    }
    Ok(cells.finish())
}
