//! Reads a zip file entry by entry, so that a class's download need not fit in memory.

use crate::base::{Error, Result, ensure_memory, fail};
use serde::Serialize;
use std::io::{Read, Seek};
use zip::ZipArchive;
use zip::result::ZipError;

/// The bytes of a zip file. Every source is boxed, so the wasm holds one copy of the zip crate.
pub trait ZipSource: Read + Seek {}

impl<Source: Read + Seek> ZipSource for Source {}

pub(super) type Zip = ZipArchive<Box<dyn ZipSource>>;

pub struct ZipReader(Zip);

#[derive(Debug, Serialize)]
pub struct ZipEntry {
    /// A relative path with `/` between its parts, none of which is `..`. A folder's ends in `/`.
    pub path: String,
    /// The packed or unpacked size, whichever is larger. Unpacking handles no more bytes than this.
    pub size: f64,
    pub is_link: bool,
}

impl ZipReader {
    pub fn new(source: Box<dyn ZipSource>) -> Result<Self> {
        let zip = Zip::new(source).map_err(zip_error)?;
        if zip.has_duplicate_names() {
            fail!("the zip file holds two files of the same name");
        }
        Ok(Self(zip))
    }

    pub fn entries(&self) -> Result<Vec<ZipEntry>> {
        let entry = |index| {
            let entry = self.0.by_index_data(index)?;
            Ok(ZipEntry {
                path: enclosed_path(&entry.name()?),
                size: entry.size().max(entry.compressed_size()) as f64,
                is_link: entry.is_symlink(),
            })
        };
        (0..self.0.len()).map(|index| entry(index).map_err(zip_error)).collect()
    }

    pub fn unpack(&mut self, index: usize) -> Result<Vec<u8>> {
        let file = self.0.by_index(index).map_err(zip_error)?;
        let (size, mut bytes) = (file.size(), Vec::new());
        ensure_memory(size as usize)?;
        // Asking for one more byte has the checksum compared, and shows up a false size.
        match file.take(size.saturating_add(1)).read_to_end(&mut bytes) {
            Ok(length) if length as u64 == size => Ok(bytes),
            _ => Err(damaged()),
        }
    }
}

/// Leaves out whatever could lead out of a folder, on any system.
fn enclosed_path(name: &str) -> String {
    let mut path = String::new();
    for part in name.split_inclusive(['/', '\\']) {
        if part.chars().all(|it| matches!(it, '.' | ' ' | '/' | '\\')) {
            continue;
        }
        path.extend(part.chars().map(|it| match it {
            '\\' => '/',
            ':' | '\0'..' ' => '_',
            _ => it,
        }));
    }
    path
}

pub(super) fn zip_error(cause: ZipError) -> Error {
    match cause {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => Error::new(
            "zip files with a password or an unusual packing are not supported; unpack it first",
        ),
        _ => damaged(),
    }
}

fn damaged() -> Error {
    Error::new("the zip file is damaged or cut short")
}
