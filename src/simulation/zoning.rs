//! Adding, moving, resizing and removing zones.

use super::Simulation;
use super::pen::STROKE;
use crate::base::{Point, Result, fail};
use crate::world::{MAX_RADIUS, MAX_ZONES, Zone, ZoneKind};

/// How a pointer holds a zone.
#[derive(Clone, Copy)]
pub struct ZoneGrip {
    index: usize,
    /// From the pointer to the centre while the zone is moved; `None` while it is resized.
    to_centre: Option<Point>,
}

impl Simulation {
    pub fn zones(&self) -> &[Zone] {
        self.state.world.zones().map_or(&[], |zones| &zones.list)
    }

    pub fn zones_with_kinds(&self) -> Vec<(Zone, &ZoneKind)> {
        self.zones().iter().map(|zone| (*zone, self.spec().kind_of(zone))).collect()
    }

    pub fn add_zone(&mut self, kind: &str, centre: Point, radius: u32) -> Result<()> {
        let zone = Zone::new(self.spec().zone_kind(kind)?, centre, radius);
        self.as_one_edit(|simulation| simulation.put_zone(simulation.zones().len(), zone))
    }

    /// Adds a zone of a handy size in the middle of the view.
    pub fn add_usual_zone(&mut self, kind: &str) -> Result<()> {
        let centre = self.size().rect().nearest(self.camera.cell_at(self.camera.middle()));
        self.add_zone(kind, centre, self.usual_radius())
    }

    pub fn reshape_zone(&mut self, index: usize, centre: Point, radius: u32) -> Result<()> {
        let zone = Zone::new(self.zone(index)?.kind, centre, radius);
        self.as_one_edit(|simulation| simulation.put_zone(index, zone))
    }

    pub fn remove_zone(&mut self, index: usize) -> Result<()> {
        self.zone(index)?;
        self.as_one_edit(|simulation| simulation.edit_zones(|zones| _ = zones.remove(index)))
    }

    pub fn clear_zones(&mut self) -> Result<()> {
        self.as_one_edit(|simulation| simulation.edit_zones(Vec::clear))
    }

    /// Takes hold of the rim or the inside of the zone at `cell`, or else starts a new one there.
    pub(super) fn grip_zone(&mut self, kind: u8, cell: Point) -> Result<()> {
        const RIM_PIXELS: f64 = 14.0;
        let grip = |(index, zone): (usize, &Zone)| {
            let radius = f64::from(zone.radius);
            let rim = (RIM_PIXELS / self.camera.scale()).max(1.0);
            let past_rim = distance(cell, zone.centre) - radius;
            let to_centre = zone.centre.offset(-cell.x, -cell.y);
            let is_inside = past_rim <= -rim.min(radius / 3.0);
            (past_rim <= rim)
                .then_some(ZoneGrip { index, to_centre: is_inside.then_some(to_centre) })
        };
        self.pen.zone_grip = self.zones().iter().enumerate().rev().find_map(grip);
        if self.pen.zone_grip.is_none() && self.size().rect().contains(cell) {
            let index = self.zones().len();
            self.put_zone(index, Zone::new(kind, cell, self.usual_radius()))?;
            self.pen.zone_grip = Some(ZoneGrip { index, to_centre: None });
        }
        Ok(())
    }

    pub(super) fn drag_zone(&mut self, grip: ZoneGrip, cell: Point) -> Result<()> {
        let Zone { kind, mut centre, mut radius, .. } = self.zone(grip.index)?;
        match grip.to_centre {
            Some(by) => centre = self.size().rect().nearest(cell.offset(by.x, by.y)),
            // A click that trembles should leave a new zone at its usual size.
            None if distance(cell, centre) < 2.0 => {}
            None => radius = (distance(cell, centre).round() as u32).min(MAX_RADIUS),
        }
        self.put_zone(grip.index, Zone::new(kind, centre, radius))
    }

    fn zone(&self, index: usize) -> Result<Zone> {
        let Some(&zone) = self.zones().get(index) else { fail!("that zone is gone") };
        Ok(zone)
    }

    /// Replaces a zone, or adds one if `index` is just past the last.
    fn put_zone(&mut self, index: usize, zone: Zone) -> Result<()> {
        zone.check(self.size())?;
        if index >= MAX_ZONES {
            fail!("a board holds at most {MAX_ZONES} zones");
        }
        self.edit_zones(|zones| match zones.get_mut(index) {
            Some(old) => *old = zone,
            None => zones.push(zone),
        })
    }

    fn edit_zones(&mut self, change: impl FnOnce(&mut Vec<Zone>)) -> Result<()> {
        if self.state.world.zones().is_none() {
            fail!("the {} world has no zones", self.spec().name);
        }
        let continues = self.history.is_open(STROKE);
        let state = self.edit(STROKE);
        state.mark("Zones", "changed".into(), continues);
        if let Some(zones) = state.world.zones_mut() {
            zones.is_arranged = true;
            change(&mut zones.list);
        }
        Ok(())
    }

    fn usual_radius(&self) -> u32 {
        (self.size().width.min(self.size().height) as u32 / 8).max(2)
    }
}

fn distance(a: Point, b: Point) -> f64 {
    let (dx, dy) = ((a.x - b.x) as f64, (a.y - b.y) as f64);
    (dx * dx + dy * dy).sqrt()
}
