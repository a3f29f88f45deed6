//! Life's cells in a scene: as RLE while they are few, which is shortest and can be read.

use super::LifeBoard;
use crate::base::{CellSetBuilder, Point, Rect, Result};
use crate::format::scene::{damaged, integers};
use crate::format::{Scene, rle};

pub const KEYS: &[&str] = &["corner", "rle", "bits", "node"];
const MOST_CELLS_AS_RLE: u128 = 4000;

/// Writes the cells within `area` if they are few, and says whether it did.
pub fn write_few(board: &dyn LifeBoard, area: Rect, scene: &mut Scene) -> Result<bool> {
    if board.population() > MOST_CELLS_AS_RLE {
        return Ok(false);
    }
    if area.corner() != Point::default() {
        scene.put("corner", &format!("{} {}", area.left, area.top));
    }
    scene.put("rle", &rle::encode(&board.cells_in(area)?, area.corner()));
    Ok(true)
}

/// Reads what `write_few` wrote, and says whether there was any.
pub fn read_few(board: &mut dyn LifeBoard, scene: &Scene) -> Result<bool> {
    let Some(text) = scene.find("rle") else { return Ok(false) };
    let corner = integers("corner", scene.find("corner").unwrap_or("0 0"), 2)?;
    let cells = rle::decode_at(text, Point::new(corner[0], corner[1]))?;
    board.put(&cells, true)?;
    if board.population() == cells.population().into() { Ok(true) } else { Err(damaged("rle")) }
}

/// Each row is padded to a multiple of 64 cells, with the leftmost in the lowest bit.
pub fn write_bits(board: &dyn LifeBoard, scene: &mut Scene) -> Result<()> {
    let row_bytes = board.size().width.div_ceil(64) * 8;
    let mut bytes = vec![0; row_bytes * board.size().height];
    for strip in board.cells_in(board.limits())?.strips() {
        bytes[strip.y as usize * row_bytes + strip.left as usize / 8..][..8]
            .copy_from_slice(&strip.bits.to_le_bytes());
    }
    scene.put_layer("bits", &bytes);
    Ok(())
}

pub fn read_bits(board: &mut dyn LifeBoard, scene: &Scene) -> Result<()> {
    let row_strips = board.size().width.div_ceil(64);
    let bytes = scene.layer("bits", 8 * row_strips * board.size().height)?;
    let mut cells = CellSetBuilder::default();
    for (index, &strip) in bytes.as_chunks().0.iter().enumerate() {
        let start = Point::new((index % row_strips * 64) as i64, (index / row_strips) as i64);
        cells.add_bits(start, u64::from_le_bytes(strip))?;
    }
    board.put(&cells.finish(), true)
}
