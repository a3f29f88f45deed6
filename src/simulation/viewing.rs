//! What the painter needs: a buffer of palette bytes, and where it goes on the screen.

use super::Simulation;
use crate::base::{Rect, Window};
use crate::look::Look;
use crate::settings::common::FOLLOW;
use crate::view::{Pixel, PixelRect};
use crate::world::{Zone, ZoneKind};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Frame {
    pub columns: usize,
    pub rows: usize,
    /// Where the buffer's entries go.
    pub cells: PixelRect,
    /// How far every second row is shifted from the first, in cells. It is 0 for squares.
    pub stagger: f64,
    /// The plane has none.
    pub board: Option<PixelRect>,
    pub cursor: Option<PixelRect>,
    pub zones: Vec<ZoneMark>,
    pub marks: Vec<super::Mark>,
    pub outline: Option<super::tool::Outline>,
}

#[derive(Debug, Serialize)]
pub struct ZoneMark {
    pub kind: ZoneKind,
    pub bounds: PixelRect,
    pub has_handles: bool,
}

impl Simulation {
    pub fn look(&self, page_is_dark: bool) -> Look {
        (self.spec().look)(self.settings(), page_is_dark)
    }

    /// One palette byte for each entry of the view, row by row.
    pub fn draw(&mut self) -> &[u8] {
        self.draw_window(self.window())
    }

    /// The same for a board that is running, unless showing it now would make it flash.
    pub fn draw_calmly(&mut self, now_ms: f64) -> Option<&[u8]> {
        let window = self.window();
        self.draw_states(window);
        let is_calm = self.flash_guard.admits(window, &self.buffer, self.camera.scale(), now_ms);
        is_calm.then(|| self.shade(window))
    }

    pub(super) fn draw_window(&mut self, window: Window) -> &[u8] {
        self.draw_states(window);
        self.shade(window)
    }

    fn draw_states(&mut self, window: Window) {
        self.buffer.resize(window.entries(), 0);
        if !self.buffer.is_empty() {
            self.state.world.draw(&window, &mut self.buffer);
        }
    }

    fn shade(&mut self, window: Window) -> &[u8] {
        let shading = (self.spec().shading)(self.settings());
        self.afterglow.apply(shading, window, self.state.generation, &mut self.buffer);
        &self.buffer
    }

    pub fn frame(&self) -> Frame {
        let window = self.window();
        let world = &self.state.world;
        let lattice = world.lattice();
        let mark = |zone: &Zone| ZoneMark {
            kind: self.spec().kind_of(zone).clone(),
            bounds: self.camera.pixels_of(zone.bounds()),
            has_handles: self.pen.zone_kind.is_some(),
        };
        Frame {
            zones: self.zones().iter().map(mark).collect(),
            marks: self.marks(&window),
            outline: self.tool_outline(window.area().grown(4 * window.block())),
            stagger: lattice.indent(window.corner.y + 1) - lattice.indent(window.corner.y),
            columns: window.columns,
            rows: window.rows,
            cells: self.camera.pixels_of(window.area()),
            board: (!world.is_infinite()).then(|| self.camera.pixels_of(world.limits())),
            cursor: self.pen.cursor.map(|cell| self.camera.pixels_of(Rect::spanning(cell, cell))),
        }
    }

    pub fn resize_screen(&mut self, screen: Pixel) {
        self.camera.resize(screen);
        if self.camera.is_fitted() {
            self.fit();
        }
    }

    pub fn fit(&mut self) {
        // The plane's wide margin would leave cells too small to read or tap.
        let is_close_up = self.is_infinite() && self.is_studying() && self.population() > 0;
        let area = self.state.world.extent().grown(if is_close_up { -5 } else { 0 });
        self.camera.fit(area, self.state.world.lattice());
    }

    pub fn pan(&mut self, by: Pixel) {
        self.camera.pan(by);
        self.take_over_camera();
    }

    pub fn zoom(&mut self, anchor: Pixel, factor: f64) {
        let world = &self.state.world;
        let room = if world.is_infinite() { 2000 } else { 0 };
        self.camera.zoom_about(anchor, factor, world.extent().grown(room));
        self.take_over_camera();
    }

    /// Moves the camera after the pattern, if the user has asked for that or must mark it.
    pub(super) fn follow(&mut self) {
        if self.is_predicting() && self.camera.is_fitted() {
            self.fit();
        } else if self.state.world.is_infinite() && self.settings().is_on(&FOLLOW) {
            self.camera.follow(self.state.world.extent());
        }
    }

    fn take_over_camera(&mut self) {
        self.camera.stay_near(self.state.world.limits());
        // Other worlds have no such setting.
        self.state.settings.set(FOLLOW.name, false.into()).ok();
    }

    pub(super) fn window(&self) -> Window {
        let world = &self.state.world;
        let is_unframed_plane = world.is_infinite() && !self.camera.has_screen();
        self.camera.window(if is_unframed_plane { self.size().centred() } else { world.limits() })
    }
}
