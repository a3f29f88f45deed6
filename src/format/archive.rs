//! Zip files, in which Golly keeps patterns together with their tables.

use super::options::AttachedTable;
use super::text::{Lines, decode};
use super::zip_reader::{Zip, zip_error};
use super::{MAX_FILE_BYTES, attached_tables};
use crate::base::{JobContext, Result, ensure_memory, fail, grouped};
use std::io::{Cursor, Read};
use std::rc::Rc;

pub const SIGNATURE: &[u8] = b"PK\x03\x04";

const MAX_FILES: usize = 2000;
const LONGEST_PATH: usize = 500;
const MAX_TABLE_BYTES: usize = 16 << 20;
/// File extensions of patterns, in tiers. A later tier counts only if no file matches an earlier
/// one.
const PATTERN_EXTENSIONS: [&[&str]; 2] =
    [&["rle", "mc", "mcl", "lif", "life", "cells", "gz", "scene"], &["", "txt", "csv"]];
const SLICE_BYTES: u64 = 64 << 10;
const WORK_PER_SLICE: u64 = 500_000;

pub struct Archive {
    zip: Zip,
    /// The paths of the archive's files, except hidden ones.
    paths: Vec<String>,
}

impl Archive {
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        // Reading the list of files cannot be done in slices, so its entries are counted first.
        if bytes.split(|&byte| byte == b'P').filter(|it| it.starts_with(b"K\x01\x02")).count()
            > MAX_FILES
        {
            fail!("the zip file holds more than {} files", grouped(MAX_FILES as u64));
        }
        let zip = Zip::new(Box::new(Cursor::new(bytes))).map_err(zip_error)?;
        let is_hidden = |part: &str| part.is_empty() || part.starts_with('.') || part == "__MACOSX";
        let paths = zip.file_names().flatten().filter(|path| !path.split('/').any(is_hidden));
        let is_printable =
            |path: &str| path.len() <= LONGEST_PATH && !path.contains(char::is_control);
        let paths: Vec<_> = paths.filter(|path| is_printable(path)).map(String::from).collect();
        if paths.iter().any(|path| path == "[Content_Types].xml" || path == "mimetype") {
            fail!("workbooks and other documents are not supported: save the board as CSV");
        }
        Ok(Self { zip, paths })
    }

    pub fn patterns(&self) -> Vec<String> {
        let found =
            PATTERN_EXTENSIONS.iter().map(|extensions| self.paths_with_extension(extensions));
        found.into_iter().find(|paths| !paths.is_empty()).unwrap_or_default()
    }

    pub async fn tables(&mut self, context: &JobContext) -> Result<Vec<Rc<AttachedTable>>> {
        let (mut tables, mut bytes_left) = (Vec::new(), MAX_TABLE_BYTES);
        for path in self.paths_with_extension(&["rule"]) {
            let bytes = self
                .unpack(&path, bytes_left, "its tables are larger than 16 MiB", context)
                .await?;
            bytes_left -= bytes.len();
            let text = decode(bytes, context).await.map_err(|it| it.within(&path))?;
            if let Some(name) =
                Lines(&text).find_map(attached_tables::heading_on).map(|it| it.0.to_owned())
            {
                tables.push(AttachedTable::new(&name, text));
            }
        }
        Ok(tables)
    }

    pub async fn pattern(&mut self, path: &str, context: &JobContext) -> Result<Vec<u8>> {
        self.unpack(path, MAX_FILE_BYTES, "its pattern is larger than 64 MiB", context).await
    }

    fn paths_with_extension(&self, extensions: &[&str]) -> Vec<String> {
        let fits = |path: &&String| {
            let name = path.rsplit('/').next().unwrap_or("");
            let own = name.rsplit_once('.').map_or("", |(_, extension)| extension);
            extensions.iter().any(|extension| extension.eq_ignore_ascii_case(own))
        };
        self.paths.iter().filter(fits).cloned().collect()
    }

    async fn unpack(
        &mut self,
        path: &str,
        max_bytes: usize,
        too_large: &str,
        context: &JobContext,
    ) -> Result<Vec<u8>> {
        let (mut file, mut bytes) = (self.zip.by_name(path).map_err(zip_error)?, Vec::new());
        // The declared size may be false, so the unpacked bytes are counted too.
        while file.size().max(bytes.len() as u64) <= max_bytes as u64 {
            ensure_memory(2 * bytes.len())?;
            match file.by_ref().take(SLICE_BYTES).read_to_end(&mut bytes) {
                Ok(0) => return Ok(bytes),
                Ok(_) => context.spend(WORK_PER_SLICE).await,
                Err(cause) => return Err(zip_error(cause.into())),
            }
        }
        fail!("the zip file is too large: {too_large} when unpacked");
    }
}
