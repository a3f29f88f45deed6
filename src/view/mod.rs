//! What the screen shows of a run: the camera, the paint buffer, the overlays' positions, and
//! picture files. Also the run's figures and tables for a report.

mod age_shader;
mod axis_labels;
mod camera;
mod chart_figure;
mod flashing;
mod frame;
mod histogram_figure;
mod note_player;
mod number_painter;
mod picture;
mod results_table;
mod run_heading;
mod screen_sample;

pub use camera::{Camera, Pixel, PixelRect};
pub use chart_figure::{chart_figure, chart_table};
pub use frame::{AxisLabel, Frame, Mark, MarkKind, Outline, ShownNote, ZoneMark};
pub use histogram_figure::{histogram_figure, histogram_table};
pub use note_player::NotePlayer;
pub use picture::{
    BoardFigure, BoardFigureParts, LabelledRun, Recording, read_generations, suggested_generations,
    thumbnail,
};
pub use results_table::results_table;
pub use run_heading::{board_and_generation, board_name};

use crate::base::{Budget, Lattice, Rect, Result, Size, Topology, Window, fail};
use crate::look::{ChartLook, Look};
use crate::run::{Framing, Run};
use crate::settings::common::{FOLLOW, PREDICT, SPEED, uses_learn_tool};
use crate::world::{Zone, ZoneKind};
use age_shader::AgeShader;
use flashing::FlashGuard;
use number_painter::NumberPainter;
use picture::{Gif, NoteBox, Palette, picture_size};
use screen_sample::ScreenSample;
use serde::Deserialize;
use ts_rs::TS;

/// Above this many generations a second, nobody can make out the shapes of small cells.
const FAST_SPEED: f64 = 60.0;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ViewCommand {
    /// The screen's size in pixels.
    Resize(Pixel),
    /// Device pixels per CSS pixel.
    PixelRatio(f64),
    /// From here on, a scene's view shows as much at its sides on any screen as it would on a wide
    /// one.
    KeepViewWidth,
    Fit,
    /// Covers the screen with the board, until the next `Fit`.
    Cover,
    Pan(Pixel),
    Zoom {
        anchor: Pixel,
        factor: f64,
    },
}

#[derive(Default)]
pub struct View {
    pub camera: Camera,
    pub note_player: NotePlayer,
    age_shader: AgeShader,
    flash_guard: FlashGuard,
    number_painter: Option<NumberPainter>,
    buffer: Vec<u8>,
    /// When the board's limits or lattice change, the view is fitted anew.
    fitted_to: (Rect, Lattice),
    /// Whether the last fit left room for the numbers of columns and rows.
    has_gutter: bool,
    keeps_view_width: bool,
    /// The size of an exported picture, if this view is for one. Its camera never moves.
    picture: Option<Size>,
}

impl View {
    /// Starts with `framing`, or else with the whole run in view.
    pub fn show_new_run(&mut self, run: &Run, framing: Option<Framing>) {
        self.note_player = NotePlayer::default();
        self.fit(run);
        framing.inspect(|&framing| self.camera.restore(framing));
        if self.keeps_view_width {
            self.camera.keep_view_width(run.extent());
        }
    }

    /// A view with the same camera, and no memory of the frames shown.
    pub fn copy(&self) -> Self {
        let Self { fitted_to, has_gutter, .. } = *self;
        Self { camera: self.camera.clone(), fitted_to, has_gutter, ..Self::default() }
    }

    /// Shows the same cells of `run` as `leader` does of its own, if both boards have one shape.
    /// Otherwise it shows the whole run.
    pub fn match_camera(&mut self, leader: &Self, run: &Run) {
        self.camera.clone_from(&leader.camera);
        if leader.fitted_to != shape_of(run) {
            self.fit(run);
        }
    }

    /// A view of the whole run from edge to edge, whose longer side has `side` pixels.
    pub fn picture(&self, run: &Run, side: u32) -> Result<Self> {
        let (area, lattice) = (pictured_area(run), run.world.lattice());
        let size = picture_size(lattice.hull_of(area), side)?;
        let screen = Pixel { x: size.width as f64, y: size.height as f64 };
        let camera = Camera::edge_to_edge(area, lattice, screen);
        Ok(Self {
            camera,
            age_shader: self.age_shader.clone(),
            picture: Some(size),
            ..Self::default()
        })
    }

