//! The LifeViewer scripts that forum and wiki patterns carry in their comments, between `[[` and `]]`.

use std::iter::Peekable;
use std::ops::Range;

const MAX_UNSUPPORTED: usize = 20;
const LONGEST_NAME: usize = 30;
const LARGEST_NUMBER: f64 = 1e12;
/// Words that modify a command, and are not commands themselves.
const QUALIFIERS: [&str; 7] = ["OFF", "ALL", "FIXED", "INITIAL", "RAMP", "LINEAR", "BEZIER"];
/// After `POI`, these commands and any message apply to that point of interest, not to the run.
const POINT_COMMANDS: [&str; 10] =
    ["X", "Y", "ZOOM", "Z", "AUTOFIT", "GRID", "GPS", "STEP", "STOP", "LOOP"];

#[derive(Default)]
pub struct ViewerScript {
    pub commands: Vec<ViewerCommand>,
    /// The names of the commands that Lifetank does not support, each once.
    pub unsupported: Vec<String>,
}

pub enum ViewerCommand {
    Autostart(bool),
    Autofit(bool),
    Grid(bool),
    Gps(f64),
    Step(f64),
    StartFrom(f64),
    Stop(Option<f64>),
    Loop(Option<f64>),
    /// The camera's position, like `Y` counted from the middle of the live cells.
    X(f64),
    Y(f64),
    /// The zoom, in pixels for each cell.
    Zoom(f64),
    Track([f64; 2]),
    /// A label's position, counted from the top left of the pattern, and its text.
    Label([f64; 2], String),
    /// The generations between which the labels that follow are shown.
    LabelTimes(f64, f64),
    Waypoint(f64),
    Pause(f64),
    Message(String),
}

struct ScriptWords<'a>(Peekable<std::vec::IntoIter<&'a str>>);

impl ViewerScript {
    /// Parses the script in a pattern's comments, if they have one.
    pub fn in_comments(comments: &[String]) -> Option<Self> {
        let text = comments.join("\n");
        let words: Vec<_> = sections(&text).into_iter().flat_map(|(_, words)| words).collect();
        let (mut script, mut words) = (Self::default(), ScriptWords(words.into_iter().peekable()));
        words.0.peek()?;
        let mut is_in_point_of_interest = false;
        while let Some(word) = words.0.next() {
            is_in_point_of_interest =
                word == "POI" || is_in_point_of_interest && !matches!(word, "T" | "PAUSE");
            match words.commands(word) {
                Some(_) if is_in_point_of_interest && POINT_COMMANDS.contains(&word) => {}
                Some(_) if is_in_point_of_interest && word.starts_with('"') => {}
                Some(commands) => script.commands.extend(commands),
                None => script.skip_unsupported(word, &mut words),
            }
        }
        Some(script)
    }

    fn skip_unsupported(&mut self, word: &str, words: &mut ScriptWords) {
        // The argument of these commands would be mistaken for a command or a message.
        if matches!(word, "COLOR" | "COLOUR" | "TITLE" | "THEME") {
            words.0.next();
        }
        let is_command = word.len() <= LONGEST_NAME
            && word.bytes().all(|letter| letter.is_ascii_uppercase())
            && !QUALIFIERS.contains(&word);
        if is_command
            && self.unsupported.len() < MAX_UNSUPPORTED
            && !self.unsupported.contains(&word.into())
        {
            self.unsupported.push(word.into());
        }
    }
}

