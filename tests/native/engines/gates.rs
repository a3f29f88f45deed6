//! The circuit that a rule is compiled to, compared with the rule's table.

use crate::support::rules::any_rule;
use crate::support::seeded_cases;
use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use lifetank::engine::{BitTile, Circuit};
use lifetank::rule::{Rule, parse};
use proptest::collection::vec;
use proptest::prelude::*;

fn assert_right_for_every_block(rule: &Rule) {
    let table = rule.as_block().unwrap();
    let circuit = Circuit::new(&table);
    for first in (0..512).step_by(64) {
        let (mut cells, mut next) = (BitTile::EMPTY, BitTile::EMPTY);
        let corner = |block: usize| (4 * (block % 8), 4 * (block / 8 % 8));
        for (block, row) in (first..first + 64).flat_map(|it| [(it, 0), (it, 1), (it, 2)]) {
            let (x, y) = corner(block);
            *cells.row_mut(y + row) |= (block as u32 >> (3 * row) & 7) << x;
        }
        next.step_from_isolated(&cells, &circuit);
        for block in first..first + 64 {
            let (x, y) = corner(block);
            let is_alive = next.row(y + 1) >> (x + 1) & 1 == 1;
            assert_eq!(is_alive, table.next(block as u16), "{rule}, block {block:09b}");
        }
    }
}

#[test]
fn each_of_hensels_letters_is_told_from_every_other() {
    let letters =
        (1..8).flat_map(|count| "aceijknqrtwyz".chars().map(move |it| format!("{count}{it}")));
    let rules: Vec<_> = letters.filter_map(|it| parse(&format!("B{it}/S")).ok()).collect();
    assert_eq!(rules.len(), 49);
    rules.iter().for_each(assert_right_for_every_block);
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn a_rule_of_any_notation_has_the_right_gates(rule in any_rule(0)) {
        assert_right_for_every_block(&rule);
    }

    #[test]
    fn any_table_at_all_has_the_right_gates(bytes in vec(any::<u8>(), 64), mask: u8) {
        let bytes: Vec<_> = bytes.iter().map(|byte| byte & mask).collect();
        let map = format!("MAP{}", BASE64_STANDARD_NO_PAD.encode(bytes));
        assert_right_for_every_block(&parse(&map).unwrap());
    }
}
