//! Converts between a [`Topology`] and Life's settings. The Wrap and Infinite plane switches are
//! shortcuts to the three common surfaces.

use crate::base::{Axis, Edges, Result, Topology};
use crate::settings::common::{HEIGHT, INFINITE, SURFACE, WIDTH, WRAP, board_size};
use crate::settings::{Effect, Setting, SettingKind, Settings};

pub const SHIFT: Setting = Setting {
    name: "shift",
    label: "Shift",
    help: "How many cells the marked edges slide. A Klein bottle's slide by one, if their length is even.",
    group: SURFACE.group,
    effect: Effect::Step,
    kind: SettingKind::Field { min: 0, max: 16_384, default: 0 },
};

pub fn topology(settings: &Settings) -> Topology {
    let (size, shift) = (board_size(settings), settings.whole(&SHIFT) as usize);
    let (kind, axis_name) =
        settings.text(&SURFACE).split_once('_').unwrap_or((settings.text(&SURFACE), ""));
    let (axis, length, breadth) = match axis_name {
        "across" => (Axis::Across, size.width, size.height),
        _ => (Axis::Down, size.height, size.width),
    };
    let edges = match kind {
        "plane" => return Topology::Plane,
        "tube" | "strip" => return Topology::Band { along: axis, breadth, wraps: kind == "tube" },
        "walls" => Edges::Walls,
        "shifted" if shift % length > 0 => Edges::Shifted(axis, shift % length),
        "klein" => Edges::Klein(axis, shift > 0 && length.is_multiple_of(2)),
        "cross" => Edges::Cross,
        "sphere" => Edges::Sphere,
        _ => Edges::Wrap,
    };
    Topology::Board(size, edges)
}

/// Sets the settings that describe `topology`. The width or height of an infinite side is left
/// unchanged.
pub fn set_topology(settings: &mut Settings, topology: Topology) -> Result<()> {
    let (kind, axis, shift) = match topology {
        Topology::Plane => ("plane", None, 0),
        Topology::Band { along, wraps, .. } => {
            (if wraps { "tube" } else { "strip" }, Some(along), 0)
        }
        Topology::Board(_, Edges::Walls) => ("walls", None, 0),
        Topology::Board(_, Edges::Wrap) => ("torus", None, 0),
        Topology::Board(_, Edges::Shifted(axis, by)) => ("shifted", Some(axis), by),
        Topology::Board(_, Edges::Klein(axis, is_shifted)) => {
            ("klein", Some(axis), is_shifted.into())
        }
        Topology::Board(_, Edges::Cross) => ("cross", None, 0),
        Topology::Board(_, Edges::Sphere) => ("sphere", None, 0),
    };
    let axis_name = axis.map_or("", |axis| if axis == Axis::Across { "_across" } else { "_down" });
    settings.set_text(SURFACE.name, &format!("{kind}{axis_name}"))?;
    settings.set(SHIFT.name, (shift as u32).into())?;
    for (side, length) in [(WIDTH, topology.limits().width), (HEIGHT, topology.limits().height)] {
        u32::try_from(length).map_or(Ok(()), |length| settings.set(side.name, length.into()))?;
    }
    Ok(())
}

pub fn can_shift(settings: &Settings) -> bool {
    ["shifted", "klein"].iter().any(|kind| settings.text(&SURFACE).starts_with(kind))
}

/// Keeps the surface and the two switches consistent, and a sphere square.
pub fn reconcile(settings: &mut Settings, changed: &str) -> Result<()> {
    let (surface, topology) = (settings.text(&SURFACE).to_owned(), topology(settings));
    let is_infinite = topology.size().is_none();
    // On the plane, Wrap keeps its value for the next bounded board.
    let wraps = if topology == Topology::Plane {
        settings.is_on(&WRAP)
    } else {
        topology.has_joined_edges()
    };
    if changed == SURFACE.name {
        settings.set(WRAP.name, wraps.into())?;
        settings.set(INFINITE.name, is_infinite.into())?;
        // Setting each switch has reconciled the surface too, so put it back.
        settings.set_text(SURFACE.name, &surface)?;
        if surface.starts_with("shifted") && settings.whole(&SHIFT) == 0 {
            settings.set(SHIFT.name, 1.into())?;
        }
    } else if (settings.is_on(&WRAP), settings.is_on(&INFINITE)) != (wraps, is_infinite) {
        let new_surface = match (settings.is_on(&INFINITE), settings.is_on(&WRAP)) {
            (true, _) if is_infinite && wraps => &surface.replace("tube", "strip"),
            (true, _) if is_infinite => &surface.replace("strip", "tube"),
            (true, _) => "plane",
            (false, true) => "torus",
            (false, false) => "walls",
        };
        settings.set_text(SURFACE.name, new_surface)?;
    }
    if settings.text(&SURFACE) == "sphere" {
        let (from, to) = if changed == HEIGHT.name { (HEIGHT, WIDTH) } else { (WIDTH, HEIGHT) };
        settings.set(to.name, settings.whole(&from).into())?;
    }
    Ok(())
}
