//! A run's past, as keyframes from which any generation can be replayed.

use super::snapshot::{PastSnapshots, WorldSnapshot};
use crate::base::{Point, Result, fail, grouped};
use crate::settings::Settings;
use crate::world::Spec;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

pub const MAX_BYTES: usize = 128 << 20;
pub const MAX_KEYFRAMES: usize = 1024;
/// A spare is a keyframe that holds no edit, and only shortens a replay.
const MAX_SPARES: usize = 64;
/// A keyframe costs about one step, so they are kept this many apart.
const MIN_GAP: u64 = 32;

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

#[derive(Clone)]
pub struct Keyframe {
    pub snapshot: WorldSnapshot,
    pub spec: Rc<Spec>,
    pub settings: Settings,
    pub is_seeded: bool,
    /// The run's `total_shift` at this keyframe.
    pub total_shift: Point,
    /// Whether a replay must switch to this keyframe on reaching its generation. The first keyframe
    /// counts as an edit.
    is_edit: bool,
    bytes: usize,
}

impl Timeline {
    /// Adds a keyframe for the present if that was edited, or lies far enough from the keyframe
    /// before it.
    pub fn record(&mut self, generation: u64, present: impl FnOnce() -> Keyframe) {
        self.latest = self.latest.max(generation);
        let index = self.count_until(generation);
        if self.is_recorded && generation - self.keyframes[index - 1].generation() < MIN_GAP {
            return;
        }
        let is_edit = !std::mem::replace(&mut self.is_recorded, true);
        self.keyframes.insert(index, Rc::new(Keyframe { is_edit, ..present() }));
        self.thin(generation);
    }

    pub fn generations(&self, present: u64) -> RangeInclusive<u64> {
        self.keyframes.first().map_or(present, |frame| frame.generation())
            ..=self.latest.max(present)
    }

    /// The keyframe from which `target` is replayed, and whether going there loses the later
    /// keyframes because edits in between were forgotten.
    pub fn keyframe_for(&self, target: u64) -> Result<(Rc<Keyframe>, bool)> {
        let Some(keyframe) = self.keyframes[..self.count_until(target)].last() else {
            fail!("this run was opened at generation {}", grouped(self.keyframes[0].generation()));
        };
        let is_before_gap = self.gap_from.is_some() && target < self.keyframes[1].generation();
        if is_before_gap && target > keyframe.generation() {
            let kept = grouped(self.keyframes[1].generation());
            fail!("to save memory, only the start and generations from {kept} on were kept");
        }
        Ok((keyframe.clone(), is_before_gap))
    }

    /// The keyframe from which the run can be replayed up to `generation`, without an edit made there.
    pub fn keyframe_before(&self, generation: u64) -> Option<Rc<Keyframe>> {
        let earlier = generation.checked_sub(1)?;
        if self.gap_from.is_some_and(|gap| earlier < gap) {
            return self.keyframes.first().filter(|start| start.generation() <= earlier).cloned();
        }
        self.keyframe_for(earlier).ok().map(|(keyframe, _)| keyframe)
    }

    /// The generations that cannot be replayed, as the edits among them were forgotten.
    pub fn gap(&self, present: u64) -> Range<u64> {
        match &self.keyframes[..] {
            [start, later @ ..] if self.gap_from.is_some() => {
                start.generation() + 1..later.first().map_or(present, |next| next.generation())
            }
            _ => 0..0,
        }
    }

    pub fn since_last_edit(&self, present: u64) -> PastSnapshots {
        let frames = &self.keyframes[..self.count_until(present)];
        let edit = frames.iter().rposition(|frame| frame.is_edit).unwrap_or(0);
        frames[edit..].iter().map(|frame| frame.clone() as _).collect()
    }

    /// Drops the keyframes from `generation` on, as that generation is about to be edited.
    pub fn discard_from(&mut self, generation: u64) {
        self.keyframes
            .truncate(self.keyframes.partition_point(|frame| frame.generation() < generation));
        self.gap_from.take_if(|_| self.keyframes.is_empty());
        (self.latest, self.is_recorded) = (generation, false);
    }

    /// Drops the keyframes after `generation`.
    pub fn end_at(&mut self, generation: u64) {
        self.keyframes.truncate(self.count_until(generation));
        self.gap_from.take_if(|_| self.keyframes.len() <= 1);
        self.latest = generation;
    }

