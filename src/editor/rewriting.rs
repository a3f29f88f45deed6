//! Changing the text of a written world.

use super::document::{Change, Document};
use super::history::Batch;
use super::restarts::{Cause, reseeds_for_rules};
use crate::base::{Budget, Result};
use crate::run::{Run, TypedText};
use crate::settings::Settings;
use crate::world;
use std::borrow::Cow;

/// Goes on under other rules. A text with a mistake is refused, unless the user typed it: then it
/// stays in the editor, and the board keeps its rules.
pub fn rewrite(
    document: &mut Document,
    text: &str,
    cause: Cause,
    budget: &mut Budget,
) -> Result<()> {
    let (run, batch) = (document.run(), Batch::of(cause));
    let Some(running) = &run.spec.rules_text else { return Ok(()) };
    let shown = run.draft().unwrap_or(&running.text);
    if run.draft().is_none() && text == running.text {
        return Ok(());
    }
    let is_another_text = cause.is_by_hand() && removes_most_lines(shown, text);
    match world::from_text(text) {
        Err(error) if !cause.is_by_hand() => return Err(error),
        Err(_) if text == shown => {}
        Err(_) => document.edit_annotations(batch).typed.mistaken = Some(text.into()),
        Ok(_) if text == running.text && run.later_rules().is_none() => {
            document.edit_annotations(batch).typed.mistaken = None;
        }
        Ok(rules) => {
            let mut next = run.rewritten(rules.clone())?;
            next.typed = TypedText { rules: cause.is_by_hand().then_some(rules), mistaken: None };
            next.show_with(&run.settings);
            let reseeds = reseeds_for_rules(run, &next, cause);
            document.replace(next, batch, Change::Edited);
            document.set_own(true);
            if reseeds {
                document.reseed(cause, budget)?;
            }
        }
    }
    if is_another_text {
        document.begin_another_board();
    }
    Ok(())
}

/// The run that a change of settings is made to, and those settings as that run names them. What
/// the user changes in the past is done under the text that the editor shows.
pub fn with_typed_rules<'a>(
    run: &'a Run,
    settings: Settings,
    cause: Cause,
) -> Result<(Cow<'a, Run>, Settings)> {
    if !cause.is_by_hand() || run.later_rules().is_none() {
        return Ok((Cow::Borrowed(run), settings));
    }
    let rewritten = run.under_typed_rules()?;
    let mut wanted = rewritten.settings.clone();
    for (setting, value) in settings.iter() {
        if run.settings.get(&setting.name) != Ok(value) {
            // The typed text may not have this slider any more.
            wanted.set(&setting.name, value.clone()).ok();
        }
    }
    Ok((rewritten, wanted))
}

/// Whether the new text replaces the old one, rather than edits it.
fn removes_most_lines(old: &str, new: &str) -> bool {
    const FEWEST_LINES: usize = 3;
    let lines = || old.lines().map(str::trim).filter(|line| !line.is_empty());
    let removed = lines().filter(|line| !new.contains(line)).count();
    removed >= FEWEST_LINES && 2 * removed > lines().count()
}
