//! Writing a scene's lines.

use super::syntax::{END, HEADING, LARGEST_NUMBER, VERSION};
use crate::base::{JobContext, Result, pack};

#[derive(Debug, Default)]
pub struct SceneText {
    /// The scene's lines, without the heading and `end`.
    pub body: String,
}

impl SceneText {
    pub fn to_file(&self) -> String {
        format!("{HEADING} {VERSION}\n{}{END}\n", self.body)
    }

    pub fn put(&mut self, key: &str, value: &str) {
        self.put_line(key, &value.replace(['\n', '\r'], " "));
    }

    pub fn put_numbers(&mut self, key: &str, numbers: &[u64]) {
        // A count that was read at the limit may have grown past it since.
        let word = |&number: &u64| number.min(LARGEST_NUMBER as u64).to_string();
        let words: Vec<_> = numbers.iter().map(word).collect();
        self.put_line(key, &words.join(" "));
    }

    pub async fn put_layer(&mut self, key: &str, bytes: &[u8], context: &JobContext) -> Result<()> {
        self.put_line(key, &pack(bytes, context).await?);
        Ok(())
    }

    fn put_line(&mut self, key: &str, value: &str) {
        self.body.extend([key, if value.is_empty() { "" } else { " " }, value, "\n"]);
    }
}