    /// Returns whether the user has panned or zoomed.
    pub fn execute(&mut self, command: ViewCommand, run: &Run, pinned: Option<&Run>) -> bool {
        match command {
            ViewCommand::Resize(screen) => {
                self.camera.resize(screen);
                if self.camera.is_fitted() {
                    self.fit_both(run, pinned);
                }
                return false;
            }
            ViewCommand::PixelRatio(ratio) => {
                self.camera.pixel_ratio = ratio.clamp(0.1, 16.0);
                return false;
            }
            ViewCommand::KeepViewWidth => {
                self.keeps_view_width = true;
                self.camera.keep_view_width(run.extent());
                return false;
            }
            ViewCommand::Fit | ViewCommand::Cover => {
                self.camera.crops = matches!(command, ViewCommand::Cover);
                self.note_player.user_has_camera = true;
                self.fit_both(run, pinned);
                return false;
            }
            ViewCommand::Pan(by) => self.camera.pan(by),
            ViewCommand::Zoom { anchor, factor } => {
                let margin = if run.world.is_infinite() { 2000 } else { 0 };
                self.camera.zoom_about(anchor, factor, extent_of_both(run, pinned).grown(margin));
            }
        }
        self.camera.stay_near(run.world.limits());
        self.note_player.user_has_camera = true;
        true
    }

    /// Call this after every command. It refits the camera if the board's shape has changed or its
    /// axis labels have come or gone, and moves it where the notes ask.
    pub fn sync(&mut self, run: &Run) {
        let is_reshaped = self.fitted_to != shape_of(run);
        let has_gutter_changed =
            self.camera.is_fitted() && self.has_gutter != self.has_axis_labels(run);
        let wanted =
            self.note_player.new_view(run).or((is_reshaped || has_gutter_changed).then_some(None));
        if let Some(framing) = wanted.filter(|_| self.picture.is_none()) {
            self.fit(run);
            framing.inspect(|&framing| self.camera.restore(framing));
        }
    }

    /// Keeps the pattern in view, if Follow is on or the user must mark it under Predict.
    pub fn follow(&mut self, run: &Run, pinned: Option<&Run>) {
        if self.picture.is_some() {
            return;
        }
        if run.settings.is_on(&PREDICT) && self.camera.is_fitted() {
            self.fit(run);
        } else if run.world.is_infinite() && run.settings.is_on(&FOLLOW) {
            self.camera.follow(extent_of_both(run, pinned));
        }
    }

    pub fn reset_after_jump(&mut self) {
        self.age_shader.reset();
        self.note_player.reset_after_jump();
    }

    pub fn window(&self, run: &Run) -> Window {
        let world = &run.world;
        let is_unframed_plane = world.is_infinite() && !self.camera.has_screen();
        self.camera.window(if is_unframed_plane { world.size().centred() } else { world.limits() })
    }

    /// Call this when the cells or the settings have changed.
    pub fn mark_board_changed(&mut self) {
        self.number_painter.iter_mut().for_each(NumberPainter::mark_board_changed);
    }

    /// Works out the colours of a world with numbers. Call this before drawing. If it returns false,
    /// the budget has run out, and what is drawn will lag behind the run and the camera.
    pub fn prepare(&mut self, run: &Run, budget: &mut Budget) -> bool {
        self.prepare_window(run, self.window(run), budget)
    }

    /// The generation that the paint buffer will show. See [`Self::prepare`].
    pub fn drawn_generation(&self, run: &Run) -> u64 {
        self.number_painter.as_ref().and_then(NumberPainter::generation).unwrap_or(run.generation)
    }

    /// Fills the paint buffer with one palette byte for each entry of the window, row by row.
    pub fn draw(&mut self, run: &Run) -> &[u8] {
        let window = self.drawn_window(run);
        self.draw_states(run, window);
        self.shade(run, window)
    }

    /// Like [`Self::draw`], but returns `None` if showing the picture now would make the board
    /// flash.
    pub fn draw_without_flashing(&mut self, run: &Run, now_ms: f64) -> Option<&[u8]> {
        let sample = self.draw_and_sample(run);
        self.flash_guard.admits(sample, now_ms).then(|| self.shade(run, self.drawn_window(run)))
    }