impl ScriptWords<'_> {
    /// Parses the command `word` with its arguments. Returns `None` if it is unsupported or
    /// incomplete.
    fn commands(&mut self, word: &str) -> Option<Vec<ViewerCommand>> {
        Some(vec![match word {
            "AUTOSTART" => ViewerCommand::Autostart(!self.take("OFF")),
            "AUTOFIT" => ViewerCommand::Autofit(!self.take("OFF")),
            "GRID" => ViewerCommand::Grid(!self.take("OFF")),
            "GPS" => ViewerCommand::Gps(self.number().filter(|&steps| steps > 0.0)?),
            "STEP" => ViewerCommand::Step(self.number()?),
            "STARTFROM" => ViewerCommand::StartFrom(self.number()?),
            "STOP" => {
                ViewerCommand::Stop(if self.take("OFF") { None } else { Some(self.number()?) })
            }
            "LOOP" => {
                ViewerCommand::Loop(if self.take("OFF") { None } else { Some(self.number()?) })
            }
            "X" => ViewerCommand::X(self.number()?),
            "Y" => ViewerCommand::Y(self.number()?),
            "ZOOM" | "Z" => {
                let zoom = self.number().filter(|zoom| zoom.abs() >= 1e-3)?;
                ViewerCommand::Zoom(if zoom < 0.0 { -1.0 / zoom } else { zoom })
            }
            "TRACK" => ViewerCommand::Track([self.number()?, self.number()?]),
            "TRACKLOOP" => {
                let period = ViewerCommand::Loop(Some(self.number()?));
                return Some(vec![period, ViewerCommand::Track([self.number()?, self.number()?])]);
            }
            "LABEL" => {
                let (position, _zoom) = ([self.number()?, self.number()?], self.number());
                self.take("FIXED");
                ViewerCommand::Label(position, unquoted(self.0.next_if(|it| it.starts_with('"'))?)?)
            }
            "LABELT" if self.take("ALL") => ViewerCommand::LabelTimes(0.0, LARGEST_NUMBER),
            "LABELT" => ViewerCommand::LabelTimes(self.number()?, self.number()?),
            "T" => ViewerCommand::Waypoint(self.number()?),
            "PAUSE" => ViewerCommand::Pause(self.number()?),
            _ => ViewerCommand::Message(unquoted(word)?),
        }])
    }

    fn take(&mut self, word: &str) -> bool {
        self.0.next_if_eq(&word).is_some()
    }

    /// Reads a number, which may be a fraction such as `1/4`.
    fn number(&mut self) -> Option<f64> {
        let word = self.0.peek()?;
        let (numerator, denominator) = word.split_once('/').unwrap_or((word, "1"));
        let number = numerator.parse::<f64>().ok()? / denominator.parse::<f64>().ok()?;
        (number.abs() <= LARGEST_NUMBER).then(|| self.0.next().map(|_| number))?
    }
}

/// The comments without their script.
pub fn prose(comments: &[String]) -> Vec<String> {
    let text = comments.join("\n");
    let (sections, mut kept, mut from) = (sections(&text), String::new(), 0);
    if sections.is_empty() {
        return comments.to_vec();
    }
    for (span, _) in sections {
        kept.extend([&text[from..span.start], "\0"]);
        from = span.end;
    }
    kept += &text[from..];
    let had_only_script =
        |line: &&str| line.contains('\0') && line.trim_matches([' ', '\0']).is_empty();
    kept.lines().filter(|line| !had_only_script(line)).map(|it| it.replace('\0', "")).collect()
}

/// The range and the words of each `[[ … ]]` section. A quoted text is one word.
fn sections(text: &str) -> Vec<(Range<usize>, Vec<&str>)> {
    let (mut sections, mut open, mut rest) = (Vec::new(), None, text.trim_start());
    while !rest.is_empty() {
        let is_quoted = open.is_some() && rest.starts_with('"');
        let length = if is_quoted { quotation_length(rest) } else { None };
        let length = length.or_else(|| rest.find(char::is_whitespace)).unwrap_or(rest.len());
        let (start, word) = (text.len() - rest.len(), &rest[..length]);
        match (&mut open, word.strip_suffix("]]")) {
            (None, _) if word == "[[" => open = Some((start, Vec::new())),
            (None, _) => {}
            (Some((_, words)), None) => words.push(word),
            (Some((from, words)), Some(last)) => {
                words.extend(Some(last).filter(|last| !last.is_empty()));
                sections.push((*from..start + length, std::mem::take(words)));
                open = None;
            }
        }
        rest = rest[length..].trim_start();
    }
    sections
}

/// The length of the quotation that `text` starts with, including both quotation marks.
fn quotation_length(text: &str) -> Option<usize> {
    let mut marks = text.match_indices('"').skip(1).map(|(at, _)| at);
    marks.find(|&at| !text[..at].ends_with('\\')).map(|at| at + 1)
}

fn unquoted(word: &str) -> Option<String> {
    let text = word.strip_prefix('"')?.strip_suffix('"')?;
    Some(text.replace('\n', " ").replace("\\n", "\n").replace("\\\"", "\""))
}
