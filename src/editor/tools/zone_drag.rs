//! Placing, moving and resizing a zone with the pen.

use crate::base::{Point, Result};
use crate::editor::document::Document;
use crate::editor::policy::NewZone;
use crate::editor::zones;
use crate::view::Camera;
use crate::world::{MAX_RADIUS, Zone};

/// A press this near to a zone's rim resizes the zone.
const RIM_PIXELS: f64 = 14.0;

#[derive(Clone, Copy)]
pub struct ZoneDrag {
    index: usize,
    /// The offset from the pointer to the centre while the zone is moved; `None` while it is resized.
    to_centre: Option<Point>,
}

impl ZoneDrag {
    /// Grabs the rim or the inside of a zone of that kind, or else creates a zone at `cell`.
    pub fn begin(
        document: &mut Document,
        kind: u8,
        cell: Point,
        camera: &Camera,
    ) -> Result<Option<Self>> {
        let grab = |(index, zone): (usize, &Zone)| {
            let radius = f64::from(zone.radius);
            let rim = (RIM_PIXELS / camera.scale()).max(1.0);
            let past_rim = distance(cell, zone.centre) - radius;
            let to_centre = zone.centre.offset(-cell.x, -cell.y);
            let is_inside = past_rim <= -rim.min(radius / 3.0);
            (past_rim <= rim).then_some(Self { index, to_centre: is_inside.then_some(to_centre) })
        };
        let (run, policy) = (document.run(), document.policy());
        let topmost_first = run.zones().iter().enumerate().rev();
        let grabbed = topmost_first
            .filter(|&(index, zone)| zone.kind == kind && policy.allows_editing_zone(index))
            .find_map(grab);
        if grabbed.is_some() || !run.world.limits().contains(cell) {
            return Ok(grabbed);
        }
        let (zone, index) = (zones::default_zone(run, kind, cell), run.zones().len());
        let NewZone { zone, index, drag_resizes } =
            policy.admit_new_zone(NewZone { zone, index, drag_resizes: true }, run)?;
        zones::put(document, index, zone)?;
        Ok(Some(Self { index, to_centre: (!drag_resizes).then(Point::default) }))
    }

    pub fn move_to(self, document: &mut Document, cell: Point) -> Result<()> {
        let Zone { kind, mut centre, mut radius, .. } = zones::get(document, self.index)?;
        match self.to_centre {
            Some(by) => centre = document.run().world.limits().nearest(cell.offset(by.x, by.y)),
            // An unsteady click should leave a new zone at its default size.
            None if distance(cell, centre) < 2.0 => {}
            None => radius = (distance(cell, centre).round() as u32).min(MAX_RADIUS),
        }
        zones::put(document, self.index, Zone::new(kind, centre, radius))
    }
}

fn distance(a: Point, b: Point) -> f64 {
    let (dx, dy) = ((a.x - b.x) as f64, (a.y - b.y) as f64);
    (dx * dx + dy * dy).sqrt()
}
