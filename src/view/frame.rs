//! What the painter needs beside the palette bytes: where they go, and what goes over them.

use super::camera::PixelRect;
use super::picture::NoteBox;
use crate::world::ZoneKind;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct Frame {
    pub columns: usize,
    pub rows: usize,
    /// Where the buffer's entries go.
    pub cells: PixelRect,
    /// How far every second row is shifted from the first, in cells. It is 0 for squares.
    pub stagger: f64,
    /// Whether every row is shifted by that from the one above. Rectangles then say where a first row lies.
    pub is_slanted: bool,
    /// The plane has none, and nor has a picture, whose background runs from edge to edge.
    pub board: Option<PixelRect>,
    /// Where a round board with no frame lies, while there is no grown design to show that.
    pub disc: Option<PixelRect>,
    pub picture: Option<PixelRect>,
    /// Whether it plays too fast for the shapes of small cells to be worth painting.
    pub is_fast: bool,
    pub zones: Vec<ZoneMark>,
    pub cursor: Option<PixelRect>,
    pub outline: Option<Outline>,
    pub marks: Vec<Mark>,
    /// The numbers of columns and rows, while a learning tool names cells by them.
    pub axis_labels: Vec<AxisLabel>,
    /// What a goal lets a student change.
    pub fence: Option<PixelRect>,
    /// The notes that show, which the page lays out as text.
    pub notes: Vec<ShownNote>,
    /// The same in a picture.
    pub note_boxes: Vec<NoteBox>,
}

#[derive(Debug, Serialize, TS)]
pub struct ShownNote {
    /// Its place among the run's notes.
    pub index: usize,
    pub text: String,
    /// A caption has none.
    pub cell: Option<PixelRect>,
}

#[derive(Debug, Serialize, TS)]
pub struct AxisLabel {
    pub bounds: PixelRect,
    pub text: String,
}

#[derive(Debug, Serialize, TS)]
pub struct ZoneMark {
    pub kind: ZoneKind,
    pub has_handles: bool,
    pub bounds: PixelRect,
}

/// The selection or the stamp.
#[derive(Debug, Serialize, TS)]
pub struct Outline {
    pub bounds: PixelRect,
    /// A stamp's spans of cells.
    pub preview: Vec<PixelRect>,
}

/// What a learning tool says of a cell or an object.
#[derive(Debug, Serialize, TS)]
pub struct Mark {
    pub bounds: PixelRect,
    pub kind: MarkKind,
    pub text: String,
    pub is_alive: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum MarkKind {
    Count,
    Birth,
    Lonely,
    Crowded,
    Death,
    Neighbour,
    Pointed,
    /// Where the cell that is pointed at wants to go.
    Target,
    Guess,
    Right,
    Missed,
    Wrong,
    Object,
}
