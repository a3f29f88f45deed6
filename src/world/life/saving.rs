//! Life's cells in a scene: as RLE while they are few, which is shortest and can be read.

use crate::base::{CellSet, CellSetBuilder, Cells, Point, Result, Size, Topology};
use crate::engine::{self, Engine, Setup};
use crate::format::scene::{damaged, integers};
use crate::format::{Scene, macrocell, rle};

pub const KEYS: &[&str] = &["corner", "rle", "bits", "node"];
const MOST_CELLS_AS_RLE: u128 = 4000;

pub fn write(engine: &dyn Engine, topology: Topology, scene: &mut Scene) -> Result<()> {
    let cells = engine.cells()?;
    if cells.population() <= MOST_CELLS_AS_RLE {
        let area = topology.size().map(Size::rect).or_else(|| cells.bounds()).unwrap_or_default();
        if area.corner() != Point::default() {
            scene.put("corner", &format!("{} {}", area.left, area.top));
        }
        scene.put("rle", &rle::encode(&cells.into_list()?, area.corner()));
    } else if let Some(size) = topology.size() {
        scene.put_layer("bits", &to_bits(&cells.into_list()?, size));
    } else {
        macrocell::encode(&cells.into_tree()?)?.lines().for_each(|line| scene.put("node", line));
    }
    Ok(())
}

/// Fills an engine that is still empty.
pub fn read(engine: &mut Box<dyn Engine>, setup: Setup, scene: &Scene) -> Result<()> {
    if let Some(text) = scene.find("rle") {
        let corner = integers("corner", scene.find("corner").unwrap_or("0 0"), 2)?;
        let cells = rle::decode_at(text, Point::new(corner[0], corner[1]))?;
        engine.put(&cells, 1)?;
        if engine.population() != u128::from(cells.population()) {
            return Err(damaged("rle"));
        }
    } else if let Some(size) = setup.automaton.topology.size() {
        engine.put(&from_bits(&scene.layer("bits", row_bytes(size) * size.height)?, size)?, 1)?;
    } else {
        scene.get("node")?;
        let tree = macrocell::decode(&scene.all("node").collect::<Vec<_>>().join("\n"))?;
        *engine = engine::start(setup, Cells::Tree(tree))?;
    }
    Ok(())
}

/// Each row is padded to a multiple of 64 cells, with the leftmost in the lowest bit.
fn row_bytes(size: Size) -> usize {
    size.width.div_ceil(64) * 8
}

fn to_bits(cells: &CellSet, size: Size) -> Vec<u8> {
    let mut bytes = vec![0; row_bytes(size) * size.height];
    for strip in cells.strips() {
        bytes[strip.y as usize * row_bytes(size) + strip.left as usize / 8..][..8]
            .copy_from_slice(&strip.bits.to_le_bytes());
    }
    bytes
}

fn from_bits(bytes: &[u8], size: Size) -> Result<CellSet> {
    let mut cells = CellSetBuilder::default();
    for (y, row) in (0..).zip(bytes.chunks(row_bytes(size))) {
        for (left, &strip) in (0..).step_by(64).zip(row.as_chunks().0) {
            cells.add_bits(Point::new(left, y), u64::from_le_bytes(strip))?;
        }
    }
    Ok(cells.finish())
}
