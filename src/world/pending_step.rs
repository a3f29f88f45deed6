//! A step that may take several slices of work.

use crate::base::{Budget, Job, Result};

/// Holds a step's [`Job`] between slices. The job works on a copy of the board, so it can be dropped
/// at any point, and a clone of a world starts with no step under way.
pub struct PendingStep<T>(Option<Job<T>>);

impl<T> PendingStep<T> {
    pub const NONE: Self = Self(None);

    /// Resumes the step under way, or else the one that `start` makes. Returns its result once it is done.
    pub fn advance(
        &mut self,
        budget: &mut Budget,
        start: impl FnOnce() -> Job<T>,
    ) -> Result<Option<T>> {
        let mut job = self.0.take().unwrap_or_else(start);
        let result = job.advance(budget)?;
        self.0 = result.is_none().then_some(job);
        Ok(result)
    }

    /// Drops the step under way. Call it whenever something that the step reads is changed.
    pub fn cancel(&mut self) {
        self.0 = None;
    }

    pub fn is_under_way(&self) -> bool {
        self.0.is_some()
    }
}

impl<T> Clone for PendingStep<T> {
    fn clone(&self) -> Self {
        Self::NONE
    }
}
