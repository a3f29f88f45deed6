//! The text that the user last typed for a written world. It is no part of the timeline, so going
//! back in time leaves it in the editor.

use super::Run;
use crate::base::Result;
use crate::world::{self, Spec};
use std::borrow::Cow;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct TypedText {
    /// The world of the last text that had no mistake.
    pub rules: Option<Rc<Spec>>,
    /// What was typed after that, while it has a mistake.
    pub mistaken: Option<Rc<str>>,
}

impl Run {
    /// What a scene calls the [draft](Self::draft).
    pub const DRAFT: &str = "draft";

    /// The text in the editor, if the board is not running under it.
    pub fn draft(&self) -> Option<&str> {
        let later = || Some(self.later_rules()?.rules_text.as_ref()?.text.as_str());
        self.typed.mistaken.as_deref().or_else(later)
    }

    /// For a run that has just been opened, with the draft that was saved beside it.
    pub fn restore_draft(&mut self, draft: Option<&str>) {
        let (keyframes, ..) = self.timeline.parts();
        if let Some(last) = keyframes.last().filter(|last| last.spec.rules_text.is_some()) {
            self.typed.rules.get_or_insert_with(|| last.spec.clone());
        }
        let Some(text) = draft.filter(|_| self.spec.rules_text.is_some()) else { return };
        match world::from_text(text) {
            Ok(rules) => self.typed = TypedText { rules: Some(rules), mistaken: None },
            Err(_) => self.typed.mistaken = Some(text.into()),
        }
    }

    /// The rules that were last typed, if the board has gone back to others.
    pub fn later_rules(&self) -> Option<&Rc<Spec>> {
        let text = |spec: &Spec| spec.rules_text.as_ref().map(|rules_text| rules_text.text.clone());
        self.typed.rules.as_ref().filter(|rules| text(rules) != text(&self.spec))
    }

    /// This moment under the rules that were last typed.
    pub fn under_typed_rules(&self) -> Result<Cow<'_, Self>> {
        match self.later_rules() {
            Some(rules) => self.rewritten(rules.clone()).map(Cow::Owned),
            None => Ok(Cow::Borrowed(self)),
        }
    }

    /// What a link or a lesson gives to others: the typed rules, and no cells that its author cannot see.
    pub fn for_sharing(&self) -> Result<Self> {
        let mut run = self.under_typed_rules()?.into_owned();
        run.world.forget_dropped();
        Ok(run)
    }
}
