//! Run-length encoding, the usual format for Life patterns: `bo$2bo$3o!`.

mod body;
mod header;
mod reader;
mod several;
mod writer;

pub use body::{decode, decode_at};
pub use writer::encode;

pub(super) use body::{RleBody, is_body};
pub(super) use header::is_header;
pub(super) use reader::RleReader;
pub(super) use several::patterns_in;
pub(super) use writer::write;
