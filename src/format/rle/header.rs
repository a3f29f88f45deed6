//! The header line of RLE: `x = 3, y = 3, rule = B3/S23`.

use crate::base::{Result, fail, quoted};

#[derive(Default)]
pub struct RleHeader<'a> {
    /// The declared width, which the cells may contradict, as they may `height`.
    pub width: i64,
    pub height: i64,
    pub rule: Option<&'a str>,
    /// Cells that share the line, as happens when a paste loses its line breaks.
    pub body: &'a str,
}

pub fn is_header(line: &str) -> bool {
    // `x = [[0, 1], …` is an array in source code.
    let is_number = |value: &str| value.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    matches!(split_field(line), Some(("x" | "X", value)) if is_number(value))
}

impl<'a> RleHeader<'a> {
    pub fn parse(line: &'a str) -> Result<Self> {
        let mut header = Self { body: line, ..Self::default() };
        while let Some((key, rest)) = split_field(header.body) {
            let value;
            if key.eq_ignore_ascii_case("rule") {
                (value, header.body) = split_rule(rest);
                header.rule = Some(value.trim_matches(['"', ',', ' ']));
                break;
            }
            (value, header.body) = rest.split_once([',', ' ', '\t']).unwrap_or((rest, ""));
            match (key, value.parse()) {
                ("x" | "X", Ok(width)) => header.width = width,
                ("y" | "Y", Ok(height)) => header.height = height,
                ("x" | "X" | "y" | "Y", _) => fail!("{key} = {} is not a size", quoted(value)),
                _ if key.starts_with(['r', 'R']) => fail!("{} should be \"rule\"", quoted(key)),
                _ => {}
            }
        }
        header.body = header.body.trim_start_matches([',', ' ']);
        Ok(header)
    }
}

/// The key of a leading `key = value`, and all that follows the equals sign.
fn split_field(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
    let (key, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
    Some((key, rest.trim_start().strip_prefix('=')?.trim_start()))
}

/// Splits a rule from any cells after it. A rule may hold commas and spaces, so it otherwise takes
/// the rest of the line.
fn split_rule(text: &str) -> (&str, &str) {
    let before_cells = text.contains(['$', '!']).then(|| text.split_once(' ')).flatten();
    before_cells.unwrap_or((text, ""))
}
