//! A board from a link, a file or the page's storage, in slices.

use super::kept::{self, Margin};
use crate::base::{Budget, Error, Pacer, Result};
use crate::editor::{Cause, Document};
use crate::run::{Link, Opened};
use crate::settings::common::SEED;
use serde::Deserialize;
use serde_bytes::ByteBuf;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Link(String),
    File {
        #[ts(type = "Uint8Array")]
        bytes: ByteBuf,
        /// Its settings go on top of the file's.
        link: Option<String>,
    },
    Kept(#[ts(type = "Uint8Array")] ByteBuf),
}

impl Origin {
    /// `fresh_seed` is used where a link names none.
    pub(super) async fn open(self, fresh_seed: u32, pacer: &Pacer) -> Result<(Opened, Margin)> {
        let (opened, is_own) = match self {
            Self::Link(fragment) => (from_link(&fragment, fresh_seed, pacer).await?, false),
            Self::File { bytes, link } => {
                let opened = Opened::from_file(bytes.into_vec(), pacer).await?;
                let Some(link) = link else { return Ok((opened, Margin::default())) };
                (with_settings(opened, &Link::parse(&link)?, pacer).await?, false)
            }
            Self::Kept(bytes) => {
                let text =
                    str::from_utf8(&bytes).map_err(|_| Error::new("the saved board is damaged"))?;
                if !kept::is_link(&bytes) {
                    return kept::read(text, pacer).await;
                }
                (from_link(text, fresh_seed, pacer).await?, true)
            }
        };
        Ok((opened, Margin { is_own, ..Margin::default() }))
    }
}

async fn from_link(fragment: &str, fresh_seed: u32, pacer: &Pacer) -> Result<Opened> {
    let link = Link::parse(fragment)?;
    match link.board(pacer).await? {
        Some(opened) => with_settings(opened, &link, pacer).await,
        None => {
            Ok(Opened { has_own_looks: true, ..link.random_board(fresh_seed, pacer).await?.into() })
        }
    }
}

async fn with_settings(opened: Opened, link: &Link, pacer: &Pacer) -> Result<Opened> {
    let Opened { run, framing, mut warnings, .. } = opened;
    let (population, limits) = (run.world.population(), (run.world.limits(), run.world.lattice()));
    let (settings, mut document) = (link.settings_for(&run)?, Document::new(run));
    let cause = Cause::Link { names_seed: link.get(SEED.name).is_some() };
    document.apply(settings, cause, &mut Budget::of_work(0))?;
    let go_on = |budget: &mut _| {
        Ok(document.go_on(budget)?.inspect(|&share| pacer.report(share)).is_none())
    };
    pacer.until_done(go_on).await?;

    let run = document.into_run();
    if run.world.population() < population && !run.is_seeded {
        warnings.push("the board is too small for the pattern, so some cells were dropped".into());
    }
    let framing = framing.filter(|_| limits == (run.world.limits(), run.world.lattice()));
    Ok(Opened { run, framing, warnings, has_own_looks: true })
}
