//! A small picture of some cells, for a card or a button.

use super::states::{colors, own_theme};
use super::theme::Theme;
use crate::base::{CellSet, Color, Decimal, Extent, Lattice, Rect, Span};
use crate::rule::Rule;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Thumbnail {
    pub bounds: Rect,
    /// `None` for a two-state rule, whose picture takes the page's colours.
    pub background: Option<Color>,
    /// The colour of each state, with its cells as an SVG path.
    pub layers: Vec<(Option<Color>, String)>,
}

impl Thumbnail {
    pub fn of(cells: &CellSet, rule: &Rule) -> Self {
        let (mut paths, mut bounds) = (vec![String::new(); rule.states() - 1], None);
        let lattice = if rule.is_hexagonal() { Lattice::Slanted } else { Lattice::Square };
        for Span { start, length, state } in cells.spans() {
            let Extent { left, top, height, .. } = lattice.extent_of(Rect::of_cell(start));
            let [x, y, height] = [left, top, height].map(Decimal);
            paths[usize::from(state) - 1] += &format!("M{x} {y}h{length}v{height}h-{length}z");
            let bar = Rect::new(left as i64, top as i64, length, 1);
            bounds = Some(bounds.map_or(bar, |it| bar.union(it)));
        }
        let theme = own_theme(rule).unwrap_or(Theme::named("auto", true));
        let if_coloured = |color| (rule.states() > 2).then_some(color);
        let layers = colors(rule, &theme, true).into_iter().map(if_coloured).zip(paths);
        Self {
            bounds: bounds.unwrap_or_default(),
            background: if_coloured(theme.dead),
            layers: layers.filter(|(_, path)| !path.is_empty()).collect(),
        }
    }
}
