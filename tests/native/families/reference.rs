//! Reference implementations of the rule families and surfaces, written from their definitions.

use super::Board;
use base64::Engine;
use proptest::prelude::*;
use proptest::sample::select;

type Around<'a> = &'a dyn Fn(i64, i64) -> u8;

#[derive(Debug, Clone)]
pub enum ReferenceRule {
    /// Births and survivals are sets of counts, as bits.
    Generations {
        birth: u16,
        survival: u16,
        suffix: &'static str,
        states: u16,
    },
    Map {
        bits: Vec<u8>,
        states: u16,
    },
    Larger {
        reach: i64,
        shape: char,
        itself: bool,
        birth: (u32, u32),
        survival: (u32, u32),
        states: u16,
    },
    History {
        birth: u16,
        survival: u16,
    },
    Line(u8),
    Wireworld,
}

impl ReferenceRule {
    /// Any rule that leaves empty space empty.
    pub fn any() -> impl Strategy<Value = Self> {
        let (states, counts) = (|| select(&[2_u16, 3, 5, 30, 256][..]), || 0..512_u16);
        prop_oneof![
            (counts(), counts(), select(&["", "H", "V"][..]), states()).prop_map(
                |(birth, survival, suffix, states)| Self::Generations {
                    birth: birth & !1,
                    survival,
                    suffix,
                    states
                }
            ),
            (prop::collection::vec(any::<u8>(), 64), states()).prop_map(|(mut bits, states)| {
                bits[0] &= 0x7f;
                Self::Map { bits, states }
            }),
            (
                1..5_i64,
                select(&['M', 'N', 'C'][..]),
                any::<bool>(),
                prop::array::uniform4(1..5_u32),
                states()
            )
                .prop_map(|(reach, shape, itself, [a, b, c, d], states)| {
                    let range = |from: u32, more: u32| (from, from + more * (reach as u32 - 1));
                    Self::Larger {
                        reach,
                        shape,
                        itself,
                        birth: range(a, b),
                        survival: range(c, d),
                        states,
                    }
                }),
            (counts(), counts())
                .prop_map(|(birth, survival)| Self::History { birth: birth & !1, survival }),
            any::<u8>().prop_map(|number| Self::Line(number & !1)),
            Just(Self::Wireworld),
        ]
    }

    pub fn notation(&self) -> String {
        let list = |set: u16, most| {
            (0..=most).filter(|n| set >> n & 1 == 1).map(|n| n.to_string()).collect::<String>()
        };
        match *self {
            Self::Generations { birth, survival, suffix, states } => {
                let most = neighbours(suffix).count();
                format!("B{}/S{}/C{states}{suffix}", list(birth, most), list(survival, most))
            }
            Self::Map { ref bits, states } => {
                format!("MAP{}/{states}", base64::prelude::BASE64_STANDARD_NO_PAD.encode(bits))
            }
            Self::Larger { reach, shape, itself, birth: b, survival: s, states } => {
                format!(
                    "R{reach},C{states},M{},S{}..{},B{}..{},N{shape}",
                    u8::from(itself),
                    s.0,
                    s.1,
                    b.0,
                    b.1
                )
            }
            Self::History { birth, survival } => {
                format!("B{}/S{}History", list(birth, 8), list(survival, 8))
            }
            Self::Line(number) => format!("W{number}"),
            Self::Wireworld => "WireWorld".into(),
        }
    }

    pub fn states(&self) -> u16 {
        match *self {
            Self::Generations { states, .. }
            | Self::Map { states, .. }
            | Self::Larger { states, .. } => states,
            Self::History { .. } => 7,
            Self::Line(_) => 2,
            Self::Wireworld => 4,
        }
    }

    fn reach(&self) -> i64 {
        if let Self::Larger { reach, .. } = *self { reach } else { 1 }
    }

