//! A greedy search for a few short products whose exclusive-or is a given rule. The first products
//! cover most of the rule, and later ones correct their exceptions.

use super::Lanes;
use super::features::{self, compute_features};
use crate::base::set_bits;
use crate::rule::BlockRule;

/// How many of the wrong cases seed the search for the next product.
const TRIES: usize = 8;

/// A conjunction of features: true for blocks that have all of `with` and none of `without`. Each
/// feature is a bit.
#[derive(Clone, Copy, Default)]
pub struct Product {
    pub with: u32,
    pub without: u32,
}

/// A set of cases, one bit each. A case is a distinct combination of features.
type Cases = Vec<u64>;

/// A product that could be added next, with the cases for which it is true.
struct CandidateProduct {
    product: Product,
    holds: Cases,
    /// The number of cases that the product corrects, less the number that it breaks.
    gain: i32,
}

impl Product {
    pub fn factors(self) -> u32 {
        (self.with | self.without).count_ones()
    }
}

pub fn cover(rule: &BlockRule) -> Vec<Product> {
    let usable = if rule.is_isotropic() { features::NEIGHBOURS.start } else { features::COUNT };
    let mut cases: Vec<_> =
        (0..512).map(|block| (features_of(block) % (1 << usable), rule.next(block))).collect();
    cases.sort_unstable();
    cases.dedup();
    let cases_where = |test: &dyn Fn(&(u32, bool)) -> bool| -> Cases {
        let word =
            |some: &[_]| some.iter().rev().fold(0, |word, it| word << 1 | u64::from(test(it)));
        cases.chunks(64).map(word).collect()
    };
    let having: Vec<_> =
        (0..usable).map(|bit| cases_where(&|case| case.0 >> bit & 1 == 1)).collect();
    let (mut wrong, all, mut products) =
        (cases_where(&|case| case.1), cases_where(&|_| true), Vec::new());
    loop {
        let listed = |(word, &bits)| set_bits(bits).map(move |bit| 64 * word + bit as usize);
        let seeds: Vec<usize> = (0_usize..).zip(&wrong).flat_map(listed).collect();
        let tried = seeds.iter().step_by(seeds.len().div_ceil(TRIES).max(1));
        let candidates = tried.map(|&seed| best_around(cases[seed].0, &all, &wrong, &having));
        let Some(best) = candidates.max_by_key(CandidateProduct::score) else { return products };
        wrong.iter_mut().zip(best.holds).for_each(|(wrong, flipped)| *wrong ^= flipped);
        products.push(best.product);
    }
}

/// Adds factors that hold for the wrong case with these `features` while that helps, and returns
/// the best product on the way.
fn best_around(features: u32, all: &Cases, wrong: &Cases, having: &[Cases]) -> CandidateProduct {
    let (mut product, mut holds) = (Product::default(), all.clone());
    let mut best = CandidateProduct { product, holds: holds.clone(), gain: 0 };
    loop {
        let (corrected, broken) = count(&holds, wrong, all, 0);
        let candidate =
            CandidateProduct { product, holds: holds.clone(), gain: corrected - broken };
        if candidate.score() > best.score() {
            best = candidate;
        }
        let flip = |feature: usize| if features >> feature & 1 == 1 { 0 } else { u64::MAX };
        let narrower =
            (0..having.len()).map(|it| (it, count(&holds, wrong, &having[it], flip(it))));
        let useful = narrower.filter(|(_, left)| left.1 < broken);
        let Some((feature, _)) = useful.max_by_key(|(_, left)| 2 * left.0 - left.1) else {
            return best;
        };
        holds
            .iter_mut()
            .zip(&having[feature])
            .for_each(|(holds, has)| *holds &= has ^ flip(feature));
        *if flip(feature) == 0 { &mut product.with } else { &mut product.without } |= 1 << feature;
    }
}

/// Of the cases in both `holds` and `filter ^ flip`, how many are wrong, and how many right.
fn count(holds: &[u64], wrong: &[u64], filter: &[u64], flip: u64) -> (i32, i32) {
    let (mut are_wrong, mut are_right) = (0, 0);
    for word in 0..holds.len() {
        let left = holds[word] & (filter[word] ^ flip);
        are_wrong += (left & wrong[word]).count_ones() as i32;
        are_right += (left & !wrong[word]).count_ones() as i32;
    }
    (are_wrong, are_right)
}

impl CandidateProduct {
    fn score(&self) -> i32 {
        1024 * self.gain / (4 + self.product.factors() as i32)
    }
}

fn features_of(block: u16) -> u32 {
    let cell = |at: u16| Lanes::splat((block >> at & 1).into());
    let mut features = 0;
    compute_features(
        [0, 3, 6].map(|at| [cell(at), cell(at + 1), cell(at + 2)]),
        u32::MAX,
        |feature, value| {
            features |= (value.to_array()[0] as u32) << feature;
        },
    );
    features
}
