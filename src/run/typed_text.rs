//! The text that the user last typed for a Workshop world. It is no part of the timeline, so going
//! back in time leaves it in the text editor.

use crate::world::{self, Spec};
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct TypedText {
    /// The world of the last text that had no mistake.
    pub rules: Option<Rc<Spec>>,
    /// What was typed after that, while it has a mistake.
    pub invalid_text: Option<Rc<str>>,
}

impl TypedText {
    /// The typed rules, if they differ from the `running` ones.
    pub(super) fn rules_unlike(&self, running: &Spec) -> Option<&Rc<Spec>> {
        self.rules.as_ref().filter(|rules| text_of(rules) != text_of(running))
    }

    /// The typed text, if it differs from that of the `running` rules.
    pub(super) fn text_unlike(&self, running: &Spec) -> Option<&str> {
        self.invalid_text.as_deref().or_else(|| text_of(self.rules_unlike(running)?))
    }

    pub(super) fn set(&mut self, text: &str) {
        match world::from_text(text) {
            Ok(rules) => *self = Self { rules: Some(rules), invalid_text: None },
            Err(_) => self.invalid_text = Some(text.into()),
        }
    }
}

fn text_of(spec: &Spec) -> Option<&str> {
    spec.rules_text.as_ref().map(|rules| rules.text.as_str())
}
