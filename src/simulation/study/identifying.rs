//! Identify: noticing that a board repeats, and naming what is on it.

use super::{AddMark, Lesson, MarkKind, Simulation, Watch};
use crate::analysis::census::{self, Census};
use crate::analysis::{Cycle, Run};
use crate::base::{Budget, Job, Result};

const MOST_SEEN: usize = 4096;

impl Simulation {
    /// Looks at the present board for a repeat. Says whether it needs to be called again soon.
    pub fn watch(&mut self, mut budget: Budget) -> bool {
        if !self.study.watch.is_over && self.study.watch.tracing.is_none() {
            self.study.watch.tracing = self.look_for_repeat();
        }
        let Some(job) = &mut self.study.watch.tracing else { return false };
        // A search that runs out of memory has nothing to report.
        let Some(cycle) = job.advance(&mut budget).unwrap_or(Some(None)) else { return true };
        self.study.watch = Watch { is_over: true, cycle, ..Watch::default() };
        false
    }

    pub fn cycle(&self) -> Option<Cycle> {
        self.study.watch.cycle
    }

    /// Works on a census of the board, and returns the share that is done.
    pub fn identify(&mut self, mut budget: Budget) -> Result<f64> {
        let mut job = match self.study.moment.counting.take() {
            Some(job) => job,
            None => {
                let automaton = self.automaton()?;
                self.check_population("Identify", census::MOST_CELLS)?;
                let (present, past) = (self.present_run(), self.state.since_last_edit());
                Job::new(|pacer| Census::take(present, past, automaton, pacer))
            }
        };
        let moment = &mut self.study.moment;
        (moment.census, moment.singled_out) = (job.advance(&mut budget)?, None);
        if moment.census.is_some() {
            return Ok(1.0);
        }
        Ok(moment.counting.insert(job).progress())
    }

    pub fn census(&self) -> Option<&Census> {
        self.study.moment.census.as_ref()
    }

    pub fn forget_census(&mut self) {
        self.study.moment.census = None;
    }

    /// Marks one group of the census alone, or all again if it already was.
    pub fn single_out(&mut self, group: usize) {
        let singled_out = &mut self.study.moment.singled_out;
        *singled_out = (*singled_out != Some(group)).then_some(group);
    }

    pub(super) fn mark_objects(&self, add: AddMark) {
        for (index, group) in
            self.census().map_or(&[][..], |census| &census.groups).iter().enumerate()
        {
            if self.study.moment.singled_out.is_none_or(|only| only == index) {
                group.places.iter().for_each(|&place| add(place, MarkKind::Object, &group.name));
            }
        }
    }

    pub(super) fn tell_of_census(&self, lesson: &mut Lesson) {
        let Some(census) = self.census() else { return };
        lesson.groups = census.groups.iter().map(|group| group.counted()).collect();
        lesson.singled_out = self.study.moment.singled_out;
        let group = lesson.singled_out.and_then(|index| census.groups.get(index));
        lesson.sentences.push(group.map_or(census.summary.clone(), |group| group.whereabouts()));
    }

    fn look_for_repeat(&mut self) -> Option<Job<Option<Cycle>>> {
        let generation = self.generation();
        let is_huge = !self.is_infinite() && self.size().area() > 4096 * 4096;
        let seen = &mut self.study.watch.seen;
        if seen.last().is_some_and(|last| last.0 == generation) {
            return None;
        }
        let last_seen = |sign| seen.iter().rfind(|board| board.1 == sign).map(|board| board.0);
        let board = self.state.world.engine().ok()?;
        // A huge board is not worth a fingerprint until its population has come round again.
        let population = board.population() as u64;
        let is_new = is_huge && last_seen(population).is_none();
        let fingerprint = if is_new { population } else { board.fingerprint() };
        let earlier = last_seen(fingerprint);
        if seen.len() == MOST_SEEN {
            seen.remove(0);
        }
        seen.push((generation, fingerprint));
        let distance = generation - earlier?;
        let (present, past) = (self.present_run(), self.state.since_last_edit());
        Some(Job::new(|pacer| Cycle::trace(present, past, distance, pacer)))
    }

    fn present_run(&self) -> Run {
        Run { world: self.state.world.clone(), generation: self.generation() }
    }
}
