//! Bit-sliced rules, as logic gates. Each bit of a vector is a different cell, so one gate serves
//! 128 cells.

mod bit_tile;
mod cover;
mod features;
mod products;
mod totals;

pub use bit_tile::{BitTile, SIDE};
pub use products::Products;
pub use totals::{BlockTotal, ColumnAdder, CountCircuit, MaskedAdder, MooreAdder, life};

use crate::rule::{BlockRule, CountRule, Neighbourhood};

/// A 128-bit vector: simd128 in wasm, and the native equivalent elsewhere.
pub type Lanes = wide::u64x2;

/// 128 cells with their side neighbours, as `[west, cells, east]`.
pub type RowLanes = [Lanes; 3];

/// Eight vectors, which is as many as fit in registers beside the temporaries.
pub type EightLanes = [Lanes; 8];

/// A rule compiled to the fastest circuit of gates that can express it.
pub enum Circuit {
    Life,
    Counts(Box<CountCircuit>),
    /// A rule that counts hexagonal or von Neumann neighbours. The mask is all ones for hexagonal.
    Masked(Box<CountCircuit>, Lanes),
    Products(Products),
}

impl Circuit {
    pub fn new(rule: &BlockRule) -> Self {
        let corners = mask(rule.neighbours() == Neighbourhood::HEXAGONAL.cells);
        match (rule.counts(), rule.neighbourhood_counts()) {
            (Some(CountRule::LIFE), _) => Self::Life,
            (Some(counts), _) => Self::Counts(CountCircuit::new(counts).into()),
            (None, Some(counts)) => Self::Masked(CountCircuit::new(counts).into(), corners),
            (None, None) => Self::Products(Products::new(rule)),
        }
    }

    /// The budget units that stepping one vector costs.
    #[inline(always)]
    pub fn work(&self) -> u64 {
        match self {
            Self::Life => 4,
            Self::Counts(_) | Self::Masked(..) => 8,
            Self::Products(products) => products.work(),
        }
    }

    /// Steps the middle eight of ten rows, each of which lies below the last. `emit` should store
    /// each result as it comes, or browsers work on all rows at once, and run out of registers.
    #[inline(always)]
    pub fn step(&self, row: impl Fn(usize) -> RowLanes, emit: impl FnMut(usize, Lanes)) {
        match self {
            Self::Life => step_column(MooreAdder::START, row, life, emit),
            Self::Counts(counts) => step_column(
                MooreAdder::START,
                row,
                #[inline(always)]
                |total, cells| counts.next(total, cells, true),
                emit,
            ),
            Self::Masked(counts, corners) => step_column(
                MaskedAdder::new(*corners),
                row,
                #[inline(always)]
                |total, cells| counts.next(total, cells, false),
                emit,
            ),
            Self::Products(products) => products.step(row, emit),
        }
    }
}

#[inline(always)]
fn step_column(
    mut adder: impl ColumnAdder,
    row: impl Fn(usize) -> RowLanes,
    next: impl Fn(BlockTotal, Lanes) -> Lanes,
    mut emit: impl FnMut(usize, Lanes),
) {
    adder.take(row(0));
    adder.take(row(1));
    eight(
        #[inline(always)]
        |at| {
            let (total, cells) = adder.take(row(at + 2));
            emit(at, next(total, cells));
        },
    );
}

/// An unrolled loop of eight. In a build optimised for size, a loop's vectors would go through
/// memory.
#[inline(always)]
fn eight<T>(mut make: impl FnMut(usize) -> T) -> [T; 8] {
    [make(0), make(1), make(2), make(3), make(4), make(5), make(6), make(7)]
}

fn mask(is_on: bool) -> Lanes {
    if is_on { Lanes::MAX } else { Lanes::ZERO }
}
