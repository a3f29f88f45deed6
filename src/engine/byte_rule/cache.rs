//! A rule table with three caches of its results: for chunks of sixteen cells in a row, for pieces
//! of up to six, and for single cells. A miss in one cache is filled from the next.

use super::lanes::load_chunk;
use crate::rule::{CENTRE, RuleTable};
use std::cell::{Cell, OnceCell};
use std::sync::Arc;
use wide::bytemuck::{cast, pod_read_unaligned as load};
use wide::u8x16;

/// The most cells that fit in a word together with their two side neighbours.
const PIECE: usize = 6;
const CHUNK_BITS: u32 = 15;
const PIECE_BITS: u32 = 14;
const BLOCK_BITS: u32 = 15;
const WORK_PER_HIT: u64 = 8;

/// Three rows of cells, with the leftmost in the lowest byte.
type ThreeRows = [u64; 3];

#[derive(Clone, Copy, Default)]
struct ChunkEntry {
    /// The first sixteen cells of three rows of eighteen.
    rows: [u8x16; 3],
    /// The last two cells of each row, and a bit above them that marks the cache entry as used.
    ends: u64,
    next: u8x16,
}

#[derive(Clone, Copy, Default)]
struct PieceEntry {
    rows: ThreeRows,
    /// The next states of the cells between the rows' ends, with their number in the top byte.
    next: u64,
}

pub struct TransitionCache {
    table: Arc<RuleTable>,
    /// A mask of the bytes of a block that the table depends on.
    used_bytes: ThreeRows,
    /// Allocated on first use, because HashLife has no rows this long.
    chunks: OnceCell<Box<[Cell<ChunkEntry>]>>,
    pieces: Box<[Cell<PieceEntry>]>,
    /// Each entry has the three rows of a block, with its next state in the top byte of the first.
    blocks: Box<[Cell<[u32; 3]>]>,
}

impl TransitionCache {
    pub fn new(table: Arc<RuleTable>) -> Self {
        let cells = table.neighbours | CENTRE;
        let byte = |x: u32, y: u32| u64::from(cells >> (3 * y + x) & 1) * (0xff << (8 * x));
        let of_empty_space = [u32::from(table.next([0; 9])) << 24, 0, 0];
        Self {
            table,
            used_bytes: [0, 1, 2].map(|y| byte(0, y) | byte(1, y) | byte(2, y)),
            chunks: OnceCell::new(),
            pieces: vec![Cell::default(); 1 << PIECE_BITS].into(),
            blocks: vec![Cell::new(of_empty_space); 1 << BLOCK_BITS].into(),
        }
    }

    pub fn lookup_work(&self) -> u64 {
        self.table.work()
    }

    /// Fills `next` up to `width`, leaving later cells as they are, and returns the work that took.
    #[inline(always)]
    pub fn step_row(&self, rows: [&[u8]; 3], next: &mut [u8], width: usize) -> u64 {
        if width < 16 {
            self.by_pieces(rows, next, width)
        } else {
            self.by_chunks(rows, next, width)
        }
    }

    #[inline(never)]
    fn by_chunks(&self, [above, middle, below]: [&[u8]; 3], next: &mut [u8], width: usize) -> u64 {
        let chunks = self.chunks.get_or_init(|| vec![Cell::default(); 1 << CHUNK_BITS].into());
        let (mut x, mut work) = (0, 0);
        while x + 16 <= width {
            let (a, b, c) = (&above[x..], &middle[x..], &below[x..]);
            let rows = [load_chunk(a, 0), load_chunk(b, 0), load_chunk(c, 0)];
            let ends = 1 << 48 | end_of(a) << 32 | end_of(b) << 16 | end_of(c);
            let west = hash([word(a, 0), word(b, 0), word(c, 0)]);
            let whole = hash([word(a, 8) ^ west, word(b, 8), word(c, 8) ^ ends.rotate_left(4)]);
            let entry = &chunks[(whole >> (64 - CHUNK_BITS)) as usize];
            let known = entry.get();
            let others =
                (known.rows[0] ^ rows[0]) | (known.rows[1] ^ rows[1]) | (known.rows[2] ^ rows[2]);
            if known.ends == ends && others.simd_eq(u8x16::ZERO).all() {
                next[x..].as_chunks_mut::<16>().0[0] = cast(known.next);
            } else {
                work += self.by_pieces([a, b, c], &mut next[x..], 16);
                entry.set(ChunkEntry { rows, ends, next: load_chunk(next, x) });
            }
            (x, work) = (x + 16, work + WORK_PER_HIT);
        }
        if x < width {
            work +=
                self.by_pieces([&above[x..], &middle[x..], &below[x..]], &mut next[x..], width - x);
        }
        work
    }

