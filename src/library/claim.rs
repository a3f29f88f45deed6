//! What a library pattern does, in a form that a test can prove and the page can put into words.

use crate::base::grouped;
use crate::settings::common::SPEED_STOPS;
use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    StillLife,
    Oscillator {
        period: u32,
    },
    Spaceship(Motion),
    /// A gun that emits one glider in each period.
    GliderGun {
        period: u32,
    },
    /// A gun that emits one spaceship, other than a glider, in each period.
    SpaceshipGun {
        period: u32,
    },
    /// A puffer, whose front eventually repeats with this motion and leaves cells behind.
    Puffer(Motion),
    /// From `lifespan` on there are only still lifes, blinkers and the like, and escaping gliders.
    Methuselah {
        lifespan: u32,
        population: u32,
    },
    /// A replicator, which is two copies of itself after `period` generations.
    Replicator {
        period: u32,
    },
    /// A clock circuit: one electron in each period reaches the right-hand end of the wire.
    Clock {
        period: u32,
    },
    /// A diode, shown on two mirrored wires. Electrons reach the end of the upper one only.
    Diode,
    /// A logic gate, with its outputs for the inputs 00, 01, 10 and 11. The first digit is the
    /// upper wire.
    Gate([u32; 4]),
    /// An ant that builds a highway from generation `since` on, repeating its moves in each period.
    Highway {
        since: u32,
        period: u32,
    },
    /// A drawing, which first has `cells` non-empty cells at `generation`.
    Drawing {
        generation: u32,
        cells: u32,
    },
}

/// How far a pattern moves in each period, whichever way it faces. `along` is the larger component.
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
        let keyword = words.next()?;
        let [first, second, third, fourth] =
            [(); 4].map(|()| words.next().and_then(|word| word.parse().ok()));
        let motion = || Some(Motion { period: first?, along: second?, across: third? });
        Some(match keyword {
            "still" => Self::StillLife,
            "period" => Self::Oscillator { period: first? },
            "ship" => Self::Spaceship(motion()?),
            "gun" => Self::GliderGun { period: first? },
            "fires" => Self::SpaceshipGun { period: first? },
            "puffer" => Self::Puffer(motion()?),
            "settles" => Self::Methuselah { lifespan: first?, population: second? },
            "replicator" => Self::Replicator { period: first? },
            "pulses" => Self::Clock { period: first? },
            "diode" => Self::Diode,
            "gate" => Self::Gate([first?, second?, third?, fourth?]),
            "highway" => Self::Highway { since: first?, period: second? },
            "draws" => Self::Drawing { generation: first?, cells: second? },
            _ => return None,
        })
    }

    /// The number of generations after which the pattern repeats, if it does.
    pub fn period(self) -> Option<u32> {
        match self {
            Self::StillLife => Some(1),
            Self::Oscillator { period }
            | Self::GliderGun { period }
            | Self::SpaceshipGun { period }
            | Self::Clock { period }
            | Self::Highway { period, .. } => Some(period),
            Self::Spaceship(motion) | Self::Puffer(motion) => Some(motion.period),
            Self::Methuselah { .. }
            | Self::Replicator { .. }
            | Self::Diode
            | Self::Gate(_)
            | Self::Drawing { .. } => None,
        }
    }

    /// The generations a second at which a cycle, or the pattern's whole life, takes a few seconds.
    pub fn speed(self) -> f64 {
        let wanted = match self {
            Self::StillLife => 1,
            Self::Oscillator { period } => period.min(4 + period / 4),
            Self::Spaceship(Motion { period, along, .. }) => (2 * period / along).max(5),
            Self::GliderGun { period } | Self::SpaceshipGun { period } => period.clamp(10, 60),
            Self::Puffer(motion) => (motion.period / 4).max(15),
            Self::Methuselah { lifespan, .. } => (lifespan / 30).max(10),
            Self::Replicator { .. } | Self::Clock { .. } => 10,
            Self::Diode | Self::Gate(_) => 5,
            Self::Highway { since, .. } => since / 20,
            Self::Drawing { generation, .. } => (generation / 20).max(15),
        };
        let is_reached = |stop: &f64| *stop <= f64::from(wanted);
        SPEED_STOPS.iter().copied().rfind(is_reached).unwrap_or(1.0)
    }

    /// Whether the pattern soon leaves its starting area, so that the view should follow it.
    pub fn needs_following(self) -> bool {
        use Claim::{Drawing, Highway, Methuselah, Puffer, Replicator, Spaceship};
        matches!(
            self,
            Spaceship(_)
                | Puffer(_)
                | Methuselah { .. }
                | Replicator { .. }
                | Highway { .. }
                | Drawing { .. }
        )
    }

    /// The heading under which such patterns are listed.
    pub fn kind(self) -> &'static str {
        match self {
            Self::StillLife => "Still lifes",
            Self::Oscillator { .. } => "Oscillators",
            Self::Spaceship(_) => "Spaceships",
            Self::GliderGun { .. } | Self::SpaceshipGun { .. } => "Guns",
            Self::Puffer(_) => "Puffers",
            Self::Methuselah { .. } => "Methuselahs",
            Self::Replicator { .. } => "Replicators",
            Self::Clock { .. } | Self::Diode | Self::Gate(_) => "Circuits",
            Self::Highway { .. } | Self::Drawing { .. } => "Drawings",
        }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::StillLife => out.write_str("Never changes"),
            Self::Oscillator { period } => write!(out, "Period {period}"),
            Self::Spaceship(motion) | Self::Puffer(motion) => motion.fmt(out),
            Self::GliderGun { period } => write!(out, "A glider every {period} generations"),
            Self::SpaceshipGun { period } => write!(out, "A spaceship every {period} generations"),
            Self::Methuselah { lifespan, population: 0 } => {
                write!(out, "Vanishes after {} generations", grouped(lifespan))
            }
            Self::Methuselah { lifespan, population } => {
                let (lifespan, population) = (grouped(lifespan), grouped(population));
                write!(out, "Settles after {lifespan} generations, as {population} cells")
            }
            Self::Replicator { period } => write!(out, "Two copies after {period} generations"),
            Self::Clock { period } => write!(out, "An electron every {period} generations"),
            Self::Diode => out.write_str("Lets electrons through one way only"),
            Self::Gate([neither, lower, upper, both]) => {
                write!(out, "Turns 00, 01, 10, 11 into {neither}, {lower}, {upper}, {both}")
            }
            Self::Highway { since, period } => {
                write!(out, "A highway of period {period} from generation {}", grouped(since))
            }
            Self::Drawing { generation, cells } => {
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
