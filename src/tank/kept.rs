//! A board as the page keeps it between visits. See `docs/scenes.md`.

use crate::base::{Error, JobContext, Point, Result, ensure_memory, fail};
use crate::editor::{Document, Toolbox};
use crate::learn::LearnTools;
use crate::run::{Framing, Opened, Record, Run, StudentMoves};
use serde::{Deserialize, Serialize};

const HEADING: &str = "Lifetank board ";
const VERSION: &str = "1";

/// What the user has done beside the run.
#[derive(Default, Serialize, Deserialize)]
pub struct Margin {
    pub is_own: bool,
    pub guesses: Vec<Point>,
    pub are_checked: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draft: Option<String>,
    /// Those of a student who is working on the board's goal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<StudentMoves>,
}

impl Margin {
    pub fn of(document: &Document, toolbox: &Toolbox, learn_tools: &LearnTools) -> Self {
        Self {
            is_own: document.identity().is_own,
            guesses: toolbox.guesses.cells.clone(),
            are_checked: toolbox.guesses.are_final,
            draft: document.draft().map(String::from),
            moves: document.posed().map(|_| learn_tools.goal_progress.moves().clone()),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Notes {
    /// In bytes, of the scenes that follow.
    lengths: Vec<usize>,
    run: Record,
    margin: Margin,
}

/// The first autosaves were links.
pub fn is_link(bytes: &[u8]) -> bool {
    !bytes.starts_with(HEADING.as_bytes())
}

pub async fn write(
    run: Run,
    framing: Option<Framing>,
    margin: Margin,
    context: &JobContext,
) -> Result<String> {
    let (run, bodies) = Record::of(run, framing, context).await?;
    let notes = Notes { lengths: bodies.iter().map(String::len).collect(), run, margin };
    let mut text = format!("{HEADING}{VERSION}\n{}\n", serde_json::to_string(&notes)?);
    let length = notes.lengths.iter().sum();
    ensure_memory(length)?;
    text.reserve_exact(length);
    text.extend(bodies);
    Ok(text)
}

pub async fn read(text: &str, context: &JobContext) -> Result<(Opened, Margin)> {
    let damaged = |cause| Error::new(format!("the saved board is damaged: {cause}"));
    let cut_off = || damaged("it is cut off".into());
    let (heading, rest) = text.split_once('\n').ok_or_else(cut_off)?;
    if heading.strip_prefix(HEADING) != Some(VERSION) {
        fail!("this board was saved by a newer Lifetank, so update Lifetank to open it");
    }
    let (notes, mut rest) = rest.split_once('\n').ok_or_else(cut_off)?;
    let notes: Notes = serde_json::from_str(notes).map_err(|error| damaged(error.to_string()))?;
    let mut bodies = Vec::new();
    for length in notes.lengths {
        let body;
        (body, rest) = rest.split_at_checked(length).ok_or_else(cut_off)?;
        bodies.push(body);
    }
    Ok((notes.run.open(&bodies, context).await?, notes.margin))
}
