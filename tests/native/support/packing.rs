//! Blocking helpers that pack links, layers and zip files.

use lifetank::base::{self, block_on};
use std::io::Write;

pub fn pack(bytes: &[u8]) -> String {
    block_on(async |context| base::pack(bytes, context).await).unwrap()
}

pub fn unpack(text: &str) -> Option<Vec<u8>> {
    block_on(async |context| base::unpack(text, 1 << 24, context).await).unwrap()
}

/// A zip file with these paths and texts.
pub fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
