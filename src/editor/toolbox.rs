//! The tool in hand, and what a pointer or a key does with it.

use super::document::{Change, Document};
use super::goal_attempt::GoalAttempt;
use super::history::{Batch, History};
use super::pen::{self, Brush, Guesses, check_cells_are_visible};
use super::selection::{self, Selection};
use super::stamp::{self, Stamp};
use super::turn::Turn;
use super::zones::{self, ZoneGrip};
use crate::base::{Error, Point, Rect, Result, Span, grouped};
use crate::format::Pattern;
use crate::library;
use crate::run::Run;
use crate::settings::common::PREDICT;
use crate::view::{Camera, Frame, Outline, Pixel, View};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ToolCommand {
    SetBrush(Brush),
    /// Adds a zone of this kind in the middle of the view, and takes up its brush.
    AddZone(u8),
    /// Where a pointer that is not pressed is, if it is over the board.
    Hover(Option<Pixel>),
    Press(Pixel),
    Drag(Pixel),
    /// The pointer is lifted. A finger cannot hover, so this, not the press, puts a stamp down.
    Lift,
    Release,
    /// Takes back a stroke that turned out to be the start of a pinch.
    CancelStroke,
    /// An arrow key. With Shift it paints a line, or sizes the selection.
    MoveCursor {
        by: Point,
        has_shift: bool,
    },
    /// Enter: toggles a cell, puts the stamp down, or starts or drops a selection.
    PressCursor,
    HideCursor,
    Select,
    /// The whole board, or on the plane the pattern and a margin.
    SelectAll,
    DeleteSelection,
    FillSelection {
        seed: u32,
    },
    /// A name from the pattern library.
    TakeStamp(String),
    /// Changes nothing if the text is a scene.
    Paste(String),
    /// The stamp, or else the selection.
    Turn(Turn),
    /// Likewise, by one generation.
    Advance,
    /// Drops the stamp, or else the selection, or else the selector itself.
    Dismiss,
    PutAway,
}

#[derive(Default)]
enum Tool {
    #[default]
    Pen,
    /// The pen, while it marks guesses.
    Predict,
    Select,
    Stamp {
        stamp: Box<Stamp>,
        is_over_selector: bool,
    },
}

/// What a pointer holds.
#[derive(Clone, Copy)]
enum Grip {
    /// The ink is 0 if the stroke began on a cell that already had it.
    Stroke {
        ink: u8,
        end: Point,
    },
    Zone(ZoneGrip),
    /// It draws a new selection from this cell.
    Corner(Point),
    Selection {
        to_corner: Point,
    },
    Stamp,
}

#[derive(Default)]
pub struct Toolbox {
    tool: Tool,
    brush: Brush,
    grip: Option<Grip>,
    /// The selection that the press in hand has dropped.
    selected_before: Option<Selection>,
    /// The guesses as they were before the stroke in hand.
    guessed_before: Option<Vec<Point>>,
    /// The keyboard's cell, once the keyboard has been used.
    pub cursor: Option<Point>,
    pub hovered: Option<Point>,
    pub guesses: Guesses,
}

/// What the page's controls show of the tools.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct ToolStatus {
    pub brush: Brush,
    /// Those that a student may use, while one works on a goal.
    pub allowed: Option<Vec<Brush>>,
    pub is_selecting: bool,
    pub has_selection: bool,
    pub has_stamp: bool,
    pub summary: Option<String>,
    pub warning: Option<String>,
}

