//! A paint buffer as SVG: as a shape for each cell, or as one image where those would be too many.

use super::png::png_address;
use super::rounded;
use crate::base::{Color, Decimal, JobContext, Lattice, Point, Size, Window};
use crate::figure::escaped;
use crate::look::{Layers, Look, Swatch, heading_degrees};
use flate2::Crc;

/// The side of the box in which shapes are described, and so of an entry of the paint buffer. It is
/// `SHAPE_BOX` in `www/shim/sprites.ts`.
pub const SHAPE_BOX: f64 = 20.0;
/// Some viewers blur an image that they enlarge, so a small one is enlarged to about this side.
pub const SHARP_IMAGE_SIDE: usize = 500;
const WORK_PER_SHAPE: u64 = 3000;

pub struct PaintedCells {
    pub window: Window,
    pub lattice: Lattice,
    pub look: Look,
    pub buffer: Vec<u8>,
}

impl PaintedCells {
    /// How many shapes the cells would take.
    pub fn shape_count(&self) -> usize {
        let ground = if self.lattice == Lattice::Square { 0 } else { self.ground().count() };
        ground + self.occupants().count() + self.headings().count()
    }

    /// Whether each palette byte occurs among the cells.
    pub fn used_bytes(&self) -> [bool; 256] {
        used_bytes(self.layers().cells)
    }

    pub fn has_headings(&self) -> bool {
        self.headings().next().is_some()
    }

    /// The ground, its occupants and their headings, or without shapes the colours alone. The
    /// window's corner is at 0, 0.
    pub async fn to_svg(&self, has_shapes: bool, context: &JobContext) -> String {
        if !has_shapes {
            return self.image(self.layers().cells, context).await;
        }
        let mut svg = match (self.look.first_ground_byte, self.lattice) {
            (None, _) => String::new(),
            (_, Lattice::Square) => self.image(self.layers().ground, context).await,
            _ => self.shapes(&mut self.ground(), context).await,
        };
        svg += &self.shapes(&mut self.occupants(), context).await;
        if let Some(pointer) = self.look.pointer {
            let (id, definition) = define(&pointer_shape(pointer));
            svg += &definition;
            for (entry, byte) in self.headings() {
                let ([x, y], degrees) = (self.corner_of(entry), heading_degrees(byte));
                let place = format!("translate({x} {y}) rotate({degrees} 10 10)");
                svg += &format!("<use xlink:href=\"#{id}\" transform=\"{place}\"/>\n");
                context.spend(WORK_PER_SHAPE).await;
            }
        }
        svg
    }

    /// The colours of a layer, from the background on, and the place among them of each byte's.
    pub fn palette(&self, layer: &[u8]) -> (Vec<Color>, [u8; 256]) {
        let used = used_bytes(layer);
        let (mut palette, mut index_of) = (vec![self.look.background], [0; 256]);
        for byte in (1..256).filter(|&byte| used[byte]) {
            index_of[byte] = palette.len() as u8;
            palette.push(self.look.swatches[byte].color);
        }
        (palette, index_of)
    }

    pub fn layers(&self) -> Layers<&[u8]> {
        Layers::of(&self.buffer, self.window.entries())
    }

    /// Each entry whose ground is painted by a colour scale, with its byte.
    fn ground(&self) -> impl Iterator<Item = (usize, u8)> {
        entries(self.layers().ground).filter(|&(_, byte)| self.look.is_ground(byte))
    }

    /// Each entry that has a shape or an emoji over its ground, with its byte.
    fn occupants(&self) -> impl Iterator<Item = (usize, u8)> {
        let occupant = |(entry, byte)| (entry, if self.look.is_ground(byte) { 0 } else { byte });
        let shows_empty_cells = self.look.emoji(0).is_some();
        let occupants = entries(self.layers().cells).map(occupant);
        occupants.filter(move |&(_, byte)| byte != 0 || shows_empty_cells)
    }

    fn headings(&self) -> impl Iterator<Item = (usize, u8)> {
        entries(self.layers().headings).filter(|&(_, byte)| byte != 0)
    }

    /// The top left corner of the box around an entry's centre.
    fn corner_of(&self, entry: usize) -> [Decimal; 2] {
        let columns = self.window.columns;
        let cell = Point::new((entry % columns) as i64, (entry / columns) as i64);
        let (x, y) = self.lattice.centre_of(cell);
        [x, y].map(|centre| rounded((centre - 0.5) * SHAPE_BOX))
    }

