//! Parsing on/off values as people type them in links, attributes and commands.

/// `None` if the text is neither on nor off. HTML editors write a bare attribute as `wrap="wrap"`.
pub fn read_switch(name: &str, text: &str) -> Option<bool> {
    match &*text.trim().to_ascii_lowercase() {
        "" | "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        other => (other == name).then_some(true),
    }
}
