//! Picture files, and how large they may be.

mod board_figure;
mod gif;
mod note_box;
mod painted_cells;
mod palette;
mod plain_svg;
mod png;
mod projection;
mod recording;
mod svg;

pub use board_figure::{
    BoardFigure, BoardFigureParts, LabelledRun, read_generations, suggested_generations, thumbnail,
};
pub use gif::Gif;
pub use note_box::NoteBox;
pub use palette::Palette;
pub use recording::Recording;

use crate::base::{Decimal, Extent, Result, Size, fail, grouped};

const SHORTEST_SIDE: u32 = 16;
const LONGEST_SIDE: u32 = 4096;
/// How strongly a zone colours what lies under it.
const ZONE_TINT: f64 = 0.15;

/// The size in pixels of a picture of `extent` whose longer side is `side`.
pub fn picture_size(extent: Extent, side: u32) -> Result<Size> {
    if !(SHORTEST_SIDE..=LONGEST_SIDE).contains(&side) {
        let (longest, side) = (grouped(LONGEST_SIDE), grouped(side));
        fail!("a picture's size must be from {SHORTEST_SIDE} to {longest} pixels, not {side}");
    }
    let scale = f64::from(side) / extent.width.max(extent.height);
    let pixels = |length: f64| (length * scale).round().max(1.0) as usize;
    Ok(Size::new(pixels(extent.width), pixels(extent.height)))
}

/// Refuses an `amount` of `things` that is over the limit for a kind of `file`.
fn check_limit(file: &str, things: &str, amount: u64, limit: u64) -> Result<()> {
    if amount > limit {
        let (limit, amount) = (grouped(limit), grouped(amount));
        fail!("{file} may have at most {limit} {things}, and this one would have {amount}");
    }
    Ok(())
}

/// A length as an SVG has it, to two decimal places.
fn rounded(length: f64) -> Decimal {
    Decimal((length * 100.0).round() / 100.0)
}
