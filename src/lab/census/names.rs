//! Looks up a shape's name in the pattern library, in any orientation.

use super::object::Object;
use crate::base::{CellSet, Result};
use crate::library::{self, LibraryEntry};
use crate::rule::{BlockRule, Rule};

pub struct LibraryNames(Vec<(CellSet, LibraryEntry)>);

impl LibraryNames {
    pub fn under(rule: BlockRule) -> Result<Self> {
        let mut shapes = Vec::new();
        for entry in library::entries() {
            let pattern = entry.pattern()?;
            if pattern.rule == Rule::Block(rule) {
                let images = pattern.cells.into_list()?.images()?;
                // A hexagonal rule has only half of the square's symmetries.
                let is_allowed = |turn: usize| turn % 4 < 2 || !pattern.rule.is_hexagonal();
                let allowed = images.into_iter().enumerate().filter(|image| is_allowed(image.0));
                shapes.extend(allowed.map(|(_, image)| (image, entry)));
            }
        }
        Ok(Self(shapes))
    }

    pub fn find(&self, cells: &CellSet) -> Option<&LibraryEntry> {
        let shape = cells.at_origin().ok()?;
        self.0.iter().find(|known| known.0 == shape).map(|known| &known.1)
    }

    /// The object's name as it is written inside a sentence, if the library has the object.
    pub fn of(&self, object: &Object) -> Option<String> {
        const PROPER: [&str; 3] = ["Canada", "Kok", "Schick"];
        let name = object.phases.iter().find_map(|phase| self.find(phase))?.name;
        let is_proper = PROPER.iter().any(|proper| name.starts_with(proper));
        Some(if is_proper { name.into() } else { name.to_ascii_lowercase() })
    }
}

pub fn plural(name: &str) -> String {
    const ENDINGS: [(&str, &str); 5] =
        [("f", "ves"), ("y", "ies"), ("x", "xes"), ("oose", "eese"), ("", "s")];
    let change = |(end, plural)| Some([name.strip_suffix(end)?, plural].concat());
    ENDINGS.into_iter().find_map(change).unwrap_or_default()
}