impl Toolbox {
    pub fn execute(
        &mut self,
        command: ToolCommand,
        document: &mut Document,
        camera: &mut Camera,
    ) -> Result<Change> {
        let run = document.run();
        match command {
            ToolCommand::SetBrush(brush) => self.brush = brush.check(&run.spec).map(|()| brush)?,
            ToolCommand::AddZone(kind) => {
                Brush::Zone(kind).check(&run.spec)?;
                let centre = run.world.limits().nearest(camera.cell_at(camera.middle()));
                zones::add(document, zones::usual(run, kind, centre))?;
                self.brush = Brush::Zone(kind);
            }
            ToolCommand::Hover(pixel) => {
                self.hovered = pixel.map(|pixel| camera.cell_at(pixel));
                if let (Tool::Stamp { stamp, .. }, Some(cell)) = (&mut self.tool, self.hovered) {
                    stamp.centre_on(cell);
                }
            }
            ToolCommand::Press(pixel) => {
                if matches!(self.tool, Tool::Pen | Tool::Predict) {
                    check_cells_are_visible(run, camera)?;
                }
                self.cursor = None;
                self.press(camera.cell_at(pixel), document, camera)?;
            }
            ToolCommand::Drag(pixel) => self.drag(camera.cell_at(pixel), document, camera)?,
            ToolCommand::Lift => {
                if self.grip.take_if(|grip| matches!(grip, Grip::Stamp)).is_some() {
                    self.stamp().map_or(Ok(()), |stamp| stamp.put_down(document))?;
                }
            }
            ToolCommand::Release => self.release(document),
            ToolCommand::CancelStroke => {
                if document.history().is_open(&Batch::Stroke) {
                    document.travel(History::cancel_stroke);
                }
                if let Some(before) = self.guessed_before.take() {
                    self.guesses.cells = before;
                }
                if let Some(before) = self.selected_before.take() {
                    document.set_selection(Some(before));
                }
                self.release(document);
            }
            ToolCommand::MoveCursor { by, has_shift } => {
                self.steer(by, has_shift, document, camera)?
            }
            ToolCommand::PressCursor => self.press_cursor(document, camera)?,
            ToolCommand::HideCursor => self.cursor = None,
            ToolCommand::Select | ToolCommand::SelectAll => {
                run.world.pattern_model()?;
                let area = matches!(command, ToolCommand::SelectAll).then(|| run.world.extent());
                self.take(Tool::Select, document);
                document.select(area);
            }
            ToolCommand::DeleteSelection => selection::delete(document, self.selected(document)?)?,
            ToolCommand::FillSelection { seed } => {
                selection::fill(document, self.selected(document)?, seed)?
            }
            ToolCommand::TakeStamp(name) => {
                self.take_stamp(library::pattern(&name)?, document, camera)?
            }
            ToolCommand::Paste(text) => match stamp::pasted(&text, run)? {
                Some(pattern) => self.take_stamp(pattern, document, camera)?,
                None => return Ok(Change::Nothing),
            },
            ToolCommand::Turn(turn) => match &mut self.tool {
                Tool::Stamp { stamp, .. } => stamp.turn(turn)?,
                _ => selection::turn(document, self.selected(document)?, turn)?,
            },
            ToolCommand::Advance => match &mut self.tool {
                Tool::Stamp { stamp, .. } => stamp.advance(run)?,
                _ => selection::advance(document, self.selected(document)?)?,
            },
            ToolCommand::Dismiss => {
                let goes_on = self.selection(document).is_some()
                    || self.stamp().is_some() && self.is_selecting();
                self.take(if goes_on { Tool::Select } else { Tool::Pen }, document);
            }
            ToolCommand::PutAway => self.take(Tool::Pen, document),
        }
        Ok(Change::ViewOnly)
    }

    /// Suits the pen to the run's world and settings, and to what a student may use.
    pub fn keep_up(&mut self, document: &Document) {
        let run = document.run();
        if let Some(tools) = document.posed().map(GoalAttempt::tools) {
            let brushes = Brush::allowed_by(tools);
            if !brushes.contains(&self.brush) {
                self.brush = brushes.first().copied().unwrap_or_default();
            }
            if self.is_selecting() || self.stamp().is_some() && tools.stamps.is_empty() {
                self.tool = Tool::Pen;
            }
        }
        if matches!(self.tool, Tool::Pen | Tool::Predict) {
            self.tool = if run.settings.is_on(&PREDICT) { Tool::Predict } else { Tool::Pen };
        }
        if self.brush.check(&run.spec).is_err() {
            self.brush = Brush::default();
        }
    }

    /// The cell on the board that the cursor or the pointer is at.
    pub fn pointed(&self, run: &Run) -> Option<Point> {
        self.cursor.or(self.hovered).filter(|&cell| run.world.limits().contains(cell))
    }

    pub fn selection(&self, document: &Document) -> Option<Rect> {
        selection::area(document).filter(|_| matches!(self.tool, Tool::Select))
    }

    /// The selected cells as RLE.
    pub fn copy(&self, document: &Document) -> Result<String> {
        selection::copy(document, self.selected(document)?)
    }

    pub fn status(&self, document: &Document) -> ToolStatus {
        let summary = self.area(document).map(|Rect { left, top, width, height }| {
            let name = self.stamp().map_or("Selection", |stamp| &stamp.name);
            let (width, height) = (grouped(width.unsigned_abs()), grouped(height.unsigned_abs()));
            format!("{name}, {width}×{height} at column {left}, row {top}")
        });
        ToolStatus {
            brush: self.brush,
            allowed: document.posed().map(|posed| Brush::allowed_by(posed.tools())),
            is_selecting: self.is_selecting(),
            has_selection: self.selection(document).is_some(),
            has_stamp: self.stamp().is_some(),
            summary,
            warning: self.stamp().and_then(|stamp| stamp.warning.clone()),
        }
    }

