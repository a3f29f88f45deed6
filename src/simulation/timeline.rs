//! The way back through a run: keyframes, from which any generation is replayed.

use super::{Simulation, State};
use crate::analysis::Run;
use crate::base::{Result, fail, grouped};
use crate::settings::Settings;
use std::rc::Rc;

const MAX_BYTES: usize = 128 << 20;
const MAX_KEYFRAMES: usize = 1024;
/// Keyframes that hold no edit only shorten a replay.
const MAX_SPARES: usize = 64;
/// A keyframe costs about one step, so they are kept this many apart.
const LEAST_GAP: u64 = 32;

/// Copies share their keyframes, so undo brings back the timeline along with the board.
#[derive(Clone, Default)]
pub struct Timeline {
    keyframes: Vec<Rc<Keyframe>>,
    latest: u64,
    /// Whether the present can be replayed from the keyframes.
    is_recorded: bool,
    /// Whether edits between the first two keyframes were forgotten.
    has_gap: bool,
}

pub struct Keyframe {
    pub run: Run,
    settings: Settings,
    is_seeded: bool,
    /// Whether a replay must take it over on arriving here. The first keyframe counts as one.
    is_edit: bool,
    bytes: usize,
}

impl Timeline {
    /// Drops the future, as the present is about to be changed.
    pub fn branch(&mut self, generation: u64) {
        self.keyframes.truncate(self.keyframes.partition_point(|frame| frame.at() < generation));
        (self.latest, self.is_recorded) = (generation, false);
    }

    pub fn next_edit(&self, generation: u64) -> Option<Rc<Keyframe>> {
        self.keyframes[self.count_until(generation)..].iter().find(|frame| frame.is_edit).cloned()
    }

    /// Says whether there were any.
    pub fn drop_spares(&mut self) -> bool {
        let count = self.keyframes.len();
        self.keyframes.retain(|frame| frame.is_edit);
        self.keyframes.len() < count
    }

    /// This copy's share of the memory.
    pub fn bytes(&self) -> usize {
        self.keyframes.iter().map(|frame| frame.bytes / Rc::strong_count(frame)).sum()
    }

    fn count_until(&self, generation: u64) -> usize {
        self.keyframes.partition_point(|frame| frame.at() <= generation)
    }

    /// Spare keyframes go first, those far from `present` before near ones; then the oldest edits.
    fn thin(&mut self, present: u64) {
        loop {
            let frames = &self.keyframes;
            let spares = (1..frames.len()).filter(|&index| !frames[index].is_edit);
            let bytes: u64 = frames.iter().map(|frame| frame.bytes as u64).sum();
            let is_full = bytes > MAX_BYTES as u64 || frames.len() > MAX_KEYFRAMES;
            if !is_full && spares.clone().count() <= MAX_SPARES {
                return;
            }
            let worth = |index: usize| {
                let next = frames.get(index + 1).map_or(self.latest, |frame| frame.at());
                let distance = frames[index].at().abs_diff(present) + 1;
                (next.saturating_sub(frames[index - 1].at()) as f64 / distance as f64).to_bits()
            };
            match spares.min_by_key(|&index| worth(index)) {
                Some(index) => self.keyframes.remove(index),
                None if frames.len() > 2 => {
                    self.has_gap = true;
                    self.keyframes.remove(1)
                }
                None => return,
            };
        }
    }
}

impl Keyframe {
    pub fn at(&self) -> u64 {
        self.run.generation
    }
}

impl State {
    /// Keeps the present if it was edited, or lies far enough from the keyframe before it.
    pub fn keep_frame(&mut self) {
        let (timeline, generation) = (&mut self.timeline, self.generation);
        timeline.latest = timeline.latest.max(generation);
        let place = timeline.count_until(generation);
        if timeline.is_recorded && generation - timeline.keyframes[place - 1].at() < LEAST_GAP {
            return;
        }
        let keyframe = Keyframe {
            run: Run { world: self.world.clone(), generation },
            settings: self.settings.clone(),
            is_seeded: self.is_seeded,
            is_edit: !std::mem::replace(&mut timeline.is_recorded, true),
            bytes: self.world.bytes(),
        };
        timeline.keyframes.insert(place, Rc::new(keyframe));
        timeline.thin(generation);
    }

    /// The keyframes from the last edit to the present.
    pub fn since_last_edit(&mut self) -> Vec<Rc<dyn AsRef<Run>>> {
        self.keep_frame();
        let frames = &self.timeline.keyframes[..self.timeline.count_until(self.generation)];
        let edit = frames.iter().rposition(|frame| frame.is_edit).unwrap_or(0);
        frames[edit..].iter().map(|frame| frame.clone() as _).collect()
    }
}

impl AsRef<Run> for Keyframe {
    fn as_ref(&self) -> &Run {
        &self.run
    }
}

impl Simulation {
    /// Where this run began: 0, or the generation at which it was opened.
    pub fn first_generation(&self) -> u64 {
        self.state.timeline.keyframes.first().map_or(self.generation(), |frame| frame.at())
    }

    /// The furthest that this run has been.
    pub fn latest_generation(&self) -> u64 {
        self.state.timeline.latest.max(self.generation())
    }

    /// Moves to the nearest moment from which `target` can be reached by stepping.
    pub fn seek(&mut self, target: u64) -> Result<()> {
        if target < self.first_generation() {
            fail!("this run was opened at generation {}", grouped(self.first_generation()));
        }
        self.history.close_batch();
        self.state.keep_frame();
        let (present, timeline) = (self.generation(), &mut self.state.timeline);
        let keyframe = timeline.keyframes[timeline.count_until(target) - 1].clone();
        if timeline.has_gap && target < timeline.keyframes[1].at() {
            if target > keyframe.at() {
                let kept = grouped(timeline.keyframes[1].at());
                fail!("to save memory, only the start and generations from {kept} on were kept");
            }
            // Without the forgotten edits, the run cannot reach the later keyframes again.
            self.history.record(self.state.clone(), None);
            self.state.timeline = Timeline::default();
            self.state.series.forget_from(target);
        }
        if target < present || keyframe.at() > present {
            self.restore(&keyframe);
            self.afterglow.forget();
        }
        Ok(())
    }

    pub(super) fn restore(&mut self, keyframe: &Keyframe) {
        self.travel(&mut |_, state| {
            (state.world, state.generation) = (keyframe.run.world.clone(), keyframe.at());
            (state.settings, state.is_seeded) = (keyframe.settings.clone(), keyframe.is_seeded);
            state.selection = None;
        });
    }
}
