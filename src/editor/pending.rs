//! A change of settings that makes a new board. A large one takes a while, and the old one stays
//! until then.

use super::history::Batch;
use super::restarts::Cause;
use crate::base::{Job, Result};
use crate::run::Run;
use crate::settings::Settings;
use crate::settings::common::SEED;
use crate::world::Zones;

pub struct Pending {
    pub job: Job<Run>,
    pub settings: Settings,
    pub batch: Option<Batch>,
    pub is_by_hand: bool,
    pub is_restart: bool,
    pub reseeds: bool,
    /// Whether the new board begins with what the user drew on the old one.
    pub has_drawing: bool,
}

impl Pending {
    /// Unless it `reseeds`, an empty board stays so, and the user's drawing is carried over. `zones` stand in for the run's own.
    pub fn restart(
        run: &Run,
        settings: Settings,
        cause: Cause,
        reseeds: bool,
        zones: Option<Zones>,
    ) -> Result<Self> {
        let zones = zones.map(|zones| zones.without_drift()).or_else(|| run.world.arranged_zones());
        let mut next = Run::empty(run.spec.clone(), settings.clone(), zones)?;
        (next.goal_spec, next.typed) = (run.goal_spec.clone(), run.typed.clone());
        // Labels speak of cells, which another seed does away with.
        if settings.get(SEED.name) == run.settings.get(SEED.name) {
            next.notes = run.notes.clone();
        }
        next.shift_annotations(run.world.shift_under(&settings));
        if matches!(cause, Cause::Control(_) | Cause::Again) {
            next.start = run.start.clone();
        }
        if matches!(cause, Cause::Again) {
            next.compare_with(run);
        }
        let drawn = (cause.is_by_hand() && !reseeds).then(|| drawing_of(run)).flatten();
        drawn.iter().for_each(|drawn| next.world.inherit(&*drawn.world));
        let has_drawing = next.world.population() > 0;
        // A drawing that is carried over whole, before it has run, is still the same board.
        let is_restart = !has_drawing
            || run.generation > 0
            || run.world.lattice() != next.world.lattice()
            || run.world.population() != next.world.population();
        let is_done = has_drawing || !reseeds && !run.is_seeded && run.world.population() == 0;
        let job = Job::new(
            async move |context| if is_done { Ok(next) } else { next.seeded(&context).await },
        );
        Ok(Self { is_restart, reseeds, has_drawing, ..Self::of(job, settings, cause) })
    }

    /// `began` is the generation of the first move, if this is a further move of the same slider.
    pub fn going_on(
        run: &Run,
        settings: Settings,
        cause: Cause,
        began: Option<u64>,
        zones: Option<Zones>,
    ) -> Self {
        let (next, wanted) = (run.clone(), settings.clone());
        let job = Job::new(async move |context| {
            let mut next = next.under(wanted, began, &context).await?;
            zones.into_iter().for_each(|zones| next.world.arrange(zones));
            Ok(next)
        });
        Self::of(job, settings, cause)
    }

    /// The run as it would be by now, had it had these settings from its first generation.
    pub fn replayed(run: &Run, settings: Settings) -> Self {
        let (mut next, present, wanted) = (run.clone(), run.generation, settings.clone());
        let job = Job::new(async move |context| {
            next.seek(*next.generations().start(), |_| {})?;
            let mut next = next.under(wanted, None, &context).await?;
            let catch_up = |budget: &mut _| {
                next.advance_to(present, budget).map(|()| next.generation == present)
            };
            context.until_done(catch_up).await.map(|()| next)
        });
        Self::of(job, settings, Cause::Button)
    }

    fn of(job: Job<Run>, settings: Settings, cause: Cause) -> Self {
        let (batch, is_by_hand) = (Batch::of(cause), cause.is_by_hand());
        Self {
            job,
            settings,
            batch,
            is_by_hand,
            is_restart: false,
            reseeds: false,
            has_drawing: false,
        }
    }
}

/// The moment that holds what the user drew: the start if they drew that, or else the present.
fn drawing_of(run: &Run) -> Option<Run> {
    if run.is_seeded || run.start.has_no_drawing {
        return None;
    }
    let start = run.at_start().ok().filter(|it| !it.is_seeded && it.world.population() > 0);
    Some(start.unwrap_or_else(|| run.clone()))
}
