//! The ways to step two states, held against each other and against the rule itself.

mod choosing;
mod gates;
mod tiles;
