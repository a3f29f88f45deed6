//! What a library pattern does, in a form that a test can prove and the page can put into words.

use crate::base::grouped;
use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    Still,
    Oscillates {
        period: u32,
    },
    Flies(Motion),
    /// It emits one glider in each period.
    Shoots {
        period: u32,
    },
    /// In the long run its front repeats with this motion, and it leaves cells behind.
    Puffs(Motion),
    /// From `lifespan` on there are only still lifes, blinkers and the like, and escaping gliders.
    Settles {
        lifespan: u32,
        population: u32,
    },
    /// It has become two copies of itself after this long.
    Replicates {
        period: u32,
    },
}

/// A shift in each period, whichever way the pattern faces. `along` is the longer side of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Motion {
    pub period: u32,
    pub along: u32,
    pub across: u32,
}

impl Claim {
    /// Reads a word and its numbers, such as `ship 4 1 1`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let verb = words.next()?;
        let [first, second, third] =
            [(); 3].map(|()| words.next().and_then(|word| word.parse().ok()));
        let motion = || Some(Motion { period: first?, along: second?, across: third? });
        Some(match verb {
            "still" => Self::Still,
            "period" => Self::Oscillates { period: first? },
            "ship" => Self::Flies(motion()?),
            "gun" => Self::Shoots { period: first? },
            "puffer" => Self::Puffs(motion()?),
            "settles" => Self::Settles { lifespan: first?, population: second? },
            "replicator" => Self::Replicates { period: first? },
            _ => return None,
        })
    }

    /// After how many generations it does the same again, if it ever does.
    pub fn period(self) -> Option<u32> {
        match self {
            Self::Still => Some(1),
            Self::Oscillates { period } | Self::Shoots { period } => Some(period),
            Self::Flies(motion) | Self::Puffs(motion) => Some(motion.period),
            Self::Settles { .. } | Self::Replicates { .. } => None,
        }
    }

    /// The heading under which such patterns are listed.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Still => "Still lifes",
            Self::Oscillates { .. } => "Oscillators",
            Self::Flies(_) => "Spaceships",
            Self::Shoots { .. } => "Guns",
            Self::Puffs(_) => "Puffers",
            Self::Settles { .. } => "Methuselahs",
            Self::Replicates { .. } => "Replicators",
        }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Still => out.write_str("Never changes"),
            Self::Oscillates { period } => write!(out, "Period {period}"),
            Self::Flies(motion) | Self::Puffs(motion) => motion.fmt(out),
            Self::Shoots { period } => write!(out, "A glider every {period} generations"),
            Self::Settles { lifespan, population: 0 } => {
                write!(out, "Vanishes after {} generations", grouped(lifespan))
            }
            Self::Settles { lifespan, population } => {
                let (lifespan, population) = (grouped(lifespan), grouped(population));
                write!(out, "Settles after {lifespan} generations, as {population} cells")
            }
            Self::Replicates { period } => write!(out, "Two copies after {period} generations"),
        }
    }
}

impl fmt::Display for Motion {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { period, along, across } = *self;
        let cells = if along == 1 { "cell" } else { "cells" };
        let way = if across == 0 { "" } else { " diagonally" };
        write!(out, "Moves {along} {cells}{way} every {period} generations")
    }
}
