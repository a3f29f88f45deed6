//! A tank as text.

use super::kept::{self, Margin};
use crate::base::Job;
use crate::editor::Document;
use crate::run::{Framing, Saving};
use crate::world::RulesText;
use serde::Deserialize;
use ts_rs::TS;

/// What a tank can be written as.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Paper {
    Link,
    /// The name of a format.
    File(String),
    /// CSV with the counts of every step up to the present.
    Counts,
    /// For the page's storage.
    Kept,
    /// For a lesson.
    Page,
}

impl Paper {
    pub(super) fn write(
        self,
        document: &Document,
        framing: Option<Framing>,
        margin: Margin,
    ) -> Job<String> {
        // What holds a goal holds the board that it was set on.
        let holds_goal = match &self {
            Self::File(format) => format == "scene",
            Self::Counts => false,
            Self::Link | Self::Kept | Self::Page => true,
        };
        let mut run = if holds_goal { document.authors_run() } else { document.run() }.clone();
        run.show_with(&document.run().settings);
        Job::new(async move |context| match self {
            Self::Link => Saving { run: &run.for_sharing()?, framing }.link(&context).await,
            Self::File(format) if format == RulesText::NAME && margin.draft.is_some() => {
                Ok(margin.draft.unwrap_or_default())
            }
            Self::File(format) => Saving { run: &run, framing }.file(&format, &context).await,
            Self::Counts => run.counts_csv(&context).await,
            Self::Page => Saving { run: &run.for_sharing()?, framing }.page(&context).await,
            Self::Kept => kept::write(run, framing, margin, &context).await,
        })
    }
}
