//! A lesson as a file and as a link. See `docs/internals/stored-formats.md`.

use super::scene::{END, HEADING as SCENE};
use super::text::{Lines, TextCursor};
use crate::base::{Error, JobContext, Result, fail, grouped, pack, quoted, unpack};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const HEADING: &str = "Lifetank lesson";
pub const MOST_BYTES: usize = 4 << 20;
const VERSION: &str = "1";
const LAST_LINE: &str = "end of lesson";
const SOLUTION: &str = "solution ";
const MAX_PAGES: usize = 100;
pub const LONGEST_TITLE: usize = 100;
pub const LONGEST_TEXT: usize = 2000;
/// The most lines, such as a greeting, that may come before the heading.
const MAX_LINES_ABOVE: usize = 50;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Lesson {
    /// The id stays the same when the lesson is edited, so that hand-ins still match it.
    pub id: String,
    pub title: String,
    pub pages: Vec<Page>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Page {
    /// The id stays with the page when pages are reordered.
    pub id: u32,
    pub heading: String,
    /// The page's prose, with one paragraph on each line.
    pub text: String,
    /// The page's board, as a whole scene file.
    pub scene: String,
}

/// An author's solution to a page, stored apart from the lesson.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Solution {
    /// The page's id. `checksum` tells which version of the page was solved.
    pub page: u32,
    pub checksum: u32,
    /// The `solution` line of the page's scene.
    pub line: String,
}

impl Lesson {
    /// Parses a lesson file. Returns `None` if the text has no lesson heading.
    pub fn parse(text: &str) -> Result<Option<Self>> {
        let lines = (1..).zip(Lines(TextCursor::new(text).unread).map(str::trim));
        let mut lines = lines.filter(|(_, line)| !line.is_empty());
        let version =
            lines.by_ref().take(MAX_LINES_ABOVE).find_map(|it| it.1.strip_prefix(HEADING));
        let Some(version) = version else { return Ok(None) };
        check_version(version.trim())?;
        check_bytes(text.len())?;
        let mut lesson = Self::default();
        while let Some((number, line)) = lines.next() {
            if line.split_whitespace().eq(LAST_LINE.split(' ')) {
                return lesson.check().map(|()| Some(lesson));
            }
            let rest = lines.by_ref().map(|(_, line)| line);
            lesson.read_line(line, rest).map_err(|error| error.at_line(number))?;
        }
        fail!("the lesson is cut off: its last line should be \"{LAST_LINE}\"");
    }

    /// Reads the text that follows `lesson=` in a link.
    pub async fn from_link(text: &str, context: &JobContext) -> Result<Self> {
        let damaged = || {
            Error::new(
                "this link is cut off or damaged; ask for it again, or for the lesson as a file",
            )
        };
        let (version, packed) = text.split_once('.').ok_or_else(damaged)?;
        check_version(version)?;
        let bytes = unpack(packed, MOST_BYTES, context).await?.ok_or_else(damaged)?;
        check_bytes(bytes.len())?;
        Self::parse(&String::from_utf8_lossy(&bytes))?.ok_or_else(damaged)
    }

    pub fn page(&self, id: u32) -> Option<&Page> {
        self.pages.iter().find(|page| page.id == id)
    }

    pub fn to_file(&self) -> Result<String> {
        self.check()?;
        let line = |key: &str, value: &str| {
            format!(
                "{}\n",
                format!("{key} {}", value.replace(char::is_control, " ").trim()).trim_end()
            )
        };
        let mut file =
            [line(HEADING, VERSION), line("id", &self.id), line("title", &self.title)].concat();
        for Page { id, heading, text, scene } in &self.pages {
            file.extend(["\n", &line(&format!("page {id}"), heading)]);
            file.extend(Lines(text).filter(|it| !it.trim().is_empty()).map(|it| line("text", it)));
            file.extend([scene.trim_end(), "\n"]);
        }
        file.extend(["\n", LAST_LINE, "\n"]);
        check_bytes(file.len()).map(|()| file)
    }

    /// The text for `lesson=` in a link. Links are for students, so solutions are left out.
    pub async fn to_link(&self, context: &JobContext) -> Result<String> {
        let file = self.to_file()?;
        let kept: String =
            file.split_inclusive('\n').filter(|it| !it.starts_with(SOLUTION)).collect();
        Ok(format!("{VERSION}.{}", pack(kept.as_bytes(), context).await?))
    }

    pub fn solutions(&self) -> Vec<Solution> {
        let of_page = |page: &Page| {
            let line = page.solution_line()?.into();
            Some(Solution { page: page.id, checksum: page.checksum(), line })
        };
        self.pages.iter().filter_map(of_page).collect()
    }