    /// A copy with the start, and at most `max_edits` edits on each side of the present, which must
    /// have been recorded.
    pub fn abridged(&self, present: u64, max_edits: usize) -> Self {
        let mut short = self.clone();
        short.drop_spares(present);
        if let Some(lost) = short.keyframes.get(short.count_until(present) + max_edits) {
            short.end_at(lost.generation() - 1);
        }
        short.forget_old_edits(present, max_edits);
        short
    }

    /// Of the edits up to the present, keeps only the start and the latest `kept`, at least one.
    pub fn forget_old_edits(&mut self, present: u64, kept: usize) {
        let mut edits = (1..self.count_until(present)).filter(|&it| self.keyframes[it].is_edit);
        let Some(first_kept) = edits.nth_back(kept.saturating_sub(1)) else { return };
        if let Some(oldest) = edits.next() {
            self.gap_from.get_or_insert(self.keyframes[oldest].generation());
            self.keyframes.drain(1..first_kept);
        }
    }

    /// The keyframes, the latest generation reached, and where any gap begins.
    pub fn parts(&self) -> (&[Rc<Keyframe>], u64, Option<u64>) {
        (&self.keyframes, self.latest, self.gap_from)
    }

    /// The inverse of [`Self::parts`]. Returns `None` if the parts are inconsistent.
    pub fn of_parts(edits: Vec<Keyframe>, latest: u64, gap_from: Option<u64>) -> Option<Self> {
        let is_valid = edits.len() > usize::from(gap_from.is_some())
            && edits.is_sorted_by(|a, b| a.generation() < b.generation());
        let keyframes = edits.into_iter().map(Rc::new).collect();
        is_valid.then_some(Self { keyframes, latest, is_recorded: true, gap_from })
    }

    /// The start and the edits, without a present that has yet to be recorded.
    pub fn edits(&self) -> impl Iterator<Item = &Keyframe> {
        self.keyframes.iter().map(Rc::as_ref).filter(|frame| frame.is_edit)
    }

    pub fn is_recorded(&self) -> bool {
        self.is_recorded
    }

    pub fn next_edit(&self, generation: u64) -> Option<Rc<Keyframe>> {
        self.keyframes[self.count_until(generation)..].iter().find(|frame| frame.is_edit).cloned()
    }

    /// Returns whether memory may have been freed. Dropping a copy of the present frees none.
    pub fn drop_spares(&mut self, present: u64) -> bool {
        let frees =
            self.keyframes.iter().any(|frame| !frame.is_edit && frame.generation() != present);
        self.keyframes.retain(|frame| frame.is_edit);
        frees
    }

    /// In every keyframe, forgets the cells that its rules have no place for.
    pub fn forget_dropped(&mut self) {
        for frame in &mut self.keyframes {
            Rc::make_mut(frame).snapshot.world.forget_dropped();
        }
    }

    /// This copy's share of the memory.
    pub fn bytes(&self) -> usize {
        self.keyframes.iter().map(|frame| frame.bytes / Rc::strong_count(frame)).sum()
    }

    fn count_until(&self, generation: u64) -> usize {
        self.keyframes.partition_point(|frame| frame.generation() <= generation)
    }

    /// Drops keyframes until the limits are met: first spares, those far from `present` before near
    /// ones, and then the oldest edits.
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
                let next = frames.get(index + 1).map_or(self.latest, |frame| frame.generation());
                let distance = frames[index].generation().abs_diff(present) + 1;
                (next.saturating_sub(frames[index - 1].generation()) as f64 / distance as f64)
                    .to_bits()
            };
            match spares.min_by_key(|&index| worth(index)) {
                Some(index) => self.keyframes.remove(index),
                None if frames.len() > 2 => {
                    self.gap_from.get_or_insert(frames[1].generation());
                    self.keyframes.remove(1)
                }
                None => return,
            };
        }
    }
}

impl Keyframe {
    pub fn edit(
        snapshot: WorldSnapshot,
        spec: Rc<Spec>,
        settings: Settings,
        is_seeded: bool,
        total_shift: Point,
    ) -> Self {
        Self {
            bytes: snapshot.world.bytes(),
            snapshot,
            spec,
            settings,
            is_seeded,
            total_shift,
            is_edit: true,
        }
    }

    pub fn generation(&self) -> u64 {
        self.snapshot.generation
    }
}

impl AsRef<WorldSnapshot> for Keyframe {
    fn as_ref(&self) -> &WorldSnapshot {
        &self.snapshot
    }
}
