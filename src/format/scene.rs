//! The text of a scene: lines of a key and its value, between a heading and `end`.
//!
//! What the keys mean is up to the run and its world. See `docs/scenes.md`.

use crate::base::{Error, Result, fail, pack, quoted, unpack};

pub const HEADING: &str = "Lifetank scene";
pub const VERSION: u32 = 1;
const END: &str = "end";
const REPEATED_KEYS: [&str; 4] = ["set", "comment", "zone", "node"];
/// Sums of a few such numbers cannot overflow.
const LARGEST_NUMBER: i64 = 1 << 60;
/// A short link can unpack to millions of lines, and a rule is slow to parse.
const MOST_SETTINGS: usize = 100;
const MOST_PROSE_BYTES: usize = 1 << 20;

/// A scene's lines, without the heading and the end.
#[derive(Debug, Default)]
pub struct Scene {
    text: String,
}

impl Scene {
    pub fn parse(lines: &mut dyn Iterator<Item = &str>) -> Result<Self> {
        let mut lines = lines.map(str::trim).filter(|line| !line.is_empty());
        check_version(
            lines.next().and_then(|line| line.strip_prefix(HEADING)).unwrap_or("").trim(),
        )?;
        let mut scene = Self::default();
        while let Some(line) = lines.next() {
            if line == END {
                if lines.any(|line| line.starts_with(HEADING)) {
                    fail!("the file holds more than one scene");
                }
                return Ok(scene);
            }
            // Mail and word processors swap spaces for other blanks.
            let is_prose = line.starts_with("name ") || line.starts_with("comment ");
            if is_prose || line.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
                scene.text.push_str(line);
            } else {
                let plain = |letter: char| if letter.is_whitespace() { ' ' } else { letter };
                scene.text.extend(line.chars().map(plain));
            }
            scene.text.push('\n');
        }
        fail!("the scene is cut off: its last line should be \"{END}\"")
    }

    /// A link can carry characters that a file could not be read back with.
    pub fn from_body(text: String) -> Self {
        let is_clean = !text.bytes().any(|byte| matches!(byte, 0 | b'\r'));
        Self {
            text: if is_clean {
                text
            } else {
                text.replace("\r\n", "\n").replace(['\0', '\r'], " ")
            },
        }
    }

    pub fn body(&self) -> &str {
        &self.text
    }

    pub fn to_file(&self) -> String {
        format!("{HEADING} {VERSION}\n{}{END}\n", self.text)
    }

    pub fn put(&mut self, key: &str, value: &str) {
        self.text.push_str(key);
        if !value.is_empty() {
            self.text.push(' ');
            self.text.push_str(&value.replace(['\n', '\r'], " "));
        }
        self.text.push('\n');
    }

    pub fn put_numbers(&mut self, key: &str, numbers: &[u64]) {
        // A tally that was read at the limit may since have passed it.
        let word = |&number: &u64| number.min(LARGEST_NUMBER as u64).to_string();
        let words: Vec<_> = numbers.iter().map(word).collect();
        self.put(key, &words.join(" "));
    }

    pub fn put_layer(&mut self, key: &str, bytes: &[u8]) {
        self.put(key, &pack(bytes));
    }

    /// The value of every line with this key.
    pub fn all<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        self.text.lines().filter_map(move |line| {
            let rest = line.strip_prefix(key)?;
            rest.strip_prefix(' ').or(rest.is_empty().then_some(""))
        })
    }

    pub fn find<'a>(&'a self, key: &'a str) -> Option<&'a str> {
        self.all(key).next().map(str::trim_end)
    }

    pub fn get<'a>(&'a self, key: &'a str) -> Result<&'a str> {
        self.find(key).ok_or_else(|| Error::new(format!("the scene has no \"{key}\" line")))
    }

    /// Fills `numbers` from a line that has just as many.
    pub fn read_numbers(&self, key: &str, numbers: &mut [&mut u64]) -> Result<()> {
        let read = integers(key, self.get(key)?, numbers.len())?;
        for (number, read) in numbers.iter_mut().zip(read) {
            **number = read.try_into().map_err(|_| damaged(key))?;
        }
        Ok(())
    }

    pub fn layer(&self, key: &str, length: usize) -> Result<Vec<u8>> {
        unpack(self.get(key)?, length)
            .filter(|bytes| bytes.len() == length)
            .ok_or_else(|| damaged(key))
    }

    /// Refuses a key that is in neither list or comes too often, rather than drop what it says.
    pub fn check_keys(&self, known: [&[&str]; 2]) -> Result<()> {
        let (mut seen, mut settings, mut prose_bytes) = (Vec::new(), 0, 0);
        for line in self.text.lines() {
            let key = line.split(' ').next().unwrap_or("");
            settings += usize::from(key == "set");
            prose_bytes += if matches!(key, "set" | "name" | "comment") { line.len() } else { 0 };
            if settings > MOST_SETTINGS || prose_bytes > MOST_PROSE_BYTES {
                fail!("the scene has more than 100 settings, or 1 MiB of settings and comments");
            }
            if !known.iter().any(|keys| keys.contains(&key)) {
                fail!("the scene has a line that this world does not know: {}", quoted(key));
            }
            if seen.contains(&key) {
                fail!("the scene has more than one \"{key}\" line");
            }
            if !REPEATED_KEYS.contains(&key) {
                seen.push(key);
            }
        }
        Ok(())
    }
}

/// Exactly `count` whole numbers, from the value of the line called `key`.
pub fn integers(key: &str, value: &str, count: usize) -> Result<Vec<i64>> {
    let number = |word: &str| {
        word.parse().ok().filter(|number| (-LARGEST_NUMBER..=LARGEST_NUMBER).contains(number))
    };
    let numbers: Option<Vec<i64>> =
        value.split_ascii_whitespace().take(count + 1).map(number).collect();
    numbers.filter(|numbers| numbers.len() == count).ok_or_else(|| damaged(key))
}

pub fn damaged(key: &str) -> Error {
    Error::new(format!("the scene's \"{key}\" line is damaged"))
}

pub fn check_version(text: &str) -> Result<()> {
    match text.parse() {
        Ok(VERSION) => Ok(()),
        Ok(newer @ 2..) => fail!(
            "this scene was made by a newer Lifetank (format {newer}; this one reads format {VERSION}), so update Lifetank to open it"
        ),
        _ => fail!("the scene's version, {}, is damaged", quoted(text)),
    }
}