    #[inline(never)]
    fn by_pieces(&self, [above, middle, below]: [&[u8]; 3], next: &mut [u8], width: usize) -> u64 {
        let (end, beyond, pieces) = (width + 8, word(next, width), &self.pieces[..1 << PIECE_BITS]);
        let (above, middle, below) = (&above[..end], &middle[..end], &below[..end]);
        let (mut x, mut work) = (0, 0);
        while x < width {
            let cells = PIECE.min(width - x);
            let read = u64::MAX >> (8 * (PIECE - cells));
            let [a, b, c] = [word(above, x) & read, word(middle, x) & read, word(below, x) & read];
            let entry = &pieces[(hash([a, b, c]) >> (64 - PIECE_BITS)) as usize];
            let PieceEntry { rows, next: known } = entry.get();
            if (rows[0] ^ a) | (rows[1] ^ b) | (rows[2] ^ c) | (known >> 56 ^ cells as u64) != 0 {
                work += self.compute_piece(entry, [a, b, c], cells);
            }
            next[x..].as_chunks_mut().0[0] = entry.get().next.to_le_bytes();
            (x, work) = (x + cells, work + WORK_PER_HIT);
        }
        next[width..].as_chunks_mut().0[0] = beyond.to_le_bytes();
        work
    }

    /// Fills the cache entry for a piece, and returns the work that took.
    #[inline(never)]
    fn compute_piece(&self, entry: &Cell<PieceEntry>, rows: ThreeRows, cells: usize) -> u64 {
        let (mut next, mut work) = ((cells as u64) << 56, 4 * cells as u64);
        let ([a, b, c], used_bytes) = (rows, self.used_bytes);
        for cell in 0..cells {
            let shift = 8 * cell;
            let block = [
                a >> shift & used_bytes[0],
                b >> shift & used_bytes[1],
                c >> shift & used_bytes[2],
            ];
            let key = [block[0] as u32, block[1] as u32, block[2] as u32];
            let cached = &self.blocks[(hash(block) >> (64 - BLOCK_BITS)) as usize];
            let [first, second, third] = cached.get();
            if (first ^ key[0]) << 8 | (second ^ key[1]) | (third ^ key[2]) != 0 {
                cached.set([key[0] | u32::from(self.look_up(key)) << 24, key[1], key[2]]);
                work += self.table.work();
            }
            next |= u64::from(cached.get()[0] >> 24) << shift;
        }
        entry.set(PieceEntry { rows, next });
        work
    }

    #[cold]
    fn look_up(&self, rows: [u32; 3]) -> u8 {
        self.table.next(std::array::from_fn(|at| (rows[at / 3] >> (8 * (at % 3))) as u8))
    }
}

#[inline(always)]
fn word(row: &[u8], x: usize) -> u64 {
    u64::from_le(load(&row[x..x + 8]))
}

/// The two cells after the first sixteen.
#[inline(always)]
fn end_of(row: &[u8]) -> u64 {
    word(row, 10) >> 48
}

/// A hash whose top bits depend on every cell.
#[inline(always)]
fn hash([a, b, c]: ThreeRows) -> u64 {
    let mixed = a.wrapping_mul(0xa076_1d64_78bd_642f)
        ^ b.wrapping_mul(0xe703_7ed1_a0b4_28db)
        ^ c.wrapping_mul(0x8ebc_6af0_9c88_c6e3);
    (mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
