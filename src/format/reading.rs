//! Reading a file a little at a time, so that a large one does not freeze the page.

use super::draft::Draft;
use super::gzip::{self, Unpacking};
use super::text::Text;
use super::{MAX_FILE_BYTES, detect};
use crate::budget::Budget;
use crate::error::{Result, fail};
use crate::pattern::Pattern;
use crate::scene::{HEADING, Scene};

const WORK_PER_BYTE: u64 = 10;

/// The share of a packed file's progress that unpacking stands for.
const UNPACKING_SHARE: f64 = 0.25;

/// One format's state machine.
pub(super) trait Reader {
    /// Takes the next line, without its ending. The caller adds the line number to an error.
    fn read_line(&mut self, line: &str, draft: &mut Draft) -> Result<()>;

    fn finish(self: Box<Self>, draft: Draft) -> Result<Pattern>;
}

pub enum Document {
    Pattern(Box<Pattern>),
    Scene(Scene),
}

/// Reads a whole pattern file, in whichever format it is.
pub fn read(bytes: &[u8]) -> Result<Pattern> {
    match read_document(bytes)? {
        Document::Pattern(pattern) => Ok(*pattern),
        Document::Scene(_) => fail!("this is a whole scene, not a pattern"),
    }
}

pub fn read_document(bytes: &[u8]) -> Result<Document> {
    check_size(bytes)?;
    let mut reading = Reading::new(bytes.to_vec())?;
    loop {
        if let Some(document) = reading.advance(&mut Budget::unlimited())? {
            return Ok(document);
        }
    }
}

/// A file that is being read.
pub struct Reading {
    stage: Stage,
    is_packed: bool,
}

enum Stage {
    Unpacking(Box<Unpacking>),
    Parsing(Box<Parsing>),
    Whole(Scene),
    Over,
}

impl Reading {
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        check_size(&bytes)?;
        let is_packed = bytes.starts_with(gzip::SIGNATURE);
        let stage = if is_packed {
            Stage::Unpacking(Box::new(Unpacking::new(bytes)))
        } else {
            Stage::of_text(bytes)?
        };
        Ok(Self { stage, is_packed })
    }

    /// Reads on until the budget is spent, and at least a little. A document or an error ends it.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<Option<Document>> {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Over) {
            Stage::Unpacking(mut unpacking) => match unpacking.advance(budget)? {
                Some(bytes) => Stage::of_text(bytes)?,
                None => Stage::Unpacking(unpacking),
            },
            Stage::Parsing(mut parsing) => {
                if parsing.advance(budget)? {
                    let pattern = parsing.reader.finish(parsing.draft)?;
                    return Ok(Some(Document::Pattern(Box::new(pattern))));
                }
                Stage::Parsing(parsing)
            }
            Stage::Whole(scene) => return Ok(Some(Document::Scene(scene))),
            Stage::Over => fail!("the reading of this file has already ended"),
        };
        Ok(None)
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let share = if self.is_packed { UNPACKING_SHARE } else { 0.0 };
        match &self.stage {
            Stage::Unpacking(unpacking) => share * unpacking.progress(),
            Stage::Parsing(parsing) => share + (1.0 - share) * parsing.text.progress(),
            Stage::Whole(_) | Stage::Over => 1.0,
        }
    }
}

struct Parsing {
    text: Text,
    reader: Box<dyn Reader>,
    draft: Draft,
}

impl Stage {
    fn of_text(bytes: Vec<u8>) -> Result<Self> {
        let mut draft = Draft::default();
        let text = Text::decode(bytes, &mut draft)?;
        if text.opening_lines().next().is_some_and(|line| line.starts_with(HEADING)) {
            return Scene::parse(&mut text.lines()).map(Self::Whole);
        }
        let reader = detect::reader_for(&text, &mut draft)?;
        Ok(Self::Parsing(Box::new(Parsing { text, reader, draft })))
    }
}

impl Parsing {
    /// Returns whether the last line has been read.
    fn advance(&mut self, budget: &mut Budget) -> Result<bool> {
        while let Some((number, line)) = self.text.next_line() {
            self.draft.line = number;
            self.reader.read_line(line, &mut self.draft).map_err(|error| error.at_line(number))?;
            budget.spend((line.len() as u64 + 1) * WORK_PER_BYTE);
            if budget.is_spent() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn check_size(bytes: &[u8]) -> Result<()> {
    if bytes.len() > MAX_FILE_BYTES {
        fail!("the file is larger than 64 MiB");
    }
    Ok(())
}
