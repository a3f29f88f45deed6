//! Reading and writing files. `text` decodes the bytes, `detect` picks a reader, and the reader
//! fills a `builder` line by line. A text in no certain format is also searched as a `printout`.
//! `reading` runs these steps in order.

pub mod apgcode;
mod archive;
mod attached_tables;
pub mod backup;
mod builder;
mod choice;
mod code_fence;
mod dblife;
mod detect;
mod grid;
mod gzip;
mod html;
pub mod lesson;
mod life105;
mod life106;
mod lost_characters;
pub mod macrocell;
mod mail_quote;
mod mcell;
mod netpbm;
mod options;
mod pattern;
mod plaintext;
pub mod printout;
mod reader;
mod reading;
mod results;
pub mod rle;
mod rule_field;
pub mod scene;
mod surface;
pub mod table;
mod text;
pub mod viewer;
mod writer;
mod writing;
mod zip_reader;

pub use choice::{AlternativeReading, ReadingChoice};
pub use detect::WORLD_BYTES;
pub use lost_characters::with_warning;
pub use options::{AttachedTable, ReadOptions};
pub use pattern::{About, Pattern};
pub use reading::{
    FileContents, check_size, first_figure, plain_text, printout, read, read_as, read_file,
    read_in_slices,
};
pub use results::REPORT_SIGNATURE;
pub use scene::{Scene, SceneText};
pub use writing::{Format, write};
pub use zip_reader::ZipReader;

/// The size of the largest file that is read or written, packed or unpacked.
pub const MAX_FILE_BYTES: usize = 64 << 20;
