//! apgcodes such as `xq4_153`: a kind and a number, then the cells in extended Wechsler format.

use super::draft::{Draft, HashLine};
use super::pattern::Pattern;
use super::reader::Reader;
use crate::base::{CellSet, CellSetBuilder, Point, Result, fail, quoted, set_bits};

/// Each character draws one column of a band this many rows high.
const BAND_HEIGHT: i64 = 5;

/// The cells of a still life (`xs`), oscillator (`xp`) or spaceship (`xq`), from (0, 0).
pub fn decode(code: &str) -> Result<CellSet> {
    let Some((kind @ ("xs" | "xp" | "xq"), number, body)) = split(code.trim()) else {
        fail!("{} is not an apgcode with cells: those begin xs, xp or xq", quoted(code));
    };
    let cells = decode_body(body)?;
    let population = cells.population();
    if kind == "xs" && number.parse() != Ok(population) {
        fail!("the apgcode {} draws {population} cells, not the number after xs", quoted(code));
    }
    Ok(cells)
}

/// Whether a line looks like an apgcode, even of a kind that holds no cells.
pub(super) fn is_code(line: &str) -> bool {
    split(line).is_some_and(|(kind, ..)| matches!(kind, "xs" | "xp" | "xq" | "yl" | "zz" | "ov"))
}

/// `xq4_153` as `xq`, `4` and `153`.
fn split(code: &str) -> Option<(&str, &str, &str)> {
    let (prefix, body) = code.split_once('_')?;
    let (kind, number) = prefix.split_at_checked(2)?;
    number.bytes().all(|byte| byte.is_ascii_digit()).then_some((kind, number, body))
}

fn decode_body(body: &str) -> Result<CellSet> {
    let mut cells = CellSetBuilder::default();
    let mut top = Point::default();
    let mut symbols = body.chars();
    while let Some(symbol) = symbols.next() {
        match symbol {
            'w' => top.x += 2,
            'x' => top.x += 3,
            'y' => match symbols.next().and_then(|gap| gap.to_digit(36)) {
                Some(gap) => top.x += 4 + i64::from(gap),
                None => fail!("in an apgcode, \"y\" must be followed by a digit or a letter"),
            },
            'z' => top = Point::new(0, top.y + BAND_HEIGHT),
            _ => {
                let Some(column) = symbol.to_digit(32) else {
                    fail!("\"{symbol}\" does not belong in an apgcode");
                };
                set_bits(column.into()).try_for_each(|row| cells.add(top.offset(0, row.into())))?;
                top.x += 1;
            }
        }
    }
    Ok(cells.finish())
}

#[derive(Default)]
pub(super) struct ApgcodeReader {
    cells: Option<CellSet>,
}

impl Reader for ApgcodeReader {
    fn read_line(&mut self, line: &str, draft: &mut Draft) -> Result<()> {
        let line = line.trim();
        if let Some(directive) = HashLine::parse(line) {
            return draft.life_directive(directive);
        }
        if line.is_empty() {
            return Ok(());
        }
        if self.cells.is_some() {
            fail!("an apgcode must stand alone, but {} follows it", quoted(line));
        }
        // A census names an object together with its rule: xq4_153/b3s23.
        let (code, rule) = line.split_once('/').unwrap_or((line, ""));
        if !rule.is_empty() {
            draft.set_rule(rule)?;
        }
        self.cells = Some(decode(code)?);
        draft.name(code);
        Ok(())
    }

    fn finish(self: Box<Self>, draft: Draft) -> Result<Pattern> {
        Ok(draft.finish(self.cells.unwrap_or_default()))
    }
}
