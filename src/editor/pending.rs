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
}

impl Pending {
    /// An empty board stays so, unless it `reseeds`. `zones` stand in for the run's own.
    pub fn restart(
        run: &Run,
        settings: Settings,
        cause: Cause,
        reseeds: bool,
        zones: Option<Zones>,
    ) -> Result<Self> {
        let zones = zones.map(|zones| zones.at_home()).or_else(|| run.world.arranged_zones());
        let mut next = Run::empty(run.spec.clone(), settings.clone(), zones)?;
        next.challenge = run.challenge.clone();
        // Labels speak of cells, which another seed does away with.
        if settings.get(SEED.name) == run.settings.get(SEED.name) {
            next.notes = run.notes.clone();
        }
        if matches!(cause, Cause::Control(_) | Cause::Again) {
            next.start = run.start.clone();
        }
        if matches!(cause, Cause::Again) {
            next.compare_with(run);
        }
        let stays_blank = !reseeds && !run.is_seeded && run.world.population() == 0;
        let job = Job::new(
            async move |pacer| if stays_blank { Ok(next) } else { next.seeded(&pacer).await },
        );
        Ok(Self { is_restart: true, reseeds, ..Self::of(job, settings, cause) })
    }

    /// `continues` says that it is a further move of the same slider.
    pub fn going_on(
        run: &Run,
        settings: Settings,
        cause: Cause,
        continues: bool,
        zones: Option<Zones>,
    ) -> Self {
        let (next, wanted) = (run.clone(), settings.clone());
        let job = Job::new(async move |pacer| {
            let mut next = next.under(wanted, continues, &pacer).await?;
            zones.into_iter().for_each(|zones| next.world.arrange(zones));
            Ok(next)
        });
        Self::of(job, settings, cause)
    }

    /// The run as it would be by now, had it had these settings from its first generation.
    pub fn replayed(run: &Run, settings: Settings) -> Self {
        let (mut next, present, wanted) = (run.clone(), run.generation, settings.clone());
        let job = Job::new(async move |pacer| {
            next.seek(*next.generations().start(), |_| {})?;
            let mut next = next.under(wanted, false, &pacer).await?;
            let catch_up = |budget: &mut _| {
                next.advance_to(present, budget).map(|()| next.generation == present)
            };
            pacer.until_done(catch_up).await.map(|()| next)
        });
        Self::of(job, settings, Cause::Button)
    }

    fn of(job: Job<Run>, settings: Settings, cause: Cause) -> Self {
        let (batch, is_by_hand) = (Batch::of(cause), cause.is_by_hand());
        Self { job, settings, batch, is_by_hand, is_restart: false, reseeds: false }
    }
}
