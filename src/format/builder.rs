//! Collects a pattern's rule, name, comments and warnings while a file of any format is read.

use super::options::ReadOptions;
use super::pattern::{About, Pattern};
use super::rule_field::{Alphabet, RuleField};
use super::text::prefix;
use crate::base::{
    COORDINATE_LIMIT, CellSet, Cells, LAST_GENERATION, Point, Result, Size, Topology, Tree, fail,
    grouped, quoted,
};
use crate::rule::Rule;

pub const MAX_NAME_BYTES: usize = 200;
const MAX_COMMENT_BYTES: usize = 64 << 10;
/// Rules are slow to parse, and no real file has more than a few.
const MAX_RULE_LINES: usize = 100;

#[derive(Clone, Default)]
pub struct PatternBuilder {
    /// The number of the line being read.
    pub line: usize,
    /// Whether more pieces of the current line are to come.
    pub line_continues: bool,
    /// The rule, if the file has named one.
    pub rule: Option<RuleField>,
    options: ReadOptions,
    rule_lines: usize,
    generation: u64,
    about: About,
    comment_bytes: usize,
    last_comment_line: usize,
    warnings: Vec<String>,
}

impl PatternBuilder {
    pub fn new(options: ReadOptions) -> Self {
        Self { options, ..Self::default() }
    }

    pub fn warn(&mut self, warning: &str) {
        if !self.has_warned(warning) {
            self.warnings.push(warning.to_owned());
        }
    }

    /// Warns about the current line, unless an earlier one had the same fault.
    pub fn warn_here(&mut self, warning: &str) {
        if !self.has_warned(warning) {
            self.warnings.push(format!("line {}: {warning}", self.line));
        }
    }

    /// The first name is the pattern's; any other is kept as a comment.
    pub fn name(&mut self, name: &str) {
        let name = name.trim();
        if self.about.name.is_empty() && name.len() <= MAX_NAME_BYTES {
            name.clone_into(&mut self.about.name);
        } else {
            self.comment(name);
        }
    }

    pub fn comment(&mut self, comment: &str) {
        self.last_comment_line = self.line;
        let comment = comment.trim_end();
        let bytes_left = MAX_COMMENT_BYTES.saturating_sub(self.comment_bytes);
        if comment.len() >= bytes_left {
            self.warn("only the first 64 KiB of comments were kept");
        }
        if bytes_left > 0 {
            self.about.comments.push(prefix(comment, bytes_left).to_owned());
            self.comment_bytes += comment.len() + 1;
        }
    }

    pub fn is_in_comment(&self) -> bool {
        self.last_comment_line == self.line
    }

    /// Keeps a `#` line that says nothing about the cells, as the name or a comment.
    pub fn add_remark(&mut self, line: HashLine) {
        match line.tag {
            "N" => self.name(line.value),
            "C" | "c" | "D" | "O" | "" => self.comment(line.value),
            _ => self.comment(line.whole),
        }
    }

    /// Applies a `#` line of the Life 1.05 and 1.06 formats.
    pub fn life_directive(&mut self, line: HashLine) -> Result<()> {
        match line.tag {
            "Life" => {}
            "N" if line.value.is_empty() => self.set_rule("Life")?,
            "R" | "r" => self.set_rule(line.value)?,
            _ => self.add_remark(line),
        }
        Ok(())
    }

    pub fn set_rule(&mut self, text: &str) -> Result<()> {
        self.count_rule_line()?;
        let rule = RuleField::parse(text, &self.options)?;
        if self.rule.replace(rule.clone()).is_some_and(|earlier| earlier != rule) {
            self.warn_here("this rule was taken in place of an earlier one");
        }
        Ok(())
    }

    /// Ignores a rule that the header has already given, with a warning if the two differ.
    pub fn ignore_rule(&mut self, text: &str) -> Result<()> {
        self.count_rule_line()?;
        if RuleField::parse(text, &self.options).ok() != self.rule {
            self.warn_here("the header's rule was taken in place of this one");
        }
        Ok(())
    }

    pub fn set_generation(&mut self, text: &str) -> Result<()> {
        match text.replace(',', "").parse() {
            Ok(generation) if generation <= LAST_GENERATION => self.generation = generation,
            _ => fail!("the generation {} is not a whole number from 0 to 2^60", quoted(text)),
        }
        Ok(())
    }

