//! A small PNG of a board's cells, for where neither a player nor an SVG can be shown.

use super::print_look;
use super::resolution::Resolution;
use crate::base::{JobContext, Result};
use crate::run::Run;
use crate::view::picture::svg::painted_area;
use std::slice;

/// In pixels. It bounds the file's size: a crowded board gets two dots to each, and no more.
const SIDE: f64 = 128.0;

/// The PNG, as a `data:` address.
pub async fn thumbnail(mut run: Run, context: &JobContext) -> Result<String> {
    print_look::remove_shading(&mut run);
    let area = painted_area(&run);
    let scale = SIDE / area.width.max(area.height) as f64;
    let resolution = Resolution::new(slice::from_ref(&run), area, scale);
    let cells = resolution.paint(&run, area, print_look::of(&run, scale), context).await?;
    Ok(cells.to_png(context).await)
}
