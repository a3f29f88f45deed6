//! Reads a file of any kind in time slices, so that a large one does not freeze the page.

use super::archive::{self, Archive};
use super::builder::{MAX_NAME_BYTES, PatternBuilder};
use super::choice::ReadingChoice;
use super::detect::{
    FilePreview, WORLD_BYTES, WorldLikeness, certain_reader, likeliest_reader, world_likeness,
};
use super::options::ReadOptions;
use super::pattern::Pattern;
use super::printout::{Figure, MAX_PRINTOUT_BYTES, Printout, choose_pattern};
use super::reader::work_of;
use super::rle::RleReader;
use super::scene::{HEADING, Scene};
use super::text::{TextCursor, decode, prefix};
use super::{
    MAX_FILE_BYTES, attached_tables, backup, code_fence, gzip, html, lesson, lost_characters,
    mail_quote, netpbm, results, rle,
};
use crate::base::{JobContext, Result, block_on, ensure_memory, fail};
use crate::rule::{Rule, RuleTable};
use std::sync::Arc;

/// The share of the progress bar that unpacking takes.
const SHARE_UNPACKED: f64 = 0.1;

pub enum FileContents {
    Pattern(Box<Pattern>),
    Scene(Scene),
    /// The text of a Workshop world.
    World(String),
    /// A rule table with no pattern.
    Table(Arc<RuleTable>),
}

