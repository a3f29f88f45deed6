//! The way back through a run: keyframes, from which any generation is replayed.

use super::moment::{Moment, Past};
use crate::base::{Point, Result, fail, grouped};
use crate::settings::Settings;
use crate::world::Spec;
use std::ops::{Range, RangeInclusive};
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
    /// If edits between the first two keyframes were forgotten, the generation of the earliest.
    gap_from: Option<u64>,
}

pub struct Keyframe {
    pub moment: Moment,
    pub spec: Rc<Spec>,
    pub settings: Settings,
    pub is_seeded: bool,
    /// As in a run.
    pub total_shift: Point,
    /// Whether a replay must take it over on arriving here. The first keyframe counts as one.
    is_edit: bool,
    bytes: usize,
}

impl Timeline {
    /// Keeps the present if it was edited, or lies far enough from the keyframe before it.
    pub fn keep(&mut self, generation: u64, present: impl FnOnce() -> Keyframe) {
        self.latest = self.latest.max(generation);
        let place = self.count_until(generation);
        if self.is_recorded && generation - self.keyframes[place - 1].at() < LEAST_GAP {
            return;
        }
        let is_edit = !std::mem::replace(&mut self.is_recorded, true);
        self.keyframes.insert(place, Rc::new(Keyframe { is_edit, ..present() }));
        self.thin(generation);
    }

    pub fn reach(&self, present: u64) -> RangeInclusive<u64> {
        self.keyframes.first().map_or(present, |frame| frame.at())..=self.latest.max(present)
    }

    /// The keyframe from which `target` is replayed, and whether going there loses the later ones,
    /// for want of the edits that were forgotten.
    pub fn changes_to(&self, target: u64) -> Result<(Rc<Keyframe>, bool)> {
        let Some(keyframe) = self.keyframes[..self.count_until(target)].last() else {
            fail!("this run was opened at generation {}", grouped(self.keyframes[0].at()));
        };
        let is_before_gap = self.gap_from.is_some() && target < self.keyframes[1].at();
        if is_before_gap && target > keyframe.at() {
            let kept = grouped(self.keyframes[1].at());
            fail!("to save memory, only the start and generations from {kept} on were kept");
        }
        Ok((keyframe.clone(), is_before_gap))
    }

    /// The keyframe from which the run can be replayed up to `generation`, without an edit made there.
    pub fn before(&self, generation: u64) -> Option<Rc<Keyframe>> {
        let earlier = generation.checked_sub(1)?;
        if self.gap_from.is_some_and(|gap| earlier < gap) {
            return self.keyframes.first().filter(|start| start.at() <= earlier).cloned();
        }
        self.changes_to(earlier).ok().map(|(keyframe, _)| keyframe)
    }

    /// The generations that cannot be replayed, as the edits among them were forgotten.
    pub fn gap(&self, present: u64) -> Range<u64> {
        match &self.keyframes[..] {
            [start, later @ ..] if self.gap_from.is_some() => {
                start.at() + 1..later.first().map_or(present, |next| next.at())
            }
            _ => 0..0,
        }
    }

    pub fn since_last_edit(&self, present: u64) -> Past {
        let frames = &self.keyframes[..self.count_until(present)];
        let edit = frames.iter().rposition(|frame| frame.is_edit).unwrap_or(0);
        frames[edit..].iter().map(|frame| frame.clone() as _).collect()
    }

    /// Drops the future, as the present is about to be changed.
    pub fn branch(&mut self, generation: u64) {
        self.keyframes.truncate(self.keyframes.partition_point(|frame| frame.at() < generation));
        self.gap_from.take_if(|_| self.keyframes.is_empty());
        (self.latest, self.is_recorded) = (generation, false);
    }

    /// Drops the future, and leaves the present as it is.
    pub fn end_at(&mut self, generation: u64) {
        self.keyframes.truncate(self.count_until(generation));
        self.gap_from.take_if(|_| self.keyframes.len() <= 1);
        self.latest = generation;
    }

    /// The start, and at most so many edits each side of a present that has been kept.
    pub fn abridged(&self, present: u64, most: usize) -> Self {
        let mut short = self.clone();
        short.drop_spares(present);
        if let Some(lost) = short.keyframes.get(short.count_until(present) + most) {
            short.end_at(lost.at() - 1);
        }
        let first_kept = short.count_until(present).saturating_sub(most).max(1);
        let forgotten = short.keyframes.drain(1..first_kept).next();
        short.gap_from = short.gap_from.or(forgotten.map(|edit| edit.at()));
        short
    }

    /// The edits, the generation that it has reached, and where any gap begins.
    pub fn parts(&self) -> (&[Rc<Keyframe>], u64, Option<u64>) {
        (&self.keyframes, self.latest, self.gap_from)
    }

    /// Puts those together again, if they could have been such parts.
    pub fn of_parts(edits: Vec<Keyframe>, latest: u64, gap_from: Option<u64>) -> Option<Self> {
        let is_sound = edits.len() > usize::from(gap_from.is_some())
            && edits.is_sorted_by(|a, b| a.at() < b.at());
        let keyframes = edits.into_iter().map(Rc::new).collect();
        is_sound.then_some(Self { keyframes, latest, is_recorded: true, gap_from })
    }

    pub fn next_edit(&self, generation: u64) -> Option<Rc<Keyframe>> {
        self.keyframes[self.count_until(generation)..].iter().find(|frame| frame.is_edit).cloned()
    }

    /// Says whether that may have freed anything, which a copy of the present would not.
    pub fn drop_spares(&mut self, present: u64) -> bool {
        let frees = self.keyframes.iter().any(|frame| !frame.is_edit && frame.at() != present);
        self.keyframes.retain(|frame| frame.is_edit);
        frees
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
                    self.gap_from.get_or_insert(frames[1].at());
                    self.keyframes.remove(1)
                }
                None => return,
            };
        }
    }
}

impl Keyframe {
    pub fn edit(
        moment: Moment,
        spec: Rc<Spec>,
        settings: Settings,
        is_seeded: bool,
        total_shift: Point,
    ) -> Self {
        Self {
            bytes: moment.world.bytes(),
            moment,
            spec,
            settings,
            is_seeded,
            total_shift,
            is_edit: true,
        }
    }

    pub fn at(&self) -> u64 {
        self.moment.generation
    }
}

impl AsRef<Moment> for Keyframe {
    fn as_ref(&self) -> &Moment {
        &self.moment
    }
}
