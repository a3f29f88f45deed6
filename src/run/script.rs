//! A pattern's LifeViewer script, as notes and settings.

use super::notes::{
    Cue, Framing, LARGEST_FIGURE, LONGEST_HOLD, LONGEST_NOTE, Note, NoteKind, Notes, Playback,
};
use crate::base::{Lattice, Point, Rect};
use crate::format::viewer::{Order, Script};
use crate::look::theme::GRID;
use crate::settings::Value;
use crate::settings::common::{FOLLOW, SPEED};

/// Scripts are written for a viewer with this many pixels on its shorter side, and this many steps a second.
const VIEWER_PIXELS: f64 = 480.0;
const VIEWER_PACE: f64 = 60.0;
/// The empty cells across a view that has no zoom of its own.
const MARGIN: f64 = 12.0;

/// All that a script asks for.
#[derive(Default)]
pub struct Staging {
    pub notes: Notes,
    pub settings: Vec<(&'static str, Value)>,
    pub autoplays: bool,
    pub start_from: Option<u64>,
    pub warnings: Vec<String>,
}

/// The first is the start, and each `T` or `PAUSE` begins another, which inherits its view and message.
#[derive(Clone)]
struct Waypoint {
    reached_at: u64,
    hold: f64,
    view: Framing,
    message: String,
}

impl Staging {
    /// `frame` is where the pattern lies, at its own `generation`.
    pub fn of(script: Script, frame: Rect, lattice: Lattice, generation: u64) -> Self {
        let view @ Framing { x, y, .. } = Framing::around(lattice.hull_of(frame), MARGIN);
        let later = |steps: f64| generation.saturating_add(steps as u64).min(LARGEST_FIGURE);
        let mut last = Waypoint { reached_at: generation, hold: 0.0, view, message: String::new() };
        let (mut staging, mut playback, mut waypoints) =
            (Self::default(), Playback::default(), vec![]);
        let (mut labels, mut label_times, mut pace, mut aims) =
            (Vec::new(), (0, None), None, false);
        for order in script.orders {
            aims |= matches!(order, Order::X(_) | Order::Y(_) | Order::Zoom(_) | Order::Track(_));
            match order {
                Order::Autostart(is_on) => staging.autoplays = is_on,
                Order::Autofit(is_on) => staging.settings.push((FOLLOW.name, is_on.into())),
                Order::Grid(is_on) => staging.settings.push((GRID.name, is_on.into())),
                Order::Gps(steps) => pace = Some(steps),
                Order::Step(steps) => playback.step = Some(steps.clamp(1.0, 1e6) as u64),
                Order::StartFrom(steps) => staging.start_from = Some(later(steps)),
                Order::Stop(steps) => playback.stop = steps.map(later),
                Order::Loop(steps) => playback.loop_at = steps.filter(|&it| it >= 1.0).map(later),
                Order::Track(speeds) => playback.track = Some(speeds.map(|it| it.clamp(-1e3, 1e3))),
                Order::X(cells) => last.view.x = x + cells,
                Order::Y(cells) => last.view.y = y + cells,
                Order::Zoom(pixels) => last.view.span = VIEWER_PIXELS / pixels,
                Order::Message(text) => last.message = shortened(&text),
                Order::LabelTimes(from, to) => {
                    label_times = (later(from), Some(later(to.max(from))))
                }
                Order::Label([x, y], text) => {
                    let by = Point::new(x.round() as i64, y.round() as i64);
                    let (kind, (from, to)) =
                        (NoteKind::Label(frame.corner().offset(by.x, by.y)), label_times);
                    labels.push(Note { text: shortened(&text), from, to, kind });
                }
                Order::Waypoint(steps) => {
                    waypoints.push(last.clone());
                    (last.reached_at, last.hold) = (later(steps).max(last.reached_at), 0.0);
                }
                Order::Pause(seconds) => {
                    waypoints.push(last.clone());
                    last.hold = seconds.clamp(0.0, LONGEST_HOLD);
                }
            }
        }
        waypoints.push(last);
        playback.view = aims.then_some(waypoints[0].view);
        if pace.is_some() || playback.step.is_some() || staging.autoplays {
            let speed = pace.unwrap_or(VIEWER_PACE) * playback.step.unwrap_or(1) as f64;
            staging.settings.push((SPEED.name, speed.clamp(0.01, 1e9).into()));
        }
        staging.notes.playback = playback;
        let mut notes = labels.into_iter().chain(captions(&waypoints, aims));
        if let Err(error) = notes.try_for_each(|note| staging.notes.add(note)) {
            staging.warnings.push(format!("some of the script's notes were left out: {error}"));
        }
        if !script.unfollowed.is_empty() {
            let names = script.unfollowed.join(", ");
            staging
                .warnings
                .push(format!("these commands of the script are not followed: {names}"));
        }
        staging
    }
}

/// A waypoint's message shows on the way to it.
fn captions(waypoints: &[Waypoint], aims: bool) -> impl Iterator<Item = Note> {
    let befores = waypoints[..1].iter().chain(waypoints);
    waypoints.iter().zip(befores).filter_map(move |(waypoint, before)| {
        let Waypoint { reached_at, hold, view, ref message } = *waypoint;
        let glide = reached_at - before.reached_at;
        let cue = Cue { pauses: false, hold, view: aims.then_some(view), glide };
        let is_first = std::ptr::eq(waypoint, before);
        let is_news = if is_first { !message.is_empty() } else { *message != before.message };
        (is_news || hold > 0.0 || view != before.view).then(|| Note {
            text: message.clone(),
            from: before.reached_at + glide.min(1),
            to: None,
            kind: NoteKind::Caption(cue),
        })
    })
}

fn shortened(text: &str) -> String {
    text.chars().take(LONGEST_NOTE).collect()
}
