//! David Bell's dblife pictures, in which a count may stand before a cell: `3O4.3O`.

use super::builder::PatternBuilder;
use super::pattern::Pattern;
use super::reader::FormatReader;
use super::rle::RleBody;
use super::rule_field::Alphabet;
use crate::base::{Point, Result};

/// Whether these lines are rows of `.` and `O`, with counts.
pub fn is_dblife(lines: &[&str]) -> bool {
    let is_row = |line: &&str| {
        line.ends_with(['.', 'O'])
            && line.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'O'))
    };
    let has = |test: fn(char) -> bool| lines.iter().any(|line| line.contains(test));
    lines.iter().all(is_row) && has(|it| it == 'O') && has(|it| ('2'..='9').contains(&it))
}

#[derive(Default)]
pub struct DblifeReader(Option<RleBody>);

impl FormatReader for DblifeReader {
    fn read_line(&mut self, line: &str, builder: &mut PatternBuilder) -> Result<()> {
        if let Some(comment) = line.trim_start().strip_prefix(['!', '#']) {
            builder.comment(comment.trim_start());
        } else if self.0.is_some() || !line.trim().is_empty() {
            let body = self.0.get_or_insert_with(|| RleBody::at(Point::default(), Alphabet::of(2)));
            body.read(&(line.replace('O', "o") + "$"))?;
            body.check_long_runs()?;
        }
        Ok(())
    }

    fn finish(self: Box<Self>, builder: PatternBuilder) -> Result<Pattern> {
        Ok(builder.finish(self.0.map(RleBody::finish).transpose()?.unwrap_or_default()))
    }
}
