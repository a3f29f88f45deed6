//! Colour ramps whose lightness changes in even steps (in Oklab), so that no count stands out.

use crate::base::Color;
use crate::settings::ChoiceOption;

pub const PALETTES: &[ChoiceOption] = &[
    ("dusk", "Dusk"),
    ("lagoon", "Lagoon"),
    ("aurora", "Aurora"),
    ("gold", "Gold leaf"),
    ("orchid", "Orchid"),
    ("porcelain", "Porcelain"),
    ("henna", "Henna"),
];

/// A palette's background, and its ramp from few neighbours to many.
pub fn palette(name: &str) -> (Color, [Color; 7]) {
    let (background, ramp) = match name {
        "lagoon" => {
            (0x03101a, [0x25267b, 0x035391, 0x047b9c, 0x04a3aa, 0x15ccab, 0xa0e6ae, 0xe9ffc8])
        }
        "aurora" => {
            (0x080a1c, [0x6a005d, 0x6b34aa, 0x446adc, 0x099fd6, 0x0dc9cf, 0x6fedb9, 0xdeffbe])
        }
        "gold" => {
            (0x140807, [0x62012a, 0x901c27, 0xb34621, 0xd1701c, 0xe99d29, 0xf0ce77, 0xfffaa9])
        }
        "orchid" => {
            (0x0d0a1e, [0x003d58, 0x1a4aaf, 0x7258cb, 0xb869d2, 0xf87ec7, 0xfebcc2, 0xfeeee8])
        }
        "porcelain" => {
            (0xfbfaf5, [0x3bf4f4, 0x0ecce2, 0x04a4cc, 0x057db3, 0x01579d, 0x1f3570, 0x19124f])
        }
        "henna" => {
            (0xfdf4e3, [0xfdce3e, 0xf29f1a, 0xdd711f, 0xc04731, 0x9c1e3c, 0x67163f, 0x3e0136])
        }
        _ => (0x0b0716, [0x251293, 0x6e22a0, 0xb23391, 0xeb506f, 0xff8d57, 0xffc870, 0xfbfe86]),
    };
    (Color(background), ramp.map(Color))
}
