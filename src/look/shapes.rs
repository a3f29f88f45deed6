//! Cell shapes, as SVG paths in a box of 20 by 20, filled by the even-odd rule.

pub const NONE: &str = "";
pub const TILE: &str = "M5 1h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H5a4 4 0 0 1-4-4V5a4 4 0 0 1 4-4z";
pub const DOT: &str = "M10 5a5 5 0 0 1 0 10 5 5 0 0 1 0-10z";
