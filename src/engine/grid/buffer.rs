//! A rectangle of cells at one byte each, with empty space all around it.
//!
//! The rows have a border one cell wide, which holds copies of the cells across joined edges. Each
//! row is followed by zeros, so that it can be read and written sixteen cells at a time.

use crate::base::{CellSet, CellSetBuilder, Point, Rect, Result, Topology, Window, set_bits};
use crate::engine::byte_rule::{SLACK, load_chunk};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};
use std::rc::Rc;
use wide::bytemuck::cast;
use wide::u8x16;

#[derive(Clone, Default)]
pub struct CellBuffer {
    pub area: Rect,
    /// The distance in bytes from one row to the next.
    stride: usize,
    cells: Vec<u8>,
    ghosts: Rc<[GhostCell]>,
}

/// A cell of the border that copies a cell from across a joined edge.
pub struct GhostCell {
    /// The ghost cell's row, counted from the top border.
    pub row: usize,
    /// The column of the nearest real cell.
    pub column: usize,
    index: usize,
    source: usize,
}

impl CellBuffer {
    /// The most memory that a buffer of this area takes.
    pub fn bytes_for(Rect { width, height, .. }: Rect, topology: Topology) -> i64 {
        let ghosts =
            if topology.has_joined_edges() { 2 * size_of::<GhostCell>() as i64 } else { 0 };
        (width + 2 * SLACK as i64)
            .saturating_mul(height + 2)
            .saturating_add((width + height).saturating_mul(ghosts))
    }

    /// A new buffer that covers `area`, with the cells of this one that lie in it.
    pub fn resized(&self, area: Rect, topology: Topology) -> Self {
        let stride = (area.width as usize + 1).next_multiple_of(16) + SLACK;
        let cells = vec![0; stride * (area.height as usize + 2)];
        let mut buffer = Self { area, stride, cells, ghosts: Rc::default() };
        for (start, row) in self.rows_in(area) {
            let index = buffer.index_of(start);
            buffer.cells[index..][..row.len()].copy_from_slice(row);
        }
        if topology.has_joined_edges() && !area.is_empty() {
            buffer.ghosts = buffer.find_ghosts(topology);
        }
        buffer
    }

    /// A buffer of the same shape, whose rows must still be written, from the top down.
    pub fn blank(&self) -> Self {
        Self { cells: Vec::with_capacity(self.cells.len()), ghosts: self.ghosts.clone(), ..*self }
    }

    pub fn bytes(&self) -> usize {
        self.cells.len()
    }

    pub fn get(&self, point: Point) -> u8 {
        if self.area.contains(point) { self.cells[self.index_of(point)] } else { 0 }
    }

    /// Cells outside the buffer's area are ignored.
    pub fn put(&mut self, cells: &CellSet) {
        for strip in cells.strips() {
            for cell in
                set_bits(strip.bits).map(|bit| Point::new(strip.left + i64::from(bit), strip.y))
            {
                if self.area.contains(cell) {
                    let index = self.index_of(cell);
                    self.cells[index] = strip.state;
                }
            }
        }
    }

    pub fn cells_in(&self, area: Rect) -> Result<CellSet> {
        let mut cells = CellSetBuilder::default();
        self.rows_in(area).try_for_each(|(start, row)| cells.add_states(start, row))?;
        Ok(cells.finish())
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.rows_in(self.area).filter_map(|(start, row)| used_part(start, row)).reduce(Rect::union)
    }

    pub fn tally(&self) -> Vec<u128> {
        let mut tally = [0_u32; 256];
        for y in 0..self.area.height as usize {
            let (row, width) = (&self.rows_around(y)[1][1..], self.area.width as usize);
            for x in (0..width).step_by(16) {
                let (cells, in_buffer) =
                    (load_chunk(row, x), 0xffff >> (x + 16).saturating_sub(width));
                // Sixteen cells seldom have many different states, and one comparison counts each.
                let mut uncounted = !cells.simd_eq(u8x16::ZERO).to_bitmask() & in_buffer;
                while uncounted != 0 {
                    let state = row[x + uncounted.trailing_zeros() as usize];
                    let alike = cells.simd_eq(u8x16::splat(state)).to_bitmask() & uncounted;
                    tally[usize::from(state)] += alike.count_ones();
                    uncounted ^= alike;
                }
            }
        }
        tally.map(u128::from).into()
    }

