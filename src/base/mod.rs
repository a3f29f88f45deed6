//! What every other module builds on. Nothing here knows a rule or a world.

mod budget;
mod cell_set;
mod cells;
mod color;
mod column;
mod decimal;
mod digits;
mod error;
mod geometry;
mod job;
mod json;
mod lattice;
mod memory;
mod packing;
pub mod quadtree;
mod random;
mod search;
mod symmetry;
mod topology;
mod viewport;
mod window;

pub use budget::Budget;
pub use cell_set::{
    COORDINATE_LIMIT, CellSet, CellSetBuilder, MAX_STRIPS, Span, Strip, check_coordinate_limit,
    low_bits, set_bits,
};
pub use cells::Cells;
pub use color::Color;
pub use column::{Column, Columns};
pub use decimal::{Decimal, require_number};
pub use digits::{decimal_exponent, every_digit, significant, times_power_of_ten};
pub(crate) use error::fail;
pub use error::{Error, Result, grouped, quoted};
pub use geometry::{Point, Rect, Size};
pub use job::{BoxFuture, Job, JobContext, block_on};
pub use json::parse_json;
pub use lattice::{Extent, Lattice};
pub use memory::ensure_memory;
pub use packing::{pack, unpack};
pub use quadtree::{LeafKind, Tree};
pub use random::{CellRandom, Chance, Random};
pub use search::{is_found, search_words};
pub use symmetry::{CellImage, CentreOffset, Symmetry};
pub use topology::{Axis, Edges, Topology};
pub use viewport::{FITTED_SHARE, Viewport};
pub use window::Window;

/// A run stops here rather than let a count or a coordinate wrap around.
pub const LAST_GENERATION: u64 = 1 << 60;
