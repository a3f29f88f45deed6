//! How Life's cells are coloured.

use crate::base::{Color, Lattice};
use crate::look::theme::{DEAD_COLOR, GRID_COLOR, LIVE_COLOR, THEME, Theme};
use crate::look::{LIVE_SHADES, Look, Shading, Swatch, shapes, states};
use crate::rule::Rule;
use crate::settings::common::RULE;
use crate::settings::{Effect, Setting, SettingKind, Settings};

pub const SHADING: Setting = Setting {
    name: "shading",
    label: "Shading",
    help: "Colour cells by how long they have lived, or let the dead fade away.",
    kind: SettingKind::Choice {
        choices: &[
            ("plain", "Plain"),
            ("age", "Age"),
            ("trails", "Trails"),
            ("glow", "Age and trails"),
        ],
        default: "plain",
    },
    ..THEME
};

pub const HEXAGONS: Setting = Setting {
    name: "hexagons",
    label: "Show hexagons",
    help: "Slants the board, so that each cell touches its six neighbours.",
    effect: Effect::Display,
    kind: SettingKind::Switch { default: false },
    ..RULE
};

pub fn lattice(settings: &Settings) -> Lattice {
    let is_hex = settings.is_on(&HEXAGONS) && settings.rule(&RULE).is_hexagonal();
    if is_hex { Lattice::Slanted } else { Lattice::Square }
}

/// Only a two-state rule is shaded, as any other uses its colours for its states.
pub fn shading(settings: &Settings) -> Shading {
    let name = if settings.rule(&RULE).states() == 2 { settings.text(&SHADING) } else { "" };
    Shading { ages: matches!(name, "age" | "glow"), trails: matches!(name, "trails" | "glow") }
}

pub fn look(settings: &Settings, page_is_dark: bool) -> Look {
    let (rule, is_hex) = (settings.rule(&RULE), lattice(settings) != Lattice::Square);
    let rule_theme = states::own_theme(&rule).filter(|_| settings.text(&THEME) == "auto");
    let has_rule_theme = rule_theme.is_some();
    let theme = rule_theme.map_or_else(
        || Theme::of(settings, page_is_dark),
        |rule_theme| rule_theme.with_user_colors(settings),
    );
    let mut look = if rule.states() == 2 {
        two_state_look(settings, &theme, if is_hex { shapes::HEXAGONS[0] } else { shapes::TILE })
    } else {
        let mut colors = states::colors(&rule, &theme, has_rule_theme);
        colors[0] = Color::parse(settings.text(&LIVE_COLOR)).unwrap_or(colors[0]);
        multi_state_look(
            &rule,
            &theme,
            colors,
            if is_hex { shapes::HEXAGONS } else { shapes::SQUARES },
        )
    };
    look.setting_colors = vec![
        (LIVE_COLOR.name, look.swatches[1].color),
        (DEAD_COLOR.name, look.background),
        (GRID_COLOR.name, look.grid.unwrap_or(look.background)),
    ];
    if is_hex && look.grid.is_some() {
        look.swatches[0].shape = shapes::HEXAGONS[0];
    }
    look
}

fn multi_state_look(
    rule: &Rule,
    theme: &Theme,
    colors: Vec<Color>,
    tiles: [&'static str; 8],
) -> Look {
    // States that fade already differ in lightness, and so does History's trail.
    let shape = |state: usize| match rule {
        Rule::Table(_) => tiles[(state - 1) % tiles.len()],
        Rule::History(_) => tiles[state.saturating_sub(2)],
        _ => tiles[usize::from(state > 1)],
    };
    let swatch = |(state, color)| Swatch { color, shape: shape(state) };
    let mut look =
        Look::new(theme.dead, theme.grid, &(1..).zip(colors).map(swatch).collect::<Vec<_>>());
    let names = rule.state_names();
    for state in (1..names.len()).chain([0]) {
        look.explain(&names[state], &[state as u8]);
    }
    look
}

fn two_state_look(settings: &Settings, theme: &Theme, shape: &'static str) -> Look {
    let swatches: [Swatch; LIVE_SHADES] = std::array::from_fn(|age| {
        // Most cells die young, so the early ages get most of the colours.
        let share = (age as f64 / (LIVE_SHADES - 1) as f64).sqrt();
        Swatch { color: Color::along(&theme.live, share), shape }
    });
    let mut look = Look::new(theme.dead, theme.grid, &swatches);

    let (shading, oldest) = (shading(settings), LIVE_SHADES as u8);
    if shading.ages {
        look.explain("Alive, young to old", &[1, 3, 9, oldest]);
    } else {
        look.explain("Alive", &[1]);
    }
    if shading.trails {
        look.add_trails(shapes::DOT, &|byte| theme.dead.mix(swatches[byte - 1].color, 0.4));
        look.explain("Died lately", &[oldest + 1]);
    }
    look.explain("Dead", &[0]);
    look
}
