//! The inner loop: 128 cells at a time, down one column of a band.

use crate::engine::sliced::{Circuit, Descent, Lanes, Logic, RowSum, Total, life};
use wide::bytemuck::{cast_slice, pod_read_unaligned as load};

/// Some rows to step. `source` has one more row above and below than `target`.
pub struct Band<'a> {
    pub source: &'a [u64],
    pub target: &'a mut [u64],
    pub masks: &'a [u64],
}

pub fn sweep(band: Band, logic: &Logic) {
    match logic {
        Logic::Life => sweep_totals(band, life),
        Logic::Counts(counts) if counts.needs_eights() => {
            sweep_totals(band, |total, cells| counts.next(total, cells, true))
        }
        Logic::Counts(counts) => {
            sweep_totals(band, |total, cells| counts.next(total, cells, false))
        }
        Logic::Circuit(circuit) => sweep_circuit(band, circuit),
    }
}

/// Each row is summed once, and its sum stays in registers for the three outputs that need it.
#[inline(never)]
fn sweep_totals(band: Band, next: impl Fn(Total, Lanes) -> Lanes) {
    let Band { source, target, masks } = band;
    let stride = masks.len() + 2;
    // With one index into two slices of one length, the loop needs just one bounds check.
    let source_below = &source[2 * stride..][..target.len()];
    let end = target.len().saturating_sub(3);
    for (pair, mask) in masks.as_chunks().0.iter().enumerate() {
        let (mask, mut at) = (Lanes::from(*mask), pair * 2);
        let (above, _) = read_row(source, at);
        let (middle, mut cells) = read_row(source, at + stride);
        let mut descent = Descent::new(above, middle);
        while at < end {
            let (below, cells_below) = read_row(source_below, at);
            let output = next(descent.take(below), cells) & mask;
            [target[at + 1], target[at + 2]] = output.to_array();
            cells = cells_below;
            at += stride;
        }
    }
}

/// The two words after `at`, and their sums with their side neighbours.
#[inline(always)]
fn read_row(source: &[u64], at: usize) -> (RowSum, Lanes) {
    let [west, cells, east] = read_lanes(source, at);
    (RowSum::of(west, cells, east), cells)
}

#[inline(always)]
fn read_lanes(source: &[u64], at: usize) -> [Lanes; 3] {
    // Read as bytes, each vector is one load. From words, it would be put together lane by lane.
    let bytes: &[u8] = cast_slice(&source[at..at + 4]);
    [load(&bytes[..16]), load(&bytes[8..24]), load(&bytes[16..])]
}

fn sweep_circuit(band: Band, circuit: &Circuit) {
    let stride = band.masks.len() + 2;
    let last_row = band.source.len() / stride - 1;
    for (group, outputs) in band.target.chunks_mut(8 * stride).enumerate() {
        for (pair, mask) in band.masks.as_chunks().0.iter().enumerate() {
            let row = |at: usize| {
                read_lanes(band.source, (8 * group + at).min(last_row) * stride + 2 * pair)
            };
            for (output, cells) in outputs.chunks_exact_mut(stride).zip(circuit.run(&row)) {
                output[2 * pair + 1..][..2]
                    .copy_from_slice(&(cells & Lanes::from(*mask)).to_array());
            }
        }
    }
}
