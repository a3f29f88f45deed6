//! Reads a whole RLE file: `#` lines, the header, the body and the comment after it.

use super::body::RleBody;
use super::header::{RleHeader, is_header};
use crate::base::{Point, Rect, Result, Topology};
use crate::format::builder::{HashLine, PatternBuilder, parse_point};
use crate::format::pattern::Pattern;
use crate::format::reader::FormatReader;
use crate::format::text::LONGEST_PIECE;

#[derive(Default)]
pub struct RleReader {
    awaits_header: bool,
    header_has_rule: bool,
    /// The width and height that the header gives.
    declared: Rect,
    position: Option<Point>,
    body: Option<RleBody>,
    last_body_line: usize,
}

impl RleReader {
    pub fn with_header() -> Self {
        Self { awaits_header: true, ..Self::default() }
    }

    pub fn without_header() -> Self {
        Self::default()
    }

    fn read_directive(&mut self, line: HashLine, builder: &mut PatternBuilder) -> Result<()> {
        let is_position =
            line.value.split_whitespace().nth(1).is_some() && !line.value.contains('/');
        match line.tag {
            "CXRLE" => self.read_extensions(line.value, builder)?,
            "P" | "R" if is_position => self.position = Some(parse_point(line.value)?),
            "r" | "R" | "rule" if !self.header_has_rule => builder.set_rule(line.value)?,
            "r" | "R" | "rule" => builder.ignore_rule(line.value)?,
            _ => builder.add_remark(line),
        }
        Ok(())
    }

    /// Reads the fields of Golly's `#CXRLE` line, such as `Pos=-5,7 Gen=12`.
    fn read_extensions(&mut self, fields: &str, builder: &mut PatternBuilder) -> Result<()> {
        let fields = fields.replace(" =", "=").replace("= ", "=").replace(", ", ",");
        for field in fields.split_whitespace() {
            match field.split_once('=') {
                Some(("Pos", position)) => self.position = Some(parse_point(position)?),
                Some(("Gen", generation)) => builder.set_generation(generation)?,
                _ => builder.warn_here("only Pos and Gen were read from this line"),
            }
        }
        Ok(())
    }

    fn read_header(&mut self, line: &str, builder: &mut PatternBuilder) -> Result<()> {
        let header = RleHeader::parse(line)?;
        self.awaits_header = false;
        self.declared = Rect::new(0, 0, header.width, header.height);
        if let Some(rule) = header.rule {
            self.header_has_rule = true;
            builder.set_rule(rule)?;
        }
        self.read_runs(header.body, builder)
    }

    fn read_runs(&mut self, runs: &str, builder: &mut PatternBuilder) -> Result<()> {
        self.last_body_line = builder.line;
        let origin = self.origin(builder);
        let body = self.body.get_or_insert_with(|| RleBody::at(origin, builder.alphabet()));
        builder.check_states_fit(body.alphabet)?;
        body.alphabet = builder.alphabet();
        let after_end = body.read(runs)?;
        if body.has_zero_count {
            builder.warn_here("a count of 0 was read as 1");
        }
        read_closing_comment(after_end.trim(), builder);
        Ok(())
    }

    /// Where the body's first cell lies: from the top left of a board, or in Golly's coordinates.
    fn origin(&self, builder: &PatternBuilder) -> Point {
        let (topology, declared) = (builder.topology(), self.declared);
        let (limits, origin) = (topology.limits(), topology.origin());
        let fits = !declared.is_empty()
            && declared.width <= limits.width
            && declared.height <= limits.height;
        let usual = match topology {
            Topology::Plane => origin,
            _ if fits => origin.offset(-declared.centre().x, -declared.centre().y),
            Topology::Board(..) => limits.corner(),
            Topology::Band { .. } => topology.stretched_across_band(Rect::default()).corner(),
        };
        self.position.map_or(usual, |position| position.offset(origin.x, origin.y))
    }
}

impl FormatReader for RleReader {
    fn read_line(&mut self, line: &str, builder: &mut PatternBuilder) -> Result<()> {
        let line = line.trim();
        if self.body.as_ref().is_some_and(|body| body.has_ended) {
            read_closing_comment(line, builder);
        } else if let Some(directive) = HashLine::parse(line) {
            self.read_directive(directive, builder)?;
        } else if line.is_empty() {
            return Ok(());
        } else if self.awaits_header && is_header(line) {
            self.read_header(line, builder)?;
        } else if self.awaits_header || self.body.is_none() && line.starts_with('!') {
            builder.warn_here("the text above the pattern was kept as a comment");
            builder.comment(line);
        } else {
            self.read_runs(line, builder)?;
        }
        Ok(())
    }

    fn read_more(&mut self, piece: &str, builder: &mut PatternBuilder) -> Result<()> {
        self.read_line(piece, builder)
    }

    /// A few bytes of runs can stand for millions of cells.
    fn longest_piece(&self, unread: &str) -> usize {
        const RUNS_AT_ONCE: usize = 4096;
        let is_in_body = !self.awaits_header && !self.body.as_ref().is_some_and(|it| it.has_ended);
        let mut head = unread.bytes().take(RUNS_AT_ONCE);
        let are_runs = is_in_body
            && head
                .all(|byte| matches!(byte, b'0'..=b'9' | b'b' | b'o' | b'$' | b'.' | b'A'..=b'X'));
        if are_runs { RUNS_AT_ONCE } else { LONGEST_PIECE }
    }

    fn finish(self: Box<Self>, mut builder: PatternBuilder) -> Result<Pattern> {
        let origin = self.origin(&builder);
        let body = self.body.unwrap_or_else(|| RleBody::at(origin, builder.alphabet()));
        builder.check_states_fit(body.alphabet)?;
        if !body.has_ended && body.rows_begun() < self.declared.height {
            builder.warn("the pattern may be cut short: it has no ! and fewer rows than it claims");
        }
        if builder.topology().size().is_none() {
            body.check_long_runs()?;
        }
        // A board or a position that is given after the cells moves them.
        let read_at = body.origin();
        let mut cells = body.finish().map_err(|error| error.at_line(self.last_body_line))?;
        if read_at != origin {
            cells = cells.moved(origin.x - read_at.x, origin.y - read_at.y)?;
        }
        let frame = Rect { left: origin.x, top: origin.y, ..self.declared };
        Ok(Pattern { frame: Some(frame), ..builder.finish(cells) })
    }
}

fn read_closing_comment(line: &str, builder: &mut PatternBuilder) {
    if is_header(line) {
        builder.warn_here("another pattern begins here; only the first was read");
    }
    match HashLine::parse(line) {
        Some(line) => builder.add_remark(line),
        None if line.is_empty() => {}
        None => builder.comment(line),
    }
}
