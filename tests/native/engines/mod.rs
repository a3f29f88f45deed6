//! The methods of stepping two states, compared with each other and with the rule itself.

mod choosing;
mod gates;
mod tiles;