    /// Each shape is defined once, and used for every entry that has it.
    async fn shapes(
        &self,
        entries: &mut dyn Iterator<Item = (usize, u8)>,
        context: &JobContext,
    ) -> String {
        let mut groups = vec![Vec::new(); self.look.swatches.len()];
        entries.for_each(|(entry, byte)| groups[usize::from(byte)].push(entry));
        let mut svg = String::new();
        for (byte, group) in (0..=u8::MAX).zip(groups).filter(|(_, group)| !group.is_empty()) {
            let (id, definition) = define(&cell_shape(&self.look, byte));
            svg += &definition;
            for entry in group {
                let [x, y] = self.corner_of(entry);
                svg += &format!("<use xlink:href=\"#{id}\" x=\"{x}\" y=\"{y}\"/>\n");
                context.spend(WORK_PER_SHAPE).await;
            }
        }
        svg
    }

    async fn image(&self, layer: &[u8], context: &JobContext) -> String {
        let Window { columns, rows, zoom_out, .. } = self.window;
        let (palette, index_of) = self.palette(layer);

        // The pixels of an entry, and how many of them each odd row is shifted by.
        let down = (SHARP_IMAGE_SIDE / columns.max(rows)).max(1);
        let is_staggered = self.lattice == Lattice::Hex && zoom_out == 0;
        let stagger = if is_staggered { down.div_ceil(2) } else { 0 };
        let across = down.max(2 * stagger);
        let size = Size::new(columns * across + stagger, rows * down);
        let fill_row = |y: usize, pixels: &mut [u8]| {
            let (row, indent) = (y / down, y / down % 2 * stagger);
            pixels.fill(0);
            for (x, pixel) in pixels[indent..][..columns * across].iter_mut().enumerate() {
                *pixel = index_of[usize::from(layer[row * columns + x / across])];
            }
        };
        let address = png_address(size, &palette, &fill_row, context).await;

        let width = rounded(size.width as f64 / across as f64 * SHAPE_BOX);
        let height = rounded(rows as f64 * self.lattice.row_height() * SHAPE_BOX);
        let slant = if self.lattice == Lattice::Slanted {
            r#" transform="translate(5 0) skewX(-30)""#
        } else {
            ""
        };
        format!(
            r#"<image width="{width}" height="{height}" preserveAspectRatio="none"{slant} xlink:href="{address}"/>"#
        )
    }
}

/// One cell of a palette byte, in its box.
pub fn cell_shape(look: &Look, byte: u8) -> String {
    let (Swatch { color, shape }, ink) = (look.swatches[usize::from(byte)], look.ink);
    let path = |style: &str| format!(r#"<path d="{shape}" fill="{color}"{style}/>"#);
    // The opacities, and the emoji's size and place, are those of `www/shim/sprites.ts`.
    match look.emoji(byte).map(escaped) {
        Some(emoji) => format!(
            r#"{}<text x="10" y="15.5" font-size="15" text-anchor="middle" fill="{ink}">{emoji}</text>"#,
            path(r#" opacity=".45""#)
        ),
        None if look.is_seamless => path(&format!(
            r#" stroke="{color}" stroke-linejoin="round" vector-effect="non-scaling-stroke""#
        )),
        None if look.is_ground(byte) => path(r#" shape-rendering="crispEdges""#),
        None if look.first_ground_byte.is_some() => {
            path(&format!(r#" stroke="{ink}" stroke-opacity=".4""#))
        }
        None => path(""),
    }
}

/// White with a black edge, to show on any colour.
pub fn pointer_shape(path: &str) -> String {
    format!(r##"<path d="{path}" fill="#fff" stroke="#000" stroke-linejoin="round"/>"##)
}

/// An id for `shape`, and its definition. The id follows from the shape, so that pictures that
/// share a document cannot take each other's shapes.
fn define(shape: &str) -> (String, String) {
    let mut checksum = Crc::new();
    checksum.update(shape.as_bytes());
    let id = format!("s{:x}", checksum.sum());
    let definition = format!("<defs><g id=\"{id}\">{shape}</g></defs>\n");
    (id, definition)
}

fn entries(layer: &[u8]) -> impl Iterator<Item = (usize, u8)> {
    layer.iter().copied().enumerate()
}

fn used_bytes(layer: &[u8]) -> [bool; 256] {
    let mut used = [false; 256];
    layer.iter().for_each(|&byte| used[usize::from(byte)] = true);
    used
}
