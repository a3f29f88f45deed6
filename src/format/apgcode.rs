//! apgcodes such as `xq4_153`: a kind and a number, then the cells in extended Wechsler format.

use super::builder::{HashLine, PatternBuilder};
use super::pattern::Pattern;
use super::reader::FormatReader;
use crate::base::{CellSet, CellSetBuilder, Point, Result, fail, quoted, set_bits};

/// Each character draws one column of a band this many rows high.
const BAND_HEIGHT: i64 = 5;
/// The longest side of an object that gets a code. Within it, one `y` can express any gap.
const LONGEST_SIDE: i64 = 40;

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

/// Returns the code of an object with these phases, and the phase and orientation that the code
/// draws. An object too large for a code is named by its kind and number alone, as censuses do.
pub fn encode(phases: &[CellSet], is_ship: bool) -> Result<(String, CellSet)> {
    let (kind, number) = match phases {
        _ if is_ship => ('q', phases.len() as u64),
        [still] => ('s', still.population()),
        _ => ('p', phases.len() as u64),
    };
    let fits =
        |phase: &&CellSet| phase.bounds().is_some_and(|it| it.width.max(it.height) <= LONGEST_SIDE);
    let mut drawings = Vec::new();
    for phase in phases.iter().filter(fits) {
        drawings.extend(phase.images()?.into_iter().map(|image| (encode_body(&image), image)));
    }
    Ok(match drawings.into_iter().min_by_key(|(body, _)| (body.len(), body.clone())) {
        Some((body, image)) => (format!("x{kind}{number}_{body}"), image),
        None => (format!("ov_{kind}{number}"), phases[0].at_origin()?),
    })
}

fn encode_body(cells: &CellSet) -> String {
    let (bounds, mut body) = (cells.bounds().unwrap_or_default(), String::new());
    for top in (0..bounds.height).step_by(BAND_HEIGHT as usize) {
        body += if top > 0 { "z" } else { "" };
        let mut gap = 0;
        for x in 0..bounds.width {
            let has = |row: &i64| cells.contains(Point::new(x, top + row));
            let column = (0..BAND_HEIGHT).filter(has).map(|row| 1 << row).sum();
            if column == 0 {
                gap += 1;
                continue;
            }
            match std::mem::take(&mut gap) {
                short @ 0..4 => body += ["", "0", "w", "x"][short as usize],
                long => body.extend(['y'].into_iter().chain(char::from_digit(long - 4, 36))),
            }
            body.extend(char::from_digit(column, 32));
        }
    }
    body
}

/// Whether a line looks like an apgcode, even of a kind that holds no cells.
pub(super) fn is_code(line: &str) -> bool {
    split(line).is_some_and(|(kind, ..)| matches!(kind, "xs" | "xp" | "xq" | "yl" | "zz" | "ov"))
}

/// Splits `xq4_153` into `xq`, `4` and `153`.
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

impl FormatReader for ApgcodeReader {
    fn read_line(&mut self, line: &str, builder: &mut PatternBuilder) -> Result<()> {
        let line = line.trim();
        if let Some(directive) = HashLine::parse(line) {
            return builder.life_directive(directive);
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
            builder.set_rule(rule)?;
        }
        self.cells = Some(decode(code)?);
        builder.name(code);
        Ok(())
    }

    fn finish(self: Box<Self>, builder: PatternBuilder) -> Result<Pattern> {
        Ok(builder.finish(self.cells.unwrap_or_default()))
    }
}
