//! The neighbourhoods of a `@TABLE` and their symmetries.

use crate::base::{Result, fail, quoted};

pub struct TableNeighbourhood {
    name: &'static str,
    /// The neighbours' indices in a block, in the order that a transition lists them.
    ring: &'static [u8],
    /// The symmetries besides `none` and `permute`, as (name, rotations, includes reflections).
    symmetries: &'static [(&'static str, usize, bool)],
}

static NEIGHBOURHOODS: [TableNeighbourhood; 4] = [
    TableNeighbourhood {
        name: "Moore",
        ring: &[1, 2, 5, 8, 7, 6, 3, 0],
        symmetries: &[
            ("rotate4", 4, false),
            ("rotate8", 8, false),
            ("rotate4reflect", 4, true),
            ("rotate8reflect", 8, true),
            ("reflect_horizontal", 1, true),
        ],
    },
    TableNeighbourhood {
        name: "vonNeumann",
        ring: &[1, 5, 7, 3],
        symmetries: &[
            ("rotate4", 4, false),
            ("rotate4reflect", 4, true),
            ("reflect_horizontal", 1, true),
        ],
    },
    TableNeighbourhood {
        name: "hexagonal",
        ring: &[1, 5, 8, 7, 3, 0],
        symmetries: &[
            ("rotate2", 2, false),
            ("rotate3", 3, false),
            ("rotate6", 6, false),
            ("rotate6reflect", 6, true),
        ],
    },
    // Swapping the two neighbours is a half turn of their ring.
    TableNeighbourhood {
        name: "oneDimensional",
        ring: &[3, 5],
        symmetries: &[("reflect", 2, false)],
    },
];

pub struct SymmetricNeighbourhood {
    /// The neighbours' indices in a block, in the order that a transition lists them.
    pub ring: &'static [u8],
    pub symmetry: Symmetry,
}

pub enum Symmetry {
    /// The ring in each order that a transition may match it in.
    Orders(Vec<Vec<u8>>),
    AnyOrder,
}

impl TableNeighbourhood {
    pub fn named(name: &str) -> Result<&'static Self> {
        match NEIGHBOURHOODS.iter().find(|known| known.name.eq_ignore_ascii_case(name)) {
            Some(known) => Ok(known),
            None => fail!(
                "the neighborhood {} is not supported; Moore, vonNeumann, hexagonal and \
                 oneDimensional are",
                quoted(name)
            ),
        }
    }

    pub fn with_symmetry(&self, name: &str) -> Result<SymmetricNeighbourhood> {
        let ring = self.ring;
        if name.eq_ignore_ascii_case("permute") {
            return Ok(SymmetricNeighbourhood { ring, symmetry: Symmetry::AnyOrder });
        }
        let mut known = self.symmetries.iter().chain(&[("none", 1, false)]);
        let Some(&(_, turns, mirrored)) = known.find(|known| known.0.eq_ignore_ascii_case(name))
        else {
            fail!("the symmetry {} is not supported for {}", quoted(name), self.name);
        };
        let size = ring.len();
        let mut orders = Vec::new();
        for start in (0..size).step_by(size / turns) {
            for &stride in &[1, size - 1][..1 + usize::from(mirrored)] {
                orders.push((0..size).map(|place| ring[(start + place * stride) % size]).collect());
            }
        }
        Ok(SymmetricNeighbourhood { ring, symmetry: Symmetry::Orders(orders) })
    }
}