    /// The selection, the stamp or the cursor's cell in words, for screen readers.
    pub fn describe(&self, document: &Document, camera: &Camera) -> String {
        self.status(document).summary.unwrap_or_else(|| {
            let (run, cell) = (document.run(), self.cursor(document, camera));
            let state = &run.spec.states[usize::from(run.world.get(cell))];
            let is_marked = run.settings.is_on(&PREDICT) && self.guesses.cells.contains(&cell);
            format!(
                "Column {}, row {}: {state}{}",
                cell.x,
                cell.y,
                if is_marked { ", marked" } else { "" }
            )
        })
    }

    pub fn show_in(&self, frame: &mut Frame, document: &Document, view: &View) {
        // A canvas cannot draw lines that reach far beyond it.
        let window = view.window(document.run());
        let pixels_of = |area: Rect| {
            view.camera.pixels_of(area.intersection(window.area().grown(4 * window.block())))
        };
        let posed = document.posed();
        for (index, zone) in frame.zones.iter_mut().enumerate() {
            zone.has_handles =
                matches!(self.brush, Brush::Zone(_)) && posed.is_none_or(|it| it.owns_zone(index));
        }
        // A student's stamp would hide the run.
        let is_at_work = posed.is_none_or(|it| it.base.generation == document.run().generation);
        frame.cursor = self.cursor.map(|cell| view.camera.pixels_of(Rect::of_cell(cell)));
        frame.outline = self.area(document).filter(|_| is_at_work).map(|area| {
            let bar = |Span { start, length, .. }| {
                pixels_of(Rect::new(area.left + start.x, area.top + start.y, length, 1))
            };
            Outline {
                bounds: pixels_of(area),
                preview: self.stamp().into_iter().flat_map(Stamp::preview).map(bar).collect(),
            }
        });
    }

    fn press(&mut self, cell: Point, document: &mut Document, camera: &Camera) -> Result<()> {
        document.finish_edit();
        self.guessed_before =
            matches!(self.tool, Tool::Predict).then(|| self.guesses.cells.clone());
        let stroke = |ink: u8, is_there: bool| {
            Some(Grip::Stroke { ink: if is_there { 0 } else { ink }, end: cell })
        };
        self.grip = match (&self.tool, self.brush) {
            (Tool::Pen, Brush::State(state)) => {
                pen::check_stroke(document, cell)?;
                stroke(state, document.run().world.get(cell) == state)
            }
            (Tool::Pen, Brush::Zone(kind)) => {
                ZoneGrip::at(document, kind, cell, camera)?.map(Grip::Zone)
            }
            (Tool::Predict, _) => stroke(1, self.guesses.cells.contains(&cell)),
            (Tool::Select, _) => {
                let held = selection::area(document).filter(|area| area.contains(cell));
                if held.is_none() {
                    self.selected_before = document.selection().cloned();
                    document.select(None);
                }
                let inside = |area: Rect| Grip::Selection {
                    to_corner: area.corner().offset(-cell.x, -cell.y),
                };
                Some(held.map_or(Grip::Corner(cell), inside))
            }
            (Tool::Stamp { .. }, _) => Some(Grip::Stamp),
        };
        match self.grip {
            Some(Grip::Stroke { ink, .. }) => self.paint([cell], ink, document),
            Some(Grip::Stamp) => self.drag(cell, document, camera),
            _ => Ok(()),
        }
    }

    fn drag(&mut self, cell: Point, document: &mut Document, camera: &Camera) -> Result<()> {
        match (self.grip, &mut self.tool) {
            (Some(Grip::Stroke { ink, end }), _) => {
                check_cells_are_visible(document.run(), camera)?;
                self.grip = Some(Grip::Stroke { ink, end: cell });
                self.paint(end.line_to(cell), ink, document)?;
            }
            (Some(Grip::Zone(grip)), _) => grip.drag(document, cell)?,
            // A mere click selects nothing.
            (Some(Grip::Corner(anchor)), _) if cell != anchor || document.selection().is_some() => {
                document.select(Some(Rect::spanning(anchor, cell)));
            }
            (Some(Grip::Selection { to_corner }), _) => {
                selection::move_to(document, cell.offset(to_corner.x, to_corner.y))?;
            }
            (Some(Grip::Stamp), Tool::Stamp { stamp, .. }) => stamp.centre_on(cell),
            _ => {}
        }
        Ok(())
    }

