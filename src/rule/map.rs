//! MAP notation: one bit for each way to fill a neighbourhood, in base64.

use super::block::{BlockRule, CENTRE};
use super::neighbourhood::Neighbourhood;
use crate::base::{Result, fail, set_bits};
use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

const PREFIX: &str = "MAP";
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));
/// Each neighbourhood, with the number of base64 characters that its rules take.
const NEIGHBOURHOODS: [(Neighbourhood, usize); 3] =
    [(Neighbourhood::MOORE, 86), (Neighbourhood::HEXAGONAL, 22), (Neighbourhood::VON_NEUMANN, 6)];

pub fn parse(text: &str) -> Result<Option<BlockRule>> {
    let Some((prefix, digits)) = text.split_at_checked(PREFIX.len()) else { return Ok(None) };
    let digits = digits.trim_end_matches('=');
    let fitting = NEIGHBOURHOODS.into_iter().find(|&(_, length)| length == digits.len());
    let neighbourhood = match fitting {
        // Six letters after "Map" are more likely a name.
        Some((it, length))
            if prefix == PREFIX || length > 6 && prefix.eq_ignore_ascii_case(PREFIX) =>
        {
            it
        }
        None if prefix == PREFIX => {
            fail!("MAP takes 86, 22 or 6 characters, and there are {}", digits.chars().count())
        }
        _ => return Ok(None),
    };
    let Ok(bytes) = BASE64.decode(digits) else { fail!("what follows MAP is not base64") };
    Ok(Some(BlockRule::from_fn(|block| {
        let index = bit_index(block, neighbourhood);
        bytes[index / 8] << (index % 8) & 0x80 != 0
    })))
}

pub fn write(rule: &BlockRule) -> String {
    let neighbourhood = rule.neighbourhood();
    let mut bytes = vec![0_u8; (2 << neighbourhood.size()) / 8];
    for block in (0..512).filter(|&block| rule.next(block)) {
        let index = bit_index(block, neighbourhood);
        bytes[index / 8] |= 0x80 >> (index % 8);
    }
    format!("{PREFIX}{}", BASE64.encode(bytes))
}

/// The index of a block's bit in a MAP: its cells read as a binary number from the north-west.
fn bit_index(block: u16, neighbourhood: Neighbourhood) -> usize {
    set_bits((neighbourhood.cells | CENTRE).into())
        .fold(0, |index, bit| index << 1 | usize::from(block >> bit & 1))
}
