//! The colours of a rule's states: the rule's own if it has any, or else evenly spread ones.

use super::theme::Theme;
use crate::base::Color;
use crate::rule::Rule;

/// Golly's default background, for which its rule tables' colours were chosen.
const TABLES_BACKGROUND: Color = Color(0x303030);
/// The colours of a History rule's states from 3 up, on a dark board and on a light one.
const HISTORY_COLORS: [(u32, u32); 4] =
    [(0xf1fff1, 0x14532d), (0xf0564f, 0xdc2626), (0xfde047, 0xb7791f), (0x8895a5, 0x6b7280)];
/// Colours once round the colour wheel, for a dark board and for a light one.
const WHEEL: [[u32; 7]; 2] = [
    [0x5eead4, 0x60a5fa, 0xc084fc, 0xfb7185, 0xfbbf24, 0xa3e635, 0x5eead4],
    [0x0d9b8c, 0x2563eb, 0x9333ea, 0xe11d48, 0xd97706, 0x4d7c0f, 0x0d9b8c],
];

/// The theme made from a rule table's own colours, if it has any.
pub fn own_theme(rule: &Rule) -> Option<Theme> {
    let colors = &rule.table()?.colors;
    let live = *colors[1..].iter().flatten().next()?;
    Some(Theme { dead: colors[0].unwrap_or(TABLES_BACKGROUND), grid: None, live: [live; 3] })
}

/// The colours of the states from 1 up. With `prefers_table_colors`, a rule table's own colours
/// override the theme's.
pub fn colors(rule: &Rule, theme: &Theme, prefers_table_colors: bool) -> Vec<Color> {
    let (states, is_dark) = (rule.states(), theme.dead.is_dark());
    let color = |state: usize| match (rule, state) {
        (Rule::Table(table), _) => {
            table.colors[state].filter(|_| prefers_table_colors).unwrap_or_else(|| {
                let wheel = WHEEL[usize::from(!is_dark)].map(Color);
                Color::along(&wheel, (state - 1) as f64 / (states - 1) as f64)
            })
        }
        (_, 1) => theme.live[0],
        (Rule::History(_), 2) => theme.dead.mix(theme.live[1], 0.3),
        (Rule::History(_), _) => {
            Color(if is_dark { HISTORY_COLORS[state - 3].0 } else { HISTORY_COLORS[state - 3].1 })
        }
        _ => {
            let fading = [theme.live[1], theme.live[2], theme.dead.mix(theme.live[2], 0.3)];
            Color::along(&fading, (state as f64 - 1.5) / (states - 2) as f64)
        }
    };
    (1..states).map(color).collect()
}