    /// A hash of the cells that does not depend on the empty space around them.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = FxHasher::default();
        self.rows_in(self.bounds().unwrap_or_default()).for_each(|row| row.hash(&mut hasher));
        hasher.finish()
    }

    /// An entry that covers several cells shows their lowest non-zero state, which is the most
    /// alive.
    pub fn draw(&self, window: &Window, buffer: &mut [u8]) {
        buffer.fill(0);
        for (start, row) in self.rows_in(window.area()) {
            let entries = &mut buffer[window.index_of(start)..];
            if window.zoom_out == 0 {
                entries[..row.len()].copy_from_slice(row);
                continue;
            }
            for (x, &state) in (start.x & (window.block() - 1)..).zip(row).filter(|it| *it.1 != 0) {
                let entry = &mut entries[(x >> window.zoom_out) as usize];
                *entry = if *entry == 0 { state } else { state.min(*entry) };
            }
        }
    }

    /// Row `y`, counted from the buffer's top, with the rows above and below it. Each begins at its
    /// border cell.
    #[inline(always)]
    pub fn rows_around(&self, y: usize) -> [&[u8]; 3] {
        let rows = &self.cells[y * self.stride..];
        [rows, &rows[self.stride..], &rows[2 * self.stride..]]
    }

    /// Row `y` from its first cell on. A caller that writes past the last cell must call
    /// [`Self::clear_padding`].
    #[inline(always)]
    pub fn row_mut(&mut self, y: usize) -> &mut [u8] {
        if self.cells.len() < (y + 3) * self.stride {
            self.cells.resize((y + 3) * self.stride, 0);
        }
        &mut self.cells[(y + 1) * self.stride + 1..]
    }

    #[inline(always)]
    pub fn clear_padding(row: &mut [u8], width: usize) {
        row[width..].as_chunks_mut().0[0] = [0; SLACK];
    }

    #[inline(always)]
    pub fn ghosts(&self) -> &[GhostCell] {
        &self.ghosts
    }

    #[inline(always)]
    pub fn at(&self, ghost: &GhostCell) -> u8 {
        self.cells[ghost.index]
    }

    pub fn are_ghosts_current(&self) -> bool {
        self.ghosts.iter().all(|ghost| self.at(ghost) == self.cells[ghost.source])
    }

    /// Copies into each ghost cell the state of the cell that it stands for.
    pub fn update_ghosts(&mut self) {
        let cells = &mut self.cells[..];
        for ghost in self.ghosts.iter() {
            cells[ghost.index] = cells[ghost.source];
        }
    }

    fn find_ghosts(&self, topology: Topology) -> Rc<[GhostCell]> {
        let (area, border) = (self.area, self.area.grown(1));
        let ends = [border.top, area.bottom()].map(|top| Rect { top, height: 1, ..border });
        let sides = [border.left, area.right()].map(|left| Rect { left, width: 1, ..area });
        let ghost = |position: Point| {
            let source = topology.resolve(position).filter(|&cell| area.contains(cell))?;
            Some(GhostCell {
                row: (position.y - border.top) as usize,
                column: (area.nearest(position).x - area.left) as usize,
                index: self.index_of(position),
                source: self.index_of(source),
            })
        };
        ends.into_iter().chain(sides).flat_map(Rect::points).filter_map(ghost).collect()
    }

    /// Fills `row` with the cells from `start` rightward, following joined edges.
    pub fn read_row(&self, start: Point, row: &mut [u8], topology: Topology) {
        if topology.wraps() {
            return self.read_torus_row(start, row);
        }
        let (limits, mut done) = (topology.limits(), 0);
        row.fill(0);
        if !topology.has_joined_edges() {
            return self.copy_row(start, row);
        }
        // Between two edges, the cells come from one straight line of the board.
        while done < row.len() {
            let from = start.offset(done as i64, 0);
            let to_edge = limits.right() - limits.wrapped(from).x;
            let length = to_edge.min((row.len() - done) as i64) as usize;
            let piece = &mut row[done..done + length];
            let source = |x: usize| topology.resolve(from.offset(x as i64, 0)).unwrap_or_default();
            if source(length - 1) == source(0).offset(length as i64 - 1, 0) {
                self.copy_row(source(0), piece);
            } else {
                piece.iter_mut().enumerate().for_each(|(x, state)| *state = self.get(source(x)));
            }
            done += length;
        }
    }

    /// [`Self::read_row`] for a torus, where one row repeats.
    fn read_torus_row(&self, start: Point, mut row: &mut [u8]) {
        let (width, height) = (self.area.width as i32, self.area.height as i32);
        let (x, y) = ((start.x as i32).rem_euclid(width), (start.y as i32).rem_euclid(height));
        let whole = &self.rows_around(y as usize)[1][1..][..width as usize];
        let mut cells = &whole[x as usize..];
        while cells.len() < row.len() {
            let (lap, rest) = row.split_at_mut(cells.len());
            lap.copy_from_slice(cells);
            (cells, row) = (whole, rest);
        }
        row.copy_from_slice(&cells[..row.len()]);
    }

    fn copy_row(&self, start: Point, row: &mut [u8]) {
        for (first, cells) in self.rows_in(Rect::new(start.x, start.y, row.len() as i64, 1)) {
            row[(first.x - start.x) as usize..][..cells.len()].copy_from_slice(cells);
        }
    }

    /// The stored part of each row of `area`, with the point at which it starts.
    fn rows_in(&self, area: Rect) -> impl Iterator<Item = (Point, &[u8])> {
        let part =
            Some(area.intersection(self.area)).filter(|it| !it.is_empty()).unwrap_or_default();
        (part.top..part.bottom()).map(move |y| {
            let start = Point::new(part.left, y);
            (start, &self.cells[self.index_of(start)..][..part.width as usize])
        })
    }

    fn index_of(&self, point: Point) -> usize {
        let (x, y) = (point.x - self.area.left + 1, point.y - self.area.top + 1);
        y as usize * self.stride + x as usize
    }
}

/// The rectangle from a row's first non-empty cell to its last.
fn used_part(start: Point, row: &[u8]) -> Option<Rect> {
    let is_empty = |chunk: &&[u8; 16]| cast::<_, u128>(**chunk) == 0;
    let before = 16 * row.as_chunks().0.iter().take_while(is_empty).count();
    let first = before + row[before..].iter().position(|&state| state != 0)?;
    let after = 16 * row.as_rchunks().1.iter().rev().take_while(is_empty).count();
    let last = row[..row.len() - after].iter().rposition(|&state| state != 0)?;
    Some(Rect::spanning(start.offset(first as i64, 0), start.offset(last as i64, 0)))
}
