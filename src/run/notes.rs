//! An author's labels and captions on a board, and how a script wants the run to be played.

use crate::base::{Extent, Point, Result, fail, grouped};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const MAX_NOTES: usize = 500;
pub const LONGEST_NOTE: usize = 500;
/// JavaScript's numbers hold every integer up to here exactly.
pub const MAX_SAFE_NUMBER: u64 = 1_000_000_000_000_000;
pub const LONGEST_HOLD: f64 = 3600.0;

/// A view that does not depend on the screen: its centre, and the number of cells across its
/// shorter side.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Framing {
    pub x: f64,
    pub y: f64,
    pub span: f64,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Notes {
    pub list: Vec<Note>,
    pub playback: Playback,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Note {
    pub text: String,
    /// The first generation at which the note shows, and the last. A caption also gives way to the
    /// next caption.
    #[serde(default)]
    pub from: u64,
    pub to: Option<u64>,
    pub kind: NoteKind,
    /// Whether `#G` and `#P` in the text stand for the generation and the population, as in a script's label.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_counters: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NoteKind {
    Label(Point),
    Caption(Cue),
}

/// What a caption does to play and to the camera.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Cue {
    pub pauses: bool,
    /// The seconds for which a playing run waits.
    pub hold: f64,
    pub view: Option<Framing>,
    /// The generations that the camera takes to reach `view`. With a `hold`, it moves during that
    /// instead.
    pub glide: u64,
}

/// What a pattern's script asks for, beside its notes and its settings.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Playback {
    /// The generations in one step, unless `speeds` sets that.
    pub step: Option<u64>,
    pub stop: Option<u64>,
    /// From this generation, play goes back to the first.
    pub loop_at: Option<u64>,
    pub view: Option<Framing>,
    /// The cells that the camera moves in a generation, to the right and down.
    pub track: Option<[f64; 2]>,
    /// Sorted by generation. Empty if one speed holds throughout.
    #[serde(rename = "paces", skip_serializing_if = "Vec::is_empty")]
    pub speeds: Vec<ScriptSpeed>,
}

/// How fast a script plays from one generation on.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct ScriptSpeed {
    pub from: u64,
    /// Generations a second.
    pub speed: f64,
    /// The generations in a step.
    pub step: u64,
}

impl ScriptSpeed {
    pub const SLOWEST: f64 = 0.01;
    pub const FASTEST: f64 = 1e9;
}

impl Framing {
    pub fn around(Extent { left, top, width, height }: Extent, margin: f64) -> Self {
        Self { x: left + width / 2.0, y: top + height / 2.0, span: width.max(height) + margin }
    }

    pub fn is_valid(&self) -> bool {
        self.span > 0.0 && [self.x, self.y, self.span].iter().all(|number| number.abs() < 1e19)
    }
}

impl Note {
    pub const COUNTERS: [&str; 2] = ["#G", "#P"];

    pub fn blank(from: u64, kind: NoteKind) -> Self {
        Self { text: String::new(), from, to: None, kind, has_counters: false }
    }

    /// `population` is asked for only if the text has counters, as it can take a pass over the board.
    pub fn shown_text(&self, generation: u64, population: impl FnOnce() -> u128) -> String {
        if !self.has_counters {
            return self.text.clone();
        }
        let [generation_code, population_code] = Self::COUNTERS;
        let text = self.text.replace(generation_code, &grouped(generation));
        text.replace(population_code, &grouped(population()))
    }

    pub fn cell(&self) -> Option<Point> {
        if let NoteKind::Label(cell) = self.kind { Some(cell) } else { None }
    }

    pub fn cue(&self) -> Option<Cue> {
        if let NoteKind::Caption(cue) = self.kind { Some(cue) } else { None }
    }

    pub fn is_due(&self, generation: u64) -> bool {
        (self.from..=self.to.unwrap_or(u64::MAX)).contains(&generation)
    }

