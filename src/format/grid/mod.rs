//! Grids of 0 and 1, as spreadsheets save them and as programs print them.

mod array;
mod fields;
mod rows;
mod table;

pub use array::{ArrayReader, is_array};
pub use rows::cell_value;
pub use table::{TableReader, is_table_row};

use super::writer::Raster;
use crate::base::{CellSet, Result, Size, Topology, fail, grouped};

pub fn write_csv(cells: &CellSet, topology: Topology) -> Result<String> {
    // A grid opens as a board, so one that no board could hold would not open again.
    let area = Raster::area(cells, topology);
    if area.width.max(area.height) > Size::MAX_SIDE as i64 {
        let longest = grouped(Size::MAX_SIDE as u64);
        fail!("as CSV a pattern can be at most {longest} cells across; save it as RLE");
    }
    Raster { format: "CSV", dead: '0', alive: '1', separator: "," }.draw(
        cells,
        topology,
        String::new(),
    )
}
