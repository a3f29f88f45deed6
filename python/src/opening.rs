//! Opens a tank from settings, a file, a link or a stored board.

use crate::call::{Call, Result, ensure_spare_memory};
use lifetank::base::{self, Error};
use lifetank::rule::{self, RuleTable};
use lifetank::run::Link;
use lifetank::settings::Value;
use lifetank::settings::common::RULE;
use lifetank::tank::{Origin, Tank};
use std::fs;
use std::path::Path;
use std::sync::Arc;

/// `fresh_seed` is used if the origin names no seed.
pub fn open(origin: Origin, fresh_seed: u32, call: &mut Call) -> Result<Tank> {
    ensure_spare_memory()?;
    call.finish(Tank::opening_for_program(origin, fresh_seed))
}

/// Opens a file, or else a random board, with settings that work as a link's do. A rule table that
/// is needed is looked for in `folder`.
pub fn with_settings(
    file: Option<&[u8]>,
    settings: &[(String, Value)],
    folder: &Path,
    fresh_seed: u32,
    call: &mut Call,
) -> Result<Tank> {
    ensure_spare_memory()?;
    let opening = || Tank::opening_for_program(origin(file, settings), fresh_seed);
    let mut opened = call.outcome_of(opening())?;
    if let Some(table) = missing_table(opened.as_ref().err(), folder)? {
        rule::register_table(table);
        let reopened = call.outcome_of(opening());
        // The next file may have another table of that name beside it.
        rule::forget_tables();
        opened = reopened?;
    }
    let tank = opened?;
    // Opening ignores the settings that the world does not have.
    for (name, _) in settings.iter().filter(|it| Link::other_names().all(|other| other != it.0)) {
        tank.run().get(name)?;
    }
    Ok(tank)
}

/// The rule table that an error asks for, if `folder` has its file.
pub fn missing_table(error: Option<&Error>, folder: &Path) -> base::Result<Option<Arc<RuleTable>>> {
    let Some(name) = error.and_then(Error::needs) else { return Ok(None) };
    let Ok(bytes) = fs::read(folder.join(name)) else { return Ok(None) };
    let tank = Tank::load(bytes).map_err(|error| error.within(name))?;
    Ok(tank.run().settings.rule(&RULE).table().cloned())
}

fn origin(file: Option<&[u8]>, settings: &[(String, Value)]) -> Origin {
    match file.map(|bytes| bytes.to_vec().into()) {
        Some(file) if settings.is_empty() => Origin::File(file),
        file => Origin::Element { link: String::new(), others: Link::of_settings(settings), file },
    }
}