    pub fn topology(&self) -> Topology {
        self.rule.as_ref().map(|rule| rule.topology).unwrap_or_default()
    }

    pub fn alphabet(&self) -> Alphabet {
        let usual = || Alphabet::of(self.options.default_rule.as_ref().map_or(2, Rule::states));
        self.rule.as_ref().map_or_else(usual, RuleField::alphabet)
    }

    /// Fails if cells were read with `alphabet`, and the file then named a rule with fewer states.
    pub fn check_states_fit(&self, alphabet: Alphabet) -> Result<()> {
        if self.alphabet().states < alphabet.states {
            fail!("a rule with fewer states is named after the cells");
        }
        Ok(())
    }

    /// Finishes with cells in Golly's coordinates, where a board is centred on the origin.
    pub fn finish_centred(self, cells: CellSet) -> Result<Pattern> {
        let Point { x, y } = self.topology().origin();
        Ok(self.finish(if (x, y) == (0, 0) { cells } else { cells.moved(x, y)? }))
    }

    /// Finishes with cells that count from the top left of the board, if there is one.
    pub fn finish(self, mut cells: CellSet) -> Pattern {
        let population = cells.population().into();
        if self.topology() != Topology::Plane {
            cells.clip(self.topology().limits());
        }
        self.finish_with(Cells::Listed(cells), population)
    }

    /// Finishes with a quadtree. On a bounded board, only the cells that lie on it are ever listed.
    pub fn finish_tree(self, tree: Tree) -> Result<Pattern> {
        let population = tree.population();
        let cells = match self.topology().size().map(Size::centred) {
            Some(place) => Cells::Listed(tree.cells_in(place)?.moved(-place.left, -place.top)?),
            None if self.topology() == Topology::Plane => Cells::Tree(tree),
            None => Cells::Listed(tree.cells_in(self.topology().limits())?),
        };
        Ok(self.finish_with(cells, population))
    }

    /// Finishes with `cells`, and warns if they are fewer than the `population` that the file
    /// holds.
    fn finish_with(mut self, cells: Cells, population: u128) -> Pattern {
        let field = self
            .rule
            .take()
            .or(self.options.default_rule.take().map(RuleField::of))
            .unwrap_or_default();
        field.loss().inspect(|loss| self.warn(loss));
        let RuleField { rule, topology, .. } = field;
        if population == 0 {
            self.warn("the pattern has no live cells");
        }
        let dropped = population - cells.population();
        if dropped > 0 {
            self.warn(&format!("cells outside the board were dropped: {}", grouped(dropped)));
        }
        let Self { generation, about, warnings, .. } = self;
        Pattern { cells, rule, topology, generation, about, warnings, ..Pattern::default() }
    }

    fn count_rule_line(&mut self) -> Result<()> {
        self.rule_lines += 1;
        if self.rule_lines > MAX_RULE_LINES {
            fail!("the file names a rule more than {MAX_RULE_LINES} times");
        }
        Ok(())
    }

    fn has_warned(&self, warning: &str) -> bool {
        self.warnings.iter().any(|earlier| earlier.ends_with(warning))
    }
}

/// A line such as `#N Glider`: a tag, then its value.
#[derive(Clone, Copy)]
pub struct HashLine<'a> {
    pub tag: &'a str,
    pub value: &'a str,
    whole: &'a str,
}

impl<'a> HashLine<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let whole = line.trim().strip_prefix('#')?;
        let (tag, value) = whole.split_once(char::is_whitespace).unwrap_or((whole, ""));
        Some(Self { tag, value, whole })
    }
}

/// Parses two whole numbers, as in `3 -4`, `3,-4` or `(3, -4)`.
pub fn parse_point(text: &str) -> Result<Point> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')' | '"');
    let mut numbers = text.split(is_separator).filter(|word| !word.is_empty()).map(str::parse);
    let (Some(Ok(x)), Some(Ok(y)), None) = (numbers.next(), numbers.next(), numbers.next()) else {
        fail!("expected two whole numbers, x and y, but found {}", quoted(text.trim()));
    };
    if i64::unsigned_abs(x).max(i64::unsigned_abs(y)) >= COORDINATE_LIMIT as u64 {
        fail!("{} is further than 2^60 cells from the origin", quoted(text.trim()));
    }
    Ok(Point::new(x, y))
}
