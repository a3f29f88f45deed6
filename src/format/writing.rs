//! Choosing a format to write.

use super::pattern::Pattern;
use super::{MAX_FILE_BYTES, grid, life106, macrocell, plaintext, rle};
use crate::base::{CellSet, MAX_STRIPS, Result, fail, grouped, quoted};
use crate::engine::Tree;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
    Life106,
    Csv,
    Macrocell,
}

impl Format {
    pub fn named(name: &str) -> Result<Self> {
        Ok(match name {
            "rle" => Self::Rle,
            "cells" => Self::Plaintext,
            "life106" => Self::Life106,
            "csv" => Self::Csv,
            "mc" => Self::Macrocell,
            _ => fail!(
                "unknown format {}: choose rle, cells, life106, csv, mc or scene",
                quoted(name)
            ),
        })
    }
}

pub fn write(pattern: &Pattern, format: Format) -> Result<String> {
    if let Some(tree) = pattern.tree.as_ref().filter(|_| format != Format::Macrocell) {
        return write(&Pattern { cells: list(tree)?, tree: None, ..pattern.clone() }, format);
    }
    match format {
        Format::Rle => rle::write(pattern),
        Format::Plaintext => plaintext::write(pattern),
        Format::Life106 => life106::write(pattern),
        Format::Csv => grid::write_csv(pattern),
        Format::Macrocell => macrocell::write(pattern),
    }
}

fn list(tree: &Tree) -> Result<CellSet> {
    let population = tree.population();
    if population > MAX_FILE_BYTES as u128 || tree.strip_count() > MAX_STRIPS as u128 {
        fail!("{} cells are too many to list; save the pattern as macrocell", grouped(population));
    }
    tree.cells_in(tree.bounds().unwrap_or_default())
}
