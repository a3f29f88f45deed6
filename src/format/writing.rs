//! Writes a pattern in the format that the user chose.

use super::pattern::Pattern;
use super::{MAX_FILE_BYTES, grid, life106, macrocell, plaintext, rle};
use crate::base::{CellSet, Cells, MAX_STRIPS, Result, fail, grouped};
use std::borrow::Cow;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
    Life106,
    Csv,
    Macrocell,
}

impl Format {
    pub const NAMED: [(&str, Self); 5] = [
        ("rle", Self::Rle),
        ("cells", Self::Plaintext),
        ("life106", Self::Life106),
        ("csv", Self::Csv),
        ("mc", Self::Macrocell),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|it| it.0 == name).map(|&(_, format)| format)
    }
}

pub fn write(pattern: &Pattern, format: Format) -> Result<String> {
    let listed = || list(&pattern.cells);
    let plain = || {
        let cells = listed()?;
        if cells.strips().iter().any(|strip| strip.state > 1) {
            fail!("that format has only two states; save this as RLE, macrocell or a scene");
        }
        Ok(cells)
    };
    match format {
        Format::Rle => rle::write(pattern, &*listed()?),
        Format::Plaintext => plaintext::write(pattern, &*plain()?),
        Format::Life106 => life106::write(pattern, &*plain()?),
        Format::Csv => grid::write_csv(&*plain()?, pattern.topology),
        Format::Macrocell => macrocell::write(pattern),
    }
}

fn list(cells: &Cells) -> Result<Cow<'_, CellSet>> {
    let tree = match cells {
        Cells::Listed(cells) => return Ok(Cow::Borrowed(cells)),
        Cells::Tree(tree) => tree,
    };
    let population = tree.population();
    if population > MAX_FILE_BYTES as u128 || tree.strip_count() > MAX_STRIPS as u128 {
        fail!("{} cells are too many to list; save the pattern as macrocell", grouped(population));
    }
    cells.clone().into_list().map(Cow::Owned)
}
