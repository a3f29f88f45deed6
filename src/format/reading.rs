//! Reading a file a little at a time, so that a large one does not freeze the page.

use super::detect::{Likeness, Sample, likeness_to_world, reader_for};
use super::draft::Draft;
use super::pattern::Pattern;
use super::reader::work_of;
use super::scene::{HEADING, Scene};
use super::text::Text;
use super::{MAX_FILE_BYTES, encoding, fence, gzip};
use crate::base::{Pacer, Result, at_once, ensure_room, fail};

/// The progress that has been made once a file is unpacked.
const SHARE_UNPACKED: f64 = 0.1;

pub enum Contents {
    Pattern(Box<Pattern>),
    Scene(Scene),
    /// The text of a Workshop world.
    World(String),
}

impl Contents {
    pub fn into_pattern(self) -> Result<Pattern> {
        match self {
            Self::Pattern(pattern) => Ok(*pattern),
            Self::Scene(_) => fail!("this is a whole scene, not a pattern"),
            Self::World(_) => fail!("this is a whole world, not a pattern"),
        }
    }
}

/// Reads a whole pattern file, in whichever format it is.
pub fn read(bytes: &[u8]) -> Result<Pattern> {
    check_size(bytes.len())?;
    at_once(async |pacer| read_in_slices(bytes.to_vec(), pacer).await)?.into_pattern()
}

pub async fn read_in_slices(mut bytes: Vec<u8>, pacer: &Pacer) -> Result<Contents> {
    check_size(bytes.len())?;
    if bytes.starts_with(gzip::SIGNATURE) {
        bytes = gzip::unpack(bytes, &pacer.stage(0.0..SHARE_UNPACKED)).await?;
    }
    ensure_room(2 * bytes.len())?;
    let content = encoding::decode(bytes, pacer).await?;
    let mut draft = Draft::default();
    let mut text = fence::inside(Text::new(&content), &mut draft, pacer).await;
    let sample = Sample::of(text, pacer).await;
    if sample.opening.starts_with(HEADING) {
        return Scene::from_file(text, pacer).await.map(Contents::Scene);
    }

    let world = || Ok(Contents::World(text.unread.into()));
    let mut reader = match (likeness_to_world(text.unread, &sample), reader_for(sample, &mut draft))
    {
        (Likeness::Whole, _) | (Likeness::Partial, Err(_)) => return world(),
        (_, reader) => reader?,
    };
    let length = text.unread.len() as f64;
    while let Some(piece) = text.next_piece_within(reader.longest_piece(text.unread)) {
        let is_more = draft.line == text.line;
        (draft.line, draft.line_goes_on) = (text.line, text.line_goes_on);
        let outcome = match is_more {
            false => reader.read_line(piece, &mut draft),
            true if draft.is_in_comment() => Ok(()),
            true => reader.read_more(piece, &mut draft),
        };
        outcome.map_err(|error| error.at_line(text.line))?;
        pacer.report(1.0 - (1.0 - SHARE_UNPACKED) * (text.unread.len() as f64 / length));
        pacer.spend(work_of(piece)).await;
    }
    drop(content);
    reader.finish(draft).map(|pattern| Contents::Pattern(Box::new(pattern)))
}

pub fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_FILE_BYTES {
        fail!("the file is larger than 64 MiB");
    }
    Ok(())
}