    fn release(&mut self, document: &mut Document) {
        (self.grip, self.selected_before, self.guessed_before) = Default::default();
        document.finish_edit();
    }

    fn steer(
        &mut self,
        by: Point,
        has_shift: bool,
        document: &mut Document,
        camera: &mut Camera,
    ) -> Result<()> {
        let (area, from) = (self.area(document), self.cursor(document, camera));
        match (&mut self.tool, area) {
            (Tool::Stamp { stamp, .. }, Some(area)) => {
                stamp.centre_on(area.centre().offset(by.x, by.y))
            }
            (Tool::Select, _) if has_shift => {
                let to = selection::extend(
                    document,
                    area.unwrap_or(Rect::of_cell(from)),
                    self.cursor,
                    by,
                );
                self.put_cursor(to, camera);
                return Ok(());
            }
            (_, Some(area)) => selection::move_to(document, area.corner().offset(by.x, by.y))?,
            (_, None) => return self.move_cursor(from, by, has_shift, document, camera),
        }
        self.cursor = None;
        self.area(document).inspect(|area| camera.reveal(area.centre()));
        Ok(())
    }

    fn move_cursor(
        &mut self,
        from: Point,
        by: Point,
        paints: bool,
        document: &mut Document,
        camera: &mut Camera,
    ) -> Result<()> {
        let to = document.run().world.limits().nearest(from.offset(by.x, by.y));
        self.put_cursor(to, camera);
        match self.brush {
            _ if !paints => self.release(document),
            Brush::State(state) => {
                self.paint(std::iter::once(from).chain(from.line_to(to)), state, document)?
            }
            Brush::Zone(kind) => ZoneGrip::at(document, kind, from, camera)?
                .map_or(Ok(()), |grip| grip.drag(document, to))?,
        }
        Ok(())
    }

    fn press_cursor(&mut self, document: &mut Document, camera: &mut Camera) -> Result<()> {
        match &self.tool {
            Tool::Stamp { stamp, .. } => stamp.put_down(document),
            Tool::Select if self.selection(document).is_some() => {
                self.take(Tool::Select, document);
                Ok(())
            }
            Tool::Select => self.steer(Point::default(), true, document, camera),
            Tool::Pen | Tool::Predict => {
                let cell = self.cursor(document, camera);
                self.cursor = Some(cell);
                let pressed = self.press(cell, document, camera);
                self.release(document);
                pressed
            }
        }
    }

    fn paint(
        &mut self,
        cells: impl IntoIterator<Item = Point>,
        ink: u8,
        document: &mut Document,
    ) -> Result<()> {
        let board = document.run().world.limits();
        for cell in cells.into_iter().filter(|&cell| board.contains(cell)) {
            match self.tool {
                Tool::Predict => self.guesses.mark(cell, ink != 0),
                _ => pen::paint(document, cell, ink)?,
            }
        }
        Ok(())
    }

    /// Lets go of everything, the selection too.
    fn take(&mut self, tool: Tool, document: &mut Document) {
        self.release(document);
        self.tool = tool;
        document.select(None);
    }

    fn take_stamp(
        &mut self,
        pattern: Pattern,
        document: &mut Document,
        camera: &Camera,
    ) -> Result<()> {
        let stamp = Stamp::new(
            pattern,
            document.run(),
            self.selection(document),
            self.cursor(document, camera),
        )?;
        self.release(document);
        self.tool = Tool::Stamp { stamp: stamp.into(), is_over_selector: self.is_selecting() };
        self.cursor = None;
        Ok(())
    }

    fn put_cursor(&mut self, cell: Point, camera: &mut Camera) {
        self.cursor = Some(cell);
        camera.reveal(cell);
    }

    /// Until the keyboard has been used, it waits in the middle of the view.
    fn cursor(&self, document: &Document, camera: &Camera) -> Point {
        let middle = || camera.cell_at(camera.middle());
        document.run().world.limits().nearest(self.cursor.unwrap_or_else(middle))
    }

    fn is_selecting(&self) -> bool {
        matches!(self.tool, Tool::Select | Tool::Stamp { is_over_selector: true, .. })
    }

    fn stamp(&self) -> Option<&Stamp> {
        if let Tool::Stamp { stamp, .. } = &self.tool { Some(stamp) } else { None }
    }

    fn selected(&self, document: &Document) -> Result<Rect> {
        self.selection(document).ok_or_else(|| Error::new("select some cells first"))
    }

    /// Of the stamp or the selection.
    fn area(&self, document: &Document) -> Option<Rect> {
        self.stamp().map(|stamp| stamp.area(document.run())).or_else(|| self.selection(document))
    }
}
