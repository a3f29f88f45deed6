//! Mandala's presets.

use crate::world::Preset;

/// By this step a design has reached the edge of its disc.
pub const FULLY_GROWN_STEP: u32 = 100;

/// Each preset sets every display setting, as it would otherwise keep those on the screen.
pub fn all() -> Vec<Preset> {
    [
        Preset::new(
            "Rose window",
            "Short-lived cells leave a web of gold tracery.",
            "width=91&max_age=3&palette=gold&shape=tiles&shading=trails",
        ),
        Preset::new(
            "Porcelain",
            "Long-lived cells gather into blue flowers.",
            "width=81&survival=5-10&max_age=60&palette=porcelain&shape=tiles&shading=plain",
        ),
        Preset::new(
            "Sea urchin",
            "Bright spines pulse out from the centre.",
            "width=91&birth=4-9&survival=8-18&max_age=3&palette=lagoon&shape=tiles&shading=trails",
        ),
        Preset::new(
            "Henna",
            "Crowded cells turn off, which leaves dots and fine lines.",
            "width=81&survival=3-9&max_age=30&palette=henna&shape=beads&shading=plain",
        ),
        Preset::new(
            "Lotus",
            "Pale petals open in waves.",
            "birth=6-12&survival=6-18&max_age=8&palette=orchid&shape=tiles&shading=trails",
        ),
        Preset::new(
            "Sampler",
            "Four-fold outlines, as if stitched on linen.",
            "symmetry=4&width=71&survival=3-10&max_age=20&palette=henna&shape=tiles&shading=plain",
        ),
        Preset::new(
            "Whirlpool",
            "With no mirrors, three arms chase each other.",
            "symmetry=3&mirror=false&birth=5-12&survival=4-18&max_age=4&\
         palette=aurora&shape=tiles&shading=trails",
        ),
        Preset::new(
            "Trefoil",
            "Three-fold knots, made of rings.",
            "symmetry=3&width=61&survival=5-10&max_age=60&palette=orchid&shape=rings&shading=plain",
        ),
        Preset::new(
            "Mask",
            "Two mirrors make faces in the embers.",
            "symmetry=2&width=81&birth=6-12&survival=8-24&palette=dusk&shape=beads&shading=trails",
        ),
    ]
    .map(|preset| preset.pictured_at(FULLY_GROWN_STEP))
    .into()
}
