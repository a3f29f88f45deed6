//! Turns a pattern's LifeViewer script into notes and display settings.

use super::Run;
use super::notes::{
    Cue, Framing, LONGEST_HOLD, LONGEST_NOTE, MAX_NOTES, MAX_SAFE_NUMBER, Note, NoteKind, Notes,
    Playback, ScriptSpeed,
};
use crate::base::{Point, Rect};
use crate::format::viewer::{ViewerCommand, ViewerScript};
use crate::look::theme::GRID;
use crate::settings::Value;
use crate::settings::common::{FOLLOW, RULE, SPEED};

/// Scripts are written for a viewer with this many pixels on its shorter side, and this many frames
/// a second.
const VIEWER_PIXELS: f64 = 480.0;
const VIEWER_FRAME_RATE: f64 = 60.0;
/// The empty cells across a view that has no zoom of its own.
const MARGIN: f64 = 12.0;

/// All that a script asks for.
#[derive(Default)]
pub struct ScriptEffects {
    pub notes: Notes,
    pub settings: Vec<(&'static str, Value)>,
    pub autoplays: bool,
    pub start_from: Option<u64>,
    pub warnings: Vec<String>,
}

/// The first waypoint is the start. Each `T` or `PAUSE` begins another, which inherits only the
/// view.
struct Waypoint {
    reached_at: u64,
    hold: f64,
    view: Framing,
    message: String,
    gps: Option<f64>,
    step: Option<u64>,
}

impl ScriptEffects {
    /// Labels are placed from `corner`, and the view from the middle of `cells`.
    pub fn of(script: ViewerScript, run: &Run, corner: Point, cells: Rect) -> Self {
        let view @ Framing { x, y, .. } =
            Framing::around(run.world.lattice().hull_of(cells), MARGIN);
        let later = |steps: f64| run.generation.saturating_add(steps as u64).min(MAX_SAFE_NUMBER);
        let (mut effects, mut playback) = (Self::default(), Playback::default());
        let (mut waypoints, mut last) = (Vec::new(), Waypoint::new(run.generation, 0.0, view));
        let (mut labels, mut label_times, mut moves_camera) = (Vec::new(), (0, None), false);
        for command in script.commands {
            moves_camera |= matches!(
                command,
                ViewerCommand::X(_)
                    | ViewerCommand::Y(_)
                    | ViewerCommand::Zoom(_)
                    | ViewerCommand::Track(_)
            );
            match command {
                ViewerCommand::Autostart(is_on) => effects.autoplays = is_on,
                ViewerCommand::Autofit(is_on) => effects.settings.push((FOLLOW.name, is_on.into())),
                ViewerCommand::Grid(is_on) => effects.settings.push((GRID.name, is_on.into())),
                ViewerCommand::Gps(steps) => last.gps = Some(steps),
                ViewerCommand::Step(steps) => last.step = Some(steps.clamp(1.0, 1e6) as u64),
                ViewerCommand::StartFrom(steps) => effects.start_from = Some(later(steps)),
                ViewerCommand::Stop(steps) => playback.stop = steps.map(later),
                ViewerCommand::Loop(steps) => {
                    playback.loop_at = steps.filter(|&it| it >= 1.0).map(later)
                }
                ViewerCommand::Track(speeds) => {
                    playback.track = Some(speeds.map(|it| it.clamp(-1e3, 1e3)))
                }
                ViewerCommand::X(cells) => last.view.x = x + cells,
                ViewerCommand::Y(cells) => last.view.y = y + cells,
                ViewerCommand::Zoom(pixels) => last.view.span = VIEWER_PIXELS / pixels,
                ViewerCommand::Message(text) => last.message = expand_codes(&text, run),
                ViewerCommand::LabelTimes(from, to) => {
                    label_times = (later(from), Some(later(to.max(from))))
                }
                ViewerCommand::Label([x, y], text) => {
                    let kind = NoteKind::Label(corner.offset(x.round() as i64, y.round() as i64));
                    let (text, (from, to)) = (expand_codes(&text, run), label_times);
                    let has_counters = Note::COUNTERS.iter().any(|code| text.contains(code));
                    labels.push(Note { text, from, to, kind, has_counters });
                }
                // `T 0` names the start itself.
                ViewerCommand::Waypoint(steps) if steps < 1.0 && waypoints.is_empty() => {}
                ViewerCommand::Waypoint(steps) => {
                    let next = Waypoint::new(later(steps).max(last.reached_at), 0.0, last.view);
                    waypoints.push(std::mem::replace(&mut last, next));
                }
                ViewerCommand::Pause(seconds) => {
                    let hold = seconds.clamp(0.0, LONGEST_HOLD);
                    let next = Waypoint::new(last.reached_at, hold, last.view);
                    waypoints.push(std::mem::replace(&mut last, next));
                }
            }
        }
        waypoints.push(last);
        playback.view = moves_camera.then_some(waypoints[0].view);
        effects.notes.playback = playback;
        effects.set_speeds(&waypoints);
        let mut notes = labels.into_iter().chain(captions(&waypoints, moves_camera));
        if let Err(error) = notes.try_for_each(|note| effects.notes.add(note)) {
            effects.warnings.push(format!("some of the script's notes were left out: {error}"));
        }
        if !script.unsupported.is_empty() {
            let names = script.unsupported.join(", ");
            effects
                .warnings
                .push(format!("these commands of the script are not followed: {names}"));
        }
        effects
    }

