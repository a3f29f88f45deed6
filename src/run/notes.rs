//! What an author says on a board, and how the run is to be played.

use crate::base::{Extent, Point, Result, fail, grouped};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const MOST_NOTES: usize = 500;
pub const LONGEST_NOTE: usize = 500;
/// A page can hold every whole number up to here.
pub const LARGEST_FIGURE: u64 = 1_000_000_000_000_000;
pub const LONGEST_HOLD: f64 = 3600.0;

/// A view, whatever the screen: the place in its middle, and the cells across its shorter side.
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
    /// The first generation at which it shows, and the last. A caption also gives way to the next.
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

/// What a caption does to the run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Cue {
    pub pauses: bool,
    /// The seconds for which a playing run waits.
    pub hold: f64,
    pub view: Option<Framing>,
    /// The generations that the camera takes to get there, unless it has a hold to do that in.
    pub glide: u64,
}

/// What a pattern's script asks for, beside its notes and its settings.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Playback {
    /// The generations in a step, unless `paces` says.
    pub step: Option<u64>,
    pub stop: Option<u64>,
    /// From this generation, play goes back to the first.
    pub loop_at: Option<u64>,
    pub view: Option<Framing>,
    /// The cells that the camera moves in a generation, to the right and down.
    pub track: Option<[f64; 2]>,
    /// In order of generation. It is empty if one speed holds throughout.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub paces: Vec<Pace>,
}

/// How fast a script plays from one generation on.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    pub from: u64,
    /// Generations a second.
    pub speed: f64,
    /// The generations in a step.
    pub step: u64,
}

impl Pace {
    pub const SLOWEST: f64 = 0.01;
    pub const FASTEST: f64 = 1e9;
}

impl Framing {
    pub fn around(Extent { left, top, width, height }: Extent, margin: f64) -> Self {
        Self { x: left + width / 2.0, y: top + height / 2.0, span: width.max(height) + margin }
    }

    pub fn is_sound(&self) -> bool {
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
        let figures = [x.unsigned_abs(), y.unsigned_abs(), self.from, cue.glide];
        if self.text.chars().count() > LONGEST_NOTE {
            fail!("a note can have at most {LONGEST_NOTE} characters");
        }
        if figures.into_iter().chain(self.to).any(|figure| figure > LARGEST_FIGURE) {
            fail!("a note's place and generations can be at most 10^15");
        }
        if self.to.is_some_and(|to| to < self.from) {
            fail!("a note cannot end before the generation at which it begins");
        }
        if !(0.0..=LONGEST_HOLD).contains(&cue.hold) || cue.view.is_some_and(|it| !it.is_sound()) {
            fail!("a caption's view or its wait is out of range");
        }
        Ok(())
    }
}

impl Playback {
    pub fn is_sound(&self) -> bool {
        let steps = self.paces.iter().map(|pace| pace.step);
        steps.chain(self.step).all(|step| (1..=LARGEST_FIGURE).contains(&step))
            && self.paces.iter().all(|pace| (Pace::SLOWEST..=Pace::FASTEST).contains(&pace.speed))
            && self.paces.is_sorted_by_key(|pace| pace.from)
            && self.view.is_none_or(|view| view.is_sound())
            && self.track.iter().flatten().all(|speed| speed.abs() <= 1000.0)
    }

    /// The index of the pace that holds at this generation.
    pub fn pace_index(&self, generation: u64) -> usize {
        self.paces.partition_point(|pace| pace.from <= generation).saturating_sub(1)
    }

    pub fn step_at(&self, generation: u64) -> Option<u64> {
        self.paces.get(self.pace_index(generation)).map(|pace| pace.step).or(self.step)
    }
}

impl Notes {
    pub fn add(&mut self, note: Note) -> Result<()> {
        note.check()?;
        if self.list.len() == MOST_NOTES {
            fail!("a board holds at most {MOST_NOTES} notes");
        }
        self.list.push(note);
        Ok(())
    }

    /// In the order in which they show, each with its place in the list.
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
    pub fn next_halt(&self, generation: u64) -> Option<u64> {
        let stop_conditions =
            |note: &&Note| note.cue().is_some_and(|cue| cue.pauses || cue.hold > 0.0);
        let Playback { stop, loop_at, ref paces, .. } = self.playback;
        let all = self
            .list
            .iter()
            .filter(stop_conditions)
            .map(|note| note.from)
            .chain(stop)
            .chain(loop_at);
        all.chain(paces.iter().map(|pace| pace.from)).filter(|&halt| halt > generation).min()
    }

    /// For cells that have moved, as they do between a board and the plane.
    pub fn shift(&mut self, by: Point) {
        let shift_view = |view: &mut Framing| {
            (view.x, view.y) = (view.x + by.x as f64, view.y + by.y as f64);
        };
        let near = |at: i64| at.clamp(-(LARGEST_FIGURE as i64), LARGEST_FIGURE as i64);
        self.playback.view.iter_mut().for_each(shift_view);
        for note in &mut self.list {
            match &mut note.kind {
                NoteKind::Label(at) => *at = Point::new(near(at.x + by.x), near(at.y + by.y)),
                NoteKind::Caption(cue) => cue.view.iter_mut().for_each(shift_view),
            }
        }
    }
}
