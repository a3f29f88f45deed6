//! The Workshop's examples. Links name them and replay their seeds, so their behaviour must never
//! change.

use crate::world::Preset;

/// The example that the Workshop opens with.
pub const FIRST: &str = include_str!("gallery/forest-fire.txt");

/// Each text, a speed that suits it, and a step at which it makes a good picture.
const EXAMPLES: [(&str, u32, u32); 13] = [
    (FIRST, 20, 200),
    (include_str!("gallery/blank.txt"), 10, 0),
    (include_str!("gallery/life.txt"), 10, 30),
    (include_str!("gallery/segregation.txt"), 5, 30),
    (include_str!("gallery/predators-and-prey.txt"), 15, 150),
    (include_str!("gallery/traffic.txt"), 30, 700),
    (include_str!("gallery/sand-and-water.txt"), 30, 450),
    (include_str!("gallery/langtons-ant.txt"), 500, 11_000),
    (include_str!("gallery/brians-brain.txt"), 15, 60),
    (include_str!("gallery/wireworld.txt"), 10, 50),
    (include_str!("gallery/rock-paper-scissors.txt"), 20, 200),
    (include_str!("gallery/zombies.txt"), 5, 40),
    (include_str!("gallery/mandala.txt"), 5, 39),
];

pub fn presets() -> Vec<Preset> {
    let preset = |&(text, speed, picture_step): &(&'static str, u32, u32)| {
        let first = |word| text.lines().find_map(|line| line.strip_prefix(word)).unwrap_or("");
        let plain = Preset::new(first("world "), first("about "), &format!("speed={speed}"));
        Preset { rules_text: Some(text), ..plain.pictured_at(picture_step) }
    };
    EXAMPLES.iter().map(preset).collect()
}
