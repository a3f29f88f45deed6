//! The camera's pan and zoom. Pixels here are device pixels, so that cells have sharp edges on any
//! screen.

use crate::base::{Extent, FITTED_SHARE, Lattice, Point, Rect, Window};
use crate::run::Framing;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// From this size up, cells take a whole number of pixels and so all look alike.
const WHOLE_PIXELS_FROM: f64 = 6.0;
const LARGEST_CELL: f64 = 400.0;
/// A centre this many cells from the origin becomes the new origin, long before floats lose
/// precision.
const FAR: f64 = 1e9;
/// A limit on coordinates that any cell is within, and for which the distance between two cells
/// fits an `i64`.
const FARTHEST: i64 = 2_000_000_000_000_000_000;
/// A board's width over its height, on a laptop.
const WIDE_SCREEN: f64 = 2.5;

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, TS)]
pub struct Pixel {
    pub x: f64,
    pub y: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct PixelRect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Camera {
    lattice: Lattice,
    screen: Pixel,
    /// Device pixels per CSS pixel.
    pub pixel_ratio: f64,
    /// The cell from which positions are measured, as a float cannot tell distant cells apart.
    origin: Point,
    /// The position in the middle of the screen, in cells from the origin.
    centre: (f64, f64),
    /// Pixels per cell, before rounding. Until the screen's size is known, the screen counts as one
    /// pixel across.
    zoom: f64,
    /// The number of cells that stay in view across the screen, whatever the zoom.
    min_visible_width: Option<f64>,
    /// Whether the whole board is kept in view. Panning or zooming ends that.
    is_fitted: bool,
    /// Whether large cells are rounded to whole pixels.
    snaps: bool,
    /// Whether a fit covers the whole screen, and so crops a board of another shape.
    pub crops: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            lattice: Lattice::Square,
            screen: Pixel::default(),
            pixel_ratio: 1.0,
            origin: Point::default(),
            centre: (0.0, 0.0),
            zoom: 1.0,
            min_visible_width: None,
            is_fitted: true,
            snaps: true,
            crops: false,
        }
    }
}

impl Camera {
    /// A camera in which `area` fills a screen of its own shape.
    pub fn edge_to_edge(area: Rect, lattice: Lattice, screen: Pixel) -> Self {
        let mut camera = Self { screen, snaps: false, ..Self::default() };
        camera.fit(area, lattice, Pixel::default());
        let Extent { width, height, .. } = lattice.hull_of(area);
        camera.zoom = screen.x.max(screen.y) / width.max(height);
        camera
    }

    /// Without a screen, as in the library, the view is the whole board.
    pub fn has_screen(&self) -> bool {
        self.screen.x >= 1.0 && self.screen.y >= 1.0
    }

    /// The screen's size in pixels.
    pub fn screen(&self) -> Pixel {
        self.screen
    }

    pub fn is_fitted(&self) -> bool {
        self.is_fitted
    }

    /// What was in view grows or shrinks with the screen.
    pub fn resize(&mut self, screen: Pixel) {
        let before = self.shorter_side();
        self.screen = screen;
        self.zoom = (self.zoom * self.shorter_side() / before).min(LARGEST_CELL);
    }

    /// The present framing, or `None` while the whole board is kept in view.
    pub fn framing(&self) -> Option<Framing> {
        (!self.is_fitted).then(|| self.present_framing())
    }

    pub fn present_framing(&self) -> Framing {
        let rounded = |cells: f64| (cells * 100.0).round() / 100.0;
        Framing {
            x: rounded(self.origin.x as f64 + self.centre.0),
            y: rounded(self.origin.y as f64 + self.centre.1),
            span: rounded(self.shorter_side() / self.zoom).max(0.01),
        }
    }

    pub fn restore(&mut self, Framing { x, y, span }: Framing) {
        self.stop_fitting();
        (self.origin, self.centre) = (Point::default(), (x, y));
        self.zoom = (self.shorter_side() / span).min(LARGEST_CELL);
        self.move_origin();
    }

