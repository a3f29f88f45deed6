//! What the library calls a shape, whichever way it faces.

use super::object::Object;
use crate::base::{CellSet, Point, Result};
use crate::library::{self, Entry};
use crate::rule::Rule;

pub struct Names(Vec<(CellSet, Entry)>);

impl Names {
    pub fn under(rule: Rule) -> Result<Self> {
        let mut shapes = Vec::new();
        for entry in library::entries() {
            let pattern = entry.pattern()?;
            let mut cells: Vec<Point> = pattern.cells.into_list()?.points().collect();
            for turn in (0..8).filter(|_| pattern.rule == rule) {
                // Two mirrors in turn pass through all eight ways to face.
                for cell in &mut cells {
                    *cell = if turn % 2 == 0 {
                        Point::new(cell.y, cell.x)
                    } else {
                        Point::new(-cell.x, cell.y)
                    };
                }
                shapes.push((CellSet::from_points(cells.iter().copied())?.at_origin()?, entry));
            }
        }
        Ok(Self(shapes))
    }

    pub fn find(&self, cells: &CellSet) -> Option<&Entry> {
        let shape = cells.at_origin().ok()?;
        self.0.iter().find(|known| known.0 == shape).map(|known| &known.1)
    }

    /// As it is written inside a sentence.
    pub fn of(&self, object: &Object) -> String {
        const PROPER: [&str; 3] = ["Canada", "Kok", "Schick"];
        match (object.phases.iter().find_map(|phase| self.find(phase)), object.period()) {
            (Some(entry), _) if PROPER.iter().any(|name| entry.name.starts_with(name)) => {
                entry.name.into()
            }
            (Some(entry), _) => entry.name.to_ascii_lowercase(),
            (None, period) if object.is_ship() => format!("period-{period} spaceship"),
            (None, 1) => format!("{}-cell still life", object.phases[0].population()),
            (None, period) => format!("period-{period} oscillator"),
        }
    }
}

pub fn plural(name: &str) -> String {
    const ENDINGS: [(&str, &str); 5] =
        [("f", "ves"), ("y", "ies"), ("x", "xes"), ("oose", "eese"), ("", "s")];
    let change = |(end, plural)| Some([name.strip_suffix(end)?, plural].concat());
    ENDINGS.into_iter().find_map(change).unwrap_or_default()
}
