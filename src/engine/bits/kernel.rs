//! The inner loop: 128 cells at a time, down one column of a band.

use crate::engine::sliced::{Descent, Lanes, Logic, Moore, Narrow, Products, Row, Total, life};
use wide::bytemuck::{cast_slice, pod_read_unaligned as load};

/// Some rows to step. `source` has one more row above and below than `target`.
pub struct Band<'a> {
    pub source: &'a [u64],
    pub target: &'a mut [u64],
    pub masks: &'a [u64],
}

pub fn sweep(band: Band, logic: &Logic) {
    match logic {
        Logic::Life => sweep_totals(band, Moore::START, life),
        Logic::Counts(counts) if counts.needs_eights() => {
            sweep_totals(band, Moore::START, |total, cells| counts.next(total, cells, true))
        }
        Logic::Counts(counts) => {
            sweep_totals(band, Moore::START, |total, cells| counts.next(total, cells, false))
        }
        Logic::Narrow(counts, corners) => {
            sweep_totals(band, Narrow::new(*corners), |total, cells| {
                counts.next(total, cells, false)
            })
        }
        Logic::Products(products) => sweep_products(band, products),
    }
}

#[inline(never)]
fn sweep_totals(band: Band, start: impl Descent, next: impl Fn(Total, Lanes) -> Lanes) {
    let Band { source, target, masks } = band;
    let stride = masks.len() + 2;
    // With one index into two slices of one length, the loop needs just one bounds check.
    let source_below = &source[2 * stride..][..target.len()];
    let end = target.len().saturating_sub(3);
    for (pair, mask) in masks.as_chunks().0.iter().enumerate() {
        let (mask, mut at, mut descent) = (Lanes::from(*mask), pair * 2, start);
        descent.take(read_row(source, at));
        descent.take(read_row(source, at + stride));
        while at < end {
            let (total, cells) = descent.take(read_row(source_below, at));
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

/// The two words after `at`, with those to their sides.
#[inline(always)]
fn read_row(source: &[u64], at: usize) -> Row {
    // Read as bytes, each vector is one load. From words, it would be put together lane by lane.
    let bytes: &[u8] = cast_slice(&source[at..at + 4]);
    [load(&bytes[..16]), load(&bytes[8..24]), load(&bytes[16..])]
}
