//! The files of MCell, in which every line has a tag and `#L` lines hold runs of cells.

use super::builder::{HashLine, PatternBuilder};
use super::pattern::Pattern;
use super::reader::FormatReader;
use super::rle::RleBody;
use super::rule_field::Alphabet;
use super::surface;
use crate::base::{Point, Result, fail, quoted};

pub const SIGNATURE: &str = "#MCell";
/// The families whose rules MCell spells as Golly does.
const GAMES: [&str; 3] = ["Life", "Generations", "Larger than Life"];

pub struct McellReader {
    unsupported_game: Option<String>,
    board: Option<String>,
    wraps: bool,
    body: RleBody,
}

impl Default for McellReader {
    fn default() -> Self {
        let body = RleBody::at(Point::default(), Alphabet::of(256));
        Self { unsupported_game: None, board: None, wraps: false, body }
    }
}

impl FormatReader for McellReader {
    fn read_line(&mut self, line: &str, builder: &mut PatternBuilder) -> Result<()> {
        let Some(line) = HashLine::parse(line) else {
            if !line.trim().is_empty() {
                builder.comment(line);
            }
            return Ok(());
        };
        let value = line.value.trim();
        match line.tag {
            "GAME" => self.unsupported_game = (!GAMES.contains(&value)).then(|| value.into()),
            "GOLLY" => builder.set_rule(value)?,
            "RULE" if self.unsupported_game.is_none() && builder.rule.is_none() => {
                builder.set_rule(value)?
            }
            "BOARD" => self.board = Some(value.replace('x', ",")),
            "WRAP" => self.wraps = value != "0",
            "L" => {
                // The prefix of a high state is a to j in MCell, and p to y in RLE.
                let as_rle =
                    |c| if matches!(c, 'a'..='j') { (c as u8 - b'a' + b'p').into() } else { c };
                self.body.read(&value.chars().map(as_rle).collect::<String>())?;
                self.body.check_long_runs()?;
            }
            "DIV" => {
                builder.warn("MCell's diversities, such as its sources of noise, were left out")
            }
            "D" | "N" | "C" => builder.add_remark(line),
            _ => {}
        }
        Ok(())
    }

    fn finish(self: Box<Self>, mut builder: PatternBuilder) -> Result<Pattern> {
        if let Some(game) = self.unsupported_game.filter(|_| builder.rule.is_none()) {
            fail!("MCell's {} rules are not supported", quoted(&game));
        }
        let (mut cells, states) = (self.body.finish()?, builder.alphabet().states);
        if cells.strips().iter().any(|strip| usize::from(strip.state) >= states) {
            // For a two-state rule, MCell's extra states are only colours that show a cell's age.
            if states > 2 {
                builder.warn("states that the rule lacks were read as 1");
            }
            cells = cells.map_states(&|state| if usize::from(state) < states { state } else { 1 });
        }
        if let Some(board) = self.board {
            let topology =
                surface::parse(&format!("{}{board}", if self.wraps { 'T' } else { 'P' }))?;
            builder.rule.get_or_insert_default().topology = topology;
            if let Some((size, bounds)) = topology.size().zip(cells.bounds()) {
                let margin = |side: usize, used: i64| ((side as i64 + 1 - used) / 2).max(0);
                cells = cells
                    .moved(margin(size.width, bounds.width), margin(size.height, bounds.height))?;
            }
        }
        Ok(builder.finish(cells))
    }
}
