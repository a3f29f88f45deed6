//! The files of MCell, in which every line has a tag and `#L` lines hold runs of cells.

use super::draft::{Draft, HashLine};
use super::pattern::Pattern;
use super::reader::Reader;
use super::rle::Body;
use super::rule_field::Alphabet;
use super::surface;
use crate::base::{Point, Result, fail, quoted};

pub const SIGNATURE: &str = "#MCell";
/// The families whose rules MCell spells as Golly does.
const GAMES: [&str; 3] = ["Life", "Generations", "Larger than Life"];

pub struct McellReader {
    foreign_game: Option<String>,
    board: Option<String>,
    wraps: bool,
    body: Body,
}

impl Default for McellReader {
    fn default() -> Self {
        let body = Body::at(Point::default(), Alphabet::of(256));
        Self { foreign_game: None, board: None, wraps: false, body }
    }
}

impl Reader for McellReader {
    fn read_line(&mut self, line: &str, draft: &mut Draft) -> Result<()> {
        let Some(line) = HashLine::parse(line) else {
            if !line.trim().is_empty() {
                draft.comment(line);
            }
            return Ok(());
        };
        let value = line.value.trim();
        match line.tag {
            "GAME" => self.foreign_game = (!GAMES.contains(&value)).then(|| value.into()),
            "GOLLY" => draft.set_rule(value)?,
            "RULE" if self.foreign_game.is_none() && draft.rule.is_none() => {
                draft.set_rule(value)?
            }
            "BOARD" => self.board = Some(value.replace('x', ",")),
            "WRAP" => self.wraps = value != "0",
            "L" => {
                // High states begin with a to j here, and with p to y in RLE.
                let as_rle =
                    |c| if matches!(c, 'a'..='j') { (c as u8 - b'a' + b'p').into() } else { c };
                self.body.read(&value.chars().map(as_rle).collect::<String>())?;
                self.body.check_long_runs()?;
            }
            "DIV" => draft.warn("MCell's diversities, such as its sources of noise, were left out"),
            "D" | "N" | "C" => draft.remark(line),
            _ => {}
        }
        Ok(())
    }

    fn finish(self: Box<Self>, mut draft: Draft) -> Result<Pattern> {
        if let Some(game) = self.foreign_game.filter(|_| draft.rule.is_none()) {
            fail!("MCell's {} rules are not supported", quoted(&game));
        }
        let (mut cells, states) = (self.body.finish()?, draft.alphabet().states);
        if cells.strips().iter().any(|strip| usize::from(strip.state) >= states) {
            // Under two states, MCell saves the colours that show a cell's age.
            if states > 2 {
                draft.warn("states that the rule lacks were read as 1");
            }
            cells = cells.map_states(&|state| if usize::from(state) < states { state } else { 1 });
        }
        if let Some(board) = self.board {
            let topology =
                surface::parse(&format!("{}{board}", if self.wraps { 'T' } else { 'P' }))?;
            draft.rule.get_or_insert_default().topology = topology;
            if let Some((size, bounds)) = topology.size().zip(cells.bounds()) {
                let margin = |side: usize, used: i64| ((side as i64 + 1 - used) / 2).max(0);
                cells = cells
                    .moved(margin(size.width, bounds.width), margin(size.height, bounds.height))?;
            }
        }
        Ok(draft.finish(cells))
    }
}
