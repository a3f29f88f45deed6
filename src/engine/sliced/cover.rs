//! Finding a few short products for a rule. The first ones catch most of it, and the later ones mend
//! their exceptions.

use super::Lanes;
use super::features::{self, describe};
use crate::base::set_bits;
use crate::rule::BlockRule;

/// From how many of the wrong cases the next product is sought.
const TRIES: usize = 8;

/// It holds for the blocks that have some features and lack others. Each feature is a bit.
#[derive(Clone, Copy, Default)]
pub struct Product {
    pub with: u32,
    pub without: u32,
}

/// A bit for each case: a kind of block that the rule may treat in its own way.
type Cases = Vec<u64>;

/// A product, and what it would do for the cases that are still wrong.
struct Offer {
    product: Product,
    holds: Cases,
    /// How many more it puts right than wrong.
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
    let those = |test: &dyn Fn(&(u32, bool)) -> bool| -> Cases {
        let word =
            |some: &[_]| some.iter().rev().fold(0, |word, it| word << 1 | u64::from(test(it)));
        cases.chunks(64).map(word).collect()
    };
    let having: Vec<_> = (0..usable).map(|bit| those(&|case| case.0 >> bit & 1 == 1)).collect();
    let (mut wrong, all, mut products) = (those(&|case| case.1), those(&|_| true), Vec::new());
    loop {
        let listed = |(word, &bits)| set_bits(bits).map(move |bit| 64 * word + bit as usize);
        let seeds: Vec<usize> = (0_usize..).zip(&wrong).flat_map(listed).collect();
        let tried = seeds.iter().step_by(seeds.len().div_ceil(TRIES).max(1));
        let offers = tried.map(|&seed| best_around(cases[seed].0, &all, &wrong, &having));
        let Some(best) = offers.max_by_key(Offer::worth) else { return products };
        wrong.iter_mut().zip(best.holds).for_each(|(wrong, mended)| *wrong ^= mended);
        products.push(best.product);
    }
}

/// Narrows all cases down toward the wrong one with these `features`, for as long as that helps.
fn best_around(features: u32, all: &Cases, wrong: &Cases, having: &[Cases]) -> Offer {
    let (mut product, mut holds) = (Product::default(), all.clone());
    let mut best = Offer { product, holds: holds.clone(), gain: 0 };
    loop {
        let (mends, spoils) = count(&holds, wrong, all, 0);
        let offer = Offer { product, holds: holds.clone(), gain: mends - spoils };
        if offer.worth() > best.worth() {
            best = offer;
        }
        let flip = |feature: usize| if features >> feature & 1 == 1 { 0 } else { u64::MAX };
        let narrower =
            (0..having.len()).map(|it| (it, count(&holds, wrong, &having[it], flip(it))));
        let useful = narrower.filter(|(_, left)| left.1 < spoils);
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

impl Offer {
    fn worth(&self) -> i32 {
        1024 * self.gain / (4 + self.product.factors() as i32)
    }
}

fn features_of(block: u16) -> u32 {
    let cell = |at: u16| Lanes::splat((block >> at & 1).into());
    let mut features = 0;
    describe(
        [0, 3, 6].map(|at| [cell(at), cell(at + 1), cell(at + 2)]),
        u32::MAX,
        |feature, value| {
            features |= (value.to_array()[0] as u32) << feature;
        },
    );
    features
}
