//! Rules as logic gates. Each bit of a vector is a different cell, so one gate serves 128 of them.

mod block;
mod cover;
mod features;
mod products;
mod totals;

pub use block::{Block, SIDE};
pub use products::Products;
pub use totals::{CountLogic, Descent, Moore, Narrow, Total, life};

use crate::rule::{BlockRule, CountRule, Neighbourhood};

/// A simd128 vector in wasm, and its equal on other machines.
pub type Lanes = wide::u64x2;

/// Some cells, with their neighbours to the west before them and those to the east after them.
pub type Row = [Lanes; 3];

/// As many vectors as fit in registers beside those that work on them.
pub type Eight = [Lanes; 8];

/// The fastest gates that there are for a rule.
pub enum Logic {
    Life,
    Counts(Box<CountLogic>),
    /// Counts on hexagons or in a cross. The mask is all ones if there are corners to count.
    Narrow(Box<CountLogic>, Lanes),
    Products(Products),
}

impl Logic {
    pub fn new(rule: &BlockRule) -> Self {
        let corners = mask(rule.neighbours() == Neighbourhood::HEXAGONAL.cells);
        match (rule.counts(), rule.own_counts()) {
            (Some(CountRule::LIFE), _) => Self::Life,
            (Some(counts), _) => Self::Counts(CountLogic::new(counts).into()),
            (None, Some(counts)) => Self::Narrow(CountLogic::new(counts).into(), corners),
            (None, None) => Self::Products(Products::new(rule)),
        }
    }

    /// What it takes of a budget to step one vector.
    #[inline(always)]
    pub fn work(&self) -> u64 {
        match self {
            Self::Life => 4,
            Self::Counts(_) | Self::Narrow(..) => 8,
            Self::Products(products) => products.work(),
        }
    }

    /// Steps the middle eight of ten rows, each of which lies below the last. `emit` should store
    /// each result as it comes, or browsers work on all rows at once, and run out of registers.
    #[inline(always)]
    pub fn step(&self, row: impl Fn(usize) -> Row, emit: impl FnMut(usize, Lanes)) {
        match self {
            Self::Life => descend(Moore::START, row, life, emit),
            Self::Counts(counts) => descend(
                Moore::START,
                row,
                #[inline(always)]
                |total, cells| counts.next(total, cells, true),
                emit,
            ),
            Self::Narrow(counts, corners) => descend(
                Narrow::new(*corners),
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
fn descend(
    mut descent: impl Descent,
    row: impl Fn(usize) -> Row,
    next: impl Fn(Total, Lanes) -> Lanes,
    mut emit: impl FnMut(usize, Lanes),
) {
    descent.take(row(0));
    descent.take(row(1));
    eight(
        #[inline(always)]
        |at| {
            let (total, cells) = descent.take(row(at + 2));
            emit(at, next(total, cells));
        },
    );
}

/// Built for size, a loop would stay a loop, and its vectors would go through memory.
#[inline(always)]
fn eight<T>(mut make: impl FnMut(usize) -> T) -> [T; 8] {
    [make(0), make(1), make(2), make(3), make(4), make(5), make(6), make(7)]
}

fn mask(is_on: bool) -> Lanes {
    if is_on { Lanes::MAX } else { Lanes::ZERO }
}
