//! Every native test but the fuzzer, as one program so that it is linked once.

mod camera;
mod check;
mod epidemic;
mod experiments;
mod explain;
mod flashing;
mod formats;
mod fuzz_findings;
mod grid;
mod identify;
mod journeys;
mod library;
mod mandala;
mod new_world;
mod numbers;
mod outbreak;
mod pictures;
mod plane;
mod protocol;
mod rules;
mod scenes;
mod selection;
mod support;
mod tank;
mod timeline;
mod zones;
