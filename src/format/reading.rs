//! Reading a file a little at a time, so that a large one does not freeze the page.

use super::archive::{self, Archive};
use super::choice::ReadingChoice;
use super::detect::{
    Likeness, Sample, WORLD_BYTES, likeliest_reader, likeness_to_world, named_reader,
};
use super::draft::{Draft, MAX_NAME_BYTES};
use super::pattern::Pattern;
use super::printout::{Figure, MAX_PRINTOUT_BYTES, Printout, weigh};
use super::reader::work_of;
use super::rle::RleReader;
use super::scene::{HEADING, Scene};
use super::terms::ReadOptions;
use super::text::{Text, decode, prefix};
use super::{
    MAX_FILE_BYTES, backup, fence, gzip, html, lesson, lost_characters, netpbm, rle, tables,
};
use crate::base::{JobContext, Result, block_on, ensure_memory, fail};
use crate::rule::{Rule, RuleTable};
use std::rc::Rc;

/// The progress that has been made once a file is unpacked.
const SHARE_UNPACKED: f64 = 0.1;

pub enum Contents {
    Pattern(Box<Pattern>),
    Scene(Scene),
    /// The text of a Workshop world.
    World(String),
    /// A rule table with no pattern.
    Table(Rc<RuleTable>),
}

impl Contents {
    pub fn into_pattern(self) -> Result<Pattern> {
        match self {
            Self::Pattern(pattern) => Ok(*pattern),
            Self::Scene(_) => fail!("this is a whole scene, not a pattern"),
            Self::World(_) => fail!("this is a whole world, not a pattern"),
            Self::Table(table) => Ok(Pattern { rule: Rule::Table(table), ..Pattern::default() }),
        }
    }
}

/// Reads a whole pattern file, in whichever format it is.
pub fn read(bytes: &[u8]) -> Result<Pattern> {
    check_size(bytes.len())?;
    block_on(async |context| read_as(bytes.to_vec(), ReadOptions::default(), context).await)?
        .into_pattern()
}

pub async fn read_in_slices(bytes: Vec<u8>, context: &JobContext) -> Result<Contents> {
    read_as(bytes, ReadOptions::default(), context).await
}

/// A warning about the file's characters joins those of its pattern.
pub async fn read_as(bytes: Vec<u8>, terms: ReadOptions, context: &JobContext) -> Result<Contents> {
    let (mut contents, warning) = read_file(bytes, terms, context).await?;
    if let Contents::Pattern(pattern) = &mut contents {
        pattern.warnings.extend(warning);
    }
    Ok(contents)
}

/// What the file holds, and a warning if some of its characters could not be read.
pub async fn read_file(
    bytes: Vec<u8>,
    mut terms: ReadOptions,
    context: &JobContext,
) -> Result<(Contents, Option<String>)> {
    check_size(bytes.len())?;
    if !bytes.starts_with(archive::SIGNATURE) {
        return read_one(bytes, terms, context).await;
    }
    let mut archive = Archive::new(bytes)?;
    terms.tables.splice(..0, archive.tables(context).await?);
    let (paths, choice) = (archive.patterns(), std::mem::take(&mut terms.choice));
    let Some(path) = paths.get(choice.board).or(paths.first()) else {
        let Some(table) = terms.tables.first() else {
            fail!("the zip file holds no pattern, and Golly scripts are not supported");
        };
        return Ok((Contents::Table(table.table()?), None));
    };
    let bytes = archive.pattern(path, context).await?;
    let (mut contents, warning) =
        read_one(bytes, terms, context).await.map_err(|error| error.within(path))?;
    if let Contents::Pattern(pattern) = &mut contents {
        pattern.offers.clear();
        pattern.place_among(paths.len(), choice);
        if pattern.about.name.is_empty() {
            prefix(path, MAX_NAME_BYTES).clone_into(&mut pattern.about.name);
        }
    }
    Ok((contents, warning))
}

async fn read_one(
    bytes: Vec<u8>,
    terms: ReadOptions,
    context: &JobContext,
) -> Result<(Contents, Option<String>)> {
    let bytes = unpacked(bytes, &context.stage(0.0..SHARE_UNPACKED)).await?;
    let context = &context.stage(SHARE_UNPACKED..1.0);
    if netpbm::is_netpbm(&bytes) {
        let pattern = netpbm::read(&bytes, terms.choice, context).await?;
        return Ok((Contents::Pattern(pattern.into()), None));
    }
    let content = decode(bytes, context).await?;
    let warning = lost_characters::warning(&content);
    let contents = read_text(content, terms, context).await.map_err(lost_characters::explained)?;
    Ok((contents, warning))
}

async fn read_text(
    mut content: String,
    mut terms: ReadOptions,
    context: &JobContext,
) -> Result<Contents> {
    let choice = terms.choice;
    let tables = tables::take_from(&mut content);
    let first_table = tables.first().cloned();
    terms.tables.splice(..0, tables);
    let mut draft = Draft::new(terms);
    let text = fence::inside(Text::new(&content), &mut draft, context).await;
    let sample = Sample::of(text, context).await;
    if let Some(table) = first_table.filter(|_| !matches!(named_reader(&sample), Ok(Some(_)))) {
        return table.table().map(Contents::Table);
    }
    if sample.opening.starts_with(HEADING) {
        return Scene::from_file(text, context).await.map(Contents::Scene);
    }
    if sample.opening.starts_with(lesson::HEADING) {
        fail!("this is a whole lesson, which Open in the app takes");
    }
    if backup::is_backup(prefix(text.unread, WORLD_BYTES)) {
        fail!("this is a backup, which “Restore a backup” in My boards takes");
    }
    let likeness = likeness_to_world(text.unread, &sample);
    if likeness == Likeness::Whole || likeness == Likeness::Partial && !has_reader(&sample) {
        return Ok(Contents::World(text.unread.into()));
    }
    let rendered = html::rendered(text.unread);
    let text = rendered.as_deref().map_or(text, Text::new);
    let sample = if rendered.is_some() { Sample::of(text, context).await } else { sample };
    Ok(Contents::Pattern(read_pattern(text, sample, draft, choice, context).await?.into()))
}