    /// A framing says nothing of its screen's shape. This keeps in view as much of `area` as a wide
    /// screen would show, and leaves the framing as it is.
    pub fn keep_view_width(&mut self, area: Rect) {
        let Extent { left, width, .. } = self.hull_of(area);
        let reach = (self.centre.0 - left).max(left + width - self.centre.0);
        self.min_visible_width =
            self.framing().map(|view| (2.0 * reach).min(WIDE_SCREEN * view.span));
    }

    /// Shows all of `area`, and leaves `gutter` free at the left and the top.
    pub fn fit(&mut self, area: Rect, lattice: Lattice, gutter: Pixel) {
        let Point { x, y } = area.centre();
        let is_far = x.abs().max(y.abs()) as f64 > FAR;
        self.origin = if is_far { area.centre() } else { Point::default() };
        (self.lattice, self.min_visible_width, self.is_fitted) = (lattice, None, true);
        self.zoom = self.zoom_that_fits(area, gutter);
        let Extent { left, top, width, height } = self.hull_of(area);
        let (across, down) = (gutter.x / self.scale(), gutter.y / self.scale());
        self.centre = (left + (width - across) / 2.0, top + (height - down) / 2.0);
    }

    /// Fits `area` with room to spare, but only when it has left the view or shrunk within it, so
    /// that the picture holds still in between.
    pub fn follow(&mut self, area: Rect) {
        let visible = Rect::spanning(self.cell_at(Pixel::default()), self.cell_at(self.screen));
        let has_shrunk = self.zoom_that_fits(area, Pixel::default()) > 4.0 * self.shown_zoom();
        if visible.intersection(area) != area || has_shrunk {
            self.fit(area, self.lattice, Pixel::default());
            self.zoom /= 1.4;
        }
    }

    pub fn pan(&mut self, by: Pixel) {
        self.stop_fitting();
        self.centre.0 -= by.x / self.scale();
        self.centre.1 -= by.y / self.scale();
        self.move_origin();
    }

    /// Zooms so that the place under `anchor` stays there.
    pub fn zoom_about(&mut self, anchor: Pixel, factor: f64, board: Rect) {
        self.stop_fitting();
        let before = self.place_at(anchor);
        let farthest = (self.zoom_that_fits(board, Pixel::default()) / 4.0).min(self.zoom);
        self.zoom = (self.zoom * factor).min(LARGEST_CELL).max(farthest);
        let after = self.place_at(anchor);
        self.centre.0 += before.0 - after.0;
        self.centre.1 += before.1 - after.1;
        self.move_origin();
    }

    /// Keeps part of `board` on the screen, so that it cannot be lost.
    pub fn stay_near(&mut self, board: Rect) {
        let slack = |pixels: f64| 0.4 * pixels / self.scale();
        let (across, down) = (slack(self.screen.x), slack(self.screen.y));
        let Extent { left, top, width, height } = self.hull_of(board);
        self.centre = (
            self.centre.0.max(left - across).min(left + width + across),
            self.centre.1.max(top - down).min(top + height + down),
        );
    }

    /// Pans just far enough to bring a cell onto the screen.
    pub fn reveal(&mut self, cell: Point) {
        let shown = self.pixels_of(Rect::of_cell(cell));
        let overshoot =
            |start: f64, size: f64, available: f64| start - start.min(available - size).max(0.0);
        let x = -overshoot(shown.x, shown.width, self.screen.x);
        let y = -overshoot(shown.y, shown.height, self.screen.y);
        if (x, y) != (0.0, 0.0) {
            self.pan(Pixel { x, y });
        }
    }

    pub fn middle(&self) -> Pixel {
        Pixel { x: self.screen.x / 2.0, y: self.screen.y / 2.0 }
    }

