//! The eight directions, and choices among them that favour none.

use crate::base::Random;

/// Eighths of a turn, clockwise from east.
#[derive(Clone, Copy)]
pub struct Heading(u8);

impl Heading {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    pub fn any(random: &mut Random) -> Self {
        Self(random.below(8) as u8)
    }

    /// The heading closest to an offset; any heading if the offset is nothing.
    pub fn along(dx: i32, dy: i32, random: &mut Random) -> Self {
        const BY_SIGNS: [u8; 9] = [5, 6, 7, 4, 0, 0, 3, 2, 1];
        if (dx, dy) == (0, 0) {
            return Self::any(random);
        }
        // 2/5 is close to the slope halfway between a straight and a diagonal step.
        let sign = |own: i32, other: i32| own.signum() * i32::from(5 * own.abs() > 2 * other.abs());
        Self(BY_SIGNS[(4 + sign(dx, dy) + 3 * sign(dy, dx)) as usize])
    }

    /// Reads [`Self::code`]. The code 0 stands for no heading yet, and gives any.
    #[inline(always)]
    pub fn from_code(code: u8, random: &mut Random) -> Self {
        code.checked_sub(1).map_or_else(|| Self::any(random), Self)
    }

    /// From 1 to 8.
    #[inline(always)]
    pub fn code(self) -> u8 {
        self.0 % 8 + 1
    }

    #[inline(always)]
    pub fn offset(self) -> (i32, i32) {
        const OFFSETS: [(i32, i32); 8] =
            [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
        OFFSETS[usize::from(self.0 % 8)]
    }

    /// The headings to the left and the right, in a random order.
    pub fn sides(self, random: &mut Random) -> [Self; 2] {
        let turn = 1 + 6 * random.below(2) as u8;
        [Self((self.0 + turn) % 8), Self((self.0 + 8 - turn) % 8)]
    }
}

/// Picks one of the candidates that are offered in turn, each as likely as any other.
pub struct Lottery<T> {
    pub winner: Option<T>,
    entries: u32,
}

impl<T> Lottery<T> {
    pub const EMPTY: Self = Self { winner: None, entries: 0 };

    #[inline(always)]
    pub fn enter(&mut self, candidate: T, random: &mut Random) {
        self.entries += 1;
        if self.entries == 1 || random.below(self.entries) == 0 {
            self.winner = Some(candidate);
        }
    }
}

/// Finds the shortest of the offsets that are offered, and draws lots among equals.
pub struct Nearest {
    /// The square of the greatest distance that can still win.
    pub reach: i32,
    closest: Lottery<(i32, i32)>,
}

impl Nearest {
    #[inline(always)]
    pub fn within(distance: i32) -> Self {
        Self { reach: distance * distance, closest: Lottery::EMPTY }
    }

    #[inline(always)]
    pub fn offer(&mut self, dx: i32, dy: i32, random: &mut Random) {
        let square = dx * dx + dy * dy;
        if square < self.reach {
            (self.reach, self.closest) = (square, Lottery::EMPTY);
        }
        if square == self.reach {
            self.closest.enter((dx, dy), random);
        }
    }

    #[inline(always)]
    pub fn offset(self) -> Option<(i32, i32)> {
        self.closest.winner
    }
}