fn has_reader(sample: &Sample) -> bool {
    match named_reader(sample) {
        Ok(None) => likeliest_reader(sample, &mut Draft::default()).is_ok(),
        named => named.is_ok(),
    }
}

async fn read_pattern(
    text: Text<'_>,
    sample: Sample<'_>,
    mut draft: Draft,
    choice: ReadingChoice,
    context: &JobContext,
) -> Result<Pattern> {
    let is_short = text.unread.len() <= MAX_PRINTOUT_BYTES;
    let is_named = named_reader(&sample)?.is_some() && !sample.may_be_printed()
        || is_runs_of_states(&sample, &draft);
    Ok(if !is_short {
        filed(text, draft, context).await?
    } else if is_named || sample.names_rule {
        let patterns = rle::patterns_in(text, context).await;
        let chosen = patterns.get(choice.board).copied().unwrap_or(text);
        let mut pattern = filed(chosen, draft, context).await?;
        pattern.place_among(patterns.len(), choice);
        pattern
    } else {
        lost_characters::check_cells(text.unread)?;
        let as_filed = filed(text, draft.clone(), context).await;
        match weigh(&Printout::of(text, context).await?, as_filed, choice, draft.clone()) {
            Err(error) if !has_reader(&sample) => {
                let rle = fence::dug_out(text.unread, &mut draft).ok_or(error)?;
                filed(Text::new(&rle), draft, context).await?
            }
            weighed => weighed?,
        }
    })
}

/// Every board in a text of at most [`MAX_PRINTOUT_BYTES`], for a reader who can tell which
/// reading is meant. There is at least one.
pub async fn printout(bytes: Vec<u8>, context: &JobContext) -> Result<Printout> {
    if netpbm::is_netpbm(&bytes) {
        return Printout::of_patterns(vec![
            netpbm::read(&bytes, ReadingChoice::default(), context).await?,
        ]);
    }
    let content = decode(bytes, context).await?;
    let text = fence::inside(Text::new(&content), &mut Draft::default(), context).await;
    let sample = Sample::of(text, context).await;
    if !matches!(named_reader(&sample), Ok(Some(_))) || sample.may_be_printed() {
        lost_characters::check_cells(text.unread)?;
        // What looks like a fence may be a divider between two of the boards.
        let printout = Printout::of(Text::new(&content), context).await?;
        if !printout.figures.is_empty() {
            return Ok(printout);
        }
    }
    if matches!(named_reader(&sample), Ok(None))
        && likeliest_reader(&sample, &mut Draft::default()).is_err()
    {
        fail!("it has no rows of two symbols, and no pairs of numbers");
    }
    let mut patterns = Vec::new();
    for text in rle::patterns_in(text, context).await {
        patterns.push(filed(text, Draft::default(), context).await?);
    }
    Printout::of_patterns(patterns)
}

/// The board that Open would take from such a text, with its other readings.
pub async fn first_figure(bytes: Vec<u8>, context: &JobContext) -> Result<Figure> {
    let printout = printout(bytes.clone(), context).await?;
    match printout.is_firm() {
        true => Ok(printout.figures[0].clone()),
        false => Figure::of_pattern(read_in_slices(bytes, context).await?.into_pattern()?),
    }
}

/// The text of a file that is no pattern.
pub async fn plain_text(bytes: Vec<u8>, context: &JobContext) -> Result<String> {
    decode(unpacked(bytes, context).await?, context).await
}

async fn unpacked(mut bytes: Vec<u8>, context: &JobContext) -> Result<Vec<u8>> {
    if bytes.starts_with(gzip::SIGNATURE) {
        bytes = gzip::unpack(bytes, context).await?;
    }
    ensure_memory(2 * bytes.len())?;
    Ok(bytes)
}

/// What the reader of the text's file format makes of it.
async fn filed(mut text: Text<'_>, mut draft: Draft, context: &JobContext) -> Result<Pattern> {
    let sample = Sample::of(text, context).await;
    let mut reader = match named_reader(&sample)? {
        Some(reader) => reader,
        None if is_runs_of_states(&sample, &draft) => Box::new(RleReader::without_header()),
        None => likeliest_reader(&sample, &mut draft)?,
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
        context.report(1.0 - text.unread.len() as f64 / length);
        context.spend(work_of(piece)).await;
    }
    reader.finish(draft)
}

/// Under a rule with more states, letters in runs are RLE even with no header.
fn is_runs_of_states(sample: &Sample, draft: &Draft) -> bool {
    draft.alphabet().states > 2 && sample.is_bare_runs()
}

pub fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_FILE_BYTES {
        fail!("the file is larger than 64 MiB");
    }
    Ok(())
}
