//! What a library pattern does, in a form that a test can prove and the page can put into words.

use crate::base::grouped;
use crate::settings::common::SPEED_STOPS;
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
    /// It emits one spaceship, other than a glider, in each period.
    Fires {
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
    /// One electron in each period reaches the right-hand end of the wire.
    Pulses {
        period: u32,
    },
    /// Of two wires that are mirror images, electrons get to the end of the upper one alone.
    Rectifies,
    /// The outputs for the inputs 00, 01, 10 and 11, whose first digit is the upper wire.
    Computes([u32; 4]),
    /// From generation `since` on, an ant makes the same moves in each period, and gets away.
    Paves {
        since: u32,
        period: u32,
    },
    /// This is the first generation with so many cells, marks included.
    Draws {
        generation: u32,
        cells: u32,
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
        let [first, second, third, fourth] =
            [(); 4].map(|()| words.next().and_then(|word| word.parse().ok()));
        let motion = || Some(Motion { period: first?, along: second?, across: third? });
        Some(match verb {
            "still" => Self::Still,
            "period" => Self::Oscillates { period: first? },
            "ship" => Self::Flies(motion()?),
            "gun" => Self::Shoots { period: first? },
            "fires" => Self::Fires { period: first? },
            "puffer" => Self::Puffs(motion()?),
            "settles" => Self::Settles { lifespan: first?, population: second? },
            "replicator" => Self::Replicates { period: first? },
            "pulses" => Self::Pulses { period: first? },
            "diode" => Self::Rectifies,
            "gate" => Self::Computes([first?, second?, third?, fourth?]),
            "highway" => Self::Paves { since: first?, period: second? },
            "draws" => Self::Draws { generation: first?, cells: second? },
            _ => return None,
        })
    }

    /// After how many generations it does the same again, if it ever does.
    pub fn period(self) -> Option<u32> {
        match self {
            Self::Still => Some(1),
            Self::Oscillates { period }
            | Self::Shoots { period }
            | Self::Fires { period }
            | Self::Pulses { period }
            | Self::Paves { period, .. } => Some(period),
            Self::Flies(motion) | Self::Puffs(motion) => Some(motion.period),
            Self::Settles { .. }
            | Self::Replicates { .. }
            | Self::Rectifies
            | Self::Computes(_)
            | Self::Draws { .. } => None,
        }
    }

    /// The generations a second at which it is best watched: a cycle or a life in a few seconds.
    pub fn speed(self) -> f64 {
        let wanted = match self {
            Self::Still => 1,
            Self::Oscillates { period } => period.min(4 + period / 4),
            Self::Flies(Motion { period, along, .. }) => (2 * period / along).max(5),
            Self::Shoots { period } | Self::Fires { period } => period.clamp(10, 60),
            Self::Puffs(motion) => (motion.period / 4).max(15),
            Self::Settles { lifespan, .. } => (lifespan / 30).max(10),
            Self::Replicates { .. } | Self::Pulses { .. } => 10,
            Self::Rectifies | Self::Computes(_) => 5,
            Self::Paves { since, .. } => since / 20,
            Self::Draws { generation, .. } => (generation / 20).max(15),
        };
        let is_reached = |stop: &f64| *stop <= f64::from(wanted);
        SPEED_STOPS.iter().copied().rfind(is_reached).unwrap_or(1.0)
    }

    /// Whether it soon leaves the place where it began, so that the view should go with it.
    pub fn roams(self) -> bool {
        use Claim::{Draws, Flies, Paves, Puffs, Replicates, Settles};
        matches!(
            self,
            Flies(_) | Puffs(_) | Settles { .. } | Replicates { .. } | Paves { .. } | Draws { .. }
        )
    }

    /// The heading under which such patterns are listed.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Still => "Still lifes",
            Self::Oscillates { .. } => "Oscillators",
            Self::Flies(_) => "Spaceships",
            Self::Shoots { .. } | Self::Fires { .. } => "Guns",
            Self::Puffs(_) => "Puffers",
            Self::Settles { .. } => "Methuselahs",
            Self::Replicates { .. } => "Replicators",
            Self::Pulses { .. } | Self::Rectifies | Self::Computes(_) => "Circuits",
            Self::Paves { .. } | Self::Draws { .. } => "Drawings",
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
            Self::Fires { period } => write!(out, "A spaceship every {period} generations"),
            Self::Settles { lifespan, population: 0 } => {
                write!(out, "Vanishes after {} generations", grouped(lifespan))
            }
            Self::Settles { lifespan, population } => {
                let (lifespan, population) = (grouped(lifespan), grouped(population));
                write!(out, "Settles after {lifespan} generations, as {population} cells")
            }
            Self::Replicates { period } => write!(out, "Two copies after {period} generations"),
            Self::Pulses { period } => write!(out, "An electron every {period} generations"),
            Self::Rectifies => out.write_str("Lets electrons through one way only"),
            Self::Computes([neither, lower, upper, both]) => {
                write!(out, "Turns 00, 01, 10, 11 into {neither}, {lower}, {upper}, {both}")
            }
            Self::Paves { since, period } => {
                write!(out, "A highway of period {period} from generation {}", grouped(since))
            }
            Self::Draws { generation, cells } => {
                write!(out, "Covers {} cells by generation {}", grouped(cells), grouped(generation))
            }
        }
    }
}

impl fmt::Display for Motion {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { period, along, across } = *self;
        let cells = if along == 1 { "cell" } else { "cells" };
        write!(out, "Moves {along} {cells}")?;
        match across {
            0 => {}
            _ if across == along => out.write_str(" diagonally")?,
            _ => write!(out, " along and {across} across")?,
        }
        match period {
            1 => out.write_str(" every generation"),
            _ => write!(out, " every {period} generations"),
        }
    }
}
