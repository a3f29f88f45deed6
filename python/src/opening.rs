//! Opens a tank from settings, a file, a link or a stored board.

use crate::call::{Call, Result, ensure_spare_memory};
use lifetank::base::Error;
use lifetank::rule;
use lifetank::run::Link;
use lifetank::settings::Value;
use lifetank::settings::common::RULE;
use lifetank::tank::{Origin, Tank};
use std::fs;
use std::path::Path;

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
    if let Some(name) = opened.as_ref().err().and_then(Error::needs)
        && let Ok(bytes) = fs::read(folder.join(name))
    {
        let table = Tank::load(bytes).map_err(|error| error.within(name))?;
        table
            .run()
            .settings
            .rule(&RULE)
            .table()
            .cloned()
            .into_iter()
            .for_each(rule::register_table);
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

fn origin(file: Option<&[u8]>, settings: &[(String, Value)]) -> Origin {
    match file.map(|bytes| bytes.to_vec().into()) {
        Some(file) if settings.is_empty() => Origin::File(file),
        file => Origin::Element { link: String::new(), others: Link::of_settings(settings), file },
    }
}
