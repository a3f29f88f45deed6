//! The LifeViewer scripts that forum and wiki patterns carry in their comments, between `[[` and `]]`.

use std::iter::Peekable;
use std::ops::Range;

const MOST_NAMED: usize = 20;
const LONGEST_NAME: usize = 30;
const LARGEST_NUMBER: f64 = 1e12;
/// They qualify a command, and are none themselves.
const QUALIFIERS: [&str; 7] = ["OFF", "ALL", "FIXED", "INITIAL", "RAMP", "LINEAR", "BEZIER"];
/// After `POI` these belong, like a message, to that point of interest and not to the run.
const POINT_COMMANDS: [&str; 10] =
    ["X", "Y", "ZOOM", "Z", "AUTOFIT", "GRID", "GPS", "STEP", "STOP", "LOOP"];

#[derive(Default)]
pub struct ViewerScript {
    pub orders: Vec<ViewerCommand>,
    /// Each other command, once.
    pub unfollowed: Vec<String>,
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
    /// From the middle of the live cells.
    X(f64),
    Y(f64),
    /// Pixels a cell.
    Zoom(f64),
    Track([f64; 2]),
    /// From the top left of the pattern.
    Label([f64; 2], String),
    /// For the labels that follow.
    LabelTimes(f64, f64),
    Waypoint(f64),
    Pause(f64),
    Message(String),
}

struct Words<'a>(Peekable<std::vec::IntoIter<&'a str>>);

impl ViewerScript {
    /// `None` if the comments hold none.
    pub fn in_comments(comments: &[String]) -> Option<Self> {
        let text = comments.join("\n");
        let words: Vec<_> = sections(&text).into_iter().flat_map(|(_, words)| words).collect();
        let (mut script, mut words) = (Self::default(), Words(words.into_iter().peekable()));
        words.0.peek()?;
        let mut is_in_point_of_interest = false;
        while let Some(word) = words.0.next() {
            is_in_point_of_interest =
                word == "POI" || is_in_point_of_interest && !matches!(word, "T" | "PAUSE");
            match words.orders(word) {
                Some(_) if is_in_point_of_interest && POINT_COMMANDS.contains(&word) => {}
                Some(_) if is_in_point_of_interest && word.starts_with('"') => {}
                Some(orders) => script.orders.extend(orders),
                None => script.pass_over(word, &mut words),
            }
        }
        Some(script)
    }

    fn pass_over(&mut self, word: &str, words: &mut Words) {
        // What these take would pass for a command or a message.
        if matches!(word, "COLOR" | "COLOUR" | "TITLE" | "THEME") {
            words.0.next();
        }
        let is_command = word.len() <= LONGEST_NAME
            && word.bytes().all(|letter| letter.is_ascii_uppercase())
            && !QUALIFIERS.contains(&word);
        if is_command
            && self.unfollowed.len() < MOST_NAMED
            && !self.unfollowed.contains(&word.into())
        {
            self.unfollowed.push(word.into());
        }
    }
}

impl Words<'_> {
    /// `None` if it is no command that is followed, or lacks what must come after it.
    fn orders(&mut self, word: &str) -> Option<Vec<ViewerCommand>> {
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
                let (place, _zoom) = ([self.number()?, self.number()?], self.number());
                self.take("FIXED");
                ViewerCommand::Label(place, unquoted(self.0.next_if(|it| it.starts_with('"'))?)?)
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

    /// It may be a fraction, as speeds are.
    fn number(&mut self) -> Option<f64> {
        let word = self.0.peek()?;
        let (above, below) = word.split_once('/').unwrap_or((word, "1"));
        let number = above.parse::<f64>().ok()? / below.parse::<f64>().ok()?;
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

/// Where each part of the script lies, and its words. A quoted text is one word.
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

/// With both its quotation marks.
fn quotation_length(text: &str) -> Option<usize> {
    let mut marks = text.match_indices('"').skip(1).map(|(at, _)| at);
    marks.find(|&at| !text[..at].ends_with('\\')).map(|at| at + 1)
}

fn unquoted(word: &str) -> Option<String> {
    let text = word.strip_prefix('"')?.strip_suffix('"')?;
    Some(text.replace('\n', " ").replace("\\n", "\n").replace("\\\"", "\""))
}