    fn next(&self, at: Around) -> u8 {
        let state = at(0, 0);
        let count = |suffix, test: fn(u8) -> bool| {
            neighbours(suffix).filter(|&(x, y)| test(at(x, y))).count()
        };
        let fade = |lives: bool| match state {
            0 | 1 if lives => 1,
            0 => 0,
            _ => ((u16::from(state) + 1) % self.states()) as u8,
        };
        match *self {
            Self::Generations { birth, survival, suffix, .. } => fade(
                if state == 0 { birth } else { survival } >> count(suffix, |it| it == 1) & 1 == 1,
            ),
            Self::Map { ref bits, .. } => {
                let place =
                    square(1).fold(0, |place, (x, y)| 2 * place + usize::from(at(x, y) == 1));
                fade(bits[place / 8] >> (7 - place % 8) & 1 == 1)
            }
            Self::Larger { reach, shape, itself, birth, survival, .. } => {
                let is_in = |&(x, y): &(i64, i64)| match shape {
                    _ if (x, y) == (0, 0) => itself,
                    'N' => x.abs() + y.abs() <= reach,
                    'C' => (x as f64).hypot(y as f64) < reach as f64 + 0.5,
                    _ => true,
                };
                let count =
                    square(reach).filter(is_in).filter(|&(x, y)| at(x, y) == 1).count() as u32;
                let (least, most) = if state == 0 { birth } else { survival };
                fade(least <= count && count <= most)
            }
            Self::History { birth, survival } => {
                let live = count("", |it| it % 2 == 1);
                let lasts = survival >> live & 1 == 1 && count("", |it| it == 6) == 0;
                let lives = if state % 2 == 1 { lasts } else { birth >> live & 1 == 1 };
                [[0, 1], [2, 1], [2, 1], [4, 3], [4, 3], [4, 5], [6, 6]][usize::from(state)]
                    [usize::from(lives)]
            }
            Self::Line(number) => {
                state | number >> (4 * at(-1, -1) + 2 * at(0, -1) + at(1, -1)) & 1
            }
            Self::Wireworld if state == 3 && matches!(count("", |it| it == 1), 1 | 2) => 1,
            Self::Wireworld => [0, 2, 3, 3][usize::from(state)],
        }
    }
}

fn square(reach: i64) -> impl Iterator<Item = (i64, i64)> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| (x, y)))
}

fn neighbours(suffix: &str) -> impl Iterator<Item = (i64, i64)> {
    square(1).filter(move |&(x, y)| match suffix {
        "V" => x.abs() + y.abs() == 1,
        "H" => x != -y,
        _ => (x, y) != (0, 0),
    })
}

#[derive(Debug, Clone, Copy)]
pub struct Surface {
    pub name: &'static str,
    pub width: i64,
    pub height: i64,
    pub shift: i64,
}

impl Surface {
    pub fn any() -> impl Strategy<Value = Self> {
        let names = "walls torus plane plane shifted_across shifted_down klein_across klein_down cross \
                     sphere tube_across tube_down strip_across strip_down";
        (select(names.split(' ').collect::<Vec<_>>()), 4..37_i64, 4..12_i64, 0..3_i64).prop_map(
            |(name, width, height, shift)| Self {
                name,
                width: if name == "sphere" { height } else { width },
                height,
                shift,
            },
        )
    }

    /// The cell that a position refers to across joined edges. It may lie at most one board away.
    pub fn cell(self, x: i64, y: i64) -> Option<(i64, i64)> {
        let Self { name, width: w, height: h, shift } = self;
        let (left, top) = (-(w / 2), -(h / 2));
        let (is_beside, is_over) = (!(0..w).contains(&x), !(0..h).contains(&y));
        let slide = |length: i64| i64::from(shift > 0 && length % 2 == 0);
        let (x, y) = match name {
            "plane" => return Some((x, y)),
            "strip_across" => return (top..top + h).contains(&y).then_some((x, y)),
            "strip_down" => return (left..left + w).contains(&x).then_some((x, y)),
            "tube_across" => return Some((x, top + (y - top).rem_euclid(h))),
            "tube_down" => return Some((left + (x - left).rem_euclid(w), y)),
            _ if !is_beside && !is_over => (x, y),
            "walls" => return None,
            "shifted_across" if is_over => (x + shift * y.signum(), y),
            "shifted_down" if is_beside => (x, y + shift * x.signum()),
            "klein_across" if is_over => (w - 1 - x - slide(w), y),
            "klein_down" if is_beside => (x, h - 1 - y - slide(h)),
            "cross" => (if is_over { w - 1 - x } else { x }, if is_beside { h - 1 - y } else { y }),
            "sphere" if is_beside && is_over => (x.clamp(0, w - 1), y.clamp(0, h - 1)),
            "sphere" if is_over => (if y < 0 { -1 - y } else { 2 * h - 1 - y }, x),
            "sphere" => (y, if x < 0 { -1 - x } else { 2 * w - 1 - x }),
            _ => (x, y),
        };
        Some((x.rem_euclid(w), y.rem_euclid(h)))
    }

    pub fn step(self, board: &Board, rule: &ReferenceRule) -> Board {
        let span = |of: fn(&(i64, i64)) -> i64, side: i64| {
            let (least, most) =
                board.keys().map(of).fold((-side, side), |(a, b), it| (a.min(it), b.max(it)));
            least - rule.reach()..=most + rule.reach()
        };
        let places = span(|it| it.1, self.height)
            .flat_map(|y| span(|it| it.0, self.width).map(move |x| (x, y)));
        let next = |(x, y)| {
            let at = |dx, dy| {
                self.cell(x + dx, y + dy).and_then(|it| board.get(&it).copied()).unwrap_or(0)
            };
            ((x, y), rule.next(&at))
        };
        places
            .filter(|&(x, y)| self.cell(x, y) == Some((x, y)))
            .map(next)
            .filter(|it| it.1 != 0)
            .collect()
    }
}
