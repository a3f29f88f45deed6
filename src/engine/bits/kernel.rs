//! The inner loop: 128 cells at a time, down one column of a band.

use crate::engine::sliced::{
    BlockTotal, Circuit, ColumnAdder, Lanes, MaskedAdder, MooreAdder, Products, RowLanes, life,
};
use wide::bytemuck::{cast_slice, pod_read_unaligned as load};

/// A band of rows to step. `source` has one more row above and below than `target`.
pub struct Band<'a> {
    pub source: &'a [u64],
    pub target: &'a mut [u64],
    pub masks: &'a [u64],
}

pub fn sweep(band: Band, circuit: &Circuit) {
    match circuit {
        Circuit::Life => sweep_totals(band, MooreAdder::START, life),
        Circuit::Counts(counts) if counts.needs_eights() => {
            sweep_totals(band, MooreAdder::START, |total, cells| counts.next(total, cells, true))
        }
        Circuit::Counts(counts) => {
            sweep_totals(band, MooreAdder::START, |total, cells| counts.next(total, cells, false))
        }
        Circuit::Masked(counts, corners) => {
            sweep_totals(band, MaskedAdder::new(*corners), |total, cells| {
                counts.next(total, cells, false)
            })
        }
        Circuit::Products(products) => sweep_products(band, products),
    }
}

#[inline(never)]
fn sweep_totals(band: Band, start: impl ColumnAdder, next: impl Fn(BlockTotal, Lanes) -> Lanes) {
    let Band { source, target, masks } = band;
    let stride = masks.len() + 2;
    // With one index into two slices of one length, the loop needs just one bounds check.
    let source_below = &source[2 * stride..][..target.len()];
    let end = target.len().saturating_sub(3);
    for (pair, mask) in masks.as_chunks().0.iter().enumerate() {
        let (mask, mut at, mut adder) = (Lanes::from(*mask), pair * 2, start);
        adder.take(read_row(source, at));
        adder.take(read_row(source, at + stride));
        while at < end {
            let (total, cells) = adder.take(read_row(source_below, at));
            [target[at + 1], target[at + 2]] = (next(total, cells) & mask).to_array();
            at += stride;
        }
    }
}

#[inline(never)]
fn sweep_products(band: Band, products: &Products) {
    let Band { source, target, masks } = band;
    let stride = masks.len() + 2;
    for (group, target) in target.chunks_mut(8 * stride).enumerate() {
        let (source, last_row) = (&source[8 * group * stride..], target.len() + stride);
        for (pair, mask) in masks.as_chunks().0.iter().enumerate() {
            let mask = Lanes::from(*mask);
            products.step(
                #[inline(always)]
                |row| read_row(source, last_row.min(row * stride) + 2 * pair),
                #[inline(always)]
                |row, cells| {
                    let at = row * stride + 2 * pair + 1;
                    if let Some([west, east]) = target.get_mut(at..at + 2) {
                        [*west, *east] = (cells & mask).to_array();
                    }
                },
            );
        }
    }
}

/// Loads the two words after `at`, with their west and east neighbours.
#[inline(always)]
fn read_row(source: &[u64], at: usize) -> RowLanes {
    // Read as bytes, each vector is one load. From words, it would be put together lane by lane.
    let bytes: &[u8] = cast_slice(&source[at..at + 4]);
    [load(&bytes[..16]), load(&bytes[8..24]), load(&bytes[16..])]
}
