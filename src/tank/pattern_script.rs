//! Applies a pattern's LifeViewer script, once the pattern is on its board.

use crate::base::{JobContext, Point, Result};
use crate::format::Pattern;
use crate::format::viewer::ViewerScript;
use crate::run::{Framing, Link, Opened, ScriptEffects};
use crate::settings::common::SPEED;

pub struct PatternScript {
    script: ViewerScript,
    /// The top left of the pattern's text, measured from that of the live cells, which may yet be moved.
    corner: Point,
}

impl PatternScript {
    pub fn of(pattern: &Pattern) -> Option<Self> {
        let script = ViewerScript::in_comments(&pattern.about.comments)?;
        let bounds = pattern.cells.bounds().unwrap_or_default();
        let frame = pattern.frame.filter(|frame| frame.union(bounds) == *frame).unwrap_or(bounds);
        Some(Self { script, corner: frame.corner().offset(-bounds.left, -bounds.top) })
    }

    /// Where the link and the script both name a setting, the link wins.
    pub async fn apply(self, opened: &mut Opened, link: &Link, context: &JobContext) -> Result<()> {
        let run = &mut opened.run;
        let cells = run.world.pattern_model()?.engine().bounds().unwrap_or_default();
        let corner = self.corner.offset(cells.left, cells.top);
        let ScriptEffects { mut notes, mut settings, autoplays, start_from, warnings } =
            ScriptEffects::of(self.script, run, corner, cells);
        settings.retain(|(name, _)| link.get(name).is_none());
        if link.get(SPEED.name).is_some() {
            notes.playback.speeds.clear();
        }
        run.notes = notes.into();
        run.set_display_settings(&settings);
        let (first, target, start) = (run.generation, start_from.unwrap_or_default(), run.extent());
        let advance = |budget: &mut _| {
            run.advance_to(target, budget)?;
            context.report((run.generation - first) as f64 / target.max(1) as f64);
            Ok(run.generation >= target)
        };
        context.until_done(advance).await?;
        // A loop goes back to the first generation, so that must be in view too.
        if run.generation > first && run.notes.playback.loop_at.is_some() {
            opened.framing =
                Some(Framing::around(run.world.lattice().hull_of(start.union(run.extent())), 0.0));
        }
        opened.warnings.extend(warnings);
        (opened.requested_display, opened.autoplays) = (settings, autoplays);
        Ok(())
    }
}
