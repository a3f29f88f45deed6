//! The cards on which the page lists the library's patterns.

use super::{Claim, LibraryEntry, entries};
use crate::base::Result;
use crate::engine::advance_in_isolation;
use crate::look::Thumbnail;
use serde::Serialize;
use ts_rs::TS;

/// The last generation at which a drawing is pictured. A later one would be too detailed for a
/// card.
const LONGEST_DRAWING: u32 = 400;

#[derive(Debug, Serialize, TS)]
pub struct Card {
    pub name: &'static str,
    pub kind: &'static str,
    pub claim: String,
    pub sentence: &'static str,
    pub credit: Option<&'static str>,
    pub rule: Option<&'static str>,
    pub thumbnail: Thumbnail,
}

pub fn cards() -> Result<Vec<Card>> {
    entries().map(card).collect()
}

fn card(entry: LibraryEntry) -> Result<Card> {
    let LibraryEntry { name, claim, sentence, credit, rule, .. } = entry;
    let pattern = entry.pattern()?;
    // A drawing starts from a few cells, so its card shows a later generation.
    let shown_at = match claim {
        Claim::Drawing { generation, .. } => generation.min(LONGEST_DRAWING),
        Claim::Highway { since, period } => since + 10 * period,
        _ => 0,
    };
    let mut cells = pattern.cells.into_list()?;
    if shown_at > 0 {
        cells = advance_in_isolation(cells, pattern.rule.clone(), shown_at.into())?;
    }
    Ok(Card {
        name,
        kind: claim.kind(),
        claim: claim.to_string(),
        sentence,
        credit,
        rule,
        thumbnail: Thumbnail::of(&cells, &pattern.rule),
    })
}