    /// A waypoint's speed holds on the way to it, and then until another waypoint gives one.
    fn set_speeds(&mut self, waypoints: &[Waypoint]) {
        let start = &waypoints[0];
        let mut speeds =
            vec![ScriptSpeed { from: start.reached_at, speed: VIEWER_FRAME_RATE, step: 1 }];
        for (before, waypoint) in with_previous(waypoints) {
            let Some(speed) = waypoint.speed_from(before.reached_at) else { continue };
            speeds.pop_if(|earlier| earlier.from == speed.from);
            speeds.push(speed);
        }
        if self.autoplays || waypoints.len() > 1 || start.speed_from(0).is_some() {
            self.settings.push((SPEED.name, speeds[0].speed.into()));
        }
        if speeds.len() > MAX_NOTES {
            speeds.truncate(MAX_NOTES);
            self.warnings.push(format!("only the script's first {MAX_NOTES} speeds are followed"));
        }
        self.notes.playback.step = Some(speeds[0].step).filter(|&step| step > 1);
        if speeds.len() > 1 {
            self.notes.playback.speeds = speeds;
        }
    }
}

impl Waypoint {
    fn new(reached_at: u64, hold: f64, view: Framing) -> Self {
        Self { reached_at, hold, view, message: String::new(), gps: None, step: None }
    }

    /// LifeViewer takes a long step in every frame, whatever `GPS` says.
    fn speed_from(&self, from: u64) -> Option<ScriptSpeed> {
        let (speed, step) = match (self.gps, self.step) {
            (None, None) => return None,
            (Some(gps), None | Some(1)) => (gps, 1),
            (_, Some(step)) => (VIEWER_FRAME_RATE * step as f64, step),
        };
        Some(ScriptSpeed {
            from,
            speed: speed.clamp(ScriptSpeed::SLOWEST, ScriptSpeed::FASTEST),
            step,
        })
    }
}

/// Pairs each waypoint with the one before it. The first is paired with itself.
fn with_previous(waypoints: &[Waypoint]) -> impl Iterator<Item = (&Waypoint, &Waypoint)> {
    waypoints[..1].iter().chain(waypoints).zip(waypoints)
}

/// A waypoint's message shows on the way to it. A caption with no text clears the one before.
fn captions(waypoints: &[Waypoint], moves_camera: bool) -> impl Iterator<Item = Note> {
    with_previous(waypoints).filter_map(move |(before, waypoint)| {
        let Waypoint { reached_at, hold, view, ref message, .. } = *waypoint;
        let glide = reached_at - before.reached_at;
        let cue = Cue { pauses: false, hold, view: moves_camera.then_some(view), glide };
        let is_first = std::ptr::eq(waypoint, before);
        let has_new_message =
            if is_first { !message.is_empty() } else { *message != before.message };
        (has_new_message || hold > 0.0 || view != before.view).then(|| Note {
            text: message.clone(),
            ..Note::blank(before.reached_at + glide.min(1), NoteKind::Caption(cue))
        })
    })
}

/// A script's text with `#N` as the pattern's name, `#R` as its rule and `##` as `#`.
fn expand_codes(text: &str, run: &Run) -> String {
    let (name, rule) = (shortened(&run.about.name), run.settings.rule(&RULE).to_string());
    let parts: Vec<_> = shortened(text)
        .split("##")
        .map(|part| part.replace("#R", &rule).replace("#N", &name))
        .collect();
    shortened(&parts.join("#"))
}

fn shortened(text: &str) -> String {
    text.chars().take(LONGEST_NOTE).collect()
}
