//! Any rule at all, as an exclusive-or of products of features.

use super::cover::{Product, cover};
use super::features::describe;
use super::{Eight, Lanes, Row, eight};
use crate::rule::BlockRule;
use std::cell::RefCell;

pub struct Products {
    products: Vec<Product>,
    /// A bit for each feature that they use.
    wanted: u32,
    work: u64,
    /// With room for any number that five bits can hold, which spares the bounds checks.
    features: RefCell<Box<[Eight; 32]>>,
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

    /// As [`super::Logic::step`].
    #[inline(always)]
    pub fn step(&self, row: impl Fn(usize) -> Row, mut emit: impl FnMut(usize, Lanes)) {
        let rows = [row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7), row(8), row(9)];
        let mut next = [Lanes::ZERO; 8];
        let features = &mut **self.features.borrow_mut();
        describe_eight(&rows, self.wanted, features);
        self.products.iter().for_each(|&product| add(product, features, &mut next));
        eight(
            #[inline(always)]
            |at| emit(at, next[at]),
        );
    }
}

#[inline(never)]
fn describe_eight(rows: &[Row; 10], wanted: u32, features: &mut [Eight; 32]) {
    for at in 0..8 {
        describe(
            [rows[at], rows[at + 1], rows[at + 2]],
            wanted,
            #[inline(always)]
            |feature, value| features[feature][at] = value,
        );
    }
}

#[inline(never)]
fn add(Product { mut with, mut without }: Product, features: &[Eight; 32], sum: &mut Eight) {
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
