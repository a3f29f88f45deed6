//! A small PNG of a board's cells, for where neither a player nor an SVG can be shown.

use super::print_look::{self, MIN_CELL_FOR_SHAPES};
use super::resolution::Resolution;
use crate::base::{JobContext, Point, Rect, Result, Size, Window};
use crate::run::Run;
use crate::view::picture::painted_cells::{PaintedCells, SHARP_IMAGE_SIDE};
use crate::view::picture::png::png_address;
use crate::view::picture::projection::Projection;
use crate::view::picture::svg::painted_area;
use std::slice;

/// How many dots a side may have, which bounds the file's size. A crowded board gets twice as many.
const MAX_DOTS: f64 = 128.0;
/// In pixels. A row of hexagons could not be shifted by half of a narrower dot.
const MIN_DOT_WIDTH: f64 = 2.0;

/// The PNG, as a `data:` address.
pub async fn thumbnail(mut run: Run, context: &JobContext) -> Result<String> {
    print_look::remove_shading(&mut run);
    let area = painted_area(&run);
    let scale = MAX_DOTS / area.width.max(area.height) as f64;
    let resolution = Resolution::new(slice::from_ref(&run), area, scale);
    let cells = resolution.paint(&run, area, print_look::of(&run, scale), context).await?;
    Ok(enlarged(&cells, context).await)
}

/// Each dot as a square or a hexagon, with lines between dots that are large enough.
async fn enlarged(cells: &PaintedCells, context: &JobContext) -> String {
    let (Window { columns, rows, .. }, lattice) = (cells.window, cells.lattice);
    let (area, side) = (Rect::new(0, 0, columns as i64, rows as i64), SHARP_IMAGE_SIDE as f64);
    let scale = Projection::fitted(area, lattice, (side, side)).scale.floor().max(MIN_DOT_WIDTH);
    let (width, height) = Projection { area, lattice, scale }.size();
    let dot_at = |x: usize, y: usize| {
        let [x, y] = [x, y].map(|pixel| (pixel as f64 + 0.5) / scale);
        lattice.cell_at((x - lattice.overhang(area), y))
    };

    let layer = cells.layers().cells;
    let (mut palette, index_of) = cells.palette(layer);
    let line_color = cells.look.grid.filter(|_| scale >= MIN_CELL_FOR_SHAPES);
    let line_index = line_color.and_then(|color| {
        let index = u8::try_from(palette.len()).ok()?;
        palette.push(color);
        Some(index)
    });
    let index_at = |x: usize, y: usize| {
        let dot @ Point { x: column, y: row } = dot_at(x, y);
        match line_index {
            _ if !area.contains(dot) => 0,
            Some(line) if dot_at(x + 1, y) != dot || dot_at(x, y + 1) != dot => line,
            _ => index_of[usize::from(layer[row as usize * columns + column as usize])],
        }
    };
    let fill_row = |y: usize, pixels: &mut [u8]| {
        pixels.iter_mut().enumerate().for_each(|(x, pixel)| *pixel = index_at(x, y));
    };
    let size = Size::new(width.round() as usize, height.round() as usize);
    png_address(size, &palette, &fill_row, context).await
}
