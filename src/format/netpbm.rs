//! Netpbm pictures, P1 to P6. A live cell is a set bit in PBM, and a bright pixel in the others.

use super::builder::PatternBuilder;
use super::choice::ReadingChoice;
use super::pattern::Pattern;
use crate::base::{
    CellSetBuilder, Edges, Error, JobContext, Point, Result, Size, Topology, fail, grouped,
};

pub fn is_netpbm(bytes: &[u8]) -> bool {
    let [b'P', b'1'..=b'6', gap, rest @ ..] = bytes else { return false };
    let next = rest.iter().take(100).find(|byte| !byte.is_ascii_whitespace());
    gap.is_ascii_whitespace() && next.is_some_and(|next| matches!(next, b'#' | b'1'..=b'9'))
}

pub async fn read(bytes: &[u8], choice: ReadingChoice, context: &JobContext) -> Result<Pattern> {
    let (kind, mut samples) = (bytes[1] - b'0', Samples(&bytes[2..]));
    let (is_raw, is_bitmap, channels) =
        (kind > 3, kind % 3 == 1, if kind % 3 == 0 { 3 } else { 1 });
    let size = Size::new(samples.number(9)?, samples.number(9)?);
    let brightest = if is_bitmap { 1 } else { samples.number(9)? };
    if size.width.min(size.height) == 0 || size.width.max(size.height) > Size::MAX_SIDE {
        fail!("a Netpbm picture's sides must be from 1 to {}", grouped(Size::MAX_SIDE as u64));
    }
    if !(1..=65_535).contains(&brightest) {
        fail!("a Netpbm picture's brightest value must be from 1 to 65,535, not {brightest}");
    }
    if is_raw {
        samples.bytes(1)?;
    }

    let (mut cells, mut has_greys) = (CellSetBuilder::default(), false);
    for y in 0..size.height {
        let mut packed = 0;
        for x in 0..size.width {
            let mut sample = || match (is_raw, is_bitmap) {
                (false, _) => samples.number(if is_bitmap { 1 } else { 9 }),
                (true, false) => samples.bytes(if brightest > 255 { 2 } else { 1 }),
                (true, true) => {
                    packed = if x % 8 == 0 { samples.bytes(1)? } else { packed << 1 };
                    Ok(packed >> 7 & 1)
                }
            };
            let light = (0..channels).try_fold(0, |most, _| sample().map(|it| it.max(most)))?;
            has_greys |= light != 0 && light != brightest;
            if (2 * light > brightest) != choice.is_swapped {
                cells.add(Point::new(x as i64, y as i64))?;
            }
        }
        context.report(y as f64 / size.height as f64);
        context.spend(50 * size.width as u64).await;
    }

    let (cells, mut builder) = (cells.finish(), PatternBuilder::default());
    let is_crowded = !is_bitmap && 3 * cells.population() > 2 * size.area() as u64;
    if (has_greys || is_crowded) && !choice.is_swapped {
        builder.warn("the pixels that are more than half bright were read as alive");
    }
    if !samples.0.trim_ascii().is_empty() {
        builder.warn("what follows the picture's last pixel was not read");
    }
    builder.rule.get_or_insert_default().topology = Topology::Board(size, Edges::Walls);
    let mut pattern = builder.finish(cells);
    pattern
        .offer("Swap alive and dead", ReadingChoice { is_swapped: !choice.is_swapped, ..choice });
    Ok(pattern)
}

/// The unread bytes of a picture.
struct Samples<'a>(&'a [u8]);

impl Samples<'_> {
    /// Reads a decimal number, after any blanks and comments.
    fn number(&mut self, max_digits: usize) -> Result<usize> {
        while let [b'#', comment @ ..] = self.0.trim_ascii_start() {
            let length = comment.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count();
            self.0 = &comment[length..];
        }
        let rest = self.0.trim_ascii_start();
        let length = rest.iter().take(max_digits).take_while(|byte| byte.is_ascii_digit()).count();
        let (digits, after) = rest.split_at(length);
        self.0 = after;
        match (digits, after.first()) {
            ([], None) => Err(cut_short()),
            ([], Some(other)) => {
                fail!("\"{}\" is not a number of a Netpbm picture", other.escape_ascii())
            }
            _ => Ok(digits.iter().fold(0, |number, digit| 10 * number + usize::from(digit - b'0'))),
        }
    }

    /// Reads a big-endian number of `count` bytes.
    fn bytes(&mut self, count: usize) -> Result<usize> {
        let bytes = self.0.split_off(..count).ok_or_else(cut_short)?;
        Ok(bytes.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }
}

fn cut_short() -> Error {
    Error::new("the Netpbm picture is cut short: it has fewer pixels than its size says")
}
