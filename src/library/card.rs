//! The library as the page lists it.

use super::{Entry, entries};
use crate::base::{Rect, Result, Span};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct Card {
    pub name: &'static str,
    pub kind: &'static str,
    pub claim: String,
    pub sentence: &'static str,
    pub credit: Option<&'static str>,
    pub rule: Option<&'static str>,
    pub bounds: Rect,
    /// The cells, as an SVG path.
    pub path: String,
}

pub fn cards() -> Result<Vec<Card>> {
    entries().map(card).collect()
}

fn card(entry: Entry) -> Result<Card> {
    let Entry { name, claim, sentence, credit, rule, .. } = entry;
    let cells = entry.pattern()?.cells.into_list()?;
    let bar = |Span { start, length }| format!("M{} {}h{length}v1h-{length}z", start.x, start.y);
    Ok(Card {
        name,
        kind: claim.kind(),
        claim: claim.to_string(),
        sentence,
        credit,
        rule,
        bounds: cells.bounds().unwrap_or_default(),
        path: cells.spans().map(bar).collect(),
    })
}
