//! Pattern files.

mod macrocell;
mod opening;
mod reading;
mod writing;