    pub fn check(&self) -> Result<()> {
        let (Point { x, y }, cue) =
            (self.cell().unwrap_or_default(), self.cue().unwrap_or_default());
        let numbers = [x.unsigned_abs(), y.unsigned_abs(), self.from, cue.glide];
        if self.text.chars().count() > LONGEST_NOTE {
            fail!("a note can have at most {LONGEST_NOTE} characters");
        }
        if numbers.into_iter().chain(self.to).any(|number| number > MAX_SAFE_NUMBER) {
            fail!("a note's place and generations can be at most 10^15");
        }
        if self.to.is_some_and(|to| to < self.from) {
            fail!("a note cannot end before the generation at which it begins");
        }
        if !(0.0..=LONGEST_HOLD).contains(&cue.hold) || cue.view.is_some_and(|it| !it.is_valid()) {
            fail!("a caption's view or its wait is out of range");
        }
        Ok(())
    }
}

impl Playback {
    pub fn is_valid(&self) -> bool {
        let steps = self.speeds.iter().map(|entry| entry.step);
        steps.chain(self.step).all(|step| (1..=MAX_SAFE_NUMBER).contains(&step))
            && self
                .speeds
                .iter()
                .all(|entry| (ScriptSpeed::SLOWEST..=ScriptSpeed::FASTEST).contains(&entry.speed))
            && self.speeds.is_sorted_by_key(|entry| entry.from)
            && self.view.is_none_or(|view| view.is_valid())
            && self.track.iter().flatten().all(|speed| speed.abs() <= 1000.0)
    }

    /// The index in `speeds` of the entry that holds at this generation.
    pub fn speed_index(&self, generation: u64) -> usize {
        self.speeds.partition_point(|entry| entry.from <= generation).saturating_sub(1)
    }

    pub fn step_at(&self, generation: u64) -> Option<u64> {
        self.speeds.get(self.speed_index(generation)).map(|entry| entry.step).or(self.step)
    }
}

impl Notes {
    pub fn add(&mut self, note: Note) -> Result<()> {
        note.check()?;
        if self.list.len() == MAX_NOTES {
            fail!("a board holds at most {MAX_NOTES} notes");
        }
        self.list.push(note);
        Ok(())
    }

    /// The captions in the order in which they show, each with its index in the list.
    pub fn captions(&self) -> Vec<(usize, &Note, Cue)> {
        let numbered = self.list.iter().enumerate();
        let mut captions: Vec<_> =
            numbered.filter_map(|(index, note)| Some((index, note, note.cue()?))).collect();
        captions.sort_by_key(|(_, note, _)| note.from);
        captions
    }

    pub fn pause_at(&self, generation: u64) -> bool {
        let pauses =
            |note: &Note| note.from == generation && note.cue().is_some_and(|it| it.pauses);
        self.playback.stop == Some(generation) || self.list.iter().any(pauses)
    }

    /// The next generation that play must not skip.
    pub fn next_stop(&self, generation: u64) -> Option<u64> {
        let stops_play = |note: &&Note| note.cue().is_some_and(|cue| cue.pauses || cue.hold > 0.0);
        let Playback { stop, loop_at, ref speeds, .. } = self.playback;
        let all =
            self.list.iter().filter(stops_play).map(|note| note.from).chain(stop).chain(loop_at);
        all.chain(speeds.iter().map(|entry| entry.from)).filter(|&stop| stop > generation).min()
    }

    /// Moves the notes along with cells that have moved, as they do between a board and the plane.
    pub fn shift(&mut self, by: Point) {
        let shift_view = |view: &mut Framing| {
            (view.x, view.y) = (view.x + by.x as f64, view.y + by.y as f64);
        };
        let near = |at: i64| at.clamp(-(MAX_SAFE_NUMBER as i64), MAX_SAFE_NUMBER as i64);
        self.playback.view.iter_mut().for_each(shift_view);
        for note in &mut self.list {
            match &mut note.kind {
                NoteKind::Label(at) => *at = Point::new(near(at.x + by.x), near(at.y + by.y)),
                NoteKind::Caption(cue) => cue.view.iter_mut().for_each(shift_view),
            }
        }
    }
}
