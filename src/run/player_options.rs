//! What a link or an element asks of the player around its board.

use super::link::Link;
use crate::base::quoted;
use crate::settings::read_switch;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Default, PartialEq, Serialize, TS)]
pub struct PlayerOptions {
    pub is_embedded: bool,
    pub is_scorm_package: bool,
    /// If `None`, the pattern's own script decides.
    pub autoplay: Option<bool>,
    pub controls: Controls,
    pub may_draw: bool,
    pub may_edit_rules: bool,
    pub learn: Option<LearnOption>,
    /// Why a value could not be read. The other options still say where to show this.
    pub error: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Controls {
    None,
    #[default]
    Transport,
    All,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LearnOption {
    /// The bar of learning tools, with none of them chosen.
    Bar,
    Identify,
    Check,
}

impl PlayerOptions {
    pub fn of(link: &Link) -> Self {
        let mut reader = OptionReader { link, error: None };
        let controls = reader.read("controls", "none, transport or all", |text| match text {
            "none" => Some(Controls::None),
            "transport" | "" | "controls" => Some(Controls::Transport),
            "all" => Some(Controls::All),
            _ => None,
        });
        let learn = reader.read("learn", "true, false, identify or check", |text| match text {
            "identify" => Some(Some(LearnOption::Identify)),
            "check" => Some(Some(LearnOption::Check)),
            _ => read_switch("learn", text).map(|is_on| is_on.then_some(LearnOption::Bar)),
        });
        Self {
            is_embedded: reader.switch("embed").unwrap_or(false),
            is_scorm_package: reader.switch("scorm").unwrap_or(false),
            autoplay: reader.switch("autoplay"),
            controls: controls.unwrap_or_default(),
            may_draw: reader.switch("draw").unwrap_or(controls == Some(Controls::All)),
            may_edit_rules: reader.switch("edit").unwrap_or(false),
            learn: learn.flatten(),
            error: reader.error,
        }
    }
}

struct OptionReader<'a> {
    link: &'a Link,
    error: Option<String>,
}

impl OptionReader<'_> {
    fn switch(&mut self, name: &str) -> Option<bool> {
        self.read(name, "true or false", |text| read_switch(name, text))
    }

    /// `parse` is given the value in lower case.
    fn read<T>(
        &mut self,
        name: &str,
        allowed: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let text = self.link.get(name)?;
        let value = parse(&text.trim().to_ascii_lowercase());
        if value.is_none() {
            self.error.get_or_insert(format!("{name} must be {allowed}, not {}", quoted(text)));
        }
        value
    }
}