    pub fn cell_at(&self, pixel: Pixel) -> Point {
        let cell = self.lattice.cell_at(self.place_at(pixel)).offset(self.origin.x, self.origin.y);
        Point::new(cell.x.clamp(-FARTHEST, FARTHEST), cell.y.clamp(-FARTHEST, FARTHEST))
    }

    pub fn pixels_of(&self, area: Rect) -> PixelRect {
        let (scale, middle) = (self.scale(), self.middle());
        let Extent { left, top, width, height } =
            self.lattice.extent_of(self.relative_to_origin(area));
        PixelRect {
            x: (middle.x + (left - self.centre.0) * scale).round(),
            y: (middle.y + (top - self.centre.1) * scale).round(),
            width: width * scale,
            height: height * scale,
        }
    }

    /// The part of `board` that is on the screen, with at least a pixel for each entry.
    pub fn window(&self, board: Rect) -> Window {
        if !self.has_screen() {
            return Window::covering(board, 0);
        }
        let visible = Rect::spanning(self.cell_at(Pixel::default()), self.cell_at(self.screen));
        // Hexagons of neighbouring rows and columns reach onto the screen.
        let visible = if self.lattice == Lattice::Square { visible } else { visible.grown(1) };
        let cells_per_pixel = (1.0 / self.scale()).ceil() as u64;
        Window::covering(visible.intersection(board), cells_per_pixel.next_power_of_two().ilog2())
    }

    /// Pixels per cell.
    pub fn scale(&self) -> f64 {
        let zoom = self.shown_zoom();
        if self.is_snapped(zoom) { zoom.floor() } else { zoom }
    }

    fn shown_zoom(&self) -> f64 {
        self.min_visible_width
            .map_or(self.zoom, |width| self.zoom.min(self.screen.x.max(1.0) / width))
    }

    fn stop_fitting(&mut self) {
        (self.zoom, self.min_visible_width, self.is_fitted) = (self.shown_zoom(), None, false);
    }

    fn move_origin(&mut self) {
        // Staggered rows are only on boards, which are never that large.
        if self.lattice != Lattice::Hex && self.centre.0.abs().max(self.centre.1.abs()) > FAR {
            let (from, to) = (self.origin, self.cell_at(self.middle()));
            self.centre.0 -= (to.x - from.x) as f64 + self.lattice.indent(to.y - from.y);
            self.centre.1 -= (to.y - from.y) as f64 * self.lattice.row_height();
            self.origin = to;
        }
    }

    fn hull_of(&self, area: Rect) -> Extent {
        self.lattice.hull_of(self.relative_to_origin(area))
    }

    fn relative_to_origin(&self, area: Rect) -> Rect {
        Rect { left: area.left - self.origin.x, top: area.top - self.origin.y, ..area }
    }

    fn shorter_side(&self) -> f64 {
        self.screen.x.min(self.screen.y).max(1.0)
    }

    fn place_at(&self, pixel: Pixel) -> (f64, f64) {
        let (scale, middle) = (self.scale(), self.middle());
        (self.centre.0 + (pixel.x - middle.x) / scale, self.centre.1 + (pixel.y - middle.y) / scale)
    }

    /// The least zoom whose scale is not below `scale`.
    fn covering(&self, scale: f64) -> f64 {
        if self.is_snapped(scale) { scale.ceil() } else { scale }
    }

    fn is_snapped(&self, zoom: f64) -> bool {
        self.snaps && zoom >= WHOLE_PIXELS_FROM && self.lattice == Lattice::Square
    }

    fn zoom_that_fits(&self, area: Rect, gutter: Pixel) -> f64 {
        let Extent { width, height, .. } = self.lattice.hull_of(area);
        let across = (self.screen.x - gutter.x).max(1.0) / width;
        let down = (self.screen.y - gutter.y).max(1.0) / height;
        let zoom = if self.crops {
            self.covering(across.max(down))
        } else {
            FITTED_SHARE * across.min(down)
        };
        zoom.min(LARGEST_CELL)
    }
}