    /// Gives each goal that lacks a solution one from `solutions`, preferring one for the page's
    /// current version.
    pub fn with_solutions(mut self, solutions: &[Solution]) -> Self {
        for page in self.pages.iter_mut().filter(|it| it.solution_line().is_none()) {
            let checksum = page.checksum();
            let kept = solutions.iter().filter(|it| it.page == page.id);
            let Some(solution) = kept.min_by_key(|it| it.checksum != checksum) else { continue };
            let mut lines: Vec<_> = page.scene.lines().collect();
            let is_of_goal =
                |line: &&str| matches!(line.split(' ').next(), Some("goal" | "task" | "kit"));
            if let Some(last) = lines.iter().rposition(is_of_goal) {
                lines.insert(last + 1, &solution.line);
                page.scene = lines.join("\n") + "\n";
            }
        }
        self
    }

    fn read_line<'a>(&mut self, line: &'a str, rest: impl Iterator<Item = &'a str>) -> Result<()> {
        let split = |text: &'a str| {
            text.split_once(char::is_whitespace)
                .map_or((text, ""), |(key, it)| (key, it.trim_start()))
        };
        match (split(line), self.pages.last_mut()) {
            (("id", id), _) => self.id = id.into(),
            (("title", title), _) => self.title = title.into(),
            (("page", value), _) => {
                let (id, heading) = split(value);
                let Ok(id) = id.parse() else { fail!("a page's number cannot be {}", quoted(id)) };
                self.pages.push(Page { id, heading: heading.into(), ..Page::default() });
                self.check_length()?;
            }
            (("text", words), Some(Page { text, .. })) => {
                text.extend([if text.is_empty() { "" } else { "\n" }, words]);
            }
            (_, Some(page))
                if page.scene.is_empty()
                    && line.split_whitespace().take(2).eq(SCENE.split(' ')) =>
            {
                let lines = std::iter::once(line).chain(rest.take_while(|&line| line != END));
                page.scene = lines.chain([END]).flat_map(|line| [line, "\n"]).collect();
            }
            _ => fail!("{} does not belong here in a lesson", quoted(line)),
        }
        Ok(())
    }

    fn check_length(&self) -> Result<()> {
        if self.pages.len() > MAX_PAGES {
            fail!("a lesson can have at most {MAX_PAGES} pages");
        }
        Ok(())
    }

    fn check(&self) -> Result<()> {
        let is_over = |text: &str, most| text.chars().nth(most).is_some();
        self.check_length()?;
        if self.id.is_empty()
            || is_over(&self.id, LONGEST_TITLE)
            || is_over(&self.title, LONGEST_TITLE)
        {
            fail!(
                "a lesson needs an id, and that and its title can have {LONGEST_TITLE} characters each"
            );
        }
        for (index, page) in self.pages.iter().enumerate() {
            let (number, most) = (index + 1, grouped(LONGEST_TEXT as u64));
            if is_over(&page.heading, LONGEST_TITLE) || is_over(&page.text, LONGEST_TEXT) {
                fail!(
                    "page {number} can have {LONGEST_TITLE} characters in its heading, and {most} in its text"
                );
            }
            if page.scene.is_empty() {
                fail!("page {number} has no scene");
            }
            if self.pages[..index].iter().any(|other| other.id == page.id) {
                fail!("two pages have the number {}", page.id);
            }
        }
        Ok(())
    }
}

impl Page {
    /// A checksum of the board and its goal. It ignores the notes, view, task text and solution.
    pub fn checksum(&self) -> u32 {
        let is_ignored = |line: &&str| {
            matches!(line.split(' ').next(), Some("note" | "view" | "task" | "solution"))
        };
        let mut crc = flate2::Crc::new();
        self.scene
            .lines()
            .filter(|line| !is_ignored(line))
            .for_each(|line| crc.update(line.as_bytes()));
        crc.sum()
    }

    fn solution_line(&self) -> Option<&str> {
        self.scene.lines().find(|line| line.starts_with(SOLUTION))
    }

    /// Whether the page has a goal, or is a Predict exercise.
    pub fn is_task(&self) -> bool {
        self.scene.lines().any(|line| {
            let mut words = line.split_whitespace();
            words.clone().next() == Some("goal") || words.by_ref().eq(["set", "predict", "true"])
        })
    }
}

fn check_version(version: &str) -> Result<()> {
    match version.parse::<u32>() {
        _ if version == VERSION => Ok(()),
        Ok(2..) => fail!("this lesson was made by a newer Lifetank, so update Lifetank to open it"),
        _ => fail!("the lesson's version, {}, is damaged", quoted(version)),
    }
}

fn check_bytes(bytes: usize) -> Result<()> {
    if bytes > MOST_BYTES {
        fail!("a lesson can take at most 4 MiB");
    }
    Ok(())
}
