//! A circuit for any rule, as an exclusive-or of products of features.

use super::cover::{Product, cover};
use super::features::compute_features;
use super::{EightLanes, Lanes, RowLanes, eight};
use crate::rule::BlockRule;
use std::cell::RefCell;

pub struct Products {
    products: Vec<Product>,
    /// A bit for each feature that the products use.
    wanted: u32,
    work: u64,
    /// Scratch space for the features' values. With 32 entries, a five-bit index needs no bounds
    /// check.
    features: RefCell<Box<[EightLanes; 32]>>,
}

impl Products {
    pub fn new(rule: &BlockRule) -> Self {
        let products = cover(rule);
        let wanted = products.iter().fold(0, |all, it| all | it.with | it.without);
        let factors: u32 = products.iter().map(|it| 1 + it.factors()).sum();
        let features = Box::new([[Lanes::ZERO; 8]; 32]).into();
        Self { products, wanted, work: 16 + u64::from(factors) / 2, features }
    }

    #[inline(always)]
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Works like [`super::Circuit::step`].
    #[inline(always)]
    pub fn step(&self, row: impl Fn(usize) -> RowLanes, mut emit: impl FnMut(usize, Lanes)) {
        let rows = [row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7), row(8), row(9)];
        let mut next = [Lanes::ZERO; 8];
        let features = &mut **self.features.borrow_mut();
        compute_eight_rows(&rows, self.wanted, features);
        self.products.iter().for_each(|&product| add(product, features, &mut next));
        eight(
            #[inline(always)]
            |at| emit(at, next[at]),
        );
    }
}

#[inline(never)]
fn compute_eight_rows(rows: &[RowLanes; 10], wanted: u32, features: &mut [EightLanes; 32]) {
    for at in 0..8 {
        compute_features(
            [rows[at], rows[at + 1], rows[at + 2]],
            wanted,
            #[inline(always)]
            |feature, value| features[feature][at] = value,
        );
    }
}

#[inline(never)]
fn add(
    Product { mut with, mut without }: Product,
    features: &[EightLanes; 32],
    sum: &mut EightLanes,
) {
    let mut holds = [Lanes::MAX; 8];
    while with != 0 {
        let feature = &features[with.trailing_zeros() as usize];
        eight(
            #[inline(always)]
            |at| holds[at] &= feature[at],
        );
        with &= with - 1;
    }
    while without != 0 {
        let feature = &features[without.trailing_zeros() as usize];
        eight(
            #[inline(always)]
            |at| holds[at] &= !feature[at],
        );
        without &= without - 1;
    }
    eight(
        #[inline(always)]
        |at| sum[at] ^= holds[at],
    );
}