impl FileContents {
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

pub async fn read_in_slices(bytes: Vec<u8>, context: &JobContext) -> Result<FileContents> {
    read_as(bytes, ReadOptions::default(), context).await
}

/// Like [`read_file`], but adds the warning about unreadable characters to the pattern's own.
pub async fn read_as(
    bytes: Vec<u8>,
    options: ReadOptions,
    context: &JobContext,
) -> Result<FileContents> {
    let (mut contents, warning) = read_file(bytes, options, context).await?;
    if let FileContents::Pattern(pattern) = &mut contents {
        pattern.warnings.extend(warning);
    }
    Ok(contents)
}

/// Returns what the file holds, and a warning if some of its characters could not be read.
pub async fn read_file(
    bytes: Vec<u8>,
    mut options: ReadOptions,
    context: &JobContext,
) -> Result<(FileContents, Option<String>)> {
    check_size(bytes.len())?;
    if !bytes.starts_with(archive::SIGNATURE) {
        return read_one(bytes, options, context).await;
    }
    let mut archive = Archive::new(bytes)?;
    options.tables.splice(..0, archive.tables(context).await?);
    let (paths, choice) = (archive.patterns(), std::mem::take(&mut options.choice));
    let Some(path) = paths.get(choice.board).or(paths.first()) else {
        let Some(table) = options.tables.first() else {
            fail!("the zip file holds no pattern, and Golly scripts are not supported");
        };
        return Ok((FileContents::Table(table.table()?), None));
    };
    let bytes = archive.pattern(path, context).await?;
    let (mut contents, warning) =
        read_one(bytes, options, context).await.map_err(|error| error.within(path))?;
    if let FileContents::Pattern(pattern) = &mut contents {
        pattern.offers.clear();
        pattern.offer_other_boards(paths.len(), choice);
        if pattern.about.name.is_empty() {
            prefix(path, MAX_NAME_BYTES).clone_into(&mut pattern.about.name);
        }
    }
    Ok((contents, warning))
}

async fn read_one(
    bytes: Vec<u8>,
    options: ReadOptions,
    context: &JobContext,
) -> Result<(FileContents, Option<String>)> {
    let bytes = unpacked(bytes, &context.stage(0.0..SHARE_UNPACKED)).await?;
    let context = &context.stage(SHARE_UNPACKED..1.0);
    if netpbm::is_netpbm(&bytes) {
        let pattern = netpbm::read(&bytes, options.choice, context).await?;
        return Ok((FileContents::Pattern(pattern.into()), None));
    }
    results::refuse_picture(&bytes)?;
    results::refuse_report(&bytes)?;
    let content = decode(bytes, context).await?;
    let warning = lost_characters::warning(&content);
    let contents =
        read_text(content, options, context).await.map_err(lost_characters::explained)?;
    Ok((contents, warning))
}

async fn read_text(
    mut content: String,
    mut options: ReadOptions,
    context: &JobContext,
) -> Result<FileContents> {
    let choice = options.choice;
    let tables = attached_tables::take_from(&mut content);
    let first_table = tables.first().cloned();
    options.tables.splice(..0, tables);
    let mut builder = PatternBuilder::new(options);
    let text = code_fence::inside(TextCursor::new(&content), &mut builder, context).await;
    let quote = mail_quote::world_or_scene(text.unread);
    let text = quote.as_deref().map_or(text, TextCursor::new);
    let preview = FilePreview::of(text, context).await;
    if let Some(table) = first_table.filter(|_| !matches!(certain_reader(&preview), Ok(Some(_)))) {
        return table.table().map(FileContents::Table);
    }
    if preview.opening.starts_with(HEADING) {
        return Scene::from_file(text, context).await.map(FileContents::Scene);
    }
    if preview.opening.starts_with(lesson::HEADING) {
        fail!("this is a whole lesson, which Open in the app takes");
    }
    if backup::is_backup(prefix(text.unread, WORLD_BYTES)) {
        fail!("this is a backup, which “Restore a backup” in My boards takes");
    }
    results::refuse_counts(prefix(text.unread, WORLD_BYTES))?;
    let likeness = world_likeness(text.unread, &preview);
    if likeness == WorldLikeness::Whole
        || likeness == WorldLikeness::Partial && !has_reader(&preview)
    {
        return Ok(FileContents::World(text.unread.into()));
    }
    let rendered = html::rendered(text.unread);
    let text = rendered.as_deref().map_or(text, TextCursor::new);
    let preview = if rendered.is_some() { FilePreview::of(text, context).await } else { preview };
    Ok(FileContents::Pattern(read_pattern(text, preview, builder, choice, context).await?.into()))
}

fn has_reader(preview: &FilePreview) -> bool {
    match certain_reader(preview) {
        Ok(None) => likeliest_reader(preview, &mut PatternBuilder::default()).is_ok(),
        named => named.is_ok(),
    }
}

async fn read_pattern(
    text: TextCursor<'_>,
    preview: FilePreview<'_>,
    mut builder: PatternBuilder,
    choice: ReadingChoice,
    context: &JobContext,
) -> Result<Pattern> {
    let is_short = text.unread.len() <= MAX_PRINTOUT_BYTES;
    let is_certain = certain_reader(&preview)?.is_some() && !preview.may_be_printed()
        || is_runs_of_states(&preview, &builder);
    Ok(if !is_short {
        read_with_format_reader(text, builder, context).await?
    } else if is_certain || preview.names_rule {
        let patterns = rle::patterns_in(text, context).await;
        let chosen = patterns.get(choice.board).copied().unwrap_or(text);
        let mut pattern = read_with_format_reader(chosen, builder, context).await?;
        pattern.offer_other_boards(patterns.len(), choice);
        pattern
    } else {
        lost_characters::check_cells(text.unread)?;
        let from_format = read_with_format_reader(text, builder.clone(), context).await;
        match choose_pattern(
            &Printout::of(text, context).await?,
            from_format,
            choice,
            builder.clone(),
        ) {
            Err(error) if !has_reader(&preview) => {
                let rle = code_fence::find_unfenced_rle(text.unread, &mut builder).ok_or(error)?;
                read_with_format_reader(TextCursor::new(&rle), builder, context).await?
            }
            chosen => chosen?,
        }
    })
}

/// Finds every board in a text of at most [`MAX_PRINTOUT_BYTES`], with all its readings, for a
/// caller that can tell which is meant. Fails if there is no board.
pub async fn printout(bytes: Vec<u8>, context: &JobContext) -> Result<Printout> {
    if netpbm::is_netpbm(&bytes) {
        return Printout::of_patterns(vec![
            netpbm::read(&bytes, ReadingChoice::default(), context).await?,
        ]);
    }
    let content = decode(bytes, context).await?;
    let text =
        code_fence::inside(TextCursor::new(&content), &mut PatternBuilder::default(), context)
            .await;
    let preview = FilePreview::of(text, context).await;
    if !matches!(certain_reader(&preview), Ok(Some(_))) || preview.may_be_printed() {
        lost_characters::check_cells(text.unread)?;
        // What looks like a fence may be a divider between two of the boards.
        let printout = Printout::of(TextCursor::new(&content), context).await?;
        if !printout.figures.is_empty() {
            return Ok(printout);
        }
    }
    if matches!(certain_reader(&preview), Ok(None))
        && likeliest_reader(&preview, &mut PatternBuilder::default()).is_err()
    {
        fail!("it has no rows of two symbols, and no pairs of numbers");
    }
    let mut patterns = Vec::new();
    for text in rle::patterns_in(text, context).await {
        patterns.push(read_with_format_reader(text, PatternBuilder::default(), context).await?);
    }
    Printout::of_patterns(patterns)
}

/// The board that Open would take from a printout, with its other readings.
pub async fn first_figure(bytes: Vec<u8>, context: &JobContext) -> Result<Figure> {
    let printout = printout(bytes.clone(), context).await?;
    match printout.is_preferred() {
        true => Ok(printout.figures[0].clone()),
        false => Figure::of_pattern(read_in_slices(bytes, context).await?.into_pattern()?),
    }
}

/// Unpacks and decodes a file that is text but not a pattern.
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

/// Reads the text with the reader of its file format, rather than as a printout.
async fn read_with_format_reader(
    mut text: TextCursor<'_>,
    mut builder: PatternBuilder,
    context: &JobContext,
) -> Result<Pattern> {
    let preview = FilePreview::of(text, context).await;
    let mut reader = match certain_reader(&preview)? {
        Some(reader) => reader,
        None if is_runs_of_states(&preview, &builder) => Box::new(RleReader::without_header()),
        None => likeliest_reader(&preview, &mut builder)?,
    };
    let length = text.unread.len() as f64;
    while let Some(piece) = text.next_piece_within(reader.longest_piece(text.unread)) {
        let is_continuation = builder.line == text.line;
        (builder.line, builder.line_continues) = (text.line, text.line_continues);
        let outcome = match is_continuation {
            false => reader.read_line(piece, &mut builder),
            true if builder.is_in_comment() => Ok(()),
            true => reader.read_more(piece, &mut builder),
        };
        outcome.map_err(|error| error.at_line(text.line))?;
        context.report(1.0 - text.unread.len() as f64 / length);
        context.spend(work_of(piece)).await;
    }
    reader.finish(builder)
}

/// Under a rule with more states, letters in runs are RLE even with no header.
fn is_runs_of_states(preview: &FilePreview, builder: &PatternBuilder) -> bool {
    builder.alphabet().states > 2 && preview.is_bare_runs()
}

pub fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_FILE_BYTES {
        fail!("the file is larger than 64 MiB");
    }
    Ok(())
}
