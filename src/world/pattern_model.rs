//! What only a world that runs on an [`Engine`] can do. Life is the one such world.

use crate::base::{BoxFuture, JobContext, Point, Result};
use crate::engine::Engine;
use crate::rule::Automaton;
use crate::settings::Settings;

/// A world whose cells form patterns, which can be selected, stamped, identified and saved as files.
pub trait PatternModel {
    fn automaton(&self) -> Automaton;

    fn engine(&self) -> &dyn Engine;

    fn engine_mut(&mut self) -> &mut dyn Engine;

    /// Applies changed settings in slices, as the cells may have to be copied to another engine.
    fn reshape<'a>(
        &'a mut self,
        settings: &'a Settings,
        pacer: &'a JobContext,
    ) -> BoxFuture<'a, ()>;

    /// How far the cells would move if the world were reshaped to `settings`.
    fn shift_under(&self, settings: &Settings) -> Point;

    /// How many cells would be lost if the world were reshaped to `settings`.
    fn cells_beyond(&self, settings: &Settings) -> Result<u128>;

    /// Whether counting costs so much more than a step that the chart should skip generations.
    fn is_slow_to_count(&self) -> bool;
}