    /// Sets where the paint buffer's entries go, which may lag behind the camera. See [`Self::prepare`].
    pub fn place_drawn_cells(&self, frame: &mut Frame, run: &Run) {
        let window = self.drawn_window(run);
        (frame.columns, frame.rows) = (window.columns, window.rows);
        frame.cells = self.camera.pixels_of(window.area());
        frame.stagger = stagger_of(window, run.world.lattice());
    }

    /// The positions of the cells, zones and notes. The tools and the learning tools add their own.
    pub fn frame(&self, run: &Run) -> Frame {
        let (window, lattice) = (self.window(run), run.world.lattice());
        let mark = |zone: &Zone| {
            let mut bounds = self.camera.pixels_of(zone.bounds());
            bounds.x +=
                (zone.indent(lattice) - lattice.indent(zone.bounds().top)) * self.camera.scale();
            let kind = run.spec.kind_of(zone).clone();
            ZoneMark { kind, is_rectangle: zone.is_rectangle(), bounds, handles: &[] }
        };
        let whole = |size: Size| PixelRect {
            x: 0.0,
            y: 0.0,
            width: size.width as f64,
            height: size.height as f64,
        };
        let near_part = |area| near_window(area, &window);
        let board = || {
            let limits = Some(run.world.limits()).filter(|&it| it != Topology::Plane.limits())?;
            let rows = self.camera.pixels_of(if run.world.is_infinite() {
                near_part(limits)
            } else {
                limits
            });
            Some(PixelRect {
                width: rows.width + lattice.indent(1).max(0.0) * self.camera.scale(),
                ..rows
            })
        };
        let board = self.picture.is_none().then(board).flatten();
        let fence = run.goal_spec.as_ref().and_then(|goal_spec| goal_spec.tools.fence);
        Frame {
            note_boxes: self.note_boxes(run),
            fence: fence
                .map(near_part)
                .filter(|it| !it.is_empty())
                .map(|it| self.camera.pixels_of(it)),
            columns: window.columns,
            rows: window.rows,
            has_layers: run.world.as_number_model().is_some(),
            cells: self.camera.pixels_of(window.area()),
            stagger: stagger_of(window, lattice),
            is_slanted: lattice == Lattice::Slanted,
            board,
            disc: board.filter(|_| run.generation == 0 && look_of(run, false).is_frameless),
            picture: self.picture.map(whole),
            is_fast: run.settings.number(&SPEED) > FAST_SPEED,
            zones: run.zones().iter().map(mark).collect(),
            cursor: None,
            outline: None,
            marks: Vec::new(),
            axis_labels: if self.has_axis_labels(run) {
                axis_labels::labels(&self.camera, window.area())
            } else {
                Vec::new()
            },
        }
    }

    /// Starts a GIF of this picture view over that many generations, beginning with the present
    /// one.
    pub fn record(&self, run: &Run, generations: u32, page_is_dark: bool) -> Result<Recording> {
        let Some(size) = self.picture else { fail!("only a picture can be recorded") };
        let palette = Palette::new(&look_of(run, page_is_dark), &zones_of(run));
        let gif = Gif::new(size, generations, run.settings.number(&SPEED), palette)?;
        Ok(Recording::new(gif, self.copy(), run.generation, generations))
    }

    pub fn shown_notes(&self, run: &Run) -> Vec<ShownNote> {
        let screen = self.camera.screen();
        let position_of = |cell: PixelRect| {
            let (x, y) = (cell.x + cell.width / 2.0, cell.y + cell.height / 2.0);
            [100.0 * x / screen.x.max(1.0), 100.0 * y / screen.y.max(1.0)]
        };
        self.due_notes(run)
            .map(|(index, text, cell)| ShownNote { index, text, position: cell.map(position_of) })
            .collect()
    }

    fn note_boxes(&self, run: &Run) -> Vec<NoteBox> {
        let Some(Size { width, height }) = self.picture else { return Vec::new() };
        let size = (width as f64, height as f64);
        let font_size = NoteBox::font_size_for(size);
        let with_text = self.due_notes(run).filter(|(_, text, _)| !text.trim().is_empty());
        with_text.map(|(_, text, cell)| NoteBox::new(&text, cell, size, font_size)).collect()
    }

    fn due_notes(&self, run: &Run) -> impl Iterator<Item = (usize, String, Option<PixelRect>)> {
        let pixels_of = |cell| self.camera.pixels_of(Rect::of_cell(cell));
        let notes = self.note_player.due_notes(run, self.window(run).area()).into_iter();
        notes.map(move |(index, text, cell)| (index, text, cell.map(pixels_of)))
    }

