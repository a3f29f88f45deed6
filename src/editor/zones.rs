//! Adding, moving, resizing and removing zones.

use super::document::Document;
use super::history::Batch;
use super::restarts::Cause;
use crate::base::{Budget, Decimal, Point, Rect, Result, Size, fail};
use crate::run::Run;
use crate::view::Camera;
use crate::world::{MAX_RADIUS, MAX_ZONES, Zone};

/// How a pointer holds a zone.
#[derive(Clone, Copy)]
pub struct ZoneGrip {
    index: usize,
    /// From the pointer to the centre while the zone is moved; `None` while it is resized.
    to_centre: Option<Point>,
}

impl ZoneGrip {
    /// Takes hold of the rim or the inside of a zone of that kind, or else starts one at `cell`.
    pub fn at(
        document: &mut Document,
        kind: u8,
        cell: Point,
        camera: &Camera,
    ) -> Result<Option<Self>> {
        const RIM_PIXELS: f64 = 14.0;
        let grip = |(index, zone): (usize, &Zone)| {
            let radius = f64::from(zone.radius);
            let rim = (RIM_PIXELS / camera.scale()).max(1.0);
            let past_rim = distance(cell, zone.centre) - radius;
            let to_centre = zone.centre.offset(-cell.x, -cell.y);
            let is_inside = past_rim <= -rim.min(radius / 3.0);
            (past_rim <= rim).then_some(Self { index, to_centre: is_inside.then_some(to_centre) })
        };
        let run = document.run();
        let is_free = |index| document.posed().is_none_or(|posed| posed.owns_zone(index));
        let zones = run.zones().iter().enumerate().rev();
        let held = zones.filter(|&(index, it)| it.kind == kind && is_free(index)).find_map(grip);
        if held.is_some() || !run.world.limits().contains(cell) {
            return Ok(held);
        }
        let (mut index, mut zone) = (run.zones().len(), usual(run, kind, cell));
        if let Some(posed) = document.posed() {
            posed.check_place(Rect::of_cell(cell))?;
            zone.radius = posed.tools().largest_radius;
            index -= usize::from(posed.is_out_of_zones(run));
        }
        // A student's is as large as it may be, so a drag moves it.
        let to_centre = document.posed().map(|_| Point::default());
        put(document, index, zone)?;
        Ok(Some(Self { index, to_centre }))
    }

    pub fn drag(self, document: &mut Document, cell: Point) -> Result<()> {
        let Zone { kind, mut centre, mut radius, .. } = zone(document, self.index)?;
        match self.to_centre {
            Some(by) => centre = document.run().world.limits().nearest(cell.offset(by.x, by.y)),
            // A click that trembles should leave a new zone at its usual size.
            None if distance(cell, centre) < 2.0 => {}
            None => radius = (distance(cell, centre).round() as u32).min(MAX_RADIUS),
        }
        put(document, self.index, Zone::new(kind, centre, radius))
    }
}

/// A zone of a handy size.
pub fn usual(run: &Run, kind: u8, centre: Point) -> Zone {
    let Size { width, height } = run.world.size();
    Zone::new(kind, centre, (width.min(height) as u32 / 8).max(2))
}

pub fn add(document: &mut Document, zone: Zone) -> Result<()> {
    document.as_one_edit(|document| put(document, document.run().zones().len(), zone))
}

pub fn reshape(document: &mut Document, index: usize, centre: Point, radius: u32) -> Result<()> {
    let zone = Zone::new(zone(document, index)?.kind, centre, radius);
    document.as_one_edit(|document| put(document, index, zone))
}

pub fn remove(document: &mut Document, index: usize) -> Result<()> {
    zone(document, index)?;
    document.as_one_edit(|document| change(document, |zones| _ = zones.remove(index)))
}

pub fn clear(document: &mut Document) -> Result<()> {
    document.as_one_edit(|document| change(document, Vec::clear))
}

/// If the named setting sizes a kind of zone: the largest such radius, and whether all have it.
pub fn shared_radius(run: &Run, setting: &str) -> Option<(u32, bool)> {
    let kinds = &run.spec.zone_kinds;
    let kind = kinds.iter().position(|kind| kind.radius_setting.as_deref() == Some(setting))?;
    let mut radii =
        run.zones().iter().filter(|it| usize::from(it.kind) == kind).map(|it| it.radius);
    let largest = radii.clone().max().unwrap_or(0);
    Some((largest, radii.all(|radius| radius == largest)))
}

/// Zones follow the setting that sizes them only when it changes. So before it is set to the value
/// that it has, it takes the one that its control shows.
pub fn make_way_for(
    document: &mut Document,
    setting: &str,
    cause: Cause,
    budget: &mut Budget,
) -> Result<()> {
    let radius = shared_radius(document.run(), setting);
    let shown =
        radius.and_then(|(radius, _)| document.settings().with(setting, radius.into()).ok());
    shown.map_or(Ok(()), |shown| document.apply(shown, cause, budget))
}

/// One of a zone's measures, rounded.
pub fn whole_cells(number: f64, what: &str) -> Result<u32> {
    if !(number >= 0.0 && number.is_finite()) {
        fail!("{what} must be a number from 0 up, not {}", Decimal(number));
    }
    Ok(number.round() as u32)
}

fn zone(document: &Document, index: usize) -> Result<Zone> {
    let Some(&zone) = document.run().zones().get(index) else { fail!("that zone is gone") };
    Ok(zone)
}

/// Replaces a zone, or adds one if `index` is just past the last.
fn put(document: &mut Document, index: usize, zone: Zone) -> Result<()> {
    let zone = document.posed().map_or(Ok(zone), |posed| posed.fitted(index, zone))?;
    zone.check(document.run().world.size())?;
    if index >= MAX_ZONES {
        fail!("a board holds at most {MAX_ZONES} zones");
    }
    change(document, |zones| match zones.get_mut(index) {
        Some(old) => *old = zone,
        None => zones.push(zone),
    })
}

fn change(document: &mut Document, change: impl FnOnce(&mut Vec<Zone>)) -> Result<()> {
    if document.run().world.zones().is_none() {
        fail!("the {} world has no zones", document.run().spec.name);
    }
    let began = document.history().began_at(&Batch::Stroke);
    let run = document.edit(Batch::Stroke);
    run.mark("Zones", "changed".into(), began);
    if let Some(zones) = run.world.zones_mut() {
        zones.is_arranged = true;
        change(&mut zones.list);
    }
    Ok(())
}

fn distance(a: Point, b: Point) -> f64 {
    let (dx, dy) = ((a.x - b.x) as f64, (a.y - b.y) as f64);
    (dx * dx + dy * dy).sqrt()
}