    fn fit(&mut self, run: &Run) {
        self.fit_both(run, None);
    }

    fn fit_both(&mut self, run: &Run, pinned: Option<&Run>) {
        let world = &run.world;
        // The plane's wide margin would leave cells too small to read or tap.
        let is_close_up =
            world.is_infinite() && uses_learn_tool(&run.settings) && world.population() > 0;
        let area = extent_of_both(run, pinned).grown(if is_close_up { -5 } else { 0 });
        self.has_gutter = self.has_axis_labels(run);
        let gutter = self.has_gutter.then(|| axis_labels::gutter(&self.camera, area));
        self.camera.fit(area, world.lattice(), gutter.unwrap_or_default());
        self.fitted_to = shape_of(run);
    }

    fn has_axis_labels(&self, run: &Run) -> bool {
        self.picture.is_none() && self.camera.has_screen() && uses_learn_tool(&run.settings)
    }

    fn prepare_window(&mut self, run: &Run, window: Window, budget: &mut Budget) -> bool {
        if !self.number_painter.as_ref().is_some_and(|painter| painter.is_for(run)) {
            self.number_painter = NumberPainter::new(run);
        }
        self.number_painter.as_mut().is_none_or(|painter| painter.work(run, window, budget))
    }

    fn drawn_window(&self, run: &Run) -> Window {
        self.number_painter.as_ref().map_or_else(|| self.window(run), |painter| painter.window)
    }

    /// Draws the states, and samples them for signs of a flash.
    fn draw_and_sample(&mut self, run: &Run) -> ScreenSample {
        let window = self.drawn_window(run);
        self.draw_states(run, window);
        let levels = self.number_painter.as_ref().and_then(|painter| painter.brightness.as_ref());
        ScreenSample::of(&self.camera, window, &self.buffer, levels)
    }

    fn draw_states(&mut self, run: &Run, window: Window) {
        if let Some(painter) = &self.number_painter {
            return self.buffer.clone_from(&painter.buffer);
        }
        self.buffer.resize(window.entries(), 0);
        if !self.buffer.is_empty() {
            run.world.draw(&window, &mut self.buffer);
        }
    }

    fn shade(&mut self, run: &Run, window: Window) -> &[u8] {
        let shading = (run.spec.shading)(&run.settings);
        let has_cells = !self.buffer.is_empty();
        if !(shading.trails && has_cells && run.world.draw_trails(&window, &mut self.buffer)) {
            self.age_shader.apply(shading, window, run.generation, &mut self.buffer);
        }
        &self.buffer
    }
}

/// Clips `area` to a little more than the window, as a canvas cannot draw lines that reach far
/// beyond it.
pub fn near_window(area: Rect, window: &Window) -> Rect {
    area.intersection(window.area().grown(4 * window.block()))
}

pub fn look_of(run: &Run, page_is_dark: bool) -> Look {
    let look = (run.spec.look)(&run.settings, page_is_dark);
    let colors = run.spec.lines.iter().map(|line| look.swatches[usize::from(line.byte)].color);
    Look { chart: ChartLook::new(colors, page_is_dark), ..look }
}

fn stagger_of(window: Window, lattice: Lattice) -> f64 {
    lattice.indent(window.corner.y + 1) - lattice.indent(window.corner.y)
}

/// The area of an exported picture. A world that is drawn without a border gets a margin.
fn pictured_area(run: &Run) -> Rect {
    let area = run.extent();
    area.grown(if look_of(run, false).is_frameless { 1 + area.width / 16 } else { 0 })
}

fn zones_of(run: &Run) -> Vec<(Zone, &ZoneKind)> {
    run.zones().iter().map(|zone| (*zone, run.spec.kind_of(zone))).collect()
}

/// Two runs on the plane have one view, which must hold the cells of both.
fn extent_of_both(run: &Run, pinned: Option<&Run>) -> Rect {
    let shares_view = |pinned: &&Run| shape_of(pinned) == shape_of(run);
    let pinned = pinned.filter(shares_view).filter(|pinned| pinned.world.population() > 0);
    pinned.map_or(run.extent(), |pinned| run.extent().union(pinned.extent()))
}

fn shape_of(run: &Run) -> (Rect, Lattice) {
    (run.world.limits(), run.world.lattice())
}
